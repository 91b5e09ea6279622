package source

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Resource is where the API server keeps the OpenShiftPipelineConfig.
var Resource = schema.GroupVersionResource{
	Group: values.Group, Version: values.ResourceVersion, Resource: values.Plural,
}

// Object is the OpenShiftPipelineConfig.
type Object struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	// Spec stays as it is stored, so that a value which is not valid can be reported rather than lost.
	Spec   map[string]any `json:"spec"`
	Status values.Status  `json:"status,omitzero"`
}

func readObject(ctx context.Context, c *cluster.Client) (*Object, error) {
	live, err := c.Lookup(ctx, Resource, "", values.ResourceName)
	if live == nil {
		return nil, err
	}
	return cluster.Decode[Object](live)
}

// SameValues reports whether two sets of values are equal, however their numbers were decoded.
func SameValues(a, b map[string]any) bool {
	first, _ := document.From(a)
	second, _ := document.From(b)
	return len(a)+len(b) == 0 || reflect.DeepEqual(first.Plain(), second.Plain())
}

// Store makes the values the spec of the OpenShiftPipelineConfig, whose CRD must exist.
func (s *State) Store(ctx context.Context, c *cluster.Client, spec map[string]any) error {
	switch {
	case s.Object == nil:
		return s.create(ctx, c, spec)
	case SameValues(s.Object.Spec, spec):
		return nil
	}
	return s.update(ctx, c, func(object *Object) { object.Spec = spec })
}

func (s *State) create(ctx context.Context, c *cluster.Client, spec map[string]any) error {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&Object{
		TypeMeta:   metav1.TypeMeta{APIVersion: values.APIVersion, Kind: values.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: values.ResourceName}, Spec: spec,
	})
	var written *unstructured.Unstructured
	if err == nil {
		// A CRD that was created a moment ago is not served yet.
		stopped := cluster.Poll(ctx, 100*time.Millisecond, 30*time.Second, func(ctx context.Context) (bool, error) {
			err = cluster.Retry(ctx, func(ctx context.Context) (err error) {
				written, err = c.Dynamic.Resource(Resource).Create(ctx, &unstructured.Unstructured{Object: fields},
					metav1.CreateOptions{FieldManager: cluster.FieldManager})
				return err
			})
			return !cluster.IsAbsent(err), nil
		})
		err = cmp.Or(err, stopped)
	}
	if err == nil {
		s.Object, err = cluster.Decode[Object](written)
	}
	if err != nil {
		return fmt.Errorf("writing the %s: %w", values.Kind, err)
	}
	return nil
}

const (
	ignoredReason = "TektonConfigIgnored"
	// EventNamespace is where administrators look for the operator's Events.
	EventNamespace = "openshift-operators"
)

// RecordIgnored reads the cluster's two resources, and sends the Warning Event if both exist.
func RecordIgnored(ctx context.Context, c *cluster.Client) error {
	state, err := ReadResources(ctx, c)
	if err != nil {
		return err
	}
	return state.RecordIgnored(ctx, c)
}

// RecordIgnored sends the Warning Event for a cluster that has both resources.
func (s State) RecordIgnored(ctx context.Context, c *cluster.Client) error {
	if s.Ignored() == nil {
		return nil
	}
	now := metav1.Now()
	_, err := c.Kube.CoreV1().Events(EventNamespace).Create(ctx, &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "tektonconfig-ignored-"},
		// The API server wants an Event in the namespace of its object, so the reference claims one.
		InvolvedObject: corev1.ObjectReference{
			APIVersion: s.TektonConfig.GetAPIVersion(), Kind: s.TektonConfig.GetKind(), Name: s.TektonConfig.GetName(),
			UID: s.TektonConfig.GetUID(), Namespace: EventNamespace,
		},
		Type: corev1.EventTypeWarning, Reason: ignoredReason, Message: ignoredMessage,
		Source: corev1.EventSource{Component: cluster.FieldManager}, FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}, metav1.CreateOptions{})
	if err != nil && !cluster.IsAbsent(err) {
		return fmt.Errorf("recording that the TektonConfig is ignored: %w", err)
	}
	return nil
}
