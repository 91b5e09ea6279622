package migrate

import (
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// redHatKueue is the namespace of Red Hat's build of Kueue, which the operator assumes on a hub.
const redHatKueue = "openshift-kueue-operator"

// schedulerSection converts spec.scheduler, unless spec.kueue is set. That is its later name, which wins.
func schedulerSection() rule {
	r := section("scheduler", schedulerRules())
	r.convert = func(c *converter, s setting) {
		switch {
		case c.spec.get("kueue").IsBlank():
			c.walk(s, r.rules)
		case s.get("disabled").Plain() == false:
			c.leaveOut(s, ignoredSetting, "spec.kueue is set too, and the operator prefers that", "Remove one of the two.")
		default:
			c.pass(s, "spec.kueue is set")
		}
	}
	return r
}

func kueueSection() rule {
	rules := schedulerRules()
	return custom("kueue", "", "The later name of `scheduler`, with the same keys. It wins if both are set.",
		func(c *converter, s setting) {
			if s.IsBlank() {
				c.pass(s, "it is empty")
			} else {
				c.walk(s, rules)
			}
		})
}

// schedulerRules are in the order in which they depend on each other.
func schedulerRules() []rule {
	config := section("config.yaml", []rule{
		custom("queueName", "scheduler.queueName", "", (*converter).convertQueueName),
		section("cel", []rule{custom("expressions", "scheduler.expressions", "", (*converter).convertExpressions)}),
		custom("multiKueueOverride", "", "Follows from the role, as under the operator.", func(c *converter, s setting) {
			c.pass(s, "the role decides it")
		}),
	})
	config.convert = func(c *converter, s setting) {
		if c.isOn("scheduler.enabled") {
			c.walk(s, config.rules)
		} else {
			c.pass(s, "the scheduler is off")
		}
	}
	return []rule{
		invert("disabled", "scheduler.enabled"),
		custom("multi-cluster-disabled", "scheduler.role", "`true` gives `single`, whatever the role.",
			func(c *converter, s setting) {
				c.boolean(s)
				c.pass(s, "it counts together with the role")
			}),
		custom("multi-cluster-role", "scheduler.role", "A hub also gets `scheduler.kueueNamespace: "+redHatKueue+
			"`, and no pods for the watcher and the retention agent of Results, as under the operator.",
			(*converter).convertRole),
		config,
		options(scheduler),
	}
}

func (c *converter) convertRole(s setting) {
	given, _ := c.text(s)
	section, _, _ := strings.Cut(strings.TrimPrefix(s.path, "spec."), ".")
	role := strings.ToLower(given)
	switch single, _ := c.boolean(c.spec.get(section, "multi-cluster-disabled")); {
	case role == "" || single:
		c.pass(s, "the cluster stands alone")
	case !c.isOn("scheduler.enabled") && role == values.HubCluster:
		c.leaveOut(s, changedSetting, "the scheduler is off, but for this role the operator still stops the watcher "+
			"and the retention agent of Results. The chart runs them",
			"To keep them stopped, set results.watcher.workload.replicas and results.retention.workload.replicas to 0.")
	case !c.isOn("scheduler.enabled"):
		c.pass(s, "the scheduler is off")
	case role == values.HubCluster:
		c.set(s, at("scheduler.role"), role)
		c.set(s, at("scheduler.kueueNamespace"), redHatKueue)
	case role == values.SpokeCluster:
		c.set(s, at("scheduler.role"), role)
	default:
		c.leaveOut(s, ignoredSetting, "the operator knows only Hub and Spoke, and takes "+s.Quoted()+" for a single cluster",
			"Correct it, if it should take effect.")
	}
}

func (c *converter) convertQueueName(s setting) {
	if name, given := c.text(s); given {
		c.set(s, at("scheduler.queueName"), name)
	} else if s.unset() {
		c.report(s, changedSetting, "there is no queueName. A new TektonConfig then gets none, and no PipelineRun can be "+
			"created. The chart uses pipelines-queue", "If your LocalQueues have another name, set scheduler.queueName.")
	}
}

func (c *converter) convertExpressions(s setting) {
	if !c.is(s, document.List) {
		return
	}
	expressions := []any{}
	for _, item := range s.items() {
		text, _ := c.text(item)
		expressions = append(expressions, text)
	}
	to := at("scheduler.expressions")
	c.set(s, to, expressions)
	// A fault in one expression is laid to its own line.
	for _, item := range s.items() {
		c.origins[to.String()+strings.TrimPrefix(item.path, s.path)] = c.place(item)
	}
}

// settleMultiCluster comes after the options, which cannot undo it under the operator either.
func (c *converter) settleMultiCluster() {
	if !c.installs(multiCluster) || !c.isOn("results.enabled") {
		return
	}
	for _, section := range []string{"results.watcher", "results.retention"} {
		c.set(setting{}, at(section+".workload.replicas"), int64(0))
	}
}
