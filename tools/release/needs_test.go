package main

import (
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/charts"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// An image that no render shows is checked only for its entrypoint, not for the commands of its container.
func TestAllComponentsRendersEveryWorkload(t *testing.T) {
	testenv.Slow(t)
	var components map[string]struct{ Workloads []struct{ Name string } }
	text, err := charts.FS.ReadFile(charts.Name + "/files/components.yaml")
	check(t, err)
	check(t, yaml.Unmarshal(text, &components))
	rendered := render.Values(t, allComponents, "agent: {image: registry.example.test/helm-osp:1}")
	for _, component := range components {
		for _, workload := range component.Workloads {
			if rendered.Object("Deployment/"+workload.Name) == nil && rendered.Object("StatefulSet/"+workload.Name) == nil {
				t.Errorf("allComponents does not switch on %s", workload.Name)
			}
		}
	}
}
