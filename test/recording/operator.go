package recording

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

const (
	// OperatorNamespace holds the operator's Deployments, and OLM's objects.
	OperatorNamespace = "openshift-operators"
	// Package is the name of the operator's package, and of its Subscription.
	Package = "openshift-pipelines-operator-rh"
)

// installOperator creates the Deployments of a ClusterServiceVersion.
// With olm it does what OLM does for a Subscription, which it creates if there is none.
func installOperator(t testing.TB, access *controlplane.Access, csv *unstructured.Unstructured, olm bool) {
	t.Helper()
	objects := operatorDeployments(t, csv)
	objects = append(objects, newObject("v1", "ServiceAccount", "openshift-pipelines-operator", nil))
	if olm {
		for _, o := range objects {
			o.SetOwnerReferences([]metav1.OwnerReference{
				{APIVersion: csv.GetAPIVersion(), Kind: csv.GetKind(), Name: csv.GetName()},
			})
			o.SetLabels(map[string]string{
				"olm.owner": csv.GetName(), "olm.owner.kind": csv.GetKind(), "olm.owner.namespace": OperatorNamespace,
			})
		}
		csv.SetNamespace(OperatorNamespace)
		csv.SetLabels(map[string]string{"operators.coreos.com/" + Package + "." + OperatorNamespace: ""})
		csv.Object["status"] = map[string]any{"phase": "Succeeded"}
		subscription := newObject(csv.GetAPIVersion(), "Subscription", Package, map[string]any{
			"name": Package, "channel": "latest", "source": "redhat-operators", "sourceNamespace": "openshift-marketplace",
		})
		subscription.Object["status"] = map[string]any{"currentCSV": csv.GetName(), "installedCSV": csv.GetName()}
		objects = append(objects, csv, subscription)
	}
	check(t, newLoader(access).load(t.Context(), objects))
}

func operatorDeployments(t testing.TB, csv *unstructured.Unstructured) []*unstructured.Unstructured {
	t.Helper()
	entries, _, err := unstructured.NestedSlice(csv.Object, "spec", "install", "spec", "deployments")
	check(t, err)
	var deployments []*unstructured.Unstructured
	for _, entry := range entries {
		entry := entry.(map[string]any)
		deployments = append(deployments, newObject("apps/v1", "Deployment", entry["name"].(string), entry["spec"]))
	}
	return deployments
}

func newObject(apiVersion, kind, name string, spec any) *unstructured.Unstructured {
	object := &unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kind}}
	object.SetNamespace(OperatorNamespace)
	object.SetName(name)
	if spec != nil {
		object.Object["spec"] = spec
	}
	return object
}
