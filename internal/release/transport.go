package release

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// cancelingTransport lets none of Helm's requests start once ctx has ended.
type cancelingTransport struct {
	ctx context.Context
	// patience is the time until which a write is sent again while a webhook cannot be called. That is safe, because
	// the API server has stored nothing in that case.
	patience time.Time
	next     http.RoundTripper
}

func (f cancelingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	for {
		if f.ctx.Err() != nil {
			return nil, context.Cause(f.ctx)
		}
		response, err := f.next.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusInternalServerError ||
			request.GetBody == nil || time.Now().After(f.patience) {
			return response, err
		}
		answer, err := io.ReadAll(response.Body)
		_ = response.Body.Close() // All of it has been read.
		if err != nil {
			return nil, err
		}
		if !bytes.Contains(answer, []byte("failed calling webhook")) {
			response.Body = io.NopCloser(bytes.NewReader(answer))
			return response, nil
		}
		_ = cluster.Sleep(f.ctx, time.Second/2) // The next iteration notices an interruption.
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}
