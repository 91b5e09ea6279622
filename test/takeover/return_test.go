//go:build exhaustive

package takeover

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/recording"
)

// operatorReturns does what the operator does as it starts over a release, but for what the chart's policies refuse.
func (s *testCluster) operatorReturns() {
	s.t.Helper()
	if s.direct.Run("kubectl", "get", "tektonconfig/config").ExitCode != 0 {
		_, objects := theDefault(s.t)
		for _, o := range objects {
			if text, _ := o.MarshalJSON(); strings.HasSuffix(o.GetName(), "s.operator.tekton.dev") &&
				o.GetKind() == "CustomResourceDefinition" {
				s.direct.Pipe(string(text), "kubectl", "create", "-f", "-")
			}
		}
		s.cluster.MustApply(s.t, `{apiVersion: operator.tekton.dev/v1alpha1, kind: TektonConfig,
			metadata: {name: config, finalizers: [operator.tekton.dev/hold]}, spec: {targetNamespace: openshift-pipelines}}`)
	}
	owner := `"ownerReferences": [{"apiVersion": "operator.tekton.dev/v1alpha1", "kind": "TektonConfig", ` +
		`"name": "config", "uid": "` +
		s.kubectl("get", "tektonconfig/config", "-o", "jsonpath={.metadata.uid}") + `"}]`
	s.cluster.MustApply(s.t, `{apiVersion: apps/v1, kind: Deployment,
		metadata: {name: returned, namespace: openshift-operators},
		spec: {selector: {matchLabels: {a: b}},
			template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, image: tektoncd/operator/operator}]}}}}
---
{apiVersion: batch/v1, kind: CronJob,
  metadata: {name: tekton-resource-pruner-again, namespace: openshift-pipelines, `+owner+`},
  spec: {schedule: 0 8 * * *, jobTemplate: {spec: {template: {spec: {restartPolicy: Never,
    containers: [{name: a, image: tkn}]}}}}}}`)
	s.kubectl("patch", "namespace/"+name, "-p", `{"metadata": {`+owner+`}}`)
	marks := `"metadata": {"annotations": {"` + hash + `": "again"}, ` + owner + `}`
	rewrite := []string{"patch", "-n", name, "--field-manager=manifestival", "--type=merge", "-p"}
	s.kubectl(append(rewrite, `{`+marks+`, "data": {"coschedule": "disabled", "stale": "key"}}`,
		"configmap/feature-flags")...)
	s.kubectl(append(rewrite, `{`+marks+`, "spec": {"description": "The operator's"}}`, "task/git-clone")...)
	s.kubectl("delete", "-n", name, "deployment/tekton-results-api")
}

func (s *testCluster) operatorLeftNothing() {
	s.t.Helper()
	s.isTakenOver()
	left := s.kubectl("get", "-n", name, "configmap/feature-flags", "task/git-clone", "-o", "yaml")
	if strings.Contains(left, hash) || strings.Contains(left, "stale") {
		s.t.Errorf("the operator's marks are left: %.3000s", left)
	}
}

func TestSourceReturns(t *testing.T) {
	s := newTestCluster(t, theDefault, recording.Options{OLM: true}, controlplane.Options{})
	check := []string{"check", "--timeout=0"}

	t.Log("The operator was removed by hand, so there is none to go back to.")
	s.kubectl("delete", "subscriptions,clusterserviceversions", "--all", "-n", recording.OperatorNamespace,
		"--cascade=foreground")
	s.osp(apply...)
	s.refuses("TakeoverOperatorMissing", migrate("--undo")...)

	t.Log("It comes back. The check names it, and one rerun removes all of it.")
	s.operatorReturns()
	s.refuses("Deployment/openshift-operators/returned: the Tekton operator runs", check...)
	s.refuses("OperatorOwnsNamespace", check...)
	s.osp(apply...)
	s.operatorLeftNothing()
	s.cleanUp()

	t.Log("It comes back after the clean-up, and someone deletes its TektonConfig, which sticks.")
	s.operatorReturns()
	s.kubectl("delete", "tektonconfig/config", "--wait=false")
	s.plans(nil, "TakeoverStopsDeletion")
	s.osp(migrate("--apply")...)
	s.cleanUp()
	s.operatorLeftNothing()
}
