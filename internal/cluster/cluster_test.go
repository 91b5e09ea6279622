package cluster

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestPoll(t *testing.T) {
	passing, lasting := apierrors.NewInternalError(errors.New("etcd")), apierrors.NewNotFound(schema.GroupResource{}, "a")
	notYet := errors.New("not yet")
	for name, c := range map[string]struct {
		answers []error
		timeout time.Duration
		want    error
	}{
		"a passing error is tried again": {[]error{passing, notYet, nil}, time.Hour, nil},
		"any other ends the wait":        {[]error{notYet, lasting}, time.Hour, lasting},
		"no time still means one try":    {[]error{nil}, 0, nil},
		"the time runs out":              {[]error{notYet}, 0, ErrTimeout},
		"the last error is kept":         {[]error{passing}, 0, passing},
	} {
		tries := 0
		err := Poll(t.Context(), time.Millisecond, c.timeout, func(context.Context) (bool, error) {
			tries++
			if answer := c.answers[tries-1]; !errors.Is(answer, notYet) {
				return true, answer
			}
			return false, nil
		})
		if !errors.Is(err, c.want) || tries != len(c.answers) {
			t.Errorf("%s: got %v after %d tries", name, err, tries)
		}
	}
}

func TestARequestIsBounded(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/silent" {
			<-r.Context().Done()
		}
	}))
	defer server.Close()
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	expired, valid := &lock{}, &lock{duration: time.Hour}
	valid.extend(time.Now())
	for _, c := range []struct {
		request string
		command context.Context
		timeout time.Duration
		lock    *lock
		want    error
	}{
		{"GET /silent", t.Context(), time.Millisecond, nil, ErrNoAnswer},
		{"GET /silent", interrupted, time.Hour, nil, context.Canceled},
		{"PUT /secret", t.Context(), time.Hour, valid, nil},
		{"PUT /secret", t.Context(), time.Hour, expired, ErrLockLost},
		{"GET /secret", t.Context(), time.Hour, expired, nil},
		{"DELETE /leases/" + LockName, t.Context(), time.Hour, expired, nil},
	} {
		held := new(atomic.Pointer[lock])
		held.Store(c.lock)
		method, path, _ := strings.Cut(c.request, " ")
		request, _ := http.NewRequestWithContext(t.Context(), method, server.URL+path, nil)
		response, err := timeoutTransport{c.command, c.timeout, held, server.Client().Transport}.RoundTrip(request)
		if err == nil {
			err = response.Body.Close()
		}
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.request, err, c.want)
		}
	}
}
