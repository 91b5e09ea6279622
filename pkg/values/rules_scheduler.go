package values

import (
	"errors"
	"fmt"
	"strconv"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/kueue"
)

func (v *validation) checkScheduler() {
	s := v.effective.Scheduler
	if !*s.Enabled {
		return
	}
	hub, ownQueue := *s.Role == HubCluster, s.MaxRuns != nil
	if ownQueue && s.ClusterQueue != nil {
		v.report(ConflictingValues, dotted("scheduler.clusterQueue"), "maxRuns is set too, and creates a ClusterQueue",
			"Remove one of the two.")
	}
	if len(s.Quotas) > 0 && !ownQueue {
		v.report(MissingValue, dotted("scheduler.quotas"), "these are limits of the ClusterQueue that maxRuns creates",
			"Set scheduler.maxRuns, or put them into your own ClusterQueue.")
	}
	if _, repeated := s.Quotas[kueue.RunResource]; repeated {
		v.report(ConflictingValues, dotted("scheduler.quotas"), "maxRuns is the limit of "+kueue.RunResource,
			"Remove that entry.")
	}
	for name, quota := range s.Quotas {
		if quota < 0 {
			v.report(InvalidValue, dotted("scheduler.quotas", name), "a quota cannot be negative", "Write 0 or more.")
		}
	}
	if len(s.Spokes) > 0 && (!hub || !ownQueue) {
		v.report(MissingValue, dotted("scheduler.spokes"), "runs reach these through the ClusterQueue of a hub",
			"Set scheduler.role to hub, and set scheduler.maxRuns.")
	}
	if len(s.Spokes) == 0 && hub && ownQueue {
		v.report(MissingValue, dotted("scheduler.maxRuns"), "a hub runs nothing itself, so its queue needs a spoke",
			"Add one to scheduler.spokes.")
	}
	if s.TenantClusterQueue() == "" {
		v.report(IncompleteSetting, dotted("scheduler.enabled"),
			"a run waits forever unless its namespace has the LocalQueue "+*s.QueueName+
				", and nothing here creates that",
			"Set scheduler.maxRuns or scheduler.clusterQueue, unless you create the LocalQueues yourself.")
	}
	v.checkExpressions()
	v.checkSchedulerOverride()
}

// checkExpressions is not repeated in the chart, which cannot compile CEL.
func (v *validation) checkExpressions() {
	s := v.effective.Scheduler
	for i, text := range s.Expressions {
		path := dotted("scheduler.expressions", strconv.Itoa(i))
		expression, err := kueue.Compile(text)
		if err != nil {
			v.report(InvalidValue, path, err.Error(),
				"Correct it: with such an expression the webhook refuses every run. docs/scheduler.md lists the functions.")
			continue
		}
		if *s.Role == SpokeCluster && len(expression.Resources) > 0 {
			v.report(IneffectiveValue, path, "this adds to the requests of a run from the hub, which then no longer "+
				"matches the Workload that Kueue admitted", "Call resource() on the hub only.")
		}
		for _, name := range expression.Resources {
			if _, limited := s.Quotas[name]; s.MaxRuns != nil && !limited && name != kueue.RunResource {
				v.report(IneffectiveValue, path,
					fmt.Sprintf("the ClusterQueue has no quota for %q, so a run that asks for it never starts", name),
					"Give it one in scheduler.quotas.")
			}
		}
	}
}

// checkSchedulerOverride holds a configuration that replaces the chart's to what the webhook needs.
func (v *validation) checkSchedulerOverride() {
	path := []string{"overrides", "ConfigMap/" + kueue.ConfigMap, "data", "config.yaml"}
	text := v.user.Get(path...)
	if text == nil {
		return
	}
	var config struct {
		QueueName string `json:"queueName"`
		CEL       struct {
			Expressions []string `json:"expressions"`
		} `json:"cel"`
	}
	err := yaml.Unmarshal([]byte(text.Text), &config)
	if err == nil && config.QueueName == "" {
		err = errors.New("it has no queueName")
	}
	for _, expression := range config.CEL.Expressions {
		if err == nil {
			_, err = kueue.Compile(expression)
		}
	}
	const remedy = "Remove it, and use scheduler.queueName and scheduler.expressions."
	if err != nil {
		v.report(InvalidValue, path, "with this configuration the webhook refuses every run: "+err.Error(), remedy)
	} else {
		v.report(IneffectiveValue, path,
			"this wins over scheduler.queueName, scheduler.expressions and scheduler.role", remedy)
	}
}
