package values_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestRulesHoldInValidateAndInTheChart(t *testing.T) {
	testenv.Slow(t)
	text, err := os.ReadFile("testdata/rules.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name, Refused string
		Values        map[string]any
	}
	if err := yaml.UnmarshalStrict(text, &cases); err != nil {
		t.Fatal(err)
	}
	chart, err := release.LoadChart("")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			_, findings := values.FromMap("", c.Values)
			_, err := release.Render(chart, "", c.Values)
			if c.Refused == "" {
				if findings.HasErrors() || err != nil {
					t.Errorf("validate says %q, the chart %v", findings, err)
				}
				return
			}
			if !slices.ContainsFunc(findings, func(f finding.Finding) bool {
				return f.Severity == finding.Error && strings.HasSuffix(f.Place.Path, c.Refused)
			}) {
				t.Errorf("validate does not refuse %s: %q", c.Refused, findings)
			}
			if err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), "/", "."), c.Refused) {
				t.Errorf("the chart does not refuse %s: %v", c.Refused, err)
			}
		})
	}
	if _, err := release.Render(chart, "openshift-operators", nil); err == nil ||
		!strings.Contains(err.Error(), "belongs to OLM") {
		t.Errorf("the chart does not refuse the namespace openshift-operators: %v", err)
	}
}
