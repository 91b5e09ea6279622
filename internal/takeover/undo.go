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
	return []*release.Client{r.Site.Helm.Catalog(), r.Site.Helm}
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
			r.journal.repeat(r.procedure().undo...)
		}
	}
	r.journal.Phase = Undoing
	return r.journal.save(ctx)
}

// dropReleases deletes Helm's records. An uninstall would delete the adopted objects.
func (r *run) dropReleases(ctx context.Context) error {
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
			records = append(records, Ref{Kind: secretKind.Kind, Namespace: r.Site.Namespace, Name: revision.Secret})
		}
	}
	// A change since the takeover may have adopted objects, and added others.
	originals, err := r.adoptedSince(ctx, held)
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
	bindings := filter(r.created(), func(ref Ref) bool { return ref.Kind == "ValidatingAdmissionPolicyBinding" })
	return r.objects().DeleteAll(ctx, append(bindings, records...))
}

func (r *run) created() []Ref { return cluster.SortKeys(slices.Collect(maps.Keys(r.journal.created))) }

// restore brings back either the operator's own webhook configurations or everything else, with its owners.
func (r *run) restore(ctx context.Context, webhooks bool) error {
	inTurn := func(ref Ref) bool { return isOperatorWebhook(ref) == webhooks }
	refs := filter(cluster.SortKeys(slices.Collect(maps.Keys(r.journal.before))), inTurn)
	owners := map[Ref]types.UID{}
	resources, err := r.operatorResources(ctx)
	for _, resource := range resources {
		owners[resource.Ref] = resource.uid
	}
	if err == nil && !webhooks {
		if err = r.bypass(ctx); err == nil {
			err = r.trustCertManager(ctx)
		}
	}
	for turn := range waves {
		if err == nil && !webhooks && turn == wave(schedulerWebhook) {
			err = r.awaitSchedulerWebhook(ctx)
		}
		if err == nil {
			err = counting(ctx, r.Options.Progress, filter(refs, func(ref Ref) bool { return wave(ref) == turn }), r.restoreObject)
		}
		if err == nil {
			claims := filter(r.journal.allClaims(), func(c claim) bool { return inTurn(c.Ref) && wave(c.Ref) == turn })
			err = counting(ctx, r.Options.Progress, claims, func(ctx context.Context, c claim) error { return r.giveBack(ctx, c, owners) })
		}
	}
	return err
}

func (r *run) restoreObject(ctx context.Context, ref Ref) error {
	before, manager := r.journal.before[ref], r.procedure().manager
	live, err := r.objects().Get(ctx, ref)
	if err == nil && live != nil && mustBeReplaced(live, before) {
		live, err = nil, r.objects().DeleteAndAwait(ctx, []Ref{ref})
	}
	switch {
	case err != nil:
		return err
	case live == nil:
		_, err = r.objects().Ensure(ctx, cluster.AsNew(before), manager)
		return err
	}
	return r.giveFieldsBack(ctx, before, func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		return fields.Restore(live, before)
	})
}

// giveFieldsBack rewrites an object. The server gives the changed fields to the writer, and for manifests
// that is nobody who has written before. A second write, which changes no field, sets the earlier managers.
func (r *run) giveFieldsBack(ctx context.Context, before *unstructured.Unstructured, restore func(*unstructured.Unstructured) (*unstructured.Unstructured, error)) error {
	manager := r.procedure().manager
	if err := r.objects().Rewrite(ctx, before, manager, restore); err != nil || manager == fields.Operator {
		return err
	}
	return r.objects().Rewrite(ctx, before, manager, restore)
}

// mustBeReplaced reports whether the way back leads over a field that cannot change.
func mustBeReplaced(live, before *unstructured.Unstructured) bool {
	return cluster.KeyOf(live).IsWorkload() && !maps.Equal(selectorOf(live), selectorOf(before)) ||
		!reflect.DeepEqual(live.Object["roleRef"], before.Object["roleRef"])
}

func (r *run) removeCreated(ctx context.Context) error {
	objects, err := r.objects().GetAll(ctx, r.created())
	if err != nil {
		return err
	}
	refs := cluster.KeysOf(filter(objects, func(o *unstructured.Unstructured) bool {
		return r.holds(o) && !r.journal.outlivesUndo(o)
	}))
	webhooks := filter(refs, Ref.IsWebhookConfiguration)
	if err := r.objects().DeleteAll(ctx, slices.Concat(webhooks, filter(refs, func(ref Ref) bool { return !ref.IsWebhookConfiguration() }))); err != nil {
		return err
	}
	// The restored Deployment takes back those of the interceptors' pods that still have their labels.
	if err := r.deleteDrained(ctx); err != nil {
		return err
	}
	if err := r.unlabelKeptVolume(ctx); err != nil {
		return err
	}
	// One that was changed since is the user's work.
	if r.journal.CreatesConfig && r.Site.Object != nil && source.SameValues(r.Site.Object.Spec, r.journal.Values) {
		if err := r.Site.Cluster.Dynamic.Resource(source.Resource).Delete(ctx, values.ResourceName, metav1.DeleteOptions{}); !cluster.IsAbsent(err) {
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
	if r.Options.NoWait {
		return nil
	}
	return r.objects().Await(ctx, func(ctx context.Context) (string, error) {
		for _, ref := range refs {
			workload, err := r.objects().Get(ctx, ref)
			trouble := "it does not exist"
			if workload != nil {
				trouble, err = check.Rollout(ctx, r.Site.Cluster, workload)
			}
			if trouble != "" || err != nil {
				return ref.String() + ": " + trouble, err
			}
		}
		return "", nil
	})
}
