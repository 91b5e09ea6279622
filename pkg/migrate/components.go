package migrate

import (
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
)

// These are the components that have an `options` block.
var (
	pipelines       = component.Named("pipelines")
	triggers        = component.Named("triggers")
	chains          = component.Named("chains")
	results         = component.Named("results")
	pipelinesAsCode = component.Named("pipelines-as-code")
	eventPruner     = component.Named("pruner")
	approvalGate    = component.Named("manual-approval-gate")
	scheduler       = component.Named("scheduler")
	multiCluster    = component.Named("multi-cluster")

	components = []*component.Component{
		pipelines, triggers, chains, results, pipelinesAsCode, eventPruner, approvalGate, scheduler, multiCluster,
	}
)

// syncer is the one workload that no `options` reach.
const syncer = "workload-controller"

// installs reports whether the conversion has left a component on.
func (c *converter) installs(of *component.Component) bool {
	for path, want := range of.When {
		if c.effective(at(path)) != want {
			return false
		}
	}
	return true
}

// workloadsOf returns what a component runs under the values so far, but for the syncer.
func (c *converter) workloadsOf(of *component.Component) (running []component.Workload) {
	for _, w := range of.Workloads {
		if c.renders(w.Name) && w.Name != syncer {
			running = append(running, w)
		}
	}
	if of == pipelinesAsCode {
		extra, _ := c.written(at("pipelinesAsCode.extraControllers")).(map[string]any)
		for name := range extra {
			if w := component.ExtraController(name); c.written(at(w.Section).with("enabled")) != false {
				running = append(running, w)
			}
		}
	}
	return running
}

func (c *converter) renders(name string) bool {
	return name != component.Postgres || c.effective(at("results.database.type")) == "internal"
}

func (c *converter) kindOf(w component.Workload) string {
	if w.Name == component.Postgres || c.written(at(w.Section).with("tuning", "highAvailability")) == "statefulSet" {
		return "StatefulSet"
	}
	return "Deployment"
}

func blockOf(w component.Workload) target { return at(w.Section).with("workload") }

// ImagePath returns the value that sets an image of one of the chart's workloads, or "". use
// is the name of a container, or a flag that names an image, such as -nop-image.
func ImagePath(name, use string) string {
	if field, isFlag := bindings()["flag/"+name][strings.TrimPrefix(use, "-")]; isFlag {
		return field.String()
	}
	all := component.Workloads()
	if key, isExtra := strings.CutSuffix(name, "-pac-controller"); isExtra {
		all = append(all, component.ExtraController(key))
	}
	for _, w := range all {
		if w.Name == name && w.Container == use {
			return blockOf(w).with("image").String()
		}
	}
	return ""
}
