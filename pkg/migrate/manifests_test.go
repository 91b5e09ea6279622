package migrate_test

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func convertManifests(t *testing.T, version string, objects release.Objects) (*migrate.Result, finding.List) {
	chart, err := release.LoadChart(testenv.Chart())
	if err != nil {
		t.Fatal(err)
	}
	content := func(objects release.Objects) (all []values.Object) {
		for _, o := range objects {
			if o.GetKind() != "CustomResourceDefinition" {
				all = append(all, o.Object)
			}
		}
		return all
	}
	result, findings, err := migrate.ConvertManifests(migrate.Manifests{
		Namespace: "tekton-pipelines", Version: version, Objects: content(objects),
		Render: func(v values.Object) ([]values.Object, error) {
			rendered, err := release.Render(chart, "tekton-pipelines", v)
			if err != nil {
				return nil, err
			}
			return content(rendered.Objects), nil
		},
	}, migrate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result, findings
}

// has requires every leaf of want, which is YAML, among the values.
func has(t *testing.T, result *migrate.Result, want string) {
	t.Helper()
	var wanted map[string]any
	if err := yaml.Unmarshal([]byte(want), &wanted); err != nil {
		t.Fatal(err)
	}
	leaves, _ := document.From(wanted)
	got, _ := document.From(result.Config.Map())
	leaves.Walk(func(path []string, leaf *document.Node) {
		if leaf.IsScalar() && got.Get(path...).Plain() != leaf.Plain() {
			t.Errorf("%s is %v, want %v", strings.Join(path, "."), got.Get(path...).Plain(), leaf.Plain())
		}
	})
	render.Config(t, result.Config)
}

// Whatever the chart makes of some values must convert to values that have them.
func TestSettingsAreReadBackFromTheObjects(t *testing.T) {
	testenv.Slow(t)
	const settings = `
images: {pullSecrets: [mirror]}
pipelines:
  features: {apiFields: alpha, credsInit: false}
  defaults: {timeout: 2h, serviceAccount: builder, podTemplate: {nodeSelector: {ci: "yes"}}}
  controller:
    tuning: {buckets: 3, threads: 8, kubeAPIQPS: 50}
    workload:
      replicas: 3
      nodeSelector: {infra: ""}
      tolerations: [{key: infra, operator: Exists}]
      resources: {limits: {memory: 2Gi}}
      env: [{name: HTTPS_PROXY, value: "http://proxy.example.test"}]
      extraArgs: [-resync-period=1h]
      podAnnotations: {example.test/scrape: "true"}
      sidecars: [{name: helper, image: registry.example.test/helper}]
  webhook: {workload: {autoscaling: {minReplicas: 2, maxReplicas: 9}}}
  resolvers: {hub: {enabled: false, artifactHub: {url: "https://hub.example.test"}},
    controller: {tuning: {highAvailability: statefulSet}}}
triggers: {webhook: {workload: {replicas: 2, priorityClassName: high}}}
chains:
  transparency: {enabled: true, requireAnnotation: true}
  controller: {workload: {volumes: [{name: kms, secret: {secretName: kms}}],
    volumeMounts: [{name: kms, mountPath: /kms}]}}
results:
  database: {type: external, host: db.example.test, sslMode: prefer, credentialsSecret: {name: tekton-results-postgres}}
  retention: {maxAge: 90d}
  archive: {deletion: {gracePeriod: 10m0s}}
overrides:
  ConfigMap/config-events: {data: {sink: "http://events.example.test"}}
  ConfigMap/config-logging: {data: {loglevel.controller: debug}}
  ServiceAccount/tekton-chains-controller: {metadata: {annotations: {eks.amazonaws.com/role-arn: signer}}}
  Service/tekton-pipelines-controller: {spec: {type: NodePort}}
  ClusterRoleBinding/tekton-pipelines-resolvers: {subjects: [{kind: Group, name: auditors}]}
  Deployment/tekton-events-controller:
    spec: {template: {spec: {hostAliases: [{ip: 192.0.2.1, hostnames: [git]}],
      containers: [{name: tekton-events-controller, envFrom: [{secretRef: {name: more}}]}]}}}
  ValidatingWebhookConfiguration/validation.webhook.pipeline.tekton.dev: {webhooks: [{name: ` +
		`validation.webhook.pipeline.tekton.dev, timeoutSeconds: 25}]}
`
	_, objects := recording.ManifestsModel(strings.Replace(settings, "\nresults:\n",
		"\nresults:\n  enabled: true\n", 1))(t)
	result, findings := convertManifests(t, "1.23.1", objects)
	if result == nil || findings.Fails(true) {
		t.Fatal(findings)
	}
	has(t, result, settings)
}

func TestWhatCannotBeCarriedIsNamed(t *testing.T) {
	testenv.Slow(t)
	for override, want := range map[string]string{
		"ClusterRole/tekton-pipelines-controller-cluster-access: {rules: [{apiGroups: [''], resources: [services], " +
			"verbs: [get]}]}": "does not allow: get on services",
		"Deployment/tekton-events-controller: {spec: {template: {spec: " +
			"{serviceAccountName: mine}}}}": "serviceAccountName of its own",
		"Deployment/tekton-events-controller: {spec: {template: {spec: {securityContext: " +
			"{runAsUser: 1000}}}}}": "to the SCC",
		"ConfigMap/feature-flags: {data: " +
			"{enable-tekton-oci-bundles: 'true'}}": "bundles resolver",
	} {
		_, objects := recording.ManifestsModel("overrides: {" + override + "}")(t)
		if _, findings := convertManifests(t, "1.23.1", objects); !strings.Contains(findings.String(), want) {
			t.Errorf("%s: got %s", override, findings)
		}
	}
}

func TestACredentialInAWorkloadStaysOutOfTheValues(t *testing.T) {
	testenv.Slow(t)
	_, objects := recording.ManifestsModel("{}")(t)
	pod := objects.Find("Deployment",
		"tekton-chains-controller").Object["spec"].(map[string]any)["template"].(map[string]any)["spec"]
	pod.(map[string]any)["containers"].([]any)[0].(map[string]any)["env"] = []any{
		map[string]any{"name": "VAULT_TOKEN", "value": "hvs.do-not-print"},
	}
	result, findings := convertManifests(t, "1.23.1", objects)
	if result != nil || !findings.Has(values.InlineCredential.Code) ||
		strings.Contains(findings.String(), "do-not-print") {
		t.Errorf("got %v, %s", result, findings)
	}
}

func TestTheRecordedInstallsWithoutAnOperator(t *testing.T) {
	const nothingNew = `{pruner: {enabled: false}, results: {enabled: false}, pipelinesAsCode: {enabled: false},
		catalog: {enabled: false},
		networkPolicy: {enabled: false}, tenants: {serviceAccount: {enabled: false}, injection: {enabled: false}},
		pipelines: {defaults: {serviceAccount: default}}}`
	for _, c := range []struct{ name, version, want string }{
		{recording.Plain, "1.23.1", `
pipelines:
  features: {apiFields: alpha, keepPodOnCancel: true}
  defaults: {timeout: 2h, podTemplate: {nodeSelector: {node-role.kubernetes.io/worker: ""}}}
  resolvers:
    hub: {enabled: false}
    git: {scmType: gitlab, serverURL: "https://gitlab.example.com",
      apiTokenSecret: {name: gitlab-token, key: token, namespace: tekton-pipelines-resolvers}}
triggers: {controller: {workload: {extraArgs: [-el-events=disable]}}}
chains: {artifacts: {taskRun: {format: slsa/v2alpha4, storage: [oci, tekton]}, pipelineRun: {storage: [tekton]}},
  transparency: {enabled: true}}
overrides: {ConfigMap/config-logging: {data: {loglevel.controller: debug}}}`},
		{recording.CDFChart, "1.22.5",
			"{pipelines: {features: {apiFields: alpha}, defaults: {timeout: 90m}}, triggers: {enabled: false}, " +
				"chains: {enabled: false}}"},
	} {
		_, objects := recording.Upstream(c.name)(t)
		result, findings := convertManifests(t, c.version, objects)
		if result == nil || findings.Fails(true) {
			t.Errorf("%s: %s", c.name, findings)
		}
		if result != nil {
			t.Logf("%s%s", result.Config.YAML(), findings)
			has(t, result, nothingNew)
			has(t, result, c.want)
		}
	}
}
