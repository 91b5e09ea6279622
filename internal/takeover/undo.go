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
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// stepAwaitOperator is the last of an undo. After it the journal's pages are no longer needed.
const stepAwaitOperator = "undo-await-operator"

var undoSteps = []step{
	{"undo-release", "Dropping the Helm releases, and none of their objects", (*run).dropReleases},
	{"undo-objects", "Restoring the operator's objects", func(r *run, ctx context.Context) error { return r.restore(ctx, false) }},
	{"undo-start-operator", "Starting the operator", (*run).startOperator},
	{"undo-webhooks", "Restoring the operator's webhooks", (*run).restoreWebhooks},
	{"undo-created", "Removing what the chart added", (*run).removeCreated},
	{stepAwaitOperator, "Waiting for the operator", (*run).awaitOperator},
}

// Undo gives the cluster back to the operator.
func (t *Takeover) Undo(ctx context.Context) (outcome Outcome, err error) {
	seen, err := t.open(ctx)
	switch {
	case err != nil:
	case seen == nil:
		err = noTakeover("to undo")
	case seen.Phase == CleaningUp:
		err = t.unfinished(seen)
	default:
		err = t.refuseDeleted(ctx)
	}
	if err != nil {
		return outcome, err
	}
	if err := t.Confirm("Give the cluster back to the operator?"); err != nil {
		return outcome, err
	}
	outcome.Began = true
	outcome.Findings, err = t.locked(ctx, "--undo", seen, func(ctx context.Context, r *run) error {
		if err := r.beginUndo(ctx); err != nil {
			return err
		}
		if err := r.steps(ctx, undoSteps); err != nil {
			return err
		}
		return r.journal.discard(ctx)
	})
	outcome.Summary = "The operator has the cluster again, and runs it by its TektonConfig.\n"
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
		if len(history) > 0 && !r.journal.isDone(stepAwaitOperator) {
			r.journal.repeat(undoSteps)
		}
	}
	r.journal.Phase = Undoing
	return r.journal.save(ctx)
}

// refuseDeleted refuses to start an operator whose finalizers would then delete the product by name.
func (t *Takeover) refuseDeleted(ctx context.Context) error {
	const remedy = "Stay with Helm, and run `helm osp migrate --cleanup`. Do not start the operator."
	if t.Site.TektonConfig == nil {
		return finding.Refuse(operatorResourceDeleted.At(place(tektonConfigRef),
			"it is gone, so there is nothing to give the cluster back to", remedy))
	}
	resources, err := t.operatorResources(ctx)
	for _, resource := range resources {
		if resource.deleted {
			return finding.Refuse(operatorResourceDeleted.At(place(resource.Ref),
				"it is being deleted, so the operator would delete the product as it starts", remedy))
		}
	}
	return err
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
		err = r.bypass(ctx)
	}
	for turn := range waves {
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
	before := r.journal.before[ref]
	live, err := r.objects().Get(ctx, ref)
	if err == nil && live != nil && mustBeReplaced(live, before) {
		live, err = nil, r.objects().DeleteAndAwait(ctx, []Ref{ref})
	}
	switch {
	case err != nil:
		return err
	case live == nil:
		_, err = r.objects().Ensure(ctx, cluster.AsNew(before), fields.Operator)
		return err
	}
	return r.objects().Rewrite(ctx, before, fields.Operator, func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		return fields.Restore(live, before)
	})
}

// mustBeReplaced reports whether the way back leads over a field that cannot change.
func mustBeReplaced(live, before *unstructured.Unstructured) bool {
	return cluster.KeyOf(live).IsWorkload() && !maps.Equal(selectorOf(live), selectorOf(before)) ||
		!reflect.DeepEqual(live.Object["roleRef"], before.Object["roleRef"])
}

// restoreWebhooks waits for the proxy webhook's pod first, since its configurations fail closed.
func (r *run) restoreWebhooks(ctx context.Context) error {
	if err := r.awaitRollout(ctx, Ref{Group: deploymentKind.Group, Kind: deploymentKind.Kind, Namespace: r.Site.Namespace, Name: owner.ProxyWebhook}); err != nil {
		return err
	}
	return r.restore(ctx, true)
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

func (r *run) awaitOperator(ctx context.Context) error {
	if r.findings.Has(installPlanPending.Code) {
		return nil
	}
	return r.awaitRollout(ctx, cluster.KeysOf(r.journal.installation().ofKind(deploymentKind).running())...)
}

func (r *run) awaitRollout(ctx context.Context, refs ...Ref) error {
	if r.Options.NoWait {
		return nil
	}
	refs = filter(refs, func(ref Ref) bool { return r.journal.before[ref] != nil || r.journal.operator[ref] != nil })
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
