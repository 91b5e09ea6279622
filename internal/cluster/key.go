package cluster

import (
	"cmp"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Key names an object, whatever its API version. Takeover journals store it.
type Key struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// NewKey names an object of a kind.
func NewKey(kind schema.GroupKind, namespace, name string) Key {
	return Key{Group: kind.Group, Kind: kind.Kind, Namespace: namespace, Name: name}
}

// KeyTo names an object that does not know its own kind.
func KeyTo(kind schema.GroupKind, object metav1.Object) Key {
	return NewKey(kind, object.GetNamespace(), object.GetName())
}

// KeyOf names an object.
func KeyOf(object *unstructured.Unstructured) Key {
	return KeyTo(object.GroupVersionKind().GroupKind(), object)
}

// KeysOf names each object. It never returns nil.
func KeysOf(objects []*unstructured.Unstructured) []Key {
	keys := make([]Key, len(objects))
	for i, object := range objects {
		keys[i] = KeyOf(object)
	}
	return keys
}

// SortKeys sorts by kind, namespace and name, in place.
func SortKeys(keys []Key) []Key {
	slices.SortFunc(keys, func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return keys
}

// String gives Kind/name or Kind/namespace/name.
func (k Key) String() string { return path.Join(k.Kind, k.Namespace, k.Name) }

// GroupKind returns the object's kind.
func (k Key) GroupKind() schema.GroupKind { return schema.GroupKind{Group: k.Group, Kind: k.Kind} }

// IsWorkload reports whether the object is a Deployment or a StatefulSet.
func (k Key) IsWorkload() bool {
	return k.Group == "apps" && (k.Kind == "Deployment" || k.Kind == "StatefulSet")
}

// IsWebhookConfiguration reports whether the object is a mutating or a validating one.
func (k Key) IsWebhookConfiguration() bool {
	return k.Group == "admissionregistration.k8s.io" && strings.HasSuffix(k.Kind, "WebhookConfiguration")
}

// IsSecret reports whether the object is a Secret.
func (k Key) IsSecret() bool { return k.Group == "" && k.Kind == "Secret" }
