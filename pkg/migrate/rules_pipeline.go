package migrate

import (
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

func pipelineRules() []rule {
	const gone = "Tekton no longer has this flag"
	return slices.Concat(
		bound("ConfigMap/feature-flags",
			"enable-api-fields", "coschedule", "await-sidecar-readiness", "running-in-environment-with-injected-sidecars",
			"require-git-ssh-secret-known-hosts", "keep-pod-on-cancel", "set-security-context", "results-from",
			"max-result-size",
			"enforce-nonfalsifiability", "trusted-resources-verification-no-match-policy", "disable-inline-spec",
			"disable-creds-init",
			"enable-provenance-in-status", "enable-cel-in-whenexpression", "enable-param-enum", "send-cloudevents-for-runs"),
		bound("ConfigMap/config-defaults",
			"default-timeout-minutes", "default-managed-by-label-value", "default-pod-template",
			"default-affinity-assistant-pod-template",
			"default-task-run-workspace-binding", "default-cloud-events-sink", "default-max-matrix-combinations-count",
			"default-forbidden-env", "default-resolver-type"),
		bound("ConfigMap/config-observability",
			"metrics.taskrun.level", "metrics.taskrun.duration-type", "metrics.pipelinerun.level",
			"metrics.pipelinerun.duration-type",
			"metrics.count.enable-reason"),
		bound("ConfigMap/resolvers-feature-flags",
			"enable-git-resolver", "enable-bundles-resolver", "enable-cluster-resolver", "enable-hub-resolver"),
		[]rule{
			carry("default-service-account", "pipelines.defaults.serviceAccount").orElse("pipeline"),
			carry("traces.enabled", "pipelines.tracing.enabled"),
			carry("traces.endpoint", "pipelines.tracing.endpoint"),
			carry("traces.credentialsSecret", "pipelines.tracing.secretName"),
			resolverConfig("git", "git-resolver-config"),
			resolverConfig("bundles", "bundleresolver-config"),
			resolverConfig("cluster", "cluster-resolver-config"),
			resolverConfig("hub", "hubresolver-config"),
			params(switchParam("enableMetrics", "monitoring.enabled")),
			performance(true, "pipelines.controller", "pipelines.resolvers.controller"),
			options(pipelines),
			alwaysOn("enable-custom-tasks", "custom tasks"),
			alwaysOn("enable-step-actions", "StepActions"),
			obsolete("embedded-status", gone),
			obsolete("enable-tekton-oci-bundles", "the bundles resolver has replaced this flag"),
			obsolete("verification-mode", "trusted-resources-verification-no-match-policy has replaced this flag"),
			obsolete("scope-when-expressions-to-task", gone),
			obsolete("disable-affinity-assistant", "coschedule has replaced this flag, and the operator drops it"),
			obsolete("disable-home-env-overwrite", gone),
			obsolete("disable-working-directory-overwrite", gone),
		})
}

// alwaysOn is a flag that Tekton no longer reads, and that the operator still writes into every TektonConfig.
func alwaysOn(key, feature string) rule {
	reason := feature + " are always on"
	return rule{key: key, fate: IsObsolete, note: sentence(reason), convert: func(c *converter, s setting) {
		if on, ok := c.boolean(s); ok && !on {
			c.leaveOut(s, obsoleteSetting, reason, "")
		} else {
			c.pass(s, reason)
		}
	}}
}

// hubURLs are the keys that the operator also passes as variables, which is where the resolver reads them.
var hubURLs = map[string]string{
	"artifact-hub-api": "pipelines.resolvers.hub.artifactHub.url",
	"tekton-hub-api":   "pipelines.resolvers.hub.tektonHub.url",
}

func resolverConfig(resolver, configMap string) rule {
	return custom(resolver+"-resolver-config", "pipelines.resolvers."+resolver,
		"A key without a field goes to `overrides`.", func(c *converter, s setting) {
			if !c.is(s, document.Map) {
				return
			}
			for key, value := range s.fields() {
				if to, isURL := hubURLs[key]; isURL && resolver == "hub" {
					carry(key, to).convert(c, value)
				} else {
					c.setKey(value, configMap, key)
				}
			}
		})
}
