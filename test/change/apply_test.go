package change

import (
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/secure-systems-lab/go-securesystemslib/encrypted"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	apply     = "apply --wait=false "
	config    = "openshiftpipelineconfig/config"
	apiFields = "{.data.enable-api-fields}"
)

// failAfter lets so many writes through, and fails the rest but for those of the lock.
func failAfter(writes int64) controlplane.Fault {
	var seen atomic.Int64
	return func(r controlplane.Request) int {
		if r.IsWrite() && !strings.Contains(r.Path, "/leases") && seen.Add(1) > writes {
			return http.StatusInternalServerError
		}
		return 0
	}
}

func TestApplyDiffAndRollback(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	file := filepath.Join(t.TempDir(), "values.yaml")
	if err := os.WriteFile(file, []byte(`{version: 1.22.5, chains: {signingSecret: {generate: true}},
		catalog: {pipelineTemplates: false}, overrides: {ConfigMap/resolver-cache-config: {data: {ttl: null}}},
		extraObjects: {Secret/ours: {stringData: {word: hunter2}},
			RuntimeClass/ci: {apiVersion: node.k8s.io/v1, handler: runc},
			LimitRange/ci: {apiVersion: v1, spec: {limits: [{type: Container, max: {cpu: 1.5}}]}}},
		namespaceMetadata: {labels: {team: ci}}, pipelines: {webhook: {workload: {resources: {requests: {cpu: 0.5}}}}}}`),
		0o600); err != nil {
		t.Fatal(err)
	}
	s.refuses("prune --yes", "NoConfiguration")
	s.refuses("tenants sync", "NoConfiguration")
	s.refuses(apply+"--set version=1.0.0", "1.22.5", "1.23.1")
	plan := s.succeeds("diff -f "+file, "# create Secret/"+name+"/tekton-results-postgres", "POSTGRES_PASSWORD: (hidden")
	if strings.Contains(plan, "cmVzdWx0") || strings.Contains(plan, "hunter2") {
		t.Error("the diff shows a Secret's data")
	}

	t.Log("An install that fails half-way is mended by running it again.")
	s.proxy.SetFault(failAfter(60))
	if err := s.osp(apply + "-f " + file).Refused("run the command again"); err != nil {
		t.Fatal(err)
	}
	s.proxy.SetFault(nil)
	s.succeeds(apply+"-f "+file, "1.22.5 is at revision 2")
	s.expect("namespace/"+name, `{.metadata.labels.team} {.metadata.labels.openshift\.io/cluster-monitoring}`, "ci true")
	s.expect(config, "{.spec.version} {.status.revision} {.status.version} {.status.supportedVersions}",
		`1.22.5 2 1.22.5 ["`+strings.Join(values.Versions(), `","`)+`"]`)
	s.holdsACosignKey()
	for _, again := range []string{apply + "-f " + file, apply} {
		s.succeeds(again, "Nothing to change")
		s.wroteNothing()
	}

	t.Log("From 1.22.5 to 1.23.1 and back, users' objects and the keys stay.")
	s.kubectl("create namespace team-a")
	s.cluster.MustApply(t, recording.UsersObjects)
	precious := func() string {
		return s.kubectl("get -n team-a tasks,pipelineruns,repositories,pvc,crd", "-o", "jsonpath={.items[*].metadata.uid}") +
			s.kubectl("get task/git-clone task/git-clone-1-22-0", "-o", "jsonpath={.items[*].metadata.uid}") +
			s.kubectl("get secret signing-secrets tekton-results-postgres", "-o", "jsonpath={.items[*].data}")
	}
	before := precious()
	result := s.osp("diff --exit-code --set version=1.23.1")
	if result.ExitCode != 3 || !strings.Contains(result.Stdout, "+  metrics-protocol: prometheus") {
		t.Errorf("%.3000s", result)
	}
	s.succeeds(apply+"--set version=1.23.1", "1.23.1 is at revision 3")
	if precious() != before {
		t.Error("the upgrade replaced an object, or changed a key")
	}
	s.patch("secret/tekton-results-postgres", `{"stringData": {"POSTGRES_PASSWORD": "changed-by-hand"}}`)
	before = precious()
	s.succeeds("check"+only("drift"), "The configuration, the release and the cluster agree")
	s.succeeds("rollback --wait=false", "1.22.5 is at revision 4")
	s.expect(config, "{.spec.version}", "1.22.5")
	s.expect("deployment/tekton-pipelines-controller", `{.metadata.labels.app\.kubernetes\.io/version}`, "v1.9.6")
	if precious() != before {
		t.Error("the rollback replaced an object, or brought back an old password")
	}
	s.succeeds("diff --exit-code", "No differences")
	s.succeeds("version", "1.22.5 (chart")
	s.refuses("rollback 9", "no such revision")
	output := s.fails(apply+`--set-json overrides={"Secret/signing-secrets":{"immutable":"true"}}`, "immutable")
	if strings.Contains(output, "cosign.key") {
		t.Errorf("the refusal quotes the Secret: %s", output)
	}
	s.wroteNothing()
}

func (s *testCluster) holdsACosignKey() {
	secret, err := s.cluster.Client.CoreV1().Secrets(name).Get(s.t.Context(), "signing-secrets", metav1.GetOptions{})
	if err != nil {
		s.t.Fatal(err)
	}
	block, _ := pem.Decode(secret.Data["cosign.key"])
	if block == nil {
		s.t.Fatal("signing-secrets has no key")
	}
	key, err := encrypted.Decrypt(block.Bytes, secret.Data["cosign.password"])
	if err == nil {
		_, err = x509.ParsePKCS8PrivateKey(key)
	}
	if err != nil {
		s.t.Errorf("the signing key does not open: %v", err)
	}
}

func TestSharingTheReleaseWithOthers(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	s.cluster.MustApply(t, `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
		metadata: {name: tektonconfigs.operator.tekton.dev},
  spec: {group: operator.tekton.dev, scope: Cluster, names: {kind: TektonConfig, plural: tektonconfigs},
    versions: [{name: v1alpha1, served: true, storage: true,
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}
---
{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: config},
  spec: {profile: lite, result: {disabled: true}, addon: {enablePipelinesAsCode: false},
    pipeline: {enable-api-fields: stable}}}`)

	t.Log("A TektonConfig alone gives the configuration. Beside an OpenShiftPipelineConfig it is ignored.")
	s.succeeds(apply)
	s.expect(config, "{.spec.pipelines.features.apiFields}", "stable")
	s.patch("tektonconfig/config", `{"spec": {"pipeline": {"enable-api-fields": "beta"}}}`)
	s.succeeds("diff --exit-code", "TektonConfigIgnored")
	s.wroteNothing()
	s.succeeds(apply + "--set commonLabels.round=two")
	s.expect("configmap/feature-flags", apiFields, "stable")
	s.expect("events -n openshift-operators", "{.items[*].type} {.items[*].reason}", "Warning TektonConfigIgnored")

	t.Log("The plugin and Helm 4 take turns, and apply does not undo Helm by surprise.")
	upgrade := strings.Fields("upgrade " + name + " " + testenv.Chart() + " -n " + name +
		" --reuse-values --server-side=true --set")
	s.sh.Must("helm4", append(upgrade, "pipelines.features.apiFields=alpha,pruner.schedule.keep=5000")...)
	s.refuses("prune --yes", "ReleaseChanged", "other values under pruner")
	s.succeeds("tenants sync --dry-run")
	s.refuses(apply, "ReleaseChanged", "plain Helm made revision 3")
	if result := s.osp("check"); !strings.Contains(result.Stderr, "ConfigDrift") {
		t.Error(result)
	}
	own := s.sh.Must("helm4", "get", "values", name, "-n", name, "-o", "yaml")
	if result := s.plugin.Pipe(own, "helm-osp", strings.Fields(apply+"-f -")...); result.ExitCode != 0 {
		t.Fatal(result)
	}
	s.succeeds(apply + "--set pipelines.features.apiFields=beta")
	s.sh.Must("helm4", append(upgrade, "pipelines.features.apiFields=stable")...)

	t.Log("A webhook that is down does not block the change that would mend it.")
	s.patch("validatingwebhookconfiguration/config.webhook.pipeline.tekton.dev",
		`[{"op": "replace", "path": "/webhooks/0/failurePolicy", "value": "Fail"},
		{"op": "add", "path": "/webhooks/0/rules", "value": [{"apiGroups": [""], "apiVersions": ["v1"], `+
			`"resources": ["configmaps/*"], "operations": ["CREATE", "UPDATE"]}]}]`)
	testenv.Eventually(t, "the webhook to block", func() error {
		return s.sh.Run("kubectl", "annotate", "-n", name, "configmap/feature-flags", "a=b", "--dry-run=server").
			Refused("failed calling webhook")
	})
	s.patch(config, `{"spec": {"pipelines": {"features": {"apiFields": "stable"}}}}`)

	t.Log("While one apply is at work another is refused, and once it is killed the next goes on.")
	const change = apply + "--set pipelines.features.apiFields=alpha"
	first := s.start(change, writesFlags)
	if err := s.sh.Run("helm-osp", strings.Fields(change)...).Refused("another change is under way"); err != nil {
		t.Error(err)
	}
	first.kill()
	s.succeeds(apply)
	s.expect("configmap/feature-flags", apiFields, "alpha")
}
