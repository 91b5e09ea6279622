package change

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// kueueCRDs have Kueue's names and no schema. test/e2e has the real Kueue.
func kueueCRDs(versions string) (text string) {
	for kind, scope := range map[string]string{
		"Workload": "Namespaced", "LocalQueue": "Namespaced",
		"ClusterQueue": "Cluster", "ResourceFlavor": "Cluster", "WorkloadPriorityClass": "Cluster",
	} {
		plural := strings.Replace(strings.ToLower(kind)+"s", "sss", "sses", 1)
		text += fmt.Sprintf(`---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.kueue.x-k8s.io},
  spec: {group: kueue.x-k8s.io, scope: %s, names: {kind: %s, plural: %[1]s}, versions: [%[4]s]}}
`, plural, scope, kind, versions)
	}
	return text
}

func kueueVersion(name string, storage bool) string {
	return fmt.Sprintf("{name: %s, served: true, storage: %t, "+
		"schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}},", name, storage)
}

func TestTheSchedulersChecks(t *testing.T) {
	s := newTestCluster(t, controlplane.Options{})
	const queue = " --set=scheduler.enabled=true,scheduler.maxRuns=2"
	create := func(text string) func() { return func() { s.cluster.MustApply(t, text) } }
	configure := func(text string) func() {
		return create(
			fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: kueue-system, name: kueue-manager-config},"+
				" data: {c.yaml: '{apiVersion: config.kueue.x-k8s.io/v1beta2, %s}'}}", text))
	}
	const manages = "integrations: {externalFrameworks: [pipelineruns.tekton.dev]}"
	helm := func(flags string) testenv.Result {
		return s.sh.Run("helm3",
			append([]string{"upgrade", name, testenv.Chart(), "-n", name, "--reuse-values"}, strings.Fields(flags)...)...)
	}
	s.kubectl("create namespace kueue-system")
	s.kubectl("create namespace team")
	s.succeeds(apply + small)

	s.refuses(apply+queue, "KueueMissing")
	if err := helm(queue).Refused("Install Kueue 0.15"); err != nil {
		t.Error(err)
	}
	create(kueueCRDs(kueueVersion("v1beta1", true)))()
	check := pre + queue + only("kueue")
	s.eachFails(
		fault{
			check, "KueueTooOld", configure(manages),
			create(kueueCRDs(kueueVersion("v1beta1", true) + kueueVersion("v1beta2", false))),
		},
		fault{check, "KueueNotExamined", s.do("-n kueue-system delete configmap kueue-manager-config"), configure(manages)},
		fault{
			check, "integrations.externalFrameworks lacks", configure("integrations: {frameworks: [batch/job]}"),
			configure(manages),
		},
		fault{pre + " --set=scheduler.enabled=true,scheduler.role=hub" + only("kueue"),
			"multiKueue.externalFrameworks lacks", nil,
			configure(manages + ", multiKueue: {externalFrameworks: [{name: PipelineRun.v1.tekton.dev}]}")},
		fault{check, "OtherScheduler",
			create(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration,
			metadata: {name: theirs}, webhooks: [{name: pipelinerun-kueue-defaulter.tekton-kueue.io, sideEffects: None,
			admissionReviewVersions: [v1], clientConfig: {service: {namespace: tekton-kueue, name: webhook}}}]}`),
			s.do("delete mutatingwebhookconfiguration theirs")},
		fault{check + ` --set=scheduler.expressions={priority("high")}`, `no WorkloadPriorityClass "high"`, nil,
			create("{apiVersion: kueue.x-k8s.io/v1beta2, kind: WorkloadPriorityClass, metadata: {name: high}, value: 1}")},
		fault{pre + " --set=scheduler.enabled=true,scheduler.clusterQueue=mine" + only("kueue"), "no ClusterQueue mine", nil,
			create("{apiVersion: kueue.x-k8s.io/v1beta2, kind: ClusterQueue, metadata: {name: mine}}")},
	)

	t.Log("Each tenant gets a LocalQueue, which follows the values. A team's own stays.")
	create(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {namespace: default, name: pipelines-queue},
		spec: {clusterQueue: theirs}}`)()
	create(`{apiVersion: tekton.dev/v1, kind: PipelineRun, spec: {status: PipelineRunPending, pipelineRef: {name: a}},
		metadata: {namespace: team, name: waits, labels: {kueue.x-k8s.io/queue-name: pipelines-queue}}}`)()
	s.succeeds(apply + queue)
	const leads = "{.items[*].spec.clusterQueue}"
	s.expect("localqueues -n team", leads, "openshift-pipelines")
	s.kubectl("create namespace later")
	s.succeeds("tenants sync")
	s.expect("localqueues -n later", leads, "openshift-pipelines")
	s.succeeds(apply + " --set=scheduler.maxRuns=null,scheduler.clusterQueue=mine")
	s.expect("localqueues -n team", leads, "mine")
	s.expect("localqueues -n default", leads, "theirs")
	s.expect("localqueues -n kube-system", leads, "")

	t.Log("Neither the plugin nor plain Helm switches it off while a run needs it.")
	create(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, metadata: {namespace: team, name: waits,
		finalizers: [kueue.x-k8s.io/resource-in-use],
			ownerReferences: [{apiVersion: tekton.dev/v1, kind: PipelineRun, name: waits,
		uid: ` + s.kubectl("-n team get pipelinerun waits -o jsonpath={.metadata.uid}") + `}]}}`)()
	const off = " --set=scheduler.enabled=false"
	s.refuses(apply+off, "QueuedRunsStranded", "team/waits", "scheduler.queueNewRuns=false")
	s.refuses("rollback 1 --wait=false", "QueuedRunsStranded")
	if err := helm(off).Refused("team/waits still needs the scheduler"); err != nil {
		t.Error(err)
	}
	s.patch("-n team workload/waits", `{"metadata": {"finalizers": null}}`)
	s.kubectl("-n team delete pipelinerun waits")
	s.succeeds(apply + off)
}
