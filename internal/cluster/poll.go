package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// ErrTimeout ends a Poll whose time has run out.
var ErrTimeout = errors.New("timed out")

// Poll calls try until it is done, and at least once. A transient error, such as a lost connection, is tried again;
// any other ends it. When the time is up it returns ErrTimeout or, if the last attempt failed, that attempt's error.
func Poll(
	ctx context.Context, interval, timeout time.Duration, try func(context.Context) (done bool, err error),
) error {
	for deadline := time.Now().Add(timeout); ; {
		done, err := try(ctx)
		switch {
		case err == nil && done:
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil && (!IsTransient(err) || time.Now().After(deadline)):
			return err
		case time.Now().After(deadline):
			return fmt.Errorf("%w after %s", ErrTimeout, timeout.Round(time.Second))
		}
		if err := Sleep(ctx, interval); err != nil {
			return err
		}
	}
}

// retryFor is how long one request is repeated, which outlasts the restart of a load balancer.
const retryFor = 3 * time.Second

// Retry repeats a request for a few seconds while it fails with a transient error.
func Retry(ctx context.Context, request func(context.Context) error) error {
	return Poll(ctx, retryFor/10, retryFor, func(ctx context.Context) (bool, error) { return true, request(ctx) })
}

// IsTransient reports whether a request may succeed if it is sent again unchanged.
func IsTransient(err error) bool {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code := status.Status().Code
		return code == http.StatusTooManyRequests || code >= http.StatusInternalServerError
	}
	if errors.Is(err, ErrLockLost) || errors.Is(err, context.Canceled) {
		return false
	}
	return errors.As(err, new(*url.Error)) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, ErrNoAnswer)
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(duration):
		return nil
	}
}
