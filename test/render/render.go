// Package render renders the embedded charts for tests, with no cluster.
package render

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var charts = sync.OnceValues(func() (release.Charts, error) { return release.LoadCharts("") })

// Chart is a rendered chart.
type Chart struct {
	*release.Rendered
	t testing.TB
}

// Try renders values that are already parsed.
func Try(t testing.TB, user map[string]any) (*Chart, error) {
	testenv.Slow(t)
	loaded, err := charts()
	if err != nil {
		return nil, err
	}
	rendered, err := release.Render(loaded.Main, "", user)
	return &Chart{rendered, t}, err
}

// Config renders a configuration.
func Config(t testing.TB, config *values.Config) *Chart {
	t.Helper()
	rendered, err := Try(t, config.Map())
	if err != nil {
		t.Fatalf("%v\nwith the values\n%s", err, config.YAML())
	}
	return rendered
}

// Values validates and renders the text of values files.
func Values(t testing.TB, files ...string) *Chart {
	t.Helper()
	return Config(t, Load(t, files...))
}

// Load returns the configuration of values files, which are given as text and must be valid.
func Load(t testing.TB, files ...string) *values.Config {
	t.Helper()
	var sources []values.Source
	for _, text := range files {
		sources = append(sources, values.Source{Name: "values.yaml", Data: []byte(text)})
	}
	config, findings := values.Load(sources, values.Sets{})
	if config == nil {
		t.Fatal(findings)
	}
	return config
}

// Object returns the object Kind/name, or nil.
func (c *Chart) Object(id string) *unstructured.Unstructured {
	kind, name, _ := strings.Cut(id, "/")
	return append(c.All(), c.Hooks...).Find(kind, name)
}

// Get evaluates "Kind/name JSONPATH". It gives "absent" for an object that is not
// there. In the path, `pod` stands for a workload's pod spec, `container` for its
// first container, and `env.NAME` for a variable of that.
func (c *Chart) Get(query string) string {
	c.t.Helper()
	id, path, _ := strings.Cut(query, " ")
	object := c.Object(id)
	if object == nil {
		return "absent"
	}
	if variable, found := strings.CutPrefix(path, "env."); found {
		name, rest, _ := strings.Cut(variable, ".")
		path = fmt.Sprintf("container.env[?(@.name==%q)].%s", name, map[bool]string{true: "value", false: rest}[rest == ""])
	}
	for _, short := range [][2]string{{"container.", "pod.containers[0]."}, {"pod.", "spec.template.spec."}} {
		if rest, found := strings.CutPrefix(path, short[0]); found {
			path = short[1] + rest
		}
	}
	var text strings.Builder
	template := jsonpath.New("").AllowMissingKeys(true)
	if err := template.Parse("{." + path + "}"); err != nil {
		c.t.Fatalf("%s: %v", query, err)
	}
	if err := template.Execute(&text, object.Object); err != nil {
		c.t.Fatalf("%s: %v", query, err)
	}
	return text.String()
}

// Expect checks lines of the form "QUERY = VALUE", or "QUERY ~ PART OF THE VALUE".
func (c *Chart) Expect(lines ...string) {
	c.t.Helper()
	for _, line := range lines {
		if query, part, loose := strings.Cut(line, " ~ "); loose {
			if got := c.Get(query); !strings.Contains(got, part) {
				c.t.Errorf("%s is %q, want it to hold %q", query, got, part)
			}
			continue
		}
		query, want, _ := strings.Cut(line+" ", " = ")
		if got, want := c.Get(query), strings.TrimSuffix(want, " "); got != want {
			c.t.Errorf("%s is %q, want %q", query, got, want)
		}
	}
}
