package migrate_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const header = "apiVersion: operator.tekton.dev/v1alpha1\nkind: TektonConfig\nspec:\n"

func convert(text string, sets ...string) (*migrate.Result, finding.List) {
	return migrate.Convert(values.Source{Name: "in.yaml", Data: []byte(text)},
		migrate.Options{Sets: values.Sets{Values: sets}})
}

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// conversionCase is an entry of testdata/cases.yaml, which explains it.
type conversionCase struct {
	Name, Spec, After string
	Set               []string
	Values            map[string]any
	Findings, Never   []string
	Renders           []string
}

func cases(t testing.TB) (all []conversionCase) {
	if err := yaml.UnmarshalStrict([]byte(read(t, "testdata/cases.yaml")), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func (c conversionCase) input() string {
	return header + "  " + strings.ReplaceAll(strings.TrimSpace(c.Spec), "\n", "\n  ") + "\n" + c.After
}

func TestCases(t *testing.T) {
	for _, c := range cases(t) {
		t.Run(c.Name, func(t *testing.T) {
			result, findings := convert(c.input(), c.Set...)
			refused := false
			for _, want := range c.Findings {
				refused = refused || strings.HasPrefix(want, "error")
				if !slices.ContainsFunc(findings, func(f finding.Finding) bool { return holdsInOrder(f.String(), want) }) {
					t.Errorf("no finding like %q in\n%s", want, findings)
				}
			}
			if refused != (result == nil) {
				t.Fatalf("refused: %t, with\n%s", result == nil, findings)
			}
			output := findings.String()
			if result != nil {
				output += string(result.Config.YAML()) + fmt.Sprint(result.Trace)
			}
			for _, text := range c.Never {
				if strings.Contains(output, text) {
					t.Errorf("%q is in\n%s", text, output)
				}
			}
			if result == nil {
				return
			}
			got, _ := document.From(result.Config.Map())
			for path, value := range c.Values {
				want, _ := document.From(value)
				if found := got.Get(strings.Split(path, " ")...).Plain(); !reflect.DeepEqual(found, want.Plain()) {
					t.Errorf("%s is %#v, want %#v", path, found, want.Plain())
				}
			}
			if c.Renders != nil {
				render.Config(t, result.Config).Expect(c.Renders...)
			}
		})
	}
}

// holdsInOrder reports whether text has the parts of a pattern, which "…" divides.
func holdsInOrder(text, pattern string) bool {
	for part := range strings.SplitSeq(pattern, "…") {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
	}
	return true
}

func TestRealFiles(t *testing.T) {
	folder := testenv.Shared(t, "tektonconfigs")
	refused := map[string]finding.Code{
		"konflux-patch-json6902.yaml": "NotATektonConfig",
		"upstream-docs-full.yaml":     "InvalidSetting",
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.yaml"))
	if len(files) < len(refused) {
		t.Fatalf("only %d files in %s", len(files), folder)
	}
	for _, file := range files {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			forms := []string{file}
			if stored, _ := filepath.Glob(filepath.Join(folder, "stored", name)); stored != nil {
				forms = append(forms, stored...)
			}
			var charts []*render.Chart
			var rendered []byte
			for _, form := range forms {
				// The operator that stored the files is of release 1.23, which drops spec.networkPolicy.
				result, findings := convert(read(t, form), "results.database.credentialsSecret.name=db",
					"networkPolicy.enabled=false")
				if code, isRefused := refused[name]; isRefused != (result == nil) || isRefused && !findings.Has(code) {
					t.Fatalf("%s gave\n%s", form, findings)
				}
				// The same values need no second render.
				if result != nil && !bytes.Equal(result.Config.YAML(), rendered) {
					charts, rendered = append(charts, render.Config(t, result.Config)), result.Config.YAML()
				}
			}
			if len(charts) > 0 {
				result, _ := convert(read(t, file))
				if findings := manifest.Validate(result.Config, charts[0].Objects); len(findings) > 0 {
					t.Errorf("the API server would refuse the render:\n%s", findings)
				}
			}
			if len(charts) < 2 {
				return
			}
			if a, b := len(charts[0].Objects), len(charts[1].Objects); a != b {
				t.Fatalf("the file renders %d objects, its stored form %d", a, b)
			}
			for i, object := range charts[0].Objects {
				if other := charts[1].Objects[i]; !reflect.DeepEqual(object, other) {
					t.Errorf("the file renders\n%v\nand its stored form\n%v", object, other)
				}
			}
		})
	}
}

func TestAFileConvertsAlikeHoweverItIsKept(t *testing.T) {
	clean := header + "  profile: all\n  pruner: {keep: 7, schedule: '@daily'}\n" +
		"  pipeline: {await-sidecar-readiness: false, default-pod-template: {nodeSelector: {a: b}}}\n"
	asJSON, err := yaml.YAMLToJSON([]byte(clean))
	if err != nil {
		t.Fatal(err)
	}
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(strings.ReplaceAll(clean, "\n", "\r\n")) {
		utf16 = append(utf16, b, 0)
	}
	want, _ := convert(clean)
	for form, text := range map[string]string{
		"JSON":           string(asJSON),
		"a List":         `{"kind": "List", "items": [{"kind": "Namespace"}, ` + string(asJSON) + `]}`,
		"documents":      "---\n# first\nkind: Namespace\n---\n" + clean + "---\n",
		"a dump":         clean + "metadata: {name: config, managedFields: [{manager: x}]}\nstatus: {conditions: []}\n",
		"a BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":         string(utf16),
		"quoted": strings.NewReplacer("7", `"7"`, "false", `"false"`, "{nodeSelector: {a: b}}",
			`"nodeSelector:\n  a: b"`).Replace(clean),
		"anchors": "metadata: {annotations: &p {keep: 7}}\n" + strings.Replace(clean, "keep: 7", "<<: *p", 1),
	} {
		if got, findings := convert(text); got == nil || string(got.Config.YAML()) != string(want.Config.YAML()) {
			t.Errorf("%s gives other values, with\n%s", form, findings)
		}
	}
}

func TestAStockConfigurationConvertsToValuesWithoutAWarning(t *testing.T) {
	for _, release := range []string{"1.22.5", "1.23.1", "1.24.0"} {
		dump := read(t, testenv.Shared(t, "operator/"+release+"/default/tektonconfig.yaml"))
		inGit, _, _ := strings.Cut(dump, "\nstatus:")
		for _, text := range []string{dump, inGit} {
			result, findings := convert(text)
			if result == nil {
				t.Fatal(findings)
			}
			if _, findings := values.Load([]values.Source{{Data: result.Config.YAML()}}, values.Sets{}); findings.Fails(true) {
				t.Errorf("%s:\n%s", release, findings)
			}
		}
	}
}

func TestOnlyUsableCipherSuitesAreTakenFromTheCluster(t *testing.T) {
	const good, bad = "TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA", "TLS_RSA_WITH_AES_128_GCM_SHA256"
	for want, profile := range map[string][]any{good: {bad, good}, "": {bad}} {
		result, findings := migrate.Convert(values.Source{Data: []byte(header)},
			migrate.Options{Base: map[string]any{"tls": map[string]any{"cipherSuites": profile}}})
		if result == nil || strings.Join(result.Config.Effective().TLS.CipherSuites, ",") != want ||
			!strings.Contains(findings.String(), "left out: "+bad) {
			t.Errorf("%v gives %v, with\n%s", profile, result, findings)
		}
	}
}

func FuzzConvert(f *testing.F) {
	testenv.Slow(f)
	for _, c := range cases(f) {
		f.Add(c.input())
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, findings := convert(text)
		if (result == nil) != findings.HasErrors() {
			t.Fatalf("result %v with\n%s", result, findings)
		}
		if result == nil {
			return
		}
		if _, again := values.Load([]values.Source{{Data: result.Config.YAML()}}, values.Sets{}); again.HasErrors() {
			t.Fatalf("the output does not validate:\n%s", again)
		}
	})
}
