package prune

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// prefetched holds, by kind and namespace, the runs of those kinds that were listed for the whole cluster.
// Three lists for each namespace would cost the API server a third as much as deleting nine runs in each.
type prefetched map[Kind]map[string][]*Run

// prefetch lists for the whole cluster where that is less work. A kind whose list fails, such as for a user who
// may read only some namespaces, is left to be listed in each namespace, where a failure has a place to be reported.
func (p *Pruner) prefetch(ctx context.Context, policies map[string]Policy) prefetched {
	found := prefetched{}
	// The parts of a PipelineRun must be read after it, or one that has started in between would be missed.
	for _, kind := range []Kind{PipelineRun, TaskRun, customRun} {
		byNamespace, count := map[string][]*Run{}, 0
		if err := p.list(ctx, metav1.NamespaceAll, kind.resource(), "application/json", func(i *item) {
			count++
			run := i.run(kind, i.Metadata.Namespace)
			if _, pruned := policies[run.Namespace]; pruned && run.affectsPruning() {
				byNamespace[run.Namespace] = append(byNamespace[run.Namespace], run)
			}
		}); err != nil {
			break
		}
		found[kind] = byNamespace
		if kind == PipelineRun && !needsMostParts(policies, byNamespace, count, time.Now()) {
			break
		}
	}
	return found
}

// affectsPruning is false for the bulk of a cluster's runs, which need not be kept in memory: a part that is deleted
// along with its PipelineRun, and gives no reason to keep that.
func (r *Run) affectsPruning() bool {
	return r.Kind == PipelineRun || !r.owned || !r.finished || r.notStored || r.hasCustomRuns
}

// needsMostParts estimates whether at least half of the cluster's TaskRuns have to be read, by the share of all
// PipelineRuns that is in namespaces with something to delete.
func needsMostParts(policies map[string]Policy, pipelineRuns map[string][]*Run, all int, now time.Time) bool {
	needed := 0
	for namespace, policy := range policies {
		// The Pipelines are not known yet, and one count for the whole namespace finds at least as much to delete.
		policy.PerResource = false
		if runs := pipelineRuns[namespace]; policy.TaskRuns || len(policy.expired(inventory{pipelineRuns: runs}, now)) > 0 {
			needed += max(1, len(runs))
		}
	}
	return needed > 0 && 2*needed >= all
}
