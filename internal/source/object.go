package source

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Resource is where the API server keeps the OpenShiftPipelineConfig.
var Resource = schema.GroupVersionResource{Group: values.Group, Version: values.ResourceVersion, Resource: values.Plural}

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
	if s.Object != nil && SameValues(s.Object.Spec, spec) {
		return nil
	}
	object := Object{TypeMeta: metav1.TypeMeta{APIVersion: values.APIVersion, Kind: values.Kind}, ObjectMeta: metav1.ObjectMeta{Name: values.ResourceName}}
	if s.Object != nil {
		object = *s.Object
	}
	object.Spec = spec
	return s.write(ctx, object, func(ctx context.Context, u *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		if s.Object != nil {
			return c.Dynamic.Resource(Resource).Update(ctx, u, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
		}
		return c.Dynamic.Resource(Resource).Create(ctx, u, metav1.CreateOptions{FieldManager: cluster.FieldManager})
	})
}

// Report writes the status, with one condition set, unless that changes nothing.
func (s *State) Report(ctx context.Context, c *cluster.Client, status values.Status, conditions ...metav1.Condition) error {
	object := *s.Object
	status.ObservedGeneration, status.Conditions = object.Generation, append([]metav1.Condition{}, object.Status.Conditions...)
	for _, condition := range conditions {
		condition.ObservedGeneration, condition.Message = object.Generation, redact.Text(condition.Message)
		meta.SetStatusCondition(&status.Conditions, condition)
	}
	if reflect.DeepEqual(object.Status, status) {
		return nil
	}
	object.Status = status
	return s.write(ctx, object, func(ctx context.Context, u *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		return c.Dynamic.Resource(Resource).UpdateStatus(ctx, u, metav1.UpdateOptions{FieldManager: cluster.FieldManager})
	})
}

func (s *State) write(ctx context.Context, object Object, send func(context.Context, *unstructured.Unstructured) (*unstructured.Unstructured, error)) error {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&object)
	var written *unstructured.Unstructured
	if err == nil {
		// A CRD that was created a moment ago is not served yet.
		stopped := cluster.Poll(ctx, 100*time.Millisecond, 30*time.Second, func(ctx context.Context) (bool, error) {
			err = cluster.Retry(ctx, func(ctx context.Context) (err error) {
				written, err = send(ctx, &unstructured.Unstructured{Object: fields})
				return err
			})
			return s.Object != nil || !cluster.IsAbsent(err), nil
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
			APIVersion: s.TektonConfig.GetAPIVersion(), Kind: s.TektonConfig.GetKind(), Name: s.TektonConfig.GetName(), UID: s.TektonConfig.GetUID(), Namespace: EventNamespace,
		},
		Type: corev1.EventTypeWarning, Reason: ignoredReason, Message: ignoredMessage,
		Source: corev1.EventSource{Component: cluster.FieldManager}, FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}, metav1.CreateOptions{})
	if err != nil && !cluster.IsAbsent(err) {
		return fmt.Errorf("recording that the TektonConfig is ignored: %w", err)
	}
	return nil
}
