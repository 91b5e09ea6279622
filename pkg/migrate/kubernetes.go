package migrate

// isKubernetesBuild recognises a TektonConfig that upstream's operator for Kubernetes has stored.
// The build for OpenShift always fills platforms.openshift in.
func isKubernetesBuild(operator string, spec setting) bool {
	platforms := spec.get("platforms")
	return isUpstream(operator) && platforms.get("openshift").IsBlank() &&
		(!platforms.get("kubernetes").IsBlank() || spec.TextAt("targetNamespace") == "tekton-pipelines")
}

// withoutOpenShiftParts switches off what only the operator's build for OpenShift installs or does.
func (c *converter) withoutOpenShiftParts() {
	for _, path := range []string{
		"addons.triggerBindings", "catalog.enabled", "consolePlugin.enabled", "monitoring.enabled", "tls.enabled",
		"tenants.serviceAccount.enabled", "tenants.editRoleBinding.enabled", "tenants.caBundles.enabled",
		"results.api.route.enabled", "pipelinesAsCode.route.enabled",
	} {
		c.set(setting{}, at(path), false)
	}
}

// settleKubernetesBuild limits the converted values to what the operator's build for Kubernetes does.
func (c *converter) settleKubernetesBuild() {
	if !c.kubernetesBuild {
		return
	}
	c.remove(at("catalog"))
	c.withoutOpenShiftParts()
	for section, values := range map[string]string{"pipeline": "pipelines", "trigger": "triggers"} {
		if account := c.spec.get(section, "default-service-account"); account.unset() {
			c.set(account, at(values+".defaults.serviceAccount"), "default")
		}
	}
	profile := c.spec.get("profile")
	everything := profile.TextAt() == "all"
	if !everything || c.spec.get("platforms", "kubernetes", "pipelinesAsCode").IsNull() {
		c.set(profile, at("pipelinesAsCode.enabled"), false)
	}
	c.report(c.spec.get("platforms"), adaptedSetting,
		"this is the operator's build for Kubernetes, so the values leave off what it does not have: the pipeline "+
			"ServiceAccount and its SCC, CA bundles, Routes, monitoring, the console plugin and the catalog",
		"Switch on what you want after the takeover.")
	if everything {
		c.report(profile, notCarried, "the chart does not install the Dashboard",
			"A takeover leaves it running, and no longer updated. Upgrade it from its own manifests.")
	}
}
