package values

import corev1 "k8s.io/api/core/v1"

// Pipelines configures Tekton Pipelines.
type Pipelines struct {
	// Feature flags.
	Features PipelineFeatures `json:"features,omitzero" to:"ConfigMap/feature-flags"`
	// Defaults for runs.
	Defaults PipelineDefaults `json:"defaults,omitzero" to:"ConfigMap/config-defaults"`
	// The detail of run metrics.
	Metrics PipelineMetrics `json:"metrics,omitzero" to:"ConfigMap/config-observability"`
	// OpenTelemetry traces of reconciliation.
	Tracing Tracing `json:"tracing,omitzero" to:"ConfigMap/config-tracing"`
	// The controller of runs.
	Controller Reconciler `json:"controller,omitzero"`
	// The admission and conversion webhook.
	Webhook Program `json:"webhook,omitzero" default:"{workload: {autoscaling: {enabled: true}}}"`
	// The sender of CloudEvents.
	EventsController Program `json:"eventsController,omitzero"`
	// Remote resolution of Tasks and Pipelines.
	Resolvers Resolvers `json:"resolvers,omitzero"`
}

// PipelineFeatures are Tekton's feature flags.
type PipelineFeatures struct {
	// The least stable level of API fields to allow.
	APIFields *string `json:"apiFields,omitzero" key:"enable-api-fields" default:"beta" enum:"stable,beta,alpha"`
	// Which pods the affinity assistant keeps on one node.
	Coschedule *string `json:"coschedule,omitzero" key:"coschedule" default:"workspaces" enum:"workspaces,pipelineruns,isolate-pipelinerun,disabled"`
	// Start the first step only once sidecars are ready.
	AwaitSidecarReadiness *bool `json:"awaitSidecarReadiness,omitzero" key:"await-sidecar-readiness" default:"true"`
	// Expect something, such as a service mesh, to inject sidecars into run pods.
	InjectedSidecars *bool `json:"injectedSidecars,omitzero" key:"running-in-environment-with-injected-sidecars" default:"true"`
	// Refuse Git SSH Secrets that have no known_hosts.
	RequireGitSSHKnownHosts *bool `json:"requireGitSSHKnownHosts,omitzero" key:"require-git-ssh-secret-known-hosts" default:"false"`
	// Keep the pod of a cancelled run, for its logs.
	KeepPodOnCancel *bool `json:"keepPodOnCancel,omitzero" key:"keep-pod-on-cancel" default:"false"`
	// Give Tekton's own containers a restricted security context.
	SetSecurityContext *bool `json:"setSecurityContext,omitzero" key:"set-security-context" default:"false"`
	// Give those containers a read-only root filesystem as well.
	ReadOnlyRootFilesystem *bool `json:"readOnlyRootFilesystem,omitzero" key:"set-security-context-read-only-root-filesystem" default:"false"`
	// How a Task's results are passed out of its pod.
	ResultsFrom *string `json:"resultsFrom,omitzero" key:"results-from" default:"termination-message" enum:"termination-message,sidecar-logs"`
	// The largest result in bytes, under `sidecar-logs`.
	MaxResultSize *int32 `json:"maxResultSize,omitzero" key:"max-result-size" default:"4096" min:"0" max:"1572863"`
	// Attest run status with SPIRE.
	Nonfalsifiability *string `json:"nonfalsifiability,omitzero" key:"enforce-nonfalsifiability" default:"none" enum:"none,spire"`
	// What happens to a resource that no VerificationPolicy matches.
	VerificationNoMatchPolicy *string `json:"verificationNoMatchPolicy,omitzero" key:"trusted-resources-verification-no-match-policy" default:"ignore" enum:"ignore,warn,fail"`
	// The kinds that may not embed a spec.
	ForbiddenInlineSpecs []string `json:"forbiddenInlineSpecs,omitzero" key:"disable-inline-spec" default:"[]" enum:"pipeline,pipelinerun,taskrun"`
	// Copy the ServiceAccount's Git and registry credentials into steps.
	CredsInit *bool `json:"credsInit,omitzero" key:"disable-creds-init" as:"not" default:"true"`
	// Record the source and the feature flags in a run's status.
	ProvenanceInStatus *bool `json:"provenanceInStatus,omitzero" key:"enable-provenance-in-status" default:"true"`
	// Allow CEL in `when`.
	CELInWhen *bool `json:"celInWhen,omitzero" key:"enable-cel-in-whenexpression" default:"false"`
	// Allow `enum` on parameters.
	ParamEnum *bool `json:"paramEnum,omitzero" key:"enable-param-enum" default:"false"`
	// Has no effect: StepActions are always on in every supported version.
	StepActions *bool `json:"stepActions,omitzero" key:"enable-step-actions" default:"true"`
	// Send CloudEvents for CustomRuns. The default depends on `version`.
	CustomRunEvents *bool `json:"customRunEvents,omitzero" key:"send-cloudevents-for-runs" deprecated:"Tekton is to remove this flag and always send these events"`
	// Allow step and task artifacts.
	Artifacts *bool `json:"artifacts,omitzero" key:"enable-artifacts" default:"false"`
	// Allow a resolver reference written as one URL.
	ConciseResolverSyntax *bool `json:"conciseResolverSyntax,omitzero" key:"enable-concise-resolver-syntax" default:"false"`
	// Run sidecars as native Kubernetes sidecars.
	KubernetesSidecar *bool `json:"kubernetesSidecar,omitzero" key:"enable-kubernetes-sidecar" default:"false"`
	// Retry with back-off when a webhook times out while a pod or run is created.
	WaitExponentialBackoff *bool `json:"waitExponentialBackoff,omitzero" key:"enable-wait-exponential-backoff" default:"false"`
	// Save the controller's memory by dropping unused fields from its caches. A change restarts it.
	InformerCacheTransforms *bool `json:"informerCacheTransforms,omitzero" key:"enable-informer-cache-transforms" default:"true" since:"1.24.0"`
	// Compress termination messages, so that larger results fit. It needs `apiFields: alpha`.
	TerminationMessageCompression *bool `json:"terminationMessageCompression,omitzero" key:"enable-termination-message-compression" default:"false" since:"1.24.0"`
}

// PipelineDefaults are the defaults for runs.
type PipelineDefaults struct {
	// The ServiceAccount of EventListeners. Defaults to `pipeline` if the agent creates that, and otherwise to
	// `default`.
	ServiceAccount *string `json:"serviceAccount,omitzero" key:"default-service-account"`
	// The time limit of a run, in whole minutes. `0s` means none.
	Timeout *Minutes `json:"timeout,omitzero" key:"default-timeout-minutes" as:"minutes"`
	// The value of `app.kubernetes.io/managed-by` on run pods.
	ManagedByLabel *string `json:"managedByLabel,omitzero" key:"default-managed-by-label-value"`
	// The Tekton pod template of runs.
	PodTemplate Object `json:"podTemplate,omitzero" key:"default-pod-template"`
	// The Tekton pod template of affinity assistants.
	AffinityAssistantPodTemplate Object `json:"affinityAssistantPodTemplate,omitzero" key:"default-affinity-assistant-pod-template"`
	// The binding of a workspace that a TaskRun leaves unbound.
	TaskRunWorkspaceBinding Object `json:"taskRunWorkspaceBinding,omitzero" key:"default-task-run-workspace-binding"`
	// The URL that receives CloudEvents.
	CloudEventsSink *string `json:"cloudEventsSink,omitzero" key:"default-cloud-events-sink"`
	// The most combinations of one matrix.
	MaxMatrixCombinations *int32 `json:"maxMatrixCombinations,omitzero" key:"default-max-matrix-combinations-count" min:"0"`
	// Environment variables that a pod template may not set.
	ForbiddenEnv []string `json:"forbiddenEnv,omitzero" key:"default-forbidden-env"`
	// The resolver of a reference that names none.
	ResolverType *string `json:"resolverType,omitzero" key:"default-resolver-type"`
	// Requests and limits of run containers, by container name, `prefix-NAME` or `default`.
	ContainerResources map[string]corev1.ResourceRequirements `json:"containerResources,omitzero" key:"default-container-resource-requirements"`
	// How long a pod may fail to pull its image.
	ImagePullBackOffTimeout *Duration `json:"imagePullBackOffTimeout,omitzero" key:"default-imagepullbackoff-timeout"`
	// How long a pod may fail to create a container.
	CreateContainerErrorTimeout *Duration `json:"createContainerErrorTimeout,omitzero" key:"default-create-container-error-timeout" since:"1.24.0"`
	// How long remote resolution may take.
	MaxResolutionTimeout *Duration `json:"maxResolutionTimeout,omitzero" key:"default-maximum-resolution-timeout"`
	// How often the results sidecar looks for finished steps.
	SidecarLogPollingInterval *Duration `json:"sidecarLogPollingInterval,omitzero" key:"default-sidecar-log-polling-interval"`
	// How many StepActions are resolved at once.
	StepRefConcurrencyLimit *int32 `json:"stepRefConcurrencyLimit,omitzero" key:"default-step-ref-concurrency-limit" min:"1"`
}

// PipelineMetrics sets the detail of run metrics.
type PipelineMetrics struct {
	// Metrics of TaskRuns.
	TaskRun TaskRunMetrics `json:"taskRun,omitzero"`
	// Metrics of PipelineRuns.
	PipelineRun PipelineRunMetrics `json:"pipelineRun,omitzero"`
	// Label counts with the reason that a run ended.
	ReasonLabel *bool `json:"reasonLabel,omitzero" key:"metrics.count.enable-reason" default:"false"`
}

// TaskRunMetrics sets the detail of TaskRun metrics.
type TaskRunMetrics struct {
	// The most detailed label that the metrics get.
	Level *string `json:"level,omitzero" key:"metrics.taskrun.level" default:"task" enum:"taskrun,task,namespace"`
	// The kind of metric for durations.
	DurationType *string `json:"durationType,omitzero" key:"metrics.taskrun.duration-type" default:"histogram" enum:"histogram,lastvalue"`
}

// PipelineRunMetrics sets the detail of PipelineRun metrics.
type PipelineRunMetrics struct {
	// The most detailed label that the metrics get.
	Level *string `json:"level,omitzero" key:"metrics.pipelinerun.level" default:"pipeline" enum:"pipelinerun,pipeline,namespace"`
	// The kind of metric for durations.
	DurationType *string `json:"durationType,omitzero" key:"metrics.pipelinerun.duration-type" default:"histogram" enum:"histogram,lastvalue"`
}

// Tracing configures OpenTelemetry traces.
type Tracing struct {
	// Send traces. Off by default.
	Enabled *bool `json:"enabled,omitzero" key:"enabled"`
	// The collector's URL.
	Endpoint *string `json:"endpoint,omitzero" key:"endpoint"`
	// A Secret with the collector's `username` and `password`.
	SecretName *string `json:"secretName,omitzero" key:"credentialsSecret"`
}
