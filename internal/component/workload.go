// Package workload lists the Deployments and StatefulSets of the main chart, with the values that tune each.
// A test in pkg/migrate holds the list against the chart.
package workload

import "strings"

// Workload is one Deployment or StatefulSet.
type Workload struct {
	// Container is the name of its own container.
	Name, Container string
	// Section is the dotted path of the values that hold its `workload` block.
	Section string
}

// Postgres names the database's StatefulSet and its ConfigMap.
const Postgres = "tekton-results-postgres"

// All has every workload but the extra controllers of Pipelines as Code.
var All = []Workload{
	{"tekton-pipelines-controller", "tekton-pipelines-controller", "pipelines.controller"},
	{"tekton-pipelines-webhook", "webhook", "pipelines.webhook"},
	{"tekton-events-controller", "tekton-events-controller", "pipelines.eventsController"},
	{"tekton-pipelines-remote-resolvers", "controller", "pipelines.resolvers.controller"},
	{"tekton-triggers-controller", "tekton-triggers-controller", "triggers.controller"},
	{"tekton-triggers-webhook", "webhook", "triggers.webhook"},
	{"tekton-triggers-core-interceptors", "tekton-triggers-core-interceptors", "triggers.interceptors"},
	{"tekton-chains-controller", "tekton-chains-controller", "chains.controller"},
	{"tekton-results-api", "api", "results.api"},
	{"tekton-results-watcher", "watcher", "results.watcher"},
	{"tekton-results-retention-policy-agent", "retention-policy-agent", "results.retention"},
	{Postgres, "postgres", "results.database"},
	{"pipelines-as-code-controller", "pac-controller", "pipelinesAsCode.controller"},
	{"pipelines-as-code-watcher", "pac-watcher", "pipelinesAsCode.watcher"},
	{"pipelines-as-code-webhook", "pac-webhook", "pipelinesAsCode.webhook"},
	{"tekton-pruner-controller", "controller", "pruner.event.controller"},
	{"tekton-pruner-webhook", "webhook", "pruner.event.webhook"},
	{"manual-approval-gate-controller", "tekton-taskgroup-controller", "manualApprovalGate.controller"},
	{"manual-approval-gate-webhook", "manual-approval", "manualApprovalGate.webhook"},
	{"pipelines-console-plugin", "pipelines-console-plugin", "consolePlugin"},
	{"openshift-pipelines-agent", "agent", "agent"},
}

// Under returns the workloads of one top-level section of the values.
func Under(section string) (found []Workload) {
	for _, w := range All {
		if strings.HasPrefix(w.Section+".", section+".") {
			found = append(found, w)
		}
	}
	return found
}

// ExtraController returns the workload of an entry of pipelinesAsCode.extraControllers.
func ExtraController(key string) Workload {
	return Workload{key + "-pac-controller", key + "-pac-controller", "pipelinesAsCode.extraControllers." + key}
}

// Flag returns the last value that arguments give a flag, as -name=value or -name value, with one dash or two.
func Flag(arguments []string, name string) (value string, found bool) {
	for i, argument := range arguments {
		given, text, joined := strings.Cut(argument, "=")
		if given != "-"+name && given != "--"+name {
			continue
		}
		if value, found = text, true; !joined && i+1 < len(arguments) {
			value = arguments[i+1]
		}
	}
	return value, found
}
