package agent

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

func deployment(t *testing.T, metadata, spec string) *unstructured.Unstructured {
	objects, err := release.Parse(fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment,
  metadata: {name: a, labels: {app.kubernetes.io/part-of: b}, %s}, spec: {%s}}`, metadata, spec))
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestMend(t *testing.T) {
	for _, c := range []struct {
		wanted, live string
		scaled       bool
		want         string
	}{
		{"replicas: 1", "replicas: 1, revisionHistoryLimit: 10", false, ""},
		{"replicas: 1", "replicas: 3", false, "map[replicas:1]"},
		{"replicas: 1", "replicas: 3", true, ""},
		{"replicas: 1", "replicas: 0", true, ""},
		{"replicas: 1, paused: false", "replicas: 3, paused: true", true, "map[paused:false replicas:3]"},
		{"", "replicas: 3", false, ""},
		{"", "replicas: 0", false, "map[replicas:1]"},
	} {
		got := ""
		if object, _ := repairedObject(deployment(t, "", c.wanted), deployment(t, "", c.live), c.scaled); object != nil {
			got = fmt.Sprint(object.Object["spec"])
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestWhatIsSpared(t *testing.T) {
	const marks = "meta.helm.sh/release-name: ours, meta.helm.sh/release-namespace: ns"
	for metadata, want := range map[string]bool{
		"uid: one, annotations: {" + marks + "}": false,
		"uid: two, annotations: {" + marks + "}": false,
		"uid: one":                               false,
		"uid: two":                               true,
		"uid: one, annotations: {openshift-pipelines.org/repair: paused, " + marks + "}":                             true,
		"uid: one, annotations: {argocd.argoproj.io/tracking-id: 'app:apps/Deployment:/a', " + marks + "}":           true,
		"uid: one, annotations: {meta.helm.sh/release-name: theirs}":                                                 true,
		"uid: one, ownerReferences: [{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonInstallerSet, name: x}]": true,
	} {
		got := (lastSeen{uid: "one"}).after(deployment(t, metadata, ""), release.Ref{Name: "ours", Namespace: "ns"}).spared
		if got != want {
			t.Errorf("%s: spared is %t", metadata, got)
		}
	}
}
