package component_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestTheTableListsWhatTheChartRenders(t *testing.T) {
	chart := render.Values(t, "{pruner: {mode: event}, manualApprovalGate: {enabled: true}}",
		"{consolePlugin: {enabled: true}, agent: {image: registry.test/osp}, scheduler: {enabled: true, role: hub}}")
	workloads := chart.Objects.OfKind("Deployment", "StatefulSet")
	// The operator's group has the TektonResult, by which the console finds Results.
	listed := []string{"group " + values.Group, "group operator.tekton.dev"}
	for _, c := range component.All {
		for _, name := range append([]string{c.Info}, c.ConfigMaps...) {
			if name != "" {
				listed = append(listed, "ConfigMap/"+name)
			}
		}
		for name, kind := range c.Webhooks() {
			listed = append(listed, kind+"/"+name)
		}
		for _, w := range c.Workloads {
			listed = append(listed, "workload "+w.Name+" "+w.Container+" "+c.PartOf)
			if !slices.ContainsFunc(values.Fields(), func(f values.Field) bool { return f.String() == w.Section+".workload" }) {
				t.Errorf("the values have no %s.workload", w.Section)
			}
			for _, resource := range w.Finalizer.On() {
				if chart.Object("CustomResourceDefinition/"+resource.GroupResource().String()) == nil {
					t.Errorf("%s finalizes %s, which has no CRD", w.Name, resource)
				}
			}
		}
	}
	for _, group := range component.APIGroups() {
		listed = append(listed, "group "+group)
	}

	var rendered []string
	for _, o := range chart.Objects.OfKind("ConfigMap", "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration") {
		rendered = append(rendered, o.GetKind()+"/"+o.GetName())
	}
	for _, o := range workloads {
		partOf := o.GetLabels()["app.kubernetes.io/part-of"]
		rendered = append(rendered, "workload "+o.GetName()+" "+release.PodOf(o).Containers[0].Name+" "+partOf)
	}
	for _, crd := range chart.All().OfKind("CustomResourceDefinition") {
		rendered = append(rendered, "group "+cluster.Text(crd, "spec", "group"))
	}
	slices.Sort(listed)
	slices.Sort(rendered)
	if listed, rendered = slices.Compact(listed), slices.Compact(rendered); !slices.Equal(listed, rendered) {
		t.Errorf("listed:\n%s\n\nrendered:\n%s", strings.Join(listed, "\n"), strings.Join(rendered, "\n"))
	}
}
