// Package kueue has what the plugin knows of Kueue and of tekton-kueue, which queues PipelineRuns with it:
// their names, their objects and the CEL that tekton-kueue accepts. It does no I/O.
package kueue

import "k8s.io/apimachinery/pkg/runtime/schema"

// API is the version that tekton-kueue uses. Kueue has served it since 0.15.
var API = schema.GroupVersion{Group: "kueue.x-k8s.io", Version: "v1beta2"}

// Kueue's resources.
var (
	Workloads       = API.WithResource("workloads")
	ClusterQueues   = API.WithResource("clusterqueues")
	PriorityClasses = API.WithResource("workloadpriorityclasses")
)

const (
	// QueueLabel on a PipelineRun names its LocalQueue. tekton-kueue manages exactly the runs that have it.
	QueueLabel = "kueue.x-k8s.io/queue-name"
	// RunLabel on a Workload holds the UID of its run.
	RunLabel = "kueue.x-k8s.io/job-uid"
	// RunResource is what each run takes one of.
	RunResource = "tekton.dev/pipelineruns"
)

// The objects of tekton-kueue.
const (
	Controller           = "tekton-kueue-controller-manager"
	Webhook              = "tekton-kueue-webhook"
	WebhookConfiguration = "tekton-kueue-mutating-webhook-configuration"
	ConfigMap            = "tekton-kueue-config"
)
