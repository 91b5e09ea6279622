package migrate

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// serverDefaults are what the API server adds to a workload or a Service, by the name of the field.
var serverDefaults = map[string][]any{
	"apiVersion": {"v1"}, "defaultMode": {int64(420)}, "protocol": {"TCP"}, "scheme": {"HTTP"},
	"dnsPolicy": {"ClusterFirst"}, "restartPolicy": {"Always"}, "schedulerName": {"default-scheduler"},
	"terminationGracePeriodSeconds": {int64(30)}, "terminationMessagePath": {"/dev/termination-log"},
	"terminationMessagePolicy": {"File"},
	"successThreshold":         {int64(1)}, "failureThreshold": {int64(3)}, "periodSeconds": {int64(10)},
	"timeoutSeconds":          {int64(1)},
	"progressDeadlineSeconds": {int64(600)}, "revisionHistoryLimit": {int64(10)},
	"maxSurge": {"25%"}, "maxUnavailable": {"25%"}, "type": {"RollingUpdate", "ClusterIP"},
}

// stated returns a value without the server's defaults and empty sections. It is nil if nothing is left.
func stated(field string, value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := map[string]any{}
		for key, inner := range value {
			if inner = stated(key, inner); inner != nil {
				kept[key] = inner
			}
		}
		if len(kept) == 0 {
			return nil
		}
		return kept
	case []any:
		var kept []any
		for _, item := range value {
			kept = append(kept, stated("", item))
		}
		if kept == nil {
			return nil
		}
		return kept
	}
	if slices.Contains(serverDefaults[field], value) {
		return nil
	}
	return value
}

// differs reports whether a live field says something, and something other than the chart's.
func differs(field string, live setting, chart *document.Node) bool {
	value := stated(field, live.Plain())
	return value != nil && !reflect.DeepEqual(value, stated(field, chart.Plain()))
}

// carryDifferent copies those of a section's fields that differ from the chart's.
func (c *converter) carryDifferent(live setting, chart *document.Node, to target, fields ...string) {
	for _, field := range fields {
		if s := live.get(field); differs(field, s, chart.Get(field)) {
			c.set(s, to.with(field), s.Plain())
		}
	}
}

// named returns the item of a list that has a name, or nil.
func named(list *document.Node, name string) *document.Node {
	for _, item := range (setting{Node: list}).items() {
		if item.TextAt("name") == name {
			return item.Node
		}
	}
	return nil
}

// addItem appends to a list of named items.
func (c *converter) addItem(item setting, to target) {
	list := item
	list.Node = &document.Node{Kind: document.List, Items: []*document.Node{item.Node}}
	c.addByName(list, to)
}

// patchItem sets one field of a named item in an override's list.
func (c *converter) patchItem(s setting, list target, name, field string) {
	items, _ := c.written(list).([]any)
	i := slices.IndexFunc(items, func(item any) bool { return item.(map[string]any)["name"] == name })
	if i < 0 {
		i, items = len(items), append(items, map[string]any{"name": name})
	}
	items[i].(map[string]any)[field] = s.Plain()
	c.set(s, list, items)
}

// notASetting matches the labels and annotations that tell what an object is, or who has written it.
var notASetting = regexp.MustCompile(`^(app|version|app\.kubernetes\.io/.*|.*\.tekton\.dev/release|` +
	`(.*\.)?(helm\.sh|argoproj\.io|fluxcd\.io|openshift\.io|kubernetes\.io|openshift-pipelines\.org)/.*)$`)

// isSetting makes an exception for the keys of those domains that people set.
func isSetting(key string) bool {
	return !notASetting.MatchString(key) || strings.HasPrefix(key, "cluster-autoscaler.") ||
		strings.HasPrefix(key, "service.") || key == "openshift.io/required-scc"
}

func (c *converter) convertLiveMetadata(live setting, chart *document.Node, labels, annotations target) {
	for section, to := range map[string]target{"labels": labels, "annotations": annotations} {
		for key, s := range live.get(section).fields() {
			writtenByServiceCA := strings.HasSuffix(key, "/serving-cert-signed-by")
			if isSetting(key) && !writtenByServiceCA && differs("", s, chart.Get(section, key)) {
				c.set(s, to.with(key), s.Text)
			}
		}
	}
}

// convertPullSecrets leaves out the Secret that OpenShift makes for each ServiceAccount.
func (c *converter) convertPullSecrets(list setting) {
	to := at("images.pullSecrets")
	for _, item := range list.items() {
		names, _ := c.written(to).([]any)
		if name := item.TextAt("name"); !strings.Contains(name, "-dockercfg-") && !slices.Contains(names, any(name)) {
			c.set(item, to, append(names, name))
		}
	}
}

// convertSubjects carries those whom an administrator has added to a binding.
func (c *converter) convertSubjects(live setting, chart *document.Node, to target) {
	for _, subject := range live.items() {
		if named(chart, subject.TextAt("name")) == nil {
			c.addItem(subject, to)
		}
	}
}

// convertLiveWebhooks carries what differs from upstream's manifests, which the chart does not follow in every point.
func (c *converter) convertLiveWebhooks(live setting, chart *document.Node, to target) {
	for _, webhook := range live.items() {
		name := webhook.TextAt("name")
		for field, upstream := range map[string]any{"failurePolicy": "Fail", "timeoutSeconds": int64(10)} {
			ours := named(chart, name)
			if s := webhook.get(field); ours != nil && s.Plain() != upstream && differs("", s, ours.Get(field)) {
				c.patchItem(s, to, name, field)
			}
		}
	}
}

// reportExtraRules reports the permissions that a role would lose. Permissions on Tekton's own kinds are ignored,
// because they change with its version.
func (c *converter) reportExtraRules(live setting, chart *document.Node) {
	allows := func(rule setting, field, want string) bool {
		return slices.ContainsFunc(rule.Get(field).Texts(), func(have string) bool { return have == want || have == "*" })
	}
	var lost []string
	for _, rule := range live.items() {
		for _, group := range rule.Get("apiGroups").Texts() {
			for _, resource := range rule.Get("resources").Texts() {
				verbs := slices.DeleteFunc(rule.Get("verbs").Texts(), func(verb string) bool {
					return slices.ContainsFunc((setting{Node: chart}).items(), func(ours setting) bool {
						return allows(ours, "apiGroups", group) && allows(ours, "resources", resource) && allows(ours, "verbs", verb)
					})
				})
				if len(verbs) > 0 && !strings.HasSuffix(group, "tekton.dev") {
					lost = append(lost, strings.Join(verbs, ", ")+" on "+strings.TrimSuffix(resource+"."+group, "."))
				}
			}
		}
	}
	if lost != nil {
		c.leaveOut(live, changedSetting, "the chart's role does not allow: "+strings.Join(lost, "; "),
			"If you added these rules, first put them into a role of your own, bound to the same ServiceAccount.")
	}
}
