package release

import (
	"bytes"
	"slices"
	"testing"

	"helm.sh/helm/v3/pkg/chart"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestAChartIsKnownByMoreThanItsName(t *testing.T) {
	ours, err := LoadCharts("")
	if err != nil {
		t.Fatal(err)
	}
	for name, own := range map[string]*Chart{Name: ours.Main, CatalogName: ours.Catalog} {
		if !IsOurs(own, name) || IsOurs(&Chart{Metadata: &chart.Metadata{Name: name}}, name) {
			t.Errorf("%s is not told from its namesake", name)
		}
	}
}

func TestTrimmingSparesTheWayBack(t *testing.T) {
	for name, c := range map[string]struct {
		checks     []Checks
		rollbackTo int
		limit      int
		want       []int
	}{
		"within the limit":            {[]Checks{Passed, Passed}, 0, 2, nil},
		"no limit":                    {[]Checks{Passed, Passed}, 0, 0, nil},
		"the oldest go":               {[]Checks{Passed, Passed, Passed, Passed}, 0, 2, []int{1, 2}},
		"the last good one stays":     {[]Checks{Passed, Failed, Unfinished, Failed}, 0, 2, []int{2, 3}},
		"a rollback's goal stays":     {[]Checks{Passed, Passed, Passed, Passed}, 1, 2, []int{2, 3}},
		"a limit of one keeps no way": {[]Checks{Passed, Failed}, 0, 1, []int{1}},
	} {
		var history History
		for i, checks := range c.checks {
			history = append(history,
				Revision{Number: i + 1, Status: helmrelease.StatusSuperseded, Checks: checks, RollbackTo: c.rollbackTo})
		}
		var got []int
		for _, revision := range history.Surplus(c.limit) {
			got = append(got, revision.Number)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestALabelThatHelmCopiedSaysNothing(t *testing.T) {
	for version, want := range map[string]string{"3": "passed", "4": "", "33": ""} {
		if got := revisionLabel(map[string]string{"version": version, checksLabel: "3.passed"}, checksLabel); got != want {
			t.Errorf("revision %s: got %q, want %q", version, got, want)
		}
	}
}

func TestNeverRan(t *testing.T) {
	for description, want := range map[string]bool{
		`Release "openshift-pipelines" failed: no`: true, `Upgrade "openshift-pipelines" failed: no`: true,
		"Interrupted":      true,
		"Install complete": false, "Rollback to 1; checks failed": false, "Mend the failed build": false,
	} {
		if NeverRan(&Release{Info: &helmrelease.Info{Description: description}}) != want {
			t.Errorf("%q: want %v", description, want)
		}
	}
}

func TestAnEditKeepsDocumentsAsTheyAre(t *testing.T) {
	document := func(name string) string {
		return "---\n# Source: a.yaml\nkind: Task\nmetadata: {name: " + name + "}\nscript: |\n  ---\n  # Source: no\n"
	}
	keep := Edit(func(object *unstructured.Unstructured) *unstructured.Unstructured {
		if object.GetName() == "b" {
			return nil
		}
		return object
	})
	got, err := keep.Run(bytes.NewBufferString(document("a") + document("b") + document("c")))
	if err != nil || got.String() != document("a")+document("c") {
		t.Errorf("got %q, %v", got, err)
	}
}
