package health

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// PrunerCheckpoint is the Lease whose renewTime is the time up to which the agent has done all scheduled pruning.
const PrunerCheckpoint = Agent + "-pruner"

// prunerPatience is how long a scheduled pruning may take.
const prunerPatience = 10 * time.Minute

// Pruner reports a scheduled pruning that the agent has not finished in time. It calls tenants only if the agent is
// behind.
func Pruner(
	ctx context.Context, c *cluster.Client, namespace string, policy prune.Policy,
	tenants func() []*metav1.PartialObjectMetadata,
) (finding.List, error) {
	lease, err := c.Kube.CoordinationV1().Leases(namespace).Get(ctx, PrunerCheckpoint, metav1.GetOptions{})
	if cluster.IsAbsent(err) || err == nil && lease.Spec.RenewTime == nil {
		return nil, nil // The agent has never run, which is reported elsewhere.
	} else if err != nil {
		return nil, fmt.Errorf("reading when runs were last pruned: %w", err)
	}
	return overdue(namespace, policy, tenants, lease.Spec.RenewTime.Time, time.Now()), nil
}

func overdue(
	namespace string, policy prune.Policy, tenants func() []*metav1.PartialObjectMetadata, done, now time.Time,
) finding.List {
	limit := now.Add(-prunerPatience)
	if done.After(limit) {
		return nil
	}
	for _, tenant := range tenants() {
		if own, _ := policy.For(tenant); own.Due(done, limit) {
			return finding.List{prunerOverdue.At(finding.Place{Object: "Lease/" + namespace + "/" + PrunerCheckpoint},
				"the agent has not finished a scheduled pruning since "+done.UTC().Format(time.RFC3339),
				"`oc get events -A --field-selector reason=PruneFailed` shows a cause, if there is one. "+
					fmt.Sprintf("Fix that, and restart the agent so that it catches up:\noc -n %s rollout restart "+
						"deployment/%s", namespace, Agent))}
		}
	}
	return nil
}
