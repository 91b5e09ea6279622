package takeover

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

func (t *Takeover) client(ref Ref) (dynamic.ResourceInterface, error) {
	return t.Cluster.Resource(ref.groupKind().WithVersion(""), ref.Namespace)
}

// get returns nil if the object does not exist.
func (t *Takeover) get(ctx context.Context, ref Ref) (*unstructured.Unstructured, error) {
	object, err := t.Cluster.Get(ctx, ref.groupKind().WithVersion(""), ref.Namespace, ref.Name)
	return object, describe("reading", ref, err)
}

// getAll returns those of the objects that exist, in order.
func (t *Takeover) getAll(ctx context.Context, refs []Ref) ([]*unstructured.Unstructured, error) {
	objects := make([]*unstructured.Unstructured, len(refs))
	err := inParallel(ctx, refs, func(ctx context.Context, i int, ref Ref) (err error) {
		objects[i], err = t.get(ctx, ref)
		return err
	})
	return slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return o == nil }), err
}

// list returns whole objects, and none of a kind that the cluster lacks. It is for small collections.
func (t *Takeover) list(ctx context.Context, kind schema.GroupKind, namespace, selector string) ([]*unstructured.Unstructured, error) {
	client, err := t.Cluster.Resource(kind.WithVersion(""), namespace)
	var list *unstructured.UnstructuredList
	if err == nil {
		list, err = client.List(ctx, metav1.ListOptions{LabelSelector: selector})
	}
	if cluster.IsAbsent(err) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("listing %s: %w", kind, err)
	}
	objects := make([]*unstructured.Unstructured, len(list.Items))
	for i := range list.Items {
		objects[i] = &list.Items[i]
	}
	return objects, nil
}

// put creates an object, or updates it if it has a resource version.
func (t *Takeover) put(ctx context.Context, object *unstructured.Unstructured, manager string) (*unstructured.Unstructured, error) {
	client, err := t.Cluster.Resource(object.GroupVersionKind(), object.GetNamespace())
	if err != nil {
		return nil, err
	}
	if object.GetResourceVersion() == "" {
		return client.Create(ctx, object, metav1.CreateOptions{FieldManager: manager})
	}
	return client.Update(ctx, object, metav1.UpdateOptions{FieldManager: manager})
}

// rewrite replaces an object, if it exists, by what change makes of it. like gives its name and API version.
func (t *Takeover) rewrite(ctx context.Context, like *unstructured.Unstructured, manager string, change func(*unstructured.Unstructured) (*unstructured.Unstructured, error)) error {
	return describe("rewriting", refOf(like), t.retry(ctx, func() error {
		live, err := t.Cluster.Get(ctx, like.GroupVersionKind(), like.GetNamespace(), like.GetName())
		if live == nil {
			return err
		}
		if live, err = change(live); err == nil {
			_, err = t.put(ctx, live, manager)
		}
		return err
	}))
}

// ensure creates an object unless it exists, and returns the one in the cluster.
func (t *Takeover) ensure(ctx context.Context, object *unstructured.Unstructured, manager string) (live *unstructured.Unstructured, err error) {
	err = t.retry(ctx, func() error {
		if live, err = t.get(ctx, refOf(object)); live == nil && err == nil {
			live, err = t.put(ctx, object, manager)
		}
		return err
	})
	return live, describe("creating", refOf(object), err)
}

// patch changes an object, if it exists.
func (t *Takeover) patch(ctx context.Context, ref Ref, kind types.PatchType, patch any, options metav1.PatchOptions) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	client, err := t.client(ref)
	if err == nil {
		_, err = client.Patch(ctx, ref.Name, kind, data, options)
	}
	if cluster.IsAbsent(err) {
		return nil
	}
	return err
}

// delete asks for an object to be deleted, if it exists.
func (t *Takeover) delete(ctx context.Context, ref Ref, dependents metav1.DeletionPropagation) error {
	client, err := t.client(ref)
	if err == nil {
		err = t.retry(ctx, func() error {
			return client.Delete(ctx, ref.Name, metav1.DeleteOptions{PropagationPolicy: &dependents})
		})
	}
	if cluster.IsAbsent(err) {
		return nil
	}
	return describe("deleting", ref, err)
}

// deleteAll deletes objects in order, with their dependents.
func (t *Takeover) deleteAll(ctx context.Context, refs []Ref) error {
	for _, ref := range refs {
		if err := t.delete(ctx, ref, metav1.DeletePropagationBackground); err != nil {
			return err
		}
	}
	return nil
}

func (t *Takeover) awaitGone(ctx context.Context, refs ...Ref) error {
	return t.await(ctx, func(ctx context.Context) (string, error) {
		left, err := t.getAll(ctx, refs)
		if refs = refsOf(left); err != nil || len(left) == 0 {
			return "", err
		}
		return fmt.Sprintf("%s to go, which has the finalizers %v", refs[0], left[0].GetFinalizers()), nil
	})
}

func (t *Takeover) deleteAndAwait(ctx context.Context, refs []Ref) error {
	if err := t.deleteAll(ctx, refs); err != nil {
		return err
	}
	return t.awaitGone(ctx, refs...)
}

// asNew returns a copy without what the cluster assigns, so that it can be created again.
func asNew(stored *unstructured.Unstructured) *unstructured.Unstructured {
	object := stored.DeepCopy()
	for _, field := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "managedFields"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	delete(object.Object, "status")
	if object.GetKind() == "Service" && cluster.Text(object, "spec", "clusterIP") != "None" {
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIP")
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIPs")
	}
	return object
}

func describe(action string, ref Ref, err error) error {
	if err != nil {
		return fmt.Errorf("%s %s: %w", action, ref, err)
	}
	return nil
}
