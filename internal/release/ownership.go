package release

import (
	"context"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// The label and annotations by which Helm recognizes the objects of a release.
const (
	NameAnnotation      = "meta.helm.sh/release-name"
	NamespaceAnnotation = "meta.helm.sh/release-namespace"
	ManagedByLabel      = "app.kubernetes.io/managed-by"
)

// RefOf returns the release that an object's annotations name. Its Name is "" if there is none.
func RefOf(object metav1.Object) Ref {
	return Ref{object.GetAnnotations()[NameAnnotation], object.GetAnnotations()[NamespaceAnnotation]}
}

// WithOwnership returns a copy of an object with Helm's ownership label and annotations for the release.
func (r Ref) WithOwnership(object *unstructured.Unstructured) *unstructured.Unstructured {
	object = object.DeepCopy()
	object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{ManagedByLabel: "Helm"}))
	object.SetAnnotations(labels.Merge(object.GetAnnotations(),
		labels.Set{NameAnnotation: r.Name, NamespaceAnnotation: r.Namespace}))
	return object
}

// VersionLabel holds the version of OpenShift Pipelines, on every object of our charts. Other charts and other
// releases are named openshift-pipelines too, but none has this label.
const VersionLabel = "openshift-pipelines.org/version"

// IsFromOurCharts reports whether an object was rendered by one of our charts. A tenant can copy the
// label, so it proves nothing about an object in a tenant's namespace.
func IsFromOurCharts(object metav1.Object) bool { return object.GetLabels()[VersionLabel] != "" }

// controllerAccess names the ClusterRole of the Pipelines controller, and its binding.
const controllerAccess = "tekton-pipelines-controller-cluster-access"

// Locate returns the install namespace, or "". It goes only by cluster-wide objects of our chart, which no tenant can
// write. Helm's records are no evidence: anyone can make a release of any name and any chart in a namespace of their
// own.
func Locate(ctx context.Context, c *cluster.Client) (string, error) {
	// The CRD also tells where an uninstalled release left its keys and its database.
	for _, landmark := range []struct {
		resource schema.GroupVersionResource
		name     string
	}{
		{cluster.CRDResource, "pipelineruns.tekton.dev"},
		{rbacv1.SchemeGroupVersion.WithResource("clusterroles"), controllerAccess},
	} {
		object, err := c.Metadata.Resource(landmark.resource).Get(ctx, landmark.name, metav1.GetOptions{})
		if cluster.IsAbsent(err) || cluster.IsDenied(err) {
			continue
		}
		if err != nil {
			return "", fmt.Errorf("looking for the release: %w", err)
		}
		if ref := RefOf(object); ref.Name == Name && IsFromOurCharts(object) {
			return ref.Namespace, nil
		}
	}
	// Argo CD makes no release, and an umbrella chart makes one of another name.
	binding, err := c.Kube.RbacV1().ClusterRoleBindings().Get(ctx, controllerAccess, metav1.GetOptions{})
	switch {
	case cluster.IsAbsent(err), cluster.IsDenied(err):
		return "", nil
	case err != nil:
		return "", fmt.Errorf("looking for the release: %w", err)
	case IsFromOurCharts(binding) && len(binding.Subjects) > 0:
		return binding.Subjects[0].Namespace, nil
	}
	return "", nil
}
