package migrate

import (
	"fmt"
	"slices"
	"sync"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// specRules is the table: one rule for each setting of a TektonConfig.
var specRules = sync.OnceValue(func() []rule {
	const (
		noDashboard = "the chart does not install the Dashboard"
		noHub       = "the chart does not install Tekton Hub, which is retired"
	)
	return []rule{
		custom("targetNamespace", "", "The namespace of the Helm release.", (*converter).convertNamespace),
		custom("profile", "", "`lite` switches Triggers off and, from version 1.24 on, Chains and Results. Only "+
			"`all` keeps `addons.triggerBindings`, and the Tasks, StepActions and pipeline templates of "+
			"`catalog`. Unset means `basic`.", (*converter).convertProfile),
		section("targetNamespaceMetadata", []rule{
			carry("labels", "namespaceMetadata.labels"),
			carry("annotations", "namespaceMetadata.annotations"),
		}),
		section("config", []rule{
			carry("nodeSelector", "workloadDefaults.nodeSelector"),
			carry("tolerations", "workloadDefaults.tolerations"),
			carry("priorityClassName", "workloadDefaults.priorityClassName"),
		}),
		params(
			switchParam("createRbacResource", "tenants.serviceAccount.enabled"),
			switchParam("createCABundleConfigMaps", "tenants.caBundles.enabled"),
			switchParam("legacyPipelineRbac", "tenants.editRoleBinding.enabled"),
		),
		section("networkPolicy", networkPolicyRules()),
		section("pipeline", pipelineRules()),
		section("trigger", []rule{
			invert("disabled", "triggers.enabled"),
			carry("enable-api-fields", "triggers.features.apiFields"),
			carry("default-service-account", "triggers.defaults.serviceAccount").orElse("pipeline"),
			options(triggers),
		}),
		section("chain", chainRules()),
		section("result", resultRules()),
		section("platforms", []rule{
			section("openshift", []rule{
				carry("enableCentralTLSConfig", "tls.enabled"),
				section("scc", []rule{carry("default", "tenants.scc.default"), carry("maxAllowed", "tenants.scc.maxAllowed")}),
				pacSection("openshift"),
			}),
			section("kubernetes", []rule{pacSection("kubernetes")}),
		}),
		section("pruner", scheduledPrunerRules()),
		section("tektonpruner", eventPrunerRules()),
		section("addon", addonRules()),
		section("dashboard", absent(noDashboard, "readonly", "external-logs", "options")),
		section("hub", absent(noHub, "params", "options")),
		schedulerSection(),
		kueueSection(),
		section("multiclusterProxyAAE", []rule{options(multiCluster)}),
	}
})

// params converts a list of names and values as if it were a section.
func params(rules ...rule) rule {
	return rule{key: "params", fate: IsCarried, rules: rules, convert: func(c *converter, s setting) {
		if !c.is(s, document.List) {
			return
		}
		for _, item := range s.items() {
			if !c.is(item, document.Map) {
				continue
			}
			name, value := item.TextAt("name"), item.get("value")
			value.path = s.path + "." + name
			if i := slices.Index(keysOf(rules), name); i >= 0 {
				rules[i].convert(c, value)
			} else {
				c.unknown(item, name, keysOf(rules))
			}
		}
	}}
}

// switchParam is a parameter that the operator takes for true unless it is exactly false.
func switchParam(name, to string) rule {
	return custom(name, to, "", func(c *converter, s setting) {
		text, ok := c.text(s)
		if ok && s.Kind == document.Bool {
			text = fmt.Sprint(s.Scalar)
		}
		if ok && text != "true" && text != "false" {
			c.report(s, doubtfulSetting, fmt.Sprintf(
				"the operator treats %s as true, and so does the migration",
				s.Quoted()), "Write false if that was meant.")
		}
		c.set(s, at(to), text != "false")
	})
}
