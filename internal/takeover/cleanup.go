package takeover

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// resource is a TektonConfig, an installer set, or another object of the operator's API.
type resource struct {
	Ref
	uid     types.UID
	deleted bool
}

func (t *Takeover) operatorResources(ctx context.Context) (all []resource, err error) {
	apis, err := t.Site.Cluster.APIs()
	if err != nil {
		return nil, err
	}
	for _, kind := range apis.Resources {
		if kind.Group != operatorGroup {
			continue
		}
		for object, err := range t.Site.Cluster.Each(ctx, kind.GroupVersionResource, "", metav1.ListOptions{}) {
			if err != nil {
				return nil, err
			}
			all = append(all, resource{cluster.KeyTo(schema.GroupKind{Group: kind.Group, Kind: kind.Kind}, object), object.UID, object.DeletionTimestamp != nil})
		}
	}
	return all, nil
}

var cleanupSteps = []step{
	{"cleanup-resources", "Deleting the operator's resources", (*run).deleteResources},
	{"cleanup-crds", "Deleting the operator's CRDs and Deployments", (*run).deleteOperator},
}

// Cleanup removes the operator's remains. There is no way back afterwards.
func (t *Takeover) Cleanup(ctx context.Context) (outcome Outcome, err error) {
	seen, err := t.open(ctx)
	switch {
	case err != nil:
	case seen == nil:
		err = noTakeover("to clean up after")
	case seen.Phase == Applying || seen.Phase == Undoing:
		err = t.unfinished(seen)
	default:
		err = t.proveReleased(ctx)
	}
	if err != nil {
		return outcome, err
	}
	if err := t.Confirm("Delete the operator's resources and CRDs? After that, --undo is no longer possible."); err != nil {
		return outcome, err
	}
	outcome.Began = true
	_, err = t.locked(ctx, "--cleanup", seen, func(ctx context.Context, r *run) error {
		// The answer may have taken a while.
		if err := r.proveReleased(ctx); err != nil {
			return err
		}
		if err := r.journal.enter(ctx, CleaningUp); err != nil {
			return err
		}
		if err := r.steps(ctx, cleanupSteps); err != nil {
			return err
		}
		return r.journal.discard(ctx)
	})
	outcome.Summary = "The operator is gone.\n"
	return outcome, err
}

// proveReleased refuses unless the operator is stopped and owns nothing, and the release is deployed.
func (t *Takeover) proveReleased(ctx context.Context) error {
	const again = "Run `helm osp migrate --apply` again."
	operator, err := t.findOperator(ctx)
	if err != nil {
		return err
	}
	var back finding.List
	for _, ref := range cluster.KeysOf(operator.running()) {
		back.Add(notReleased.At(place(ref), "the operator is back", again))
	}
	if back != nil {
		return finding.Refuse(back...)
	}
	claims, err := t.findClaims(ctx)
	if err != nil {
		return err
	}
	if len(claims) > 0 {
		return finding.Refuse(notReleased.At(place(claims[0].Ref),
			fmt.Sprintf("the operator owns this again, and %d objects in all, which would be deleted with it", len(claims)), again))
	}
	history, err := t.Site.Helm.History(ctx)
	if err == nil && !history.Last().Deployed() {
		return finding.Refuse(notReleased.At(finding.Place{Object: "release " + t.Site.Helm.String()},
			"its last revision is not deployed", "Run `helm osp apply` first."))
	}
	return err
}

// deleteResources orphans whatever they might own after all. Their finalizers are those of an operator that is gone.
func (r *run) deleteResources(ctx context.Context) error {
	resources, err := r.operatorResources(ctx)
	if err != nil {
		return err
	}
	refs := make([]Ref, len(resources))
	for i, resource := range resources {
		refs[i] = resource.Ref
	}
	err = counting(ctx, r.Options.Progress, refs, func(ctx context.Context, ref Ref) error {
		noFinalizers := map[string]any{"metadata": map[string]any{"finalizers": nil}}
		if err := r.objects().Patch(ctx, ref, types.MergePatchType, noFinalizers, metav1.PatchOptions{}); err != nil {
			return cluster.Failed("removing the finalizers of", ref, err)
		}
		return r.objects().Delete(ctx, ref, metav1.DeletePropagationOrphan)
	})
	if err != nil {
		return err
	}
	return r.objects().AwaitGone(ctx, refs...)
}

func (r *run) deleteOperator(ctx context.Context) error {
	operator, err := r.findOperator(ctx)
	if err != nil {
		return err
	}
	refs := cluster.KeysOf(operator)
	apis, err := r.Site.Cluster.APIs()
	if err != nil {
		return err
	}
	for _, kind := range apis.Resources {
		if kind.Group == operatorGroup {
			refs = append(refs, Ref{Group: crdKind.Group, Kind: crdKind.Kind, Name: kind.GroupResource().String()})
		}
	}
	return r.objects().DeleteAndAwait(ctx, refs)
}
