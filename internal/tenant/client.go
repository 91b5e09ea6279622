package tenant

import (
	"errors"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/internal/scc"
)

var (
	kindNamespace          = corev1.SchemeGroupVersion.WithKind("Namespace")
	kindServiceAccount     = corev1.SchemeGroupVersion.WithKind("ServiceAccount")
	kindConfigMap          = corev1.SchemeGroupVersion.WithKind("ConfigMap")
	kindRole               = rbacv1.SchemeGroupVersion.WithKind("Role")
	kindRoleBinding        = rbacv1.SchemeGroupVersion.WithKind("RoleBinding")
	kindClusterRoleBinding = rbacv1.SchemeGroupVersion.WithKind("ClusterRoleBinding")
	kindLocalQueue         = kueue.API.WithKind("LocalQueue")
	kindSCC                = scc.Resource.GroupVersion().WithKind("SecurityContextConstraints")
)

// NewClient returns a client for the kinds that this package works with. It
// needs no discovery, which on OpenShift is large and fails with any broken aggregated API.
func NewClient(config *rest.Config) (client.WithWatch, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), rbacv1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(kindNamespace, meta.RESTScopeRoot)
	mapper.Add(kindClusterRoleBinding, meta.RESTScopeRoot)
	mapper.AddSpecific(kindSCC, scc.Resource, scc.Resource, meta.RESTScopeRoot)
	mapper.Add(kindServiceAccount, meta.RESTScopeNamespace)
	mapper.Add(kindConfigMap, meta.RESTScopeNamespace)
	mapper.Add(kindLocalQueue, meta.RESTScopeNamespace)
	mapper.Add(kindRole, meta.RESTScopeNamespace)
	mapper.Add(kindRoleBinding, meta.RESTScopeNamespace)

	config = rest.CopyConfig(config)
	config.QPS, config.RateLimiter = -1, nil
	return client.NewWithWatch(config, client.Options{Scheme: scheme, Mapper: mapper, FieldOwner: "helm-osp"})
}
