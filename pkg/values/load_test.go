package values_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func load(sets values.Sets, files ...string) (*values.Config, finding.List) {
	var sources []values.Source
	for i, text := range files {
		sources = append(sources, values.Source{Name: fmt.Sprintf("%c.yaml", 'a'+i), Data: []byte(text)})
	}
	return values.Load(sources, sets)
}

func mustLoad(t *testing.T, sets values.Sets, files ...string) *values.Config {
	t.Helper()
	config, findings := load(sets, files...)
	if findings.Fails(true) {
		t.Fatal(findings)
	}
	return config
}

func wantFindings(t *testing.T, got finding.List, want ...string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("want %d findings, got\n%s", len(want), got)
	}
	for i, f := range got {
		for part := range strings.SplitSeq(want[i], " … ") {
			if !strings.Contains(f.String(), part) {
				t.Errorf("want %q in\n%s", part, f)
			}
		}
	}
}

func TestEveryFaultIsReportedAtOnceWithItsLine(t *testing.T) {
	config, findings := load(values.Sets{Values: []string{"tls.minVersion=2"}}, `pipelines:
  features:
    apiField: alpha
    maxResultSize: 2000000
  defaults:
    timeout: 90s
  controller:
    workload:
      replicas: "2"
      env:
        - name: A
          vaule: b
        - value: c
results:
  database:
    type: external
pruner:
  mode: never
  schedule:
    cron: 61 * * * *
overrides:
  config-logging: {}
`)
	if config != nil {
		t.Error("invalid values gave a Config")
	}
	wantFindings(t, findings,
		"InvalidValue]: --set: tls.minVersion … --set-string",
		`UnknownKey]: a.yaml:3: pipelines.features.apiField … Did you mean "apiFields"?`,
		"InvalidValue]: a.yaml:4: … 1572863 or less",
		"InvalidValue]: a.yaml:6: … whole minutes",
		"InvalidValue]: a.yaml:9: … without quotes",
		`UnknownKey]: a.yaml:12: pipelines.controller.workload.env[0].vaule … "value"`,
		`MissingValue]: a.yaml:13: … "name"`,
		"MissingValue]: a.yaml:16: … results.database.host",
		"InvalidValue]: a.yaml:18: … schedule, event",
		"InvalidValue]: a.yaml:20: … cannot be parsed",
		"InvalidValue]: a.yaml:22: … Kind/name")
}

func TestFilesAndSetsMergeAsInHelm(t *testing.T) {
	config := mustLoad(t,
		values.Sets{Values: []string{"images.pullSecrets[1]=c,pruner.schedule.keep=null"}, Strings: []string{
			"commonLabels.n=1",
		}, JSON: []string{`tls.enabled=false`}},
		"images: {pullSecrets: [x], registry: mirror.test}\npruner: {schedule: {keep: 5}}",
		"chains:\nimages:\n  pullSecrets: [a, b]\noverrides: {ConfigMap/x: {data: {k: null}}}")
	const want = `images:
  registry: mirror.test
  pullSecrets:
    - a
    - c
commonLabels:
  "n": "1"
tls:
  enabled: false
pruner:
  schedule: {}
overrides:
  ConfigMap/x:
    data:
      k: null
`
	if got := string(config.YAML()); got != want {
		t.Errorf("got\n%s", got)
	}
	if effective := config.Effective(); !*effective.Chains.Enabled ||
		effective.Pruner.Schedule.Keep.IntValue() != 100 || *effective.TLS.Enabled {
		t.Errorf("the defaults are not under the values: %+v", effective)
	}
	for path, want := range map[string]string{
		"images.registry": "a.yaml:1", "images.pullSecrets": "--set", "overrides": "b.yaml:4",
	} {
		if got := config.Place(strings.Split(path, ".")...).String(); got != want+": "+path {
			t.Errorf("%s is placed at %s", path, got)
		}
	}
}

func TestBothFormsHoldTheSameValues(t *testing.T) {
	plain := mustLoad(t, values.Sets{}, "pipelinesAsCode: {extraControllers: {ghe: {}}}")
	resource, findings := load(values.Sets{},
		"kind: Namespace\n---\n"+string(plain.ResourceYAML())+"status: {revision: 3}\n")
	wantFindings(t, findings, "note[IgnoredDocument]: a.yaml:1 … Namespace")
	if !reflect.DeepEqual(plain.Map(), resource.Map()) {
		t.Errorf("%v became %v", plain.Map(), resource.Map())
	}
	if !*resource.Effective().PipelinesAsCode.ExtraControllers["ghe"].Enabled {
		t.Error("an extra controller lacks its defaults")
	}
	if got := resource.Place("pipelinesAsCode").String(); got != "a.yaml:8: spec.pipelinesAsCode" {
		t.Errorf("placed at %s", got)
	}
}

func TestOtherFilesAreRefusedSayingWhatTheyAre(t *testing.T) {
	const resource = "apiVersion: " + values.APIVersion + "\nkind: " + values.Kind + "\nmetadata: {name: config}\n"
	for text, want := range map[string]string{
		"kind: TektonConfig":               "NotAConfiguration … helm osp migrate",
		"kind: Deployment":                 "NotAConfiguration … of kind Deployment",
		"- a":                              "NotAConfiguration … a list",
		"tls: {}\n---\ncrds: {}":           "NotAConfiguration]: a.yaml:3 … second document",
		resource + "---\n" + resource:      "NotAConfiguration]: a.yaml:5 … another",
		resource + "chains: {}":            "UnknownKey]: a.yaml:4 … outside spec",
		resource + "spec: {chain: {}}":     `UnknownKey]: a.yaml:4: spec.chain … "chains"`,
		"# nothing":                        "warning[EmptyConfiguration]",
		"pruner: {schedule: {keep: 1e10}}": "error[InvalidValue]",

		"pipelines: {features: {customRunEvents: false}}":              "note[DeprecatedValue]: a.yaml:1",
		resource + "---\npruner: {enabled: false}":                     "warning[IgnoredDocument]: a.yaml:5",
		"a: [" + strings.Repeat("a,", 100_000) + "]":                   "error[InputTooLarge]: a.yaml",
		"b: 1\na: " + strings.Repeat("a", 2<<20):                       "error[InputTooLarge]: a.yaml:2",
		"commonAnnotations: {a: " + strings.Repeat("a", 256<<10) + "}": "error[InvalidValue]: a.yaml:1 … 256 KiB",
	} {
		_, findings := load(values.Sets{}, text)
		wantFindings(t, findings, want)
	}
	_, findings := load(values.Sets{Values: []string{"chains"}})
	wantFindings(t, findings, "InvalidSet")
}

func TestFindings(t *testing.T) {
	text, err := os.ReadFile("testdata/findings.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Values   string
		Findings []string
	}
	if err := yaml.UnmarshalStrict(text, &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		t.Run(fmt.Sprintf("%.60s", c.Values), func(t *testing.T) {
			_, findings := load(values.Sets{}, c.Values)
			wantFindings(t, findings, c.Findings...)
		})
	}
}

func TestWhatIsForAParentChartIsNotKept(t *testing.T) {
	if kept := mustLoad(t, values.Sets{}, "{enabled: true, global: {a: b}}").Map(); len(kept) > 0 {
		t.Errorf("got %v", kept)
	}
}

func TestCredentialsAreFoundAndNeverShown(t *testing.T) {
	for _, text := range []string{
		"proxy: {http: 'http://ci:hunter2@proxy:3128', noProxy: [.svc]}",
		"proxy: {https: 'ci:hunter2@squid', noProxy: [.svc]}",
		"agent: {workload: {env: [{name: VAULT_TOKEN, value: hunter2}]}}",
		"agent: {workload: {env: [{name: PGPASSWORD, value: hunter2}]}}",
		"agent: {workload: {env: [{name: URL, value: 'mongodb://ci:hunter2@db'}]}}",
		"agent: {workload: {extraArgs: [--token=hunter2]}}",
		"overrides: {ConfigMap/chains-config: {data: {signers.kms.auth.token: hunter2}}}",
		`overrides: {ConfigMap/tekton-results-api-config: {data: {config: "DB_USER=a\nDB_PASSWORD=hunter2"}}}`,
		"extraObjects: {Secret/x: {stringData: {a: hunter2}}}",
		"extraObjects: {Secret/x: {stringData: {a: 'a<hunter2>'}}}",
	} {
		_, findings := load(values.Sets{}, text)
		wantFindings(t, findings, "PossibleCredential]: a.yaml:1 … Secret")
		if strings.Contains(findings.String(), "hunter2") {
			t.Errorf("the credential is shown: %s", findings)
		}
	}
	mustLoad(t, values.Sets{}, `
pipelines: {resolvers: {git: {defaultURL: "ssh://git@host:22/repo", apiTokenSecret: {name: token, key: token}}}}
results: {database: {credentialsSecret: {name: db, passwordKey: password}}}
overrides: {ConfigMap/tekton-results-api-config: {data: {config: "DB_PASSWORD=\nDB_HOST=db"}}}
agent:
  workload:
    extraArgs: [--token=$(TOKEN), --token-path=/token]
    env:
      - {name: TOKEN, valueFrom: {secretKeyRef: {name: a, key: token}}}
      - {name: PAC_CONTROLLER_SECRET, value: ghe-secret}
      - {name: URL, value: "mongodb://ci:$(PASSWORD)@db"}
`)
}

func TestASetOfNullRemovesEvenAnUnknownKey(t *testing.T) {
	stored := map[string]any{"later": map[string]any{"enabled": true}, "pipelines": map[string]any{"later": 1}}
	for set, accepted := range map[string]bool{
		"later=null,pipelines.later=null":           true,
		"later=null":                                false,
		"later=null,pipelines.later=null,typo=null": false,
	} {
		config, findings := values.FromMap("the cluster", stored, values.Sets{Values: []string{set}})
		if (config != nil) != accepted {
			t.Errorf("--set %s gave\n%s", set, findings)
		}
	}
}
