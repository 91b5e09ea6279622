package takeover

import (
	"context"
	"sync/atomic"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// withProgress is inParallel with a count on the terminal.
func withProgress[T any](
	ctx context.Context, progress change.Progress, items []T, work func(context.Context, T) error,
) error {
	defer progress.Status("")
	var done atomic.Int64
	return cluster.InParallel(ctx, items, func(ctx context.Context, _ int, item T) error {
		defer func() { progress.Status("%d of %d", done.Add(1), len(items)) }()
		return work(ctx, item)
	})
}
