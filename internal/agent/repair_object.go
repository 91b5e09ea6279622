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

// If an object needs this many repairs within the window, something else keeps writing it, and the agent should not
// fight that.
const mostRepairs, repairWindow = 5, 10 * time.Minute

var codeRepairSuspended = finding.Define("RepairSuspended", finding.Warning,
	"The agent has repaired an object five times in ten minutes, and leaves it alone for a while.")

// lastSeen is what the agent remembers about an object, in case the object is deleted or loses Helm's annotations.
type lastSeen struct {
	// uid is the UID of the last object of this name that belonged to the Helm release.
	uid types.UID
	// spared is true if its repair was paused, or if another installer or user owned it.
	spared bool
}

func (s lastSeen) after(live metav1.Object, ours release.Ref) lastSeen {
	if release.RefOf(live) == ours {
		s.uid = live.GetUID()
	}
	s.spared = live.GetAnnotations()[pauseAnnotation] == "paused" || live.GetUID() != s.uid ||
		slices.ContainsFunc(owner.Of(live, ours), func(o owner.Owner) bool {
			return o.Kind != owner.ThisRelease && o.Kind != owner.None
		})
	return s
}

// repairedObject returns the object to apply and what was wrong, or nil if nothing was. live is nil for a deleted
// object. scaled means that an autoscaler from outside the chart sets the replicas.
func repairedObject(wanted, live *unstructured.Unstructured, scaled bool) (*unstructured.Unstructured, string) {
	wanted = wanted.DeepCopy()
	if live == nil {
		return wanted, "it was deleted"
	}
	object := drift.Object{Wanted: wanted, Live: live}
	replicas, found, _ := unstructured.NestedInt64(live.Object, "spec", "replicas")
	if found && (scaled || object.Stopped()) {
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

// repair restores one object. settled is false if the object must be checked again.
func (r *repairer) repair(
	ctx context.Context, member health.Member, wanted *unstructured.Unstructured,
) (settled bool, _ error) {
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
	// An object that is being deleted is restored once it is gone.
	if seen.spared || live != nil && live.GetDeletionTimestamp() != nil {
		return true, nil
	}
	scaled, err := r.scaledByOthers(ctx, member)
	if err != nil {
		return false, err
	}
	object, wrong := repairedObject(r.helm.WithOwnership(wanted), live, scaled)
	if object == nil {
		return true, nil
	}
	// Check this after reading the object, to be sure that what was read is not part of a change that has just begun.
	if revision, err := r.deployed(ctx); err != nil {
		return false, err
	} else if revision != r.revision {
		return false, errBusy
	}
	recent := slices.DeleteFunc(r.repairs[member], func(t time.Time) bool { return time.Since(t) > repairWindow })
	if r.repairs[member] = recent; len(recent) >= mostRepairs {
		r.events.report(r.helm.Namespace,
			codeRepairSuspended.At(member.Place(namespace), wrong+" again, so it is left as it is",
				"Its managedFields show who writes it. Stop that controller or user, or make the change in the values."))
		return false, nil
	}
	// The agent writes as Helm's field manager, so that a later upgrade has no field conflicts.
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
	autoscalers, err := r.cluster.Kube.AutoscalingV2().HorizontalPodAutoscalers(r.helm.Namespace).
		List(ctx, metav1.ListOptions{})
	if err != nil {
		return false, fmt.Errorf("listing the autoscalers: %w", err)
	}
	return slices.ContainsFunc(autoscalers.Items, func(a autoscalingv2.HorizontalPodAutoscaler) bool {
		return a.Spec.ScaleTargetRef.Kind == member.Kind && a.Spec.ScaleTargetRef.Name == member.Name &&
			release.RefOf(&a) != r.helm.Ref
	}), nil
}
