package migrate

import (
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/workload"
)

// component lists the objects that one `options` block reaches. A test holds the lists against the chart.
type component struct {
	// enabled reports whether the conversion has left the component on.
	enabled    func(*converter) bool
	workloads  []workload.Workload
	configMaps []string
	// webhooks has the kind of each webhook configuration, by name.
	webhooks map[string]string
}

const mutating, validating = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"

func on(path string) func(*converter) bool { return func(c *converter) bool { return c.isOn(path) } }

var (
	pipelines = &component{
		enabled:   func(*converter) bool { return true },
		workloads: workload.Under("pipelines"),
		configMaps: []string{
			"feature-flags", "config-defaults", "config-observability", "config-tracing", "config-events", "config-spire", "config-logging",
			"config-registry-cert", "config-wait-exponential-backoff", "pipelines-info", "config-trusted-cabundle", "config-service-cabundle",
			"config-leader-election-controller", "config-leader-election-resolvers", "config-leader-election-events", "config-leader-election-webhook",
			"resolvers-feature-flags", "git-resolver-config", "bundleresolver-config", "cluster-resolver-config", "hubresolver-config",
			"http-resolver-config", "resolver-cache-config",
		},
		webhooks: map[string]string{
			"webhook.pipeline.tekton.dev": mutating, "validation.webhook.pipeline.tekton.dev": validating, "config.webhook.pipeline.tekton.dev": validating,
		},
	}
	triggers = &component{
		enabled:   on("triggers.enabled"),
		workloads: workload.Under("triggers"),
		configMaps: []string{
			"feature-flags-triggers", "config-defaults-triggers", "config-observability-triggers", "config-logging-triggers", "triggers-info",
			"config-leader-election-triggers-controller", "config-leader-election-triggers-webhook",
		},
		webhooks: map[string]string{
			"webhook.triggers.tekton.dev": mutating, "validation.webhook.triggers.tekton.dev": validating, "config.webhook.triggers.tekton.dev": validating,
		},
	}
	chains = &component{
		enabled:   on("chains.enabled"),
		workloads: workload.Under("chains"),
		// Chains ships a config-logging too, which is the same object as that of Pipelines.
		configMaps: []string{"chains-config", "chains-info", "tekton-chains-config-observability", "tekton-chains-config-leader-election", "config-logging"},
	}
	results = &component{
		enabled:   on("results.enabled"),
		workloads: workload.Under("results"),
		configMaps: []string{
			"tekton-results-api-config", retentionPolicy, "tekton-results-config-observability",
			"tekton-results-config-leader-election", "tekton-results-config-logging", "tekton-results-info", workload.Postgres,
		},
	}
	pipelinesAsCode = &component{
		enabled:   on("pipelinesAsCode.enabled"),
		workloads: workload.Under("pipelinesAsCode"),
		configMaps: []string{
			"pipelines-as-code", "pipelines-as-code-info", "pipelines-as-code-config-observability", "pac-config-logging",
			"pac-watcher-config-leader-election", "pac-webhook-config-leader-election",
		},
		webhooks: map[string]string{"validation.pipelinesascode.tekton.dev": validating},
	}
	eventPruner = &component{
		enabled:    func(c *converter) bool { return c.isOn("pruner.enabled") && c.effective(at("pruner.mode")) == "event" },
		workloads:  workload.Under("pruner"),
		configMaps: []string{"tekton-pruner-default-spec", "config-logging-tekton-pruner", "config-observability-tekton-pruner", "pruner-info"},
	}
	approvalGate = &component{
		enabled:    on("manualApprovalGate.enabled"),
		workloads:  workload.Under("manualApprovalGate"),
		configMaps: []string{"manual-approval-config-leader-election", "manual-approval-gate-info"},
		webhooks:   map[string]string{"validation.webhook.manual-approval.openshift-pipelines.org": validating},
	}

	components = []*component{pipelines, triggers, chains, results, pipelinesAsCode, eventPruner, approvalGate}
)

// workloadsOf returns what a component runs under the values so far.
func (c *converter) workloadsOf(of *component) (running []workload.Workload) {
	for _, w := range of.workloads {
		if c.renders(w.Name) {
			running = append(running, w)
		}
	}
	if of == pipelinesAsCode {
		extra, _ := c.written(at("pipelinesAsCode.extraControllers")).(map[string]any)
		for name := range extra {
			if w := workload.ExtraController(name); c.written(at(w.Section).with("enabled")) != false {
				running = append(running, w)
			}
		}
	}
	return running
}

func (c *converter) renders(name string) bool {
	return name != workload.Postgres || c.effective(at("results.database.type")) == "internal"
}

func (c *converter) kindOf(w workload.Workload) string {
	if w.Name == workload.Postgres || c.written(at(w.Section).with("tuning", "highAvailability")) == "statefulSet" {
		return "StatefulSet"
	}
	return "Deployment"
}

func blockOf(w workload.Workload) target { return at(w.Section).with("workload") }

// ImagePath returns the value that sets an image of one of the chart's workloads, or "". use
// is the name of a container, or a flag that names an image, such as -nop-image.
func ImagePath(name, use string) string {
	if field, isFlag := bindings()["flag/"+name][strings.TrimPrefix(use, "-")]; isFlag {
		return field.String()
	}
	all := slices.Clone(workload.All)
	if key, isExtra := strings.CutSuffix(name, "-pac-controller"); isExtra {
		all = append(all, workload.ExtraController(key))
	}
	for _, w := range all {
		if w.Name == name && w.Container == use {
			return blockOf(w).with("image").String()
		}
	}
	return ""
}
