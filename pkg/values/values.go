// Package values defines the chart's values, which are also the spec of an
// OpenShiftPipelineConfig, and loads and validates them.
//
// The types are the one source: the schema, values.yaml, the CRD, the reference
// page and the chart's binding table are generated from their comments and
// struct tags, which [Field] describes. A Values holds only what was set.
package values

//go:generate go run ../../tools/valuesgen ../..

// Object is a fragment in Kubernetes' or Tekton's own spelling, which the chart
// passes on without knowing its shape.
type Object = map[string]any

// Values is one whole configuration.
type Values struct {
	// The version of OpenShift Pipelines to run. If empty, the chart's appVersion is used.
	Version *string `json:"version,omitzero" default:""`
	// Where images come from.
	Images Images `json:"images,omitzero"`
	// The CustomResourceDefinitions. No setting deletes them, because that would delete every run.
	CRDs CRDs `json:"crds,omitzero"`
	// Labels for every object.
	CommonLabels map[string]string `json:"commonLabels,omitzero" default:"{}"`
	// Annotations for every object.
	CommonAnnotations map[string]string `json:"commonAnnotations,omitzero" default:"{}"`
	// Labels and annotations for the install namespace. Helm cannot set them, so `helm osp apply` and the hooks do.
	// With plain Helm, the notes print the command.
	NamespaceMetadata Metadata `json:"namespaceMetadata,omitzero"`
	// Scheduling and resources of every workload. A component's `workload` overrides it.
	WorkloadDefaults Scheduling `json:"workloadDefaults,omitzero"`
	// ServiceMonitors, alerts, a dashboard, and the permissions that OpenShift's Prometheus needs.
	Monitoring Monitoring `json:"monitoring,omitzero"`
	// TLS of the servers that the chart runs. The defaults are OpenShift's Intermediate profile.
	TLS TLS `json:"tls,omitzero"`
	// NetworkPolicies for the chart's own pods.
	NetworkPolicy NetworkPolicy `json:"networkPolicy,omitzero"`
	// The agent sets up tenant namespaces, injects proxy settings and CA bundles, and prunes on a schedule.
	Agent Agent `json:"agent,omitzero"`
	// Jobs that run the checks before and after each install and upgrade.
	Hooks Hooks `json:"hooks,omitzero"`
	// The cluster's proxy, for the controllers and, through the agent, for runs.
	Proxy Proxy `json:"proxy,omitzero"`
	// What each user namespace gets, from the agent or from `helm osp tenants sync`.
	Tenants Tenants `json:"tenants,omitzero"`
	// Tekton Pipelines, which is always installed.
	Pipelines Pipelines `json:"pipelines,omitzero"`
	// Tekton Triggers.
	Triggers Triggers `json:"triggers,omitzero"`
	// Tekton Chains.
	Chains Chains `json:"chains,omitzero" to:"ConfigMap/chains-config"`
	// Tekton Results.
	Results Results `json:"results,omitzero" to:"env/tekton-results-api"`
	// Pipelines as Code.
	PipelinesAsCode PipelinesAsCode `json:"pipelinesAsCode,omitzero"`
	// Deletion of finished runs.
	Pruner Pruner `json:"pruner,omitzero"`
	// Ready-made objects for users.
	Addons Addons `json:"addons,omitzero"`
	// The Tasks, StepActions and templates of the second chart, openshift-pipelines-catalog.
	Catalog Catalog `json:"catalog,omitzero"`
	// The Pipelines pages of the OpenShift console.
	ConsolePlugin ConsolePlugin `json:"consolePlugin,omitzero"`
	// The ApprovalTask custom task.
	ManualApprovalGate ManualApprovalGate `json:"manualApprovalGate,omitzero"`
	// Queueing of PipelineRuns by Kueue, on one cluster or several. It is a preview, as it is upstream.
	Scheduler Scheduler `json:"scheduler,omitzero"`
	// Patches for rendered objects, keyed by Kind/name and applied last. Maps are merged, null removes a key, lists
	// of named items are merged by name, and other lists are replaced. Naming an object that neither chart renders is
	// an error.
	Overrides map[string]Object `json:"overrides,omitzero" default:"{}" keys:"^[A-Z][A-Za-z0-9]*/[^/]+$"`
	// Whole objects to add, keyed by Kind/name, which gives their kind and name. They are
	// not treated as templates.
	ExtraObjects map[string]Object `json:"extraObjects,omitzero" default:"{}" keys:"^[A-Z][A-Za-z0-9]*/[^/]+$"`
}

// Images says where images come from.
type Images struct {
	// A mirror, as host[:port][/path]. It replaces the host of every image, and keeps its path and digest. Images in
	// the internal registry are not affected.
	Registry *string `json:"registry,omitzero" default:"" pattern:"^([A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]+)?(/[a-z0-9][a-z0-9._-]*)*/?)?$"`
	// Pull policy of every workload.
	PullPolicy *string `json:"pullPolicy,omitzero" default:"IfNotPresent" enum:"Always,IfNotPresent,Never"`
	// Names of pull Secrets in the release namespace.
	PullSecrets []string `json:"pullSecrets,omitzero" default:"[]"`
	// Full references for the images that controllers put into the pods they create.
	ByName NamedImages `json:"byName,omitzero" to:"flag/tekton-pipelines-controller"`
}

// NamedImages are the images that are not workloads of the chart.
type NamedImages struct {
	// Wraps each step.
	Entrypoint *Image `json:"entrypoint,omitzero" key:"entrypoint-image"`
	// Stops sidecars.
	Nop *Image `json:"nop,omitzero" key:"nop-image"`
	// Reads results from sidecar logs.
	SidecarLogResults *Image `json:"sidecarLogResults,omitzero" key:"sidecarlogresults-image"`
	// Creates working directories.
	WorkingDirInit *Image `json:"workingDirInit,omitzero" key:"workingdirinit-image"`
	// Places scripts.
	Shell *Image `json:"shell,omitzero" key:"shell-image"`
	// Places scripts on Windows nodes.
	ShellWindows *Image `json:"shellWindows,omitzero" key:"shell-image-win"`
	// Runs each EventListener.
	EventListener *Image `json:"eventListener,omitzero" to:"flag/tekton-triggers-controller" key:"el-image"`
}

// CRDs configures the CustomResourceDefinitions.
type CRDs struct {
	// Render the CRDs. If false, something else must install them. CRDs that are already installed are kept.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// Install admission policies that refuse to delete the CRDs, the signing key and the Results database, or to give
	// them another owner.
	Protection *bool `json:"protection,omitzero" default:"true"`
}

// Metadata is labels and annotations.
type Metadata struct {
	// Labels to set.
	Labels map[string]string `json:"labels,omitzero" default:"{}"`
	// Annotations to set.
	Annotations map[string]string `json:"annotations,omitzero" default:"{}"`
}

// Monitoring configures scraping.
type Monitoring struct {
	// Let the cluster's Prometheus scrape the controllers.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// A PrometheusRule with an alert for each way in which CI breaks. If unset, it is installed if the cluster has
	// that API.
	Alerts *bool `json:"alerts,omitzero"`
	// A dashboard under Observe in the console. It is a ConfigMap in the namespace openshift-config-managed.
	Dashboard *bool `json:"dashboard,omitzero" default:"false"`
}

// TLS is the profile of the servers that the chart runs.
type TLS struct {
	// Pass this profile to the servers. If false, each uses its own defaults.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The oldest protocol version to accept.
	MinVersion *string `json:"minVersion,omitzero" default:"1.2" enum:"1.0,1.1,1.2,1.3"`
	// Cipher suites by their IANA names. Defaults to those of the Intermediate profile.
	CipherSuites []string `json:"cipherSuites,omitzero" pattern:"^TLS_[A-Z0-9_]+$"`
}

// Agent configures the project's own controller.
type Agent struct {
	// The image of the agent and the hooks. Without it there is no agent, no checks under plain Helm, and no
	// scheduled pruning. A packaged chart has a default, which `""` turns off.
	Image *string `json:"image,omitzero"`
	// The agent's Deployment. Its webhook handles the pod of every run, so it has two replicas and a
	// PodDisruptionBudget.
	Workload Workload `json:"workload,omitzero" default:"{replicas: 2, podDisruptionBudget: {enabled: true}}"`
	// Automatic repair of changes that were made outside Helm.
	Repair Repair `json:"repair,omitzero"`
}

// Repair configures what the agent repairs.
type Repair struct {
	// Restore a deleted or edited Deployment, StatefulSet, ConfigMap, Service or webhook configuration of the Helm
	// release. The agent may then write those objects, and read the Secrets of its namespace.
	Enabled *bool `json:"enabled,omitzero" default:"false"`
}

// Hooks configures the Helm hooks.
type Hooks struct {
	// Run the hooks, and provide the test for `helm test`. The hooks need `agent.image`, but the test does not.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
}

// Proxy mirrors the status of the cluster's Proxy object.
type Proxy struct {
	// HTTP_PROXY.
	HTTP *string `json:"http,omitzero"`
	// HTTPS_PROXY.
	HTTPS *string `json:"https,omitzero"`
	// NO_PROXY: hosts, domains and networks to reach directly.
	NoProxy []string `json:"noProxy,omitzero"`
}

// Tenants says what each user namespace gets.
type Tenants struct {
	// The `pipeline` ServiceAccount, with the permission to use the SCC.
	ServiceAccount Switch `json:"serviceAccount,omitzero"`
	// The RoleBinding that gives `pipeline` the `edit` role.
	EditRoleBinding Switch `json:"editRoleBinding,omitzero"`
	// The ConfigMaps that OpenShift fills with the trusted and the service CA.
	CABundles Switch `json:"caBundles,omitzero"`
	// The SecurityContextConstraints of runs.
	SCC SCC `json:"scc,omitzero"`
	// The agent's webhook, which gives run pods the proxy settings and the CA bundles.
	Injection Switch `json:"injection,omitzero"`
}

// Switch is a feature that is on by default.
type Switch struct {
	// Provide this in every user namespace.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
}

// SCC names SecurityContextConstraints.
type SCC struct {
	// The SCC of a namespace that does not request one.
	Default *Name `json:"default,omitzero" default:"pipelines-scc"`
	// The most permissive SCC that a namespace may request with the annotation `operator.tekton.dev/scc`. If unset,
	// no new request may exceed the default SCC.
	MaxAllowed *Name `json:"maxAllowed,omitzero"`
}

// Addons are ready-made objects.
type Addons struct {
	// ClusterTriggerBindings for GitHub, GitLab and Bitbucket. They need Triggers.
	TriggerBindings *bool `json:"triggerBindings,omitzero" default:"true"`
}

// ConsolePlugin configures the console's Pipelines pages.
type ConsolePlugin struct {
	// Serve the plugin. It is off by default because its only public images are moving tags.
	Enabled *bool `json:"enabled,omitzero" default:"false"`
	// The web server's Deployment.
	Workload Workload `json:"workload,omitzero"`
}

// ManualApprovalGate configures the ApprovalTask custom task.
type ManualApprovalGate struct {
	// Install the Manual Approval Gate.
	Enabled *bool `json:"enabled,omitzero" default:"false"`
	// The controller.
	Controller Program `json:"controller,omitzero"`
	// The admission webhook.
	Webhook Program `json:"webhook,omitzero"`
}
