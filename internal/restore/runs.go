package restore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/kueue"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// ManagedBy is the spec.managedBy of a restored run. Kubernetes drops the status of a new object, so until the status
// is written a run looks like one to start. Tekton leaves a run of another manager alone, and the field cannot change.
const ManagedBy = "openshift-pipelines.org/restored"

// errWouldStart says that Tekton drops spec.managedBy, so that a restored run would start again.
var errWouldStart = errors.New("the run would start again")

type runWriter struct {
	*writer
	// owners maps the UID of each restored PipelineRun to the one that it has now.
	owners sync.Map
	// keeps holds each KIND/NAMESPACE in which a dry run has kept spec.managedBy. Admission can differ by namespace.
	keeps sync.Map
	// drops holds each kind from which a dry run has dropped it.
	drops sync.Map
}

func (w *writer) runs(ctx context.Context) error {
	r := &runWriter{writer: w}
	admit := func(run *unstructured.Unstructured) bool { return backup.IsFinished(run) && w.scope.admit(run) }
	for _, kind := range backup.RunKinds {
		if err := w.each(ctx, archive.Runs, ofKind(kind), admit, r.put); err != nil {
			return err
		}
		if _, dropped := r.drops.Load(kind); dropped {
			w.findings.Add(historySkipped.At(finding.Place{},
				"this Tekton drops spec.managedBy from a "+kind+", and would start the runs again",
				"Upgrade OpenShift Pipelines, and restore again. Results serves the records of the runs meanwhile."))
		}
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
	unstructured.RemoveNestedField(saved.Object, "metadata", "labels", kueue.QueueLabel)
	if err := unstructured.SetNestedField(saved.Object, ManagedBy, "spec", "managedBy"); err != nil {
		return "", err
	}

	live, created, err := r.ensureInert(ctx, saved)
	switch {
	case errors.Is(err, errWouldStart):
		return "", nil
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

// ensureInert is ensure for a run. It creates none until a dry run of that kind, in that namespace, has kept
// spec.managedBy. A refused dry run proves nothing, so it fails its own run, and the next run is tried in its turn.
func (r *runWriter) ensureInert(
	ctx context.Context, saved *unstructured.Unstructured,
) (live *unstructured.Unstructured, created bool, err error) {
	kind := saved.GetKind()
	if _, dropped := r.drops.Load(kind); dropped {
		return nil, false, errWouldStart
	}
	where := kind + "/" + saved.GetNamespace()
	if _, kept := r.keeps.Load(where); !kept && !r.dryRun {
		answer, accepted, err := r.create(ctx, saved, metav1.DryRunAll)
		switch {
		case err != nil:
			return nil, false, fmt.Errorf("the dry run that shows whether Tekton would start it again failed: %w", err)
		case !accepted: // The cluster has a run of this name.
			return answer, false, nil
		case cluster.Text(answer, "spec", "managedBy") != ManagedBy:
			r.drops.Store(kind, true)
			return nil, false, errWouldStart
		}
		r.keeps.Store(where, true)
	}
	return r.ensure(ctx, saved)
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
