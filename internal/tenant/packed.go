package tenant

import (
	"unique"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// packed is an object of a tenant's namespace, in less memory. Such objects are the same
// in nearly every namespace, so thousands of them share one encoding.
type packed struct {
	namespace, name, content unique.Handle[string]
	version                  string
}

// message is what Kubernetes generates for each of its types.
type message interface {
	client.Object
	Marshal() ([]byte, error)
	Unmarshal([]byte) error
}

// ownNamespace is a placeholder in a packed binding for the binding's own namespace. No real namespace has this name.
const ownNamespace = "."

// pack drops the object's UID and its age, since no decision looks at them.
func pack(object message) (*packed, error) {
	object = object.DeepCopyObject().(message)
	p := &packed{
		namespace: unique.Make(object.GetNamespace()), name: unique.Make(object.GetName()),
		version: object.GetResourceVersion(),
	}
	renameSubjects(object, object.GetNamespace(), ownNamespace)
	object.SetNamespace("")
	object.SetResourceVersion("")
	object.SetUID("")
	object.SetCreationTimestamp(metav1.Time{})
	content, err := object.Marshal()
	p.content = unique.Make(string(content))
	return p, err
}

func (p *packed) unpack(into message) {
	_ = into.Unmarshal([]byte(p.content.Value())) // This cannot fail, because Marshal wrote the content.
	into.SetNamespace(p.namespace.Value())
	into.SetResourceVersion(p.version)
	renameSubjects(into, ownNamespace, p.namespace.Value())
}

func renameSubjects(object message, from, to string) {
	if binding, is := object.(*rbacv1.RoleBinding); is {
		for i := range binding.Subjects {
			if binding.Subjects[i].Namespace == from {
				binding.Subjects[i].Namespace = to
			}
		}
	}
}

// GetObjectMeta lets a store and an informer find the object's key.
func (p *packed) GetObjectMeta() metav1.Object {
	return &metav1.ObjectMeta{Namespace: p.namespace.Value(), Name: p.name.Value(), ResourceVersion: p.version}
}
