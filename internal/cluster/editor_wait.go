package cluster

import (
	"context"
	"errors"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	pollInterval = 200 * time.Millisecond
	// settleTime is how long the API servers get to notice a changed policy, and a webhook to restart.
	settleTime = 30 * time.Second
)

// Await polls until pending names nothing more to wait for.
func (e *Editor) Await(ctx context.Context, pending func(context.Context) (string, error)) error {
	defer e.Status("")
	var what string
	err := Poll(ctx, pollInterval, e.Timeout, func(ctx context.Context) (done bool, err error) {
		if what, err = pending(ctx); what != "" {
			e.Status("Waiting for %s", what)
		}
		return what == "", err
	})
	if errors.Is(err, ErrTimeout) {
		return explain(err, "waited %s for %s", e.Timeout, what)
	}
	return err
}

// Retry repeats a write that lost a race, or that met a webhook or policy which has just been taken away.
func (e *Editor) Retry(ctx context.Context, write func() error) (err error) {
	stopped := Poll(ctx, pollInterval, min(settleTime, e.Timeout), func(ctx context.Context) (bool, error) {
		err = Retry(ctx, func(context.Context) error { return write() })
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

// InParallel starts no more work after the first error.
func InParallel[T any](ctx context.Context, items []T, work func(context.Context, int, T) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(Parallel)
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
