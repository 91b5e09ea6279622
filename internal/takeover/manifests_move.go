package takeover

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Each namespace has Leases of its own, so copies of a controller in two namespaces would both lead.
// One is therefore gone before the other starts, in either direction.

// moved returns the workloads outside the release's namespace that the release takes the place of.
func (m *manifestsRecord) moved(input *check.Input) []Ref {
	return filter(m.Elsewhere, func(ref Ref) bool { return input.Target.Objects.Find(ref.Kind, ref.Name) != nil })
}

func stopMoved(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	if err := relabelRecords(ctx, r, helmOwner, forgottenOwner); err != nil {
		return err
	}
	workloads, err := r.editor.GetAll(ctx, r.journal.Manifests.moved(target.Input))
	if err != nil {
		return err
	}
	running := objectList(workloads).running()
	if len(running) > 0 {
		// If they run again, someone has applied the manifests since, over the other objects too.
		if err := r.journal.installerHasWritten(ctx); err != nil {
			return err
		}
	}
	if err := r.journal.record(ctx, page{Operator: workloads}); err != nil {
		return err
	}
	for _, workload := range running {
		if err := r.editor.Scale(ctx, cluster.KeyOf(workload), 0); err != nil {
			return err
		}
	}
	return r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		return firstRunningPod(ctx, r.editor, workloads)
	})
}

// stopped returns the workloads that have moved, as they were.
func (j *journal) stopped() objectList {
	return filter(j.installerObjects(), func(o *unstructured.Unstructured) bool { return cluster.KeyOf(o).IsWorkload() })
}

func moveBack(ctx context.Context, r *run) error {
	var successors objectList
	var resolver *unstructured.Unstructured
	for _, workload := range r.journal.stopped() {
		successor := workload.DeepCopy()
		if successor.SetNamespace(r.installation.Namespace); r.journal.created[cluster.KeyOf(successor)] {
			successors = append(successors, successor)
		}
		if workload.GetName() == resolvers {
			resolver = workload
		}
	}
	if resolver != nil {
		if err := r.pause().begin(ctx); err != nil {
			return err
		}
	}
	if err := r.editor.DeleteAll(ctx, cluster.KeysOf(successors)); err != nil {
		return err
	}
	if err := r.editor.Await(ctx, func(ctx context.Context) (string, error) {
		return firstRunningPod(ctx, r.editor, successors)
	}); err != nil {
		return err
	}
	if err := releaseLeases(ctx, r.editor, slices.Concat(r.journal.stopped(), successors)); err != nil {
		return err
	}
	rights := filter(slices.Collect(maps.Keys(r.journal.before)), func(ref Ref) bool { return ref.Group == rbacGroup })
	if err := restoreAll(ctx, r, rights); err != nil {
		return err
	}
	for _, workload := range r.journal.stopped() {
		if _, err := r.editor.Ensure(ctx, cluster.AsNew(workload), cluster.FieldManager); err != nil {
			return err
		}
		if err := giveFieldsBack(ctx, r, workload, withReplicasOf(workload)); err != nil {
			return err
		}
	}
	return r.pause().end(ctx, resolver)
}

// withReplicasOf gives a workload the replicas and the field managers that it had.
func withReplicasOf(
	before *unstructured.Unstructured,
) func(*unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		live.SetManagedFields(before.GetManagedFields())
		return live, unstructured.SetNestedField(live.Object, replicas(before), "spec", "replicas")
	}
}

func restoreNamespace(ctx context.Context, r *run) error {
	if err := removeCopies(ctx, r); err != nil {
		return err
	}
	if err := relabelRecords(ctx, r, forgottenOwner, helmOwner); err != nil {
		return err
	}
	return r.editor.Merge(ctx, namespaceRef(r.installation.Namespace), removing("labels", r.journal.Manifests.Labels...))
}

func awaitRestored(ctx context.Context, r *run) error {
	restored := slices.AppendSeq(slices.Collect(maps.Keys(r.journal.before)), maps.Keys(r.journal.operator))
	return r.awaitRollout(ctx, cluster.SortKeys(filter(restored, Ref.IsWorkload))...)
}

func (manifestsInstaller) mayUndo(context.Context, *journal) error { return nil }

func (m manifestsInstaller) mayCleanUp(ctx context.Context, j *journal) error {
	workloads, err := m.t.objects().GetAll(ctx, cluster.KeysOf(j.stopped()))
	if running := objectList(workloads).running(); len(running) > 0 {
		return finding.Refuse(notReleased.At(place(cluster.KeyOf(running[0])), "it runs again, beside the release's",
			applyAgain))
	}
	return err
}

func deleteMoved(ctx context.Context, r *run) error {
	records, err := earlierRecords(ctx, r, forgottenOwner)
	if err != nil {
		return err
	}
	for _, ref := range cluster.KeysOf(r.journal.stopped()) {
		records = append(records, cluster.NewKey(autoscalerKind, ref.Namespace, ref.Name), ref)
	}
	return r.editor.DeleteAll(ctx, records)
}
