package agent

import (
	"context"
	"fmt"
	"slices"
	"time"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// pauseAnnotation, with the value "paused", keeps the agent from repairing one object.
const pauseAnnotation = "openshift-pipelines.org/repair"

// An object that needs so many repairs in so short a time has a writer that the agent should not fight.
const mostRepairs, repairWindow = 5, 10 * time.Minute

var codeRepairSuspended = finding.Define("RepairSuspended", finding.Warning,
	"The agent has put an object back five times in ten minutes, and leaves it alone for a while.")

// sighting is what the agent remembers of an object, for the time when it is deleted or has lost its marks.
type sighting struct {
	// uid is that of the last object of this name that had the release's marks.
	uid types.UID
	// spared is true if it was paused, or another installer had a hold on it.
	spared bool
}

func (s sighting) after(live metav1.Object, ours release.Ref) sighting {
	if release.RefOf(live) == ours {
		s.uid = live.GetUID()
	}
	s.spared = live.GetAnnotations()[pauseAnnotation] == "paused" || live.GetUID() != s.uid ||
		slices.ContainsFunc(owner.Of(live, ours), func(o owner.Owner) bool { return o.Kind != owner.ThisRelease && o.Kind != owner.None })
	return s
}

// mend returns what to apply, and what was wrong. It returns nil for an object that is right.
// live is nil for one that is gone. scaled says that an autoscaler of somebody else's sets its replicas.
func mend(wanted, live *unstructured.Unstructured, scaled bool) (*unstructured.Unstructured, string) {
	wanted = wanted.DeepCopy()
	if live == nil {
		return wanted, "it was deleted"
	}
	object := drift.Object{Wanted: wanted, Live: live}
	if replicas, found, _ := unstructured.NestedInt64(live.Object, "spec", "replicas"); found && (scaled || object.Stopped()) {
		if !scaled {
			replicas = 1
		}
		_ = unstructured.SetNestedField(wanted.Object, replicas, "spec", "replicas") // A workload has a spec.
	}
	changes := drift.Changes([]drift.Object{object})
	if len(changes) == 0 {
		return nil, ""
	}
	wanted.SetResourceVersion(live.GetResourceVersion())
	return wanted, changes[0].Path() + " was changed"
}

// repair puts one object back. It is not settled if it must be looked at again.
func (r *repairer) repair(ctx context.Context, member health.Member, wanted *unstructured.Unstructured) (settled bool, _ error) {
	resource, namespace := repairable[member.Kind], wanted.GetNamespace()
	live, err := r.cluster.Lookup(ctx, resource, namespace, member.Name)
	if err != nil {
		return false, err
	}
	r.mutex.Lock()
	seen := r.seen[member]
	r.mutex.Unlock()
	if live != nil {
		seen = seen.after(live, r.helm.Ref)
	}
	// One that is on its way out is put back when it has gone.
	if seen.spared || live != nil && live.GetDeletionTimestamp() != nil {
		return true, nil
	}
	scaled, err := r.scaledByOthers(ctx, member)
	if err != nil {
		return false, err
	}
	object, wrong := mend(r.helm.Mark(wanted), live, scaled)
	if object == nil {
		return true, nil
	}
	// This comes after the read, so that what was read is no part of a change that has begun since.
	if revision, err := r.deployed(ctx); err != nil {
		return false, err
	} else if revision != r.revision {
		return false, errBusy
	}
	recent := slices.DeleteFunc(r.repairs[member], func(t time.Time) bool { return time.Since(t) > repairWindow })
	if r.repairs[member] = recent; len(recent) >= mostRepairs {
		r.events.report(r.helm.Namespace, codeRepairSuspended.At(member.Place(namespace), wrong+" again, so it is left as it is",
			"Its managedFields show who writes it. Stop that writer, or make the change in the values."))
		return false, nil
	}
	// As Helm's field manager, the agent leaves nothing that a later upgrade would conflict with.
	if _, err := r.cluster.Dynamic.Resource(resource).Namespace(namespace).Apply(ctx, member.Name, object,
		metav1.ApplyOptions{FieldManager: release.FieldManager, Force: true}); err != nil {
		return false, fmt.Errorf("putting %s back: %w", cluster.Ref(member.Kind, object), err)
	}
	r.repairs[member] = append(recent, time.Now())
	r.events.repaired(r.helm.Namespace, member.Kind, fmt.Sprintf("%s: %s, and is back as revision %d has it",
		member.Place(namespace), wrong, r.revision.Number))
	return true, nil
}

func (r *repairer) scaledByOthers(ctx context.Context, member health.Member) (bool, error) {
	if !member.IsWorkload() {
		return false, nil
	}
	autoscalers, err := r.cluster.Kube.AutoscalingV2().HorizontalPodAutoscalers(r.helm.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return false, fmt.Errorf("listing the autoscalers: %w", err)
	}
	return slices.ContainsFunc(autoscalers.Items, func(a autoscalingv2.HorizontalPodAutoscaler) bool {
		return a.Spec.ScaleTargetRef.Kind == member.Kind && a.Spec.ScaleTargetRef.Name == member.Name && release.RefOf(&a) != r.helm.Ref
	}), nil
}
