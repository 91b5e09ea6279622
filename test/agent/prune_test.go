package agent

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

const allRuns = "r1 r2 r3 r9"

// addRuns makes the PipelineRuns r1, r2 and r3, which ended that many hours ago, and one that has not ended.
func (s *testCluster) addRuns(namespace string, annotations ...string) {
	s.kubectl("create namespace " + namespace)
	for _, annotation := range annotations {
		s.kubectl("annotate namespace/"+namespace, "operator.tekton.dev/prune."+annotation)
	}
	for hours, state := range map[int]string{1: "True", 2: "False", 3: "True", 9: "Unknown"} {
		s.cluster.MustApply(s.t,
			fmt.Sprintf(`{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: r%d, namespace: %s},
			status: {startTime: %q, completionTime: %[3]q, conditions: [{type: Succeeded, status: %q}]}}`,
				hours, namespace, time.Now().Add(-time.Duration(hours)*time.Hour).UTC().Format(time.RFC3339), state))
	}
}

func (s *testCluster) awaitRuns(namespace, names string) {
	s.t.Helper()
	s.await("pipelineruns -n "+namespace, "{.items[*].metadata.name}", names)
}

func TestPruning(t *testing.T) {
	s := newTestCluster(t)
	s.install("pruner.schedule.keep=2,pruner.schedule.cron=0 0 29 2 *")
	s.addRuns("by-count")
	s.addRuns("by-age", "schedule=* * * * *", "strategy=keep-since", "keep-since=90")
	s.addRuns("skipped", "schedule=* * * * *", "skip=true")
	s.addRuns("invalid", "schedule=* * * * *", "keep=0")

	t.Log("The agent makes up for a turn that it missed, in the namespaces whose schedule had one, " +
		"and repeats one that fails.")
	// Its own turn was two minutes ago, so only a repetition can prune it.
	missed := time.Now().Add(-2 * time.Minute).UTC()
	s.addRuns("unlucky", fmt.Sprintf("schedule=%d %d * * *", missed.Minute(), missed.Hour()))
	var failed atomic.Bool
	s.proxy.SetFault(func(r controlplane.Request) int {
		if r.Method == http.MethodDelete && strings.Contains(r.Path, "/unlucky/") && !failed.Swap(true) {
			return http.StatusInternalServerError
		}
		return 0
	})
	s.cluster.MustApply(t, `{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: `+agent+
		`-pruner, namespace: `+name+`},
		spec: {renewTime: "`+missed.Add(-2*time.Minute).Format("2006-01-02T15:04:05.000000Z")+`"}}`)
	a := s.start()
	s.awaitRuns("by-age", "r1 r9")
	s.await("events -n invalid", "{.items[*].reason}", "PruneAnnotationInvalid")
	s.await("events -n unlucky", "{.items[*].reason}", "PruneFailed")
	s.awaitRuns("unlucky", "r1 r2 r9")
	s.awaitMetric(a, `osp_agent_pruned_runs_total\{kind="PipelineRun"\} 3`)
	a.Kill()

	t.Log("The command prunes whatever the time, and asks first.")
	planned := s.Run("helm-osp", "prune", "--dry-run")
	if !strings.HasPrefix(planned.Stdout, "PipelineRun/by-count/r3\nNamespaces") ||
		!strings.Contains(planned.Stderr, "Namespace/invalid") {
		t.Error(planned)
	}
	if err := s.Run("helm-osp", "prune").Refused("not confirmed"); err != nil {
		t.Error(err)
	}
	s.awaitRuns("by-count", allRuns)
	s.Must("helm-osp", "prune", "--yes")
	s.awaitRuns("by-count", "r1 r2 r9")
	s.awaitRuns("skipped", allRuns)
	s.awaitRuns("invalid", allRuns)
}

// Without --namespaces, prune lists each kind once for the whole cluster, and in each namespace if that fails.
func TestPruneSelectsTheSameRunsHoweverItLists(t *testing.T) {
	s := newTestCluster(t)
	s.install("pruner.schedule.keep=1")
	s.addRuns("plain")
	for namespace, part := range map[string]struct{ kind, annotations, status, succeeded string }{
		"finished-part": {"v1, kind: TaskRun", "{}", "podName: pod,", "True"},
		"running-part":  {"v1, kind: TaskRun", "{}", "podName: pod,", "Unknown"},
		"unstored-part": {"v1, kind: TaskRun", `{results.tekton.dev/stored: "false"}`, "podName: pod,", "True"},
		"custom-part":   {"v1beta1, kind: CustomRun", "{}", "", "Unknown"},
	} {
		s.addRuns(namespace)
		s.cluster.MustApply(t, fmt.Sprintf(`{apiVersion: tekton.dev/%s, metadata: {name: part, namespace: %s,
			annotations: %s, ownerReferences: [{apiVersion: tekton.dev/v1, kind: PipelineRun, name: r3, uid: %s}]},
			status: {%s completionTime: "2020-01-01T00:00:00Z", conditions: [{type: Succeeded, status: %q}]}}`,
			part.kind, namespace, part.annotations,
			s.Must("kubectl", "get", "pipelinerun/r3", "-n", namespace, "-o", "jsonpath={.metadata.uid}"),
			part.status, part.succeeded))
	}
	const want = "custom-part/r2 finished-part/r2 finished-part/r3 plain/r2 plain/r3 running-part/r2 unstored-part/r2"
	const all = "--namespaces=custom-part,finished-part,plain,running-part,unstored-part"

	proxy := s.cluster.Proxy(t, s.cluster.Access)
	for _, c := range []struct {
		flag, refused string
		byNamespace   bool
	}{
		{"--dry-run", "", false}, {all, "", true},
		{"--dry-run", "pipelineruns", true}, {"--dry-run", "taskruns", true}, {"--dry-run", "customruns", true},
	} {
		var byNamespace atomic.Bool
		proxy.SetFault(func(r controlplane.Request) int {
			if strings.HasPrefix(r.Path, "/apis/tekton.dev/") && strings.Contains(r.Path, "/namespaces/") {
				byNamespace.Store(true)
			} else if c.refused != "" && strings.HasSuffix(r.Path, "/"+c.refused) {
				return http.StatusForbidden
			}
			return 0
		})
		listed, _, _ := strings.Cut(proxy.Shell(t).Must("helm-osp", "prune", "--dry-run", c.flag), "Namespaces")
		runs := strings.Fields(strings.ReplaceAll(listed, "PipelineRun/", ""))
		slices.Sort(runs)
		if got := strings.Join(runs, " "); got != want || byNamespace.Load() != c.byNamespace {
			t.Errorf("%+v selects %s, and lists by namespace: %t", c, got, byNamespace.Load())
		}
	}
}
