//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// caller is a public Pipeline, as ../shared/catalog/callers.yaml has it.
type caller struct {
	Repo            string
	FailsOnOperator bool
	Calls           []call
}

type call struct {
	Task, StepAction    string
	Params              params
	Workspaces, Results []string
}

// callersAreAccepted starts a run of each caller's shape. Tekton makes a task's pod only once it has resolved the Task
// and checked the params, workspaces and results against it. No node takes these pods.
func callersAreAccepted(team *tenant) {
	var callers []caller
	text, err := os.ReadFile(testenv.Shared(team.t, "catalog/callers.yaml"))
	if err == nil {
		err = yaml.Unmarshal(text, &callers)
	}
	if err != nil {
		team.t.Fatal(err)
	}
	runs := map[string]caller{}
	for _, c := range callers {
		if !c.FailsOnOperator {
			runs[team.startCaller(c)] = c
		}
	}
	if len(runs) == 0 {
		team.t.Fatal("there is no caller to try")
	}
	for run, c := range runs {
		if refusal := team.refusalOf(run, len(c.Calls)); refusal != "" {
			team.t.Errorf("%s: %s", c.Repo, refusal)
		}
	}

	given := params{"IMAGE": "a"}
	for what, wrong := range map[string]call{
		"param":     {Task: "buildah", Workspaces: []string{"source"}},
		"workspace": {Task: "buildah", Params: given, Workspaces: []string{"source", "other"}},
		"result":    {Task: "buildah", Params: given, Workspaces: []string{"source"}, Results: []string{"OTHER"}},
	} {
		if team.refusalOf(team.startCaller(caller{Calls: []call{wrong}}), 1) == "" {
			team.t.Errorf("a call with a wrong %s counts as accepted", what)
		}
	}
	team.kubectl("delete", "pipelineruns", "-l", "caller", "--wait=false")
}

// The callers' own params are not recorded.
var callersParam = regexp.MustCompile(`\$\(params\.[\w-]+\)`)

func (team *tenant) startCaller(c caller) (run string) {
	var tasks []string
	var results []named
	for i, call := range c.Calls {
		for param, value := range call.Params {
			if value == "(array variable)" {
				call.Params[param] = []string{"a"}
			}
		}
		given := callersParam.ReplaceAllString(team.json(call.Params.list()), "a")
		var bindings []string
		for _, workspace := range call.Workspaces {
			bindings = append(bindings, fmt.Sprintf("{name: %s, workspace: shared}", workspace))
		}
		task := fmt.Sprintf("taskRef: %s, params: %s, workspaces: [%s]",
			team.json(fromCatalog("task", call.Task)), given, strings.Join(bindings, ", "))
		if call.StepAction != "" {
			task = fmt.Sprintf("workspaces: [{name: source, workspace: shared}], "+
				"taskSpec: {workspaces: [{name: source}], steps: [{name: step, ref: %s, params: %s}]}",
				team.json(fromCatalog("stepaction", call.StepAction)), given)
		}
		tasks = append(tasks, fmt.Sprintf("{name: call-%d, %s}", i, task))
		for _, result := range call.Results {
			results = append(results, named{fmt.Sprint(result, i), fmt.Sprintf("$(tasks.call-%d.results.%s)", i, result)})
		}
	}
	return team.create(fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: PipelineRun,
		metadata: {generateName: caller-, labels: {caller: "true"}}, spec: {
		taskRunTemplate: {podTemplate: {nodeSelector: {no-node: has-this}}}, workspaces: [{name: shared, emptyDir: {}}],
		pipelineSpec: {workspaces: [{name: shared}], results: %s, tasks: [%s]}}}`,
		team.json(results), strings.Join(tasks, ", ")))
}

// refusalOf waits until a PipelineRun has that many pods, or returns why it has failed.
func (team *tenant) refusalOf(run string, want int) (refusal string) {
	ofRun := "tekton.dev/pipelineRun=" + run
	testenv.Eventually(team.t, "the pods of "+run, func() error {
		selected := metav1.ListOptions{LabelSelector: ofRun}
		pods, err := team.Client.CoreV1().Pods(team.namespace).List(team.t.Context(), selected)
		if err != nil || len(pods.Items) == want {
			return err
		}
		const failures = `{.status.conditions[?(@.status=="False")].message}`
		refusal = team.kubectl("get", "taskruns", "-l", ofRun, "-o", "jsonpath={range .items[*]}"+failures+"{end}") +
			team.get(team.namespace, "pipelinerun/"+run, failures)
		if refusal == "" {
			return fmt.Errorf("it has %d of %d", len(pods.Items), want)
		}
		return nil
	})
	return refusal
}
