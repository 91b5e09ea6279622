package takeover

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// mayRun refuses an account that would be stopped half-way.
func (t *Takeover) mayRun(ctx context.Context) error {
	refusals, err := check.Permitted(ctx, t.Site.Cluster, []cluster.Permission{{Verb: "*", Group: "*", Resource: "*"}})
	if err != nil || refusals == nil {
		return err
	}
	return finding.Refuse(check.PermissionMissing.At(finding.Place{},
		"a takeover reads and changes objects of every kind, which you may not", "Run it as a cluster-admin."))
}

// open returns the journal, or nil, to a command that may write here.
func (t *Takeover) open(ctx context.Context) (*journal, error) {
	if refusals := t.Site.Misplaced(); refusals != nil {
		return nil, finding.Refuse(refusals...)
	}
	if err := t.mayRun(ctx); err != nil {
		return nil, err
	}
	return t.readJournal(ctx)
}

// unfinished refuses a command that does not go with the journal's phase.
func (t *Takeover) unfinished(j *journal) error {
	return finding.Refuse(t.Site.Unfinished(string(j.Phase)))
}

func noTakeover(purpose string) error {
	return finding.Refuse(nothingToDo.At(finding.Place{},
		"there is no takeover "+purpose+": none has begun, or it was undone or cleaned up", ""))
}

// holder returns the tool that would put one of the operator's objects back, or delete it.
func holder(object *unstructured.Unstructured, hasArgoCD bool) (owner.Owner, bool) {
	if tool, _ := owner.GitOps(object); tool.Name != "" {
		return tool, true
	}
	// Our chart holds none of these objects, so this is another release even if it has the name of ours.
	if ref := release.RefOf(object); ref.Name != "" {
		return owner.Owner{Kind: owner.OtherRelease, Name: ref.String()}, true
	}
	// This label is Argo CD's default mark before its version 3.
	application := object.GetLabels()["app.kubernetes.io/instance"]
	return owner.Owner{Kind: owner.ArgoCD, Name: application},
		application != "" && hasArgoCD && object.GetKind() != deploymentKind.Kind
}

func heldBy(tool owner.Owner, object Ref) finding.Finding {
	remedy := "Switch off pruning there FIRST, since deleting the TektonConfig deletes everything. Then take it out of " +
		"Git, and remove the tool's labels and annotations from it."
	if tool.Kind == owner.OtherRelease {
		remedy = "FIRST annotate it with helm.sh/resource-policy: keep in that chart and upgrade that release, since " +
			"deleting the TektonConfig deletes everything. Then take it out of the chart, upgrade again, and remove its " +
			"meta.helm.sh annotations."
	}
	return managedByGitOps.At(place(object), tool.String()+" manages it, and would undo the takeover",
		remedy+" docs/takeover.md has the steps.")
}

// refusals finds what rules a takeover out, whatever the values.
func (t *Takeover) refusals(ctx context.Context, p *Plan, operator installation) (findings finding.List, err error) {
	if migrate.Bundled(p.Running) == "" {
		supported := values.Versions()
		remedy := "Upgrade the operator to " + supported[0] + " or later, and wait until the TektonConfig is Ready."
		if running, err := version.ParseGeneric(p.Running); err == nil && running.GreaterThan(version.MustParseGeneric(supported[0])) {
			remedy = "Use a plugin whose chart has that release."
		}
		findings.Add(releaseUnsupported.At(place(tektonConfigRef), fmt.Sprintf("the operator runs release %q, and the chart has %s", p.Running, strings.Join(supported, ", ")), remedy))
	}
	apis, err := t.Site.Cluster.APIs()
	if err != nil {
		return nil, err
	}
	for _, object := range append(installation{t.Site.TektonConfig}, operator...) {
		if tool, held := holder(object, apis.HasGroup("argoproj.io")); held {
			findings.Add(heldBy(tool, cluster.KeyOf(object)))
		}
	}
	findings.Add(t.Site.TargetMisplaced()...)
	crd, err := t.objects().Get(ctx, Ref{Group: crdKind.Group, Kind: crdKind.Kind, Name: "tektonconfigs." + operatorGroup})
	if err != nil {
		return nil, err
	}
	for _, o := range owner.Of(crd, t.Site.Helm.Ref) {
		if o.Kind == owner.OLMv1 {
			findings.Add(installedByOLMv1.At(place(cluster.KeyOf(crd)), o.String()+" would restart the operator, and its removal deletes this CRD and so everything",
				"Do not delete it. Stay with the operator, or install the chart on another cluster and copy your objects there."))
		}
	}
	schedulers, err := t.objects().List(ctx, schema.GroupKind{Group: operatorGroup, Kind: "TektonScheduler"}, "", "")
	for _, scheduler := range schedulers {
		findings.Add(schedulerRunning.At(place(cluster.KeyOf(scheduler)), "the scheduler runs, and the chart has none",
			"Let the queued runs finish, set scheduler.disabled to true, and wait until the operator has removed it."))
	}
	if t.Site.TektonConfig.GetDeletionTimestamp() != nil {
		findings.Add(operatorResourceDeleted.At(place(tektonConfigRef), "it is being deleted, and a running operator is deleting everything",
			"Stop the operator at once, remove no finalizer, and save what is left: docs/takeover.md, \"If the TektonConfig is being deleted\"."))
	}
	return findings, err
}

// handEdits finds the keys of ConfigMaps that someone set behind the operator's back and that the chart would set back.
func handEdits(target *change.Plan) (findings finding.List) {
	for _, object := range target.Subject.Objects {
		if object.Wanted == nil || object.Live == nil || object.Live.GetKind() != configMapKind.Kind {
			continue
		}
		edited, _ := fields.EditedKeys(object.Live) // Adopting the object reports managers that cannot be read.
		edited = slices.DeleteFunc(edited, func(key string) bool {
			wanted, set, _ := unstructured.NestedString(object.Wanted.Object, "data", key)
			return !set || wanted == cluster.Text(object.Live, "data", key)
		})
		if len(edited) > 0 {
			findings.Add(editOverwritten.At(place(cluster.KeyOf(object.Live)), "the chart will overwrite these keys, which were edited by hand: "+strings.Join(edited, ", "),
				"To keep them, set their fields with --set; docs/values.md names the field of each key."))
		}
	}
	return findings
}
