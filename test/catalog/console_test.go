package catalog_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/catalog"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// consoleFacts is the part of interfaces.yaml that the console reads.
type consoleFacts struct {
	PipelineTemplates struct {
		Namespace, LabelPrefix, LastPipelineTaskOfKnative string
		Params                                            []catalog.Param
		Workspaces                                        []catalog.Workspace
		PipelineTasks                                     []string
		Items                                             []struct {
			Name, Version string
			Labels        map[string]string
			Calls         []string
		}
	}
	ConsoleYAMLSamples []struct {
		Name, Target string
		Snippet      bool
		Calls        []string
	}
	PipelinesAsCodeTemplates []struct {
		Name, Namespace, Key, Holds string
		Labels                      map[string]string
	}
	Access []struct{ Binding, Namespace, Role, Group string }
}

type pipelineSpec struct {
	Params     []catalog.Param
	Workspaces []catalog.Workspace
	Tasks      []pipelineTask
}

type pipelineTask struct {
	Name    string
	TaskRef struct {
		Resolver string
		Params   []struct{ Name, Value string }
	}
	Params []struct {
		Name  string
		Value any
	}
	Workspaces []struct{ Name string }
}

func parse[T any](t *testing.T, text string) (value T) {
	t.Helper()
	check(t, yaml.Unmarshal([]byte(text), &value))
	return value
}

// callsOf returns the Tasks that are called. Tekton drops a param that a Task does not declare, so a misspelt one
// would go unnoticed on a cluster.
func callsOf(t *testing.T, chart *render.Chart, tasks []pipelineTask) (calls []string) {
	t.Helper()
	for _, task := range tasks {
		ref := map[string]string{}
		for _, param := range task.TaskRef.Params {
			ref[param.Name] = param.Value
		}
		equal(t, "the reference", task.TaskRef.Resolver+" "+ref["kind"]+" "+ref["namespace"],
			"cluster task openshift-pipelines")
		calls = append(calls, ref["name"])

		called := catalog.SpecOf(t, chart, "Task/"+ref["name"])
		given := map[string]any{}
		for _, param := range task.Params {
			given[param.Name] = param.Value
		}
		for _, param := range called.Params {
			value, found := given[param.Name]
			_, isList := value.([]any)
			if found && isList != (param.Type == "array") || !found && param.Default == nil {
				t.Errorf("%s gives %s the %s %#v", task.Name, ref["name"], param.Name, value)
			}
			if script, _ := value.(string); param.Name == "SCRIPT" && strings.Contains(script, "$(") {
				t.Errorf("%s has a variable in its script: %s", task.Name, script)
			}
			delete(given, param.Name)
		}
		equal(t, "the params that "+ref["name"]+" lacks", given, map[string]any{})
		for _, workspace := range called.Workspaces {
			if !workspace.Optional && !slices.Contains(task.Workspaces, struct{ Name string }{workspace.Name}) {
				t.Errorf("%s does not bind %s", task.Name, workspace.Name)
			}
		}
	}
	return calls
}

func TestTheConsoleFindsWhatTheOperatorGaveIt(t *testing.T) {
	facts := parse[consoleFacts](t, string(must(os.ReadFile(testenv.Shared(t, "catalog/interfaces.yaml")))))
	chart := render.Catalog(t, "{}")
	hasLabels := func(id, prefix string, want map[string]string) {
		for key, value := range want {
			equal(t, id+"'s label "+key, chart.Object(id).GetLabels()[prefix+key], value)
		}
	}

	templates := facts.PipelineTemplates
	equal(t, "the number of templates", len(templates.Items), 27)
	for _, item := range templates.Items {
		id := "Pipeline/" + item.Name
		chart.Expect(id + " metadata.namespace = " + templates.Namespace)
		hasLabels(id, templates.LabelPrefix, item.Labels)
		spec := parse[pipelineSpec](t, chart.Get(id+" spec"))
		equal(t, id+"'s calls", callsOf(t, chart, spec.Tasks), item.Calls)
		equal(t, id+"'s workspaces", spec.Workspaces, templates.Workspaces)

		own := catalog.Param{Name: "DOCKERFILE", Type: "string", Default: "Dockerfile"}
		if item.Version != "" {
			own = catalog.Param{Name: "VERSION", Type: "string", Default: "latest"}
		}
		variables := catalog.Param{Name: "BUILD_ENVS", Type: "array", Default: []any{}}
		equal(t, id+"'s params", spec.Params, append(slices.Clone(templates.Params), own, variables))
		tasks := chart.Get(id + " spec.tasks")
		for _, param := range spec.Params {
			if !strings.Contains(tasks, "$(params."+param.Name) {
				t.Errorf("%s does not use %s", id, param.Name)
			}
		}
		if strings.Contains(tasks, "TLS_VERIFY") {
			t.Errorf("%s does not leave TLS_VERIFY on", id)
		}

		names := slices.Clone(templates.PipelineTasks)
		if item.Labels["type"] == "knative" {
			names[2] = templates.LastPipelineTaskOfKnative
		}
		chart.Expect(id + " spec.tasks[*].name = " + strings.Join(names, " "))
	}
	chart.Expect(
		`Pipeline/s2i-go spec.tasks[2].params ~ deploymentconfig/$1`,
		`Pipeline/s2i-go-deployment spec.tasks[2].params ~ deployment/$1`,
		"ConsoleQuickStart/install-app-and-associate-pipeline kind = ConsoleQuickStart",
		"ConsoleCLIDownload/tkn spec.links[0].href = https://github.com/tektoncd/cli/releases/tag/v0.45.0",
	)

	for _, sample := range facts.ConsoleYAMLSamples {
		id := "ConsoleYAMLSample/" + sample.Name
		chart.Expect(id + " spec.targetResource['apiVersion','kind'] = " + sample.Target)
		equal(t, id+" is a snippet", chart.Get(id+" spec.snippet") == "true", sample.Snippet)
		var tasks []pipelineTask
		if text := chart.Get(id + " spec.yaml"); sample.Snippet {
			tasks = parse[[]pipelineTask](t, text)
		} else {
			tasks = parse[struct{ Spec pipelineSpec }](t, text).Spec.Tasks
		}
		equal(t, id+"'s calls", callsOf(t, chart, tasks), sample.Calls)
	}

	for _, starter := range facts.PipelinesAsCodeTemplates {
		id := "ConfigMap/" + starter.Name
		chart.Expect(id + " metadata.namespace = " + starter.Namespace)
		hasLabels(id, "", starter.Labels)
		run := parse[struct {
			Kind string
			Spec struct{ PipelineSpec pipelineSpec }
		}](t, chart.Get(id+" data."+starter.Key))
		equal(t, id+"'s content", run.Kind, starter.Holds)
		equal(t, id+"'s first call", callsOf(t, chart, run.Spec.PipelineSpec.Tasks[:1]), []string{"git-clone"})
	}

	// A takeover changes the operator's bindings in place, and their roles cannot be changed.
	for _, access := range facts.Access {
		id := "RoleBinding/" + access.Binding
		chart.Expect(id+" metadata.namespace = "+access.Namespace, id+" subjects[*].name = "+access.Group,
			id+" roleRef['kind','name'] = "+strings.Replace(access.Role, "/", " ", 1))
	}
}

func TestTheConsolesContentFollowsItsSwitches(t *testing.T) {
	const (
		starter = "ConfigMap/pipelines-as-code-pipelinerun-go "
		absent  = " kind = absent"
	)
	for values, lines := range map[string][]string{
		"catalog: {pipelineTemplates: false}": {
			"Pipeline/buildah" + absent, "RoleBinding/tekton-default-pipelines-view" + absent,
			"ConsoleYAMLSample/simple-pipeline spec.snippet = false",
		},
		"catalog: {tasks: false, stepActions: false, pipelineTemplates: false}": {
			"ConsoleYAMLSample/simple-pipeline" + absent, "ConsoleCLIDownload/tkn" + absent,
			"ConsoleQuickStart/install-app-and-associate-pipeline" + absent,
			"Role/tekton-ecosystem-task-list-role" + absent, "Role/tekton-default-openshift-pipelines-view" + absent,
			starter + "data.template ~ pipelinesascode.tekton.dev/task: git-clone",
			starter + "data.template ~ {name: url, value: $(params.repo_url)}",
		},
		"pipelinesAsCode: {enabled: false}": {starter + "kind = absent", "Role/pipelines-as-code-templates" + absent},
		"{catalog: {runAsUser: 1000680000}, images: {registry: mirror.test}}": {
			starter + "data.template ~ {runAsUser: 1000680000}", starter + "data.template ~ image: mirror.test/ubi9/",
			starter + `data.template ~ value: "{{ revision }}"`,
		},
	} {
		t.Run(values, func(t *testing.T) { render.Catalog(t, values).Expect(lines...) })
	}
}

// Argo CD renders with the cluster's APIs, and without lookups.
func TestConsoleContentFollowsTheAPIsThatArgoCDNames(t *testing.T) {
	manifest := testenv.NewShell(t, "").Must("helm3", "template", testenv.Chart()+"-catalog",
		"--api-versions", "security.openshift.io/v1,console.openshift.io/v1/ConsoleCLIDownload")
	for kind, want := range map[string]int{"ConsoleCLIDownload": 1, "ConsoleYAMLSample": 0, "Pipeline": 27} {
		equal(t, "the number of "+kind, strings.Count(manifest, "\nkind: "+kind+"\n"), want)
	}
}

// The cluster starts without the console and the namespace openshift, and then gains them.
func TestEveryUserMayReadTheCatalog(t *testing.T) {
	t.Parallel()
	cluster := controlplane.New(t, controlplane.Options{})
	sh := cluster.Shell(t)
	consoleCRDs := []string{"consoleyamlsamples", "consolequickstarts", "consoleclidownloads"}
	for i := range consoleCRDs {
		consoleCRDs[i] = "crd/" + consoleCRDs[i] + ".console.openshift.io"
	}
	saved := sh.Must("kubectl", append([]string{"get", "-o", "yaml"}, consoleCRDs...)...)
	sh.Must("kubectl", append([]string{"delete", "namespace/openshift"}, consoleCRDs...)...)
	cluster.MustApply(t, sh.Must("helm3", "template", testenv.Chart(), "--show-only", "templates/crds/definitions.yaml"))
	sh.Must("kubectl", "wait", "--for=condition=Established", "crds", "--all")

	install := func() map[string]int {
		sh.Must("helm3", "upgrade", "--install", "catalog", testenv.Chart()+"-catalog", "-n", "ci", "--create-namespace")
		kinds := map[string]int{}
		for line := range strings.Lines(sh.Must("helm3", "get", "manifest", "catalog", "-n", "ci")) {
			if kind, found := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "kind: "); found {
				kinds[kind]++
			}
		}
		return kinds
	}
	equal(t, "the kinds without a console", slices.Sorted(maps.Keys(install())),
		[]string{"ClusterRole", "ConfigMap", "Role", "RoleBinding", "StepAction", "Task"})
	sh.Must("kubectl", "create", "namespace", "openshift")
	equal(t, "the exit status", sh.Pipe(saved, "kubectl", "create", "-f", "-").ExitCode, 0)
	sh.Must("kubectl", "wait", "--for=condition=Established", "crds", "--all")
	kinds := install()
	equal(t, "the templates and samples", []int{kinds["Pipeline"], kinds["ConsoleYAMLSample"]}, []int{27, 9})

	developer := must(cluster.User("developer"))
	found := developer.Shell(t).Must("kubectl", "get", "-n", "openshift", "-o", "name", "pipelines,configmaps",
		"-l", "pipelinesascode.openshift.io/runtime=go")
	equal(t, "what Add Repository finds", found, "configmap/pipelines-as-code-pipelinerun-go\n")
	for request, want := range map[string]bool{
		"ci watch tekton.dev/tasks":            true,
		"ci list tekton.dev/stepactions":       true,
		"ci list apps/deployments":             true,
		"openshift watch tekton.dev/pipelines": true,
		"ci update tekton.dev/tasks":           false,
		"ci list tekton.dev/taskruns":          false,
		"ci get /configmaps":                   false,
		"openshift get /secrets":               false,
		"default list tekton.dev/pipelines":    false,
	} {
		words := strings.Fields(request)
		group, resource, _ := strings.Cut(words[2], "/")
		review := &authorizationv1.SelfSubjectAccessReview{}
		review.Spec.ResourceAttributes = &authorizationv1.ResourceAttributes{
			Namespace: words[0], Verb: words[1], Group: group, Resource: resource,
		}
		reviews := developer.Client.AuthorizationV1().SelfSubjectAccessReviews()
		equal(t, request, must(reviews.Create(t.Context(), review, metav1.CreateOptions{})).Status.Allowed, want)
	}
}
