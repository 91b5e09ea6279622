package fields

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// object parses an object's fields. managers are pairs of a field manager and the fields that it has written.
func object(t *testing.T, kind, text string, managers ...string) *unstructured.Unstructured {
	t.Helper()
	var entries []string
	for pair := range slices.Chunk(managers, 2) {
		entries = append(entries, "{manager: "+pair[0]+", operation: Update, fieldsV1: {"+pair[1]+"}}")
	}
	text = "{kind: " + kind + ", metadata: {managedFields: [" + strings.Join(entries, ", ") + "]}, " + text + "}"
	parsed := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

func expect(t *testing.T, got *unstructured.Unstructured, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	got, wanted := got.DeepCopy(), object(t, got.GetKind(), want)
	got.Object["metadata"], wanted.Object["metadata"] = nil, nil
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("got %v, want %v", got.Object, wanted.Object)
	}
}

func data(keys ...string) string {
	return `"f:data": {"f:` + strings.Join(keys, `": {}, "f:`) + `": {}}`
}

func TestAdopt(t *testing.T) {
	const caBundle = `"f:webhooks": {'k:{"name":"old"}': {"f:clientConfig": {"f:caBundle": {}}}}`
	for name, c := range map[string]struct {
		kind, live     string
		managers       []string
		manifest, want string
	}{
		"the operator's stale keys go, and a third party's stay": {"ConfigMap", "data: {a: old, stale: x, own: z}",
			[]string{Operator, data("a", "stale"), "kubectl-edit", data("own")},
			"data: {a: new}", "data: {a: new, own: z}"},
		"the manifest wins over an edit": {"ConfigMap", "data: {a: edited}", []string{"kubectl-edit", data("a")},
			"data: {a: new}", "data: {a: new}"},
		"the operator is known by its hash after a restore": {"ConfigMap", "data: {stale: x}",
			[]string{"velero", data("stale") +
				`, "f:metadata": {"f:annotations": {"f:operator.tekton.dev/last-applied-hash": {}}}`},
			"data: {a: new}", "data: {a: new}"},
		"a Secret keeps its data": {"Secret", "data: {key: a2V5}", []string{Operator, data("key")},
			"stringData: {key: generated}", "data: {key: a2V5}"},
		"a Service keeps its address": {"Service", "spec: {clusterIP: 10.0.0.1, type: NodePort}", nil,
			"spec: {type: ClusterIP}", "spec: {clusterIP: 10.0.0.1, type: ClusterIP}"},
		"an autoscaler's replicas stay": {"Deployment", "spec: {replicas: 3}", nil, "spec: {}", "spec: {replicas: 3}"},
		"stated replicas win": {"Deployment", "spec: {replicas: 3}", nil,
			"spec: {replicas: 1}", "spec: {replicas: 1}"},
		"a webhook keeps its CA, and one that the chart drops goes": {"MutatingWebhookConfiguration",
			"webhooks: [{name: old, clientConfig: {caBundle: a}}, {name: kept, clientConfig: {caBundle: b}}]",
			[]string{"webhook", caBundle},
			"webhooks: [{name: kept}]", "webhooks: [{name: kept, clientConfig: {caBundle: b}}]"},
		"a third party's list item is carried whole": {"Service", "spec: {ports: [{port: 1}, {port: 2, name: own}]}",
			[]string{"kubectl-edit", `"f:spec": {"f:ports": {'k:{"port":2,"protocol":"TCP"}': {"f:name": {}}}}`},
			"spec: {ports: [{port: 1}]}", "spec: {ports: [{port: 1}, {port: 2, name: own}]}"},
	} {
		t.Run(name, func(t *testing.T) {
			adopted, err := Adopt(object(t, c.kind, c.live, c.managers...), object(t, c.kind, c.manifest))
			expect(t, adopted, err, c.want)
		})
	}
}

func TestAGitOpsToolIsTheInstallerOfPlainManifestsOnly(t *testing.T) {
	live := object(t, "ConfigMap", "data: {theirs: x}", "argocd-controller", data("theirs"))
	manifest := object(t, "ConfigMap", "data: {a: new}")
	adopted, err := AdoptApplied(live, manifest)
	expect(t, adopted, err, "data: {a: new}")
	adopted, err = Adopt(live, manifest)
	expect(t, adopted, err, "data: {a: new, theirs: x}")
}

func TestHelmManagesWhatTheManifestStates(t *testing.T) {
	live := object(t, "ConfigMap", "data: {a: x, b: x, own: x}", Operator, data("a"), "kubectl-edit", data("b", "own"))
	if edited, err := EditedKeys(live); err != nil || !slices.Equal(edited, []string{"b", "own"}) {
		t.Errorf("the edited keys are %q: %v", edited, err)
	}
	adopted, err := Adopt(live, object(t, "ConfigMap", "data: {a: new, b: new}"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range adopted.GetManagedFields() {
		got = append(got, entry.Manager+" "+string(entry.FieldsV1.GetRawBytes()))
	}
	want := []string{`kubectl-edit {"f:data":{"f:own":{}}}`, `helm {"f:data":{"f:a":{},"f:b":{}}}`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRestore(t *testing.T) {
	before := object(t, "ConfigMap", "data: {a: old}", Operator, data("a"))
	live := object(t, "ConfigMap", "data: {a: new, added: x, own: z}", Helm, data("a", "added"), "oc", data("own"))
	restored, err := Restore(live, before)
	expect(t, restored, err, "data: {a: old, own: z}")

	t.Log("A key that was rotated since the takeover is not set back.")
	restored, err = Restore(object(t, "Secret", "data: {key: bmV3}"), object(t, "Secret", "data: {key: b2xk}"))
	expect(t, restored, err, "data: {key: bmV3}")
}

func TestRestoreOfAWebhook(t *testing.T) {
	const kind = "ValidatingWebhookConfiguration"
	webhook := func(word string) string {
		return "webhooks: [{name: w, rules: [{resources: [" + word + "]}], " +
			"namespaceSelector: {matchLabels: {a: " + word + "}}}]"
	}
	const written = `f:webhooks: {'k:{"name":"w"}': {f:rules: {}, f:namespaceSelector: {}}}`
	for writer, want := range map[string]string{
		Helm:      "old", // The chart's rules and selector go with the chart.
		"webhook": "new", // Those that a webhook's pod has written stay.
	} {
		t.Run(writer, func(t *testing.T) {
			restored, err := Restore(object(t, kind, webhook("new"), writer, written), object(t, kind, webhook("old")))
			expect(t, restored, err, webhook(want))
		})
	}
}
