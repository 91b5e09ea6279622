package takeover

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func (o operatorInstaller) mayCleanUp(ctx context.Context, _ *journal) error {
	operator, err := findOperator(ctx, o.t.objects())
	if err != nil {
		return err
	}
	var back finding.List
	for _, ref := range cluster.KeysOf(operator.running()) {
		back.Add(notReleased.At(place(ref), "the operator is back", applyAgain))
	}
	if back != nil {
		return finding.Refuse(back...)
	}
	claims, err := findClaims(ctx, o.t.objects())
	if err == nil && len(claims) > 0 {
		return finding.Refuse(notReleased.At(place(claims[0].Ref),
			fmt.Sprintf("the operator owns this again, and %d objects in all, which would be deleted with it", len(claims)),
			applyAgain))
	}
	return err
}

// resource is a TektonConfig, an installer set, or another object of the operator's API.
type resource struct {
	Ref
	uid     types.UID
	deleted bool
	// passing is set for the installer set that the operator's webhook deletes as it stops, and replaces as it
	// starts.
	passing bool
}

func operatorResources(ctx context.Context, editor *cluster.Editor) (all []resource, err error) {
	apis, err := editor.Client.APIs()
	if err != nil {
		return nil, err
	}
	for _, kind := range apis.Resources {
		if kind.Group != operatorGroup {
			continue
		}
		for object, err := range editor.Client.Each(ctx, kind.GroupVersionResource, "", metav1.ListOptions{}) {
			if err != nil {
				return nil, err
			}
			all = append(all, resource{
				Ref: cluster.KeyTo(schema.GroupKind{Group: kind.Group, Kind: kind.Kind}, object), uid: object.UID,
				deleted: object.DeletionTimestamp != nil,
				passing: object.Labels[operatorGroup+"/created-by"] == "operator-webhook-init",
			})
		}
	}
	return all, nil
}

// deleteResources orphans whatever they might own after all. Their finalizers are those of an operator that is gone.
func deleteResources(ctx context.Context, r *run) error {
	resources, err := operatorResources(ctx, r.editor)
	if err != nil {
		return err
	}
	refs := make([]Ref, len(resources))
	for i, resource := range resources {
		refs[i] = resource.Ref
	}
	err = withProgress(ctx, r.options.Progress, refs, func(ctx context.Context, ref Ref) error {
		noFinalizers := map[string]any{"metadata": map[string]any{"finalizers": nil}}
		if err := r.editor.Patch(ctx, ref, types.MergePatchType, noFinalizers, metav1.PatchOptions{}); err != nil {
			return cluster.Failed("removing the finalizers of", ref, err)
		}
		return r.editor.Delete(ctx, ref, metav1.DeletePropagationOrphan)
	})
	if err != nil {
		return err
	}
	return r.editor.AwaitGone(ctx, refs...)
}

func deleteOperator(ctx context.Context, r *run) error {
	operator, err := findOperator(ctx, r.editor)
	if err != nil {
		return err
	}
	crds, err := operatorCRDs(r.editor)
	if err != nil {
		return err
	}
	return r.editor.DeleteAndAwait(ctx, append(cluster.KeysOf(operator), crds...))
}

// showResults gives the release the TektonResult that the operator had until now. It uses the
// release's own chart and values, so that nothing else changes.
func showResults(ctx context.Context, r *run) error {
	r.installation.Cluster.Refresh()
	current, err := r.current(ctx)
	if err != nil {
		return err
	}
	stored, err := release.Stored(current)
	if err != nil || stored.CRDs.Find(crdKind.Kind, owner.ResultsCRD) == nil {
		return err
	}
	validator, err := values.NewValidator(current.Chart.Schema)
	if err != nil {
		return err
	}
	config, findings := validator.FromMap("the release's values", current.Config)
	if config == nil {
		return finding.Refuse(findings...)
	}
	r.installation.TektonConfig = nil
	plan, err := r.installation.PlanApply(ctx, release.Charts{Main: current.Chart}, config)
	if err != nil {
		return err
	}
	return plan.WriteRelease(ctx, r.options)
}
