package takeover

import (
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

// The steps of --apply, by a part of their titles, and about how many writes each makes.
var steps = []struct {
	title  string
	writes int
}{
	{"Storing", 2}, {"Stopping", 3}, {"own webhooks", 5}, {"owner references", 250},
	{"Adopting", 200}, {"Installing", 15}, {"proxy webhook", 15}, {"with the catalog", 80},
}

// breakAt fails every write from a point on: after so many writes of the journal's head, and so many
// others, but at the next write of the head at the latest. The lock still works, so that no run waits for it.
func (s *testCluster) breakAt(heads, others int, args ...string) string {
	s.t.Helper()
	var mutex sync.Mutex
	s.proxy.SetFault(func(r controlplane.Request) int {
		mutex.Lock()
		defer mutex.Unlock()
		isHead := r.Method == http.MethodPut && strings.HasSuffix(r.Path, "/openshift-pipelines-takeover")
		switch {
		case !r.IsWrite() || strings.Contains(r.Path, "/leases"):
		case heads > 0 && isHead:
			heads--
		case heads > 0:
		case others == 0 || isHead:
			others = 0
			return http.StatusInternalServerError
		default:
			others--
		}
		return 0
	})
	defer s.proxy.SetFault(nil)
	result := s.Run("helm-osp", args...)
	if err := result.Refused("goes on from here"); err != nil {
		s.t.Fatal(err)
	}
	return result.Stderr[max(0, strings.LastIndex(result.Stderr, "\n[")):]
}

func TestUndo(t *testing.T) {
	s := newTestCluster(t, recording.Model("1.22.5", "profile: all"), recording.Options{}, controlplane.Options{})
	random := rand.New(rand.NewPCG(1, 0))
	for i, step := range steps {
		// In the first step, the first write creates the journal.
		others := 1 + random.IntN(step.writes)
		if last := s.breakAt(i, others, apply...); !strings.Contains(last, step.title) {
			t.Fatalf("the takeover did not stop at %q, but at %s", step.title, last)
		}
		if i == len(steps)-1 {
			s.refuses("stopped while applying", migrate("--cleanup")...)
			s.breakAt(2, random.IntN(200), migrate("--undo")...)
			s.refuses("stopped while undoing", apply...)
			s.refuses("stopped while undoing", "apply", "--wait=false", "--take-ownership")
		}
		s.osp(migrate("--undo")...)
		if s.isGivenBack(); t.Failed() {
			t.Fatalf("after %d writes of the step %q", others, step.title)
		}
	}
}

func TestResumeFromEachStep(t *testing.T) {
	const sharded = "profile: basic, pipeline: {performance: {statefulset-ordinals: true, replicas: 2}}"
	s := newTestCluster(t, recording.Model("1.24.0", sharded), recording.Options{OLM: true}, controlplane.Options{})
	random := rand.New(rand.NewPCG(2, 0))
	// A run that resumes writes the head once, and then repeats the three steps that release.
	for i, heads := range []int{0, 2, 2, 3, 4, 5, 5, 5} {
		if last := s.breakAt(heads, 1+random.IntN(steps[i].writes), apply...); !strings.Contains(last, steps[i].title) {
			t.Fatalf("the takeover did not stop at %q, but at %s", steps[i].title, last)
		}
		s.Dir = t.TempDir() // As from another machine.
		if steps[i].title == "Adopting" {
			s.cluster.MustApply(t, `{apiVersion: tekton.dev/v1, kind: TaskRun,
				metadata: {name: signed, namespace: team-a, finalizers: [chains.tekton.dev/taskrun]}}`)
			s.refuses("FinalizersStranded", append(apply, "--set", "chains.enabled=false")...)
			s.refuses("stopped while applying", "apply", "--wait=false", "--take-ownership")
		}
		if steps[i].title == "Installing" {
			for id := range s.before {
				if resultsWorkload.MatchString(id) {
					delete(s.before, id) // They are being replaced.
				}
			}
			s.lostNothing(s.cluster.Snapshot(t))
		}
	}

	t.Log("A second takeover is refused while the first is at work.")
	reached, proceed := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() { close(reached); <-proceed })
	s.proxy.SetFault(func(r controlplane.Request) int {
		if r.IsWrite() && strings.HasSuffix(r.Path, "/openshift-pipelines-takeover") {
			hold()
		}
		return 0
	})
	first := s.Command("helm-osp", apply...)
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	<-reached
	if err := s.cluster.Shell(t).Run("helm-osp", apply...).Refused("another change is under way"); err != nil {
		t.Error(err)
	}
	close(proceed)
	if err := first.Wait(); err != nil {
		t.Fatal(err)
	}
	s.isTakenOver()

	s.osp("apply", "--wait=false", "--set-json", `extraObjects={"Secret/token": {}, "PersistentVolumeClaim/cache":
		{"spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}}`)
	s.kubectl("patch", "-n", name, "secret/token", "-p", `{"stringData": {"token": "typed by hand"}}`)

	t.Log("Under OLM, the way back is a Subscription to the release that ran. Data stays.")
	if result := s.Run("helm-osp", migrate("--undo", "--keep-images")...); result.ExitCode != 0 ||
		!strings.Contains(result.Stderr, "--keep-images has no effect with --undo") {
		t.Fatal(result)
	}
	kept := s.kubectl("get", "-n", name, "secret/token", "pvc/cache", "--ignore-not-found", "-o",
		"jsonpath={.items[*].metadata.name}")
	if kept != "token cache" {
		t.Errorf("of the extra objects, the undo kept %q", kept)
	}
	csv := s.kubectl("get", "subscription/"+recording.Package, "-n", recording.OperatorNamespace, "-o",
		"jsonpath={.spec.startingCSV}")
	if !strings.Contains(csv, "1.24.0") {
		t.Errorf("the Subscription starts at %q", csv)
	}
	owner := s.kubectl("get", "crd/tasks.tekton.dev", "-o", "jsonpath={.metadata.ownerReferences[0].kind}")
	if owner != "TektonPipeline" {
		t.Errorf("the CRD's owner is %q", owner)
	}
}
