package takeover

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

const (
	pollInterval = 200 * time.Millisecond
	// settleTime is how long the API servers get to notice a changed policy, and a webhook to restart.
	settleTime = 30 * time.Second
)

// await polls until pending names nothing more to wait for.
func (t *Takeover) await(ctx context.Context, pending func(context.Context) (string, error)) error {
	defer t.Progress.Status("")
	var what string
	err := cluster.Poll(ctx, pollInterval, t.timeout(), func(ctx context.Context) (done bool, err error) {
		if what, err = pending(ctx); what != "" {
			t.Progress.Status("Waiting for %s", what)
		}
		return what == "", err
	})
	if errors.Is(err, cluster.ErrTimeout) {
		return fmt.Errorf("waited %s for %s", t.timeout(), what)
	}
	return err
}

// retry repeats a write that lost a race, or that met a webhook or policy which has just been taken away.
func (t *Takeover) retry(ctx context.Context, write func() error) (err error) {
	stopped := cluster.Poll(ctx, pollInterval, min(settleTime, t.timeout()), func(ctx context.Context) (bool, error) {
		err = cluster.Retry(ctx, func(context.Context) error { return write() })
		settling := isWebhookDown(err) || mentions(err, "ValidatingAdmissionPolicy '")
		return !settling && !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err), nil
	})
	if ctx.Err() != nil {
		return stopped
	}
	return err
}

// The API server gives these failures no reason of their own.
func isWebhookDown(err error) bool { return mentions(err, "failed calling webhook") }

func mentions(err error, phrase string) bool {
	var status apierrors.APIStatus
	return errors.As(err, &status) && strings.Contains(status.Status().Message, phrase)
}

// inParallel starts no more work after the first error.
func inParallel[T any](ctx context.Context, items []T, work func(context.Context, int, T) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cluster.Parallel)
	for i, item := range items {
		if running.Err() != nil {
			break
		}
		// Requests under way are left to finish, so that none lands after the command has ended.
		group.Go(func() error { return work(ctx, i, item) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

// counting is inParallel with a count on the terminal.
func counting[T any](ctx context.Context, progress change.Progress, items []T, work func(context.Context, T) error) error {
	defer progress.Status("")
	var done atomic.Int64
	return inParallel(ctx, items, func(ctx context.Context, _ int, item T) error {
		defer func() { progress.Status("%d of %d", done.Add(1), len(items)) }()
		return work(ctx, item)
	})
}
