package manifest

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

func (r *rules) policyRules(policy []rbacv1.PolicyRule) {
	for i, rule := range policy {
		path := field.NewPath("rules").Index(i)
		r.require(path.Child("verbs"), len(rule.Verbs) > 0)
		if len(rule.NonResourceURLs) == 0 {
			r.require(path.Child("apiGroups"), len(rule.APIGroups) > 0)
			r.require(path.Child("resources"), len(rule.Resources) > 0)
		}
	}
}

func (r *rules) binding(role rbacv1.RoleRef, subjects []rbacv1.Subject, namespaced bool) {
	path, kinds := field.NewPath("roleRef"), []string{"ClusterRole"}
	if namespaced {
		kinds = append(kinds, "Role")
	}
	r.require(path.Child("name"), role.Name != "")
	r.require(path.Child("kind"), role.Kind != "")
	oneOf(r, path.Child("kind"), role.Kind, kinds...)
	oneOf(r, path.Child("apiGroup"), role.APIGroup, rbacv1.GroupName)
	for i, subject := range subjects {
		path := field.NewPath("subjects").Index(i)
		r.require(path.Child("name"), subject.Name != "")
		r.require(path.Child("kind"), subject.Kind != "")
		oneOf(r, path.Child("kind"), subject.Kind, rbacv1.ServiceAccountKind, rbacv1.UserKind, rbacv1.GroupKind)
		if subject.Kind == rbacv1.ServiceAccountKind {
			r.form(path.Child("name"), subject.Name, validation.IsDNS1123Subdomain)
			r.require(path.Child("namespace"), namespaced || subject.Namespace != "")
			oneOf(r, path.Child("apiGroup"), subject.APIGroup, "")
		}
	}
}

func (r *rules) webhook(index int, webhook admissionv1.ValidatingWebhook) {
	path := field.NewPath("webhooks").Index(index)
	r.add(validation.IsFullyQualifiedName(path.Child("name"), webhook.Name)...)
	r.require(path.Child("clientConfig"), webhook.ClientConfig.URL != nil || webhook.ClientConfig.Service != nil)
	oneOf(r, path.Child("failurePolicy"), ptr.Deref(webhook.FailurePolicy, ""), admissionv1.Fail, admissionv1.Ignore)
	oneOf(r, path.Child("sideEffects"), ptr.Deref(webhook.SideEffects, ""),
		admissionv1.SideEffectClassNone, admissionv1.SideEffectClassNoneOnDryRun)
	if seconds := webhook.TimeoutSeconds; seconds != nil {
		r.explain(path.Child("timeoutSeconds"), *seconds, validation.IsInRange(int(*seconds), 1, 30))
	}
	r.selector(path.Child("namespaceSelector"), webhook.NamespaceSelector)
	r.selector(path.Child("objectSelector"), webhook.ObjectSelector)
}
