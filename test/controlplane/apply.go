package controlplane

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
)

// Apply applies YAML documents in order, server-side, as field manager "test".
// An object may follow its own CRD, and its status is applied too.
func (a *Access) Apply(ctx context.Context, manifests []byte) error {
	decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(manifests))
	for {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(object); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if len(object.Object) == 0 {
			continue
		}
		if err := a.apply(ctx, object); err != nil {
			return fmt.Errorf("apply %s %s: %w", object.GetKind(), object.GetName(), err)
		}
	}
}

func (a *Access) apply(ctx context.Context, object *unstructured.Unstructured) error {
	resource, hasStatus, err := a.waitForKind(ctx, object.GroupVersionKind())
	if err != nil {
		return err
	}
	all := a.Dynamic.Resource(object.GroupVersionKind().GroupVersion().WithResource(resource.Name))
	var client dynamic.ResourceInterface = all
	if resource.Namespaced {
		client = all.Namespace(cmp.Or(object.GetNamespace(), metav1.NamespaceDefault))
	}
	options := metav1.ApplyOptions{FieldManager: "test", Force: true}
	if _, err := client.Apply(ctx, object.GetName(), object, options); err != nil {
		return err
	}
	if hasStatus && object.Object["status"] != nil && object.GetKind() != "CustomResourceDefinition" {
		_, err = client.ApplyStatus(ctx, object.GetName(), object, options)
	}
	return err
}

// waitForKind waits because a new CRD takes a moment to be served.
func (a *Access) waitForKind(
	ctx context.Context, kind schema.GroupVersionKind,
) (resource metav1.APIResource, hasStatus bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		list, err := a.Client.Discovery().ServerResourcesForGroupVersion(kind.GroupVersion().String())
		if err != nil && !apierrors.IsNotFound(err) {
			return resource, false, err
		}
		if err == nil {
			// Only a main resource has a singular name.
			i := slices.IndexFunc(list.APIResources, func(r metav1.APIResource) bool {
				return r.Kind == kind.Kind && r.SingularName != ""
			})
			if i >= 0 {
				resource = list.APIResources[i]
				return resource, slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool {
					return r.Name == resource.Name+"/status"
				}), nil
			}
		}
		select {
		case <-ctx.Done():
			return resource, false, &meta.NoKindMatchError{GroupKind: kind.GroupKind(), SearchedVersions: []string{kind.Version}}
		case <-time.After(100 * time.Millisecond):
		}
	}
}
