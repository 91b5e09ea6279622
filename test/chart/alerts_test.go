package chart

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const monitored = "{agent: {image: registry.example.test/helm-osp:1}, monitoring: {alerts: true, dashboard: true}}"

// TestAlerts gives promtool a healthy cluster, and for each alert one in which its fault begins after a minute.
func TestAlerts(t *testing.T) {
	t.Parallel()
	spec := render.Values(t, monitored).Object("PrometheusRule/openshift-pipelines").Object["spec"].(map[string]any)
	rules := cluster.Items(cluster.Items(spec, "groups")[0], "rules")
	manual, err := os.ReadFile(testenv.Path("docs", "troubleshooting.md"))
	if err != nil {
		t.Fatal(err)
	}
	const claim = `{namespace="openshift-pipelines",persistentvolumeclaim="postgredb-tekton-results-postgres-0"}`
	up := func(job string) string { return `up{namespace="openshift-pipelines",job="` + job + `"}` }
	type fault struct{ series, sound, broken string }
	faults := map[string]fault{
		"ControllerAbsent": {up(health.Controller), "1", "0"},
		"WebhookAbsent":    {up(health.Webhook), "1", "0"},
		"AgentAbsent":      {up(health.Agent), "1", "0"},
		"DatabaseFull":     {"kubelet_volume_stats_available_bytes" + claim, "900000000", "1000000"},
		"DatabaseFilling":  {"kubelet_volume_stats_available_bytes" + claim, "900000000", "100000000"},
	}
	codes := []string{"OperatorRunning", "PlatformDrift", "TektonConfigIgnored"}
	for _, kind := range health.Watched {
		codes = append(codes, string(kind.Code))
	}
	for _, code := range codes {
		faults[code] = fault{`osp_agent_problems{namespace="openshift-pipelines",pod="a",code="` + code + `"}`, "0", "2"}
	}
	if len(rules) != len(faults) {
		t.Errorf("there are %d alerts for %d faults", len(rules), len(faults))
	}
	var tests []any
	for _, rule := range rules {
		code := strings.TrimPrefix(rule["alert"].(string), "Pipelines")
		if !regexp.MustCompile(`(?m)^### .*\b` + code + `\b`).Match(manual) {
			t.Errorf("docs/troubleshooting.md has no section for %s", code)
		}
		firing := fmt.Sprintf(`count(ALERTS{alertname=%q,alertstate="firing",namespace="openshift-pipelines"})`,
			rule["alert"])
		// What is critical must fire within a minute.
		after := "65m"
		if rule["labels"].(map[string]any)["severity"] == "critical" {
			after = "2m"
		}
		f := faults[code]
		tests = append(tests, map[string]any{
			"interval": "30s",
			"input_series": []any{
				map[string]any{"series": f.series, "values": f.sound + "+0x1 " + f.broken + "+0x140"},
				map[string]any{"series": "kubelet_volume_stats_capacity_bytes" + claim, "values": "1000000000+0x140"},
			},
			"promql_expr_test": []any{
				map[string]any{"expr": firing, "eval_time": "50s", "exp_samples": []any{}},
				map[string]any{
					"expr": firing, "eval_time": after, "exp_samples": []any{map[string]any{"labels": "{}", "value": 1}},
				},
			},
		})
	}
	shell := testenv.NewShell(t, "")
	shell.Dir = t.TempDir()
	for file, content := range map[string]any{
		"rules.json": spec,
		"test.json":  map[string]any{"rule_files": []string{"rules.json"}, "evaluation_interval": "10s", "tests": tests},
	} {
		text, _ := json.Marshal(content)
		if err := os.WriteFile(filepath.Join(shell.Dir, file), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	shell.Must("promtool", "check", "rules", "rules.json")
	shell.Must("promtool", "test", "rules", "test.json")
}

func TestWhatIsMonitored(t *testing.T) {
	t.Parallel()
	const rule, dashboard = "PrometheusRule/openshift-pipelines spec.groups[0].rules[*].alert",
		"ConfigMap/dashboard-openshift-pipelines metadata.namespace"
	render.Values(t, "{}").Expect(rule+" = absent", dashboard+" = absent")
	render.Values(t, monitored, "{monitoring: {enabled: false}}").Expect(rule+" = absent", dashboard+" = absent")
	render.Values(t, monitored,
		`{agent: {image: ""}, results: {enabled: false}, pipelines: {controller: {workload: {replicas: 0}}}}`).
		Expect(rule+" = PipelinesWebhookAbsent", dashboard+" = openshift-config-managed")
}
