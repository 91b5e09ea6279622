// Package takeover tests `helm osp migrate` on a model and on recordings of the operator's work, with the garbage
// collector running.
package takeover

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aymanbagabas/go-udiff"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const name = "openshift-pipelines"

// testCluster is a cluster as the operator left it, reached through a proxy.
type testCluster struct {
	*testenv.Shell
	t       *testing.T
	cluster *controlplane.Cluster
	proxy   *controlplane.Proxy
	// direct reaches the cluster past the proxy.
	direct *testenv.Shell
	before controlplane.Snapshot
}

func newTestCluster(
	t *testing.T, source recording.Source, options recording.Options, plane controlplane.Options,
) *testCluster {
	t.Parallel()
	c := controlplane.New(t, plane)
	recording.Load(t, c, source, options)
	c.Shell(t).Run("kubectl", "create", "namespace", "team-a") // Most recordings have it already.
	addUsersObjects(t, c)
	c.MustApply(t, impostors)
	s := testClusterOn(t, c)
	s.before = c.Snapshot(t)
	return s
}

// addUsersObjects gets the runs past the scheduler's webhook, where a recording has that. No pod serves it here.
func addUsersObjects(t *testing.T, c *controlplane.Cluster) {
	setPolicy := func(policy string) bool {
		_, err := c.Client.AdmissionregistrationV1().MutatingWebhookConfigurations().Patch(t.Context(),
			kueue.WebhookConfiguration, types.JSONPatchType,
			[]byte(`[{"op": "replace", "path": "/webhooks/0/failurePolicy", "value": "`+policy+`"}]`),
			metav1.PatchOptions{FieldManager: "manifestival"})
		return err == nil
	}
	if setPolicy("Ignore") {
		defer setPolicy("Fail")
		time.Sleep(cluster.AdmissionDelay)
	}
	c.MustApply(t, recording.UsersObjects)
}

func testClusterOn(t *testing.T, c *controlplane.Cluster) *testCluster {
	s := &testCluster{t: t, cluster: c, proxy: c.Proxy(t, c.Access), direct: c.Shell(t)}
	s.Shell = s.proxy.Shell(t)
	s.Dir = t.TempDir()
	return s
}

// No pod runs here, so nothing is waited for.
func migrate(args ...string) []string {
	return append([]string{"migrate", "--yes", "--wait=false"}, args...)
}

var apply = migrate("--apply", "--set", "agent.image=registry.example.test/helm-osp:1")

func (s *testCluster) osp(args ...string) string {
	s.t.Helper()
	return s.Must("helm-osp", args...)
}

func (s *testCluster) kubectl(args ...string) string {
	s.t.Helper()
	return s.direct.Must("kubectl", args...)
}

// refuses also requires that nothing was written.
func (s *testCluster) refuses(want string, args ...string) {
	s.t.Helper()
	s.proxy.Reset()
	if err := s.Run("helm-osp", args...).Refused(want); err != nil {
		s.t.Error(err)
	}
	if writes := s.proxy.Writes(); len(writes) > 0 {
		s.t.Errorf("the refusal %q wrote %v", want, writes)
	}
}

// refusesAReader requires that an account which may read everything and delete Secrets is refused before it writes.
func (s *testCluster) refusesAReader(commands ...[]string) {
	s.t.Helper()
	s.cluster.MustApply(s.t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole,
		metadata: {name: reader}, rules: [
		{apiGroups: ["*"], resources: ["*"], verbs: [get, list]},
		{apiGroups: ["", coordination.k8s.io], resources: [secrets, leases], verbs: ["*"]}]}`)
	s.kubectl("create", "clusterrolebinding", "reader", "--clusterrole=reader", "--user=reader")
	defer s.kubectl("delete", "clusterrole,clusterrolebinding", "reader")
	reader, err := s.cluster.User("reader")
	if err != nil {
		s.t.Fatal(err)
	}
	limited := *s
	limited.proxy = s.cluster.Proxy(s.t, reader)
	limited.Shell = limited.proxy.Shell(s.t)
	limited.Dir = s.Dir
	for _, command := range commands {
		limited.refuses("Run it as a cluster-admin", command...)
	}
}

func (s *testCluster) backups() []string {
	files, _ := filepath.Glob(filepath.Join(s.Dir, "*.tar.gz"))
	return files
}

// theOperators matches the operator and its helpers, which a takeover and its clean-up are to remove.
var theOperators = regexp.MustCompile(`^(Tekton\w+|SyncerService|Certificate|Issuer|OpenShiftPipelinesAsCode|` +
	`ManualApprovalGate|Subscription|ClusterServiceVersion)/|` +
	`\.operator\.tekton\.dev$|^(Deployment|ServiceAccount)/openshift-operators/|/(tekton-operators?-proxy-.*|(proxy|` +
	`tekton-operator)-webhook-certs|tekton-resource-pruner.*|` +
	`proxy-webhook|tekton-proxy-webhook-default-deny|postgres-upgrade-scripts|pipelines-as-code-monitoring|` +
	`openshift-(chains|pruner|triggers|results-.*)-monitor)$`)

var resultsWorkload = regexp.MustCompile(
	`^(Deployment|StatefulSet)/openshift-pipelines/tekton-results-(api|watcher|retention-policy-agent)$`)

// lostNothing requires of every other object its UID, and of a Secret its data.
func (s *testCluster) lostNothing(now controlplane.Snapshot) {
	s.t.Helper()
	for id, old := range s.before {
		switch current := now[id]; {
		case theOperators.MatchString(id):
		case current == nil || current.GetDeletionTimestamp() != nil:
			s.t.Errorf("%s is lost", id)
		case current.GetUID() != old.GetUID() && !resultsWorkload.MatchString(id):
			s.t.Errorf("%s was replaced", id)
		case old.GetKind() == "Secret" && !reflect.DeepEqual(old.Object["data"], current.Object["data"]):
			s.t.Errorf("the data of %s changed", id)
		}
	}
}

// isTakenOver requires a release that owns its objects, and an operator that owns none.
func (s *testCluster) isTakenOver() {
	s.t.Helper()
	now := s.cluster.Snapshot(s.t)
	s.lostNothing(now)
	s.impostorsAreUntouched()
	for id, object := range now {
		if !strings.HasPrefix(object.GetAPIVersion(), "operator.") &&
			strings.Contains(fmt.Sprint(object.GetOwnerReferences()), "operator.tekton.dev") {
			s.t.Errorf("the operator still owns %s", id)
		}
		if strings.Contains(id, "proxy-webhook") || strings.HasPrefix(id, "CronJob/") ||
			strings.Contains(id, "WebhookConfiguration/") && strings.HasSuffix(id, ".operator.tekton.dev") {
			s.t.Errorf("%s is still there", id)
		}
	}
	if result := s.Run("helm-osp", "diff", "--exit-code"); result.ExitCode != 0 {
		s.t.Errorf("%.4000s", result)
	}
}

// isGivenBack requires every object to be as it was, and nothing of the chart's to be left but CRDs.
func (s *testCluster) isGivenBack() {
	s.t.Helper()
	now := s.cluster.Snapshot(s.t)
	s.lostNothing(now)
	for id, old := range s.before {
		if old.GetKind() == "Namespace" && now[id] != nil {
			old.SetLabels(now[id].GetLabels()) // The release's are labels that the operator sets too.
		}
		s.same(id, old, now[id])
	}
	for id, object := range now {
		if s.before[id] == nil && object.GetKind() != "CustomResourceDefinition" &&
			object.GetKind() != "PersistentVolumeClaim" {
			s.t.Errorf("%s is left over", id)
		}
	}
}

func (s *testCluster) same(id string, want, got *unstructured.Unstructured) {
	s.t.Helper()
	if a, b := content(want), content(got); a != b {
		s.t.Errorf("%s differs:\n%.1500s", id, udiff.Unified("want", "got", a, b))
	}
}

// content leaves out what the cluster assigns.
func content(object *unstructured.Unstructured) string {
	if object == nil {
		return "absent\n"
	}
	object = object.DeepCopy()
	for _, field := range []string{
		"status", "metadata.uid", "metadata.resourceVersion", "metadata.generation", "metadata.creationTimestamp",
		"metadata.managedFields",
		"spec.clusterIP", "spec.clusterIPs", "spec.startingCSV",
	} {
		unstructured.RemoveNestedField(object.Object, strings.Split(field, ".")...)
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", "deployment.kubernetes.io/revision")
	for _, item := range slices.Concat(cluster.Items(object.Object, "spec", "ports"),
		cluster.Items(object.Object, "metadata", "ownerReferences")) {
		delete(item, "nodePort")
		delete(item, "uid")
	}
	// The controller that aggregates them lags behind.
	if object.Object["aggregationRule"] != nil {
		delete(object.Object, "rules")
	}
	text, _ := json.MarshalIndent(object.Object, "", " ")
	return string(text) + "\n"
}
