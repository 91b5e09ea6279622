package values

// Resolvers configures remote resolution.
type Resolvers struct {
	// The one controller that runs every resolver.
	Controller Reconciler `json:"controller,omitzero"`
	// Resolution from Git repositories.
	Git GitResolver `json:"git,omitzero" to:"ConfigMap/git-resolver-config"`
	// Resolution from OCI bundles.
	Bundles BundlesResolver `json:"bundles,omitzero" to:"ConfigMap/bundleresolver-config"`
	// Resolution from other namespaces.
	Cluster ClusterResolver `json:"cluster,omitzero" to:"ConfigMap/cluster-resolver-config"`
	// Resolution from Artifact Hub or a Tekton Hub.
	Hub HubResolver `json:"hub,omitzero" to:"ConfigMap/hubresolver-config"`
	// Resolution from URLs.
	HTTP HTTPResolver `json:"http,omitzero" to:"ConfigMap/http-resolver-config"`
}

// GitResolver configures the git resolver.
type GitResolver struct {
	// Enable the http resolver.
	Enabled *bool `json:"enabled,omitzero" to:"ConfigMap/resolvers-feature-flags" key:"enable-git-resolver" default:"true"`
	// The repository to clone when a reference names none.
	DefaultURL *string `json:"defaultURL,omitzero" key:"default-url" default:"https://github.com/tektoncd/catalog.git"`
	// The revision when a reference names none.
	DefaultRevision *string `json:"defaultRevision,omitzero" key:"default-revision" default:"main"`
	// The organisation when a reference names none.
	DefaultOrg *string `json:"defaultOrg,omitzero" key:"default-org" default:""`
	// How long one fetch may take.
	FetchTimeout *Duration `json:"fetchTimeout,omitzero" key:"fetch-timeout" default:"1m"`
	// The Git host's API, such as github, gitlab, gitea, bitbucketserver or bitbucketcloud.
	SCMType *string `json:"scmType,omitzero" key:"scm-type" default:"github"`
	// That API's URL, for a host of your own.
	ServerURL *string `json:"serverURL,omitzero" key:"server-url" default:""`
	// The Secret with that API's token.
	APITokenSecret GitTokenSecret `json:"apiTokenSecret,omitzero"`
	// How a failed fetch is retried.
	Backoff GitBackoff `json:"backoff,omitzero"`
}

// GitBackoff configures the git resolver's retries.
type GitBackoff struct {
	// The delay before the first retry.
	Duration *Duration `json:"duration,omitzero" key:"backoff-duration" since:"1.24.0"`
	// The factor by which the delay grows.
	Factor *float64 `json:"factor,omitzero" key:"backoff-factor" min:"0" since:"1.24.0"`
	// The fraction of a delay that may be added to it at random.
	Jitter *float64 `json:"jitter,omitzero" key:"backoff-jitter" min:"0" since:"1.24.0"`
	// The number of attempts.
	Steps *int32 `json:"steps,omitzero" key:"backoff-steps" min:"1" since:"1.24.0"`
	// The longest delay.
	Cap *Duration `json:"cap,omitzero" key:"backoff-cap" since:"1.24.0"`
}

// GitTokenSecret points at the git resolver's token.
type GitTokenSecret struct {
	// The Secret's name.
	Name *string `json:"name,omitzero" key:"api-token-secret-name" default:""`
	// The entry's key.
	Key *string `json:"key,omitzero" key:"api-token-secret-key" default:""`
	// The Secret's namespace.
	Namespace *string `json:"namespace,omitzero" key:"api-token-secret-namespace" default:"default"`
}

// BundlesResolver configures the bundles resolver.
type BundlesResolver struct {
	// Enable the http resolver.
	Enabled *bool `json:"enabled,omitzero" to:"ConfigMap/resolvers-feature-flags" key:"enable-bundles-resolver" default:"true"`
	// The kind when a reference names none.
	DefaultKind *string `json:"defaultKind,omitzero" key:"default-kind" default:"task"`
	// The ServiceAccount whose pull Secrets are used.
	DefaultServiceAccount *string `json:"defaultServiceAccount,omitzero" key:"default-service-account" default:"default"`
}

// ClusterResolver configures the cluster resolver.
type ClusterResolver struct {
	// Enable the http resolver.
	Enabled *bool `json:"enabled,omitzero" to:"ConfigMap/resolvers-feature-flags" key:"enable-cluster-resolver" default:"true"`
	// The kind when a reference names none.
	DefaultKind *string `json:"defaultKind,omitzero" key:"default-kind" default:"task"`
	// The namespace when a reference names none.
	DefaultNamespace *string `json:"defaultNamespace,omitzero" key:"default-namespace" default:""`
	// The only namespaces to read. Empty allows all.
	AllowedNamespaces []string `json:"allowedNamespaces,omitzero" key:"allowed-namespaces" default:"[]"`
	// Namespaces never to read.
	BlockedNamespaces []string `json:"blockedNamespaces,omitzero" key:"blocked-namespaces" default:"[]"`
}

// HubResolver configures the hub resolver.
type HubResolver struct {
	// Enable the http resolver.
	Enabled *bool `json:"enabled,omitzero" to:"ConfigMap/resolvers-feature-flags" key:"enable-hub-resolver" default:"true"`
	// The hub when a reference names none.
	DefaultType *string `json:"defaultType,omitzero" key:"default-type" default:"artifact" enum:"artifact,tekton"`
	// The kind when a reference names none.
	DefaultKind *string `json:"defaultKind,omitzero" key:"default-kind" default:"task"`
	// Artifact Hub.
	ArtifactHub ArtifactHub `json:"artifactHub,omitzero"`
	// A Tekton Hub.
	TektonHub TektonHub `json:"tektonHub,omitzero"`
}

// ArtifactHub locates an Artifact Hub.
type ArtifactHub struct {
	// Its URL. Defaults to the public Artifact Hub.
	URL *string `json:"url,omitzero" to:"env/tekton-pipelines-remote-resolvers" key:"ARTIFACT_HUB_API"`
	// The catalog of Tasks.
	TaskCatalog *string `json:"taskCatalog,omitzero" key:"default-artifact-hub-task-catalog" default:"tekton-catalog-tasks"`
	// The catalog of Pipelines.
	PipelineCatalog *string `json:"pipelineCatalog,omitzero" key:"default-artifact-hub-pipeline-catalog" default:"tekton-catalog-pipelines"`
}

// TektonHub locates a Tekton Hub.
type TektonHub struct {
	// Its API's URL.
	URL *string `json:"url,omitzero" to:"env/tekton-pipelines-remote-resolvers" key:"TEKTON_HUB_API"`
	// The catalog.
	Catalog *string `json:"catalog,omitzero" key:"default-tekton-hub-catalog" default:"Tekton"`
}

// HTTPResolver configures the http resolver.
type HTTPResolver struct {
	// Enable the http resolver.
	Enabled *bool `json:"enabled,omitzero" to:"ConfigMap/resolvers-feature-flags" key:"enable-http-resolver" default:"true"`
	// How long one fetch may take.
	FetchTimeout *Duration `json:"fetchTimeout,omitzero" key:"fetch-timeout" default:"1m"`
}
