package tenant

import (
	"context"
	"fmt"
	"maps"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// objectCache holds the objects of one kind and one name from all namespaces. The
// server filters by name, so that neither memory nor RBAC has to cover other objects.
type objectCache struct {
	kind schema.GroupVersionKind
	// name is empty for every object of the kind.
	name string
	// only has the names of the namespaces to load, where that is not all of them.
	only  []string
	store cache.Store
}

// empty returns the Go types that the cache is read into. Metadata is enough
// for most, and spares 200 kB for each trusted CA bundle.
func (f *objectCache) empty() (client.Object, client.ObjectList) {
	switch f.kind {
	case kindRole:
		return &rbacv1.Role{}, &rbacv1.RoleList{}
	case kindRoleBinding:
		return &rbacv1.RoleBinding{}, &rbacv1.RoleBindingList{}
	case kindClusterRoleBinding:
		return &rbacv1.ClusterRoleBinding{}, &rbacv1.ClusterRoleBindingList{}
	}
	var list client.ObjectList = &metav1.PartialObjectMetadataList{}
	var object client.Object = &metav1.PartialObjectMetadata{}
	if f.kind == kindSCC {
		object, list = &unstructured.Unstructured{}, &unstructured.UnstructuredList{}
	}
	list.GetObjectKind().SetGroupVersionKind(f.kind.GroupVersion().WithKind(f.kind.Kind + "List"))
	return object, list
}

func (f *objectCache) source(c client.WithWatch) *cache.ListWatch {
	scope := func(raw metav1.ListOptions) *client.ListOptions {
		options := &client.ListOptions{Raw: &raw, Limit: raw.Limit, Continue: raw.Continue}
		if f.name != "" {
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", f.name)
		}
		return options
	}
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			_, list := f.empty()
			err := c.List(ctx, list, scope(options))
			// Tenants get their other objects even while Kueue is gone.
			if f.kind == kindLocalQueue {
				err = client.IgnoreNotFound(err)
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			_, list := f.empty()
			return c.Watch(ctx, list, scope(options))
		},
	}
}

// load fills the cache once.
func (f *objectCache) load(ctx context.Context, c client.WithWatch) error {
	f.store = cache.NewStore(cache.MetaNamespaceKeyFunc)
	if f.only != nil {
		return f.loadNamespaces(ctx, c)
	}
	pages := pager.New(f.source(c).ListWithContext)
	err := pages.EachListItemWithAlloc(ctx, metav1.ListOptions{}, func(object runtime.Object) error {
		f.trim(object.(client.Object))
		return f.store.Add(object)
	})
	if err != nil {
		return fmt.Errorf("listing objects of kind %s: %w", f.kind.Kind, err)
	}
	return nil
}

// loadNamespaces gets each namespace by name. That needs no permission to list namespaces, so a team can prune its
// own.
func (f *objectCache) loadNamespaces(ctx context.Context, c client.WithWatch) error {
	for _, name := range f.only {
		namespace := &metav1.PartialObjectMetadata{}
		namespace.SetGroupVersionKind(f.kind)
		err := c.Get(ctx, client.ObjectKey{Name: name}, namespace)
		switch {
		case apierrors.IsNotFound(err):
			return fmt.Errorf("there is no namespace %q: `oc get namespaces` lists them", name)
		case err != nil:
			return fmt.Errorf("reading the namespace %q: %w", name, err)
		case !Is(namespace):
			return fmt.Errorf("the namespace %q belongs to the platform or is being deleted: leave it out", name)
		}
		f.trim(namespace)
		if err := f.store.Add(namespace); err != nil {
			return err
		}
	}
	return nil
}

// informer keeps the cache filled for as long as it runs.
func (f *objectCache) informer(c client.WithWatch) (cache.SharedIndexInformer, error) {
	object, _ := f.empty()
	informer := cache.NewSharedIndexInformer(f.source(c), object, 0, nil)
	f.store = informer.GetStore()
	return informer, informer.SetTransform(func(item any) (any, error) {
		object, isWhole := item.(client.Object)
		if !isWhole {
			return item, nil // An informer may transform an object twice.
		}
		if f.trim(object); object.GetNamespace() == "" {
			return object, nil
		}
		return pack(object.(message))
	})
}

// trim drops the fields that planning does not need, to save memory.
func (f *objectCache) trim(object client.Object) {
	object.SetManagedFields(nil)
	object.SetOwnerReferences(nil)
	switch f.kind {
	case kindNamespace:
		annotations := object.GetAnnotations()
		maps.DeleteFunc(annotations, func(key, _ string) bool { return !strings.HasPrefix(key, "operator.tekton.dev/") })
		if len(annotations) == 0 {
			object.SetAnnotations(nil)
		}
		object.SetLabels(nil)
	case kindServiceAccount:
		object.SetAnnotations(nil)
		object.SetLabels(nil)
	case kindConfigMap:
		// Thousands of correct bundles share one set of maps.
		if b := bundleNamed(f.name); b.hasMetadata(object) {
			object.SetLabels(b.labels)
			object.SetAnnotations(b.annotations)
		}
	}
}

// lookUp returns an object from a cache, or nil. The caller must not change it.
func lookUp[T any](f *objectCache, namespace, name string) *T {
	// GetByKey never returns an error.
	object, _, _ := f.store.GetByKey(cache.NewObjectName(namespace, name).String())
	if small, isPacked := object.(*packed); isPacked {
		object = new(T)
		small.unpack(object.(message))
	}
	typed, _ := object.(*T)
	return typed
}
