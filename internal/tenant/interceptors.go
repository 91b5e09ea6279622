package tenant

import (
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var interceptorsRef = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: interceptors}

// PlanInterceptors decides on the one ClusterRoleBinding that lets every
// tenant's EventListeners read the ClusterInterceptors.
func (v *View) PlanInterceptors() Plan {
	var plan Plan
	if !v.settings.ServiceAccount {
		return plan
	}
	found := lookUp[rbacv1.ClusterRoleBinding](v.objects[interceptors], "", interceptors)
	fresh := &rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: interceptors}, RoleRef: interceptorsRef}
	switch {
	case found == nil:
		fresh.Subjects = v.interceptorSubjects(nil)
		plan.add(change(Create, kindClusterRoleBinding, fresh))
	case found.RoleRef == interceptorsRef:
		if subjects := v.interceptorSubjects(found.Subjects); !slices.Equal(subjects, found.Subjects) {
			plan.add(update(kindClusterRoleBinding, found, patch{Subjects: &subjects}))
		}
	default:
		// Adding tenants to it would hand them that other role.
		plan.Findings.Add(codeForeignObject.At(finding.Place{Object: describe(kindClusterRoleBinding, found)},
			fmt.Sprintf("it binds the ClusterRole %q instead of %q, so it is left alone", found.RoleRef.Name, interceptors),
			"Delete it, or give it another name."))
	}
	return plan
}

// interceptorSubjects adds the ServiceAccount of every tenant, and removes only those of namespaces that are gone.
func (v *View) interceptorSubjects(found []rbacv1.Subject) []rbacv1.Subject {
	subjects := []rbacv1.Subject{}
	bound := make(map[rbacv1.Subject]bool, len(found))
	for _, subject := range found {
		if subject != serviceAccountOf(subject.Namespace) || v.settings.Only != nil || v.namespace(subject.Namespace) != nil {
			subjects = append(subjects, subject)
			bound[subject] = true
		}
	}
	for _, namespace := range v.Tenants() {
		if subject := serviceAccountOf(namespace.Name); !bound[subject] {
			subjects = append(subjects, subject)
		}
	}
	return subjects
}
