package contract

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var flagLine = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)?  `)

func flagsOf(shell *testenv.Shell, command string) []string {
	help := shell.Must("helm-osp", append(strings.Fields(command), "--help")...)
	facts := []string{strings.TrimSpace("osp " + command)}
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, match := range flagLine.FindAllStringSubmatch(flags, -1) {
		fact := facts[0] + " " + match[2] + map[bool]string{true: " VALUE"}[match[3] != ""]
		if facts = append(facts, fact); match[1] != "" {
			facts = append(facts, fact+" or "+match[1])
		}
	}
	for _, child := range testenv.Subcommands(help) {
		facts = append(facts, flagsOf(shell, strings.TrimSpace(command+" "+child))...)
	}
	return facts
}

func TestFlags(t *testing.T) {
	shell := testenv.NewShell(t, "")
	// The help does not list the hook, which the charts of other releases may run.
	mayOnlyGrow(t, "flags.txt", append(flagsOf(shell, ""), flagsOf(shell, "hook")...))
}

// fieldsOf gives the path and the type of each value of a JSON document.
func fieldsOf(path string, value any) (facts []string) {
	switch value := value.(type) {
	case nil:
	case []any:
		for _, item := range value {
			facts = append(facts, fieldsOf(path+"[]", item)...)
		}
	case map[string]any:
		// Which values a conversion writes is its result. values.txt holds their form.
		if path == ".result.values" {
			return []string{path + " is an object"}
		}
		for key, field := range value {
			// These have the names of components, or of kinds, as their keys.
			if strings.HasSuffix(path, ".components") || strings.HasSuffix(path, ".leftInPlace") {
				key = "*"
			}
			facts = append(facts, fieldsOf(path+"."+key, field)...)
		}
	default:
		return []string{fmt.Sprintf("%s is %T", path, value)}
	}
	return facts
}

// The commands run in this order, on a cluster that the operator has at first. No pod runs there.
var story = []struct{ name, line, stdin string }{
	{"wrong usage", "validate --no-such-flag", ""},
	{"validate", "validate -f -", "{}"},
	{"validate, refused", "validate -f -", "chain: {}"},
	{"migrate a file", "migrate -f - --explain",
		"{kind: TektonConfig, spec: {pipeline: {enable-api-fields: alpha, old: 1}}}"},
	{"migrate a file, strictly", "migrate -f - --strict", "{kind: TektonConfig, spec: {}}"},
	{"images", "images", ""},
	{"crds", "crds", ""},
	{"plan a takeover", "migrate", ""},
	{"apply beside the operator", "apply --wait=false", ""},
	{"take over", "migrate --apply --yes --wait=false --without-agent", ""},
	{"version", "version", ""},
	{"diff, none", "diff --exit-code", ""},
	{"diff, some", "diff --exit-code --set pipelines.features.apiFields=alpha", ""},
	{"check before", "check --pre", ""},
	{"apply", "apply --wait=false --set pipelines.features.apiFields=alpha", ""},
	{"history", "history", ""},
	{"rollback", "rollback --wait=false", ""},
	{"check, failing", "check", ""},
	{"status, broken", "status", ""},
	{"gather", "gather report.tar.gz", ""},
	{"tenants list", "tenants list", ""},
	{"tenants sync", "tenants sync --dry-run --set tenants.scc.default=anyuid", ""},
	{"prune", "prune --dry-run --set pruner.schedule.keep=1", ""},
}

const finishedRun = `---
{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: %s, namespace: team-a},
  spec: {pipelineRef: {name: nightly}},
  status: {startTime: "2026-01-0%[2]dT00:00:00Z", completionTime: "2026-01-0%[2]dT01:00:00Z",
    conditions: [{type: Succeeded, status: "True"}]}}
`

func TestExitStatusesAndJSON(t *testing.T) {
	c := controlplane.New(t, controlplane.Options{})
	const lite = "profile: lite, addon: {enablePipelinesAsCode: false}"
	recording.Create(t, c.Access, recording.Model("1.23.1", lite), recording.Options{OLM: true})
	c.MustApply(t, fmt.Sprintf(finishedRun, "older", 1)+fmt.Sprintf(finishedRun, "newer", 2))
	shell := c.Shell(t)
	shell.Dir = t.TempDir()
	var statuses, fields []string
	for _, step := range story {
		if step.name == "tenants sync" {
			c.MustApply(t, "{apiVersion: v1, kind: Namespace, metadata: {name: newcomer}}")
		}
		result := shell.Pipe(step.stdin, "helm-osp", strings.Fields(step.line+" -o json")...)
		statuses = append(statuses, fmt.Sprintf("%s: exit status %d", step.name, result.ExitCode))
		var report any
		if json.Unmarshal([]byte(result.Stdout), &report) != nil {
			continue
		}
		for _, fact := range fieldsOf("", report) {
			// Every report has these in one form, whichever findings it happens to hold.
			if strings.HasPrefix(fact, ".findings") || strings.HasPrefix(fact, ".checks") {
				fields = append(fields, "any: "+fact)
			} else {
				fields = append(fields, step.name+": "+fact)
			}
		}
	}
	mayOnlyGrow(t, "statuses.txt", statuses)
	mayOnlyGrow(t, "json.txt", fields)
}
