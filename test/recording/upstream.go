package recording

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The recordings of Tekton without an operator.
const (
	Plain    = "plain-1.12.2"
	CDFChart = "cdf-chart-1.9.1"
)

// Upstream is a recording in ../shared/upstream.
func Upstream(name string) Source {
	return func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		return nil, slices.Concat(readShared(t, "upstream/"+name+"/crds.yaml"),
			readShared(t, "upstream/"+name+"/objects.yaml"))
	}
}

// UpstreamOperator is upstream's operator of a version, over the recording of the release that has its components.
// Its versioned Tasks have names of their own.
func UpstreamOperator(version, product string) Source {
	return func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		_, objects := Recorded(product + "/default")(t)
		overlay := Read(t, "upstream-operator/"+version+"/operator.yaml")
		replaced := cluster.KeysOf(overlay)
		suffix := func(version string) string {
			return "-" + strings.Join(strings.Split(strings.TrimPrefix(version, "v"), ".")[:2], "-") + "-0"
		}
		for _, o := range objects {
			if plain, versioned := strings.CutSuffix(o.GetName(), suffix(product)); versioned {
				o.SetName(plain + suffix(version))
			}
		}
		objects = slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool {
			return slices.Contains(replaced, cluster.KeyOf(o))
		})
		return nil, append(objects, overlay...)
	}
}

// ManifestsModel stands in for Tekton's release manifests, and needs no file from outside. It is the chart's
// render of some values, laid out as upstream has it: in tekton-pipelines, but for the resolvers and Chains.
func ManifestsModel(settings string) Source {
	const bare = `{version: 1.23.1, crds: {protection: false}, monitoring: {enabled: false}, tls: {enabled: false},
		networkPolicy: {enabled: false}, addons: {triggerBindings: false}, tenants: {serviceAccount: {enabled: false}},
		results: {enabled: false}, pipelinesAsCode: {enabled: false}}`
	return func(t testing.TB) (*unstructured.Unstructured, release.Objects) {
		config, findings := values.Load([]values.Source{{Data: []byte(bare)}, {Data: []byte(settings)}}, values.Sets{})
		if config == nil {
			t.Fatal(findings)
		}
		chart, err := release.LoadChart(testenv.Chart())
		check(t, err)
		rendered, err := release.Render(chart, "tekton-pipelines", config.Map())
		check(t, err)
		objects := slices.DeleteFunc(rendered.All(), func(o *unstructured.Unstructured) bool {
			return o.GetLabels()["app.kubernetes.io/part-of"] == "openshift-pipelines" || o.GetKind() == "TektonResult"
		})
		for _, o := range objects {
			asUpstreamHasIt(o)
		}
		for _, name := range []string{"tekton-pipelines", "tekton-pipelines-resolvers", "tekton-chains"} {
			objects = append(objects, parse(t, "{apiVersion: v1, kind: Namespace, metadata: {name: "+name+"}}")...)
		}
		return nil, objects
	}
}

func asUpstreamHasIt(o *unstructured.Unstructured) {
	for _, label := range []string{release.ManagedByLabel, release.VersionLabel, drift.ChartLabel} {
		unstructured.RemoveNestedField(o.Object, "metadata", "labels", label)
	}
	for _, annotation := range []string{"helm.sh/resource-policy", "argocd.argoproj.io/sync-options"} {
		unstructured.RemoveNestedField(o.Object, "metadata", "annotations", annotation)
	}
	if len(o.GetAnnotations()) == 0 {
		o.SetAnnotations(nil)
	}
	o.SetManagedFields([]metav1.ManagedFieldsEntry{{Manager: "kubectl-client-side-apply"}})
	home := ""
	switch {
	case strings.Contains(o.GetName(), "resolver"):
		home = "tekton-pipelines-resolvers"
	case o.GetLabels()["app.kubernetes.io/part-of"] == "tekton-chains":
		home = "tekton-chains"
	default:
		return
	}
	if o.GetNamespace() != "" {
		o.SetNamespace(home)
	}
	for _, subject := range cluster.Items(o.Object, "subjects") {
		if subject["namespace"] != nil {
			subject["namespace"] = home
		}
	}
}
