package catalog_test

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// operators is what a caller can see of one of the operator's Tasks or StepActions.
type operators struct {
	Name, APIVersion    string
	VersionedNames      []string
	Labels, Annotations map[string]string
	Params              []catalog.Param
	Workspaces          []catalog.Workspace
	Results             []string
	Steps               []operatorsStep
	Step                *operatorsStep
	BuilderImage        string
}

type operatorsStep struct {
	Name            string
	RunAsUser       *int64
	AddCapabilities []corev1.Capability
}

func TestInterfacesAreTheOperators(t *testing.T) {
	t.Parallel()
	var recorded struct{ Tasks, StepActions []operators }
	check(t, yaml.Unmarshal(must(os.ReadFile(testenv.Shared(t, "catalog/interfaces.yaml"))), &recorded))
	chart := render.Catalog(t, "version: 1.23.1") // The release that was recorded.
	for kind, list := range map[string][]operators{"Task": recorded.Tasks, "StepAction": recorded.StepActions} {
		equal(t, "the number of "+kind+"s", len(chart.Objects.OfKind(kind)), 3*len(list))
		for _, want := range list {
			for _, name := range append(want.VersionedNames, want.Name) {
				t.Run(kind+"/"+name, func(t *testing.T) { compare(t, chart, kind+"/"+name, want) })
			}
		}
	}
}

// compare allows more params, workspaces and results, as long as no caller has to give them.
func compare(t *testing.T, chart *render.Chart, id string, want operators) {
	spec, object := catalog.SpecOf(t, chart, id), chart.Object(id)
	equal(t, "the apiVersion", object.GetAPIVersion(), want.APIVersion)
	equal(t, "the annotations", object.GetAnnotations(), want.Annotations)
	for key, value := range want.Labels {
		equal(t, "the label "+key, object.GetLabels()[key], value)
	}
	equal(t, "the params", spec.Params[:len(want.Params)], want.Params)
	for _, param := range spec.Params[len(want.Params):] {
		equal(t, "whether "+param.Name+" has a default", param.Default != nil, true)
	}
	equal(t, "the workspaces", spec.Workspaces[:len(want.Workspaces)], want.Workspaces)
	for _, workspace := range spec.Workspaces[len(want.Workspaces):] {
		equal(t, "whether "+workspace.Name+" is optional", workspace.Optional, true)
	}
	for i, name := range want.Results {
		equal(t, "a result", spec.Results[i].Name, name)
	}

	if want.Step != nil {
		want.Steps = []operatorsStep{*want.Step}
	}
	equal(t, "the number of steps", len(spec.Steps), len(want.Steps))
	for i, step := range spec.Steps {
		context := step.SecurityContext
		got := operatorsStep{step.Name, context.RunAsUser, cmp.Or(context.Capabilities, &corev1.Capabilities{}).Add}
		equal(t, "a step", string(must(yaml.Marshal(got))), string(must(yaml.Marshal(want.Steps[i]))))
		equal(t, "the number of limits", len(step.ComputeResources.Limits), 0)
	}
	if stream, isS2I := strings.CutSuffix(want.BuilderImage, ":$(params.VERSION)"); isS2I {
		equal(t, "whether it builds on "+stream,
			slices.Contains(spec.Steps[0].Env, corev1.EnvVar{Name: "IMAGE_STREAM", Value: stream}), true)
	}
}

func TestScriptsTakeNothingButVariables(t *testing.T) {
	t.Parallel()
	substituted := regexp.MustCompile(`\$\((params|inputs|workspaces|results|step|steps|tasks|context|credentials)[.\[]`)
	used := regexp.MustCompile(`\$\{?((PARAMS|WORKSPACES|RESULTS)_[A-Z0-9_]+)`)
	chart := render.Catalog(t)
	for _, object := range chart.Objects.OfKind("Task", "StepAction") {
		id := object.GetKind() + "/" + object.GetName()
		for _, step := range catalog.SpecOf(t, chart, id).Steps {
			if found := substituted.FindString(step.Script); found != "" {
				t.Errorf("%s: Tekton would substitute %s in the script", id, found)
			}
			for _, match := range used.FindAllStringSubmatch(step.Script, -1) {
				if !slices.ContainsFunc(step.Env, func(variable corev1.EnvVar) bool { return variable.Name == match[1] }) {
					t.Errorf("%s: the script reads %s, which the step does not set", id, match[1])
				}
			}
		}
	}
}
