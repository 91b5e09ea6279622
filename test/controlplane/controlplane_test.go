package controlplane

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var shared = Shared{Options: Options{Workloads: true}}

func TestMain(m *testing.M) {
	defer shared.Stop()
	m.Run()
}

func TestGarbageIsCollected(t *testing.T) {
	c := shared.Get(t)
	c.MustApply(t, `
apiVersion: v1
kind: ConfigMap
metadata:
  name: orphan
  ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: gone, uid: 22222222-2222-4222-8222-222222222222}]`)
	testenv.Eventually(t, "the orphan to go", func() error {
		_, err := c.Client.CoreV1().ConfigMaps("default").Get(t.Context(), "orphan", metav1.GetOptions{})
		if !apierrors.IsNotFound(err) {
			return errors.Join(errors.New("still there"), err)
		}
		return nil
	})
}

func TestAccountsHaveOnlyTheirRights(t *testing.T) {
	account, err := shared.Get(t).ServiceAccount("default", "nobody")
	check(t, err)
	result := account.Shell(t).Run("kubectl", "get", "secrets")
	if !strings.Contains(result.Stderr, `"system:serviceaccount:default:nobody" cannot list`) {
		t.Fatal(result)
	}
}

func TestProxyCountsWritesAndInjectsFaults(t *testing.T) {
	c := shared.Get(t)
	proxy := c.Proxy(t, c.Access)
	shell := proxy.Shell(t)
	shell.Must("kubectl", "create", "configmap", "counted", "--dry-run=server")
	shell.Must("kubectl", "create", "configmap", "counted")
	if got := fmt.Sprint(proxy.Writes()); got != "[POST /api/v1/namespaces/default/configmaps]" {
		t.Errorf("writes = %s", got)
	}
	proxy.SetFault(func(Request) int { return http.StatusConflict })
	err := proxy.Client.CoreV1().ConfigMaps("default").Delete(t.Context(), "counted", metav1.DeleteOptions{})
	if !apierrors.IsConflict(err) {
		t.Errorf("delete = %v, want the injected conflict", err)
	}
}

func TestStandInFollowsHolds(t *testing.T) {
	c := shared.Get(t)
	c.MustApply(t, `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: registry.test/web}]}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: web}
spec: {to: {kind: Service, name: web}}`)
	shell := c.Shell(t)
	shell.Must("kubectl", "wait", "--timeout=3m", "--for=condition=Available", "deployment/web")
	shell.Must("kubectl", "wait", "--timeout=3m",
		"--for=jsonpath={.status.ingress[0].host}=web-default.apps.example.test", "route/web")
	c.HoldPods(func(pod *corev1.Pod) bool { return pod.Labels["app"] == "web" })
	shell.Must("kubectl", "wait", "--timeout=3m", "--for=condition=Available=False", "deployment/web")
}

func TestFixturesLoadWithoutTheRealCRDs(t *testing.T) {
	c := New(t, Options{NoOpenShift: true})
	if _, err := c.Client.Discovery().ServerResourcesForGroupVersion("route.openshift.io/v1"); !apierrors.IsNotFound(err) {
		t.Fatalf("route.openshift.io/v1 without OpenShift: %v", err)
	}
	crds, err := withSchemalessCRDs(nil)
	check(t, err)
	c.MustApply(t, string(crds)+"---\n"+string(fixtures))
	got := c.Shell(t).Must("kubectl", "get", "clusterversion", "version", "-o=jsonpath={.status.desired.version}")
	if got != "4.21.0-okd-scos.0" {
		t.Errorf("version = %q", got)
	}
}

// The Service is headless so that there is no address to dial even if this regresses.
func TestWebhooksAreReachedOnlyThroughEndpoints(t *testing.T) {
	c := shared.Get(t)
	c.MustApply(t, `
{apiVersion: v1, kind: Service, metadata: {name: hook}, spec: {clusterIP: None, ports: [{port: 443}]}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hook}
webhooks:
  - name: hook.example.test
    clientConfig: {service: {namespace: default, name: hook}}
    rules: [{apiGroups: [""], apiVersions: [v1], resources: [resourcequotas], operations: [CREATE]}]
    admissionReviewVersions: [v1]
    sideEffects: None`)
	shell := c.Shell(t)
	testenv.Eventually(t, "the webhook to fail", func() error {
		result := shell.Run("kubectl", "create", "quota", "q", "--dry-run=server")
		if !strings.Contains(result.Stderr, "no endpoints available") {
			return errors.New(result.String())
		}
		return nil
	})
}
