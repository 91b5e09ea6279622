package catalog_test

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/render"
)

func TestValues(t *testing.T) {
	t.Parallel()
	for text, lines := range map[string][]string{
		"{version: 1.22.5, catalog: {stepActions: false, runAsUser: 1000680000, exclude: [Task/maven]}}": {
			"Task/git-clone-1-21-0 kind = Task", "Task/git-clone-1-22-0 kind = Task", "Task/git-clone-1-23-0 kind = absent",
			"StepAction/git-clone kind = absent", "Task/maven kind = absent",
			"Task/maven-1-22-0 spec.steps[*].securityContext.runAsUser = 1000680000 1000680000",
		},
		"version: 1.24.0": {"Task/git-clone-1-24-0 kind = Task", "StepAction/git-clone-1-23-0 kind = StepAction",
			"Task/git-clone-1-22-0 kind = absent"},
		"catalog: {tasks: false, pipelineTemplates: false, runAsUser: auto}": {
			"Task/git-clone kind = absent", "StepAction/git-clone spec.securityContext = ",
		},
		`
images: {registry: mirror.example.org/hub}
catalog: {images: {tkn: "example.org/tkn:1", maven: "maven:3"}}
commonLabels: {team: ci}
commonAnnotations: {note: "a: {{ b }}"}
overrides:
  ConfigMap/config-logging: {data: {a: b}}
  Task/buildah:
    metadata: {annotations: {tekton.dev/tags: null}}
    spec: {params: [{name: STORAGE_DRIVER, default: overlay}]}
extraObjects:
  Task/kn: {apiVersion: tekton.dev/v1}
  Task/kn-apply: {apiVersion: tekton.dev/v1, metadata: {namespace: elsewhere}}
`: {
			"Task/git-clone spec.steps[0].image ~ mirror.example.org/hub/tektoncd-catalog/git-clone:",
			"Task/opc spec.steps[0].image = mirror.example.org/hub/tkn:1",
			"Task/maven spec.steps[1].image = mirror.example.org/hub/library/maven:3",
			"Task/openshift-client spec.steps[0].image = image-registry.openshift-image-registry.svc:5000/openshift/cli:latest",
			"StepAction/cache-fetch metadata.labels.team = ci", "Task/tkn metadata.annotations.note = a: {{ b }}",
			"Task/buildah spec.params[4].default = overlay", "Task/buildah-1-23-0 spec.params[4].default = vfs",
			`Task/buildah metadata.annotations.tekton\.dev/tags = `,
			`Task/buildah-1-23-0 metadata.annotations.tekton\.dev/tags = containers`,
			"Task/kn kind = absent", "Task/kn-apply kind = Task",
		},
	} {
		render.Catalog(t, text).Expect(lines...)
	}
	equal(t, "the number of objects", len(render.Catalog(t, "catalog: {enabled: false}").Objects), 0)
}

// Plain Helm has only the chart to check the values.
func TestTheChartRefuses(t *testing.T) {
	t.Parallel()
	for text, message := range map[string]string{
		"catalog: {tasks: false}":         "the templates call the Tasks",
		"catalog: {runAsUser: 0}":         "runAsUser",
		"catalog: {runAsUser: root}":      "runAsUser",
		"catalogue: {}":                   "catalogue",
		"version: 1.2.3":                  "version",
		"overrides: {Task/git-clown: {}}": "overrides.Task/git-clown: the catalog renders no such object",
	} {
		var user map[string]any
		check(t, yaml.Unmarshal([]byte(text), &user))
		if _, err := render.TryCatalog(t, user); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s gives %v, want an error with %q", text, err, message)
		}
	}
}
