package migrate

func addonRules() []rule {
	return []rule{
		custom("enablePipelinesAsCode", "pipelinesAsCode.enabled",
			"Used only if no platform has a `pipelinesAsCode` block.", (*converter).convertLegacyPACSwitch),
		params(
			addonParam("resolverTasks", "catalog.tasks", ""),
			addonParam("resolverStepActions", "catalog.stepActions", ""),
			addonParam("pipelineTemplates", "catalog.pipelineTemplates",
				" Unset follows `resolverTasks`, and `true` without it is an error."),
			rule{key: "communityResolverTasks", fate: IsObsolete, note: sentence(noCommunityTasks),
				convert: func(c *converter, s setting) {
					if on, ok := c.addonSwitch(s); ok {
						c.noCommunityTasks = !on
						c.pass(s, noCommunityTasks)
					}
				}},
			obsolete("clusterTasks", "ClusterTasks are gone"),
			obsolete("communityClusterTasks", "ClusterTasks are gone"),
		),
	}
}

const noCommunityTasks = "the catalog does not have the community Tasks"

func addonParam(name, to, note string) rule {
	return custom(name, to, "Only with the profile `all`."+note, func(c *converter, s setting) {
		if on, ok := c.addonSwitch(s); ok {
			c.set(s, at(to), on)
		}
	})
}

func (c *converter) hasAddons() bool { return c.spec.TextAt("profile") == "all" }

// addonSwitch reads a parameter, if it counts.
func (c *converter) addonSwitch(s setting) (on, ok bool) {
	if !c.hasAddons() {
		c.pass(s, "only the profile all has add-ons")
		return false, false
	}
	return c.boolean(s)
}

// settleCatalog leaves the catalog on under every profile while Pipelines as Code
// is, since the operator installs that component's templates with it.
func (c *converter) settleCatalog() {
	profile, templates := c.spec.get("profile"), at("catalog.pipelineTemplates")
	switch {
	case !c.hasAddons() && !c.isOn("pipelinesAsCode.enabled"):
		c.set(profile, at("catalog.enabled"), false)
	case !c.hasAddons():
		for _, part := range []string{"tasks", "stepActions", "pipelineTemplates"} {
			c.set(profile, target{"catalog", part}, false)
		}
	case c.isOn("catalog.tasks"):
	case c.written(templates) == true:
		c.findings.Add(conflictingSettings.At(c.origins[templates.String()],
			"the templates call the Tasks, so the operator refuses them while resolverTasks is false",
			"Set resolverTasks to true, or this to false."))
		c.set(setting{}, templates, false)
	case c.written(templates) == nil:
		c.set(setting{}, templates, false)
	}
	if c.hasAddons() && !c.noCommunityTasks && !c.kubernetesBuild {
		c.report(profile, addonsNotInstalled, noCommunityTasks,
			"A takeover leaves them in place. On a new cluster, fetch them through the hub resolver.")
	}
}
