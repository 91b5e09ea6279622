package change

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// The objects behind a webhook that every run passes may be written before the Helm revision that contains them.
// These functions write them, and make sure that none is left behind if that revision is never created.

// writeAhead writes an object as Helm would, so that Helm treats it as part of the release.
func (p *Plan) writeAhead(ctx context.Context, o drift.Object) error {
	object := p.ahead(o.Wanted)
	resource, err := p.Cluster.Resource(object.GroupVersionKind(), object.GetNamespace())
	if err != nil {
		return err
	}
	_, err = resource.Create(ctx, object, metav1.CreateOptions{FieldManager: release.FieldManager})
	if apierrors.IsAlreadyExists(err) {
		var patch []byte
		if patch, err = object.MarshalJSON(); err == nil {
			_, err = resource.Patch(ctx, object.GetName(), types.MergePatchType, patch,
				metav1.PatchOptions{FieldManager: release.FieldManager})
		}
	}
	return err
}

// ahead returns an object as it is written ahead: with Helm's ownership label and annotations, and without a
// webhook's rules.
func (p *Plan) ahead(wanted *unstructured.Unstructured) *unstructured.Unstructured {
	object := p.Helm.WithOwnership(wanted)
	for _, webhook := range cluster.Items(object.Object, "webhooks") {
		delete(webhook, "rules")
	}
	return object
}

// revert deletes the objects that are in no revision, and restores the others to the content of their last
// revision.
func (p *Plan) revert(ctx context.Context, written []drift.Change) error {
	for _, change := range slices.Backward(written) {
		err := cluster.Retry(ctx, func(ctx context.Context) error { return p.revertObject(ctx, change.Of) })
		if err != nil && !cluster.IsAbsent(err) {
			return fmt.Errorf("taking back %s: %w", change.Object, err)
		}
	}
	return nil
}

func (p *Plan) revertObject(ctx context.Context, o drift.Object) error {
	known := o.Known()
	resource, err := p.Cluster.Resource(known.GroupVersionKind(), known.GetNamespace())
	if err != nil {
		return err
	}
	live, err := resource.Get(ctx, known.GetName(), metav1.GetOptions{})
	switch {
	case err != nil || release.RefOf(live) != p.Helm.Ref:
		return err
	case o.Wanted != nil && o.Applied != nil:
		kind, patch, err := release.Patch(p.ahead(o.Wanted), p.Helm.WithOwnership(o.Applied), live)
		if err == nil {
			_, err = resource.Patch(ctx, known.GetName(), kind, patch, metav1.PatchOptions{FieldManager: release.FieldManager})
		}
		return err
	case o.Wanted != nil && o.Live != nil && release.RefOf(o.Live) != p.Helm.Ref:
		return nil // It was there before, and --take-ownership has adopted it.
	}
	return resource.Delete(ctx, known.GetName(), *metav1.NewPreconditionDeleteOptions(string(live.GetUID())))
}

// findLeftovers looks for what an apply wrote ahead before it was killed. Such an apply leaves its values in the
// OpenShiftPipelineConfig, with a status that describes an older generation.
func (p *Plan) findLeftovers(ctx context.Context) ([]drift.Change, error) {
	if p.Object == nil || p.reported(p.lastApplied().revision) {
		return nil, nil
	}
	image, _, _ := unstructured.NestedString(p.Object.Spec, "agent", "image")
	if queues, _, _ := unstructured.NestedBool(p.Object.Spec, "scheduler", "enabled"); image == "" && !queues {
		return nil, nil
	}
	attempted, err := p.Helm.Render(ctx, p.chart, p.Object.Spec)
	if err != nil {
		return nil, nil //nolint:nilerr // Values that do not render were never written.
	}
	unlisted := slices.DeleteFunc(attempted.Objects, func(object *unstructured.Unstructured) bool {
		return !agentGate.needs(object) && !schedulerGate.needs(object) ||
			slices.ContainsFunc(p.Input.Objects, func(o drift.Object) bool {
				return o.Known().GetKind() == object.GetKind() && o.Known().GetName() == object.GetName()
			})
	})
	objects, err := drift.Read(ctx, p.Cluster, nil, unlisted)
	leftovers := slices.DeleteFunc(drift.Changes(objects), func(c drift.Change) bool { return c.Action != drift.Delete })
	if len(leftovers) == 0 {
		return nil, err
	}
	return leftovers, err
}
