package cluster

import (
	"context"
	"fmt"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// AdmissionDelay is how long the API servers are given to notice a changed webhook or policy.
const AdmissionDelay = time.Second

// CRDResource is where the API server keeps CustomResourceDefinitions.
var CRDResource = apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")

// CreateCRD creates a CRD unless it exists, and waits until its kind is served.
func (c *Client) CreateCRD(ctx context.Context, crd *unstructured.Unstructured, manager string) error {
	_, err := c.Dynamic.Resource(CRDResource).Create(ctx, crd, metav1.CreateOptions{FieldManager: manager})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("creating the CRD %s: %w", crd.GetName(), err)
	}
	return c.AwaitKind(ctx, crd)
}

// AwaitKind waits until discovery lists the kind of a CRD.
func (c *Client) AwaitKind(ctx context.Context, crd *unstructured.Unstructured) error {
	kind := schema.GroupKind{Group: Text(crd, "spec", "group"), Kind: Text(crd, "spec", "names", "kind")}
	err := Poll(ctx, 50*time.Millisecond, time.Minute, func(context.Context) (bool, error) {
		c.Refresh()
		_, err := c.Mapper.RESTMapping(kind)
		if IsAbsent(err) {
			return false, nil
		}
		return true, err
	})
	if err != nil {
		return fmt.Errorf("waiting for the CRD %s to be served: %w", crd.GetName(), err)
	}
	return nil
}
