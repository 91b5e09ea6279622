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
func (m *manifestsRecord) moved(subject *check.Subject) []Ref {
	return filter(m.Elsewhere, func(ref Ref) bool { return subject.Target.Objects.Find(ref.Kind, ref.Name) != nil })
}

func (r *run) stopMoved(ctx context.Context) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	if err := r.relabelRecords(ctx, helmOwner, forgottenOwner); err != nil {
		return err
	}
	workloads, err := r.objects().GetAll(ctx, r.journal.Manifests.moved(target.Subject))
	if err != nil {
		return err
	}
	running := installation(workloads).running()
	if len(running) > 0 {
		// If they run again, someone has applied the manifests since, over the other objects too.
		if err := r.installerHasWritten(ctx); err != nil {
			return err
		}
	}
	if err := r.journal.record(ctx, page{Operator: workloads}); err != nil {
		return err
	}
	for _, workload := range running {
		if err := r.objects().Scale(ctx, cluster.KeyOf(workload), 0); err != nil {
			return err
		}
	}
	return r.objects().Await(ctx, func(ctx context.Context) (string, error) { return r.firstProcess(ctx, workloads) })
}

// stopped returns the workloads that have moved, as they were.
func (j *journal) stopped() installation {
	return filter(j.installation(), func(o *unstructured.Unstructured) bool { return cluster.KeyOf(o).IsWorkload() })
}

func (r *run) moveBack(ctx context.Context) error {
	var successors installation
	var resolver *unstructured.Unstructured
	for _, workload := range r.journal.stopped() {
		successor := workload.DeepCopy()
		if successor.SetNamespace(r.Site.Namespace); r.journal.created[cluster.KeyOf(successor)] {
			successors = append(successors, successor)
		}
		if workload.GetName() == resolvers {
			resolver = workload
		}
	}
	if resolver != nil {
		if err := r.pauseController(ctx); err != nil {
			return err
		}
	}
	if err := r.objects().DeleteAll(ctx, cluster.KeysOf(successors)); err != nil {
		return err
	}
	if err := r.objects().Await(ctx, func(ctx context.Context) (string, error) { return r.firstProcess(ctx, successors) }); err != nil {
		return err
	}
	if err := r.releaseLeases(ctx, slices.Concat(r.journal.stopped(), successors)); err != nil {
		return err
	}
	rights := filter(slices.Collect(maps.Keys(r.journal.before)), func(ref Ref) bool { return ref.Group == rbacGroup })
	if err := counting(ctx, r.Options.Progress, rights, r.restoreObject); err != nil {
		return err
	}
	for _, workload := range r.journal.stopped() {
		if _, err := r.objects().Ensure(ctx, cluster.AsNew(workload), cluster.FieldManager); err != nil {
			return err
		}
		if err := r.giveFieldsBack(ctx, workload, withReplicasOf(workload)); err != nil {
			return err
		}
	}
	return r.resumeController(ctx, resolver)
}

// withReplicasOf gives a workload the replicas and the field managers that it had.
func withReplicasOf(before *unstructured.Unstructured) func(*unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		live.SetManagedFields(before.GetManagedFields())
		return live, unstructured.SetNestedField(live.Object, replicas(before), "spec", "replicas")
	}
}

func (r *run) restoreNamespace(ctx context.Context) error {
	if err := r.removeCopies(ctx); err != nil {
		return err
	}
	if err := r.relabelRecords(ctx, forgottenOwner, helmOwner); err != nil {
		return err
	}
	return r.objects().Merge(ctx, namespaceRef(r.Site.Namespace), removing("labels", r.journal.Manifests.Labels...))
}

func (r *run) awaitRestored(ctx context.Context) error {
	restored := slices.AppendSeq(slices.Collect(maps.Keys(r.journal.before)), maps.Keys(r.journal.operator))
	return r.awaitRollout(ctx, cluster.SortKeys(filter(restored, Ref.IsWorkload))...)
}

func (manifestsInstaller) mayUndo(context.Context, *journal) error { return nil }

func (m manifestsInstaller) mayCleanUp(ctx context.Context, j *journal) error {
	workloads, err := m.t.objects().GetAll(ctx, cluster.KeysOf(j.stopped()))
	if running := installation(workloads).running(); len(running) > 0 {
		return finding.Refuse(notReleased.At(place(cluster.KeyOf(running[0])), "it runs again, beside the release's", applyAgain))
	}
	return err
}

func (r *run) deleteMoved(ctx context.Context) error {
	records, err := r.records(ctx, forgottenOwner)
	if err != nil {
		return err
	}
	for _, ref := range cluster.KeysOf(r.journal.stopped()) {
		records = append(records, cluster.NewKey(autoscalerKind, ref.Namespace, ref.Name), ref)
	}
	return r.objects().DeleteAll(ctx, records)
}
