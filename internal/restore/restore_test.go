package restore

import (
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"
)

func parse(t *testing.T, kind, fields string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte("{kind: "+kind+", "+fields+"}"), &object.Object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestDecide(t *testing.T) {
	const old, anew = "metadata: {uid: a}, ", "metadata: {uid: b}, "
	for _, test := range []struct {
		name, kind, saved, live string
		overwrite               bool
		want                    Action
		writes                  string
	}{
		{name: "more labels and a status", kind: "Task", saved: old + "spec: 1",
			live: "metadata: {labels: {a: b}}, spec: 1, status: 2", want: Same},
		{name: "another spec", kind: "Task", saved: old + "spec: 1", live: anew + "spec: 2", want: Differs},
		{name: "a label less", kind: "Task", saved: "metadata: {labels: {a: b}}", live: anew, want: Differs},
		{name: "a Secret is never mixed", kind: "Secret", saved: old + "data: {a: b}", live: anew + "data: {c: d}",
			overwrite: true, want: Replace, writes: anew + "data: {a: b}"},
		{name: "the agent was first", kind: "ServiceAccount", saved: old + "secrets: [{name: git}]",
			live: anew + "secrets: [{name: pull}]", want: Extend, writes: anew + "secrets: [{name: pull}, {name: git}]"},
		{name: "unlinked since the backup", kind: "ServiceAccount", saved: old + "secrets: [{name: git}]", live: old,
			want: Differs},
		{name: "a namespace with another SCC", kind: "Namespace", saved: "metadata: {uid: a, annotations: {scc: anyuid}}",
			live: "metadata: {annotations: {scc: restricted}}", want: Differs},
		{name: "a neighbour's binding of that name", kind: "ClusterRoleBinding", saved: old + "roleRef: a, subjects: [x]",
			live: anew + "roleRef: b, subjects: [z]", want: Differs},
		{name: "a shared binding keeps the others", kind: "ClusterRoleBinding", saved: old + "subjects: [x]",
			live: old + "subjects: [z]", overwrite: true, want: Replace, writes: old + "subjects: [z, x]"},
		{name: "a team's own binding gains nobody", kind: "RoleBinding", saved: old + "subjects: [x]",
			live: anew + "subjects: [z]", want: Differs},
		{name: "a claim is never touched", kind: "PersistentVolumeClaim", saved: old + "spec: 1", live: anew + "spec: 2",
			overwrite: true, want: Same},
	} {
		live := parse(t, test.kind, test.live)
		action, wanted := decide(parse(t, test.kind, test.saved), live, test.overwrite)
		if action != test.want || (wanted == nil) != (test.writes == "") ||
			wanted != nil && !reflect.DeepEqual(wanted, parse(t, test.kind, test.writes)) {
			t.Errorf("%s: %s %v", test.name, action, wanted)
		}
		if !reflect.DeepEqual(live, parse(t, test.kind, test.live)) {
			t.Errorf("%s: the live object became %v", test.name, live)
		}
	}
}

func TestAdmit(t *testing.T) {
	one := &scope{only: sets.New("shop"), skipped: sets.New[string](), named: sets.New[string]()}
	one.noteNames(parse(t, "EventListener", "spec: {triggers: [{bindings: [{kind: ClusterTriggerBinding, ref: push}]}]}"))
	all := &scope{from: "old", to: "new", skipped: sets.New("taken")}
	for _, test := range []struct {
		scope              *scope
		kind, fields, want string
	}{
		{one, "Task", "metadata: {namespace: shop}", "metadata: {namespace: shop}"},
		{one, "Task", "metadata: {namespace: bank}", ""},
		{one, "ClusterTriggerBinding", "metadata: {name: push}", "metadata: {name: push}"},
		{one, "ClusterTriggerBinding", "metadata: {name: other}", ""},
		{one, "ClusterRoleBinding", "subjects: [{namespace: shop}, {namespace: bank}]", "subjects: [{namespace: shop}]"},
		{one, "ClusterRoleBinding", "subjects: [{namespace: bank}, {kind: User}]", ""},
		{all, "Secret", "metadata: {namespace: taken}", ""},
		{all, "Namespace", "metadata: {name: taken}", ""},
		{all, "RoleBinding", "metadata: {namespace: shop}, subjects: [{namespace: taken}, {kind: User}]",
			"metadata: {namespace: shop}, subjects: [{kind: User}]"},
		{all, "Task", "metadata: {namespace: old}", "metadata: {namespace: new}"},
	} {
		object := parse(t, test.kind, test.fields)
		admitted := test.scope.admit(object)
		if admitted != (test.want != "") || admitted && !reflect.DeepEqual(object, parse(t, test.kind, test.want)) {
			t.Errorf("%s %s: %t, as %v", test.kind, test.fields, admitted, object.Object)
		}
	}
}
