package migrate

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const defaultNamespace = "openshift-pipelines"

func (c *converter) convertNamespace(s setting) {
	name, _ := c.text(s)
	c.namespace = cmp.Or(name, defaultNamespace)
	switch {
	case s.unset():
		c.report(s, assumedDefault, "there is no targetNamespace, so "+defaultNamespace+" is assumed", partOfObject)
	case name == "openshift-operators":
		c.refuse(s, invalidSetting, "this namespace belongs to OLM's operators",
			"Choose another, such as "+defaultNamespace+".")
	case name != "" && len(validation.IsDNS1123Label(name)) > 0:
		c.wrongType(s, "the name of a namespace")
	case name != defaultNamespace:
		c.report(s, adaptedSetting, "the target namespace is the namespace of the release",
			"Install with --namespace "+name+".")
	}
	c.pass(s, "it is the namespace of the release")
}

const partOfObject = "If the file is only a part of the live object, " +
	"convert `oc get tektonconfig config -o yaml` instead."

func (c *converter) convertProfile(s setting) {
	profile, _ := c.text(s)
	switch {
	case s.unset():
		c.report(s, assumedDefault, "there is no profile, so the operator's default, basic, is assumed", partOfObject)
	case profile != "all" && profile != "basic" && profile != "lite":
		c.wrongType(s, "all, basic or lite")
	}
	c.set(s, at("addons.triggerBindings"), profile == "all")
}

// settleComponents makes the decisions that depend on more than one setting.
func (c *converter) settleComponents() {
	c.set(setting{}, at("consolePlugin.enabled"), true)
	if profile := c.spec.get("profile"); profile.TextAt() == "lite" {
		c.set(profile, at("triggers.enabled"), false)
		if c.writtenFor(release124) {
			c.set(profile, at("chains.enabled"), false)
			c.set(profile, at("results.enabled"), false)
		} else if c.source == "" && (c.isOn("chains.enabled") || c.isOn("results.enabled")) {
			c.report(profile, adaptedSetting,
				"lite installs Chains and Results only up to version 1.23. The file names no version, so they "+
					"stay enabled",
				"If it is for a later one, add --set version="+release124+".")
		}
	}
	if bundles := at("tenants.caBundles.enabled"); c.written(bundles) == nil && !c.isOn("tenants.serviceAccount.enabled") {
		c.set(setting{}, bundles, false)
	}
}

func (c *converter) convertApprovalGate(gate *document.Node) {
	if gate == nil {
		return
	}
	resource := setting{Node: gate, line: gate.Line, object: "ManualApprovalGate/" + gate.TextAt("metadata", "name")}
	c.set(resource.get("kind"), at("manualApprovalGate.enabled"), true)
	c.walk(resource.get("spec"),
		[]rule{options(approvalGate), gatePolicies(), {key: "targetNamespace", convert: func(c *converter, s setting) {
			if name, ok := c.text(s); ok && name != c.namespace {
				c.leaveOut(s, changedSetting, "the gate moves to "+c.namespace+", where everything else runs",
					"After a takeover, delete its old Deployments from "+name+".")
			} else {
				c.pass(s, "it is the namespace of the release")
			}
		}}})
}

// settleWorkloads undoes what the chart would do and the operator does not.
func (c *converter) settleWorkloads() {
	for _, of := range components {
		if !c.installs(of) {
			continue
		}
		for _, w := range c.workloadsOf(of) {
			// The operator's `config` does not apply to these workloads. Moving the database to another node could
			// also separate it from its volume.
			exempt := of == eventPruner || of == approvalGate || of == scheduler || of == multiCluster
			if exempt || w.Name == component.Postgres && !c.writtenFor(release124) {
				for key, nothing := range map[string]any{
					"nodeSelector": map[string]any{}, "tolerations": []any{}, "priorityClassName": "",
				} {
					if c.written(target{"workloadDefaults", key}) != nil && c.written(blockOf(w).with(key)) == nil {
						c.set(setting{}, blockOf(w).with(key), nothing)
					}
				}
			}
			// The chart would use the replicas as the autoscaler's minimum, but the operator does not.
			scaling := blockOf(w).with("autoscaling")
			if c.effective(scaling.with("enabled")) == true && c.written(blockOf(w).with("replicas")) != nil &&
				c.written(scaling.with("minReplicas")) == nil {
				c.set(setting{}, scaling.with("minReplicas"), int64(1))
			}
		}
	}
	// The operator writes the version's default for this deprecated flag into every TektonConfig.
	if events := at("pipelines.features.customRunEvents"); c.written(events) == !c.runsBefore("1.23.0") {
		c.remove(events)
	}
}

// settleCipherSuites removes from the cluster's TLS profile the suites with which Tekton's webhooks do not start.
func (c *converter) settleCipherSuites() {
	path := at("tls.cipherSuites")
	profile, _ := document.From(c.written(path))
	usable, refused := values.UsableCipherSuites(profile.Texts())
	if len(refused) == 0 {
		return
	}
	if c.remove(path); len(usable) > 0 {
		c.set(setting{}, path, usable)
	}
	c.findings.Add(changedSetting.At(finding.Place{Path: path.String()},
		"Tekton's webhooks do not start with these suites of the cluster's TLS profile, so they are left out: "+
			strings.Join(refused, ", "), ""))
}

// describeOutcome tells what follows from the finished values.
func (c *converter) describeOutcome(v values.Values) {
	c.report(c.spec.get("pruner"), retentionInEffect, RunRetention(v), "")
	if *v.ConsolePlugin.Enabled && c.given.Get("consolePlugin", "enabled") == nil {
		c.report(c.spec, adaptedSetting,
			"the operator always installs the console plugin, so the values switch on upstream's build of it",
			"Add --set consolePlugin.enabled=false if the cluster has no console, or nobody uses its Pipelines pages.")
	}
	if lost := v.NeedsAgent(); len(lost) > 0 {
		c.report(c.spec, settingNeedsAgent, "without agent.image, this will not happen: "+strings.Join(lost, "; "),
			"Set agent.image, or run `helm osp tenants sync` and `helm osp prune` regularly.")
	}
}
