package main

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

func TestPage(t *testing.T) {
	heading := func(title string) string {
		return "\n## " + title + "\n\n| Setting | Result | Value | Note |\n|---|---|---|---|\n"
	}
	rule := func(from, to, note string) migrate.Rule {
		return migrate.Rule{From: strings.Split(from, "."), Fate: migrate.IsCarried, To: to, Note: note}
	}
	for _, test := range []struct {
		name  string
		rules []migrate.Rule
		want  string
	}{
		{"settings at the top are general", []migrate.Rule{rule("a", "x", ""), rule("b", "y", "")},
			heading("General") + "| `a` | carried | `x` |  |\n| `b` | carried | `y` |  |\n"},
		{"each section has a table", []migrate.Rule{rule("a.b", "x", ""), rule("c.d", "y", "")},
			heading("a") + "| `a.b` | carried | `x` |  |\n" + heading("c") + "| `c.d` | carried | `y` |  |\n"},
		{"no value is no empty code span", []migrate.Rule{rule("a.b", "", "Why.")},
			heading("a") + "| `a.b` | carried |  | Why. |\n"},
	} {
		if got := strings.TrimPrefix(page(test.rules), preface); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
