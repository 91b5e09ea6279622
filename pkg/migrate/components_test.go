package migrate

import (
	"slices"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/workload"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestTheComponentsListWhatTheChartRenders(t *testing.T) {
	chart := render.Values(t, "{pruner: {mode: event}, manualApprovalGate: {enabled: true}}",
		"{consolePlugin: {enabled: true}, agent: {image: registry.test/osp}}")
	var listed []string
	for _, of := range components {
		for _, name := range of.configMaps {
			listed = append(listed, "ConfigMap/"+name)
		}
		for name, kind := range of.webhooks {
			listed = append(listed, kind+"/"+name)
		}
	}
	for _, w := range workload.All {
		id := (&converter{}).kindOf(w) + "/" + w.Name
		listed = append(listed, id)
		fieldAt(blockOf(w))
		if got := release.PodOf(chart.Object(id)).Containers[0].Name; got != w.Container {
			t.Errorf("the container of %s is %s, not %s", id, got, w.Container)
		}
	}
	// Options find a webhook by the name of its configuration, which these do not have.
	rendered := []string{validating + "/validation.webhook.pruner.tekton.dev"}
	// No options reach the console plugin or the agent.
	listed = append(listed, "ConfigMap/pipelines-console-plugin", "ConfigMap/openshift-pipelines-agent", mutating+"/openshift-pipelines-agent")
	listed = append(listed, rendered...)
	for _, object := range chart.Objects.OfKind("ConfigMap", "Deployment", "StatefulSet", mutating, validating) {
		rendered = append(rendered, object.GetKind()+"/"+object.GetName())
	}
	slices.Sort(listed)
	slices.Sort(rendered)
	if listed, rendered = slices.Compact(listed), slices.Compact(rendered); !slices.Equal(listed, rendered) {
		t.Errorf("listed:\n%v\nrendered:\n%v", listed, rendered)
	}
}
