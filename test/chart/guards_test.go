package chart

import (
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func (u *user) refused(want, program string, args ...string) {
	u.t.Helper()
	if err := u.Run(program, append(args, "-n", name)...).Refused(want); err != nil {
		u.t.Error(err)
	}
}

func TestTheChartRefusesToShareACluster(t *testing.T) {
	t.Parallel()
	const crd = "crd/tasks.tekton.dev"
	u := newUser(t, "helm3")
	refusedByBoth := func(want string, args ...string) {
		t.Helper()
		for _, helm := range testenv.Helms {
			u.refused(want, helm, append(args, name, testenv.Chart(), "--take-ownership")...)
		}
	}

	u.kubectl("create", "deployment", "openshift-pipelines-operator", "-n", "openshift-operators",
		"--image=registry.example.test/operator")
	refusedByBoth("the Tekton operator runs (Deployment openshift-operators/openshift-pipelines-operator)", "install")
	u.kubectl("scale", "deployment", "openshift-pipelines-operator", "-n", "openshift-operators", "--replicas=0")
	u.kubectl("create", "namespace", "tekton-operator")
	u.kubectl("create", "deployment", "tekton-operator", "-n", "tekton-operator",
		"--image=ghcr.io/tektoncd/operator/operator:1")
	u.refused("the Tekton operator runs (Deployment tekton-operator/", "helm3", "install", name, testenv.Chart())
	t.Log("A tenant's Deployment of that name is not the operator.")
	u.kubectl("set", "image", "deployment/tekton-operator", "-n", "tekton-operator", "*=registry.example.test/nginx")
	u.helm("install", name, testenv.Chart(), "--create-namespace")

	t.Log("The policy protects the CRDs until an annotation allows the change.")
	testenv.Eventually(t, "the policy to take effect", func() error {
		return u.Run("kubectl", "delete", crd, "--dry-run=server").Refused("would delete every object of its kind")
	})
	u.refused("would delete every object", "kubectl", "delete", "crd/clusterinterceptors.triggers.tekton.dev")
	owners := []struct{ patch, undo, named string }{
		{
			`"ownerReferences":[{"apiVersion":"operator.tekton.dev/v1alpha1","kind":"TektonPipeline",` +
				`"name":"pipeline","uid":"1"}]`, `"ownerReferences":null`, "the Tekton operator (TektonPipeline pipeline)",
		},
		{`"labels":{"operators.coreos.com/tekton.operators":""}`,
			`"labels":{"operators.coreos.com/tekton.operators":null}`, "OLM (operator tekton.operators)"},
		{`"labels":{"olm.operatorframework.io/owner-name":"tekton"}`,
			`"labels":{"olm.operatorframework.io/owner-name":null}`, "OLM v1 (ClusterExtension tekton)"},
		{`"annotations":{"meta.helm.sh/release-name":"other"}`,
			`"annotations":{"meta.helm.sh/release-name":"` + name + `"}`, "the Helm release " + name + "/other"},
	}
	patch := func(metadata string) []string {
		return []string{"patch", crd, "--type=merge", "-p", `{"metadata":{` + metadata + `}}`}
	}
	for _, owner := range owners {
		u.refused("hand it to another owner", "kubectl", patch(owner.patch)...)
	}
	u.kubectl("annotate", crd, "openshift-pipelines.org/unprotected=true")

	t.Log("Helm then names the other owner.")
	for i, owner := range owners {
		u.kubectl(patch(owner.patch)...)
		u.refused("belongs to "+owner.named, testenv.Helms[i%2], "upgrade", name, testenv.Chart(), "--take-ownership")
		u.kubectl(patch(owner.undo)...)
	}
	u.kubectl(patch(`"finalizers":["example.test/hold"]`)...)
	u.kubectl("delete", crd, "--wait=false")
	refusedByBoth("is being deleted", "upgrade")
	if history := u.helm("history", name); strings.Count(history, "\n") != 2 {
		t.Errorf("a refusal made a revision:\n%s", history)
	}
}

func TestTheChartRefusesPlainKubernetes(t *testing.T) {
	t.Parallel()
	u := &user{Shell: controlplane.New(t, controlplane.Options{NoOpenShift: true}).Shell(t), t: t}
	u.refused("it is not OKD or OpenShift", "helm3", "install", name, testenv.Chart())
}
