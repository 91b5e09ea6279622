package agent

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

const (
	config     = "openshiftpipelineconfig/config"
	controller = "deployment/tekton-pipelines-controller"
	here       = "-n " + name + " "
)

func (s *testCluster) awaitCondition(kind, want string) {
	s.t.Helper()
	s.await(config, fmt.Sprintf(`{range .status.conditions[?(@.type==%q)]}{.status} {.reason}{end}`, kind), want)
}

func TestWatchAndRepair(t *testing.T) {
	s := newTestClusterWith(t, controlplane.Options{Workloads: true})
	s.install("triggers.enabled=false,chains.enabled=false")
	s.awaitCondition("Ready", "Unknown NotWatched")
	a := s.start()
	s.awaitCondition("Ready", "True Working")

	t.Log("Without repair, the agent tells what is missing, and may not put it back.")
	s.kubectl("delete " + here + controller)
	s.awaitCondition("Ready", "False ComponentDown")
	s.awaitMetric(a, `osp_agent_problems\{code="ComponentDown"\} 1`)
	s.await("events "+here+"--field-selector=reason=ComponentDown", "{.items[*].message}",
		".*tekton-pipelines-controller: it does not exist.*")
	for _, right := range []string{"create deployments", "list secrets", "patch mutatingwebhookconfigurations/" + agent} {
		if answer := s.proxy.Shell(t).Run("kubectl", strings.Fields("auth can-i "+here+right)...); answer.Stdout != "no\n" {
			t.Errorf("may it %s? %s", right, answer)
		}
	}

	t.Log("apply mends a webhook that is scaled to 0 under its autoscaler, while the agent writes the same status.")
	s.kubectl("scale " + here + "deployment/tekton-pipelines-webhook --replicas=0")
	s.ends(3, "diff --exit-code", "+  replicas: 1")
	s.apply("--set", "agent.repair.enabled=true")
	s.await(here+"deployment/tekton-pipelines-webhook", "{.spec.replicas}", "1")
	s.awaitCondition("Ready", "True Working")

	a.Kill()
	s.restart()
	s.noticesThePlatform()
	s.repairs()
	s.leavesOthersAlone()

	t.Log("An uninstall is not undone, and leaves no Ready behind.")
	s.Must("helm3", "uninstall", name, "-n", name)
	s.awaitCondition("Ready", "False ComponentDown")
	time.Sleep(2 * time.Second)
	s.await(here+"deployments,services", "{.items}", `\[\]`)
}

func (s *testCluster) noticesThePlatform() {
	s.t.Log("It notices a TektonConfig, an operator, and a proxy that has moved.")
	s.cluster.MustApply(s.t, `
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: {name: tektonconfigs.operator.tekton.dev},
 spec: {group: operator.tekton.dev, scope: Cluster, names: {kind: TektonConfig, plural: tektonconfigs},
  versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig, metadata: {name: config}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: openshift-pipelines-operator, namespace: openshift-operators},
 spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}},
  spec: {containers: [{name: a, image: registry.example.test/tektoncd/operator/operator:1}]}}}}`)
	s.kubectl("patch proxy/cluster --subresource=status --type=merge", "-p",
		`{"status": {"httpProxy": "http://proxy.example.test"}}`)
	for _, kind := range []string{"TektonConfigIgnored", "OperatorRunning", "PlatformDrift"} {
		s.awaitCondition(kind, "True "+kind)
	}
	s.awaitCondition("Ready", "False OperatorRunning")
	const events = "events -n openshift-operators --field-selector=reason=TektonConfigIgnored"
	s.await(events, "{.items[*].type}", "Warning")
	s.kubectl("delete -n openshift-operators deployment/openshift-pipelines-operator")
	s.ends(0, "apply --wait=false", "Nothing to change")
	s.await(events, "{.items[*].type}", "Warning Warning")
}

func (s *testCluster) repairs() {
	s.t.Log("It puts back what was deleted or edited, and never a Secret.")
	s.proxy.Reset()
	s.kubectl("delete " + here + controller +
		" service/tekton-pipelines-webhook secret/webhook-certs mutatingwebhookconfiguration/webhook.pipeline.tekton.dev")
	s.kubectl("patch "+here+"configmap/feature-flags", "-p", `{"data": {"enable-api-fields": "alpha", "theirs": "stays"}}`)
	s.kubectl("scale " + here + "deployment/tekton-pipelines-webhook --replicas=0")
	s.kubectl("patch mutatingwebhookconfiguration/"+agent+" --type=json", "-p",
		`[{"op": "replace", "path": "/webhooks/0/failurePolicy", "value": "Ignore"}]`)
	s.await(here+controller, "{.status.readyReplicas}", "1")
	s.await(here+"service/tekton-pipelines-webhook", "{.spec.type}", "ClusterIP")
	s.await("mutatingwebhookconfiguration/webhook.pipeline.tekton.dev", "{.webhooks[0].failurePolicy}", "Fail")
	s.await("mutatingwebhookconfiguration/"+agent, "{.webhooks[0].failurePolicy}", "Fail")
	s.await(here+"configmap/feature-flags", "{.data.enable-api-fields} {.data.theirs}", "beta stays")
	s.await(here+"deployment/tekton-pipelines-webhook", "{.spec.replicas}", "1")
	s.await("events "+here+"--field-selector=reason=Repaired", "{.items[*].message}",
		".*feature-flags: data.enable-api-fields was changed.*")
	for _, write := range s.proxy.Writes() {
		if strings.Contains(write.Path, "/secrets") {
			s.t.Errorf("it wrote %s", write)
		}
	}
	s.ends(3, "diff --summary --exit-code", "webhook-certs")
	s.apply()
}

func (s *testCluster) leavesOthersAlone() {
	s.t.Log("It leaves a paused object, an autoscaler's replicas, and a neighbour's object of the same name.")
	s.kubectl("annotate " + here + "configmap/config-defaults openshift-pipelines.org/repair=paused")
	s.kubectl("patch "+here+"configmap/config-defaults", "-p", `{"data": {"default-service-account": "mine"}}`)
	s.kubectl("autoscale " + here + controller + " --max=4")
	s.kubectl("scale " + here + controller + " --replicas=3")

	// A failed upgrade is waited out like one that is under way.
	record := strings.TrimSpace(s.kubectl("get " + here + "secrets -l owner=helm,status=deployed -o name"))
	s.kubectl("label --overwrite " + here + record + " status=pending-upgrade")
	s.kubectl("delete " + here + "configmap/config-events configmap/config-spire")
	s.kubectl("create " + here + "configmap config-spire --from-literal=theirs=yes")
	time.Sleep(3 * time.Second)
	if err := s.Run("kubectl", "get", "-n", name, "configmap/config-events").Refused("NotFound"); err != nil {
		s.t.Errorf("it did not wait for Helm: %v", err)
	}
	s.kubectl("label --overwrite " + here + record + " status=deployed")
	s.await(here+"configmap/config-events", "{.metadata.name}", "config-events")
	s.await(here+"configmap/config-spire", "{.metadata.labels}", "")
	s.await(here+"configmap/config-defaults", "{.data.default-service-account}", "mine")
	s.await(here+controller, "{.spec.replicas}", "3")
	s.kubectl("annotate " + here + "configmap/config-defaults openshift-pipelines.org/repair-")
	s.await(here+"configmap/config-defaults", "{.data.default-service-account}", "pipeline")
	s.kubectl("delete " + here + "configmap/config-spire hpa/tekton-pipelines-controller")

	s.t.Log("It gives way to a writer that keeps coming back.")
	for range 5 {
		s.kubectl("delete " + here + "configmap/config-tracing")
		s.await(here+"configmap/config-tracing", "{.metadata.name}", "config-tracing")
	}
	s.kubectl("delete " + here + "configmap/config-tracing")
	s.await("events "+here+"--field-selector=reason=RepairSuspended", "{.items[*].type}", "Warning.*")

	s.t.Log("An upgrade is not undone.")
	s.apply("--set", "pipelines.features.apiFields=alpha")
	time.Sleep(3 * time.Second)
	s.ends(0, "diff --exit-code")
}

// TestALostLease waits out the Lease's real timings.
func TestALostLease(t *testing.T) {
	s := newTestCluster(t)
	s.install("triggers.enabled=false,chains.enabled=false")
	a := s.start()
	s.awaitMetric(a, `osp_agent_leader 1`)
	s.proxy.SetFault(func(r controlplane.Request) int {
		if strings.HasSuffix(r.Path, "/leases/"+agent) {
			return http.StatusServiceUnavailable
		}
		return 0
	})
	time.Sleep(105 * time.Second)
	s.awaitMetric(a, `osp_agent_leader 1`)
	s.awaitMetric(a, `osp_agent_leader 0`)
	if answer, err := fetch("http://" + a.Probes + "/readyz"); answer != "ok" {
		t.Fatalf("the webhook has stopped: %q, %v", answer, err)
	}
	s.kubectl("create namespace late")
	time.Sleep(3 * time.Second)
	s.await("-n late rolebindings", "{.items}", `\[\]`)
	s.proxy.SetFault(nil)
	s.await("-n late serviceaccount/pipeline", "{.metadata.name}", "pipeline")
}
