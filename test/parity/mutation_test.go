package parity

import (
	"slices"
	"strings"
	"testing"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
)

// Each mutation of the rendered chart must come out as an unexplained difference.
// This guards the comparison, and also keeps differences.yaml from growing too wide.
func TestAFaultInTheChartIsNoticed(t *testing.T) {
	const (
		name       = "1.24.0/default"
		controller = "Deployment/tekton-pipelines-controller"
		pod        = "/spec/template/spec"
		container  = pod + "/containers/0"
	)
	list := mustLoadDeliberate(t)
	operator := mustTakeInventory(t, recorded(t, name))
	rendered := render(t, migrated(t, name, submitted))
	faults := func(objects []*object) []string {
		return list.unexplained(name+"/"+submitted, compare(operator, mustTakeInventory(t, objects)))
	}
	known := faults(rendered)

	for _, m := range []mutation{
		{controller, "remove", "", "", "operator only: " + controller},
		{controller, "add", "/metadata/name", `"other"`, "chart only: Deployment/other"},
		{controller, "add", "/spec/replicas", `2`, "spec.replicas"},
		{controller, "add", "/spec/selector/matchLabels/extra", `"x"`, "matchLabels.extra"},
		{controller, "add", pod + "/serviceAccountName", `"default"`, "serviceAccountName"},
		{controller, "add", pod + "/dnsPolicy", `"Default"`, "dnsPolicy"},
		{controller, "remove", pod + "/volumes/0", "", "pod.volumes["},
		{controller, "add", container + "/image", `"example.test/other"`, ".image"},
		{controller, "add", container + "/args/-", `"-namespace=one"`, "args[-namespace]"},
		{controller, "remove", container + "/env/0", "", ".env["},
		{controller, "remove", container + "/volumeMounts/0", "", ".volumeMounts["},
		{controller, "add", container + "/livenessProbe/failureThreshold", `1`, "failureThreshold"},
		{controller, "add", container + "/securityContext/privileged", `true`, "privileged"},
		{controller, "add", container + "/securityContext/runAsUser", `1000`, "runAsUser"},
		{"Service/tekton-pipelines-webhook", "add", "/spec/ports/0/port", `1`, ".port"},
		{"Service/tekton-pipelines-webhook", "add", "/spec/clusterIP", `"None"`, "clusterIP"},
		{"Service/tekton-pipelines-controller", "add", "/metadata/labels/app", `"x"`,
			"selects Service/tekton-pipelines-controller"},
		{"NetworkPolicy/pipeline-webhook", "remove", "/spec/ingress/0", "", "allows TCP 8443 from anyone"},
		{"NetworkPolicy/results-postgres", "add", "/spec/ingress/-", `{}`, "allows any port from anyone"},
		{"NetworkPolicy/pac-watcher", "add", "/spec/podSelector/matchLabels/a", `"b"`,
			"selects Deployment/pipelines-as-code-watcher"},
		{"ConfigMap/feature-flags", "add", "/data/enable-api-fields", `"alpha"`, "data.enable-api-fields"},
		{"ConfigMap/feature-flags", "remove", "/data/coschedule", "", "data.coschedule"},
		{"MutatingWebhookConfiguration/webhook.pipeline.tekton.dev", "add", "/webhooks/0/failurePolicy", `"Ignore"`,
			"failurePolicy"},
		{"HorizontalPodAutoscaler/tekton-pipelines-webhook", "add", "/spec/maxReplicas", `9`, "maxReplicas"},
		{"Route/pipelines-as-code-controller", "add", "/spec/tls/termination", `"passthrough"`, "termination"},
		{"SecurityContextConstraints/pipelines-scc", "add", "/allowHostPID", `true`, "allowHostPID"},
		{"ClusterTriggerBinding/github-push", "add", "/spec/params/0/value", `"x"`, "spec.params["},
		{"ClusterRole/tekton-triggers-admin", "add", "/rules/0/verbs/-", `"escalate"`, "escalate"},
		{"ClusterRole/tekton-triggers-admin", "remove", "/rules/0", "", "ServiceAccount/tekton-triggers-controller access"},
		{"ClusterRole/tekton-aggregate-view", "add", "/rules/0/verbs/-", `"delete"`,
			"ClusterRole/tekton-aggregate-view access"},
		{"ClusterRole/tekton-aggregate-view", "remove", "/metadata/labels", "", "aggregate-to-view"},
		{"RoleBinding/tekton-pipelines-webhook", "add", "/subjects/-", `{"kind":"Group","name":"system:authenticated"}`,
			"Group/system:authenticated access"},
	} {
		found := slices.DeleteFunc(faults(m.apply(t, rendered)), func(line string) bool {
			return slices.Contains(known, line)
		})
		if !strings.Contains(strings.Join(found, "\n"), m.want) {
			t.Errorf("%s %s %s gave %q, want a line with %q", m.op, m.object, m.path, found, m.want)
		}
	}
}

// mutation is one JSON patch operation on one object. With no path, the object is removed.
type mutation struct{ object, op, path, value, want string }

func (m mutation) apply(t *testing.T, objects []*object) []*object {
	objects = slices.Clone(objects)
	i := slices.IndexFunc(objects, func(o *object) bool { return nameOf(o) == m.object })
	if i < 0 {
		t.Fatalf("the chart has no %s", m.object)
	}
	if m.path == "" {
		return slices.Delete(objects, i, i+1)
	}
	operation := `"op":"` + m.op + `","path":"` + m.path + `"`
	if m.value != "" {
		operation += `,"value":` + m.value
	}
	patch, err := jsonpatch.DecodePatch([]byte("[{" + operation + "}]"))
	if err != nil {
		t.Fatal(err)
	}
	mutant, err := patch.Apply([]byte(compact(objects[i].Object)))
	if err != nil {
		t.Fatalf("%s %s %s: %v", m.op, m.object, m.path, err)
	}
	objects[i] = &object{}
	if err := objects[i].UnmarshalJSON(mutant); err != nil {
		t.Fatal(err)
	}
	return objects
}
