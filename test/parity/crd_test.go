package parity

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestCRDsAgreeWithTheRecordedOnes(t *testing.T) {
	ours := chartCRDs(t)
	delete(ours, "tektonresults.operator.tekton.dev") // It only lets the console find Results.
	for _, release := range []string{"1.24.0", "1.23.1", "1.22.5"} {
		t.Run(release, func(t *testing.T) {
			recorded := recordedCRDs(t, release)
			if theirs, ours := slices.Sorted(maps.Keys(recorded)), slices.Sorted(maps.Keys(ours)); !slices.Equal(theirs, ours) {
				t.Fatalf("the recording has %v\nthe chart has %v", theirs, ours)
			}
			for name, crd := range recorded {
				theirs := crdFacts(crd)
				if release == "1.22.5" && name == "resolutionrequests.resolution.tekton.dev" {
					// Pipelines has since dropped these, which repeated the singular and the plural.
					delete(theirs, "names.shortNames")
				}
				if release != "1.24.0" && name == "tasks.tekton.dev" {
					// The newer CRD asks for less.
					delete(theirs, "versions[v1beta1].schema.openAPIV3Schema.properties.spec.properties.stepTemplate.required")
				}
				own := crdFacts(ours[name])
				if release == "1.24.0" && name == "repositories.pipelinesascode.tekton.dev" {
					// These go with pipelinerun_status, which the earlier releases write.
					maps.DeleteFunc(own, func(path, _ string) bool {
						return theirs[path] == "" &&
							(strings.Contains(path, "additionalPrinterColumns") || strings.Contains(path, "subresources"))
					})
				}
				for _, fault := range narrowings(name, theirs, own) {
					t.Error(fault)
				}
			}
		})
	}
}

func TestANarrowedCRDIsNoticed(t *testing.T) {
	const (
		name  = "tasks.tekton.dev"
		v1    = "versions[v1]."
		steps = v1 + "schema.openAPIV3Schema.properties.spec.properties.steps.items."
	)
	original := crdFacts(chartCRDs(t)[name])
	for what, mutate := range map[string]func(facts){
		"a pruned field":     func(f facts) { delete(f, steps+"properties.script.type") },
		"another type":       func(f facts) { f[steps+"properties.script.type"] = `"integer"` },
		"a new pattern":      func(f facts) { f[steps+"properties.script.pattern"] = `"^#!"` },
		"a new requirement":  func(f facts) { f[steps+"required"] = `["image"]` },
		"another storage":    func(f facts) { f[v1+"storage"] = "false" },
		"an extra column":    func(f facts) { f[v1+"additionalPrinterColumns[0].name"] = `"Age"` },
		"a lost conversion":  func(f facts) { delete(f, "conversion.strategy") },
		"a lost subresource": func(f facts) { delete(f, v1+"subresources.status") },
	} {
		mutant := maps.Clone(original)
		mutate(mutant)
		if faults := narrowings(name, original, mutant); len(faults) != 1 {
			t.Errorf("%s gave %q, want one fault", what, faults)
		}
	}
}

// A client-side apply stores the whole object, as JSON, in an annotation.
func TestEveryCRDFitsAClientSideApply(t *testing.T) {
	const roomForTheChartsMetadata = 16 << 10
	for name, crd := range chartCRDs(t) {
		stored, err := json.Marshal(crd)
		if err != nil {
			t.Fatal(err)
		}
		if len(stored) > validation.TotalAnnotationSizeLimitB-roomForTheChartsMetadata {
			t.Errorf("%s takes %d of the %d bytes for annotations", name, len(stored), validation.TotalAnnotationSizeLimitB)
		}
	}
}

// narrowings lists every difference but the fields that only our schema has,
// which can neither prune nor refuse what the recorded schema stored.
func narrowings(name string, recorded, ours facts) []string {
	const separator = ".properties."
	known := map[string]bool{}
	field := func(path string) string {
		start := strings.LastIndex(path, separator)
		if start < 0 {
			return ""
		}
		property, _, _ := strings.Cut(path[start+len(separator):], ".")
		return path[:start] + separator + property
	}
	for path := range recorded {
		known[field(path)] = true
	}
	ours = maps.Clone(ours)
	maps.DeleteFunc(ours, func(path, _ string) bool { return !known[field(path)] })
	return compareFacts(name, recorded, ours)
}

func crdFacts(crd *object) facts {
	f := facts{}
	f.add("", crd.Object["spec"])
	kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
	for path, serverDefault := range map[string]any{
		"conversion.strategy":                          "None",
		"conversion.webhook.clientConfig.service.port": 443,
		"preserveUnknownFields":                        false,
		"names.listKind":                               kind + "List",
		"names.singular":                               strings.ToLower(kind),
	} {
		if f[path] == compact(serverDefault) {
			delete(f, path)
		}
	}
	// The chart's template fills this in; the tests on a cluster see to that.
	delete(f, "conversion.webhook.clientConfig.service.namespace")
	return f
}

func chartCRDs(t *testing.T) map[string]*object {
	crds := map[string]*object{}
	for _, glob := range []string{"crds/*.yaml", "files/crds/*/*.yaml"} {
		files, err := filepath.Glob(filepath.Join(testenv.Chart(), glob))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			crd := &object{}
			if err := yaml.Unmarshal(readFile(t, file), crd); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			crds[crd.GetName()] = crd
		}
	}
	// The project's own, which no operator ever installed.
	delete(crds, "openshiftpipelineconfigs.config.openshift-pipelines.org")
	return crds
}

func recordedCRDs(t *testing.T, release string) map[string]*object {
	crds := map[string]*object{}
	for _, file := range []string{"/default/crds.yaml", "/optional-components.yaml"} {
		for _, o := range recording.Read(t, release+file) {
			if o.GetKind() == "CustomResourceDefinition" {
				crds[o.GetName()] = o
			}
		}
	}
	return crds
}
