package agent

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// returnMemory gives back what the leader's first lists, or a run of the pruner, have taken.
// Go's own scavenger needs many minutes for that in a process that is idle.
func returnMemory(ctx context.Context) error {
	for first := true; cluster.Sleep(ctx, time.Minute) == nil; first = false {
		debug.FreeOSMemory()
		if first {
			unmapStartupCode()
		}
	}
	return nil
}
