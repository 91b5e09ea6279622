package backup

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

// Label, with the value true, adds a tenant's Secret, ConfigMap, ServiceAccount or claim that nothing names.
const Label = "openshift-pipelines.org/backup"

// definitions are the kinds that users write, by API group.
var definitions = []struct {
	group string
	kinds []string
}{
	{"tekton.dev", []string{"Task", "StepAction", "Pipeline", "VerificationPolicy"}},
	{"triggers.tekton.dev", []string{
		"TriggerBinding", "TriggerTemplate", "Trigger", "Interceptor", "EventListener",
		"ClusterTriggerBinding", "ClusterInterceptor",
	}},
	{"pipelinesascode.tekton.dev", []string{"Repository"}},
}

// saveObjects goes from what names to what is named.
func (c *collector) saveObjects(ctx context.Context) error {
	for _, save := range []func(context.Context) error{
		c.saveProduct, c.saveDefinitions, c.saveNamespaces, c.saveRoutes, c.saveServiceAccounts, c.saveAccess, c.saveData,
	} {
		if err := save(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) saveDefinitions(ctx context.Context) error {
	for _, api := range definitions {
		for _, kind := range api.kinds {
			err := c.list(ctx, schema.GroupKind{Group: api.group, Kind: kind}, "", func(object *unstructured.Unstructured) {
				namespace := object.GetNamespace()
				if isFromCharts(object) || isInstalled(object) {
					return
				}
				if namespace != "" && namespace != c.Namespace {
					c.namespaces.Insert(namespace)
				}
				c.save(object)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// saveNamespaces takes every tenant's, and those of the platform in which someone keeps Tekton objects.
func (c *collector) saveNamespaces(ctx context.Context) error {
	return c.list(ctx, core("Namespace"), "", func(namespace *unstructured.Unstructured) {
		if name := namespace.GetName(); name != c.Namespace && (tenant.Is(namespace) || c.namespaces.Has(name)) {
			c.namespaces.Insert(name)
			c.save(namespace)
		}
	})
}

// saveRoutes takes those by which events reach an EventListener.
func (c *collector) saveRoutes(ctx context.Context) error {
	routes := schema.GroupKind{Group: "route.openshift.io", Kind: "Route"}
	return c.list(ctx, routes, "", func(route *unstructured.Unstructured) {
		if c.namespaces.Has(route.GetNamespace()) && strings.HasPrefix(cluster.Text(route, "spec", "to", "name"), "el-") {
			c.save(route)
		}
	})
}

// saveServiceAccounts also takes those with Secrets of their own, since a run that is started from Git can name any.
func (c *collector) saveServiceAccounts(ctx context.Context) error {
	runAccount := ptr.Deref(c.Config.Effective().Pipelines.Defaults.ServiceAccount, tenant.ServiceAccountName)
	return c.list(ctx, core(serviceAccount), "", func(live *unstructured.Unstructured) {
		namespace, name := live.GetNamespace(), live.GetName()
		if !c.namespaces.Has(namespace) {
			return
		}
		account := Portable(live)
		if name == tenant.ServiceAccountName || name == runAccount ||
			c.named.names(serviceAccount, namespace, name) ||
			account.Object["secrets"] != nil || live.GetLabels()[Label] == "true" {
			c.named.Insert(reference{savedAccount, namespace, name})
			c.save(live)
		}
	})
}

// savedAccount is the kind of a reference to a ServiceAccount that is in the backup.
const savedAccount = "saved " + serviceAccount

// saveAccess takes the bindings of the saved ServiceAccounts, those that let people into their namespaces, and the
// roles of both.
func (c *collector) saveAccess(ctx context.Context) error {
	for _, kind := range []string{"RoleBinding", "ClusterRoleBinding"} {
		var failure error
		err := c.list(ctx, schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}, "", func(live *unstructured.Unstructured) {
			binding, err := cluster.Decode[rbacv1.RoleBinding](live)
			if err != nil {
				failure = err
			} else if c.needs(binding) && (binding.Namespace != "" || !release.IsFromOurCharts(live) && !isInstalled(live)) {
				c.save(live)
				role := reference{binding.RoleRef.Kind, binding.Namespace, binding.RoleRef.Name}
				if role.kind == "ClusterRole" {
					role.namespace = ""
				}
				c.named.Insert(role)
			}
		})
		if err := errors.Join(err, failure); err != nil {
			return err
		}
	}
	for _, kind := range []string{"Role", "ClusterRole"} {
		err := c.list(ctx, schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}, "", func(role *unstructured.Unstructured) {
			if c.named.Has(reference{kind, role.GetNamespace(), role.GetName()}) && isUsersRole(role) {
				c.save(role)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) needs(binding *rbacv1.RoleBinding) bool {
	inNamespace := binding.Namespace != ""
	if inNamespace && !c.namespaces.Has(binding.Namespace) || tenant.MakesBinding(binding) ||
		slices.Contains([]string{"system:deployers", "system:image-builders"}, binding.Name) {
		return false
	}
	return slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
		if s.Kind == rbacv1.ServiceAccountKind {
			return c.named.Has(reference{savedAccount, cmp.Or(s.Namespace, binding.Namespace), s.Name})
		}
		return inNamespace && binding.RoleRef.Kind == "ClusterRole" &&
			slices.Contains([]string{"admin", "edit", "view"}, binding.RoleRef.Name)
	})
}

// isUsersRole is false for the roles that come with the platform, the product or an operator.
func isUsersRole(role *unstructured.Unstructured) bool {
	if role.GetNamespace() != "" {
		return !tenant.MakesRole(role.GetName())
	}
	for key := range role.GetAnnotations() {
		if key == "rbac.authorization.kubernetes.io/autoupdate" || strings.HasPrefix(key, "include.release.openshift.io/") {
			return false
		}
	}
	return !release.IsFromOurCharts(role) && len(role.GetOwnerReferences()) == 0 && role.GetLabels()["olm.owner"] == "" &&
		!strings.HasPrefix(role.GetName(), "system:") && !tenant.MakesRole(role.GetName())
}

// saveData takes the Secrets, ConfigMaps and claims that the saved objects name.
func (c *collector) saveData(ctx context.Context) error {
	others, err := c.saveWanted(ctx, secret, func(secret metav1.Object) bool {
		for key := range secret.GetAnnotations() {
			if strings.HasPrefix(key, "tekton.dev/") { // Credentials for Git or a registry.
				return true
			}
		}
		return false
	})
	if others > 0 {
		leaveOut(c.writer, "%d Secrets of tenants that no saved object names, such as those that only files in Git "+
			"name. The label %s=true adds one", others, Label)
	}
	if err == nil {
		_, err = c.saveWanted(ctx, configMap, func(m metav1.Object) bool {
			return m.GetName() == "tekton-pruner-namespace-spec"
		})
	}
	if err == nil {
		_, err = c.saveWanted(ctx, claim, func(metav1.Object) bool { return false })
	}
	return err
}
