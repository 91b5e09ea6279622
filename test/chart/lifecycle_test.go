package chart

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// foreignWrite is what a controller writes into an object of the chart. No pod
// runs here, so the test writes it, as another field manager.
type foreignWrite struct{ object, patch, jsonPath string }

// The rules are in writtenRules.
const knativeWebhook = `{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Y2E="},
	{"op":"add","path":"/webhooks/0/clientConfig/service/path","value":"/admit"}`

const knativeSelector = `,{"op":"add","path":"/webhooks/0/namespaceSelector",` +
	`"value":{"matchExpressions":[{"key":"webhooks.knative.dev/exclude","operator":"DoesNotExist"}]}}`

var foreignWrites = []foreignWrite{
	{"mutatingwebhookconfiguration/webhook.pipeline.tekton.dev", knativeWebhook + knativeSelector, "{.webhooks}"},
	{"validatingwebhookconfiguration/validation.webhook.triggers.tekton.dev", knativeWebhook + knativeSelector,
		"{.webhooks}"},
	{"validatingwebhookconfiguration/config.webhook.pipeline.tekton.dev", knativeWebhook, "{.webhooks}"},
	{"validatingwebhookconfiguration/validation.pipelinesascode.tekton.dev", knativeWebhook, "{.webhooks}"},
	{"crd/tasks.tekton.dev",
		`{"op":"add","path":"/spec/conversion/webhook/clientConfig/service/path","value":"/resource-conversion"}`,
		"{.spec.conversion}"},
	{"clusterinterceptor/cel", `{"op":"add","path":"/spec/clientConfig/caBundle","value":"Y2E="}`, "{.spec}"},
	{"secret/webhook-certs", `{"op":"add","path":"/data","value":{"server-key.pem":"a2V5"}}`, "{.data}"},
	{"secret/signing-secrets", `{"op":"add","path":"/data","value":{"cosign.key":"a2V5"}}`, "{.data}"},
	{"configmap/config-trusted-cabundle", `{"op":"add","path":"/data","value":{"ca-bundle.crt":"bundle"}}`, "{.data}"},
	{"deployment/tekton-pipelines-webhook", `{"op":"add","path":"/spec/replicas","value":3}`, "{.spec.replicas}"},
	{"serviceaccount/tekton-pipelines-controller",
		`{"op":"add","path":"/imagePullSecrets","value":[{"name":"internal-registry"}]}`, "{.imagePullSecrets}"},
	{"route/pipelines-as-code-controller", `{"op":"add","path":"/spec/host","value":"hooks.apps.example.test"}`,
		"{.spec.host}"},
}

const usersObjects = `
apiVersion: v1
kind: Namespace
metadata: {name: team}
---
apiVersion: tekton.dev/v1
kind: Task
metadata: {name: build, namespace: team}
spec:
  steps: [{name: build, image: registry.example.test/builder}]
---
apiVersion: triggers.tekton.dev/v1beta1
kind: TriggerTemplate
metadata: {name: on-push, namespace: team}
---
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata: {name: our-push}
---
apiVersion: pipelinesascode.tekton.dev/v1alpha1
kind: Repository
metadata: {name: app, namespace: team}
spec: {url: "https://git.example.test/app"}
`

func TestLifeCycle(t *testing.T) {
	for _, helm := range testenv.Helms {
		t.Run(helm, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, helm)
			u.slowDown()

			// Earlier releases of the chart made this Service a NodePort.
			const database = "service/tekton-results-postgres-service"
			u.helm("install", name, testenv.Chart(), "--create-namespace",
				"--set", "overrides.Service/tekton-results-postgres-service.spec.type=NodePort")
			u.setRules(false)
			testenv.Eventually(t, "users' objects to be admitted", func() error {
				return u.cluster.Apply(t.Context(), []byte(usersObjects))
			})
			u.setRules(true)
			u.usersObjectsAreValidated()
			written := map[foreignWrite]string{}
			for _, w := range foreignWrites {
				written[w] = u.kubectl("patch", w.object, "--type=json", "--field-manager=controller", "-p",
					"["+w.patch+"]", "-o", "jsonpath="+w.jsonPath)
			}
			precious := u.precious()
			unharmed := func(after string) {
				t.Helper()
				if now := u.precious(); now != precious {
					t.Errorf("after %s there is\n%s\nwant\n%s", after, now, precious)
				}
			}
			leftAlone := func(after string) {
				t.Helper()
				unharmed(after)
				for w, want := range written {
					if got := u.get(w.object, w.jsonPath); got != want {
						t.Errorf("%s changed %s from %s to %s", after, w.object, want, got)
					}
				}
			}

			// The label changes every object, so that Helm has to write to each.
			u.helm("upgrade", name, testenv.Chart(), "--set", "pipelines.features.apiFields=alpha,commonLabels.team=ci")
			u.expect("configmap/feature-flags", "{.data.enable-api-fields}", "alpha")
			u.expect(database, "{.spec.type}{.spec.ports[0].nodePort}", "ClusterIP")
			leftAlone("upgrade")

			u.helm("rollback", name, "1")
			u.expect("configmap/feature-flags", "{.data.enable-api-fields}", "beta")
			leftAlone("rollback")

			u.helm("uninstall", name)
			unharmed("uninstall")
			left := u.kubectl("get",
				"deployments,statefulsets,services,mutatingwebhookconfigurations,validatingwebhookconfigurations", "-o", "name")
			if left != "" {
				t.Errorf("uninstall left:\n%s", left)
			}

			u.helm("install", name, testenv.Chart())
			unharmed("a second install")
			u.expect("deployment/tekton-pipelines-controller", "{.metadata.name}", "tekton-pipelines-controller")

			u.helmWritesOverNoSecret()
			precious = u.precious()

			u.helm("upgrade", name, testenv.Chart(), "-f", testenv.Chart()+"/ci/minimal-values.yaml")
			unharmed("switching components off")
		})
	}
}

// precious describes what no Helm command may replace, change or begin to delete.
func (u *user) precious() string {
	const format = `jsonpath={range .items[*]}{.kind} {.metadata.name} {.metadata.uid} {.metadata.deletionTimestamp} ` +
		`{.data}{"\n"}{end}`
	return strings.Join([]string{
		u.kubectl("get", "crd", "-o", format),
		u.kubectl("get", "secret", "signing-secrets", "tekton-results-postgres", "-o", format),
		u.Must("kubectl", "get", "-n", "team", "task/build", "triggertemplate/on-push",
			"clustertriggerbinding/our-push", "repository/app", "-o", format),
	}, "")
}
