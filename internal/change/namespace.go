package change

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var namespaces = corev1.SchemeGroupVersion.WithResource("namespaces")

// namespaceChange returns no change or one.
func namespaceChange(
	ctx context.Context, c *cluster.Client, name string, metadata values.Metadata,
) ([]drift.Change, error) {
	wanted := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Namespace"}}
	wanted.SetName(name)
	wanted.SetLabels(metadata.Labels)
	if len(metadata.Annotations) > 0 {
		wanted.SetAnnotations(metadata.Annotations)
	}
	live, err := c.Lookup(ctx, namespaces, "", name)
	if err != nil {
		return nil, err
	}
	return drift.Changes([]drift.Object{{Wanted: wanted, Live: live}}), nil
}

// LabelNamespace creates the release's namespace, or adds what it lacks. It removes nothing.
func LabelNamespace(ctx context.Context, c *cluster.Client, name string, metadata values.Metadata) error {
	changes, err := namespaceChange(ctx, c, name, metadata)
	for _, change := range changes {
		var patch []byte
		if change.Action == drift.Create {
			_, err = c.Dynamic.Resource(namespaces).
				Create(ctx, change.Of.Wanted, metav1.CreateOptions{FieldManager: cluster.FieldManager})
		} else if patch, err = change.Of.Wanted.MarshalJSON(); err == nil {
			_, err = c.Dynamic.Resource(namespaces).
				Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: cluster.FieldManager})
		}
	}
	if err != nil {
		return fmt.Errorf("labelling the namespace %s: %w", name, err)
	}
	return nil
}
