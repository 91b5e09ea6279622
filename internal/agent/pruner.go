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
	// owed has the namespaces whose last scheduled pruning failed.
	owed map[string]debt
}

// debt is a failed pruning, which is retried until it succeeds or its startingDeadline has passed.
type debt struct {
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
			ObjectMeta: metav1.ObjectMeta{Name: checkpointName}, Spec: coordinationv1.LeaseSpec{RenewTime: new(metav1.NowMicro())},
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
		p.turn(ctx, since, now)
		done, wake := now, now.Truncate(time.Minute).Add(time.Minute)
		for _, owed := range p.owed {
			done, wake = earlier(done, owed.since), earlier(wake, owed.retry)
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

// turn prunes the namespaces whose schedule is due.
func (p *pruner) turn(ctx context.Context, since, now time.Time) {
	var group errgroup.Group
	group.SetLimit(prune.Workers)
	var mutex sync.Mutex
	told, owed := map[string]string{}, map[string]debt{}
	owe := func(namespace string, turn debt) {
		mutex.Lock()
		defer mutex.Unlock()
		owed[namespace] = turn
	}
	for _, namespace := range p.view.Tenants() {
		policy, findings := p.policy.For(namespace)
		if len(findings) > 0 {
			// An Event lasts an hour or more, so it is repeated each hour.
			if told[namespace.Name] = namespace.ResourceVersion; p.told[namespace.Name] != namespace.ResourceVersion || now.Minute() == 0 {
				p.events.report(namespace.Name, findings...)
			}
		}
		turn, failed := p.owed[namespace.Name]
		if !failed {
			turn.since = since
		}
		switch {
		case !policy.Due(turn.since, now):
		case now.Before(turn.retry) && !policy.Due(since, now):
			owe(namespace.Name, turn)
		default:
			group.Go(func() error {
				if !p.prune(ctx, namespace.Name, policy) {
					turn.pause = min(max(2*turn.pause, firstPause), longestPause)
					turn.retry = time.Now().Add(turn.pause)
					owe(namespace.Name, turn)
				}
				return nil
			})
		}
	}
	_ = group.Wait()
	p.told, p.owed = told, owed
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
