package parsers

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	pipelines "github.com/tektoncd/pipeline/pkg/apis/config"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

const chart = "../../../../charts/openshift-pipelines/"

// `tkn version` reads these, and no component.
var forClients = []string{"pipelines-info", "triggers-info"}

// No parser reads these. Pipelines still ships the first, which has no effect. Its controller reads
// the second by itself as it starts, in an internal package that a test cannot import.
var unparsed = []string{pipelines.EnableStepActions, "enable-informer-cache-transforms"}

// A parser passes over a key that it does not know. So each key must also matter: without
// it, or with another value, the parser has to fail or come to another result.
func TestTheComponentsReadEveryKeyThatTheChartWrites(t *testing.T) {
	written, parsers := configMaps(t), parsers(t)
	for name := range parsers {
		if len(written[name]) == 0 {
			t.Errorf("the chart writes nothing into %s", name)
		}
	}
	settings := settings(t)
	for name, data := range written {
		parse := parsers[name]
		if parse == nil {
			if len(data)+len(settings[name]) > 0 && !slices.Contains(forClients, name) {
				t.Errorf("%s has keys and no parser", name)
			}
			continue
		}
		t.Run(name, func(t *testing.T) {
			result, err := parse(data)
			if err != nil {
				t.Fatal(err)
			}
			for key := range data {
				matters := func(changed map[string]string) bool {
					other, err := parse(changed)
					return err != nil || !reflect.DeepEqual(other, result)
				}
				if !slices.Contains(unparsed, key) && !matters(without(data, key)) && !matters(with(data, key, "other")) {
					t.Errorf("nothing reads %s", key)
				}
			}
			for key, choices := range settings[name] {
				if _, found := data[key]; !found {
					t.Errorf("testdata/every-setting.yaml does not set %s", key)
				}
				for _, choice := range choices {
					if _, err := parse(with(data, key, choice)); err != nil {
						t.Errorf("the schema allows %s for %s: %v", choice, key, err)
					}
				}
			}
		})
	}
}

func with(data map[string]string, key, value string) map[string]string {
	data = maps.Clone(data)
	data[key] = value
	return data
}

func without(data map[string]string, key string) map[string]string {
	data = maps.Clone(data)
	delete(data, key)
	return data
}

// configMaps returns the data of each ConfigMap of Pipelines and Triggers.
func configMaps(t *testing.T) map[string]map[string]string {
	if _, err := exec.LookPath("helm"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs the program helm, which `make tools` installs")
	}
	helm := exec.Command("helm", "template", "test", chart, "-f", "testdata/every-setting.yaml")
	helm.Env, helm.Stderr = append(os.Environ(), "KUBECONFIG="+os.DevNull), t.Output()
	manifest, err := helm.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]map[string]string{}
	for document := range bytes.SplitSeq(manifest, []byte("\n---\n")) {
		if !bytes.Contains(document, []byte("\nkind: ConfigMap\n")) {
			continue
		}
		var configMap corev1.ConfigMap
		decode(t, document, &configMap)
		partOf := configMap.Labels["app.kubernetes.io/part-of"]
		if partOf == "tekton-pipelines" || partOf == "tekton-triggers" {
			all[configMap.Name] = configMap.Data
		}
	}
	return all
}

type schema struct {
	Properties map[string]*schema
	Items      *schema
	Enum       []string
}

// settings returns, by ConfigMap, each key that a value is bound to, and the choices that the schema gives for it.
func settings(t *testing.T) map[string]map[string][]string {
	var table struct {
		Bindings map[string][]struct{ Key, Path string }
	}
	var root schema
	decode(t, read(t, chart+"files/settings.yaml"), &table)
	decode(t, read(t, chart+"values.schema.json"), &root)
	all := map[string]map[string][]string{}
	for target, bindings := range table.Bindings {
		keys := map[string][]string{}
		for _, binding := range bindings {
			if !strings.HasPrefix(binding.Path, "pipelines.") && !strings.HasPrefix(binding.Path, "triggers.") {
				continue
			}
			field := &root
			for name := range strings.SplitSeq(binding.Path, ".") {
				field = field.Properties[name]
			}
			if field.Items != nil {
				field = field.Items
			}
			// The schema's null stands for no value.
			keys[binding.Key] = slices.DeleteFunc(field.Enum, func(choice string) bool { return choice == "" })
		}
		all[strings.TrimPrefix(target, "ConfigMap/")] = keys
	}
	return all
}

func read(t *testing.T, path string) []byte {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func decode(t *testing.T, text []byte, into any) {
	if err := yaml.Unmarshal(text, into); err != nil {
		t.Fatal(err)
	}
}
