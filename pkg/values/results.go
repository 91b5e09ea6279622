package values

// Results configures Tekton Results.
type Results struct {
	// Install the Manual Approval Gate.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The PostgreSQL database.
	Database Database `json:"database,omitzero"`
	// Where the logs of runs are kept.
	Logs Logs `json:"logs,omitzero"`
	// The API server.
	API ResultsAPI `json:"api,omitzero"`
	// The controller that sends runs to the API.
	Watcher Reconciler `json:"watcher,omitzero"`
	// What that controller stores, and which runs it then deletes.
	Archive Archive `json:"archive,omitzero" to:"flag/tekton-results-watcher"`
	// Deletion of old records.
	Retention Retention `json:"retention,omitzero" to:"ConfigMap/tekton-results-config-results-retention-policy"`
}

// The places where the Results database can run.
const (
	InternalDatabase = "internal"
	ExternalDatabase = "external"
)

// Database configures the Results database.
type Database struct {
	// Whether the chart runs PostgreSQL, or you do.
	Type *string `json:"type,omitzero" default:"internal" enum:"internal,external"`
	// The database server's host name. Required for an external database.
	Host *string `json:"host,omitzero" key:"DB_HOST"`
	// Its port. Defaults to 5432.
	Port *int32 `json:"port,omitzero" key:"DB_PORT" min:"1" max:"65535"`
	// The database. Defaults to `tekton-results`.
	Name *string `json:"name,omitzero" key:"DB_NAME"`
	// PostgreSQL's sslmode. Defaults to `disable`.
	SSLMode *string `json:"sslMode,omitzero" key:"DB_SSLMODE" enum:"disable,allow,prefer,require,verify-ca,verify-full"`
	// A mounted file with the server's CA.
	SSLRootCert *string `json:"sslRootCert,omitzero" key:"DB_SSLROOTCERT"`
	// Migrate the database schema at startup. On by default.
	AutoMigration *bool `json:"autoMigration,omitzero" key:"DB_ENABLE_AUTO_MIGRATION"`
	// The Secret with the user and the password.
	CredentialsSecret DatabaseSecret `json:"credentialsSecret,omitzero"`
	// The internal database's PersistentVolumeClaim.
	Persistence Persistence `json:"persistence,omitzero"`
	// The internal database's StatefulSet.
	Workload Workload `json:"workload,omitzero"`
}

// DatabaseSecret points at the database's credentials.
type DatabaseSecret struct {
	// A Secret of your own. If unset, the chart creates `tekton-results-postgres` with a generated password. That
	// needs access to the cluster, so name a Secret under Argo CD or `helm template`.
	Name *Name `json:"name,omitzero"`
	// The user's key in your Secret. Defaults to POSTGRES_USER.
	UserKey *string `json:"userKey,omitzero"`
	// The password's key in your Secret. Defaults to POSTGRES_PASSWORD.
	PasswordKey *string `json:"passwordKey,omitzero"`
}

// Persistence configures a volume claim.
type Persistence struct {
	// Its size. `helm osp apply` grows the claim if its StorageClass allows that. It never shrinks.
	Size *string `json:"size,omitzero" default:"1Gi" pattern:"^[0-9]+(\\.[0-9]+)?([KMGTPE]i|[kMGTPE])?$"`
	// Its StorageClass, which cannot change later. Defaults to the cluster's default.
	StorageClassName *string `json:"storageClassName,omitzero"`
}

// ResultsAPI configures the Results API server.
type ResultsAPI struct {
	// The port for gRPC and REST. Defaults to 8080.
	Port *int32 `json:"port,omitzero" key:"SERVER_PORT" min:"1" max:"65535"`
	// The log level. Defaults to `info`.
	LogLevel *string `json:"logLevel,omitzero" key:"LOG_LEVEL" enum:"debug,info,warn,error,dpanic,panic,fatal"`
	// Access control.
	Auth ResultsAuth `json:"auth,omitzero"`
	// Prometheus metrics.
	Metrics ResultsMetrics `json:"metrics,omitzero"`
	// The Route to the API.
	Route ResultsRoute `json:"route,omitzero"`
	// Its Deployment.
	Workload Workload `json:"workload,omitzero"`
}

// ResultsAuth configures access control.
type ResultsAuth struct {
	// Check callers against the cluster's RBAC. On by default.
	Enabled *bool `json:"enabled,omitzero" key:"AUTH_DISABLE" as:"not"`
	// Honour impersonation headers. On by default.
	Impersonation *bool `json:"impersonation,omitzero" key:"AUTH_IMPERSONATE"`
}

// ResultsMetrics configures the API's metrics.
type ResultsMetrics struct {
	// Their port. Defaults to 9090.
	Port *int32 `json:"port,omitzero" key:"PROMETHEUS_PORT" min:"1" max:"65535"`
	// Record latency histograms.
	Histograms *bool `json:"histograms,omitzero" key:"PROMETHEUS_HISTOGRAM"`
}

// ResultsRoute configures the Route to the API.
type ResultsRoute struct {
	Route `json:",inline"`
	// The path to serve.
	Path *string `json:"path,omitzero"`
	// Where TLS is terminated. The API serves only TLS, so `edge` cannot reach it.
	Termination *string `json:"termination,omitzero" default:"reencrypt" enum:"reencrypt,passthrough,edge"`
}

// Route configures an OpenShift Route.
type Route struct {
	// Create the PodDisruptionBudget.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// Its host name. If unset, the router picks one.
	Host *string `json:"host,omitzero"`
}

// Retention configures the deletion of old records.
type Retention struct {
	// When to delete.
	Schedule *Cron `json:"schedule,omitzero" key:"runAt" default:"5 5 * * 0"`
	// How long records are kept: a duration, or whole days such as `30d`.
	MaxAge *string `json:"maxAge,omitzero" key:"defaultRetention" as:"days" default:"30d" pattern:"^([0-9]+d|([0-9]+(\\.[0-9]+)?(h|m|s))+)$"`
	// Other ages for some records. Each policy has a `name`, a `retention` such as `90d`, and a `selector` with any of
	// `matchNamespaces`, `matchStatuses`, `matchLabels` and `matchAnnotations`. The first that matches a run counts.
	Policies []RetentionPolicy `json:"policies,omitzero" key:"policies" as:"yaml"`
	// The retention agent's Deployment.
	Workload Workload `json:"workload,omitzero"`
}

// RetentionPolicy gives some records another age than Retention.MaxAge.
type RetentionPolicy struct {
	// A name for people.
	Name *Name `json:"name,omitzero" required:"true"`
	// The runs that it is for. All of its conditions must hold.
	Selector RecordSelector `json:"selector,omitzero" required:"true"`
	// How long their records are kept: a duration, or whole days such as `90d`.
	Retention *string `json:"retention,omitzero" required:"true" pattern:"^([0-9]+d|([0-9]+(\\.[0-9]+)?(h|m|s))+)$"`
}

// RecordSelector picks runs. A run must have one of the values of each list.
type RecordSelector struct {
	// Namespaces.
	MatchNamespaces []Name `json:"matchNamespaces,omitzero"`
	// Reasons of the run's condition, such as Succeeded, Failed or Cancelled.
	MatchStatuses []Match `json:"matchStatuses,omitzero"`
	// Labels, each with the values that it may have.
	MatchLabels map[string][]Match `json:"matchLabels,omitzero" keys:"^[A-Za-z0-9._/-]+$"`
	// Annotations, each with the values that it may have.
	MatchAnnotations map[string][]Match `json:"matchAnnotations,omitzero" keys:"^[A-Za-z0-9._/-]+$"`
}
