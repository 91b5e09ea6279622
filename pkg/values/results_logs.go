package values

// Logs says where Results keeps the logs of runs.
type Logs struct {
	// Serve logs. Off by default, unless `lokiStack` is set.
	Enabled *bool `json:"enabled,omitzero" key:"LOGS_API"`
	// The store. Defaults to File, or Loki with `lokiStack`.
	Type *string `json:"type,omitzero" key:"LOGS_TYPE" enum:"File,S3,GCS,Loki,Blob,Splunk"`
	// The directory or prefix in the store. Defaults to `/logs`.
	Path *string `json:"path,omitzero" key:"LOGS_PATH"`
	// The size of the streaming buffer, in bytes.
	BufferSize *int64 `json:"bufferSize,omitzero" key:"LOGS_BUFFER_SIZE" min:"0"`
	// Logs in files.
	File FileLogs `json:"file,omitzero"`
	// Logs in S3.
	S3 S3Logs `json:"s3,omitzero"`
	// Logs in Google Cloud Storage.
	GCS GCSLogs `json:"gcs,omitzero"`
	// A LokiStack of OpenShift Logging, from which the plugin's settings follow.
	LokiStack *LokiStack `json:"lokiStack,omitzero"`
	// How to read logs that a forwarder stored.
	Plugin LogPlugin `json:"plugin,omitzero"`
}

// FileLogs configures logs in files.
type FileLogs struct {
	// A PersistentVolumeClaim of yours, mounted at `path`.
	ClaimName *Name `json:"claimName,omitzero"`
}

// S3Logs configures logs in S3.
type S3Logs struct {
	// A Secret with the S3_* variables: bucket, endpoint, region and keys.
	SecretName *Name `json:"secretName,omitzero"`
}

// GCSLogs configures logs in Google Cloud Storage.
type GCSLogs struct {
	// The bucket.
	Bucket *string `json:"bucket,omitzero" key:"GCS_BUCKET_NAME"`
	// An emulator to use instead.
	EmulatorHost *string `json:"emulatorHost,omitzero" key:"STORAGE_EMULATOR_HOST"`
	// A Secret with the service account's key file.
	CredentialsSecret *SecretKey `json:"credentialsSecret,omitzero"`
}

// LokiStack locates a LokiStack.
type LokiStack struct {
	// Its name.
	Name *Name `json:"name,omitzero" required:"true"`
	// Its namespace.
	Namespace *Name `json:"namespace,omitzero" required:"true"`
}

// LogPlugin says how to read logs that a forwarder stored.
type LogPlugin struct {
	// The store's URL.
	URL *string `json:"url,omitzero" key:"LOGGING_PLUGIN_API_URL"`
	// The path of its API behind a gateway.
	ProxyPath *string `json:"proxyPath,omitzero" key:"LOGGING_PLUGIN_PROXY_PATH"`
	// A mounted file with the bearer token.
	TokenPath *string `json:"tokenPath,omitzero" key:"LOGGING_PLUGIN_TOKEN_PATH"`
	// The label that holds the namespace.
	NamespaceKey *string `json:"namespaceKey,omitzero" key:"LOGGING_PLUGIN_NAMESPACE_KEY"`
	// Labels to add to every query.
	StaticLabels map[string]string `json:"staticLabels,omitzero" key:"LOGGING_PLUGIN_STATIC_LABELS" as:"pairs"`
	// The store's CA certificate, in PEM.
	CACert *string `json:"caCert,omitzero" key:"LOGGING_PLUGIN_CA_CERT"`
	// Verify the store's certificate. On by default.
	VerifyTLS *bool `json:"verifyTLS,omitzero" key:"LOGGING_PLUGIN_TLS_VERIFICATION_DISABLE" as:"not"`
	// How far the forwarder may lag, in whole minutes.
	ForwarderDelay *Minutes `json:"forwarderDelay,omitzero" key:"LOGGING_PLUGIN_FORWARDER_DELAY_DURATION" as:"minutes"`
	// The most lines in one query.
	QueryLimit *int32 `json:"queryLimit,omitzero" key:"LOGGING_PLUGIN_QUERY_LIMIT" min:"0"`
	// Parameters to add to every query.
	QueryParams map[string]string `json:"queryParams,omitzero" key:"LOGGING_PLUGIN_QUERY_PARAMS" as:"query"`
	// Matches the parts of a log that is split over several objects.
	MultipartRegex *string `json:"multipartRegex,omitzero" key:"LOGGING_PLUGIN_MULTIPART_REGEX"`
}
