package takeover

import (
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// plainTekton is the least of an installation from Tekton's own manifests.
const plainTekton = `
apiVersion: v1
kind: Namespace
metadata: {name: tekton-pipelines}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: tekton-pipelines-controller-cluster-access}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tekton-pipelines-controller, namespace: tekton-pipelines}
spec:
  selector: {matchLabels: {app: c}}
  template: {metadata: {labels: {app: c}}, spec: {containers: [{name: c, image: ghcr.io/tektoncd/pipeline/controller}]}}
`

func TestNothingIsKnownByItsNameAlone(t *testing.T) {
	t.Parallel()
	s := testClusterOn(t, controlplane.New(t, controlplane.Options{}))
	s.cluster.MustApply(t, impostors)
	s.installNamesake("team-b",
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, labels: {openshift-pipelines.org/version: 1.23.1}}}",
		"--set", "pruner.keep=1")
	install := strings.Fields(
		"apply --wait=false --set triggers.enabled=false,chains.enabled=false,results.enabled=false," +
			"pipelinesAsCode.enabled=false,catalog.enabled=false")

	t.Log("A plain Tekton is named, with or without --take-ownership, and the remedy works.")
	s.cluster.MustApply(t, plainTekton)
	s.refuses("OtherTektonRunning", install...)
	install = append(install, "--take-ownership")
	s.refuses("signing key: Deployment/tekton-pipelines/tekton-pipelines-controller\n", install...)
	remedy := regexp.MustCompile(`oc (delete .*)`).FindStringSubmatch(s.Run("helm-osp", install...).Stderr)
	if remedy == nil {
		t.Fatal("the refusal has no command")
	}
	s.kubectl(strings.Fields(remedy[1])...)

	t.Log("The tenant's release and Deployments neither attract the product nor block it.")
	s.osp(append(install, "-n", "ci")...)
	s.kubectl("get", "-n", "ci", "deployment/tekton-pipelines-controller")
	s.kubectl("get", "-n", "team-b", "configmap/theirs")
	s.impostorsAreUntouched()
	if result := s.Run("helm-osp", "crds"); result.ExitCode != 0 || strings.Contains(result.Stderr, "team-b") {
		t.Error(result)
	}
	s.cluster.MustApply(t, plainTekton[strings.LastIndex(plainTekton, "---"):])
	s.refuses("oc delete -n tekton-pipelines deployment/tekton-pipelines-controller", "crds", "--strict")

	t.Log("A command that writes does not act elsewhere than -n says. One that reads follows the product.")
	for _, command := range []string{"apply", "rollback 1", "prune --yes", "tenants sync", "migrate --undo"} {
		s.refuses("-n names team-b, but OpenShift Pipelines is in ci", strings.Fields(command+" -n team-b")...)
	}
	s.osp("diff", "--exit-code", "-n", "team-b")

	t.Log("The operator is known by its rights, even in a tenant's namespace.")
	s.cluster.MustApply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: installer},
		rules: [{apiGroups: [operator.tekton.dev], resources: ["*"], verbs: [update]}]}`)
	s.kubectl(
		strings.Fields("create clusterrolebinding installer --clusterrole=installer --serviceaccount=team-b:default")...)
	s.refuses("Deployment/team-b/openshift-pipelines-operator: the Tekton operator runs", "check", "--pre")
	s.kubectl("delete", "clusterrolebinding/installer")

	t.Log("Under Argo CD there is no release and no configuration, and the tenant's values do not stand in.")
	s.kubectl("delete", "validatingadmissionpolicybindings,openshiftpipelineconfigs", "--all")
	s.kubectl("delete", "secrets", "-n", "ci", "-l", "owner=helm")
	s.kubectl("annotate", "clusterrole/tekton-pipelines-controller-cluster-access", "meta.helm.sh/release-name-")
	testenv.Eventually(t, "the policy to lapse", func() error {
		return s.direct.Command("kubectl", "annotate", "crd/pipelineruns.tekton.dev", "meta.helm.sh/release-name-").Run()
	})
	s.refuses("NoConfiguration", "prune", "--yes")
	s.refuses("OpenShift Pipelines is in ci", "prune", "--yes", "-n", "team-b")
}
