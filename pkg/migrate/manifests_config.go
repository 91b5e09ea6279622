package migrate

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// unsetMeans has the default that a component uses for a key missing from its ConfigMap, where the chart's default
// differs.
var unsetMeans = map[string]map[string]string{
	"config-defaults": {"default-service-account": "default"},
	"config-defaults-triggers": {
		"default-service-account": "default", "default-run-as-user": "65532", "default-run-as-group": "65532",
		"default-fs-group": "65532",
	},
	"chains-config": {"artifacts.taskrun.storage": "tekton", "artifacts.pipelinerun.storage": "tekton"},
}

const (
	resultsConfig  = "tekton-results-api-config"
	resultsAPI     = "tekton-results-api"
	tokenNamespace = "api-token-secret-namespace"
)

func (c *converter) convertLiveConfigMap(live *install, s setting, chart *document.Node) {
	name, data := chart.TextAt("metadata", "name"), s.get("data")
	isInfo := func(of *component.Component) bool { return of.Info == name }
	if slices.ContainsFunc(components, isInfo) || strings.HasSuffix(name, "-cabundle") {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(unsetMeans[name])) {
		if absent := data.get(key); absent.Node == nil {
			c.setKey(absent.withText(unsetMeans[name][key]), name, key)
		}
	}
	for key, value := range data.fields() {
		switch {
		case strings.HasPrefix(key, "_"):
		case name == "feature-flags" && c.dropsFlag(key, value):
		case chart.Get("data", key) != nil && sameText(value.Text, chart.TextAt("data", key)):
		case name == resultsConfig && key == "config":
			c.convertResultsFile(value, chart.TextAt("data", key))
		case name == retentionPolicy && key == "maxRetention":
			c.setKey(value, name, "defaultRetention")
		case name == retentionPolicy && key == "defaultRetention" && !data.get("maxRetention").unset():
		default:
			c.convertKey(value, name, key)
		}
	}
	c.carryDifferent(s, chart, target{"overrides", "ConfigMap/" + name}, "binaryData")
	if name == "git-resolver-config" && !data.get("api-token-secret-name").unset() && data.get(tokenNamespace).unset() {
		// Unset, it is the resolver's own namespace, which changes.
		c.setKey(data.get(tokenNamespace).withText(live.namespaceOf(resolversWorkload)), name, tokenNamespace)
	}
	if name == "config-logging" || name == "config-observability" {
		c.reportCopies(live, s, name)
	}
}

// withText gives a setting a value that the input does not have in that form.
func (s setting) withText(text string) setting {
	s.Node = &document.Node{Kind: document.String, Scalar: text, Text: text}
	return s
}

// sameText treats JSON that differs only in layout as equal.
func sameText(a, b string) bool {
	var first, second any
	return a == b || json.Unmarshal([]byte(a), &first) == nil && json.Unmarshal([]byte(b), &second) == nil &&
		reflect.DeepEqual(first, second)
}

// dropsFlag leaves out a feature flag that no supported version has.
func (c *converter) dropsFlag(key string, s setting) bool {
	rules := pipelineRules()
	i := slices.IndexFunc(rules, func(r rule) bool { return r.key == key && r.fate == IsObsolete })
	switch {
	case i < 0:
	case s.Text == "false":
		c.pass(s, "Tekton no longer has this flag")
	default:
		rules[i].convert(c, s)
	}
	return i >= 0
}

// reportCopies names the keys of a ConfigMap that the resolvers or Chains have another value for, in their own
// namespace.
func (c *converter) reportCopies(live *install, kept setting, name string) {
	for _, namespace := range slices.Compact([]string{
		live.namespaceOf(resolversWorkload), live.namespaceOf(chainsWorkload),
	}) {
		var keys []string
		data := live.get("ConfigMap", namespace, name).get("data")
		for key, value := range data.fields() {
			if !strings.HasPrefix(key, "_") && !sameText(value.Text, kept.TextAt("data", key)) {
				keys = append(keys, key)
			}
		}
		if keys != nil {
			c.leaveOut(data, notCarried,
				fmt.Sprintf("the chart has one %s, and takes that of %s, which differs in: %s", name, live.namespace,
					strings.Join(keys, ", ")), "")
		}
	}
}

// convertResultsFile carries the lines of the API's configuration file. Its Deployment's variables, which win, come
// later.
func (c *converter) convertResultsFile(file setting, chart string) {
	lines := func(text string) map[string]string {
		settings := map[string]string{}
		for line := range strings.Lines(text) {
			if key, value, found := strings.Cut(strings.TrimSpace(line), "="); found && !strings.HasPrefix(key, "#") {
				settings[strings.TrimSpace(key)] = strings.Trim(value, `'" `)
			}
		}
		return settings
	}
	live, ours := lines(file.Text), lines(chart)
	for _, key := range slices.Sorted(maps.Keys(live)) {
		switch s := file.get(key).withText(live[key]); {
		case live[key] == "" || live[key] == ours[key]:
		case bindings()["env/"+resultsAPI][key].Path != nil:
			c.convertVariable(s, key, results.Workloads[0])
		default:
			variable := document.NewMap(0)
			variable.Put("name", s.withText(key).Node)
			variable.Put("value", s.Node)
			c.addItem(s.child(variable, s.path), blockOf(results.Workloads[0]).with("env"))
		}
	}
}
