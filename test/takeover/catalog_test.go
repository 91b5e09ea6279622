package takeover

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

const (
	hash = "operator.tekton.dev/last-applied-hash"
	// withTasksToKeep makes these two, which the catalog has too and must leave alone.
	olderTask = "Task/" + name + "/tkn-1-22-0"
	ownTask   = "Task/" + name + "/maven"
	// inventory then lists neither.
	inventory = "ConfigMap/" + name + "/" + name + "-catalog"
)

func withTasksToKeep(object *unstructured.Unstructured) bool {
	switch object.GetKind() + "/" + object.GetName() {
	case "Task/tkn-1-23-0":
		object.SetName("tkn-1-22-0")
	case "Task/maven":
		object.Object["metadata"] = map[string]any{"name": "maven", "namespace": name}
	}
	return true
}

// hasTheCatalog requires the catalog in place of the operator's Tasks, but for those of withTasksToKeep.
func (s *testCluster) hasTheCatalog() {
	s.t.Helper()
	now := s.cluster.Snapshot(s.t)
	for id, old := range s.before {
		if old.GetNamespace() == "team-a" ||
			!slices.Contains([]string{"Task", "StepAction", "Pipeline", "ConsoleYAMLSample"}, old.GetKind()) {
			continue
		}
		replaced := now[id].GetAnnotations()["meta.helm.sh/release-name"] == name+"-catalog"
		switch {
		case id == olderTask || id == ownTask:
			if replaced || !reflect.DeepEqual(old.Object["spec"], now[id].Object["spec"]) {
				s.t.Errorf("%s was overwritten", id)
			}
		case !replaced || strings.Contains(content(now[id]), hash):
			s.t.Errorf("%s is still the operator's", id)
		}
	}
}

// TestUndoAfterALaterCatalog takes the cluster over as a plugin without the catalog did, so that the journal
// has no record of the Tasks which `apply` then replaces.
func TestUndoAfterALaterCatalog(t *testing.T) {
	s := newTestCluster(t, recording.Model("1.22.5", "profile: all"), recording.Options{}, controlplane.Options{})
	s.osp(append(apply, "--set", "catalog.enabled=false")...)
	s.osp("apply", "--wait=false", "--set", "catalog.enabled=true")
	image := s.kubectl("get", "-n", name, "task/git-clone", "-o", "jsonpath={.spec.steps[0].image}")
	if image == recording.Vendor+"step" {
		s.t.Error("apply left the operator's git-clone")
	}
	s.osp(migrate("--undo")...)

	// An installer set lacks the hash, so the operator writes each object once more.
	now := s.cluster.Snapshot(s.t)
	for id, old := range s.before {
		if now[id] != nil && now[id].GetAnnotations()[hash] == "" {
			unstructured.RemoveNestedField(old.Object, "metadata", "annotations", hash)
			if len(old.GetAnnotations()) == 0 {
				old.SetAnnotations(nil)
			}
		}
	}
	// It has been changed since the takeover, so the undo has left it.
	s.kubectl("delete", "openshiftpipelineconfig/config")
	s.isGivenBack()
}
