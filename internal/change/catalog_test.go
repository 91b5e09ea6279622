package change

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func TestWhatTheCatalogLeavesAlone(t *testing.T) {
	const (
		ours = "annotations: {meta.helm.sh/release-name: openshift-pipelines-catalog, " +
			"meta.helm.sh/release-namespace: ci}"
		operators = "annotations: {operator.tekton.dev/last-applied-hash: abc}"
	)
	wrote := func(manager, field string) string {
		return operators + ", managedFields: [{manager: " + manager + `, fieldsV1: {"f:` + field + `": {}}}]`
	}
	rules := catalogRules{
		release: release.Ref{Name: release.CatalogName, Namespace: "ci"}, version: "1.23.1", absent: []string{"openshift"},
	}
	for what, c := range map[string]struct {
		name, namespace, live string
		selected              bool
		code                  finding.Code
	}{
		"new":                         {"git-clone", "ci", "", true, ""},
		"ours":                        {"git-clone", "ci", ours, true, ""},
		"ours, of the release before": {"git-clone-1-22-0", "ci", ours, true, ""},
		"a user's":                    {"git-clone", "ci", "labels: {}", false, "OwnObjectKept"},
		"another release's": {"git-clone", "ci", "annotations: {meta.helm.sh/release-name: tasks}", false,
			"OwnObjectKept"},
		"the operator's":                {"git-clone", "ci", wrote("manifestival", "spec"), true, ""},
		"the operator's, of this minor": {"git-clone-1-23-0", "ci", operators, true, ""},
		"the operator's, older":         {"git-clone-1-22-0", "ci", operators, false, ""},
		"the operator's, labelled":      {"git-clone", "ci", wrote("kubectl-label", "metadata"), true, ""},
		"the operator's, edited":        {"git-clone", "ci", wrote("kubectl-edit", "spec"), false, "OwnObjectKept"},
		"a copy of it, under Argo CD":   {"git-clone", "ci", wrote("argocd-controller", "spec"), false, "OwnObjectKept"},
		"in a missing namespace":        {"buildah", "openshift", "", false, ""},
	} {
		task := func(metadata string) *unstructured.Unstructured {
			objects, err := release.Parse("{kind: Task, metadata: {name: " + c.name + ", namespace: " + c.namespace +
				", " + metadata + "}}")
			if err != nil {
				t.Fatal(err)
			}
			return objects[0]
		}
		object := drift.Object{Wanted: task("")}
		if c.live != "" {
			object.Live = task(c.live)
		}
		selected, findings := selectCatalog([]drift.Object{object}, rules)
		if (len(selected) == 1) != c.selected || findings.Has("OwnObjectKept") != (c.code != "") {
			t.Errorf("%s: got %v and %s", what, selected, findings)
		}
	}
}

func TestTheCatalogOfARevision(t *testing.T) {
	at := func(seconds ...int64) (history release.History) {
		for i, second := range seconds {
			history = append(history, release.Revision{Number: i + 1, Status: "superseded", Created: time.Unix(second, 0)})
		}
		return history
	}
	main, catalog := at(10, 20, 30, 40), at(21, 25, 41)
	for revision, want := range map[int]int{1: 1, 2: 2, 3: 2, 4: 3} {
		if got := catalogRevisionAt(catalog, main, revision); got != want {
			t.Errorf("revision %d: got the catalog's %d, want %d", revision, got, want)
		}
	}
}
