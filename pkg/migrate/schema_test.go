package migrate_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

type leaf struct {
	path []string
	kind string
}

// recordedSettings returns the settings of the operator's own CRD. An `options` block counts as one.
func recordedSettings(t *testing.T) (leaves []leaf) {
	var visit func(path []string, schema apiextensionsv1.JSONSchemaProps)
	visit = func(path []string, schema apiextensionsv1.JSONSchemaProps) {
		if len(schema.Properties) == 0 ||
			len(path) > 0 && slices.Contains([]string{"options", "global-config", "config.yaml"}, path[len(path)-1]) {
			leaves = append(leaves, leaf{path, schema.Type})
			return
		}
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			visit(slices.Concat(path, []string{key}), schema.Properties[key])
		}
	}
	for _, object := range recording.Read(t, "1.24.0/operator-crds.yaml") {
		var crd apiextensionsv1.CustomResourceDefinition
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &crd); err != nil {
			t.Fatal(err)
		}
		if crd.Spec.Names.Kind == "TektonConfig" {
			visit(nil, crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"])
		}
	}
	return leaves
}

func TestEverySettingOfTheOperatorHasARule(t *testing.T) {
	ruled := map[string]bool{}
	for _, rule := range migrate.Rules() {
		for end := range rule.From {
			ruled[strings.Join(rule.From[:end+1], "/")] = true
		}
	}
	settings, options := recordedSettings(t), 0
	for _, setting := range settings {
		// One set of rules serves both platforms.
		path := strings.Replace(strings.Join(setting.path, "/"), "platforms/kubernetes/", "platforms/openshift/", 1)
		if !ruled[path] {
			t.Errorf("%s has no rule", path)
		}
		if strings.HasSuffix(path, "/options") {
			options++
		}
	}
	if len(settings)-options != 213 || options != 11 {
		t.Errorf("the CRD has %d settings and %d options blocks, want 213 and 11", len(settings)-options, options)
	}
}

// samples are valid values for the settings whose type does not say enough.
var samples = map[string][]string{
	"profile": {`"all"`, `"basic"`, `"lite"`}, "schedule": {`"*/5 * * * *"`, `""`},
	"resources":   {`["taskrun"]`, `["pipelinerun","taskrun"]`},
	"params":      {`[{"name":"createRbacResource","value":"false"}]`, `[{"name":"enableMetrics","value":"false"}]`},
	"tolerations": {`[{"key":"infra","operator":"Exists"}]`}, "controllerEnvs": {`[{"name":"A","value":"b"}]`},
	"default-pod-template":                    {`"nodeSelector: {a: b}"`},
	"default-affinity-assistant-pod-template": {`"nodeSelector: {a: b}"`},
	"default-task-run-workspace-binding":      {`"emptyDir: {}"`}, "default-max-matrix-combinations-count": {`"64"`},
	"artifacts.pipelinerun.enable-deep-inspection": {`"true"`}, "transparency.enabled": {`"manual"`, `"true"`, `"false"`},
	"logging_plugin_static_labels": {`"a=b,c=d"`}, "logging_plugin_query_params": {`"a=b&c=d"`},
	"global-config": {`{"ttlSecondsAfterFinished":90}`,
		`{"historyLimit":5,"namespaces":{"a":{"historyLimit":2}}}`},
	"policies": {
		`{"mine":{"podSelector":{},"policyTypes":["Ingress"],"ingress":[{"ports":[{"port":80}]}]}}`,
	},
	"config.yaml":              {`{"queueName":"q"}`, `{"cel":{"expressions":["priority('a')"]}}`},
	"multi-cluster-role":       {`"Hub"`, `"spoke"`, `"x"`},
	"settings":                 {`{"application-name":"CI","remote-tasks":"false"}`},
	"additionalPACControllers": {`{"ghe":{"secretName":"s"}}`},
	"options": {`{"configMaps":{"mine":{"data":{"a":"b"}}}}`,
		`{"deployments":{"tekton-chains-controller":{"spec":{"replicas":2}}}}`},
}

// enums returns the choices of each setting that has some.
func enums() map[string][]string {
	enums := map[string][]string{}
	for _, rule := range migrate.Rules() {
		for _, field := range values.Fields() {
			if field.String() == rule.To {
				enums[strings.Join(rule.From, ".")] = field.Enum
			}
		}
	}
	return enums
}

func generate(random *rand.Rand, settings []leaf, enums map[string][]string) (spec map[string]any, paths []string) {
	// The operator, or a component, refuses these alone or together with others.
	spec = map[string]any{"pruner": map[string]any{"disabled": true}, "result": map[string]any{"db_host": "db"}}
	skipped := []string{"signers.kms.auth.token", "performance.disable-ha", "result.logs_type",
		[]string{"pruner.keep", "pruner.keep-since"}[random.IntN(2)]}
	if random.IntN(2) == 0 {
		skipped, spec["pruner"] = append(skipped, "tektonpruner.disabled"), map[string]any{}
	} else {
		skipped = append(skipped, "spec.pruner.disabled")
	}
	density := random.Float64()
	for _, setting := range settings {
		path, key := "spec."+strings.Join(setting.path, "."), setting.path[len(setting.path)-1]
		if random.Float64() > density ||
			slices.ContainsFunc(skipped, func(end string) bool { return strings.HasSuffix(path, end) }) {
			continue
		}
		choices := map[string][]string{
			"boolean": {"true", "false"}, "integer": {"1", "2", "10"}, "number": {"2.5", "50"}, "string": {`"some-name"`, `"x"`},
		}[setting.kind]
		if slices.Contains(setting.path, "watcher") &&
			regexp.MustCompile(`(period|deadline|buffer|timeout|interval)$`).MatchString(key) {
			choices = []string{`"90s"`, `"2h0m0s"`}
		}
		if enum := enums[strings.Join(setting.path, ".")]; enum != nil && setting.kind == "string" {
			choices = []string{fmt.Sprintf("%q", enum[random.IntN(len(enum))])}
		}
		if choices = slices.Concat(samples[key], choices); samples[key] != nil || choices == nil {
			choices = append(samples[key], `{"a":"b"}`)[:max(1, len(samples[key]))]
		}
		section := spec
		for _, key := range setting.path[:len(setting.path)-1] {
			if section[key] == nil {
				section[key] = map[string]any{}
			}
			section = section[key].(map[string]any)
		}
		section[key], paths = json.RawMessage(choices[random.IntN(len(choices))]), append(paths, path)
	}
	return spec, paths
}

func TestAnyValidTektonConfigConvertsAndEachSettingIsAccountedFor(t *testing.T) {
	testenv.Slow(t)
	settings, enums := recordedSettings(t), enums()
	for seed := range uint64(200) {
		spec, paths := generate(rand.New(rand.NewPCG(seed, 0)), settings, enums)
		text, err := json.Marshal(map[string]any{"kind": "TektonConfig", "spec": spec})
		if err != nil {
			t.Fatal(err)
		}
		result, findings := convert(string(text))
		if result == nil {
			t.Fatalf("seed %d: %s\n%s", seed, text, findings)
		}
		for _, path := range paths {
			covers := func(place finding.Place) bool {
				return place.Path != "spec" && place.Path != "spec.pruner" && (strings.HasPrefix(path+".", place.Path+".") ||
					strings.HasPrefix(place.Path, path+".") || strings.HasPrefix(place.Path, path+"["))
			}
			if !slices.ContainsFunc(result.Trace, func(step migrate.Step) bool { return covers(step.From) }) {
				t.Errorf("seed %d: nothing says where %s went", seed, path)
			}
		}
		// A render takes a hundred times as long as a conversion.
		if seed%20 == 0 {
			render.Config(t, result.Config)
		}
	}
}
