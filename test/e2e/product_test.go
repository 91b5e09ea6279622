//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func install(u *user) {
	u.helm("helm3", slices.Concat([]string{
		"install", name, testenv.Chart(), "--create-namespace", "--wait", "--timeout=8m",
	}, valuesFlags())...)
	u.Must("helm-osp", "check", "--timeout=3m")
}

// TestInstall is the first step of TestProduct, for `make e2e-install` to repeat.
func TestInstall(t *testing.T) { install(newOwner(t)) }

func TestProduct(t *testing.T) {
	u := newOwner(t)
	u.step("helm install --wait", install)
	u.step("ct installs the catalog", func(u *user) { u.ctInstall(testenv.Chart()+"-catalog", valuesFlags()) })
	team := u.newNamespace()

	u.step("a run passes a result along, through a resolved Task", func(u *user) {
		u.apply(team, "pipeline.yaml")
		if got := u.awaitRun(team, "greet"); got != "hello, world" {
			u.t.Errorf("the result is %q", got)
		}
		if got := u.get(team, "tasks.v1.tekton.dev/shout", "{.spec.steps[0].computeResources.requests.cpu}"); got != "1m" {
			u.t.Errorf("the v1beta1 Task's resources came out as %q", got)
		}
	})
	u.step("the webhooks refuse what is wrong", func(u *user) {
		u.refuses(team, `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: bad}, spec: {steps: []}}`,
			"denied the request")
		const repository = `{apiVersion: pipelinesascode.tekton.dev/v1alpha1, kind: Repository, metadata: {name: %s, ` +
			`namespace: %s}, spec: {url: "https://git.example.test/%[2]s/app"}}`
		u.MustApply(u.t, fmt.Sprintf(repository, "first", team))
		u.refuses(team, fmt.Sprintf(repository, "second", team), "already exist")
	})
	u.step("an event starts a run, which Results stores", func(u *user) {
		u.apply(team, "trigger.yaml")
		// A listener answers before it asks the interceptor, and the node's firewall takes a moment to know a new pod.
		testenv.Eventually(u.t, "the event to start a run", func() error {
			u.sendEvent(team, `{"ref": "refs/heads/main"}`)
			err := u.Command("kubectl", "wait", "--for=create", "--timeout=10s", "-n", team, "pipelinerun/pushed").Run()
			if err != nil {
				u.t.Logf("an event was dropped: %s", u.Must("kubectl", "logs", "--tail=2", "-n", team, "deployment/el-push"))
			}
			return err
		})
		if got := u.awaitRun(team, "pushed"); got != "main, world" {
			u.t.Errorf("the result is %q: the interceptor did not cut the ref", got)
		}
		u.storedInResults(team, "pushed")
		u.noPermissionErrors()
	})

	u.step("a tenant's pod reaches the API of Results, and not its database", func(u *user) {
		u.apply(team, "knock.yaml")
		if got := u.awaitRun(team, "knock"); got != "api open, postgres closed" {
			u.t.Errorf("the result is %q", got)
		}
	})

	withAgent := valuesFlags()
	if agentImage == "" {
		t.Log("E2E_AGENT_IMAGE is not set, so the agent and the hooks are left out")
	} else {
		withAgent = append(valuesFlags("test/e2e/testdata/proxy-values.yaml"), "--set", "agent.image="+agentImage)
		u.step("the agent sets up a new namespace, and injects", func(u *user) { theAgentWorks(u, withAgent) })
	}
	u.step("upgrades", func(u *user) { upgrades(u, team, withAgent) })
	u.step("a second server-side apply changes nothing", func(u *user) { applyTwice(u, withAgent) })

	u.step("uninstall and install", func(u *user) {
		u.noPermissionErrors()
		u.helm("helm4", "uninstall", name+"-catalog", "--ignore-not-found")
		u.helm("helm4", "uninstall", name)
		left := u.Must("kubectl", "get", "mutatingwebhookconfigurations,validatingwebhookconfigurations", "-o", "name")
		if regexp.MustCompile("tekton|pipelines").MatchString(left) {
			u.t.Errorf("uninstall left:\n%s", left)
		}
		if agentImage != "" {
			u.Must("kubectl", "get", "-n", team, "serviceaccount/pipeline", "rolebinding/openshift-pipelines-edit",
				"configmap/config-trusted-cabundle")
		}
		u.Must("kubectl", "wait", "--for=delete", "--timeout=3m", "-n", name, "pod/tekton-results-postgres-0")
		// With no watcher, what the API returns can only come from the old volume.
		u.helm("helm4", slices.Concat([]string{
			"install", name, testenv.Chart(), "--wait", "--timeout=8m", "--set", "results.watcher.workload.replicas=0",
		}, valuesFlags())...)
		u.storedInResults(team, "pushed")
		u.helm("helm4", "uninstall", name)
	})
}

func TestChartTesting(t *testing.T) { chartTesting(newOwner(t)) }

func (u *user) refuses(namespace, object, reason string) {
	u.t.Helper()
	testenv.Eventually(u.t, "a refusal", func() error {
		return u.Pipe(object, "kubectl", "create", "--dry-run=server", "-n", namespace, "-f", "-").Refused(reason)
	})
}

func theAgentWorks(u *user, values []string) {
	u.Must("helm-osp", append([]string{"apply"}, values...)...)
	team := u.newNamespace()
	u.awaitObject(team, "serviceaccount/pipeline")
	u.Must("kubectl", "wait", "--for=jsonpath={.data}", "--timeout=3m", "-n", team, "configmap/config-trusted-cabundle",
		"configmap/config-service-cabundle")
	u.apply(team, "injected.yaml")
	if got, want := u.awaitRun(team, "injected"), "http://proxy.example.test:3128 own 2"; got != want {
		u.t.Errorf("the step saw %q, want %q", got, want)
	}
	if account := u.get(team, "pod/injected-look-pod", "{.spec.serviceAccountName}"); account != "pipeline" {
		u.t.Errorf("the run's account is %s", account)
	}

	u.Must("kubectl", "label", "namespace", team, "operator.tekton.dev/enable-annotation=enabled")
	u.apply(team, "trigger.yaml")
	u.awaitObject(team, "deployment/el-push")
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", team, "deployment/el-push")
	scheme := u.get(team, "deployment/el-push", "{.spec.template.spec.containers[0].readinessProbe.httpGet.scheme}")
	if scheme != "HTTPS" {
		u.t.Errorf("the listener serves %s", scheme)
	}
}

func upgrades(u *user, team string, values []string) {
	upgrade := func(helm string, sets ...string) testenv.Result {
		return u.Run(helm,
			slices.Concat([]string{"upgrade", name, testenv.Chart(), "-n", name, "--wait", "--timeout=8m"}, values, sets)...)
	}
	const enumTask = `{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: enum}, spec: {params: [{name: a, ` +
		`enum: [b]}], steps: [{image: x}]}}`
	u.refuses(team, enumTask, "enable-param-enum")

	before, finish := u.pods(), u.beginLongRun(team)
	changes := []string{
		"--set", "pipelines.features.paramEnum=true,pipelines.controller.tuning.buckets=2,agent.workload.podLabels.round=two",
	}
	refused := u.watchForRefusedPods(team)
	if result := upgrade("helm4", changes...); result.ExitCode != 0 {
		u.t.Fatal(result)
	}
	finish(u)
	if err := refused(); err != nil {
		u.t.Errorf("a run's pod was refused during the rollout: %v", err)
	}
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployments")
	after := u.pods()
	for app := range before {
		rolled, want := before[app] != after[app], app == "tekton-pipelines-controller" || app == "openshift-pipelines-agent"
		if rolled != want {
			u.t.Errorf("%s rolled: %t", app, rolled)
		}
	}
	if result := u.Pipe(enumTask, "kubectl", "create", "--dry-run=server", "-n", team, "-f", "-"); result.ExitCode != 0 {
		u.t.Errorf("the changed flag has no effect: %s", result)
	}
	u.storedInResults(team, "pushed")

	if result := upgrade("helm3", changes...); result.ExitCode != 0 || !maps.Equal(u.pods(), after) {
		u.t.Errorf("an unchanged upgrade rolled pods, or failed: %s", result)
	}
	if agentImage == "" {
		return
	}
	err := upgrade("helm3", "--set",
		"pipelines.features.apiFields=alpha,chains.controller.workload.priorityClassName=missing").
		Refused("pre-upgrade hooks failed")
	log := u.Must("kubectl", "logs", "-n", name, "job/openshift-pipelines-pre-check")
	flag := u.get(name, "configmap/feature-flags", "{.data.enable-api-fields}")
	if err != nil || flag != "beta" || !strings.Contains(log, "PriorityClass missing, which does not exist") {
		u.t.Errorf("the hook did not stop the upgrade and say why: %v\nthe flag is %s\n%s", err, flag, log)
	}
}

// watchForRefusedPods keeps sending a run's pod through admission, until the returned function gives the first refusal.
func (u *user) watchForRefusedPods(namespace string) func() error {
	stop, first := make(chan struct{}), make(chan error, 1)
	go func() { first <- u.AdmitPods(u.t.Context(), namespace, shellImage, stop) }()
	return func() error {
		close(stop)
		return <-first
	}
}

func applyTwice(u *user, values []string) {
	manifest := u.helm("helm3", slices.Concat([]string{"template", name, testenv.Chart(), "--no-hooks", "--include-crds",
		"--set", "results.database.credentialsSecret.name=tekton-results-postgres"}, values)...)
	apply := func(args ...string) testenv.Result {
		return u.Pipe(manifest, "kubectl", append(args, "--server-side", "--field-manager=gitops", "-f", "-")...)
	}
	if result := apply("apply", "--force-conflicts"); result.ExitCode != 0 {
		u.t.Fatal(result)
	}
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployments")
	// The run shows that the controllers have had their turn.
	u.Must("helm-osp", "check", "--run", "--skip=drift", "--timeout=3m")
	if result := apply("diff"); result.ExitCode != 0 {
		u.t.Errorf("a second apply would change something: %.5000s", result)
	}
}
