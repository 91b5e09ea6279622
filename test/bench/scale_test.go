package bench

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/pager"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

const withAgent = "agent.image=registry.example.test/helm-osp:1"

func installed(b *testing.B) *controlplane.Cluster {
	c := controlplane.New(b, controlplane.Options{})
	c.Shell(b).Must("helm-osp", "apply", "--wait=false", "--set", withAgent)
	return c
}

func addNamespace(ctx context.Context, c *controlplane.Cluster, name string) error {
	_, err := c.Client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}},
		metav1.CreateOptions{})
	return err
}

var created = regexp.MustCompile(`osp_agent_tenant_writes_total\{action="create"\} (\d+)`)

func awaitCreated(b *testing.B, agent *controlplane.Agent, count int) {
	for deadline := time.Now().Add(20 * time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		response, err := http.Get("http://" + agent.Metrics + "/metrics")
		if err != nil {
			continue
		}
		metrics, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if match := created.FindSubmatch(metrics); match != nil {
			if done, _ := strconv.Atoi(string(match[1])); done >= count {
				return
			}
		}
	}
	b.Fatalf("the agent did not create %d objects", count)
}

// Both clients go through a proxy that counts, and both times include creating the namespaces.
func BenchmarkTenants(b *testing.B) {
	const perNamespace, atStart = 5, 2*5 + 1
	c := installed(b)
	account, err := c.ServiceAccount(name, name+"-agent")
	must(b, err)
	proxy := c.Proxy(b, account)

	start := time.Now()
	times(b, 500, func(ctx context.Context, i int) error {
		return bareTenant(ctx, c, proxy.Access, fmt.Sprint("kube-bare-", i))
	})
	b.ReportMetric(time.Since(start).Seconds(), "bare-500-s")

	agent := c.StartAgent(b, name, proxy.Access)
	awaitCreated(b, agent, atStart)
	time.Sleep(5 * time.Second)
	b.ReportMetric(memory(agent.Cmd, "VmRSS"), "idle-MiB")

	have, spent := 0, time.Duration(0)
	for _, total := range []int{500, 5000} {
		proxy.Reset()
		start := time.Now()
		times(b, total-have, func(ctx context.Context, i int) error {
			return addNamespace(ctx, c, fmt.Sprint("tenant-", have+i))
		})
		awaitCreated(b, agent, atStart+total*perNamespace)
		have, spent = total, spent+time.Since(start)
		time.Sleep(3 * time.Second)
		usage{spent, memory(agent.Cmd, "VmHWM")}.report(b, fmt.Sprint("agent-", total))
		if total == 500 {
			b.ReportMetric(float64(len(proxy.Writes())), "writes-500")
		}
	}
}

// bareTenant makes the agent's writes with no reading and no deciding, in a namespace that the agent leaves alone.
func bareTenant(ctx context.Context, c *controlplane.Cluster, as *controlplane.Access, namespace string) error {
	err := addNamespace(ctx, c, namespace)
	if err == nil {
		_, err = as.Client.CoreV1().ServiceAccounts(namespace).
			Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "pipeline"}}, metav1.CreateOptions{})
	}
	for _, role := range []string{"edit", "pipelines-scc-clusterrole"} {
		if err == nil {
			_, err = as.Client.RbacV1().RoleBindings(namespace).Create(ctx, &rbacv1.RoleBinding{
				ObjectMeta: metav1.ObjectMeta{Name: role}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: role},
				Subjects: []rbacv1.Subject{{Kind: "ServiceAccount", Name: "pipeline"}},
			}, metav1.CreateOptions{})
		}
		if err == nil {
			_, err = as.Client.CoreV1().ConfigMaps(namespace).
				Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: role}}, metav1.CreateOptions{})
		}
	}
	return err
}

// addRuns adds 5,000 namespaces with ten finished runs each.
func addRuns(b *testing.B, c *controlplane.Cluster) {
	prepareForRuns(b, c, 5000)
	createRuns(b, c, 5000)
}

const runsPerNamespace = 10

var pipelineRuns = schema.GroupVersionResource{Group: "tekton.dev", Version: "v1", Resource: "pipelineruns"}

func prepareForRuns(b *testing.B, c *controlplane.Cluster, namespaces int) {
	// A status can then be written with its run, which halves the set-up.
	c.Shell(b).Must("kubectl", "patch", "crd/pipelineruns.tekton.dev", "--type=json", "-p",
		`[{"op": "remove", "path": "/spec/versions/0/subresources"}, {"op": "remove", `+
			`"path": "/spec/versions/1/subresources"}]`)
	times(b, namespaces, func(ctx context.Context, i int) error { return addNamespace(ctx, c, fmt.Sprint("tenant-", i)) })
}

// createRuns puts run-I into the namespace of I modulo namespaces. The lower I is, the newer is the run.
func createRuns(b *testing.B, c *controlplane.Cluster, namespaces int) {
	resource := c.Dynamic.Resource(pipelineRuns)
	times(b, namespaces*runsPerNamespace, func(ctx context.Context, i int) error {
		ended := time.Now().Add(-time.Duration(i) * time.Second).UTC().Format(time.RFC3339)
		_, err := resource.Namespace(fmt.Sprint("tenant-", i%namespaces)).
			Create(ctx, &unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "tekton.dev/v1", "kind": "PipelineRun", "metadata": map[string]any{"name": fmt.Sprint("run-", i)},
				"status": map[string]any{"startTime": ended, "completionTime": ended, "conditions": []any{
					map[string]any{"type": "Succeeded", "status": "True"},
				}},
			}}, metav1.CreateOptions{})
		return err
	})
}

// BenchmarkManyRuns has 5,000 namespaces and 50,000 runs, of which the pruner deletes nine in ten.
func BenchmarkManyRuns(b *testing.B) {
	c := installed(b)
	addRuns(b, c)
	shell := c.Shell(b)
	measure(b, shell, "helm-osp", "crds").report(b, "crds")
	measure(b, shell, "helm-osp", "check").report(b, "check")
	measure(b, shell, "helm-osp", "check", "--pre", "--set", "chains.enabled=false").report(b, "pre")
	measure(b, shell, "helm-osp", "prune", "--yes", "--set", "pruner.schedule.keep=1").report(b, "prune")
}

// BenchmarkSources takes over the default of each other installer. Such an install has nothing in tenants' namespaces.
func BenchmarkSources(b *testing.B) {
	for _, source := range []struct {
		name       string
		recorded   recording.Source
		namespaces int
		flags      []string
	}{
		{"upstream-operator", recording.UpstreamOperator("v0.81.1", "1.24.0"), 0, []string{"--set", withAgent}},
		{"cdf-chart", recording.Upstream(recording.CDFChart), 0, nil},
		{"plain", recording.Upstream(recording.Plain), 0, nil},
		{"plain-5000", recording.Upstream(recording.Plain), 5000, nil},
	} {
		b.Run(source.name, func(b *testing.B) {
			c := controlplane.New(b, controlplane.Options{})
			recording.Load(b, c, source.recorded, recording.Options{})
			times(b, source.namespaces, func(ctx context.Context, i int) error {
				return addNamespace(ctx, c, fmt.Sprint("tenant-", i))
			})
			shell := c.Shell(b)
			shell.Dir = b.TempDir()
			measure(b, shell, "helm-osp", append([]string{"migrate", "--apply", "--yes", "--wait=false"}, source.flags...)...).
				report(b, "takeover")
		})
	}
}

func BenchmarkTakeover(b *testing.B) {
	for _, tenants := range []int{0, 500, 5000} {
		b.Run(fmt.Sprint(tenants), func(b *testing.B) {
			c := controlplane.New(b, controlplane.Options{})
			recording.Load(b, c, recording.Recorded("1.23.1/default"), recording.Options{OLM: true, Tenants: tenants})
			shell := c.Shell(b)
			shell.Dir = b.TempDir()
			measure(b, shell, "helm-osp", "migrate", "--apply", "--yes", "--wait=false", "--set", withAgent).
				report(b, "takeover")
		})
	}
}

// BenchmarkStatus has 5,000 namespaces that are set up, and 50,000 runs.
func BenchmarkStatus(b *testing.B) {
	c := installed(b)
	addRuns(b, c)
	shell := c.Shell(b)
	shell.Must("helm-osp", "tenants", "sync")
	for range 2 { // The first round warms the API server.
		start := time.Now()
		bareStatus(b, c)
		b.ReportMetric(time.Since(start).Seconds(), "bare-s")
		measure(b, shell, "helm-osp", "status").report(b, "status")
	}
	measure(b, shell, "helm-osp", "tenants", "list").report(b, "list")

	account, err := c.ServiceAccount(name, name+"-agent")
	must(b, err)
	agent := c.StartAgent(b, name, account)
	time.Sleep(90 * time.Second)
	b.ReportMetric(memory(agent.Cmd, "VmRSS"), "idle-MiB")
	b.ReportMetric(memory(agent.Cmd, "RssAnon"), "idle-anon-MiB")
	b.ReportMetric(memory(agent.Cmd, "VmHWM"), "agent-peak-MiB")
}

// bareStatus lists what status does, page by page and all at once, with client-go's own decoding.
func bareStatus(b *testing.B, c *controlplane.Cluster) {
	tekton := schema.GroupVersion{Group: "tekton.dev", Version: "v1"}
	lists := []schema.GroupVersionResource{
		tekton.WithResource("pipelineruns"), tekton.WithResource("taskruns"),
		corev1.SchemeGroupVersion.WithResource("namespaces"), corev1.SchemeGroupVersion.WithResource("serviceaccounts"),
	}
	times(b, len(lists), func(ctx context.Context, i int) error {
		options := metav1.ListOptions{
			FieldSelector: map[string]string{"serviceaccounts": "metadata.name=pipeline"}[lists[i].Resource],
		}
		return pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return c.Dynamic.Resource(lists[i]).List(ctx, options)
		}).EachListItem(ctx, options, func(runtime.Object) error { return nil })
	})
}
