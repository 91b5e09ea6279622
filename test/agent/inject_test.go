package agent

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// TestInjection points the chart's webhook configuration at the agent's process.
func TestInjection(t *testing.T) {
	s := newTestCluster(t)
	s.install("proxy.https=http://proxy.example.test,pruner.enabled=false")
	s.kubectl("create namespace team-a")
	s.ends(0, "tenants sync")
	a := s.start()
	trust := func(authority *pki.Authority) {
		for i, path := range []string{"pods", "eventlisteners"} {
			s.kubectl("patch mutatingwebhookconfiguration/"+agent+" --type=json", "-p",
				fmt.Sprintf(`[{"op": "replace", "path": "/webhooks/%d/clientConfig", `+
					`"value": {"url": "https://%s/%s", "caBundle": %q}}]`,
					i, a.Webhook, path, base64.StdEncoding.EncodeToString(authority.Cert)))
		}
	}
	admitted := func(object, jsonPath, want string) {
		t.Helper()
		testenv.Eventually(t, "admission of "+object, func() error {
			result := s.Pipe(object, "kubectl", "create", "--dry-run=server", "-n", "team-a", "-f", "-", "-o",
				"jsonpath="+jsonPath)
			if result.ExitCode != 0 || result.Stdout != want {
				return fmt.Errorf("want %q, got %s", want, result)
			}
			return nil
		})
	}
	pod := func(manager, env string) string {
		return `{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {app.kubernetes.io/managed-by: ` + manager + `}},
			spec: {automountServiceAccountToken: false, containers: [{name: c, image: i, env: [` + env + `]}]}}`
	}
	const seen = "{.spec.containers[0].env[*].value} {.spec.containers[0].volumeMounts[*].mountPath} " +
		"{.spec.volumes[*].configMap.optional}"
	trust(s.cluster.CA)
	admitted(pod("tekton-pipelines", ""), seen,
		"http://proxy.example.test /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs "+
			"/tekton-custom-certs/ca-bundle.crt /tekton-custom-certs/service-ca.crt true true")

	t.Log("A rotated certificate is picked up, and a container's own variables win.")
	rotated, err := pki.NewAuthority("rotated")
	if err != nil {
		t.Fatal(err)
	}
	pair, err := rotated.Server("127.0.0.1")
	if err == nil {
		err = pair.Write(filepath.Join(a.Dir, "tls"))
	}
	if err != nil {
		t.Fatal(err)
	}
	trust(rotated)
	admitted(pod("pipelinesascode.tekton.dev",
		`{name: HTTPS_PROXY, value: own}, {name: SSL_CERT_DIR, value: "/own:/more"}`), seen,
		"own /own:/more /own/ca-bundle.crt /own/service-ca.crt true true")

	listener := func(env string) string {
		return `{apiVersion: triggers.tekton.dev/v1beta1, kind: EventListener,
			metadata: {name: push, annotations: {own: kept}},
			spec: {resources: {kubernetesResource: {spec: {template: {spec: {containers: [{env: [` + env + `]}]}}}}}}}`
	}
	const secured = "{.metadata.annotations} {..env[*].name} {..secretKeyRef.name}"
	admitted(listener("{name: OWN}"), secured, `{"own":"kept"} OWN `)
	s.kubectl("label namespace/team-a operator.tekton.dev/enable-annotation=enabled")
	admitted(listener("{name: OWN}"), secured,
		`{"own":"kept","service.beta.openshift.io/serving-cert-secret-name":"el-push"} OWN TLS_CERT TLS_KEY el-push el-push`)
	admitted(listener("{name: TLS_CERT}"), secured, `{"own":"kept"} TLS_CERT `)

	t.Log("An agent that is down blocks Tekton's pods, and nothing else.")
	if ready, err := fetch("http://" + a.Probes + "/readyz"); ready != "ok" {
		t.Errorf("/readyz says %q: %v", ready, err)
	}
	a.Kill()
	if result := s.Pipe(pod("tekton-pipelines", ""), "kubectl", "create", "--dry-run=server", "-n", "team-a", "-f",
		"-"); !strings.Contains(result.Stderr, "failed calling webhook") {
		t.Error(result)
	}
	admitted(pod("other", ""), seen, "  ")
	s.kubectl("label namespace/team-a operator.tekton.dev/disable-proxy=true")
	admitted(pod("tekton-pipelines", ""), seen, "  ")
}
