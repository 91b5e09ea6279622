package kueue

import (
	"fmt"
	"strings"
	"testing"
)

func TestCompile(t *testing.T) {
	for text, want := range map[string]string{
		`priority("high")`: "{[high] []}",
		`pacEventType == "push" ? [resource("builds", 1), priority("a")] : []`:  "{[a] [builds]}",
		`priority(replace(plrNamespace, "team-", ""))`:                          "{[] []}",
		`has(pipelineRun.spec.params) ? label("a", "b") : annotation("c", "d")`: "{[] []}",
		`pipelineRun.spec.params.map(p, resource(p.name, 1))`:                   "{[] []}",

		" ":                          "is empty",
		"true ?\n  priorty('a') : 1": "line 2, column 10: undeclared reference to 'priorty'",
		`priority("a"`:               "Syntax error",
		`resource("a", "1")`:         "no matching overload for 'resource'",
		`plrNamespace.split("-")`:    "undeclared reference to 'split'",
		`"high"`:                     "gives string",
		`[]`:                         "gives list(dyn)",
		`[priority("a"), 1]`:         "gives list(dyn)",
	} {
		expression, err := Compile(text)
		got := fmt.Sprint(expression)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
