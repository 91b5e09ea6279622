// Package contract holds what users' programs and values files rely on against golden files, one fact on each line.
// The files may grow, by `go test ./test/contract -update`. No flag takes a line out of them.
package contract

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var (
	update = flag.Bool("update", false, "add what is new to the golden files")
	tree   = flag.String("tree", testenv.Path(), "the checkout whose schema, findings and API are read")
)

// without returns the lines of a that the sorted b lacks.
func without(a, b []string) []string {
	return slices.DeleteFunc(slices.Clone(a), func(line string) bool {
		_, found := slices.BinarySearch(b, line)
		return found
	})
}

func sorted(lines []string) []string { return slices.Compact(slices.Sorted(slices.Values(lines))) }

func mayOnlyGrow(t *testing.T, file string, facts []string) {
	t.Helper()
	path := "testdata/" + file
	released := sorted(strings.FieldsFunc(read(t, path), func(r rune) bool { return r == '\n' }))
	facts = sorted(facts)
	if gone := without(released, facts); len(gone) > 0 {
		t.Errorf("users rely on these lines of %s, which no longer hold:\n%s", file, strings.Join(gone, "\n"))
	}
	switch added := without(facts, released); {
	case len(added) == 0:
	case *update:
		if err := os.WriteFile(path, []byte(strings.Join(sorted(append(released, added...)), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("%s lacks these. If they are to be a promise, run go test ./test/contract -update\n%s", file,
			strings.Join(added, "\n"))
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
