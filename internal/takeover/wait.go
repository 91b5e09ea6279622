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
	for deadline := time.Now().Add(t.timeout()); ; {
		what, err := pending(ctx)
		if err != nil || what == "" {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("waited %s for %s", t.timeout(), what)
		}
		t.Progress.Status("Waiting for %s", what)
		if err := cluster.Sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
}

// retry repeats a write that lost a race, or that met a webhook or policy which has just been taken away.
func retry(ctx context.Context, write func() error) error {
	for deadline := time.Now().Add(settleTime); ; {
		err := write()
		passing := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || isWebhookDown(err) || mentions(err, "ValidatingAdmissionPolicy '")
		if !passing || time.Now().After(deadline) {
			return err
		}
		if err := cluster.Sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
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
