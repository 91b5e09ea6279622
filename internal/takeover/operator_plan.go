package takeover

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

// operatorInstaller is Red Hat's operator, upstream's or a rebuild, with or without OLM.
type operatorInstaller struct{ t *Takeover }

func (operatorInstaller) procedure() procedure { return fromOperator }

func (o operatorInstaller) survey(ctx context.Context) (*install, finding.List, error) {
	t, config := o.t, o.t.Installation.TektonConfig
	operator, err := findOperator(ctx, t.objects())
	if err != nil {
		return nil, nil, err
	}
	found := &install{running: cluster.Text(config, "status", "version"), operator: operator}
	configMaps, err := t.objects().List(ctx, configMapKind, t.Installation.Namespace, "")
	if err != nil {
		return nil, nil, err
	}
	found.readConfigMaps(configMaps)
	if found.database, err = foreignDatabase(ctx, t.objects(), t.Installation); err != nil {
		return nil, nil, err
	}
	crds, err := operatorCRDs(t.objects())
	if err != nil {
		return nil, nil, err
	}
	definitions, err := t.objects().GetAll(ctx, crds)
	if err != nil {
		return nil, nil, err
	}
	found.applied = slices.Concat(release.Objects{config}, release.Objects(operator), definitions)
	findings, err := o.refusals(ctx, operator, definitions)
	return found, findings, err
}

func operatorCRDs(editor *cluster.Editor) (crds []Ref, _ error) {
	apis, err := editor.Client.APIs()
	if err != nil {
		return nil, err
	}
	for _, kind := range apis.Resources {
		if kind.Group == operatorGroup {
			crds = append(crds, cluster.NewKey(crdKind, "", kind.GroupResource().String()))
		}
	}
	return cluster.SortKeys(crds), nil
}

func (o operatorInstaller) refusals(
	ctx context.Context, operator objectList, crds release.Objects,
) (finding.List, error) {
	t := o.t
	findings := t.Installation.TargetMisplaced()
	if crd := crds.Find(crdKind.Kind, "tektonconfigs."+operatorGroup); crd != nil {
		for _, holder := range owner.Of(crd, t.Installation.Helm.Ref) {
			if holder.Kind == owner.OLMv1 {
				findings.Add(installedByOLMv1.At(place(cluster.KeyOf(crd)),
					holder.String()+" would restart the operator, and its removal deletes this CRD and so everything",
					"Do not delete it. Stay with the operator, or install the chart on another cluster and copy your objects there."))
			}
		}
	}
	if t.Installation.TektonConfig.GetDeletionTimestamp() == nil {
		return findings, nil
	}
	namespace, err := t.objects().Get(ctx, namespaceRef(t.Installation.Namespace))
	switch {
	case namespace == nil || namespace.GetDeletionTimestamp() != nil:
		findings.Add(operatorResourceDeleted.At(place(tektonConfigRef),
			"it is being deleted, and the install namespace is being deleted with it",
			"Stop the operator, remove no finalizer, and save what is left: docs/takeover.md, "+
				"\"If the TektonConfig is being deleted\"."))
	case len(operator.running()) > 0 && !t.Installation.Located():
		findings.Add(operatorResourceDeleted.At(place(tektonConfigRef),
			"it is being deleted, and a running operator is deleting everything",
			"Stop the operator at once, remove no finalizer, and run this again: docs/takeover.md, "+
				"\"If the TektonConfig is being deleted\"."))
	default:
		findings.Add(rescue.At(place(tektonConfigRef), "it is being deleted, and would take the namespace with it",
			"Remove no finalizer. Take the cluster over, and run `helm osp migrate --cleanup`. --undo will not be possible."))
	}
	return findings, err
}

func (o operatorInstaller) convert(
	ctx context.Context, found *install, options migrate.Options,
) (*migrate.Result, finding.List, error) {
	t := o.t
	// What an older operator installs does not follow from its TektonConfig by today's rules.
	if migrate.Bundled(found.running) == "" {
		for name, section := range map[string]string{
			"chains": "chains", "results": "results", "pipelines-as-code": "pipelinesAsCode",
		} {
			if found.versions[name] == "" {
				options.Base[section] = map[string]any{"enabled": false}
			}
		}
	}
	result, findings, err := t.Installation.Convert(ctx, t.Installation.Cluster, options)
	if result == nil || found.database == "" || !runsDatabase(result.Config.Effective()) {
		return result, findings, err
	}
	document.Merge(options.Base, asExternalDatabase(t.Installation.Namespace, result.Config.Effective()))
	return t.Installation.Convert(ctx, t.Installation.Cluster, options)
}

func (o operatorInstaller) complete(
	ctx context.Context, p *Plan, found *install, target *change.Plan,
) (_ finding.List, err error) {
	p.Stopped = cluster.KeysOf(found.operator.running())
	if p.claims, err = findClaims(ctx, o.t.objects()); err != nil {
		return nil, err
	}
	if p.Retired, err = retiredObjects(ctx, o.t.objects(), target, p.claims); err != nil {
		return nil, err
	}
	for _, c := range p.claims {
		if c.IsWorkload() && target.Input.Target.Objects.Find(c.Kind, c.Name) == nil && !slices.Contains(p.Retired, c.Ref) {
			p.Untouched = append(p.Untouched, c.Ref)
		}
	}
	p.NoLonger = []string{
		"OLM or the operator updates OpenShift Pipelines (use `helm osp apply` instead)",
		"manual edits to Tekton's objects are undone (`helm osp check` finds them)",
		"changes to the cluster's proxy and TLS profile are followed (`helm osp check` finds them)",
	}
	dropped, err := o.t.droppedScheduler(ctx, target)
	return slices.Concat(dropped, handEdits(target), keptDatabase(found, target)), err
}

// handOver adds the workloads that set finalizers, since a takeover removes those that the values switch off.
func (o operatorInstaller) handOver(ctx context.Context, input *check.Input, _ *manifestsRecord) error {
	input.Handover.From = []owner.Kind{owner.Operator}
	return input.ReadObjects(ctx, nil, check.Finalizing(o.t.Installation.Namespace))
}

// handEdits finds the keys of ConfigMaps that someone set behind the operator's back and that the chart would set back.
func handEdits(target *change.Plan) (findings finding.List) {
	for _, object := range target.Input.Objects {
		if object.Wanted == nil || object.Live == nil || object.Live.GetKind() != configMapKind.Kind {
			continue
		}
		edited, _ := fields.EditedKeys(object.Live) // Adopting the object reports managers that cannot be read.
		edited = slices.DeleteFunc(edited, func(key string) bool {
			wanted, set, _ := unstructured.NestedString(object.Wanted.Object, "data", key)
			return !set || wanted == cluster.Text(object.Live, "data", key)
		})
		if len(edited) > 0 {
			findings.Add(editOverwritten.At(place(cluster.KeyOf(object.Live)),
				"the chart will overwrite these keys, which were edited by hand: "+strings.Join(edited, ", "),
				"To keep them, set their fields with --set; docs/values.md names the field of each key."))
		}
	}
	return findings
}
