package takeover

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	releaseUnsupported = finding.Define("TakeoverReleaseUnsupported", finding.Error,
		"The running version is newer than the chart's, is too old for a takeover, or needs an upgrade that you have "+
			"not asked for with `--set version=`.")
	upgrades = finding.Define("TakeoverUpgrades", finding.Note,
		"The chart does not have the running version, so the takeover is also an upgrade.")
	featureGone = finding.Define("TakeoverFeatureGone", finding.Warning,
		"The install uses something that the new Pipelines no longer has, such as ClusterTasks or a feature flag.")
	databaseKept = finding.Define("TakeoverDatabaseKept", finding.Note,
		"The chart's PostgreSQL cannot open the volume of Results, so the database stays as it is and counts as external.")
	copyConflicts = finding.Define("TakeoverCopyConflicts", finding.Error,
		"A Secret or ConfigMap must be copied into the release's namespace, which already has a different object "+
			"of that name.")
	accountChanges = finding.Define("TakeoverServiceAccountChanges", finding.Note,
		"A controller moves to the release's namespace, so whatever trusts its ServiceAccount must trust the new one.")
	catalogElsewhere = finding.Define("TakeoverCatalogElsewhere", finding.Note,
		"The install is not in `openshift-pipelines`, where Pipelines written for OpenShift Pipelines look for the "+
			"catalog's Tasks.")
	rescue = finding.Define("TakeoverStopsDeletion", finding.Note,
		"The TektonConfig is being deleted. The takeover removes its owner references, so that `--cleanup` can let "+
			"the deletion finish safely.")
	operatorMissing = finding.Define("TakeoverOperatorMissing", finding.Error,
		"`--undo` has no operator to give the cluster to, since that was removed by hand.")
	componentGoesBack = finding.Define("TakeoverComponentGoesBack", finding.Warning,
		"A component runs a newer version than the chart has, for example under a later patch of OpenShift Pipelines.")
	managedByGitOps = finding.Define("TakeoverManagedByGitOps", finding.Error,
		"Argo CD, Flux or another Helm release would put the earlier install back, or prune it. "+
			"The remedy says what to commit.")
	installedByOLMv1 = finding.Define("TakeoverOLMv1", finding.Error,
		"OLM v1 installed the operator. Removing it there deletes its CRDs, and through them everything.")
	operatorResourceDeleted = finding.Define("TakeoverResourceDeleted", finding.Error,
		"The TektonConfig, or another resource of the operator, is gone or being deleted.")
	schedulerRunning = finding.Define("TakeoverSchedulerRunning", finding.Error,
		"The operator runs the scheduler, but the values do not enable it, so queued runs would never start.")
	agentMissing = finding.Define("TakeoverWithoutAgent", finding.Warning,
		"Without agent.image, what the operator did at run time stops. `--apply` refuses, unless given --without-agent.")
	editOverwritten = finding.Define("TakeoverEditOverwritten", finding.Warning,
		"Someone edited a key of one of the operator's ConfigMaps by hand, and the values say otherwise.")
	notReleased = finding.Define("TakeoverIncomplete", finding.Error,
		"The earlier install runs or still owns an object, or the release is not deployed, so nothing can be removed safely.")
	nothingToDo = finding.Define("TakeoverNotPossible", finding.Error,
		"The cluster has no Tekton to take over, or no takeover to undo or to clean up after.")
	setIgnored = finding.Define("TakeoverSetIgnored", finding.Warning,
		"`--set` was given after the takeover had finished. Use `apply` to change values now.")
	imagesSettled = finding.Define("TakeoverImagesSettled", finding.Note,
		"`--keep-images` has an effect only when a takeover begins.")
	installPlanPending = finding.Define("TakeoverInstallPlanPending", finding.Warning,
		"After `--undo --wait=false`, OLM waits for someone to approve the operator's InstallPlan.")
)
