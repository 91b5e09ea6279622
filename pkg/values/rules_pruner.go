package values

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/utils/ptr"
)

// The pruner's webhook refuses a namespace that keeps more than the global
// limits allow, or than these where there are none.
const (
	maxNamespaceHistory int32   = 100
	maxNamespaceTTL     Seconds = "720h"
)

func (v *validation) checkEventPruner() {
	pruner := v.effective.Pruner
	if !*pruner.Enabled || *pruner.Mode != PruneOnEvent {
		return
	}
	global := pruner.Event.PruneLimits
	for _, name := range slices.Sorted(maps.Keys(pruner.Event.Namespaces)) {
		own := pruner.Event.Namespaces[name]
		exceeds := func(key string, value, limit any) {
			v.report(ConflictingValues, dotted("pruner.event.namespaces", name, key),
				fmt.Sprintf("%v is more than the global limit of %v", value, limit),
				"Lower it, or raise pruner.event."+key+".")
		}
		if limit := ptr.Deref(global.TTL, maxNamespaceTTL); own.TTL != nil && own.TTL.duration() > limit.duration() {
			exceeds("ttl", *own.TTL, limit)
		}
		for key, count := range map[string]struct{ own, global *int32 }{
			"historyLimit":           {own.HistoryLimit, nil},
			"successfulHistoryLimit": {own.SuccessfulHistoryLimit, global.SuccessfulHistoryLimit},
			"failedHistoryLimit":     {own.FailedHistoryLimit, global.FailedHistoryLimit},
		} {
			limit := ptr.Deref(cmp.Or(count.global, global.HistoryLimit), maxNamespaceHistory)
			if count.own != nil && *count.own > limit {
				exceeds(key, *count.own, limit)
			}
		}
	}
}

// duration relies on the schema, which has checked the form.
func (s Seconds) duration() time.Duration {
	duration, _ := time.ParseDuration(string(s))
	return duration
}
