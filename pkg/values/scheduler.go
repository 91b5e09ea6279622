package values

import "k8s.io/utils/ptr"

// The roles that a cluster can have in queueing.
const (
	SingleCluster = "single"
	HubCluster    = "hub"
	SpokeCluster  = "spoke"
)

// OwnClusterQueue names the ClusterQueue and the ResourceFlavor that scheduler.maxRuns creates.
const OwnClusterQueue = "openshift-pipelines"

// Scheduler configures tekton-kueue, which holds each PipelineRun until Kueue admits it.
type Scheduler struct {
	// Install it. Kueue 0.15 or newer must be in the cluster first.
	Enabled *bool `json:"enabled,omitzero" default:"false"`
	// How many PipelineRuns may run at once. It creates the ClusterQueue openshift-pipelines, and
	// gives each tenant a LocalQueue that leads there.
	MaxRuns *int32 `json:"maxRuns,omitzero" min:"0"`
	// More limits for that ClusterQueue, by the name of a resource that an expression asks for.
	Quotas map[string]int32 `json:"quotas,omitzero" default:"{}" keys:"^([a-z0-9][-a-z0-9.]*/)?[A-Za-z0-9][-A-Za-z0-9_.]*$"`
	// A ClusterQueue of your own, in place of `maxRuns`. Each tenant gets a LocalQueue that leads there.
	// With neither, you create the LocalQueues.
	ClusterQueue *Name `json:"clusterQueue,omitzero"`
	// The LocalQueue of a run that names none.
	QueueName *string `json:"queueName,omitzero" default:"pipelines-queue" pattern:"^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$"`
	// Queue every new run. Off, only runs that name a queue wait, so that the queue empties.
	QueueNewRuns *bool `json:"queueNewRuns,omitzero" default:"true"`
	// Namespaces whose runs start at once. The install namespace and the platform's are always left out.
	ExcludedNamespaces []Name `json:"excludedNamespaces,omitzero" default:"[]"`
	// CEL expressions that give a new run a priority, resources, labels or annotations.
	Expressions []string `json:"expressions,omitzero" default:"[]"`
	// WorkloadPriorityClasses to create, each with its value. The higher value leaves the queue first.
	PriorityClasses map[string]int32 `json:"priorityClasses,omitzero" default:"{tekton-kueue-default: 0}" keys:"^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$"`
	// A hub queues runs and sends them to its spokes, which run them.
	Role *string `json:"role,omitzero" default:"single" enum:"single,hub,spoke"`
	// On a hub with `maxRuns`: each spoke, with the Secret in Kueue's namespace that holds its kubeconfig.
	Spokes map[string]Name `json:"spokes,omitzero" default:"{}" keys:"^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$"`
	// The namespace in which Kueue runs.
	KueueNamespace *Name `json:"kueueNamespace,omitzero" default:"kueue-system"`
	// The controller, which asks Kueue for each run's turn and then starts the run.
	Controller Program `json:"controller,omitzero"`
	// The webhook, which puts new runs into the queue.
	Webhook Program `json:"webhook,omitzero"`
	// On a hub: copies the Git Secret of a run of Pipelines as Code to its spoke.
	Syncer Program `json:"syncer,omitzero"`
	// On a hub: shows the console the TaskRuns, pods and logs of the spokes.
	Proxy Program `json:"proxy,omitzero"`
}

// TenantClusterQueue returns the ClusterQueue that tenants' LocalQueues lead to, or "" if tenants get none.
// The values must be effective ones.
func (s Scheduler) TenantClusterQueue() string {
	switch {
	case !*s.Enabled:
		return ""
	case s.MaxRuns != nil:
		return OwnClusterQueue
	}
	return string(ptr.Deref(s.ClusterQueue, ""))
}
