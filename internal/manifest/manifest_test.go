package manifest_test

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/storage/driver"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(t *testing.T, name string) *document.Node {
	documents, findings := document.Read(name, must(os.ReadFile(filepath.Join("testdata", name))))
	if findings.HasErrors() {
		t.Fatal(findings)
	}
	return documents[0]
}

func load(t *testing.T, text string) *values.Config {
	config, findings := values.Load([]values.Source{{Name: "v.yaml", Data: []byte(text)}}, values.Sets{})
	if config == nil {
		t.Fatal(findings)
	}
	return config
}

func TestEachFaultIsAtTheLineOfItsValue(t *testing.T) {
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

// build lays a part over the valid object that it belongs to.
func build(valid *document.Node, section string, part map[string]any) *unstructured.Unstructured {
	switch section {
	case "container":
		container := map[string]any{"name": "c", "image": "i"}
		document.Merge(container, part)
		return build(valid, "pod", map[string]any{"containers": []any{container}})
	case "pod":
		return build(valid, "Deployment", map[string]any{"spec": map[string]any{"template": map[string]any{"spec": part}}})
	}
	object := &unstructured.Unstructured{Object: valid.Get(section).Plain().(map[string]any)}
	object.SetKind(section)
	object.SetName("a")
	document.Merge(object.Object, part)
	return object
}

func TestTheServerAgrees(t *testing.T) {
	cluster, defaults := controlplane.New(t, controlplane.Options{NoOpenShift: true}), load(t, "{}")
	compare := func(t *testing.T, object *unstructured.Unstructured, field string) {
		resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		namespace := metav1.NamespaceDefault
		if strings.HasPrefix(object.GetKind(), "Cluster") || strings.HasSuffix(object.GetKind(), "Configuration") {
			namespace = ""
		}
		_, err := cluster.Dynamic.Resource(resource).Namespace(namespace).
			Create(t.Context(), object, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		findings := manifest.Validate(defaults, release.Objects{object})
		if field == "ok" && (err != nil || len(findings) > 0) {
			t.Errorf("the server says %v, and validation %s", err, findings)
		}
		refused := apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
		if field != "ok" && (!refused || len(findings) != 1 || !findings.HasErrors() ||
			!strings.Contains(findings[0].Cause, field+": ")) {
			t.Errorf("want %s refused; the server says %v, and validation %s", field, err, findings)
		}
	}
	valid, cases := fixture(t, "valid.yaml"), fixture(t, "objects.yaml")
	for _, section := range cases.Keys {
		t.Run(section, func(t *testing.T) { compare(t, build(valid, section, nil), "ok") })
		for _, c := range cases.Get(section).Items {
			t.Run(fmt.Sprint("line ", c.Line), func(t *testing.T) {
				compare(t, build(valid, section, c.Get("1").Plain().(map[string]any)), c.TextAt("0"))
			})
		}
	}
	t.Run("the size of data and annotations", func(t *testing.T) {
		for over, want := range [][2]string{{"ok", "ok"}, {"data.a", "annotations.a"}} {
			text := func(size int) map[string]any { return map[string]any{"a": strings.Repeat("x", size+over)} }
			compare(t, build(valid, "ConfigMap", map[string]any{"data": text(1 << 20)}), want[0])
			compare(t, build(valid, "ConfigMap", map[string]any{"metadata": map[string]any{"annotations": text(256<<10 - 1)}}),
				want[1])
		}
	})
	t.Run("the size of the release", func(t *testing.T) {
		chart, secrets := must(release.LoadChart("")), cluster.Client.CoreV1().Secrets(metav1.NamespaceDefault)
		for size, fits := range map[int]bool{100_000: true, 400_000: false} {
			noise := make([]byte, size)
			_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
			config := load(t, "extraObjects:\n  ConfigMap/big:\n    data:\n      small: a\n      large: "+
				base64.StdEncoding.EncodeToString(noise))
			install := action.NewInstall(&action.Configuration{Log: t.Logf})
			install.ReleaseName, install.Namespace, install.ClientOnly, install.DryRun = release.Name, release.Name, true, true
			install.KubeVersion = must(chartutil.ParseKubeVersion("1.34.3"))
			name := fmt.Sprint("release-", size)
			err := driver.NewSecrets(secrets).Create(name, must(install.Run(chart, config.Map())))
			rendered := must(release.Render(chart, "", config.Map()))
			if !fits {
				findings := manifest.Check(config, chart, rendered)
				if err == nil || !findings.Has(manifest.ReleaseTooLarge.Code) || findings[0].Place.Line != 5 {
					t.Errorf("the server says %v, and validation %s", err, findings)
				}
				continue
			}
			stored, getErr := secrets.Get(t.Context(), name, metav1.GetOptions{})
			if err := cmp.Or(err, getErr); err != nil {
				t.Fatal(err)
			}
			real, estimate := len(stored.Data["release"]), manifest.ReleaseSize(chart, config.Map(), rendered)
			if estimate < real || estimate > real+real/100 {
				t.Errorf("the release takes %d bytes, and the estimate is %d", real, estimate)
			}
		}
	})
}
