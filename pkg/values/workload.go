package values

import (
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Program is one controller or server of a component.
type Program struct {
	// Its Deployment.
	Workload Workload `json:"workload,omitzero"`
}

// Reconciler is a controller that can shard its work across replicas.
type Reconciler struct {
	// Its Deployment or StatefulSet.
	Workload Workload `json:"workload,omitzero"`
	// Its concurrency.
	Tuning Tuning `json:"tuning,omitzero"`
}

// Scheduling is the part of a Workload that makes sense for all of them at once.
// Within a Workload, its Resources is hidden by the Workload's own.
type Scheduling struct {
	// Labels of the pods, merged with the chart's.
	PodLabels map[string]string `json:"podLabels,omitzero"`
	// Annotations of the pods, merged with the chart's.
	PodAnnotations map[string]string `json:"podAnnotations,omitzero"`
	// Labels of the nodes to run on.
	NodeSelector map[string]string `json:"nodeSelector,omitzero"`
	// Taints to tolerate.
	Tolerations []corev1.Toleration `json:"tolerations,omitzero"`
	// Replaces the chart's affinity.
	Affinity *corev1.Affinity `json:"affinity,omitzero"`
	// How to spread the pods.
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints,omitzero"`
	// The pods' PriorityClass.
	PriorityClassName *string `json:"priorityClassName,omitzero"`
	// Replaces the requests and limits that the chart gives each container.
	Resources *corev1.ResourceRequirements `json:"resources,omitzero"`
}

// Workload tunes one Deployment or StatefulSet. Each has one container of its
// own, so that container's fields sit at the top.
type Workload struct {
	// The number of pods. It is left to the autoscaler where there is one.
	Replicas *int32 `json:"replicas,omitzero" min:"0"`
	// Replaces the chart's image for this workload.
	Image *Image `json:"image,omitzero"`
	// Replaces the container's requests and limits.
	Resources *corev1.ResourceRequirements `json:"resources,omitzero"`
	// Environment variables. Each replaces the chart's variable of the same name.
	Env []corev1.EnvVar `json:"env,omitzero"`
	// Command-line arguments. Each replaces the chart's flag of the same name.
	ExtraArgs []string `json:"extraArgs,omitzero"`
	// Volumes. Each replaces the chart's volume of the same name.
	Volumes []corev1.Volume `json:"volumes,omitzero"`
	// Volume mounts. Each replaces the chart's mount of the same volume or path.
	VolumeMounts []corev1.VolumeMount `json:"volumeMounts,omitzero"`
	// Containers to run first.
	InitContainers []corev1.Container `json:"initContainers,omitzero"`
	// Containers to run beside the chart's.
	Sidecars []corev1.Container `json:"sidecars,omitzero"`
	// Labels of the Deployment or StatefulSet, merged with the chart's.
	Labels map[string]string `json:"labels,omitzero"`
	// Annotations of the Deployment or StatefulSet, merged with the chart's.
	Annotations map[string]string `json:"annotations,omitzero"`
	Scheduling  `json:",inline"`
	// The pods' RuntimeClass.
	RuntimeClassName *string `json:"runtimeClassName,omitzero"`
	// A HorizontalPodAutoscaler.
	Autoscaling Autoscaling `json:"autoscaling,omitzero"`
	// A PodDisruptionBudget.
	PodDisruptionBudget PodDisruptionBudget `json:"podDisruptionBudget,omitzero"`
}

// Autoscaling configures a HorizontalPodAutoscaler.
type Autoscaling struct {
	// Create the PodDisruptionBudget.
	Enabled *bool `json:"enabled,omitzero"`
	// The minimum number of pods. Defaults to the workload's `replicas`, or 1.
	MinReplicas *int32 `json:"minReplicas,omitzero" min:"1"`
	// The maximum number of pods. Defaults to 5, or to `minReplicas` if that is higher.
	MaxReplicas *int32 `json:"maxReplicas,omitzero" min:"1"`
	// The metrics to scale on. The default target is 100% of the CPU request.
	Metrics []autoscalingv2.MetricSpec `json:"metrics,omitzero"`
	// How fast to scale.
	Behavior *autoscalingv2.HorizontalPodAutoscalerBehavior `json:"behavior,omitzero"`
}

// PodDisruptionBudget limits evictions.
type PodDisruptionBudget struct {
	// Create the PodDisruptionBudget.
	Enabled *bool `json:"enabled,omitzero"`
	// The pods that may be down at once, as a number or a percentage. Defaults to 1.
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitzero" min:"0" pattern:"^[0-9]+%$"`
}

// The ways in which replicas of a Reconciler share the work.
const (
	LeaderElection     = "leaderElection"
	StatefulSet        = "statefulSet"
	NoHighAvailability = "none"
)

// Tuning sets a Reconciler's concurrency.
type Tuning struct {
	// How replicas share the work: by leader election, by StatefulSet ordinal with one bucket for each replica, or
	// not at all.
	HighAvailability *string `json:"highAvailability,omitzero" default:"leaderElection" enum:"leaderElection,statefulSet,none"`
	// The number of buckets into which leader election splits the work.
	Buckets *int32 `json:"buckets,omitzero" min:"1" max:"10"`
	// Workers for each kind of object.
	Threads *int32 `json:"threads,omitzero" min:"1"`
	// Requests per second to the API server.
	KubeAPIQPS *float64 `json:"kubeAPIQPS,omitzero" min:"0"`
	// Requests in a burst to the API server.
	KubeAPIBurst *int32 `json:"kubeAPIBurst,omitzero" min:"0"`
}
