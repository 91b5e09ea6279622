package takeover

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

const plainNamespace = "tekton-pipelines"

// plainUsers are what users have beside a Tekton without an operator.
var plainUsers = strings.Join(strings.Split(recording.UsersObjects, "---")[:2], "---")

var applyPlain = migrate("--apply")

func newPlainCluster(t *testing.T, source recording.Source, options recording.Options, more string) *testCluster {
	t.Parallel()
	c := controlplane.New(t, controlplane.Options{Workloads: true})
	recording.Load(t, c, source, options)
	c.Shell(t).Must("kubectl", "create", "namespace", "team-a")
	c.MustApply(t, plainUsers+"---"+impostors+more)
	s := testClusterOn(t, c)
	s.before = c.Snapshot(t)
	return s
}

const modelSecrets = `---
{apiVersion: v1, kind: Secret, metadata: {name: signing-secrets, namespace: tekton-chains}, immutable: true,
  stringData: {cosign.key: not-a-key}}
---
{apiVersion: v1, kind: Secret, metadata: {name: kms, namespace: tekton-chains}, stringData: {token: not-a-token}}
`

// watchForTwoLeaders fails the test if a controller that moves ever has pods in two namespaces.
func (s *testCluster) watchForTwoLeaders() {
	pods, err := s.cluster.Client.CoreV1().Pods("").Watch(s.t.Context(),
		metav1.ListOptions{LabelSelector: "app in (tekton-chains-controller,tekton-pipelines-resolvers)"})
	if err != nil {
		s.t.Fatal(err)
	}
	done := make(chan struct{})
	s.t.Cleanup(func() { pods.Stop(); <-done })
	go func() {
		defer close(done)
		running := map[string]*corev1.Pod{}
		for event := range pods.ResultChan() {
			pod, isPod := event.Object.(*corev1.Pod)
			if !isPod {
				continue
			}
			if running[string(pod.UID)] = pod; event.Type == "DELETED" {
				delete(running, string(pod.UID))
				continue
			}
			for _, other := range running {
				if other.Labels["app"] == pod.Labels["app"] && other.Namespace != pod.Namespace {
					s.t.Errorf("%s has pods in %s and in %s", pod.Labels["app"], pod.Namespace, other.Namespace)
				}
			}
			// Chains must never start without the key.
			if pod.Namespace == plainNamespace && pod.Labels["app"] == "tekton-chains-controller" && event.Type == "ADDED" {
				key, err := s.cluster.Client.CoreV1().Secrets(plainNamespace).
					Get(s.t.Context(), "signing-secrets", metav1.GetOptions{})
				if err == nil && len(key.Data) == 0 {
					s.t.Error("Chains starts without its key")
				}
			}
		}
	}()
}

// killAfter fails every write after so many, and reports whether that stopped the command.
func (s *testCluster) killAfter(writes int, args ...string) bool {
	s.t.Helper()
	var left atomic.Int64
	left.Store(int64(writes))
	s.proxy.SetFault(func(r controlplane.Request) int {
		if r.IsWrite() && !strings.HasSuffix(r.Path, "/leases/helm-osp") &&
			!strings.HasSuffix(r.Path, "/kube-system/leases") && left.Add(-1) < 0 {
			return http.StatusGone // It is not tried again.
		}
		return 0
	})
	defer s.proxy.SetFault(nil)
	result := s.Run("helm-osp", args...)
	if result.ExitCode != 0 && left.Load() >= 0 {
		s.t.Fatal(result)
	}
	return result.ExitCode != 0
}

// plainIsTakenOver requires a release in place, with no field left to the earlier installer.
func (s *testCluster) plainIsTakenOver() {
	s.t.Helper()
	now := s.cluster.Snapshot(s.t)
	s.lostNothing(now)
	s.impostorsAreUntouched()
	for id, object := range now {
		if object.GetAnnotations()["meta.helm.sh/release-name"] != name {
			continue
		}
		for _, entry := range object.GetManagedFields() {
			if strings.Contains(entry.Manager, "apply") || strings.Contains(entry.Manager, "argocd") {
				s.t.Errorf("%s still has fields of %s", id, entry.Manager)
			}
		}
		text, _ := json.Marshal(object.Object["spec"])
		if object.GetKind() == "Deployment" && strings.Contains(string(text), "runAsUser") {
			s.t.Errorf("%s still has a fixed user", id)
		}
	}
	if key := s.before["Secret/tekton-chains/signing-secrets"]; key != nil {
		duplicate := now["Secret/"+plainNamespace+"/signing-secrets"]
		if duplicate == nil || fmt.Sprint(duplicate.Object["data"]) != fmt.Sprint(key.Object["data"]) {
			s.t.Error("the release does not have the signing key")
		}
	}
	if now["Namespace/"+name] != nil {
		s.t.Errorf("the namespace %s was made", name)
	}
	for _, command := range []string{"diff --exit-code", "crds"} {
		if result := s.Run("helm-osp", strings.Fields(command)...); result.ExitCode != 0 {
			s.t.Errorf("%.4000s", result)
		}
	}
}

// plainIsGivenBack also requires the namespaces' labels and the field managers to be as they were.
func (s *testCluster) plainIsGivenBack() {
	s.t.Helper()
	now := s.cluster.Snapshot(s.t)
	id := "Namespace/" + plainNamespace
	s.same(id, s.before[id], now[id])
	for id, object := range now {
		for _, entry := range object.GetManagedFields() {
			if old := s.before[id]; old != nil && strings.HasPrefix(entry.Manager, "helm") &&
				object.GetLabels()["owner"] != "helm" &&
				!strings.Contains(fmt.Sprint(old.GetManagedFields()), "helm") {
				s.t.Errorf("%s has fields of %s: %s", id, entry.Manager, entry.FieldsV1.GetRawBytes())
			}
		}
	}
	s.isGivenBack()
}

func (s *testCluster) plainCleanUp() {
	s.t.Helper()
	s.osp(migrate("--cleanup")...)
	for id := range s.before {
		if strings.HasPrefix(id, "Deployment/tekton-chains/") || strings.HasPrefix(id,
			"Deployment/tekton-pipelines-resolvers/") || strings.Contains(id, "/sh.helm.release.v1.tekton.") {
			if delete(s.before, id); s.cluster.Snapshot(s.t)[id] != nil {
				s.t.Errorf("the clean-up left %s", id)
			}
		}
	}
	s.plainIsTakenOver()
}

func TestPlainManifests(t *testing.T) {
	s := newPlainCluster(t, recording.ManifestsModel(`{pipelines: {defaults: {timeout: 2h}},
		chains: {controller: {workload: {volumes: [{name: kms, secret: {secretName: kms}}]}}}}`), recording.Options{},
		modelSecrets)
	s.watchForTwoLeaders()

	t.Log("The plan changes nothing.")
	plan := s.Run("helm-osp", "migrate", "--strict")
	for _, want := range []string{
		"version: 1.23.1", "timeout: 2h", "Deployment/tekton-chains/tekton-chains-controller", "Secret/tekton-chains/kms",
		"Secret/tekton-chains/signing-secrets", "no run is deleted", "TakeoverCatalogElsewhere",
	} {
		if plan.ExitCode != 0 || !strings.Contains(plan.Stdout+plan.Stderr, want) {
			t.Fatalf("the plan lacks %q: %s", want, plan)
		}
	}
	if writes := s.proxy.Writes(); len(writes) > 0 {
		t.Errorf("the plan wrote %v", writes)
	}

	t.Log("Another key in the way is never replaced.")
	s.kubectl("create", "secret", "generic", "signing-secrets", "-n", plainNamespace, "--from-literal=cosign.key=other")
	s.refuses("TakeoverCopyConflicts", applyPlain...)
	s.kubectl("delete", "secret", "signing-secrets", "-n", plainNamespace)

	t.Log("A takeover that is killed goes on, and is undone.")
	if !s.killAfter(40, applyPlain...) {
		t.Fatal("it was not stopped")
	}
	s.osp(applyPlain...)
	s.plainIsTakenOver()
	s.kubectl("wait", "--for=condition=Available", "--timeout=1m", "-n", plainNamespace,
		"deployment/tekton-chains-controller")
	s.osp("migrate", "--undo", "--yes", "--timeout", time.Minute.String())
	s.plainIsGivenBack()
}
