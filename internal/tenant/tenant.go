// Package tenant gives each user namespace what pipelines need there: a ServiceAccount, its bindings, the CA bundles
// and a LocalQueue. A View is what the cluster holds, a Plan is decided from it, and Apply carries the plan out.
package tenant

import (
	"cmp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The names are the operator's, because users' pipelines and bindings refer to them.
const (
	// ServiceAccountName is the ServiceAccount that runs pipelines.
	ServiceAccountName = "pipeline"
	// TrustedBundle is the ConfigMap that OpenShift fills with the cluster's trusted CAs.
	TrustedBundle = "config-trusted-cabundle"
	// ServiceBundle is the ConfigMap that OpenShift fills with the service CA.
	ServiceBundle = "config-service-cabundle"

	editBinding    = "openshift-pipelines-edit"
	sccBinding     = "pipelines-scc-rolebinding"
	sccRole        = "pipelines-scc-role"
	sccClusterRole = "pipelines-scc-clusterrole"
	interceptors   = "openshift-pipelines-clusterinterceptors"
)

// spareBinding holds the subjects of sccBinding while that is replaced.
const spareBinding = sccBinding + "-spare"

// Workers is the number of namespaces worked on at once. It is the only limit
// on the client's side; the API server's priority and fairness does the rest.
const Workers = 16

// Settings says what tenants get.
type Settings struct {
	// ServiceAccount covers the pipeline ServiceAccount and all its bindings. While it is off, those that exist are
	// left alone.
	ServiceAccount  bool
	EditRoleBinding bool
	CABundles       bool
	DefaultSCC      string
	// While MaxAllowedSCC is empty, no namespace gains an SCC that is looser than the default, and none loses one.
	MaxAllowedSCC string
	// Each tenant gets a LocalQueue that leads to ClusterQueue, unless that is empty.
	LocalQueue, ClusterQueue string
	// Only limits a view that is loaded once to these namespaces, if there are any.
	Only []string
}

// SettingsOf takes the settings from effective values.
func SettingsOf(v values.Values) Settings {
	t := v.Tenants
	return Settings{
		ServiceAccount: *t.ServiceAccount.Enabled, EditRoleBinding: *t.EditRoleBinding.Enabled,
		CABundles:  *t.CABundles.Enabled,
		DefaultSCC: string(*t.SCC.Default), MaxAllowedSCC: string(ptr.Deref(t.SCC.MaxAllowed, "")),
		LocalQueue: *v.Scheduler.QueueName, ClusterQueue: v.Scheduler.TenantClusterQueue(),
	}
}

// Ignored reports whether a namespace belongs to the platform.
func Ignored(name string) bool {
	switch name {
	case "dedicated-admin", "open-cluster-management-agent", "open-cluster-management-agent-addon":
		return true
	}
	return strings.HasPrefix(name, "openshift-") || strings.HasPrefix(name, "kube-")
}

// Is reports whether a namespace is a tenant: a user's, and not being deleted.
func Is(namespace metav1.Object) bool {
	return !Ignored(namespace.GetName()) && namespace.GetDeletionTimestamp() == nil
}

// MakesBinding reports whether a binding holds only what setting up the namespaces makes again.
func MakesBinding(binding *rbacv1.RoleBinding) bool {
	if binding.Namespace == "" {
		return binding.Name == interceptors
	}
	return IsOwnBinding(binding.Name) && !slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
		return s.Kind != rbacv1.ServiceAccountKind || s.Name != ServiceAccountName ||
			cmp.Or(s.Namespace, binding.Namespace) != binding.Namespace
	})
}

// IsOwnBinding reports whether a RoleBinding has the name of one that tenants get.
func IsOwnBinding(name string) bool {
	return name == editBinding || name == sccBinding || name == spareBinding
}

// MakesRole reports whether a Role or ClusterRole has the name of one that grants tenants their SCC.
func MakesRole(name string) bool { return name == sccRole || name == sccClusterRole }
