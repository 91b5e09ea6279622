package values

// Triggers configures Tekton Triggers.
type Triggers struct {
	// Install the Manual Approval Gate.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// Feature flags.
	Features TriggerFeatures `json:"features,omitzero" to:"ConfigMap/feature-flags-triggers"`
	// Defaults for EventListeners. Their user and group IDs are always left to the SCC.
	Defaults TriggerDefaults `json:"defaults,omitzero" to:"ConfigMap/config-defaults-triggers"`
	// The controller of EventListeners.
	Controller Program `json:"controller,omitzero"`
	// The admission webhook.
	Webhook Program `json:"webhook,omitzero"`
	// The server of the built-in ClusterInterceptors.
	Interceptors Program `json:"interceptors,omitzero"`
}

// TriggerFeatures are the feature flags of Triggers.
type TriggerFeatures struct {
	// The least stable level of API fields to allow.
	APIFields *string `json:"apiFields,omitzero" key:"enable-api-fields" default:"stable" enum:"stable,alpha"`
}

// TriggerDefaults are the defaults for EventListeners.
type TriggerDefaults struct {
	// The ServiceAccount of EventListeners. Defaults to `pipeline` if the agent creates that, and otherwise to
	// `default`.
	ServiceAccount *string `json:"serviceAccount,omitzero" key:"default-service-account"`
}
