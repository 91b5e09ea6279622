package cluster

import (
	"context"
	"errors"
	"fmt"
	"iter"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

// pageSize keeps a page of metadata to a few megabytes.
const pageSize = 1000

// Each yields the metadata of every object of a resource, in one namespace or,
// with "", in all. It holds one page in memory at a time. An error ends it.
func (c *Client) Each(
	ctx context.Context, resource schema.GroupVersionResource, namespace string, options metav1.ListOptions,
) iter.Seq2[*metav1.PartialObjectMetadata, error] {
	return func(yield func(*metav1.PartialObjectMetadata, error) bool) {
		options := options
		options.Limit = pageSize
		for {
			page, err := c.Metadata.Resource(resource).Namespace(namespace).List(ctx, options)
			if token := resumeToken(err); token != "" {
				options.Continue = token
				continue
			}
			if err != nil {
				yield(nil, fmt.Errorf("listing %s: %w", resource.GroupResource(), err))
				return
			}
			for i := range page.Items {
				if !yield(&page.Items[i], nil) {
					return
				}
			}
			if options.Continue = page.Continue; options.Continue == "" {
				return
			}
		}
	}
}

// resumeToken returns the token with which a list goes on after etcd has
// compacted its snapshot, which happens every five minutes.
func resumeToken(err error) string {
	var status apierrors.APIStatus
	if apierrors.IsResourceExpired(err) && errors.As(err, &status) {
		return status.Status().Continue
	}
	return ""
}

// Count returns the number of objects of a resource in all namespaces.
func (c *Client) Count(ctx context.Context, resource schema.GroupVersionResource) (int, error) {
	first, err := c.Metadata.Resource(resource).List(ctx, metav1.ListOptions{Limit: 1})
	switch {
	case err != nil:
		return 0, fmt.Errorf("counting %s: %w", resource.GroupResource(), err)
	case first.Continue == "":
		return len(first.Items), nil
	case first.RemainingItemCount != nil:
		return len(first.Items) + int(*first.RemainingItemCount), nil
	}
	count := 0
	for _, err := range c.Each(ctx, resource, "", metav1.ListOptions{}) {
		if err != nil {
			return 0, err
		}
		count++
	}
	return count, nil
}

// Resource returns the client for a kind. A cluster-scoped kind ignores the namespace.
func (c *Client) Resource(kind schema.GroupVersionKind, namespace string) (dynamic.ResourceInterface, error) {
	mapping, err := c.Mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return nil, err
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	return c.Dynamic.Resource(mapping.Resource).Namespace(namespace), nil
}

// Get returns an object, or nil if neither it nor its kind exists.
func (c *Client) Get(
	ctx context.Context, kind schema.GroupVersionKind, namespace, name string,
) (*unstructured.Unstructured, error) {
	resource, err := c.Resource(kind, namespace)
	var object *unstructured.Unstructured
	if err == nil {
		object, err = resource.Get(ctx, name, metav1.GetOptions{})
	}
	if IsAbsent(err) {
		return nil, nil
	}
	return object, err
}

// Ref names an object as findings do: Kind/name, or Kind/namespace/name.
func Ref(kind string, object metav1.Object) string {
	if object.GetNamespace() == "" {
		return kind + "/" + object.GetName()
	}
	return kind + "/" + object.GetNamespace() + "/" + object.GetName()
}

// Decode gives an object its Go type.
func Decode[T any](object *unstructured.Unstructured) (*T, error) {
	typed := new(T)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed); err != nil {
		return nil, fmt.Errorf("reading %s: %w", Ref(object.GetKind(), object), err)
	}
	return typed, nil
}

// Text returns the string at a path of an object, or "".
func Text(object *unstructured.Unstructured, path ...string) string {
	text, _, _ := unstructured.NestedString(object.Object, path...)
	return text
}

// Items returns the maps in a list, which remain part of the object.
func Items(object map[string]any, path ...string) (items []map[string]any) {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	list, _ := value.([]any)
	for _, item := range list {
		if fields, isMap := item.(map[string]any); isMap {
			items = append(items, fields)
		}
	}
	return items
}

// Lookup is Get for a known resource. It needs no discovery.
func (c *Client) Lookup(
	ctx context.Context, resource schema.GroupVersionResource, namespace, name string,
) (*unstructured.Unstructured, error) {
	object, err := c.Dynamic.Resource(resource).Namespace(namespace).Get(ctx, name, metav1.GetOptions{})
	if IsAbsent(err) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s %s: %w", resource.GroupResource(), name, err)
	}
	return object, nil
}
