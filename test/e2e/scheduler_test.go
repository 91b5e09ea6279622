//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const untilTold = "until [ -e /tmp/go ]; do sleep 1; done"

// TestScheduler queues ten runs of two teams for two places, with the real Kueue and tekton-kueue.
func TestScheduler(t *testing.T) {
	u := newOwner(t)
	needsTheNode(t)
	u.Must("helm-osp", "apply", pipelinesAlone, "--set=version=1.23.1,agent.workload.replicas=1,agent.image="+agentImage)
	twoLines := []string{"apply", "--set=scheduler.enabled=true,scheduler.maxRuns=2"}
	if err := u.Run("helm-osp", twoLines...).Refused("KueueMissing"); err != nil {
		t.Fatal(err)
	}
	u.installKueue()
	teams := []string{u.newNamespace(), u.newNamespace()}
	refused := u.watchForRefusedRuns(teams[0])
	u.Must("helm-osp", twoLines...)

	t.Log("Two runs take the places. Four ordinary runs queue up, and then four urgent ones.")
	for _, team := range teams {
		u.MustApply(t, aRun(team, "first", untilTold, "", ""))
		u.awaitObject(team, "pod/first-wait-pod")
	}
	u.Must("helm-osp", "apply", "--set=scheduler.priorityClasses.urgent=100", "--set-json",
		`scheduler.expressions=["has(pipelineRun.metadata.name) && pipelineRun.metadata.name.startsWith('urgent') ? `+
			`[priority('urgent')] : []"]`)
	for _, kind := range []string{"ordinary", "urgent"} {
		for i := range 4 {
			u.MustApply(t, aRun(teams[i%2], fmt.Sprint(kind, "-", i), "sleep 2", "", ""))
		}
	}
	u.statusShows(teams[0]+"/pipelines-queue 1 4 ", "insufficient unused quota", "CI works. Errors: 0. Warnings: 0.")
	if err := u.Run("helm-osp", "apply", "--set=scheduler.enabled=false").Refused("QueuedRunsStranded"); err != nil {
		t.Fatal(err)
	}

	t.Log("An upgrade restarts every pod, and its own test run does not wait in the full queue.")
	before := u.pods()
	u.Must("helm-osp", "apply", "--set=version=1.24.0")
	u.Must("helm-osp", "check", "--run")
	for _, app := range []string{"tekton-kueue-controller-manager", "tekton-kueue-webhook"} {
		if u.pods()[app] == before[app] {
			t.Errorf("the upgrade did not restart %s", app)
		}
	}
	if err := refused(); err != nil {
		t.Errorf("a run was refused while the scheduler was installed or upgraded: %v", err)
	}
	for _, team := range teams {
		u.Must("kubectl", "exec", "-n", team, "first-wait-pod", "-c", "step-wait", "--", "touch", "/tmp/go")
	}
	u.tookTurns(teams)
	u.noPermissionErrors()

	u.step("what is not queued", func(u *user) { u.notQueued(teams[0]) })
	u.step("a run that cannot start", func(u *user) { u.cannotStart(teams[0]) })
	u.step("switching off", func(u *user) {
		u.Must("helm-osp", "diff", "--exit-code")
		u.Must("helm-osp", "apply", "--set=scheduler.enabled=true,scheduler.queueNewRuns=false")
		if queue := u.queueOf(aRun(teams[0], "a", "true", "", "")); queue != "" {
			u.t.Errorf("a new run goes to the queue %q", queue)
		}
		u.Must("helm-osp", "apply", "--set=scheduler.enabled=false")
		u.Must("kubectl", "wait", "--for=delete", "--timeout=1m", "clusterqueue/"+name, "resourceflavor/"+name)
		u.Must("kubectl", "delete", "--timeout=3m", "namespace", teams[1])
	})
}

// tookTurns requires ten runs to succeed, never more than two at once, and the urgent ones before the ordinary.
func (u *user) tookTurns(teams []string) {
	type turn struct{ run, start, end string }
	var turns []turn
	for _, team := range teams {
		for run := range strings.FieldsSeq(u.get(team, "pipelineruns", "{.items[*].metadata.name}")) {
			u.awaitRun(team, run)
			object, err := u.Dynamic.Resource(queuedRuns).Namespace(team).Get(u.t.Context(), run, metav1.GetOptions{})
			if err != nil {
				u.t.Fatal(err)
			}
			turns = append(turns, turn{
				run, cluster.Text(object, "status", "startTime"), cluster.Text(object, "status", "completionTime"),
			})
		}
	}
	slices.SortFunc(turns, func(a, b turn) int { return strings.Compare(a.start, b.start) })
	order, most := "", 0
	for _, one := range turns {
		order += one.run + " "
		atOnce := slices.DeleteFunc(slices.Clone(turns), func(other turn) bool {
			return other.start > one.start || other.end <= one.start
		})
		most = max(most, len(atOnce))
	}
	u.t.Log(turns)
	if !regexp.MustCompile(`^(first ){2}(urgent-\d ){4}(ordinary-\d ){4}$`).MatchString(order) || most != 2 {
		u.t.Errorf("%d ran at once, in the order %s", most, order)
	}
}

// queueOf returns the queue that a new run would be put into.
func (u *user) queueOf(run string) string {
	u.t.Helper()
	result := u.Pipe(run, "kubectl", "create", "--dry-run=server", "-f", "-", "-o",
		`jsonpath={.metadata.labels.kueue\.x-k8s\.io/queue-name}`)
	if result.ExitCode != 0 {
		u.t.Fatal(result)
	}
	return result.Stdout
}

func (u *user) notQueued(team string) {
	for why, c := range map[string]struct{ namespace, spec, want string }{
		"a team's run":             {team, "", "pipelines-queue"},
		"in the product's own":     {name, "", ""},
		"in one of the platform's": {"kube-public", "", ""},
		"held back by its creator": {team, "status: PipelineRunPending,", ""},
		"restored from a backup":   {team, "managedBy: openshift-pipelines.org/restored,", ""},
	} {
		if got := u.queueOf(aRun(c.namespace, "a", "true", "", c.spec)); got != c.want {
			u.t.Errorf("%s: the queue is %q, want %q", why, got, c.want)
		}
	}
	asksForLots := aRun(team, "a", "true", "annotations: {kueue.konflux-ci.dev/requests-builds: lots}", "")
	if err := u.Pipe(asksForLots, "kubectl", "create", "-f", "-").Refused("must be a quantity"); err != nil {
		u.t.Error(err)
	}
}

func (u *user) cannotStart(team string) {
	u.MustApply(u.t, aRun(team, "lost", "true", "labels: {kueue.x-k8s.io/queue-name: other}", ""))
	u.statusShows("RunNotAdmitted", "LocalQueue other doesn't exist", "CI is broken.")
	testenv.Eventually(u.t, "the agent to count it for the alert", func() error {
		pod := strings.TrimPrefix(u.get(name, "lease/"+agentName, "{.spec.holderIdentity}"), "pod/")
		metrics := u.Must("kubectl", "get", "--raw", "/api/v1/namespaces/"+name+"/pods/"+pod+":9090/proxy/metrics")
		if !strings.Contains(metrics, `osp_agent_problems{code="RunNotAdmitted"} 1`) {
			time.Sleep(time.Second)
			return fmt.Errorf("%q", regexp.MustCompile(`osp_agent_problems.* [1-9]`).FindAllString(metrics, -1))
		}
		return nil
	})
	u.MustApply(u.t,
		fmt.Sprintf(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {namespace: %s, name: other},
		spec: {clusterQueue: %s}}`, team, name))
	u.awaitRun(team, "lost")

	u.t.Log("A request without a quota never fits, until it gets one.")
	u.MustApply(u.t, aRun(team, "greedy", "true", `annotations: {kueue.konflux-ci.dev/requests-builds: "1"}`, ""))
	u.statusShows("RunNotAdmitted", "scheduler.quotas")
	u.Must("helm-osp", "apply", "--set=scheduler.quotas.builds=1000")
	u.awaitRun(team, "greedy")
	u.statusShows("CI works.")
}
