package restore

import (
	"context"
	"encoding/json"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// ManagedBy is the spec.managedBy of a restored run. Kubernetes drops the status of a new object, so until the status
// is written a run looks like one to start. Tekton leaves a run of another manager alone, and the field cannot change.
const ManagedBy = "openshift-pipelines.org/restored"

type runWriter struct {
	*writer
	// owners maps the UID of each restored PipelineRun to the one that it has now.
	owners sync.Map
	// inert tries the first run.
	inert sync.Once
	// startable is true if this cluster would start a restored run.
	startable bool
}

func (w *writer) runs(ctx context.Context) error {
	r := &runWriter{writer: w}
	admit := func(run *unstructured.Unstructured) bool { return backup.IsFinished(run) && w.scope.admit(run) }
	for _, kind := range backup.RunKinds {
		if err := w.each(ctx, archive.Runs, ofKind(kind), admit, r.put); err != nil {
			return err
		}
	}
	if r.startable {
		w.findings.Add(historySkipped.At(finding.Place{}, "this Tekton drops spec.managedBy, and would start the runs again",
			"Upgrade OpenShift Pipelines, and restore again. Results serves the records of the runs meanwhile."))
	}
	return nil
}

func (r *runWriter) put(ctx context.Context, saved *unstructured.Unstructured) (Action, error) {
	owners := saved.GetOwnerReferences()
	for i := range owners {
		uid, restored := r.owners.Load(owners[i].UID)
		if !restored {
			return "", nil
		}
		owners[i].UID, _ = uid.(types.UID)
	}
	saved.SetOwnerReferences(owners)
	unstructured.RemoveNestedField(saved.Object, "metadata", "labels", "kueue.x-k8s.io/queue-name")
	if err := unstructured.SetNestedField(saved.Object, ManagedBy, "spec", "managedBy"); err != nil {
		return "", err
	}
	if r.inert.Do(func() { r.startable = !r.dryRun && r.dropsManager(ctx, saved) }); r.startable {
		return "", nil
	}

	live, created, err := r.ensure(ctx, saved)
	switch {
	case err != nil:
		return Create, err
	case live == nil:
		r.remember(saved, saved)
		return Create, nil
	case cluster.Text(live, "spec", "managedBy") == ManagedBy && (created || !backup.IsFinished(live)):
		r.remember(saved, live)
		return Create, r.writeStatus(ctx, saved)
	case live.GetUID() == saved.GetUID(), startOf(live) == startOf(saved):
		r.remember(saved, live)
		return Same, nil
	}
	return Differs, nil
}

func startOf(run *unstructured.Unstructured) string { return cluster.Text(run, "status", "startTime") }

func (r *runWriter) remember(saved, live *unstructured.Unstructured) {
	if saved.GetKind() == "PipelineRun" {
		r.owners.Store(saved.GetUID(), live.GetUID())
	}
}

func (r *runWriter) dropsManager(ctx context.Context, saved *unstructured.Unstructured) bool {
	probe := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "tekton.dev/v1", "kind": "TaskRun",
		"metadata": map[string]any{"generateName": "restore-", "namespace": saved.GetNamespace()},
		"spec":     map[string]any{"managedBy": ManagedBy, "taskRef": map[string]any{"name": "none"}},
	}}
	resource, err := r.resource(probe)
	if err == nil {
		probe, err = resource.Create(ctx, probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	}
	// What refuses the probe refuses the runs too, with a finding each.
	return err == nil && cluster.Text(probe, "spec", "managedBy") != ManagedBy
}

func (r *runWriter) writeStatus(ctx context.Context, saved *unstructured.Unstructured) error {
	if r.dryRun {
		return nil
	}
	patch, err := json.Marshal(map[string]any{"status": saved.Object["status"]})
	if err != nil {
		return err
	}
	resource, err := r.resource(saved)
	if err != nil {
		return err
	}
	return r.plan.restore.editor().Retry(ctx, func() error {
		options := metav1.PatchOptions{FieldManager: cluster.FieldManager}
		_, err := resource.Patch(ctx, saved.GetName(), types.MergePatchType, patch, options, "status")
		return err
	})
}
