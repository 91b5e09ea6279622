// Command hooksgen writes the rules of the hooks' roles, from what each check says that it needs.
package main

//go:generate go run . ../../charts/openshift-pipelines/files/hooks.yaml

import (
	"fmt"
	"os"
	"reflect"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
)

const notice = "# Generated from internal/check by `make generate`. Do not edit.\n"

// rule is in the form that the chart's osp.role takes.
type rule struct {
	Group     string   `json:"group"`
	Resources []string `json:"resources"`
	Verbs     []string `json:"verbs"`
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: hooksgen FILE")
		os.Exit(2)
	}
	table := map[change.Hook]map[check.Scope][]rule{}
	for _, hook := range []change.Hook{"pre", "post", "test"} {
		table[hook] = rulesOf(hook.Checks())
	}
	text, err := yaml.Marshal(table)
	if err == nil {
		err = os.WriteFile(os.Args[1], append([]byte(notice), text...), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "hooksgen:", err)
		os.Exit(1)
	}
}

func rulesOf(checks []check.Check) map[check.Scope][]rule {
	rules := map[check.Scope][]rule{}
	for _, c := range checks {
		for _, need := range c.Needs {
			next := rule{need.Group, need.Resources, need.Verbs}
			if !slices.ContainsFunc(rules[need.Scope], func(r rule) bool { return reflect.DeepEqual(r, next) }) {
				rules[need.Scope] = append(rules[need.Scope], next)
			}
		}
	}
	return rules
}
