package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// ErrNoAnswer is the error of a request that the server has not answered in time.
var ErrNoAnswer = errors.New("the API server did not answer")

const (
	// A request gets at least as long as an admission webhook does by default, and at most a little
	// longer than the API server gives itself.
	shortestRequest, longestRequest = 11 * time.Second, 65 * time.Second
	// grace is what a request gets once the command is interrupted: enough to record a failure and to unlock.
	grace = 2 * time.Second
)

// RequestTimeout returns how long one request may take in a command that waits so long in all.
// A command that does not wait, with 0, sets no limit of its own.
func RequestTimeout(wait time.Duration) time.Duration {
	if wait <= 0 {
		return longestRequest
	}
	return min(max(wait, shortestRequest), longestRequest)
}

// timeoutTransport ties every request to the command's context and timeout. Discovery and Helm's storage take no
// context, and would otherwise wait forever.
type timeoutTransport struct {
	command context.Context
	timeout time.Duration
	lock    *atomic.Pointer[lock]
	next    http.RoundTripper
}

func (b timeoutTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	// A process that was frozen must not write before it has noticed that its lock has expired.
	held := b.lock.Load()
	if held != nil && request.Method != http.MethodGet && !held.valid() && !isLease(request) {
		return nil, ErrLockLost
	}
	if request.Header.Get("Upgrade") != "" {
		return b.next.RoundTrip(request) // A port-forward is a connection, which its owner closes.
	}
	ctx, cancel := context.WithCancelCause(request.Context())
	limit := time.AfterFunc(b.timeout, func() { cancel(fmt.Errorf("%w in %s", ErrNoAnswer, b.timeout)) })
	detach := context.AfterFunc(b.command, func() { time.AfterFunc(grace, func() { cancel(context.Canceled) }) })
	release := func() {
		limit.Stop()
		detach()
		cancel(nil)
	}
	response, err := b.next.RoundTrip(request.WithContext(ctx))
	if err != nil {
		err = unanswered(ctx, err)
		release()
		return nil, err
	}
	if request.URL.Query().Get("watch") == "true" {
		limit.Stop()
	}
	response.Body = timeoutBody{response.Body, ctx, release}
	return response, nil
}

// WrappedRoundTripper lets client-go find the transport underneath.
func (b timeoutTransport) WrappedRoundTripper() http.RoundTripper { return b.next }

func isLease(request *http.Request) bool {
	return strings.HasSuffix(request.URL.Path, "/leases/"+LockName)
}

// unanswered replaces the bare "context canceled" that HTTP/2 reports when the time is up.
func unanswered(ctx context.Context, err error) error {
	if cause := context.Cause(ctx); errors.Is(cause, ErrNoAnswer) {
		return cause
	}
	return err
}

type timeoutBody struct {
	io.ReadCloser
	ctx     context.Context
	release func()
}

func (b timeoutBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = unanswered(b.ctx, err)
	}
	return n, err
}

func (b timeoutBody) Close() error {
	defer b.release()
	return b.ReadCloser.Close()
}
