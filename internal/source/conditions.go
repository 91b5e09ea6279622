package source

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/retry"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/redact"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The conditions of the OpenShiftPipelineConfig.
const (
	// Applied is the outcome of the plugin's last change and of its checks.
	Applied = "Applied"
	// Ready says whether OpenShift Pipelines works now. Only the agent sets it to true.
	Ready = "Ready"
	// Working is the reason of a Ready that is true.
	Working = "Working"
)

// Outcome returns the condition that the plugin's last change has left, or nil.
func (o *Object) Outcome() *metav1.Condition {
	if applied := meta.FindStatusCondition(o.Status.Conditions, Applied); applied != nil {
		return applied
	}
	// Chart 1.23.0 kept it under this name.
	return meta.FindStatusCondition(o.Status.Conditions, Ready)
}

// Report writes the status after a change, unless that changes nothing. watched says whether the release has the agent.
func (s *State) Report(
	ctx context.Context, c *cluster.Client, status values.Status, outcome metav1.Condition, watched bool,
) error {
	return s.update(ctx, c, func(object *Object) {
		status.ObservedGeneration, status.Conditions = object.Generation, object.Status.Conditions
		object.Status = status
		object.setOutcome(outcome, watched)
	}, "status")
}

func (o *Object) setOutcome(outcome metav1.Condition, watched bool) {
	ready := outcome
	outcome.Type, ready.Type = Applied, Ready
	o.setConditions(outcome)
	if !watched {
		o.Status.Conditions = slices.DeleteFunc(o.Status.Conditions, func(c metav1.Condition) bool {
			return c.Type != Applied && c.Type != Ready
		})
	}
	before := meta.FindStatusCondition(o.Status.Conditions, Ready)
	switch {
	case outcome.Status == metav1.ConditionFalse:
	case !watched:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionUnknown, "NotWatched",
			"No agent is installed. `helm osp status` shows whether CI works."
	case before != nil && before.Reason == Working:
		return
	default:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionUnknown, "NotWatched", "The agent has not reported yet."
	}
	o.setConditions(ready)
}

func (o *Object) setConditions(conditions ...metav1.Condition) {
	for _, condition := range conditions {
		condition.ObservedGeneration, condition.Message = o.Generation, fmt.Sprintf("%.2000s", redact.Text(condition.Message))
		meta.SetStatusCondition(&o.Status.Conditions, condition)
	}
}

// SetConditions writes the agent's conditions, if there is an OpenShiftPipelineConfig and they change it.
func SetConditions(ctx context.Context, c *cluster.Client, conditions []metav1.Condition) error {
	object, err := readObject(ctx, c)
	if object == nil {
		return err
	}
	return (&State{Object: object}).update(ctx, c, func(object *Object) { object.setConditions(conditions...) }, "status")
}

// update edits the object. The agent and the plugin both write its status, so a conflict that concerns only the
// status is retried. A conflict over the spec means that somebody changed it, and is an error.
func (s *State) update(ctx context.Context, c *cluster.Client, edit func(*Object), subresource ...string) error {
	crossed := false
	err := retry.OnError(retry.DefaultRetry, func(err error) bool { return apierrors.IsConflict(err) && !crossed },
		func() error {
			object := *s.Object
			object.Status.Conditions = slices.Clone(object.Status.Conditions)
			if edit(&object); reflect.DeepEqual(&object, s.Object) {
				return nil
			}
			fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&object)
			if err != nil {
				return err
			}
			var written *unstructured.Unstructured
			err = cluster.Retry(ctx, func(ctx context.Context) (err error) {
				written, err = c.Dynamic.Resource(Resource).Update(ctx, &unstructured.Unstructured{Object: fields},
					metav1.UpdateOptions{FieldManager: cluster.FieldManager}, subresource...)
				return err
			})
			if err == nil {
				s.Object, err = cluster.Decode[Object](written)
			} else if apierrors.IsConflict(err) {
				fresh, _ := readObject(ctx, c) // If this fails, the conflict is returned.
				if crossed = fresh == nil || fresh.UID != object.UID || fresh.Generation != object.Generation; !crossed {
					s.Object = fresh
				}
			}
			return err
		})
	if err != nil {
		return fmt.Errorf("writing the %s: %w", values.Kind, err)
	}
	return nil
}
