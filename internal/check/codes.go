package check

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

// Before a change.
var (
	platformUnsupported = finding.Define("PlatformUnsupported", finding.Error,
		"The cluster's Kubernetes or OpenShift is too old, or it is not OpenShift.")
	apiMissing = finding.Define("APIMissing", finding.Error,
		"The cluster does not serve a kind of object that the values ask for.")
	apiBroken = finding.Define("APIBroken", finding.Warning,
		"An aggregated API that the release does not need is registered but does not answer.")
	// PermissionMissing is shared with the takeover.
	PermissionMissing = finding.Define("PermissionMissing", finding.Error,
		"You lack a permission that the change needs.")
	releaseBusy = finding.Define("ReleaseBusy", finding.Error,
		"A plain Helm command is changing the release, or was killed while doing so less than 15 minutes ago.")
	// OperatorRunning is shared with the agent.
	OperatorRunning = finding.Define("OperatorRunning", finding.Error,
		"The Tekton operator is running, and would overwrite the chart's objects.")
	foreignOwner = finding.Define("ForeignOwner", finding.Error,
		"An object of the chart already exists, but does not belong to this Helm release.")
	storedVersionDropped = finding.Define("StoredVersionDropped", finding.Error,
		"Objects may be stored in a version that the new CRD lacks.")
	fieldDropped = finding.Define("FieldDropped", finding.Error,
		"The new CRD lacks fields that the installed one has, and the API server would erase them from existing objects.")
	immutableChanged = finding.Define("ImmutableField", finding.Error,
		"The change would modify an immutable field, so Helm would fail halfway.")
	referenceMissing = finding.Define("ReferenceMissing", finding.Error,
		"The values name a Secret, ConfigMap, PersistentVolumeClaim or class that does not exist.")
	databaseUnreadable = finding.Define("DatabaseVolumeUnreadable", finding.Error,
		"The volume of the Results database was written by a different PostgreSQL version or image than the one that "+
			"would start on it.")
	operatorOwnsNamespace = finding.Define("OperatorOwnsNamespace", finding.Error,
		"A resource of the operator owns the install namespace, so deleting it would delete the keys and the database.")
	storageMissing = finding.Define("StorageClassMissing", finding.Error,
		"A new PersistentVolumeClaim names no StorageClass, and the cluster has neither a default one nor a "+
			"volume for it.")
	serverRefuses = finding.Define("ServerRefuses", finding.Error,
		"The API server refuses an object in a dry run, so Helm would fail half-way.")
	sccRefused = finding.Define("SCCRefused", finding.Error,
		"`tenants.scc` names an SCC that does not exist, or a default that is more permissive than `maxAllowed`.")
	sccRequestRefused = finding.Define("SCCRequestRefused", finding.Warning,
		"A namespace asks for an SCC that it will not get.")
	finalizersStranded = finding.Define("FinalizersStranded", finding.Error,
		"Objects carry the finalizer of a component that is being switched off, and could then never be deleted.")
	kueueMissing = finding.Define("KueueMissing", finding.Error,
		"The values enable the scheduler, but Kueue is not running, or runs in another namespace than a hub expects.")
	kueueTooOld = finding.Define("KueueTooOld", finding.Error,
		"The cluster's Kueue lacks the API version that the scheduler uses.")
	kueueIgnoresRuns = finding.Define("KueueIgnoresRuns", finding.Error,
		"Kueue's configuration does not name PipelineRuns.")
	kueueNotExamined = finding.Define("KueueNotExamined", finding.Warning,
		"Kueue's configuration cannot be found or read, so it is not known whether it names PipelineRuns.")
	otherScheduler = finding.Define("OtherScheduler", finding.Error,
		"Another installer has installed tekton-kueue on the cluster.")
	queuedRunsStranded = finding.Define("QueuedRunsStranded", finding.Error,
		"The scheduler is being switched off while runs wait in its queue or hold its quota.")
)

// After a change.
var (
	crdNotEstablished = finding.Define("CRDNotEstablished", finding.Error,
		"A CRD is missing, or the API server does not serve it.")
	workloadNotReady = finding.Define("WorkloadNotReady", finding.Error,
		"A Deployment or StatefulSet is missing, of another version, or not rolled out.")
	webhookFailing = finding.Define("WebhookFailing", finding.Error,
		"An admission webhook refuses a valid object or accepts an invalid one.")
	conversionFailing = finding.Define("ConversionFailing", finding.Error,
		"Objects of an older API version cannot be converted.")
	queueInactive = finding.Define("QueueInactive", finding.Error,
		"The ClusterQueue for user namespaces is not active, so it admits no runs.")
	expressionFails = finding.Define("ExpressionFails", finding.Warning,
		"An expression of the scheduler fails on some PipelineRuns, which are then refused.")
	kindNotMapped = finding.Define("KindNotYetKnown", finding.Error,
		"The API server's admission does not know TaskRuns yet. A run that starts now fails for good.")
	interceptorNotReady = finding.Define("InterceptorNotReady", finding.Error,
		"A ClusterInterceptor has no CA bundle, so EventListeners crash.")
	listenerNotReady = finding.Define("ListenerNotReady", finding.Warning,
		"An EventListener has no ready pod, whatever its status says.")
	ClusterDrift = finding.Define("ClusterDrift", finding.Error,
		"An object differs from the release, or the release's last change did not finish.")
	configDrift = finding.Define("ConfigDrift", finding.Warning,
		"The Helm release has different values than the OpenShiftPipelineConfig or the file.")
	chartDiffers = finding.Define("ChartDiffers", finding.Warning,
		"Objects differ from the plugin's chart, but the cluster runs another version of the chart.")
	catalogAbsent = finding.Define("CatalogAbsent", finding.Note,
		"The values ask for the catalog, and its release is not installed.")
	catalogObjectKept = finding.Define("OwnObjectKept", finding.Note,
		"One of your objects has the same name as an object of the catalog. Yours is never overwritten or deleted.")
	// PlatformDrifted is shared with the agent.
	PlatformDrifted = finding.Define("PlatformDrift", finding.Warning,
		"The proxy or TLS profile in the values differs from the cluster's.")
	agentAbsent = finding.Define("AgentAbsent", finding.Note,
		"The values enable features that need the agent, but `agent.image` is not set.")
	runFailed      = finding.Define("RunFailed", finding.Error, "The test PipelineRun did not succeed.")
	runNotRecorded = finding.Define("RunNotRecorded", finding.Error, "Results did not store the test PipelineRun.")
	runNotSigned   = finding.Define("RunNotSigned", finding.Error, "Chains did not sign the test TaskRun.")
	runNarrowed    = finding.Define("RunNarrowed", finding.Note,
		"The test PipelineRun skipped part of what a team's run goes through, because you lack a permission.")
	runLeftBehind = finding.Define("RunLeftBehind", finding.Warning,
		"Something that the test PipelineRun made could not be deleted.")
)
