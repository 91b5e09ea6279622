package takeover

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
)

// claim is the operator's ownership of one object: the owner references through which the garbage collector would
// delete it. The journal stores it.
type claim struct {
	Ref
	UID    types.UID               `json:"uid"`
	Owners []metav1.OwnerReference `json:"owners"`

	// version and others are the state from which the owner references are removed. They are not needed afterwards.
	version string
	others  []metav1.OwnerReference
}

func withoutOperator(owners []metav1.OwnerReference) []metav1.OwnerReference {
	return slices.DeleteFunc(slices.Clone(owners), owner.IsOperator)
}

// findClaims looks at every object of every kind. It fails rather than skip a kind.
func findClaims(ctx context.Context, editor *cluster.Editor) ([]claim, error) {
	defer editor.Status("")
	resources, err := ownableResources(editor)
	if err != nil {
		return nil, err
	}
	found := make([][]claim, len(resources))
	err = cluster.InParallel(ctx, resources, func(ctx context.Context, i int, resource cluster.Resource) error {
		editor.Status("Reading %s", resource.GroupResource())
		for object, err := range editor.Client.Each(ctx, resource.GroupVersionResource, "", metav1.ListOptions{}) {
			if err != nil {
				return fmt.Errorf("cannot tell what the operator owns: %w", err)
			}
			if others := withoutOperator(object.OwnerReferences); len(others) < len(object.OwnerReferences) {
				found[i] = append(found[i], claim{
					Ref: cluster.KeyTo(schema.GroupKind{Group: resource.Group, Kind: resource.Kind}, object), UID: object.UID,
					Owners: slices.DeleteFunc(object.OwnerReferences, func(o metav1.OwnerReference) bool {
						return !owner.IsOperator(o)
					}),
					version: object.ResourceVersion, others: others,
				})
			}
		}
		return nil
	})
	seen := map[types.UID]bool{}
	return slices.DeleteFunc(slices.Concat(found...), func(c claim) bool {
		defer func() { seen[c.UID] = true }()
		return seen[c.UID]
	}), err
}

// ownableResources returns what the garbage collector watches, except the operator's own kinds.
func ownableResources(editor *cluster.Editor) ([]cluster.Resource, error) {
	editor.Client.Refresh()
	apis, err := editor.Client.APIs()
	if err == nil {
		err = apis.Complete()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot tell what the operator owns: %w", err)
	}
	// A Project is a view of a Namespace. The collector skips Events.
	skipped := []string{"projects.project.openshift.io", "events", "events.events.k8s.io"}
	return slices.DeleteFunc(apis.Resources, func(r cluster.Resource) bool {
		return r.Group == operatorGroup || !r.Supports("list", "watch", "delete") ||
			slices.Contains(skipped, r.GroupResource().String())
	}), nil
}

// releaseRounds bounds the work when something keeps adding owner references.
const releaseRounds = 5

// releaseAll ends only after a pass over the whole cluster has found no claim.
func releaseAll(ctx context.Context, r *run) error {
	for round := 0; ; round++ {
		claims, err := findClaims(ctx, r.editor)
		if err != nil || len(claims) == 0 {
			return err
		}
		if round == releaseRounds {
			return fmt.Errorf("%s keeps getting an owner reference to %s: another copy of the operator must be running. Stop it",
				claims[0].Ref, claims[0].Owners[0].Kind)
		}
		if err := r.journal.installerHasWritten(ctx); err != nil {
			return err
		}
		if err := r.journal.record(ctx, page{Claims: claims}); err != nil {
			return err
		}
		if err := bypassWebhooks(ctx, r); err != nil {
			return err
		}
		err = withProgress(ctx, r.options.Progress, claims, func(ctx context.Context, c claim) error {
			return releaseClaim(ctx, r.editor, c)
		})
		if err != nil {
			return err
		}
	}
}

func releaseClaim(ctx context.Context, editor *cluster.Editor, c claim) error {
	return cluster.Failed("releasing", c.Ref, editor.Retry(ctx, func() error {
		err := setOwners(ctx, editor, c.Ref, c.version, c.others)
		if !apierrors.IsConflict(err) {
			return err
		}
		// Busy objects change between the list and the write. The next pass records any new owners.
		object, getErr := editor.Get(ctx, c.Ref)
		if object == nil {
			return getErr
		}
		c.version, c.others = object.GetResourceVersion(), without(object.GetOwnerReferences(), c.Owners)
		return setOwners(ctx, editor, c.Ref, c.version, c.others)
	}))
}

// giveBack restores a claim. owners holds the UIDs of the operator's resources as they are now:
// a reference to one that is gone would have the garbage collector delete the object.
func giveBack(ctx context.Context, r *run, c claim, owners map[Ref]types.UID) error {
	var wanted []metav1.OwnerReference
	for _, owner := range c.Owners {
		if owner.UID = owners[Ref{Group: operatorGroup, Kind: owner.Kind, Name: owner.Name}]; owner.UID != "" {
			wanted = append(wanted, owner)
		}
	}
	return cluster.Failed("giving back", c.Ref, r.editor.Retry(ctx, func() error {
		object, err := r.editor.Get(ctx, c.Ref)
		if object == nil || object.GetUID() != c.UID && r.journal.before[c.Ref] == nil {
			return err // It is gone, or it is someone's new object of the same name.
		}
		present := object.GetOwnerReferences()
		missing := without(wanted, present)
		if len(missing) == 0 {
			return nil
		}
		return setOwners(ctx, r.editor, c.Ref, object.GetResourceVersion(), append(present, missing...))
	}))
}

func without(owners, unwanted []metav1.OwnerReference) []metav1.OwnerReference {
	return slices.DeleteFunc(slices.Clone(owners), func(owner metav1.OwnerReference) bool {
		return slices.ContainsFunc(unwanted, func(other metav1.OwnerReference) bool { return other.UID == owner.UID })
	})
}

// setOwners touches nothing else, and only the given version of the object.
func setOwners(
	ctx context.Context, editor *cluster.Editor, ref Ref, version string, owners []metav1.OwnerReference,
) error {
	if len(owners) == 0 {
		owners = nil
	}
	patch := map[string]any{"metadata": map[string]any{"resourceVersion": version, "ownerReferences": owners}}
	return editor.Patch(ctx, ref, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: fields.Operator})
}
