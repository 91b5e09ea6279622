package takeover

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

var (
	releaseUnsupported = finding.Define("TakeoverReleaseUnsupported", finding.Error,
		"The operator runs a minor release that the chart does not have. Any patch of one that it has will do.")
	componentGoesBack = finding.Define("TakeoverComponentGoesBack", finding.Warning,
		"A component runs a newer version than the chart has, as under a later patch of the product.")
	managedByGitOps = finding.Define("TakeoverManagedByGitOps", finding.Error,
		"Argo CD, Flux or another Helm release would put the operator back, or prune its TektonConfig.")
	installedByOLMv1 = finding.Define("TakeoverOLMv1", finding.Error,
		"OLM v1 installed the operator. Removing it there deletes its CRDs, and through them everything.")
	operatorResourceDeleted = finding.Define("TakeoverResourceDeleted", finding.Error,
		"The TektonConfig, or another resource of the operator, is gone or being deleted.")
	schedulerRunning = finding.Define("TakeoverSchedulerRunning", finding.Error,
		"The scheduler runs. The chart has none, so queued runs would never start.")
	agentMissing = finding.Define("TakeoverWithoutAgent", finding.Warning,
		"Without agent.image, what the operator did at run time stops. `--apply` refuses, unless given --without-agent.")
	editOverwritten = finding.Define("TakeoverEditOverwritten", finding.Warning,
		"Someone edited a key of one of the operator's ConfigMaps by hand, and the values say otherwise.")
	notReleased = finding.Define("TakeoverIncomplete", finding.Error,
		"The operator runs or still owns an object, or the release is not deployed, so its resources cannot be removed safely.")
	nothingToDo = finding.Define("TakeoverNotPossible", finding.Error,
		"The cluster has no TektonConfig to take over, or no takeover to undo or to clean up after.")
	setIgnored = finding.Define("TakeoverSetIgnored", finding.Warning,
		"`--set` came after the takeover had finished, when values are changed with `apply`.")
	imagesSettled = finding.Define("TakeoverImagesSettled", finding.Note,
		"`--keep-images` counts only when a takeover begins.")
	installPlanPending = finding.Define("TakeoverInstallPlanPending", finding.Warning,
		"After `--undo`, OLM waits for someone to approve the operator's InstallPlan.")
)
