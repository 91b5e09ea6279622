//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const agentName = name + "-agent"

// TestResilience disturbs the agent and the API server under a steady stream of runs, and then has the agent repair.
func TestResilience(t *testing.T) {
	u := installWatched(t)
	team := u.newNamespace()
	u.awaitObject(team, "serviceaccount/pipeline")
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployment/"+agentName)
	stop := u.streamRuns(team)
	setsUp := func(after string) {
		began := time.Now()
		u.awaitObject(u.newNamespace(), "serviceaccount/pipeline")
		t.Logf("%s, a new namespace was set up in %s", after, time.Since(began).Round(time.Second))
	}

	time.Sleep(5 * time.Second)
	leader := strings.TrimPrefix(u.get(name, "lease/"+agentName, "{.spec.holderIdentity}"), "pod/")
	u.Must("kubectl", "delete", "pod", "-n", name, leader, "--force", "--grace-period=0")
	setsUp("after the leader was killed")
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployment/"+agentName)
	u.Must("kubectl", "rollout", "restart", "-n", name, "deployment/"+agentName)
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployment/"+agentName)
	setsUp("after a rollout")

	u.Must("kubectl", "create", "configmap", "outage", "-n", "kube-system", "--from-literal=for=60s")
	time.Sleep(62 * time.Second)
	testenv.Eventually(t, "the API server", func() error {
		return u.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Do(t.Context()).Error()
	})
	setsUp("after 60 s without the API server")
	time.Sleep(10 * time.Second)
	runs := stop()
	for _, run := range runs {
		u.awaitRun(team, run)
	}
	t.Logf("%d runs succeeded", len(runs))
	pods, err := u.Client.CoreV1().Pods(name).List(t.Context(), metav1.ListOptions{LabelSelector: "app=" + agentName})
	if err != nil || len(pods.Items) != 2 || len(runs) < 5 {
		t.Fatalf("%d pods, %d runs, %v", len(pods.Items), len(runs), err)
	}
	for _, pod := range pods.Items {
		if pod.Status.ContainerStatuses[0].RestartCount > 0 {
			t.Errorf("%s has restarted", pod.Name)
		}
	}
	u.step("repair", repairs)
	u.step("check --run waits for a new install", func(u *user) {
		u.helm("helm3", slices.Concat([]string{"install", name, testenv.Chart(), "--set", watchedValues}, valuesFlags())...)
		u.Must("helm-osp", "check", "--run")
	})
	u.step("helm test without the agent", func(u *user) {
		u.pushImageStreams()
		if log := u.helm("helm4", "test", name, "--logs"); !strings.Contains(log, "A run in a new namespace succeeds.") {
			u.t.Errorf("it printed %s", log)
		}
	})
}

// streamRuns starts a run every few seconds, until the returned function names those that were accepted.
func (u *user) streamRuns(namespace string) func() []string {
	stop, done := make(chan struct{}), make(chan []string)
	go func() {
		var runs []string
		for i := 0; ; i++ {
			run := fmt.Sprint("stream-", i)
			create := u.Command("kubectl", "create", "--request-timeout=5s", "-n", namespace, "-f", "-")
			create.Stdin = strings.NewReader(fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: PipelineRun,
				metadata: {name: %s}, spec: {pipelineSpec: {tasks: [
				{name: a, taskSpec: &task {steps: [{name: a, image: %q, command: [sleep, "1"]}]}},
					{name: b, runAfter: [a], taskSpec: *task}]}}}`, run, shellImage))
			if create.Run() == nil {
				runs = append(runs, run)
			}
			select {
			case <-stop:
				done <- runs
				return
			case <-u.t.Context().Done():
				return
			case <-time.After(4 * time.Second):
			}
		}
	}()
	return func() []string {
		close(stop)
		return <-done
	}
}

func repairs(u *user) {
	u.Must("helm-osp", "apply", "--set", "agent.repair.enabled=true")
	u.Must("kubectl", "delete", "-n", name, "configmap/config-events")
	u.awaitObject(name, "configmap/config-events") // The new agent leads.
	for _, object := range []string{
		"deployment/tekton-pipelines-controller", "service/tekton-pipelines-webhook", "configmap/feature-flags",
		"validatingwebhookconfiguration/validation.webhook.pipeline.tekton.dev", "deployment/" + agentName,
	} {
		began := time.Now()
		u.Must("kubectl", "delete", "-n", name, object)
		testenv.Eventually(u.t, object, func() error { return u.Command("kubectl", "get", "-n", name, object).Run() })
		u.t.Logf("%s was back in %s", object, time.Since(began).Round(100*time.Millisecond))
	}
	u.Must("helm-osp", "check", "--run", "--timeout=5m")

	u.t.Log("Helm 4 upgrades what was repaired, and the agent lets it.")
	u.helm("helm4", "upgrade", name, testenv.Chart(), "--reuse-values", "--server-side=true", "--force-conflicts",
		"--wait", "--timeout=8m",
		"--set", "pipelines.features.apiFields=alpha")
	time.Sleep(5 * time.Second)
	if flag := u.get(name, "configmap/feature-flags", "{.data.enable-api-fields}"); flag != "alpha" {
		u.t.Errorf("the flag is %s", flag)
	}
	for _, helm := range testenv.Helms {
		if log := u.helm(helm, "test", name, "--logs"); !strings.Contains(log, "Waiting for Results to store it") {
			u.t.Errorf("%s test printed %s", helm, log)
		}
	}
	u.helm("helm4", "uninstall", name)
	time.Sleep(12 * time.Second)
	if left := u.Must("kubectl", "get", "-n", name, "deployments,services", "-o", "name"); left != "" {
		u.t.Errorf("the agent has put back %s", left)
	}
	ready := u.get(name, "openshiftpipelineconfig/config", `{.status.conditions[?(@.type=="Ready")].status}`)
	if ready != "False" {
		u.t.Errorf("after an uninstall, Ready is %s", ready)
	}
}
