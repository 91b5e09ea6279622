// Package manifest holds the rules of internal/manifest against a real API server.
package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

func fixture(t *testing.T, name string) *document.Node {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	documents, findings := document.Read(name, text)
	if findings.HasErrors() {
		t.Fatal(findings)
	}
	return documents[0]
}

// build lays a part over the valid object that it belongs to.
func build(valid *document.Node, section string, part map[string]any) *unstructured.Unstructured {
	switch section {
	case "container":
		container := map[string]any{"name": "c", "image": "i"}
		document.Merge(container, part)
		return build(valid, "pod", map[string]any{"containers": []any{container}})
	case "pod":
		return build(valid, "Deployment", map[string]any{"spec": map[string]any{"template": map[string]any{"spec": part}}})
	}
	object := &unstructured.Unstructured{Object: valid.Get(section).Plain().(map[string]any)}
	object.SetKind(section)
	object.SetName("a")
	document.Merge(object.Object, part)
	return object
}

func TestTheServerAgrees(t *testing.T) {
	cluster := controlplane.New(t, controlplane.Options{NoOpenShift: true})
	defaults, _ := values.FromMap("", map[string]any{})
	compare := func(t *testing.T, object *unstructured.Unstructured, field string) {
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		namespace := metav1.NamespaceDefault
		if strings.HasPrefix(object.GetKind(), "Cluster") || strings.HasSuffix(object.GetKind(), "Configuration") {
			namespace = ""
		}
		_, err := cluster.Dynamic.Resource(resource).Namespace(namespace).
			Create(t.Context(), object, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		findings := manifest.Validate(defaults, release.Objects{object})
		if field == "ok" && (err != nil || len(findings) > 0) {
			t.Errorf("the server says %v, and validation %s", err, findings)
		}
		refused := apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
		if field != "ok" && (!refused || len(findings) != 1 || !findings.HasErrors() ||
			!strings.Contains(findings[0].Cause, field+": ")) {
			t.Errorf("want %s refused; the server says %v, and validation %s", field, err, findings)
		}
	}
	valid, cases := fixture(t, "valid.yaml"), fixture(t, "objects.yaml")
	for _, section := range cases.Keys {
		t.Run(section, func(t *testing.T) { compare(t, build(valid, section, nil), "ok") })
		for _, c := range cases.Get(section).Items {
			t.Run(fmt.Sprint("line ", c.Line), func(t *testing.T) {
				compare(t, build(valid, section, c.Get("1").Plain().(map[string]any)), c.TextAt("0"))
			})
		}
	}
	t.Run("the size of data and annotations", func(t *testing.T) {
		for over, want := range [][2]string{{"ok", "ok"}, {"data.a", "annotations.a"}} {
			text := func(size int) map[string]any { return map[string]any{"a": strings.Repeat("x", size+over)} }
			compare(t, build(valid, "ConfigMap", map[string]any{"data": text(1 << 20)}), want[0])
			compare(t, build(valid, "ConfigMap", map[string]any{"metadata": map[string]any{"annotations": text(256<<10 - 1)}}),
				want[1])
		}
	})
}
