package manifest_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(t *testing.T, text string) *values.Config {
	config, findings := values.Load([]values.Source{{Name: "v.yaml", Data: []byte(text)}}, values.Sets{})
	if config == nil {
		t.Fatal(findings)
	}
	return config
}

func TestEachFaultIsAtTheLineOfItsValue(t *testing.T) {
	testenv.Slow(t)
	text := string(must(os.ReadFile("testdata/faulty-values.yaml")))
	config, charts := load(t, text), must(release.LoadCharts(""))
	main, catalog, err := charts.Render("", config.Map())
	if err != nil {
		t.Fatal(err)
	}
	findings := manifest.CheckBoth(config, charts, main, catalog)
	for i, line := range strings.Split(text, "\n") {
		_, want, faulty := strings.Cut(line, " # ")
		at := slices.IndexFunc(findings, func(f finding.Finding) bool {
			return f.Place.Line == i+1 && strings.Contains(f.String(), want)
		})
		if faulty && at >= 0 {
			findings = slices.Delete(findings, at, at+1)
		} else if faulty {
			t.Errorf("no finding for line %d: %s", i+1, line)
		}
	}
	if len(findings) > 0 {
		t.Errorf("more findings:\n%s", findings)
	}
}

// The examples pass through `validate` in test/examples, and converted TektonConfigs in pkg/migrate.
func TestWhatTheOperatorCreatedPasses(t *testing.T) {
	for _, name := range recording.Names {
		if findings := manifest.Validate(load(t, "{}"), recording.Read(t, name+"/objects.yaml")); len(findings) > 0 {
			t.Errorf("%s:\n%s", name, findings)
		}
	}
}
