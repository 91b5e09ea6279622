package tenant

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/internal/scc"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	editRef       = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "edit"}
	defaultSCCRef = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: sccClusterRole}
	ownSCCRef     = rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: sccRole}
)

// access is the ServiceAccount and the RBAC objects of a namespace, as found. A missing one is nil.
type access struct {
	requestedSCC string
	sccs         scc.Ranking

	hasServiceAccount bool
	role              *rbacv1.Role
	scc, spare, edit  *rbacv1.RoleBinding
	// otherBindings are further RoleBindings that refer to the Role. They are looked up only if the Role is about to
	// grant more.
	otherBindings []string
}

func (p *Plan) access(settings Settings, found access) {
	if !found.hasServiceAccount {
		p.add(change(Create, kindServiceAccount, &corev1.ServiceAccount{ObjectMeta: p.meta(ServiceAccountName)}))
	}
	p.scc(settings, found)
	if settings.EditRoleBinding {
		p.add(p.bind(editBinding, editRef, found.edit)...)
	} else {
		p.add(p.unbind(editRef, found.edit)...)
	}
}

// bind gives the ServiceAccount a role, through the binding of that name.
func (p *Plan) bind(name string, ref rbacv1.RoleRef, found *rbacv1.RoleBinding) []Change {
	switch {
	case found == nil:
		return []Change{change(Create, kindRoleBinding, p.successor(name, ref, &rbacv1.RoleBinding{}))}
	case found.RoleRef == ref:
		return p.setSubjects(found, p.withServiceAccount(found.Subjects))
	case len(p.withoutServiceAccount(found.Subjects)) > 0:
		// Carrying its subjects over would hand them a role that nobody gave them.
		p.Findings.Add(codeForeignObject.At(finding.Place{Object: describe(kindRoleBinding, found)},
			fmt.Sprintf("it gives other subjects the %s %q instead of %q, so it is left alone", found.RoleRef.Kind,
				found.RoleRef.Name, ref.Name),
			"Move those subjects to a RoleBinding of another name."))
		return nil
	case found.DeletionTimestamp != nil:
		p.held(codeBindingHeld, kindRoleBinding, found, "it cannot be replaced")
		return nil
	}
	return []Change{change(Delete, kindRoleBinding, found), change(Create, kindRoleBinding, p.successor(name, ref, found))}
}

// unbind removes the ServiceAccount from a binding, and keeps its other subjects.
func (p *Plan) unbind(ref rbacv1.RoleRef, found *rbacv1.RoleBinding) []Change {
	if found == nil || found.RoleRef != ref {
		return nil
	}
	if others := p.withoutServiceAccount(found.Subjects); len(others) > 0 {
		return p.setSubjects(found, others)
	}
	return p.removeBinding(found)
}

func (p *Plan) removeBinding(found *rbacv1.RoleBinding) []Change {
	return p.remove(kindRoleBinding, found, len(found.Subjects) > 0, patch{Subjects: &[]rbacv1.Subject{}})
}

// remove deletes a Role or a binding. One with finalizers is emptied first, because it would keep granting its
// permissions until they are removed.
func (p *Plan) remove(kind schema.GroupVersionKind, found client.Object, grants bool, empty patch) (changes []Change) {
	if grants && len(found.GetFinalizers()) > 0 {
		changes = append(changes, update(kind, found, empty))
		found = found.DeepCopyObject().(client.Object)
		found.SetResourceVersion("")
	}
	if found.GetDeletionTimestamp() != nil {
		p.held(codeObjectHeld, kind, found, "it stays, and grants nothing")
		return changes
	}
	return append(changes, change(Delete, kind, found))
}

func (p *Plan) held(code finding.Kind, kind schema.GroupVersionKind, found client.Object, effect string) {
	p.Findings.Add(code.At(finding.Place{Object: describe(kind, found)},
		fmt.Sprintf("it is deleted, but held by the finalizer %s, so %s", strings.Join(found.GetFinalizers(), ", "),
			effect),
		fmt.Sprintf(`Remove the finalizer: oc patch -n %s %s/%s --type=merge -p '{"metadata":{"finalizers":null}}'`,
			p.Namespace, strings.ToLower(kind.Kind), found.GetName())))
}

func (p *Plan) setSubjects(found *rbacv1.RoleBinding, subjects []rbacv1.Subject) []Change {
	if slices.Equal(found.Subjects, subjects) {
		return nil
	}
	return []Change{update(kindRoleBinding, found, patch{Subjects: &subjects})}
}

// successor returns a new binding with the ServiceAccount, and the subjects, labels and annotations of the old
// binding.
func (p *Plan) successor(name string, ref rbacv1.RoleRef, old *rbacv1.RoleBinding) *rbacv1.RoleBinding {
	binding := &rbacv1.RoleBinding{ObjectMeta: p.meta(name), RoleRef: ref, Subjects: p.withServiceAccount(old.Subjects)}
	binding.Labels, binding.Annotations = old.Labels, old.Annotations
	return binding
}

func (p *Plan) withServiceAccount(subjects []rbacv1.Subject) []rbacv1.Subject {
	if slices.ContainsFunc(subjects, p.isServiceAccount) {
		return subjects
	}
	return append(slices.Clone(subjects), serviceAccountOf(p.Namespace))
}

func (p *Plan) withoutServiceAccount(subjects []rbacv1.Subject) []rbacv1.Subject {
	return slices.DeleteFunc(slices.Clone(subjects), p.isServiceAccount)
}

// isServiceAccount knows that a RoleBinding's subject may leave out the binding's own namespace.
func (p *Plan) isServiceAccount(subject rbacv1.Subject) bool {
	return subject == serviceAccountOf(p.Namespace) || subject == serviceAccountOf("")
}

func serviceAccountOf(namespace string) rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Name: ServiceAccountName, Namespace: namespace}
}

func (p *Plan) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: p.Namespace, Name: name}
}
