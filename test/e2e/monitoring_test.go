//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/daemon"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var metricName = regexp.MustCompile(`\b([a-z][a-z0-9_]*)\{`)

// TestMonitoring has a real Prometheus scrape what the ServiceMonitors select, with the release's own rules.
func TestMonitoring(t *testing.T) {
	u := installWatched(t)
	rules := u.get(name, "prometheusrule/"+name, "{.spec}")
	dashboard := u.get("openshift-config-managed", "configmap/dashboard-"+name, "{.data.*}")
	query := u.startPrometheus(rules)
	u.Must("helm-osp", "check", "--run")

	var panels struct {
		Rows []struct {
			Panels []struct{ Targets []struct{ Expr string } }
		}
	}
	if err := json.Unmarshal([]byte(dashboard), &panels); err != nil || len(panels.Rows) == 0 {
		t.Fatalf("the dashboard: %v", err)
	}
	for _, row := range panels.Rows {
		for _, panel := range row.Panels {
			// Only a cluster without faults leaves a graph empty.
			query(strings.TrimSuffix(panel.Targets[0].Expr, " > 0"))
		}
	}
	names := map[string]bool{}
	for _, match := range metricName.FindAllStringSubmatch(rules+dashboard, -1) {
		names[match[1]] = true
	}
	for metric := range names {
		query(metric)
	}
	t.Logf("these %d metrics exist: %v", len(names), names)
	query(`absent(ALERTS{alertstate="firing"})`)

	u.Must("kubectl", "delete", "-n", name, "deployment/tekton-pipelines-controller")
	began := time.Now()
	for _, alert := range []string{"PipelinesControllerAbsent", "PipelinesComponentDown"} {
		query(`ALERTS{alertstate="firing",alertname="` + alert + `"}`)
		t.Logf("%s fired within %s", alert, time.Since(began).Round(time.Second))
	}
	u.Must("helm-osp", "apply")
	query(`absent(ALERTS{alertstate="firing"})`)
	u.step("gather", gathersLogsWithoutSecrets)
}

// startPrometheus runs one on loopback, which reaches the pods through the API server.
// The returned function waits until a query has an answer.
func (u *user) startPrometheus(rules string) func(query string) {
	t, folder := u.t, u.t.TempDir()
	write := func(file string, data []byte) string {
		if err := os.WriteFile(filepath.Join(folder, file), data, 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, file)
	}
	server := strings.TrimPrefix(u.Config.Host, "https://")
	access := fmt.Sprintf(`scheme: https, tls_config: {ca_file: %s, cert_file: %s, key_file: %s, server_name: %q}`,
		write("ca", u.Config.CAData), write("crt", u.Config.CertData), write("key", u.Config.KeyData),
		cmp.Or(u.Config.ServerName, "kubernetes.default"))
	config := fmt.Sprintf(`rule_files: [%s]
scrape_configs:
  - {job_name: kubelet, %s, scrape_interval: 10s, honor_labels: true, metrics_path: /api/v1/nodes/node/proxy/metrics,
    static_configs: [{targets: [%q]}]}
`, write("rules.json", []byte(rules)), access, server)
	monitors, err := u.Dynamic.Resource(schema.GroupVersionResource{
		Group: "monitoring.coreos.com", Version: "v1", Resource: "servicemonitors",
	}).
		Namespace(name).List(t.Context(), metav1.ListOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, monitor := range monitors.Items {
		config += scrapeConfig(&monitor, access, server, u.Kubeconfig)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().String()
	_ = listener.Close()
	prometheus, err := daemon.Start(folder, testenv.Tool(t, "prometheus"),
		"--config.file="+write("config.yaml", []byte(config)),
		"--storage.tsdb.path=data", "--web.listen-address="+address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(prometheus.Stop)
	ask := func(query string) error {
		response, err := http.Get("http://" + address + "/api/v1/query?query=" + url.QueryEscape(query))
		if err != nil {
			return err
		}
		defer response.Body.Close()
		var answer struct {
			Error string
			Data  struct{ Result []any }
		}
		if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || len(answer.Data.Result) == 0 {
			return fmt.Errorf("no result: %s %w", answer.Error, err)
		}
		return nil
	}
	if err := prometheus.WaitUntil(t.Context(), func() error { return ask("vector(1)") }); err != nil {
		t.Fatal(err)
	}
	return func(query string) { testenv.Eventually(t, query, func() error { return ask(query) }) }
}

// scrapeConfig does with a ServiceMonitor what the Prometheus operator does.
func scrapeConfig(monitor *unstructured.Unstructured, access, server, kubeconfig string) string {
	endpoint := cluster.Items(monitor.Object, "spec", "endpoints")[0]
	selector, _, _ := unstructured.NestedStringMap(monitor.Object, "spec", "selector", "matchLabels")
	return fmt.Sprintf(`  - {job_name: %s, %s, scrape_interval: %s, honor_labels: %t,
     kubernetes_sd_configs: [{role: endpoints, kubeconfig_file: %s, namespaces: {names: [%s]}}],
     relabel_configs: [%s
       {action: keep, source_labels: [__meta_kubernetes_endpoint_port_name], regex: %s},
       {source_labels: [__meta_kubernetes_service_label_%s], target_label: job},
       {source_labels: [__meta_kubernetes_namespace], target_label: namespace},
       {source_labels: [__address__], target_label: instance},
       {source_labels: [__meta_kubernetes_pod_name, __address__], regex: "(.*);.*:(.*)", target_label: __metrics_path__,
        replacement: "/api/v1/namespaces/%[6]s/pods/$1:$2/proxy/metrics"},
       {target_label: __address__, replacement: %[10]q}]}
`, monitor.GetName(), access, endpoint["interval"], endpoint["honorLabels"] == true, kubeconfig, name,
		keepLabelled(selector), endpoint["port"], cluster.Text(monitor, "spec", "jobLabel"), server)
}

func keepLabelled(selector map[string]string) (rules string) {
	for label, value := range selector {
		rules += fmt.Sprintf("{action: keep, source_labels: [__meta_kubernetes_service_label_%s], regex: %s}, ",
			regexp.MustCompile(`\W`).ReplaceAllString(label, "_"), value)
	}
	return rules
}

// gathersLogsWithoutSecrets has a container of the product print secrets, crash, and print them again.
func gathersLogsWithoutSecrets(u *user) {
	u.Must("kubectl", "create", "secret", "generic", "theirs", "-n", name, "--from-literal=a=Pl4nted/in+a=Secret")
	u.Must("helm-osp", "apply", "--wait=false", "--set-json", fmt.Sprintf(`pipelines.eventsController.workload={
		"volumes": [{"name": "once", "emptyDir": {}}],
		"sidecars": [{"name": "leak", "image": %q, "volumeMounts": [{"name": "once", "mountPath": "/once"}],
		"securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}},
		"env": [{"name": "A", "value": "Pl4nted in a value"}, {"name": "B", `+
		`"valueFrom": {"secretKeyRef": {"name": "theirs", "key": "a"}}},
			{"name": "C", "valueFrom": {"secretKeyRef": {"name": "tekton-results-postgres", "key": "POSTGRES_PASSWORD"}}}],
		"command": ["sh", "-c", "env; printf %%s $B | base64; `+
		`cat /var/run/secrets/kubernetes.io/serviceaccount/token; mkdir /once/x && exit 1; exec sleep 600"]}]}`, shellImage))
	u.Must("kubectl", "rollout", "status", "--timeout=3m", "-n", name, "deployment/tekton-events-controller")
	u.Dir = u.t.TempDir()
	password := u.sh(`oc -n openshift-pipelines get secret tekton-results-postgres -o ` +
		`'go-template={{.data.POSTGRES_PASSWORD | base64decode}}'`)
	listing := u.sh("helm osp gather report.tar.gz; tar -tzf report.tar.gz")
	all := u.sh("tar -xzOf report.tar.gz")
	if !strings.Contains(listing, "leak.previous.log") || !strings.Contains(all, "B=(hidden)") ||
		!strings.Contains(all, "Starting controller") {
		u.t.Errorf("the archive lacks logs:\n%s", listing)
	}
	for _, secret := range []string{"Pl4nted", "UGw0bnRl", password, "eyJhbGciOi"} {
		if at := strings.Index(all, secret); at >= 0 {
			u.t.Errorf("the archive holds a secret: %s", all[max(0, at-200):at+20])
		}
	}
}
