package values

import "k8s.io/apimachinery/pkg/util/intstr"

// The two pruners, which must never run together.
const (
	PruneOnSchedule = "schedule"
	PruneOnEvent    = "event"
)

// Pruner configures the deletion of finished runs.
type Pruner struct {
	// Delete finished runs.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// Which pruner to use: the agent, on a schedule, or Tekton's event-based pruner, as runs finish.
	Mode *string `json:"mode,omitzero" default:"schedule" enum:"schedule,event"`
	// The scheduled pruner. It needs `agent.image`, or a job of your own that runs `helm osp prune`.
	Schedule PruneSchedule `json:"schedule,omitzero"`
	// The event-based pruner. With no limit set at all, it keeps 100 runs of each outcome.
	Event EventPruner `json:"event,omitzero"`
}

// PruneSchedule configures the scheduled pruner.
type PruneSchedule struct {
	// When to prune, as a cron schedule in UTC. If empty, only namespaces with a schedule of their own are pruned.
	Cron *Cron `json:"cron,omitzero" default:"0 8 * * *"`
	// How long after its scheduled time a missed pruning may still start.
	StartingDeadline *Seconds `json:"startingDeadline,omitzero"`
	// What to prune.
	Resources []string `json:"resources,omitzero" default:"[pipelinerun]" enum:"pipelinerun,taskrun"`
	// What to keep in each namespace: a count (100) or an age in whole minutes (24h).
	Keep *intstr.IntOrString `json:"keep,omitzero" default:"100" min:"1" pattern:"^0*([1-9][0-9]*h([0-9]+m)?|(0h)?[1-9][0-9]*m)(0s)?$"`
	// Count the runs of each Pipeline and Task separately, rather than those of the whole namespace.
	PerResource *bool `json:"perResource,omitzero" default:"false"`
}

// EventPruner configures Tekton's event-based pruner.
type EventPruner struct {
	PruneLimits `json:",inline" default:"{enforcedLevel: global}"`
	// Limits by namespace, within the global ones.
	Namespaces map[string]PruneLimits `json:"namespaces,omitzero" default:"{}"`
	// The controller.
	Controller Program `json:"controller,omitzero"`
	// The webhook that validates pruner ConfigMaps.
	Webhook Program `json:"webhook,omitzero"`
}

// PruneLimits says what the event-based pruner keeps.
type PruneLimits struct {
	// The most specific level at which limits may be set.
	EnforcedLevel *string `json:"enforcedLevel,omitzero" enum:"global,namespace,resource"`
	// How long a finished run is kept.
	TTL *Seconds `json:"ttl,omitzero"`
	// How many runs of each outcome are kept, unless the next two settings override it.
	HistoryLimit *int32 `json:"historyLimit,omitzero" min:"0"`
	// How many successful runs are kept.
	SuccessfulHistoryLimit *int32 `json:"successfulHistoryLimit,omitzero" min:"0"`
	// How many failed runs are kept.
	FailedHistoryLimit *int32 `json:"failedHistoryLimit,omitzero" min:"0"`
}
