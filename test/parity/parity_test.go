package parity

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var (
	update = flag.Bool("update", false, "rewrite the table in docs/parity.md")
	only   = flag.String("only", "", "compare only the cases with this in their name, such as 1.23.1/tuned/input.yaml")
)

// A recording has its TektonConfig as it was submitted, and as the operator stored it.
const submitted, stored = "input.yaml", "tektonconfig.yaml"

var forms = []string{submitted, stored}

func TestTheChartRendersWhatTheOperatorCreated(t *testing.T) {
	testenv.Shared(t, "operator")
	testenv.Tool(t, "helm3")
	list := mustLoadDeliberate(t)
	// Most faults show in every recording. Each is reported once, with where it shows.
	seenIn := map[string][]string{}
	for _, name := range recording.Names {
		for _, form := range forms {
			in := name + "/" + form
			if !strings.Contains(in, *only) {
				continue
			}
			t.Run(in, func(t *testing.T) {
				operator, chart := mustTakeInventory(t, recorded(t, name)), mustTakeInventory(t, render(t, migrated(t, name, form)))
				for _, line := range list.unexplained(in, compare(operator, chart)) {
					seenIn[line] = append(seenIn[line], in)
				}
			})
		}
	}
	// Only a run of every case can tell that an entry is no longer needed.
	complete := *only == "" && !t.Failed()

	byCases := map[string][]string{}
	for line, cases := range seenIn {
		byCases[describe(cases)] = append(byCases[describe(cases)], line)
	}
	for _, cases := range slices.Sorted(maps.Keys(byCases)) {
		t.Errorf("in %s:\n%s", cases, strings.Join(slices.SortedFunc(slices.Values(byCases[cases]), byObject), "\n"))
	}
	if complete && len(list.unused) > 0 {
		t.Errorf("differences.yaml lists what is no difference:\n%s",
			strings.Join(slices.Sorted(maps.Values(list.unused)), "\n"))
	}
}

// describe names a recording alone where both of its forms are among the cases.
func describe(cases []string) string {
	if len(cases) == len(recording.Names)*len(forms) {
		return "every recording"
	}
	text := strings.Join(cases, ", ")
	for _, name := range recording.Names {
		text = strings.Replace(text, fmt.Sprintf("%s/%s, %[1]s/%[3]s", name, forms[0], forms[1]), name, 1)
	}
	return text
}

func byObject(a, b string) int {
	_, a, _ = strings.Cut(a, ": ")
	_, b, _ = strings.Cut(b, ": ")
	return strings.Compare(a, b)
}

func TestTheManualShowsTheDeliberateDifferences(t *testing.T) {
	const marker = "<!-- Generated from test/parity/differences.yaml. -->\n"
	path := testenv.Path("docs", "parity.md")
	page := string(readFile(t, path))
	before, _, found := strings.Cut(page, marker)
	if !found {
		t.Fatalf("docs/parity.md lacks the line %s", marker)
	}
	switch want := before + marker + mustLoadDeliberate(t).table(); {
	case *update:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	case page != want:
		t.Error("docs/parity.md is stale: run go test ./test/parity -run Manual -update")
	}
}

func mustLoadDeliberate(t *testing.T) *deliberate {
	t.Helper()
	list, err := loadDeliberate()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func mustTakeInventory(t *testing.T, objects []*object) inventory {
	t.Helper()
	all, err := takeInventory(objects)
	if err != nil {
		t.Fatal(err)
	}
	return all
}
