package values

// Chains configures Tekton Chains. Its enums are those of Chains' own parser.
type Chains struct {
	// Install the Manual Approval Gate.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The Secret `signing-secrets`, which survives uninstall.
	SigningSecret SigningSecret `json:"signingSecret,omitzero"`
	// What is signed, and where it is stored.
	Artifacts Artifacts `json:"artifacts,omitzero"`
	// The settings of each storage back end.
	Storage ChainsStorage `json:"storage,omitzero"`
	// The builder's identity in provenance.
	BuilderID *string `json:"builderID,omitzero" key:"builder.id"`
	// The build type in provenance.
	BuildType *string `json:"buildType,omitzero" key:"builddefinition.buildtype" enum:"https://tekton.dev/chains/v2/slsa,https://tekton.dev/chains/v2/slsa-tekton"`
	// The settings of each signer.
	Signers Signers `json:"signers,omitzero"`
	// The Rekor transparency log.
	Transparency Transparency `json:"transparency,omitzero"`
	// The controller.
	Controller Reconciler `json:"controller,omitzero"`
}

// SigningSecret configures the Secret that holds the signing key.
type SigningSecret struct {
	// Have `helm osp apply` or the hooks generate a signing key if the Secret is empty. An existing key is never
	// replaced.
	Generate *bool `json:"generate,omitzero" default:"false"`
}

// Artifacts says what Chains signs.
type Artifacts struct {
	// Provenance of TaskRuns.
	TaskRun TaskRunArtifact `json:"taskRun,omitzero"`
	// Provenance of PipelineRuns.
	PipelineRun PipelineRunArtifact `json:"pipelineRun,omitzero"`
	// Signatures of built images.
	OCI OCIArtifact `json:"oci,omitzero"`
}

// TaskRunArtifact configures the provenance of TaskRuns.
type TaskRunArtifact struct {
	// The payload's format.
	Format *string `json:"format,omitzero" key:"artifacts.taskrun.format" default:"in-toto" enum:"in-toto,slsa/v1,slsa/v2alpha3,slsa/v2alpha4"`
	// Where to store it. An empty list turns it off.
	Storage []string `json:"storage,omitzero" key:"artifacts.taskrun.storage" default:"[oci]" enum:"tekton,oci,gcs,docdb,grafeas,kafka,archivista"`
	// What signs it.
	Signer *string `json:"signer,omitzero" key:"artifacts.taskrun.signer" enum:"x509,kms,none"`
}

// PipelineRunArtifact configures the provenance of PipelineRuns.
type PipelineRunArtifact struct {
	// The payload's format.
	Format *string `json:"format,omitzero" key:"artifacts.pipelinerun.format" default:"in-toto" enum:"in-toto,slsa/v1,slsa/v2alpha3,slsa/v2alpha4"`
	// Where to store it. An empty list turns it off.
	Storage []string `json:"storage,omitzero" key:"artifacts.pipelinerun.storage" default:"[oci]" enum:"tekton,oci,gcs,docdb,grafeas,archivista"`
	// What signs it.
	Signer *string `json:"signer,omitzero" key:"artifacts.pipelinerun.signer" enum:"x509,kms,none"`
	// Take inputs and outputs from the child TaskRuns too.
	DeepInspection *bool `json:"deepInspection,omitzero" key:"artifacts.pipelinerun.enable-deep-inspection"`
}

// OCIArtifact configures the signatures of images.
type OCIArtifact struct {
	// The payload's format.
	Format *string `json:"format,omitzero" key:"artifacts.oci.format" default:"simplesigning" enum:"simplesigning"`
	// Where to store it. An empty list turns it off.
	Storage []string `json:"storage,omitzero" key:"artifacts.oci.storage" default:"[oci]" enum:"tekton,oci,gcs,docdb,grafeas,kafka,archivista"`
	// What signs it.
	Signer *string `json:"signer,omitzero" key:"artifacts.oci.signer" enum:"x509,kms,none"`
}

// ChainsStorage holds the settings of each back end.
type ChainsStorage struct {
	// Google Cloud Storage.
	GCS GCSStorage `json:"gcs,omitzero"`
	// An OCI registry.
	OCI OCIStorage `json:"oci,omitzero"`
	// A document database.
	DocDB DocDBStorage `json:"docDB,omitzero"`
	// Grafeas.
	Grafeas GrafeasStorage `json:"grafeas,omitzero"`
	// Archivista.
	Archivista ArchivistaStorage `json:"archivista,omitzero"`
	// A message queue.
	PubSub PubSubStorage `json:"pubSub,omitzero"`
}

// GCSStorage locates a bucket.
type GCSStorage struct {
	// The bucket.
	Bucket *string `json:"bucket,omitzero" key:"storage.gcs.bucket"`
}

// OCIStorage locates a repository.
type OCIStorage struct {
	// The repository for signatures. By default they are stored beside each image.
	Repository *string `json:"repository,omitzero" key:"storage.oci.repository"`
	// Reach it without verifying TLS.
	Insecure *bool `json:"insecure,omitzero" key:"storage.oci.repository.insecure"`
	// How signatures and attestations are encoded. Defaults to `dsse`.
	EncodingFormat *string `json:"encodingFormat,omitzero" key:"storage.oci.encoding-format" enum:"dsse,sigstore-bundle" since:"1.24.0"`
}

// DocDBStorage locates a document database.
type DocDBStorage struct {
	// The collection's URL.
	URL *string `json:"url,omitzero" key:"storage.docdb.url"`
	// The MongoDB server's URL, which must not hold a password.
	MongoServerURL *string `json:"mongoServerURL,omitzero" key:"storage.docdb.mongo-server-url"`
	// A mounted directory whose file MONGO_SERVER_URL holds the MongoDB server's URL.
	MongoServerURLDir *string `json:"mongoServerURLDir,omitzero" key:"storage.docdb.mongo-server-url-dir"`
	// A mounted file that holds the MongoDB server's URL.
	MongoServerURLPath *string `json:"mongoServerURLPath,omitzero" key:"storage.docdb.mongo-server-url-path"`
}

// GrafeasStorage locates a Grafeas note.
type GrafeasStorage struct {
	// The project.
	ProjectID *string `json:"projectID,omitzero" key:"storage.grafeas.projectid"`
	// The prefix of note names.
	NoteID *string `json:"noteID,omitzero" key:"storage.grafeas.noteid"`
	// The notes' readable name.
	NoteHint *string `json:"noteHint,omitzero" key:"storage.grafeas.notehint"`
}

// ArchivistaStorage locates an Archivista server.
type ArchivistaStorage struct {
	// Its URL.
	URL *string `json:"url,omitzero" key:"storage.archivista.url"`
}

// PubSubStorage locates a topic.
type PubSubStorage struct {
	// The kind of queue.
	Provider *string `json:"provider,omitzero" key:"storage.pubsub.provider" enum:"inmemory,kafka"`
	// The topic.
	Topic *string `json:"topic,omitzero" key:"storage.pubsub.topic"`
	// Kafka's brokers, as host:port.
	KafkaBootstrapServers []string `json:"kafkaBootstrapServers,omitzero" key:"storage.pubsub.kafka.bootstrap.servers"`
}

// Transparency configures uploads to Rekor.
type Transparency struct {
	// Upload signatures.
	Enabled *bool `json:"enabled,omitzero" default:"false"`
	// Upload only for runs annotated `chains.tekton.dev/transparency-upload`.
	RequireAnnotation *bool `json:"requireAnnotation,omitzero" default:"false"`
	// The log's URL. Defaults to the public Rekor.
	URL *string `json:"url,omitzero" key:"transparency.url"`
}
