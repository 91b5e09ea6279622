// Package agent tests the agent and the commands that do its work once, on a
// real control plane and under the account that the chart gives it.
package agent

import (
	"fmt"
	"io"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	name  = "openshift-pipelines"
	agent = name + "-agent"
	// small leaves out what only takes time here.
	small = "results.enabled=false,pipelinesAsCode.enabled=false,catalog.enabled=false"
)

type testCluster struct {
	*testenv.Shell
	t       *testing.T
	cluster *controlplane.Cluster
	// proxy has the agent's account.
	proxy *controlplane.Proxy
}

func newTestCluster(t *testing.T) *testCluster { return newTestClusterWith(t, controlplane.Options{}) }

func newTestClusterWith(t *testing.T, options controlplane.Options) *testCluster {
	t.Parallel()
	c := controlplane.New(t, options)
	account, err := c.ServiceAccount(name, agent)
	if err != nil {
		t.Fatal(err)
	}
	return &testCluster{c.Shell(t), t, c, c.Proxy(t, account)}
}

func (s *testCluster) install(sets string) {
	s.apply("--set", "agent.image=registry.example.test/helm-osp:1,"+small+","+sets)
}

func (s *testCluster) apply(flags ...string) {
	s.t.Helper()
	s.Must("helm-osp", append([]string{"apply", "--wait=false"}, flags...)...)
}

// ends runs the plugin, which must exit with that status and say each of the texts.
func (s *testCluster) ends(status int, line string, texts ...string) testenv.Result {
	s.t.Helper()
	result := s.Run("helm-osp", strings.Fields(line)...)
	unsaid := slices.DeleteFunc(texts, func(text string) bool {
		return strings.Contains(result.Stdout+result.Stderr, text)
	})
	if result.ExitCode != status || len(unsaid) > 0 {
		s.t.Errorf("want exit status %d and %q, got %s", status, unsaid, result)
	}
	return result
}

// restart spares the wait for the Lease of a killed agent to expire.
func (s *testCluster) restart() *controlplane.Agent {
	s.kubectl("delete lease -n " + name + " " + agent)
	return s.start()
}

func (s *testCluster) start() *controlplane.Agent {
	return s.cluster.StartAgent(s.t, name, s.proxy.Access)
}

func (s *testCluster) kubectl(line string, more ...string) string {
	s.t.Helper()
	return s.Must("kubectl", append(strings.Fields(line), more...)...)
}

func (s *testCluster) await(object, jsonPath, want string) {
	s.t.Helper()
	testenv.Eventually(s.t, object+" "+jsonPath, func() error {
		result := s.Run("kubectl", append(strings.Fields("get "+object), "-o", "jsonpath="+jsonPath)...)
		if !regexp.MustCompile("(?s)^" + want + "$").MatchString(result.Stdout) {
			return fmt.Errorf("want %q, got %s", want, result)
		}
		return nil
	})
}

func fetch(url string) (string, error) {
	response, err := http.Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func (s *testCluster) awaitMetric(a *controlplane.Agent, pattern string) {
	s.t.Helper()
	testenv.Eventually(s.t, "the metric "+pattern, func() error {
		metrics, err := fetch("http://" + a.Metrics + "/metrics")
		if err == nil && !regexp.MustCompile(pattern).MatchString(metrics) {
			err = fmt.Errorf("it is not among %d bytes", len(metrics))
		}
		return err
	})
}

func TestTenants(t *testing.T) {
	s := newTestCluster(t)
	s.install("tenants.scc.default=restricted-v2,tenants.scc.maxAllowed=anyuid")
	const batch = 40
	var namespaces strings.Builder
	for i := range batch {
		fmt.Fprintf(&namespaces, "{apiVersion: v1, kind: Namespace, metadata: {name: tenant-%d}}\n---\n", i)
	}
	s.cluster.MustApply(t, namespaces.String()+`{apiVersion: v1, kind: Namespace, metadata: {name: a-full}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: none, namespace: a-full}, spec: {hard: {configmaps: "0"}},
  status: {hard: {configmaps: "0"}, used: {configmaps: "0"}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: a-ending, finalizers: [example.test/hold]}}`)
	s.kubectl("delete namespace a-ending --wait=false")

	t.Log("Killed in the middle of a batch, the agent finishes after a restart. A bad namespace holds up no other.")
	var writes atomic.Int64
	halfWay := make(chan struct{})
	s.proxy.SetFault(func(r controlplane.Request) int {
		if r.IsWrite() && writes.Add(1) >= 100 {
			if writes.CompareAndSwap(100, 101) {
				close(halfWay)
			}
			return http.StatusServiceUnavailable
		}
		return 0
	})
	first := s.start()
	select {
	case <-halfWay:
	case <-time.After(time.Minute):
	}
	first.Kill()
	s.proxy.SetFault(nil)
	second := s.restart()
	s.await("rolebindings -A --field-selector=metadata.name=openshift-pipelines-edit", "{.items[*].metadata.namespace}",
		fmt.Sprintf(`a-full default openshift( tenant-\d+){%d}`, batch))
	s.await("events -n a-full", "{.items[*].reason}", "TenantWriteFailed.*")
	s.kubectl("delete resourcequota/none -n a-full")
	s.await("configmaps -n a-full", "{.items[*].metadata.name}", "config-service-cabundle config-trusted-cabundle")
	s.await("clusterrolebinding/openshift-pipelines-clusterinterceptors", "{.subjects[*].name}",
		fmt.Sprintf("pipeline( pipeline){%d}", batch+2))

	t.Log("It repairs drift, and keeps what others added.")
	s.kubectl("patch -n tenant-0 serviceaccount/pipeline", "-p", `{"imagePullSecrets": [{"name": "theirs"}]}`)
	s.kubectl("patch -n tenant-0 configmap/config-trusted-cabundle", "-p",
		`{"metadata": {"labels": {"config.openshift.io/inject-trusted-cabundle": null}}, `+
			`"data": {"ca-bundle.crt": "injected"}}`)
	s.kubectl("patch -n tenant-0 rolebinding/pipelines-scc-rolebinding", "-p",
		`{"subjects": [{"kind": "ServiceAccount", "name": "theirs"}]}`)
	s.kubectl("delete -n tenant-0 rolebinding/openshift-pipelines-edit")
	s.await("-n tenant-0 rolebinding/openshift-pipelines-edit", "{.roleRef.name}", "edit")
	s.await("-n tenant-0 configmap/config-trusted-cabundle",
		`{.metadata.labels.config\.openshift\.io/inject-trusted-cabundle} {.data.*}`, "true injected")

	t.Log("It grants a requested SCC within the limit, and nothing for one beyond it.")
	s.kubectl("annotate namespace/tenant-0 operator.tekton.dev/scc=anyuid")
	s.await("-n tenant-0 rolebinding/pipelines-scc-rolebinding", "{.roleRef.kind} {.subjects[*].name}",
		"Role theirs pipeline")
	s.await("-n tenant-0 role/pipelines-scc-role", "{.rules[0].resourceNames[0]}", "anyuid")
	s.kubectl("annotate --overwrite namespace/tenant-0 operator.tekton.dev/scc=privileged")
	s.await("events -n tenant-0 --field-selector=reason=TenantSCCRefused", "{.items[0].type}", "Warning")
	s.await("-n tenant-0 rolebinding/pipelines-scc-rolebinding", "{.roleRef.kind} {.subjects[*].name}",
		"ClusterRole theirs pipeline")
	s.await("-n tenant-0 roles", "{.items}", `\[\]`)
	s.await("-n tenant-0 serviceaccount/pipeline", "{.imagePullSecrets[0].name}", "theirs")
	s.kubectl("annotate namespace/tenant-0 operator.tekton.dev/scc-")

	t.Log("A second pass writes nothing.")
	s.await("-n tenant-0 rolebindings", "{.items[*].metadata.name}", "openshift-pipelines-edit pipelines-scc-rolebinding")
	second.Kill()
	s.proxy.Reset()
	third := s.restart()
	s.awaitMetric(third, `controller_runtime_reconcile_total\{controller="tenants",result="success"\} (4[4-9]|[5-9]\d)`)
	for _, write := range s.proxy.Writes() {
		if !strings.Contains(write.Path, "/leases") && !strings.Contains(write.Path, name+"/events") {
			t.Errorf("it wrote %s", write)
		}
	}
	third.Kill()

	for _, forbidden := range []string{
		"get secrets -n default", "delete serviceaccount/pipeline -n default",
		"create rolebinding more -n default --clusterrole=admin --user=someone",
	} {
		if err := s.proxy.Shell(t).Run("kubectl", strings.Fields(forbidden)...).Refused("forbidden"); err != nil {
			t.Error(err)
		}
	}
}

func TestTenantsSync(t *testing.T) {
	s := newTestCluster(t)
	s.install("tenants.scc.default=nonroot-v2,tenants.scc.maxAllowed=privileged")
	s.kubectl("create namespace team-a")
	s.kubectl("create namespace team-scc")
	s.kubectl("annotate namespace/team-scc operator.tekton.dev/scc=anyuid")
	planned := s.Must("helm-osp", "tenants", "sync", "--dry-run")
	s.await("-n team-a rolebindings", "{.items}", `\[\]`)
	if done := s.Must("helm-osp", "tenants", "sync"); strings.Replace(planned, "to make", "made", 1) != done {
		t.Errorf("the dry run said\n%s\nand the run\n%s", planned, done)
	}
	if again := s.Must("helm-osp", "tenants", "sync"); !strings.Contains(again, "made: 0") {
		t.Errorf("a second sync did\n%s", again)
	}

	t.Run("as the operator sets tenants up", s.tenantsAreAsRecorded)
}

func (s *testCluster) tenantsAreAsRecorded(t *testing.T) {
	recorded := recording.Read(t, "1.23.1/tuned/objects.yaml")
	live, compared := s.cluster.Snapshot(t), 0
	for _, want := range recorded {
		if want.GetNamespace() != "team-a" && want.GetNamespace() != "team-scc" {
			continue
		}
		id := want.GetKind() + "/" + want.GetNamespace() + "/" + want.GetName()
		got := live[id]
		if compared++; got == nil {
			t.Errorf("%s is missing", id)
			continue
		}
		for _, field := range []string{"roleRef", "subjects", "rules", "data"} {
			if !reflect.DeepEqual(want.Object[field], got.Object[field]) {
				t.Errorf("%s has the %s %v, want %v", id, field, got.Object[field], want.Object[field])
			}
		}
		if want, got := fmt.Sprint(want.GetLabels(), want.GetAnnotations()),
			fmt.Sprint(got.GetLabels(), got.GetAnnotations()); want != got {
			t.Errorf("%s has the marks %s, want %s", id, got, want)
		}
	}
	if compared != 11 {
		t.Errorf("%d objects were compared", compared)
	}
}
