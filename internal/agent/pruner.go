package agent

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	leases "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

// checkpointName is a Lease whose renewTime is the time up to which all scheduled pruning is done. The next leader
// uses it to catch up on pruning that was missed or interrupted.
const checkpointName = health.PrunerCheckpoint

type pruner struct {
	policy     prune.Policy
	runs       *prune.Pruner
	view       *tenant.View
	namespaces cache.InformerSynced
	leases     leases.LeaseInterface
	events     events
	// told has the resource version of each namespace whose bad annotations were reported.
	told map[string]string
	// retries has the namespaces whose last scheduled pruning failed.
	retries map[string]failedPrune
}

// failedPrune is a failed pruning, which is retried until it succeeds or its startingDeadline has passed.
type failedPrune struct {
	// since is the time up to which the namespace's scheduled pruning is done.
	since, retry time.Time
	pause        time.Duration
}

const firstPause, longestPause = 5 * time.Second, time.Hour

// run checks the schedules at every full minute, and whenever a failed pruning is due for a retry.
func (p *pruner) run(ctx context.Context) error {
	if !cache.WaitForCacheSync(ctx.Done(), p.namespaces) {
		return nil
	}
	checkpoint, err := p.leases.Get(ctx, checkpointName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		checkpoint, err = p.leases.Create(ctx, &coordinationv1.Lease{
			ObjectMeta: metav1.ObjectMeta{Name: checkpointName},
			Spec:       coordinationv1.LeaseSpec{RenewTime: new(metav1.NowMicro())},
		}, metav1.CreateOptions{})
	}
	if err != nil {
		return fmt.Errorf("reading when runs were last pruned: %w", err)
	}
	since := checkpoint.CreationTimestamp.Time
	if checkpoint.Spec.RenewTime != nil {
		since = checkpoint.Spec.RenewTime.Time
	}
	for {
		now := time.Now()
		p.pruneDue(ctx, since, now)
		done, wake := now, now.Truncate(time.Minute).Add(time.Minute)
		for _, failed := range p.retries {
			done, wake = earlier(done, failed.since), earlier(wake, failed.retry)
		}
		if ctx.Err() == nil {
			checkpoint.Spec.RenewTime = new(metav1.NewMicroTime(done))
			saved, err := p.leases.Update(ctx, checkpoint, metav1.UpdateOptions{})
			switch {
			case err == nil:
				checkpoint = saved
			case apierrors.IsConflict(err), apierrors.IsNotFound(err):
				return fmt.Errorf("recording when runs were pruned: %w", err) // The restart reads it again.
			default:
				p.events.log.Error(err, "the checkpoint was not saved, so the next leader will repeat this pruning")
			}
		}
		since = now
		if cluster.Sleep(ctx, time.Until(wake)) != nil {
			return nil //nolint:nilerr // The agent is stopping.
		}
	}
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// pruneDue prunes the namespaces whose schedule is due.
func (p *pruner) pruneDue(ctx context.Context, since, now time.Time) {
	var group errgroup.Group
	group.SetLimit(prune.Workers)
	var mutex sync.Mutex
	told, retries := map[string]string{}, map[string]failedPrune{}
	retryLater := func(namespace string, attempt failedPrune) {
		mutex.Lock()
		defer mutex.Unlock()
		retries[namespace] = attempt
	}
	for _, namespace := range p.view.Tenants() {
		policy, findings := p.policy.For(namespace)
		if len(findings) > 0 {
			// An Event lasts an hour or more, so it is repeated each hour.
			told[namespace.Name] = namespace.ResourceVersion
			if p.told[namespace.Name] != namespace.ResourceVersion || now.Minute() == 0 {
				p.events.report(namespace.Name, findings...)
			}
		}
		attempt, failed := p.retries[namespace.Name]
		if !failed {
			attempt.since = since
		}
		switch {
		case !policy.Due(attempt.since, now):
		case now.Before(attempt.retry) && !policy.Due(since, now):
			retryLater(namespace.Name, attempt)
		default:
			group.Go(func() error {
				if !p.prune(ctx, namespace.Name, policy) {
					attempt.pause = min(max(2*attempt.pause, firstPause), longestPause)
					attempt.retry = time.Now().Add(attempt.pause)
					retryLater(namespace.Name, attempt)
				}
				return nil
			})
		}
	}
	_ = group.Wait()
	p.told, p.retries = told, retries
}

func (p *pruner) prune(ctx context.Context, namespace string, policy prune.Policy) (succeeded bool) {
	runs, findings, err := p.runs.Select(ctx, namespace, policy)
	if err == nil {
		runs, err = p.runs.Delete(ctx, runs, func() {})
	}
	runs, held, awaitErr := p.runs.Await(ctx, runs)
	for _, run := range runs {
		prunedRuns.WithLabelValues(string(run.Kind)).Inc()
	}
	if len(runs) > 0 {
		p.events.log.Info("runs pruned", "namespace", namespace, "count", len(runs))
	}
	if err = cmp.Or(err, awaitErr); err != nil {
		findings.Add(prune.Failure(namespace, err))
	}
	if ctx.Err() == nil {
		p.events.report(namespace, append(findings, held...)...)
	}
	return err == nil
}
