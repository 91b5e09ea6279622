package takeover

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// manifestsInstaller is whatever has applied Tekton's release manifests: a person, a GitOps tool, or another chart.
type manifestsInstaller struct{ t *Takeover }

// manifestsRecord is what the journal holds of such an install.
type manifestsRecord struct {
	// Elsewhere are its workloads outside the release's namespace. Those that the release has move.
	Elsewhere []Ref `json:"elsewhere"`
	// Releases are those of a chart of Tekton.
	Releases []release.Ref `json:"releases"`
	// Labels are those that the namespace gets from the takeover.
	Labels []string `json:"labels"`
}

func (manifestsInstaller) procedure() procedure { return fromManifests }

// Locate has an installation follow a Tekton that runs without an operator, since that is taken over where it is.
func Locate(ctx context.Context, installation *change.Installation) error {
	if installation.TektonConfig != nil || installation.Located() {
		return nil
	}
	namespace, err := namespaceOfManifests(ctx, installation.Cluster)
	if namespace != "" {
		installation.Follow(namespace)
		installation.Helm.Namespace = namespace
	}
	return err
}

func namespaceOfManifests(ctx context.Context, c *cluster.Client) (string, error) {
	return namespaceOf(ctx, c, controller+"-cluster-access", controller)
}

// namespaceOf returns where a controller that is not the chart's runs, or "". It goes by the
// ClusterRoleBinding that the controller cannot work without, and that no tenant can write.
func namespaceOf(ctx context.Context, c *cluster.Client, binding, account string) (string, error) {
	live, err := c.Kube.RbacV1().ClusterRoleBindings().Get(ctx, binding, metav1.GetOptions{})
	if cluster.IsAbsent(err) || cluster.IsDenied(err) || err == nil && release.IsFromOurCharts(live) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("looking for Tekton: %w", err)
	}
	for _, subject := range live.Subjects {
		if subject.Name == account {
			return subject.Namespace, nil
		}
	}
	return "", nil
}

// movers are the workloads that have a namespace of their own upstream.
var movers = []struct{ workload, binding, account string }{
	{resolvers, "tekton-pipelines-resolvers", "tekton-pipelines-resolvers"},
	{"tekton-chains-controller", "tekton-chains-controller-cluster-access", "tekton-chains-controller"},
}

const partOf = "app.kubernetes.io/part-of"

var (
	adoptedParts    = []string{"tekton-pipelines", "tekton-triggers", "tekton-chains", "tekton-results"}
	namespacedKinds = []schema.GroupKind{
		deploymentKind, statefulSetKind, autoscalerKind, configMapKind, secretKind, {Kind: "Service"},
		{Kind: "ServiceAccount"},
		{Group: rbacGroup, Kind: "Role"}, {Group: rbacGroup, Kind: "RoleBinding"},
	}
	clusterKinds = []schema.GroupKind{
		{Group: rbacGroup, Kind: "ClusterRole"}, {Group: rbacGroup, Kind: "ClusterRoleBinding"},
		mutatingWebhook("").GroupKind(), validatingWebhook("").GroupKind(),
	}
)

func (m manifestsInstaller) survey(ctx context.Context) (*install, finding.List, error) {
	t, found := m.t, &install{record: &manifestsRecord{}}
	// homes has the namespace of each workload that runs elsewhere.
	homes := map[string]string{}
	for _, mover := range movers {
		namespace, err := namespaceOf(ctx, t.Installation.Cluster, mover.binding, mover.account)
		if err != nil {
			return nil, nil, err
		}
		homes[mover.workload] = cmp.Or(namespace, t.Installation.Namespace)
	}
	all, err := m.read(ctx,
		slices.Compact(slices.Sorted(slices.Values(append(slices.Collect(maps.Values(homes)), t.Installation.Namespace)))))
	if err != nil {
		return nil, nil, err
	}
	var configMaps release.Objects
	for _, object := range all {
		ref := cluster.KeyOf(object)
		if ref.IsWorkload() && ref.Namespace != cmp.Or(homes[ref.Name], t.Installation.Namespace) {
			continue
		}
		if found.objects = append(found.objects, object); ref.IsWorkload() && ref.Namespace != t.Installation.Namespace {
			found.record.Elsewhere = append(found.record.Elsewhere, ref)
		}
		if slices.Contains(adoptedParts, object.GetLabels()[partOf]) && ref.Kind != "Namespace" {
			found.applied = append(found.applied, object)
		}
		if ref.Kind == configMapKind.Kind && slices.Contains(adoptedParts, object.GetLabels()[partOf]) &&
			(ref.Namespace == t.Installation.Namespace || strings.HasSuffix(ref.Name, "-info")) {
			configMaps = append(configMaps, object)
		}
	}
	found.readConfigMaps(configMaps)
	found.running = found.versions["pipelines"]
	if found.database, err = foreignDatabase(ctx, t.objects(), t.Installation); err != nil {
		return nil, nil, err
	}
	if found.record.Releases, err = t.chartsOfTekton(ctx, found.applied); err != nil {
		return nil, nil, err
	}
	return found, m.refusals(found), nil
}

// read returns the namespaces with their objects, and the cluster-wide objects of Tekton.
func (m manifestsInstaller) read(ctx context.Context, namespaces []string) (all release.Objects, _ error) {
	editor := m.t.objects()
	for _, namespace := range namespaces {
		objects, err := editor.GetAll(ctx, []Ref{namespaceRef(namespace)})
		for i := 0; err == nil && i < len(namespacedKinds); i++ {
			selector := ""
			if namespacedKinds[i] == secretKind {
				selector = partOf
			}
			all = append(all, objects...)
			objects, err = editor.List(ctx, namespacedKinds[i], namespace, selector)
		}
		if all = append(all, objects...); err != nil {
			return nil, err
		}
	}
	for _, kind := range clusterKinds {
		objects, err := editor.List(ctx, kind, "", partOf+" in ("+strings.Join(adoptedParts, ",")+")")
		if all = append(all, objects...); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (m manifestsInstaller) refusals(found *install) finding.List {
	findings := m.t.Installation.Misplaced()
	workload := cmp.Or(found.objects.Find("Deployment", controller), found.objects.Find("StatefulSet", controller))
	switch {
	case workload == nil:
		findings.Add(nothingToDo.At(place(namespaceRef(m.t.Installation.Namespace)),
			"Tekton's ClusterRoleBinding points to this namespace, but its controller is not here",
			"Apply Tekton's manifests again, or adopt what is left with `helm osp apply --take-ownership`."))
	case slices.ContainsFunc(workload.GetOwnerReferences(), owner.IsOperator):
		findings.Add(nothingToDo.At(place(cluster.KeyOf(workload)), "the operator runs Pipelines without a TektonConfig",
			"Create the TektonConfig `config` with the settings of the operator's other resources, and wait until it is Ready."))
	}
	if slices.Contains(found.record.Releases, m.t.Installation.Helm.Ref) {
		findings.Add(nothingToDo.At(finding.Place{Object: "release " + m.t.Installation.Helm.String()},
			"it is of another chart, and has the name that ours needs",
			fmt.Sprintf("Save its records and delete them, "+
				"which deletes none of its objects: oc delete secret -n %s -l owner=helm,name=%s",
				m.t.Installation.Namespace, release.Name)))
	}
	return findings
}

func (m manifestsInstaller) convert(
	_ context.Context, found *install, options migrate.Options,
) (*migrate.Result, finding.List, error) {
	manifests := migrate.Manifests{Namespace: m.t.Installation.Namespace,
		Render: func(v values.Object) ([]values.Object, error) {
			rendered, err := release.Render(m.t.Charts.Main, m.t.Installation.Namespace, v)
			if err != nil {
				return nil, err
			}
			return contentOf(rendered.Objects), nil
		}}
	manifests.Version, _ = options.Base["version"].(string)
	manifests.Objects = contentOf(found.objects)
	return migrate.ConvertManifests(manifests, options)
}

// contentOf leaves out the Secrets, which hold no settings, and the CRDs, which are large.
func contentOf(objects []*unstructured.Unstructured) (content []values.Object) {
	for _, object := range objects {
		if kind := object.GetKind(); kind != secretKind.Kind && kind != crdKind.Kind {
			content = append(content, object.Object)
		}
	}
	return content
}

func (m manifestsInstaller) complete(
	ctx context.Context, p *Plan, found *install, target *change.Plan,
) (finding.List, error) {
	t, wanted := m.t, target.Input.Target.Objects
	p.Moved, p.Releases, p.Retired = found.record.moved(target.Input), found.record.Releases, []Ref{}
	p.Stopped = append([]Ref{}, p.Moved...)
	copies, findings, err := planCopies(ctx, t.objects(), found.record, target.Input)
	if err != nil {
		return nil, err
	}
	p.Copied = cluster.KeysOf(copies)
	if p.Untouched, err = m.untouched(ctx, found, wanted); err != nil {
		return nil, err
	}
	namespace := found.objects.Find("Namespace", t.Installation.Namespace)
	for _, label := range slices.Sorted(maps.Keys(target.Input.Config.Effective().ReleaseNamespace().Labels)) {
		if _, has := namespace.GetLabels()[label]; !has {
			found.record.Labels = append(found.record.Labels, label)
		}
	}
	for _, moved := range p.Moved {
		account := release.PodOf(wanted.Find(moved.Kind, moved.Name)).ServiceAccountName
		findings.Add(accountChanges.At(place(moved),
			fmt.Sprintf("it will run as system:serviceaccount:%s:%s", t.Installation.Namespace, account),
			"If a RoleBinding of yours, a KMS, a cloud role or a verifier names the old ServiceAccount, add the new one first."))
	}
	if t.Installation.Namespace != release.DefaultNamespace {
		findings.Add(catalogElsewhere.At(finding.Place{Path: "catalog"},
			"Pipelines that ask the cluster resolver for a Task of the namespace "+release.DefaultNamespace+" still find none",
			"Set catalog.enabled=true, which puts those Tasks into "+t.Installation.Namespace+
				", and name that namespace in the callers."))
	}
	p.NoLonger = []string{"applying Tekton's manifests or its earlier chart updates it (use `helm osp apply` " +
		"instead, and never delete by those manifests)"}
	return append(findings, keptDatabase(found, target)...), nil
}

// untouched returns the workloads of Tekton that the release does not have, such as the Dashboard.
func (m manifestsInstaller) untouched(ctx context.Context, found *install, wanted release.Objects) ([]Ref, error) {
	all := slices.Clone(found.objects)
	for _, namespace := range []string{"pipelines-as-code", "tekton-dashboard"} {
		deployments, err := m.t.objects().List(ctx, deploymentKind, namespace, partOf)
		if all = append(all, deployments...); err != nil {
			return nil, err
		}
	}
	return cluster.SortKeys(cluster.KeysOf(filter(all, func(o *unstructured.Unstructured) bool {
		part := o.GetLabels()[partOf]
		return cluster.KeyOf(o).IsWorkload() && (strings.HasPrefix(part, "tekton-") || part == "pipelines-as-code") &&
			wanted.Find(o.GetKind(), o.GetName()) == nil
	}))), nil
}

// handOver leaves other releases to heldByGit, which has a remedy for them.
func (m manifestsInstaller) handOver(ctx context.Context, input *check.Input, record *manifestsRecord) error {
	input.Handover.From = []owner.Kind{owner.OtherRelease}
	copies, _, err := planCopies(ctx, m.t.objects(), record, input)
	input.Handover.Copied = cluster.KeysOf(copies)
	return err
}
