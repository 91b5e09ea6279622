package migrate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const pacConfigMap = "ConfigMap/pipelines-as-code"

// pacSection converts one platform's block. On OpenShift the operator falls
// back to that of Kubernetes, and without either installs Pipelines as Code.
func pacSection(platform string) rule {
	settings := section("settings", pacSettingRules())
	settings.convert = func(c *converter, s setting) { c.convertPACSettings(s, at("pipelinesAsCode.settings")) }
	block := section("pipelinesAsCode", []rule{
		custom("enable", "pipelinesAsCode.enabled",
			"Defaults to `false` if the block exists.", func(c *converter, s setting) {
				on, _ := c.boolean(s)
				if c.set(s, at("pipelinesAsCode.enabled"), on); s.unset() {
					c.report(s, assumedDefault,
						"the block has no `enable`, and without it the operator does not install Pipelines as Code",
						"Add `enable: true` if it runs.")
				}
			}),
		settings,
		custom("additionalPACControllers", "pipelinesAsCode.extraControllers", "", (*converter).convertExtraControllers),
		options(pipelinesAsCode),
	})
	rules := block.rules
	block.convert = func(c *converter, s setting) {
		switch {
		case s.IsNull():
		case platform == "kubernetes" && !c.spec.get("platforms", "openshift", "pipelinesAsCode").IsNull():
			c.leaveOut(s, ignoredSetting, "the block under platforms.openshift wins", "")
		default:
			c.walk(s, rules)
		}
	}
	if platform == "kubernetes" {
		block.rules, block.to, block.note = nil, "pipelinesAsCode",
			"The same as under `openshift`. Used only if that has no such block."
	}
	return block
}

func (c *converter) convertLegacyPACSwitch(s setting) {
	on, ok := c.boolean(s)
	platforms := c.spec.get("platforms")
	switch {
	case !ok:
	case platforms.get("openshift", "pipelinesAsCode").IsNull() && platforms.get("kubernetes", "pipelinesAsCode").IsNull():
		c.set(s, at("pipelinesAsCode.enabled"), on)
	default:
		c.leaveOut(s, ignoredSetting, "the platform's pipelinesAsCode block wins", "")
	}
}

func pacSettingRules() (rules []rule) {
	for _, field := range values.Fields() {
		if field.Target == pacConfigMap {
			rules = append(rules, rule{key: field.Key, fate: IsCarried, to: field.String()})
		}
	}
	return append(rules, rule{
		key: "catalog-N-{id,name,url,type}", fate: IsCarried, to: "pipelinesAsCode.settings.catalogs", note: "By id.",
	})
}

var catalogKey = regexp.MustCompile(`^(catalog-[0-9]+-)(id|name|url|type)$`)

func (c *converter) convertPACSettings(s setting, to target) {
	if !c.is(s, document.Map) {
		return
	}
	for key, value := range s.fields() {
		field, known := bindings()[pacConfigMap][key]
		switch parts := catalogKey.FindStringSubmatch(key); {
		case known && value.unset():
			c.pass(value, "empty text leaves the default")
		case known:
			c.carry(value, field, to.with(field.Path[2:]...))
		case parts != nil:
			c.convertCatalogKey(s, parts[1], parts[2], to.with("catalogs"))
		default:
			c.unknown(value, key, keysOf(pacSettingRules()))
		}
	}
	c.settleHub(s, to.with("hub"))
}

func (c *converter) convertCatalogKey(settings setting, prefix, field string, catalogs target) {
	s := settings.get(prefix + field)
	if slices.ContainsFunc([]string{"id", "name", "url"}, func(part string) bool {
		return settings.get(prefix + part).unset()
	}) {
		c.leaveOut(s, ignoredSetting, "a catalog needs an id, a name and a url",
			"Add the missing keys, if it should take effect.")
		return
	}
	catalog := catalogs.with(settings.TextAt(prefix + "id"))
	if text, ok := c.text(s); ok && field != "id" {
		c.set(s, catalog.with(field), text)
	} else {
		c.steps = append(c.steps, step{from: c.place(s), to: catalog})
	}
}

// settleHub gives the two well-known hubs their true types. The operator stores
// what a probe tells it, and tektonhub when the probe fails.
func (c *converter) settleHub(settings setting, hub target) {
	url, _ := c.written(hub.with("url")).(string)
	switch url = cmp.Or(url, c.defaults.Get("pipelinesAsCode", "settings", "hub", "url").Text); {
	case strings.Contains(url, "://artifacthub.io"):
		if c.written(hub.with("type")) == "tektonhub" {
			c.report(settings.get("hub-catalog-type"), adaptedSetting,
				"the hub is Artifact Hub, so this is the operator's fallback after a failed probe, and is left out", "")
		}
		c.remove(hub.with("type"))
	case strings.Contains(url, "://api.hub.tekton.dev"):
		c.set(settings.get("hub-url"), hub.with("type"), "tektonhub")
		c.report(settings.get("hub-url"), doubtfulSetting,
			"the public Tekton Hub is retired, and the operator would change this to Artifact Hub at its next upgrade",
			"Remove "+hub.String()+" from the values to use Artifact Hub.")
	}
}

func (c *converter) convertExtraControllers(s setting) {
	if !c.is(s, document.Map) {
		return
	}
	for name, block := range s.fields() {
		to := target{"pipelinesAsCode", "extraControllers", name}
		c.set(block, to, map[string]any{})
		field := func(key, name string) rule {
			return rule{key: key, convert: func(c *converter, s setting) {
				if !s.unset() {
					c.carry(s, fieldAt(target{"pipelinesAsCode", "extraControllers", values.AnyName, name}), to.with(name))
				}
			}}
		}
		c.walk(block, []rule{
			field("enable", "enabled"), field("configMapName", "configMapName"), field("secretName", "secretName"),
			{key: "settings", convert: func(c *converter, s setting) { c.convertPACSettings(s, to.with("settings")) }},
		})
	}
}
