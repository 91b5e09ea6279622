package takeover

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
)

// Nothing owns these parts of the operator: OLM leaves some of them, and without OLM they all stay.
var (
	remainsName = regexp.MustCompile(
		`^(tekton-operator|openshift-pipelines-operator)(-.*)?$|^tekton-config-(defaults|observability)$`)
	remainsKinds = []schema.GroupKind{
		{Group: rbacGroup, Kind: "RoleBinding"}, {Group: rbacGroup, Kind: "Role"},
		{Group: "monitoring.coreos.com", Kind: "ServiceMonitor"},
		{Kind: "Service"}, {Kind: "ServiceAccount"}, configMapKind,
	}
	// readRoles let every user read the operator's resources.
	readRoles = []string{"tekton-config-read-role", "tekton-result-read-role"}
	// A later operator would mistake a namespace with these labels for one that it has set up.
	tenantLabels = []string{
		"openshift-pipelines.tekton.dev/namespace-reconcile-version",
		"openshift-pipelines.tekton.dev/namespace-trusted-configmaps-version",
	}
)

const operatorCertificate = "tekton-operator-webhook-certs"

// deleteRemains comes after the CRDs, since OLM makes its Operator object again for as long as one of them exists.
func deleteRemains(ctx context.Context, r *run) error {
	recorded := r.journal.installerObjects()
	namespaces := []string{source.EventNamespace}
	for _, object := range recorded {
		if name := object.GetNamespace(); name != "" && !slices.Contains(namespaces, name) {
			namespaces = append(namespaces, name)
		}
	}
	remains, err := clusterRemains(ctx, r.editor, recorded)
	if err != nil {
		return err
	}
	certificates, err := certificateRemains(ctx, r)
	if err != nil {
		return err
	}
	remains = append(remains, certificates...)
	for _, namespace := range namespaces {
		more, err := remainsIn(ctx, r.editor, namespace, recorded)
		if err != nil {
			return err
		}
		remains = append(remains, more...)
	}
	if err := r.editor.DeleteAll(ctx, remains); err != nil {
		return err
	}
	if err := releaseLeases(ctx, r.editor, recorded.ofKind(deploymentKind)); err != nil {
		return err
	}
	return unlabelTenants(ctx, r)
}

func remainsIn(
	ctx context.Context, editor *cluster.Editor, namespace string, recorded objectList,
) (remains []Ref, _ error) {
	for _, kind := range remainsKinds {
		objects, err := editor.List(ctx, kind, namespace, "")
		if err != nil {
			return nil, err
		}
		remains = append(remains, cluster.KeysOf(filter(objects, func(o *unstructured.Unstructured) bool {
			// Every Knative component has a config-logging.
			named := remainsName.MatchString(o.GetName()) ||
				o.GetName() == "config-logging" && o.GetLabels()[operatorGroup+"/release"] != ""
			return named && len(o.GetOwnerReferences()) == 0 && !release.IsFromOurCharts(o) &&
				o.GetAnnotations()[operatorHash] == ""
		}))...)
	}
	packages, err := editor.List(ctx, schema.GroupKind{Group: olmGroup, Kind: "Operator"}, "", "")
	return slices.Concat(remains, []Ref{cluster.NewKey(secretKind, namespace, operatorCertificate)},
		cluster.KeysOf(filter(packages, func(o *unstructured.Unstructured) bool {
			name, found := strings.CutSuffix(o.GetName(), "."+namespace)
			return found && (owner.IsOperatorPackage(name) || slices.ContainsFunc(recorded.ofKind(subscriptionKind),
				func(s *unstructured.Unstructured) bool { return cluster.Text(s, "spec", "name") == name }))
		}))), err
}

// clusterRemains returns the ClusterRoles that only the operator is bound to or that let users read its
// resources, and then their bindings. In that order a run that is cut short still finds what is left.
func clusterRemains(ctx context.Context, editor *cluster.Editor, recorded objectList) ([]Ref, error) {
	bindings, err := editor.Client.Kube.RbacV1().ClusterRoleBindings().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("listing the ClusterRoleBindings: %w", err)
	}
	isSomeoneElse := func(subject rbacv1.Subject) bool {
		return subject.Kind != rbacv1.ServiceAccountKind || !remainsName.MatchString(subject.Name) ||
			!slices.ContainsFunc(recorded.ofKind(deploymentKind), func(d *unstructured.Unstructured) bool {
				return d.GetNamespace() == subject.Namespace && release.PodOf(d).ServiceAccountName == subject.Name
			})
	}
	var roles, unbound []Ref
	inUse := map[string]bool{}
	for _, binding := range bindings.Items {
		role := binding.RoleRef.Name
		forReaders := slices.Contains(readRoles, role) && binding.Name == role+"binding"
		if !forReaders && (len(binding.Subjects) == 0 || slices.ContainsFunc(binding.Subjects, isSomeoneElse)) {
			inUse[role] = true
			continue
		}
		unbound = append(unbound, Ref{Group: rbacGroup, Kind: "ClusterRoleBinding", Name: binding.Name})
		if forReaders || role == "tekton-operator" || role == "tekton-scheduler-role" {
			roles = append(roles, Ref{Group: rbacGroup, Kind: "ClusterRole", Name: role})
		}
	}
	return append(filter(roles, func(role Ref) bool { return !inUse[role.Name] }), unbound...), nil
}

func unlabelTenants(ctx context.Context, r *run) error {
	var labelled []Ref
	for namespace, err := range r.installation.Cluster.Each(ctx, corev1.SchemeGroupVersion.WithResource("namespaces"),
		"", metav1.ListOptions{}) {
		if err != nil {
			return err
		}
		if slices.ContainsFunc(tenantLabels, func(label string) bool {
			return metav1.HasLabel(namespace.ObjectMeta, label)
		}) {
			labelled = append(labelled, namespaceRef(namespace.Name))
		}
	}
	return withProgress(ctx, r.options.Progress, labelled, func(ctx context.Context, ref Ref) error {
		return r.editor.Merge(ctx, ref, removing("labels", tenantLabels...))
	})
}

// removing returns the merge patch that takes labels or annotations away.
func removing(section string, keys ...string) map[string]any {
	gone := map[string]any{}
	for _, key := range keys {
		gone[key] = nil
	}
	return map[string]any{"metadata": map[string]any{section: gone}}
}
