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
	// Which pruner: the agent's, on a schedule, or Tekton's, as runs finish.
	Mode *string `json:"mode,omitzero" default:"schedule" enum:"schedule,event"`
	// The scheduled pruner. It needs `agent.image`, or `helm osp prune` run by other means.
	Schedule PruneSchedule `json:"schedule,omitzero"`
	// The event-based pruner. With no limit set at all, it keeps 100 runs of each outcome.
	Event EventPruner `json:"event,omitzero"`
}

// PruneSchedule configures the scheduled pruner.
type PruneSchedule struct {
	// When to prune, in UTC. Empty prunes only the namespaces that have a schedule of their own.
	Cron *Cron `json:"cron,omitzero" default:"0 8 * * *"`
	// How late a missed turn may still start.
	StartingDeadline *Seconds `json:"startingDeadline,omitzero"`
	// What to prune.
	Resources []string `json:"resources,omitzero" default:"[pipelinerun]" enum:"pipelinerun,taskrun"`
	// What to keep in each namespace: a count (100) or an age in whole minutes (24h).
	Keep *intstr.IntOrString `json:"keep,omitzero" default:"100" min:"1" pattern:"^0*([1-9][0-9]*h([0-9]+m)?|(0h)?[1-9][0-9]*m)(0s)?$"`
	// Count for each Pipeline and Task, rather than for the namespace.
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
	// The narrowest level whose own limits count.
	EnforcedLevel *string `json:"enforcedLevel,omitzero" enum:"global,namespace,resource"`
	// How long a finished run is kept.
	TTL *Seconds `json:"ttl,omitzero"`
	// How many runs of each outcome are kept, where the next two do not say.
	HistoryLimit *int32 `json:"historyLimit,omitzero" min:"0"`
	// How many successful runs are kept.
	SuccessfulHistoryLimit *int32 `json:"successfulHistoryLimit,omitzero" min:"0"`
	// How many failed runs are kept.
	FailedHistoryLimit *int32 `json:"failedHistoryLimit,omitzero" min:"0"`
}
