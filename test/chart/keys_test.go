package chart

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestTheHelpersRefuseAnUnknownKey(t *testing.T) {
	t.Parallel()
	const workload = "workload: {name: w, values: pipelines.webhook, image: i, container: {name: c}, "
	folder := filepath.Join(t.TempDir(), name)
	if err := os.CopyFS(folder, os.DirFS(testenv.Chart())); err != nil {
		t.Fatal(err)
	}
	for item, want := range map[string]string{
		workload + "typo: 1}":                            "workload w has the unknown key typo",
		workload + "service: {typo: 1}}":                 "service of w has the unknown key typo",
		workload + "knative: {typo: a}}":                 "knative of w has the unknown key typo",
		workload + "flags: {typo: a}}":                   "flags of w has the unknown key typo",
		workload + "placement: [linux, typo]}":           "placement of w has the unknown key typo",
		workload + "network: {typo: 1}}":                 "network of w has the unknown key typo",
		workload + "network: {policy: p, egress: typo}}": "policy p names the unknown egress typo",
		"configMap: {name: a, typo: 1}":                  "configMap a has the unknown key typo",
		"logging: {name: a, typo: 1}":                    "logging a has the unknown key typo",
		"info: {typo: 1}":                                "info of pipelines has the unknown key typo",
		"admission: {name: a, typo: 1}":                  "admission a has the unknown key typo",
		"route: {name: a, typo: 1}":                      "route a has the unknown key typo",
		"monitor: {name: a, typo: 1}":                    "monitor a has the unknown key typo",
		"role: {name: a, typo: 1}":                       "role a has the unknown key typo",
		"clusterRole: {name: a, rules: [{typo: 1}]}":     "rule of a has the unknown key typo",
		"binding: {name: a, typo: 1}":                    "binding a has the unknown key typo",
		"hook: {stage: pre, typo: 1}":                    "hook pre has the unknown key typo",
		"{serviceAccount: a, name: b}":                   "has the keys name, serviceAccount",
		"typo: a":                                        `no template "osp.make.typo"`,
	} {
		// Helm renders the deepest template first, so each render fails early.
		overwrite(t, filepath.Join(folder, "templates", "a", "b", "c.yaml"),
			`{{ include "osp.render" (list $ "pipelines" "list") }}{{ define "list" }}- `+item+"\n{{ end }}")
		chart, err := release.LoadChart(folder)
		if err == nil {
			_, err = release.Render(chart, "", nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", item, want, err)
		}
	}
}

func TestTheCatalogsHelpersRefuseAnUnknownKey(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(testenv.Path("charts"))); err != nil {
		t.Fatal(err)
	}
	for definition, want := range map[string]string{
		"{typo: 1, steps: [{image: git}]}":          "definition of a Task has the unknown key typo",
		"{steps: [{name: a, image: git, typo: 1}]}": "step a has the unknown key typo",
		"{steps: [{image: typo}]}":                  "names the image typo",
	} {
		overwrite(t, filepath.Join(folder, release.CatalogName, "files", "tasks", "a.yaml"), "Task: {tkn: "+definition+"}")
		charts, err := release.LoadCharts(filepath.Join(folder, name))
		if err == nil {
			_, err = release.Render(charts.Catalog, "", nil)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", definition, want, err)
		}
	}
}

func overwrite(t *testing.T, path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
