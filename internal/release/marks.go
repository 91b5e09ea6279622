package release

import (
	"context"
	"fmt"

	helmrelease "helm.sh/helm/v3/pkg/release"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// The marks by which Helm knows an object as a release's own.
const (
	NameAnnotation      = "meta.helm.sh/release-name"
	NamespaceAnnotation = "meta.helm.sh/release-namespace"
	ManagedByLabel      = "app.kubernetes.io/managed-by"
)

// RefOf returns the release that an object is marked for. Its Name is "" if there is none.
func RefOf(object metav1.Object) Ref {
	return Ref{object.GetAnnotations()[NameAnnotation], object.GetAnnotations()[NamespaceAnnotation]}
}

// Mark returns a copy of an object with the marks of the release.
func (r Ref) Mark(object *unstructured.Unstructured) *unstructured.Unstructured {
	object = object.DeepCopy()
	object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{ManagedByLabel: "Helm"}))
	object.SetAnnotations(labels.Merge(object.GetAnnotations(), labels.Set{NameAnnotation: r.Name, NamespaceAnnotation: r.Namespace}))
	return object
}

// Locate returns the namespace of the existing release, or "". It goes by the
// marks on the release's cluster-wide objects, which needs no access to Secrets
// and also finds where an uninstalled release left its keys and its database.
func Locate(ctx context.Context, c *cluster.Client) (string, error) {
	for _, mark := range landmarks {
		object, err := c.Metadata.Resource(mark.resource).Get(ctx, mark.name, metav1.GetOptions{})
		if cluster.IsAbsent(err) || cluster.IsDenied(err) {
			continue
		}
		if err != nil {
			return "", fmt.Errorf("looking for the release: %w", err)
		}
		if ref := RefOf(object); ref.Name == Name {
			return ref.Namespace, nil
		}
	}
	// An install may have failed before it made any of those.
	for record, err := range c.Each(ctx, secrets, "", recordsOf(Name)) {
		if cluster.IsDenied(err) {
			break
		}
		if err != nil {
			return "", fmt.Errorf("looking for the release: %w", err)
		}
		if record.Labels["status"] != helmrelease.StatusUninstalled.String() {
			return record.Namespace, nil
		}
	}
	return "", nil
}

var landmarks = []struct {
	resource schema.GroupVersionResource
	name     string
}{
	{cluster.CRDResource, "pipelineruns.tekton.dev"},
	{rbacv1.SchemeGroupVersion.WithResource("clusterroles"), "tekton-pipelines-controller-cluster-access"},
}
