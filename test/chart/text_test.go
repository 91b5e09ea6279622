package chart

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestUsersTextArrivesUnchanged(t *testing.T) {
	type object = map[string]any
	for _, text := range []string{"a <no value> b", "a\u0085b", "a\x7fb\u009f", "\ufeffa\u2028 b", "a\n---\nb\n\n"} {
		chart, err := render.Try(t, object{
			"commonAnnotations": object{"note": text},
			"pipelinesAsCode":   object{"settings": object{"applicationName": text}},
			"pipelines":         object{"defaults": object{"podTemplate": object{"schedulerName": text}}},
			"results":           object{"logs": object{"plugin": object{"namespaceKey": text}}},
			"extraObjects":      object{"Secret/ours": object{"stringData": object{"last": text}}},
		})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		var template struct{ SchedulerName string }
		if err := yaml.Unmarshal([]byte(chart.Get("ConfigMap/config-defaults data.default-pod-template")),
			&template); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for i, got := range []string{
			template.SchedulerName,
			chart.Get("CustomResourceDefinition/tasks.tekton.dev metadata.annotations.note"),
			chart.Get("Deployment/tekton-triggers-webhook spec.template.metadata.annotations.note"),
			chart.Get("ConfigMap/pipelines-as-code data.application-name"),
			chart.Get("Deployment/tekton-results-api env.LOGGING_PLUGIN_NAMESPACE_KEY"),
			chart.Get("Secret/ours stringData.last"),
		} {
			if got != text {
				t.Errorf("%q arrives in place %d as %q", text, i, got)
			}
		}
		chart.Expect("CustomResourceDefinition/tasks.tekton.dev spec.group = tekton.dev")
	}
}

func TestTheChartRefusesWhatWouldGoWrong(t *testing.T) {
	for values, want := range map[string]string{
		"overrides: {ConfigMap/config-events: {data: {sink: {a: b}}}}": "ConfigMap/config-events: data.sink " +
			"must be text",
		"overrides: {ClusterRoleBinding/tekton-results-watcher: {}}":          "it is empty, so the permissions stay",
		"{catalog: {enabled: false}, overrides: {Task/git-clone: {spec: 1}}}": "the chart renders no such object",
	} {
		if _, err := render.Try(t, parse(t, values)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", values, err, want)
		}
	}
}

// Plain Helm has no `validate` before it, so these values do not pass through that.
func TestNumbersBecomeTextWhereKubernetesTakesNothingElse(t *testing.T) {
	chart, err := render.Try(t, parse(t, `
overrides: {ConfigMap/config-leader-election-controller: {data: {buckets: 4, big: 10000000, "on": true}}}
extraObjects: {Secret/ours: {metadata: {labels: {tier: 1}}, stringData: {pin: 1234}}}`))
	if err != nil {
		t.Fatal(err)
	}
	chart.Expect(
		`ConfigMap/config-leader-election-controller data = {"big":"10000000","buckets":"4","on":"true"}`,
		`Secret/ours metadata.labels ~ "tier":"1"`,
		`Secret/ours stringData = {"pin":"1234"}`)
}

func TestTheNotesSayWhatIsLeftToDo(t *testing.T) {
	notes := func(values string) string {
		chart, err := render.Try(t, parse(t, values))
		if err != nil {
			t.Fatal(err)
		}
		return chart.Notes
	}
	unfinished, finished := notes(`
pruner: {mode: event, event: {namespaces: {team: {ttl: 1h}}}}
results: {logs: {enabled: true}}
overrides: {ConfigMap/config-events: {}, Task/git-clone: {spec: {description: The catalog's to render}}}
namespaceMetadata: {annotations: {note: it's <no value>}}`), notes(`
catalog: {enabled: false}
agent: {image: registry.example.test/helm-osp:1}
pruner: {mode: event, event: {namespaces: {team: {ttl: 1h, enforcedLevel: namespace}}}}
results: {logs: {enabled: true, type: S3}}`)
	for _, note := range []string{
		"helm upgrade --install openshift-pipelines-catalog charts/openshift-pipelines-catalog -n " + name,
		"helm osp apply --agent",
		"pruner.event.namespaces.team: the global limits are enforced",
		"the files have no volume",
		"ConfigMap/config-events: it is empty",
		`'note=it'\''s <no'' value>'`,
	} {
		if !strings.Contains(unfinished, note) || strings.Contains(finished, note) {
			t.Errorf("want %q in the first of these notes alone:\n%s\n---\n%s", note, unfinished, finished)
		}
	}
}

func parse(t *testing.T, text string) (values map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &values); err != nil {
		t.Fatal(err)
	}
	return values
}
