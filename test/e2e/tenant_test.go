//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/openshift"
	"github.com/openshift-pipelines/helm-osp/test/registry"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// tenant is a team's namespace, with a Git server in it. Its repositories hello and private/hello hold the example's
// application, at commit.
type tenant struct {
	*user
	namespace, commit string
}

// forgePassword is as in testdata/catalog/forge.yaml.
const forgePassword = "s3cret&word"

// newTenant gives the node what OKD has, runs the README's commands, and makes a namespace.
func newTenant(t *testing.T) *tenant {
	u := newUser(t)
	if os.Getenv("E2E_TEST_NODE") == "" {
		testenv.Missing(t, "needs the node of `make e2e`, which has the image of its Git server")
	}
	u.pushImageStreams()
	u.Must("helm", "plugin", "install", ".")
	u.Must("helm", append([]string{"osp", "apply", "--agent"}, valuesFlags()...)...)

	team := &tenant{user: u, namespace: u.newNamespace()}
	team.kubectl("label", "namespace", team.namespace, openshift.BaselineLabel)
	team.awaitAccount("pipeline")
	u.apply(team.namespace, "catalog/forge.yaml")
	team.kubectl("wait", "--for=condition=Ready", "--timeout=3m", "pod/forge")
	team.kubectl("cp", "examples/first-pipeline/app", "forge:/tmp/forge/hello")
	team.commit = team.onForge(`cd hello && git init -q -b main && git add . &&
		git -c user.name=a -c user.email=a@example.test commit -qm Hello &&
		git clone -q --bare . ../private/hello && git rev-parse HEAD`)
	return team
}

// pushImageStreams fills the node's registry with what OKD has in the namespace openshift.
func (u *user) pushImageStreams() {
	streams, err := images.ImageStreams(u.t.Context())
	if err != nil {
		u.t.Fatal(err)
	}
	for tag, image := range streams {
		if err := registry.Push(u.t.Context(), u.Config, "openshift/"+tag, image); err != nil {
			u.t.Fatal(err)
		}
	}
}

// part runs beside the other parts of the test, since each mostly waits for its pods.
func (team *tenant) part(title string, do func(*tenant)) {
	team.t.Run(title, func(t *testing.T) {
		t.Parallel()
		do(&tenant{newUser(t), team.namespace, team.commit})
	})
}

func (team *tenant) kubectl(args ...string) string {
	team.t.Helper()
	return strings.TrimSpace(team.Must("kubectl", append([]string{"-n", team.namespace}, args...)...))
}

// create takes YAML or JSON, and returns the name of the object.
func (team *tenant) create(object string, flags ...string) string {
	team.t.Helper()
	args := append([]string{"create", "-n", team.namespace, "-f", "-", "-o", "jsonpath={.metadata.name}"}, flags...)
	// The comment keeps kubectl from taking YAML that starts with a brace for JSON.
	result := team.Pipe("# YAML\n"+object, "kubectl", args...)
	if result.ExitCode != 0 {
		team.t.Fatalf("%s\n%s", result, object)
	}
	return result.Stdout
}

// awaitAccount waits for a ServiceAccount, and for its Secret for the internal registry.
func (team *tenant) awaitAccount(account string) {
	team.t.Helper()
	team.awaitObject(team.namespace, "serviceaccount/"+account)
	team.kubectl("wait", "--for=jsonpath={.imagePullSecrets}", "--timeout=3m", "serviceaccount/"+account)
}

func (team *tenant) onForge(script string) string {
	team.t.Helper()
	return team.kubectl("exec", "forge", "--", "sh", "-ec", "cd /tmp/forge\n"+script)
}

func (team *tenant) forge() string { return "forge." + team.namespace + ".svc" }

func (team *tenant) image(name string) string {
	return agentimage.InternalHost + "/" + team.namespace + "/" + name
}

// awaitPage waits until a Service answers with a text.
func (team *tenant) awaitPage(service, path, want string) {
	team.t.Helper()
	testenv.Eventually(team.t, service+" to answer", func() error {
		get := team.Client.CoreV1().Services(team.namespace).ProxyGet("http", service, "8080", path, nil)
		page, err := get.DoRaw(team.t.Context())
		if err == nil && !strings.Contains(string(page), want) {
			err = fmt.Errorf("the page is %q, want %q in it", page, want)
		}
		return err
	})
}

// named is an entry of params or results.
type named struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

// params holds strings and lists of strings.
type params map[string]any

func (p params) list() (list []named) {
	for name, value := range p {
		list = append(list, named{name, value})
	}
	return list
}

// catalogRef is a taskRef, or the ref of a step.
type catalogRef struct {
	Resolver string  `json:"resolver"`
	Params   []named `json:"params"`
}

func fromCatalog(kind, object string) catalogRef {
	return catalogRef{"cluster", params{"kind": kind, "name": object, "namespace": name}.list()}
}

func (u *user) json(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		u.t.Fatal(err)
	}
	return string(text)
}

// outcome is how a TaskRun ended.
type outcome struct {
	succeeded    bool
	message, log string
	results      map[string]string
}

// runTask runs a Task of the catalog to its end. Each workspace is a binding in YAML.
func (team *tenant) runTask(task string, given params, workspaces ...string) outcome {
	team.t.Helper()
	return team.awaitTask(team.create(fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: TaskRun,
		metadata: {generateName: %s-}, spec: {taskRef: %s, params: %s, workspaces: [%s]}}`,
		task, team.json(fromCatalog("task", task)), team.json(given.list()), strings.Join(workspaces, ", "))))
}

// mustRunTask is runTask for a run that must succeed.
func (team *tenant) mustRunTask(task string, given params, workspaces ...string) outcome {
	team.t.Helper()
	ended := team.runTask(task, given, workspaces...)
	if !ended.succeeded {
		team.t.Fatalf("%s failed: %s\n%s", task, ended.message, ended.log)
	}
	return ended
}

func (team *tenant) awaitTask(run string) outcome {
	team.t.Helper()
	var object struct {
		Status struct {
			PodName    string
			Conditions []metav1.Condition
			Results    []named
		}
	}
	testenv.Eventually(team.t, "the TaskRun "+run, func() error {
		path := "/apis/tekton.dev/v1/namespaces/" + team.namespace + "/taskruns/" + run
		text, err := team.Client.Discovery().RESTClient().Get().AbsPath(path).DoRaw(team.t.Context())
		if err := cmp.Or(err, json.Unmarshal(text, &object)); err != nil {
			return err
		}
		if conditions := object.Status.Conditions; len(conditions) == 0 || conditions[0].Status == "Unknown" {
			return fmt.Errorf("%v", conditions)
		}
		return nil
	})
	status := object.Status
	ended := outcome{
		succeeded: status.Conditions[0].Status == "True", message: status.Conditions[0].Message,
		log: team.podLog(team.namespace, status.PodName), results: map[string]string{},
	}
	for _, result := range status.Results {
		ended.results[result.Name] = fmt.Sprint(result.Value)
	}
	if strings.Contains(fmt.Sprint(ended), forgePassword) {
		team.t.Errorf("the password is in the log or the results of %s: %v", run, ended)
	}
	return ended
}

// podLog returns what the steps have logged, as far as they have started.
func (u *user) podLog(namespace, pod string) (log string) {
	pods := u.Client.CoreV1().Pods(namespace)
	if object, err := pods.Get(u.t.Context(), pod, metav1.GetOptions{}); err == nil {
		for _, container := range object.Spec.Containers {
			text, _ := pods.GetLogs(pod, &corev1.PodLogOptions{Container: container.Name}).DoRaw(u.t.Context())
			log += string(text)
		}
	}
	return log
}
