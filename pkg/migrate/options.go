package migrate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// options converts a component's `options`. They win over the settings beside
// them, and depend on what those have switched on, so they are converted last.
func options(of *component.Component) rule {
	return custom("options", "", "See [options](migration.md#options).", func(c *converter, s setting) {
		c.postponed = append(c.postponed, func() { c.convertOptions(s, of) })
	})
}

func (c *converter) convertOptions(s setting, of *component.Component) {
	if !c.is(s, document.Map) {
		return
	}
	asksNothing := !slices.ContainsFunc(s.Keys, func(key string) bool {
		return key != "disabled" && !s.Get(key).IsBlank()
	})
	disabled, _ := c.boolean(s.get("disabled"))
	switch {
	case asksNothing:
		c.pass(s, "it is empty")
		return
	case disabled:
		c.leaveOut(s, notCarried, "these options are disabled", "")
		return
	case !c.installs(of):
		c.leaveOut(s, notCarried, "the component is switched off", "")
		return
	}
	each := func(key string, convert func(name string, s setting)) rule {
		return rule{key: key, convert: func(c *converter, entries setting) {
			if !c.is(entries, document.Map) {
				return
			}
			for name, entry := range entries.fields() {
				switch {
				case strings.HasPrefix(name, "tekton-operator-proxy-webhook") || strings.HasSuffix(name, ".operator.tekton.dev"):
					c.leaveOut(entry, notCarried, "the agent replaces the operator's proxy webhook",
						"Tune it under agent.workload, if need be.")
				case entry.IsNull() || c.is(entry, document.Map):
					convert(name, entry)
				}
			}
		}}
	}
	c.walk(s, []rule{
		{key: "disabled", convert: func(c *converter, s setting) { c.pass(s, "the options are in effect") }},
		each("configMaps", func(name string, s setting) { c.convertConfigMap(name, s, of) }),
		each("deployments", func(name string, s setting) { c.convertWorkload("Deployment", name, s, of) }),
		each("statefulSets", func(name string, s setting) { c.convertWorkload("StatefulSet", name, s, of) }),
		each("horizontalPodAutoscalers", func(name string, s setting) { c.convertAutoscaler(name, s, of) }),
		each("webhookConfigurationOptions", func(name string, s setting) { c.convertWebhook(name, s, of) }),
	})
}

// take converts the listed fields of a shaped section, and reports the rest,
// which the operator accepts and ignores.
func (c *converter) take(section setting, converters map[string]func(setting)) {
	for key, s := range section.fields() {
		switch convert, counts := converters[key]; {
		case counts:
			convert(s)
		case key == "apiVersion" || key == "kind" || key == "status" || key == "name" || key == "creationTimestamp" ||
			s.IsBlank():
			c.pass(s, "it has no effect")
		default:
			c.leaveOut(s, ignoredSetting, "the operator ignores this field of its options",
				"If it should take effect, add it under overrides.")
		}
	}
}

// copyTo returns a converter that writes a field as it is.
func (c *converter) copyTo(to target) func(setting) {
	return func(s setting) { c.set(s, to, s.Plain()) }
}

// metadataTo returns a converter for `metadata`.
func (c *converter) metadataTo(labels, annotations target) func(setting) {
	return func(s setting) {
		c.take(s, map[string]func(setting){"labels": c.copyTo(labels), "annotations": c.copyTo(annotations)})
	}
}

func (c *converter) metadataOverride(object string) func(setting) {
	metadata := target{"overrides", object, "metadata"}
	return c.metadataTo(metadata.with("labels"), metadata.with("annotations"))
}

// addObject carries an object that the operator creates, under the entry's name and in the target namespace.
func (c *converter) addObject(s setting, key string) {
	object, _ := s.Plain().(map[string]any)
	metadata, _ := object["metadata"].(map[string]any)
	maps.DeleteFunc(metadata, func(key string, _ any) bool { return key != "labels" && key != "annotations" })
	maps.DeleteFunc(object, func(key string, _ any) bool {
		return key == "apiVersion" || key == "kind" || key == "status" || key == "metadata" && len(metadata) == 0
	})
	if object == nil {
		object = map[string]any{}
	}
	c.set(s, target{"extraObjects", key}, object)
}

func (c *converter) convertConfigMap(name string, s setting, of *component.Component) {
	shaped := shapeAs[corev1.ConfigMap](c, s)
	ships := func(other *component.Component) bool {
		return c.installs(other) && c.renders(name) && other.HasConfigMap(name)
	}
	switch {
	case ships(of):
		if name == "config-logging" && of == pipelines && c.installs(chains) {
			c.report(s, changedSetting, "under the operator, Chains can overwrite this ConfigMap with its own; under "+
				"the chart, these keys always take effect", "")
		}
		c.take(shaped, map[string]func(setting){
			"metadata": c.metadataOverride("ConfigMap/" + name),
			"data": func(data setting) {
				for key, value := range data.fields() {
					switch {
					case name != retentionPolicy || data.get("maxRetention").unset():
					case key == "defaultRetention":
						c.leaveOut(value, ignoredSetting, "Results prefers maxRetention, the older name of this key",
							"Remove one of the two.")
						continue
					case key == "maxRetention":
						key = "defaultRetention"
					}
					c.convertKey(value, name, key)
				}
			},
		})
	case slices.ContainsFunc(components, ships):
		c.leaveOut(s, ignoredSetting, "this ConfigMap is another component's, which overwrites it",
			"Move it to the options of that component, if it should take effect.")
	default:
		c.addObject(shaped, "ConfigMap/"+name)
	}
}

const retentionPolicy = "tekton-results-config-results-retention-policy"

var leaderElectionOf = map[string]string{
	"config-leader-election-controller":     "pipelines.controller",
	"config-leader-election-resolvers":      "pipelines.resolvers.controller",
	"tekton-chains-config-leader-election":  "chains.controller",
	"tekton-results-config-leader-election": "results.watcher",
}

// convertKey knows the keys that a template places, for which there is no binding.
func (c *converter) convertKey(s setting, configMap, key string) {
	tuning := at(leaderElectionOf[configMap]).with("tuning")
	buckets, _ := strconv.ParseInt(s.Text, 10, 64)
	switch {
	case configMap == "chains-config" && key == "transparency.enabled":
		c.convertTransparency(s)
	case configMap == "chains-config" && key == "signers.kms.auth.token":
		c.convertKMSToken(s)
	case key == "buckets" && buckets >= 1 && buckets <= 10 &&
		c.effective(tuning.with("highAvailability")) == "leaderElection":
		c.set(s, tuning.with("buckets"), buckets)
	default:
		c.setKey(s, configMap, key)
	}
}

func (c *converter) convertWebhook(name string, s setting, of *component.Component) {
	webhooks := of.Webhooks()
	if of == eventPruner || of == scheduler {
		webhooks = nil // Options find a webhook by the name of its configuration, which these do not have.
	}
	kind, reached := webhooks[name]
	if !reached {
		c.unreached(s, "webhook", name, slices.Sorted(maps.Keys(webhooks)))
		return
	}
	type fields struct {
		FailurePolicy  *string `json:"failurePolicy"`
		TimeoutSeconds *int32  `json:"timeoutSeconds"`
		SideEffects    *string `json:"sideEffects"`
	}
	if webhook, _ := shapeAs[fields](c, s).Plain().(map[string]any); len(webhook) > 0 {
		webhook["name"] = name
		c.set(s, target{"overrides", kind + "/" + name, "webhooks"}, []any{webhook})
	}
}

// unreached reports an entry that names no object of its component.
func (c *converter) unreached(s setting, kind, name string, reachable []string) {
	remedy := "Remove it."
	if len(reachable) > 0 {
		remedy = fmt.Sprintf("These options apply only to %s. Move or rename the entry, if it should "+
			"take effect.", strings.Join(reachable, ", "))
	}
	c.leaveOut(s, ignoredSetting,
		fmt.Sprintf("this component has no %s %q, so the operator ignores the entry", kind, name), remedy)
}
