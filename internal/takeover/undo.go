package takeover

import (
	"context"
	"maps"
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Undo gives the cluster back to its earlier installer.
func (t *Takeover) Undo(ctx context.Context) (outcome Outcome, err error) {
	seen, err := t.open(ctx)
	switch {
	case err != nil:
	case seen == nil:
		err = noTakeover("to undo")
	case seen.Phase == CleaningUp:
		err = t.unfinished(seen)
	default:
		if err = t.installerOf(seen).mayUndo(ctx, seen); err == nil {
			err = t.mayDropScheduler(ctx, seen)
		}
	}
	if err != nil {
		return outcome, err
	}
	procedure := t.installerOf(seen).procedure()
	if err := t.Confirm(procedure.questions.undo); err != nil {
		return outcome, err
	}
	outcome.Began = true
	outcome.Findings, err = t.locked(ctx, "--undo", seen, func(ctx context.Context, r *run) error {
		if err := r.beginUndo(ctx); err != nil {
			return err
		}
		if err := r.steps(ctx, procedure.undo); err != nil {
			return err
		}
		return r.journal.discard(ctx)
	})
	outcome.Summary = procedure.summaries.undo
	if t.Options.NoWait {
		outcome.Summary = "The objects are given back. Their pods were not waited for.\n"
	}
	return outcome, err
}

// releases returns the catalog's first, since it cannot outlive the other.
func (r *run) releases() []*release.Client {
	return []*release.Client{r.installation.Helm.Catalog(), r.installation.Helm}
}

func (r *run) holds(object *unstructured.Unstructured) bool {
	return slices.ContainsFunc(r.releases(), func(helm *release.Client) bool { return release.RefOf(object) == helm.Ref })
}

// beginUndo starts from the first step again if Helm has installed a release since an undo stopped.
func (r *run) beginUndo(ctx context.Context) error {
	for _, helm := range r.releases() {
		history, err := helm.History(ctx)
		if err != nil {
			return err
		}
		if len(history) > 0 && !r.journal.isDone(lastUndoStep) {
			r.journal.repeat(r.procedure.undo...)
		}
	}
	r.journal.Phase = Undoing
	return r.journal.save(ctx)
}

// dropReleases deletes Helm's records. An uninstall would delete the adopted objects.
func dropReleases(ctx context.Context, r *run) error {
	var held, records []Ref
	for _, helm := range r.releases() {
		history, err := helm.History(ctx)
		if err != nil {
			return err
		}
		for _, revision := range history.InEffect() {
			stored, err := helm.Get(revision.Number)
			if err != nil {
				return err
			}
			objects, err := release.Parse(stored.Manifest)
			if err != nil {
				return err
			}
			held = append(held, cluster.KeysOf(objects)...)
		}
		for _, revision := range history {
			records = append(records, Ref{Kind: secretKind.Kind, Namespace: r.installation.Namespace, Name: revision.Secret})
		}
	}
	// A change since the takeover may have adopted objects, and added others.
	originals, err := adoptedSince(ctx, r, held)
	if err == nil {
		err = r.journal.record(ctx, page{Before: originals})
	}
	if err == nil {
		err = r.journal.record(ctx, page{Created: held})
	}
	if err != nil {
		return err
	}
	// The policy would refuse to hand the CRDs back.
	bindings := filter(r.journal.allCreated(), func(ref Ref) bool {
		return ref.Kind == "ValidatingAdmissionPolicyBinding"
	})
	return r.editor.DeleteAll(ctx, append(bindings, records...))
}

func (j *journal) allCreated() []Ref { return cluster.SortKeys(slices.Collect(maps.Keys(j.created))) }

// restoreRecorded brings back either the operator's own webhook configurations or everything else, with its owners.
func restoreRecorded(ctx context.Context, r *run, webhooks bool) error {
	selected := func(ref Ref) bool { return isOperatorWebhook(ref) == webhooks }
	refs := filter(cluster.SortKeys(slices.Collect(maps.Keys(r.journal.before))), selected)
	owners := map[Ref]types.UID{}
	resources, err := operatorResources(ctx, r.editor)
	for _, resource := range resources {
		owners[resource.Ref] = resource.uid
	}
	if err == nil && !webhooks {
		if err = bypassWebhooks(ctx, r); err == nil {
			err = trustCertManager(ctx, r)
		}
	}
	for wave := range waves {
		if err == nil && !webhooks && wave == waveOf(schedulerWebhook) {
			err = awaitSchedulerWebhook(ctx, r)
		}
		if err == nil {
			err = restoreAll(ctx, r, filter(refs, func(ref Ref) bool { return waveOf(ref) == wave }))
		}
		if err == nil {
			claims := filter(r.journal.allClaims(), func(c claim) bool { return selected(c.Ref) && waveOf(c.Ref) == wave })
			err = withProgress(ctx, r.options.Progress, claims, func(ctx context.Context, c claim) error {
				return giveBack(ctx, r, c, owners)
			})
		}
	}
	return err
}

func restoreAll(ctx context.Context, r *run, refs []Ref) error {
	return withProgress(ctx, r.options.Progress, refs, func(ctx context.Context, ref Ref) error {
		return restoreObject(ctx, r, ref)
	})
}

func restoreObject(ctx context.Context, r *run, ref Ref) error {
	before, manager := r.journal.before[ref], r.procedure.manager
	live, err := r.editor.Get(ctx, ref)
	if err == nil && live != nil && mustBeReplaced(live, before) {
		live, err = nil, r.editor.DeleteAndAwait(ctx, []Ref{ref})
	}
	switch {
	case err != nil:
		return err
	case live == nil:
		_, err = r.editor.Ensure(ctx, cluster.AsNew(before), manager)
		return err
	}
	return giveFieldsBack(ctx, r, before, func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		return fields.Restore(live, before)
	})
}

// giveFieldsBack rewrites an object. The server assigns the changed fields to the writer, which for plain manifests
// is not one of the earlier field managers. A second write, which changes no field, sets the earlier managers.
func giveFieldsBack(ctx context.Context, r *run, before *unstructured.Unstructured, restore func(
	*unstructured.Unstructured,
) (*unstructured.Unstructured, error)) error {
	manager := r.procedure.manager
	if err := r.editor.Rewrite(ctx, before, manager, restore); err != nil || manager == fields.Operator {
		return err
	}
	return r.editor.Rewrite(ctx, before, manager, restore)
}

// mustBeReplaced reports whether restoring an object would change an immutable field.
func mustBeReplaced(live, before *unstructured.Unstructured) bool {
	return cluster.KeyOf(live).IsWorkload() && !maps.Equal(selectorOf(live), selectorOf(before)) ||
		!reflect.DeepEqual(live.Object["roleRef"], before.Object["roleRef"])
}

func removeCreated(ctx context.Context, r *run) error {
	objects, err := r.editor.GetAll(ctx, r.journal.allCreated())
	if err != nil {
		return err
	}
	refs := cluster.KeysOf(filter(objects, func(o *unstructured.Unstructured) bool {
		return r.holds(o) && !r.journal.outlivesUndo(o)
	}))
	webhooks := filter(refs, Ref.IsWebhookConfiguration)
	if err := r.editor.DeleteAll(ctx,
		slices.Concat(webhooks, filter(refs, func(ref Ref) bool { return !ref.IsWebhookConfiguration() }))); err != nil {
		return err
	}
	// The restored Deployment takes back those of the interceptors' pods that still have their labels.
	if err := deleteDrained(ctx, r); err != nil {
		return err
	}
	if err := unlabelKeptVolume(ctx, r); err != nil {
		return err
	}
	// One that was changed since is the user's work.
	if r.journal.CreatesConfig && r.installation.Object != nil &&
		source.SameValues(r.installation.Object.Spec, r.journal.Values) {
		err := r.installation.Cluster.Dynamic.Resource(source.Resource).
			Delete(ctx, values.ResourceName, metav1.DeleteOptions{})
		if !cluster.IsAbsent(err) {
			return err
		}
	}
	return nil
}

// outlivesUndo reports whether an object of the release holds what the values cannot bring back: data,
// or whatever was there before the takeover and has been adopted since.
func (j *journal) outlivesUndo(object *unstructured.Unstructured) bool {
	data, _ := object.Object["data"].(map[string]any)
	return release.Kept(object.GetKind(), object) || object.GetKind() == "PersistentVolume" ||
		cluster.KeyOf(object).IsSecret() && len(data) > 0 || object.GetCreationTimestamp().Time.Before(j.begun)
}

func (r *run) awaitRollout(ctx context.Context, refs ...Ref) error {
	if r.options.NoWait {
		return nil
	}
	return r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		for _, ref := range refs {
			workload, err := r.editor.Get(ctx, ref)
			trouble := "it does not exist"
			if workload != nil {
				trouble, err = check.Rollout(ctx, r.installation.Cluster, workload)
			}
			if trouble != "" || err != nil {
				return ref.String() + ": " + trouble, err
			}
		}
		return "", nil
	})
}
