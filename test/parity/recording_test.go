package parity

import (
	"os"
	"path"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/recording"
)

var recordings = map[string][]*object{}

// recorded returns what the operator made of a recording's TektonConfig.
func recorded(t *testing.T, name string) []*object {
	if objects := recordings[name]; objects != nil {
		return objects
	}
	objects := recording.Objects(t, name)
	recordings[name] = objects
	for _, o := range objects {
		// No webhook pod ran, so the operator's deadlock breaker emptied these.
		if o.GetKind() == "ValidatingWebhookConfiguration" && o.Object["webhooks"] == nil {
			o.Object["webhooks"] = intended(t, path.Dir(name), nameOf(o)).Object["webhooks"]
		}
	}
	return objects
}

// intended returns an object as the installer sets of a release's default case hold it.
func intended(t *testing.T, release, name string) *object {
	for _, set := range recorded(t, release+"/default") {
		manifests, _, _ := unstructured.NestedFieldNoCopy(set.Object, "spec", "manifests")
		list, _ := manifests.([]any)
		for _, manifest := range list {
			if o := (&object{Object: manifest.(map[string]any)}); nameOf(o) == name {
				return o
			}
		}
	}
	t.Fatalf("no installer set of %s holds %s", release, name)
	return nil
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
