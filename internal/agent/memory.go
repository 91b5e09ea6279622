package agent

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// returnMemory returns to the operating system the memory that the leader's initial lists or a pruning have used. In
// an idle process, Go's own scavenger would take many minutes to do so.
func returnMemory(ctx context.Context) error {
	for first := true; cluster.Sleep(ctx, time.Minute) == nil; first = false {
		debug.FreeOSMemory()
		if first {
			unmapStartupCode()
		}
	}
	return nil
}
