package takeover

import (
	"strings"
	"testing"
)

func TestChooseVersion(t *testing.T) {
	releases := []productRelease{
		{"1.22.5", map[string]string{"pipelines": "v1.9.6", "triggers": "v0.35.0"}},
		{"1.23.1", map[string]string{"pipelines": "v1.12.2", "triggers": "v0.36.0"}},
		{"1.24.0", map[string]string{"pipelines": "v1.15.0", "triggers": "v0.37.0"}},
	}
	const manifests = "none"
	for _, c := range []struct {
		operator, pipelines, triggers, asked string
		want, says                           string
	}{
		{"1.23.2", "v1.12.5", "v0.36.0", "", "1.23.1", ""},
		{"1.23.1", "v1.12.2", "v0.36.0", "1.22.5", "1.22.5", ""},
		{"1.22.5", "v1.9.6", "v0.35.0", "1.24.0", "1.24.0", "upgrades it"},
		{"v0.79.2", "v1.9.3", "v0.35.0", "", "1.22.5", ""},
		{"v0.79.0", "v1.10.0", "v0.35.0", "", "1.23.1", "upgrades it to version 1.23.1"},
		{"v0.81.1", "v1.15.0", "v0.37.0", "", "1.24.0", ""},
		{"v0.82.0", "v1.15.0", "", "1.24.0", "", "Use a plugin"},
		{"1.25.0", "v1.18.0", "", "", "", "Use a plugin"},
		{"1.21.3", "v1.6.0", "v0.34.0", "", "", "--set version=1.22.5"},
		{"1.21.3", "v1.6.0", "v0.34.0", "1.22.5", "1.22.5", "upgrades it"},
		{"v1.7.0-2025-02-11-151011", "v0.65.4", "v0.30.0", "1.24.0", "1.24.0", "upgrades it"},
		{"devel", "v1.12.0", "", "", "", "--set version=1.23.1"},
		{"", "v1.12.0", "", "", "", "Wait until it is Ready"},
		{"1.16.4", "v0.62.3", "", "1.22.5", "", "too old"},
		{manifests, "v1.12.0", "v0.36.0", "", "1.23.1", ""},
		{manifests, "v1.9.1", "", "", "1.22.5", ""},
		{manifests, "v1.11.0", "", "", "", "--set version=1.23.1"},
		{manifests, "v1.12.2", "v0.37.0", "", "", "--set version=1.24.0"},
		{manifests, "v0.65.0", "", "1.23.1", "1.23.1", "upgrades it"},
		{manifests, "v1.16.0", "", "1.24.0", "", "pipelines v1.16.0 runs, which is newer"},
		{manifests, "v1.15.0", "v0.38.0", "", "", "triggers v0.38.0 runs, which is newer"},
	} {
		found := &install{running: c.operator, versions: map[string]string{"pipelines": c.pipelines, "triggers": c.triggers}}
		if c.operator == manifests {
			found.running, found.record = c.pipelines, &manifestsRecord{}
		}
		got, findings := chooseVersion(found, c.asked, releases)
		if got != c.want || findings.HasErrors() != (c.want == "") || !strings.Contains(findings.String(), c.says) ||
			c.says == "" && findings != nil {
			t.Errorf("%+v: got %q, %s", c, got, findings)
		}
	}
}
