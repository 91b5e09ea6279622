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
		"Your account lacks a permission that the change needs.")
	releaseBusy = finding.Define("ReleaseBusy", finding.Error,
		"Plain Helm is at work on the release, or was killed at it less than a quarter of an hour ago.")
	// OperatorRunning is shared with the agent.
	OperatorRunning = finding.Define("OperatorRunning", finding.Error,
		"The Tekton operator runs, and would overwrite the release.")
	foreignOwner = finding.Define("ForeignOwner", finding.Error,
		"An object of the chart exists already, and is not this release's.")
	storedVersionDropped = finding.Define("StoredVersionDropped", finding.Error,
		"Objects may be stored in a version that the new CRD lacks.")
	fieldDropped = finding.Define("FieldDropped", finding.Error,
		"The new CRD lacks fields that the installed one has, and the API server would erase them from existing objects.")
	immutableChanged = finding.Define("ImmutableField", finding.Error,
		"The change needs a field that Kubernetes does not let change, so Helm would fail half-way.")
	referenceMissing = finding.Define("ReferenceMissing", finding.Error,
		"The values name a Secret, ConfigMap, claim or class that does not exist.")
	databaseUnreadable = finding.Define("DatabaseVolumeUnreadable", finding.Error,
		"The volume of the Results database is of another PostgreSQL than the one that would be started on it.")
	operatorOwnsNamespace = finding.Define("OperatorOwnsNamespace", finding.Error,
		"A resource of the operator owns the product's namespace, so deleting it would delete the keys and the database.")
	storageMissing = finding.Define("StorageClassMissing", finding.Error,
		"A new claim names no StorageClass, and the cluster has neither a default one nor a volume for it.")
	serverRefuses = finding.Define("ServerRefuses", finding.Error,
		"The API server refuses an object in a dry run, so Helm would fail half-way.")
	sccRefused = finding.Define("SCCRefused", finding.Error,
		"tenants.scc names an SCC that does not exist, or a default that is looser than the limit.")
	sccRequestRefused = finding.Define("SCCRequestRefused", finding.Warning,
		"A namespace asks for an SCC that it will not get.")
	finalizersStranded = finding.Define("FinalizersStranded", finding.Error,
		"Objects carry the finalizer of a component that is being switched off, and could then never be deleted.")
	kueueMissing = finding.Define("KueueMissing", finding.Error,
		"The values have the scheduler, and Kueue does not run in the cluster, or not where a hub expects it.")
	kueueTooOld = finding.Define("KueueTooOld", finding.Error,
		"The cluster's Kueue lacks the API version that the scheduler uses.")
	kueueIgnoresRuns = finding.Define("KueueIgnoresRuns", finding.Error,
		"Kueue's configuration does not name PipelineRuns.")
	kueueNotExamined = finding.Define("KueueNotExamined", finding.Warning,
		"Kueue's configuration cannot be found or read, so it is not known whether it names PipelineRuns.")
	otherScheduler = finding.Define("OtherScheduler", finding.Error,
		"The cluster has a tekton-kueue of another installer.")
	queuedRunsStranded = finding.Define("QueuedRunsStranded", finding.Error,
		"The scheduler is being switched off while runs wait in its queue or hold its quota.")
)

// After a change.
var (
	crdNotEstablished = finding.Define("CRDNotEstablished", finding.Error, "A CRD is missing, or the API server does not serve it.")
	workloadNotReady  = finding.Define("WorkloadNotReady", finding.Error, "A Deployment or StatefulSet is missing, of another version, or not rolled out.")
	webhookFailing    = finding.Define("WebhookFailing", finding.Error, "An admission webhook refuses a good object or accepts a bad one.")
	conversionFailing = finding.Define("ConversionFailing", finding.Error, "Objects of an older API version cannot be converted.")
	queueInactive     = finding.Define("QueueInactive", finding.Error, "The ClusterQueue of the tenants admits no run.")
	expressionFails   = finding.Define("ExpressionFails", finding.Warning,
		"An expression of the scheduler fails on some PipelineRuns, which are then refused.")
	kindNotMapped = finding.Define("KindNotYetKnown", finding.Error,
		"The API server's admission does not know TaskRuns yet. A run that starts now fails for good.")
	interceptorNotReady = finding.Define("InterceptorNotReady", finding.Error, "A ClusterInterceptor has no CA bundle, so EventListeners crash.")
	listenerNotReady    = finding.Define("ListenerNotReady", finding.Warning, "An EventListener has no ready pod, whatever its status says.")
	ClusterDrift        = finding.Define("ClusterDrift", finding.Error, "An object differs from the release, or the release's last change did not finish.")
	configDrift         = finding.Define("ConfigDrift", finding.Warning, "The release has other values than the OpenShiftPipelineConfig, or than the file.")
	chartDiffers        = finding.Define("ChartDiffers", finding.Warning,
		"Objects differ from the plugin's chart, but the cluster runs another version of the chart.")
	catalogAbsent     = finding.Define("CatalogAbsent", finding.Note, "The values ask for the catalog, and its release is not installed.")
	catalogObjectKept = finding.Define("OwnObjectKept", finding.Note,
		"An object of yours has the name of one of the catalog's. It is never overwritten or deleted.")
	// PlatformDrifted is shared with the agent.
	PlatformDrifted = finding.Define("PlatformDrift", finding.Warning, "The values' proxy or TLS profile is not the cluster's.")
	agentAbsent     = finding.Define("AgentAbsent", finding.Note, "The values ask for work that only the agent does, and agent.image is not set.")
	runFailed       = finding.Define("RunFailed", finding.Error, "The test PipelineRun did not succeed.")
	runNotRecorded  = finding.Define("RunNotRecorded", finding.Error, "Results did not store the test PipelineRun.")
	runNotSigned    = finding.Define("RunNotSigned", finding.Error, "Chains did not sign the test TaskRun.")
	runNarrowed     = finding.Define("RunNarrowed", finding.Note, "The test PipelineRun left out a part of a tenant's path, for want of a right.")
	runLeftBehind   = finding.Define("RunLeftBehind", finding.Warning, "Something that the test PipelineRun made could not be deleted.")
)
