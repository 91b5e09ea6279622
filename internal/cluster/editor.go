package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
)

// Editor reads and writes objects of any kind by their keys. Each of its writes can be repeated.
type Editor struct {
	Client *Client
	// Timeout bounds each wait.
	Timeout time.Duration
	// Status is told what is being waited for, and "" when the wait is over.
	Status func(format string, args ...any)
}

func (e *Editor) resource(key Key) (dynamic.ResourceInterface, error) {
	return e.Client.Resource(key.GroupKind().WithVersion(""), key.Namespace)
}

// Get returns nil if the object does not exist.
func (e *Editor) Get(ctx context.Context, key Key) (*unstructured.Unstructured, error) {
	object, err := e.Client.Get(ctx, key.GroupKind().WithVersion(""), key.Namespace, key.Name)
	return object, Failed("reading", key, err)
}

// GetAll returns those of the objects that exist, in order.
func (e *Editor) GetAll(ctx context.Context, keys []Key) ([]*unstructured.Unstructured, error) {
	objects := make([]*unstructured.Unstructured, len(keys))
	err := InParallel(ctx, keys, func(ctx context.Context, i int, key Key) (err error) {
		objects[i], err = e.Get(ctx, key)
		return err
	})
	return slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return o == nil }), err
}

// List returns whole objects, and none of a kind that the cluster lacks. It is for small collections.
func (e *Editor) List(
	ctx context.Context, kind schema.GroupKind, namespace, selector string,
) ([]*unstructured.Unstructured, error) {
	client, err := e.Client.Resource(kind.WithVersion(""), namespace)
	var list *unstructured.UnstructuredList
	if err == nil {
		list, err = client.List(ctx, metav1.ListOptions{LabelSelector: selector})
	}
	if IsAbsent(err) {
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
func (e *Editor) put(
	ctx context.Context, object *unstructured.Unstructured, manager string,
) (*unstructured.Unstructured, error) {
	client, err := e.Client.Resource(object.GroupVersionKind(), object.GetNamespace())
	if err != nil {
		return nil, err
	}
	if object.GetResourceVersion() == "" {
		return client.Create(ctx, object, metav1.CreateOptions{FieldManager: manager})
	}
	return client.Update(ctx, object, metav1.UpdateOptions{FieldManager: manager})
}

// Rewrite replaces an object, if it exists, with the result of change. like gives its name and API version.
func (e *Editor) Rewrite(ctx context.Context, like *unstructured.Unstructured, manager string, change func(
	*unstructured.Unstructured,
) (*unstructured.Unstructured, error)) error {
	return Failed("rewriting", KeyOf(like), e.Retry(ctx, func() error {
		live, err := e.Client.Get(ctx, like.GroupVersionKind(), like.GetNamespace(), like.GetName())
		if live == nil {
			return err
		}
		if live, err = change(live); err == nil {
			_, err = e.put(ctx, live, manager)
		}
		return err
	}))
}

// Ensure creates an object unless it exists, and returns the one in the
func (e *Editor) Ensure(
	ctx context.Context, object *unstructured.Unstructured, manager string,
) (live *unstructured.Unstructured, err error) {
	err = e.Retry(ctx, func() error {
		if live, err = e.Get(ctx, KeyOf(object)); live == nil && err == nil {
			live, err = e.put(ctx, object, manager)
		}
		return err
	})
	return live, Failed("creating", KeyOf(object), err)
}

// Patch changes an object, if it exists.
func (e *Editor) Patch(
	ctx context.Context, key Key, kind types.PatchType, patch any, options metav1.PatchOptions,
) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	client, err := e.resource(key)
	if err == nil {
		_, err = client.Patch(ctx, key.Name, kind, data, options)
	}
	if IsAbsent(err) {
		return nil
	}
	return err
}

// Merge sends a merge patch to an object, if it exists.
func (e *Editor) Merge(ctx context.Context, key Key, patch map[string]any) error {
	return Failed("changing", key, e.Retry(ctx, func() error {
		return e.Patch(ctx, key, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: FieldManager})
	}))
}

// Scale sets the replicas of a workload, if it exists.
func (e *Editor) Scale(ctx context.Context, key Key, replicas int64) error {
	return e.Merge(ctx, key, map[string]any{"spec": map[string]any{"replicas": replicas}})
}

// Delete asks for an object to be deleted, if it exists.
func (e *Editor) Delete(ctx context.Context, key Key, dependents metav1.DeletionPropagation) error {
	client, err := e.resource(key)
	if err == nil {
		err = e.Retry(ctx, func() error {
			return client.Delete(ctx, key.Name, metav1.DeleteOptions{PropagationPolicy: &dependents})
		})
	}
	if IsAbsent(err) {
		return nil
	}
	return Failed("deleting", key, err)
}

// DeleteUnchanged deletes an object, unless someone has changed it since it was read.
func (e *Editor) DeleteUnchanged(ctx context.Context, object *unstructured.Unstructured) error {
	key := KeyOf(object)
	client, err := e.resource(key)
	if err == nil {
		err = e.Retry(ctx, func() error {
			err := client.Delete(ctx, key.Name, *metav1.NewRVDeletionPrecondition(object.GetResourceVersion()))
			if !apierrors.IsConflict(err) {
				return err
			}
			return nil
		})
	}
	if IsAbsent(err) {
		return nil
	}
	return Failed("deleting", key, err)
}

// DryRunUpdate sends an unchanged object through admission in a dry run.
func (e *Editor) DryRunUpdate(ctx context.Context, key Key) error {
	return e.Patch(ctx, key, types.MergePatchType, map[string]any{},
		metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
}

// DeleteAll deletes objects in order, with their dependents.
func (e *Editor) DeleteAll(ctx context.Context, keys []Key) error {
	for _, key := range keys {
		if err := e.Delete(ctx, key, metav1.DeletePropagationBackground); err != nil {
			return err
		}
	}
	return nil
}

// AwaitGone waits until none of the objects exists.
func (e *Editor) AwaitGone(ctx context.Context, keys ...Key) error {
	return e.Await(ctx, func(ctx context.Context) (string, error) {
		left, err := e.GetAll(ctx, keys)
		if keys = KeysOf(left); err != nil || len(left) == 0 {
			return "", err
		}
		return fmt.Sprintf("%s to be deleted, which has the finalizers %v", keys[0], left[0].GetFinalizers()), nil
	})
}

// DeleteAndAwait deletes objects in order, and waits until they are gone.
func (e *Editor) DeleteAndAwait(ctx context.Context, keys []Key) error {
	if err := e.DeleteAll(ctx, keys); err != nil {
		return err
	}
	return e.AwaitGone(ctx, keys...)
}

// AsNew returns a copy without what the cluster assigns, so that it can be created again.
func AsNew(stored *unstructured.Unstructured) *unstructured.Unstructured {
	object := stored.DeepCopy()
	for _, field := range []string{
		"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds",
		"managedFields",
	} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	delete(object.Object, "status")
	if object.GetKind() == "Service" && Text(object, "spec", "clusterIP") != "None" {
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIP")
		unstructured.RemoveNestedField(object.Object, "spec", "clusterIPs")
	}
	return object
}

// Failed adds the action and the object to an error. It returns nil for nil.
func Failed(action string, key Key, err error) error {
	if err != nil {
		return fmt.Errorf("%s %s: %w", action, key, err)
	}
	return nil
}
