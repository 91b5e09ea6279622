package prune

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Survey is what pruning every namespace now would delete, whatever time their schedules name.
type Survey struct {
	// Namespaces counts those that have a policy.
	Namespaces int
	Findings   finding.List

	pruner *Pruner
	// expired has an entry for each namespace with something to delete.
	expired [][]*Run
}

// Survey selects runs in the namespaces. wholeCluster says that these are all the user namespaces, and not a choice
// of them. progress is never called concurrently.
func (p *Pruner) Survey(
	ctx context.Context, cluster Policy, namespaces []*metav1.PartialObjectMetadata, wholeCluster bool,
	progress func(done, total int),
) (*Survey, error) {
	expired := make([][]*Run, len(namespaces))
	findings := make([]finding.List, len(namespaces))
	policies := map[string]Policy{}
	for i, namespace := range namespaces {
		var policy Policy
		if policy, findings[i] = cluster.For(namespace); policy.Schedule != "" {
			policies[namespace.Name] = policy
		}
	}
	survey := &Survey{pruner: p, Namespaces: len(policies)}
	var known prefetched
	if progress(0, len(namespaces)); wholeCluster && 2*len(policies) >= len(namespaces) {
		known = p.prefetch(ctx, policies)
	}

	var (
		group errgroup.Group
		mutex sync.Mutex
		done  int
	)
	group.SetLimit(Workers)
	for i, namespace := range namespaces {
		group.Go(func() (err error) {
			if policy, pruned := policies[namespace.Name]; pruned {
				if expired[i], findings[i], err = p.selectFrom(ctx, known, namespace.Name, policy); err != nil {
					findings[i].Add(Failure(namespace.Name, err))
				}
			}
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(done, len(namespaces))
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i := range namespaces {
		survey.Findings.Add(findings[i]...)
		if len(expired[i]) > 0 {
			survey.expired = append(survey.expired, expired[i])
		}
	}
	return survey, nil
}

// Runs returns the runs that Apply would delete.
func (s *Survey) Runs() []*Run {
	var runs []*Run
	for _, expired := range s.expired {
		runs = append(runs, expired...)
	}
	return runs
}

// Apply deletes the surveyed runs. It returns those that were deleted, even if it is interrupted.
func (s *Survey) Apply(
	ctx context.Context, progress func(done, total int),
) (deleted []*Run, findings finding.List, err error) {
	var (
		group errgroup.Group
		mutex sync.Mutex
	)
	done, total := 0, len(s.Runs())
	went, failures := make([][]*Run, len(s.expired)), make([]error, len(s.expired))
	// Namespaces overlap, so that the workers are not idle while the last runs of each are deleted.
	group.SetLimit(Workers)
	for i := 0; i < len(s.expired) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			went[i], failures[i] = s.pruner.Delete(ctx, s.expired[i], func() {
				mutex.Lock()
				defer mutex.Unlock()
				done++
				progress(done, total)
			})
			return nil
		})
	}
	_ = group.Wait() // The errors are in failures.
	if deleted = slices.Concat(went...); ctx.Err() != nil {
		return deleted, nil, ctx.Err()
	}
	for i, err := range failures {
		if err != nil {
			findings.Add(Failure(s.expired[i][0].Namespace, err))
		}
	}
	deleted, held, err := s.pruner.Await(ctx, deleted)
	return deleted, append(findings, held...), err
}
