// Package health tells what keeps CI from working, with the cause and a remedy. Both `status` and the agent use it,
// so that they report the same problems.
package health

import "github.com/openshift-pipelines/helm-osp/pkg/finding"

// Problems of the components, which affect everyone.
var (
	ComponentDown = finding.Define("ComponentDown", finding.Error,
		"A component's workload, Service or webhook configuration is missing, or a workload has no ready pod.")
	componentDegraded = finding.Define("ComponentDegraded", finding.Warning,
		"A component's workload has fewer ready pods than it should.")
	leaderDead = finding.Define("LeaderDead", finding.Error,
		"A Lease of the Pipelines controller is held by a pod that is gone or hangs, so its share of the runs makes "+
			"no progress.")
	runsNotStarted = finding.Define("RunsNotStarted", finding.Error,
		"Runs have no status, because no controller has started them.")
	certificateExpiring = finding.Define("CertificateExpiring", finding.Warning,
		"A component's certificate expires soon, and should have been renewed by now.")
	certificateExpired = finding.Define("CertificateExpired", finding.Error,
		"A component's certificate has expired.")
	databaseUnreachable = finding.Define("DatabaseUnreachable", finding.Error,
		"Results cannot reach its database or log in to it, so no run is stored.")
	databaseFull = finding.Define("DatabaseFull", finding.Error,
		"The volume of the Results database is full, so no run is stored.")
	databaseFilling = finding.Define("DatabaseFilling", finding.Warning,
		"Less than 15% of the volume of the Results database is free.")
	runsNotStored = finding.Define("RunsNotStored", finding.Warning,
		"Runs ended more than a minute ago, and Results has not stored them.")
	prunerOverdue = finding.Define("PrunerOverdue", finding.Warning,
		"A scheduled pruning was due more than ten minutes ago, and the agent has not finished it.")
)

// Problems that stop one team's runs.
var (
	runQuotaExceeded = finding.Define("RunQuotaExceeded", finding.Error,
		"Runs wait because their namespace's ResourceQuota has no room for their pods.")
	runClaimUnbound = finding.Define("RunClaimUnbound", finding.Error,
		"Runs wait for a PersistentVolumeClaim that does not exist or has no volume.")
	runUnschedulable = finding.Define("RunUnschedulable", finding.Warning,
		"Runs wait because no node can take their pods.")
	runImagePullFailed = finding.Define("RunImagePullFailed", finding.Error,
		"Runs wait or have failed because an image cannot be pulled.")
	runPodRefused = finding.Define("RunPodRefused", finding.Error,
		"Runs have failed because the API server refused their pods.")
	runAccountMissing = finding.Define("RunAccountMissing", finding.Error,
		"Runs have failed because their ServiceAccount does not exist.")
	runTaskMissing = finding.Define("RunTaskMissing", finding.Error,
		"Runs wait or have failed because their Task or Pipeline cannot be found.")
	runFinalizerHeld = finding.Define("RunFinalizerHeld", finding.Error,
		"Runs were deleted, and a finalizer blocks their deletion.")
	runNotAdmitted = finding.Define("RunNotAdmitted", finding.Error,
		"Runs wait in the scheduler's queue for something other than their turn, such as a LocalQueue.")
	queueNotMoving = finding.Define("QueueNotMoving", finding.Warning,
		"Runs wait for their turn, and no queued run has started or ended for a long time.")
)

// OfProduct are the problems that make the condition Ready false.
var OfProduct = []finding.Kind{ComponentDown, leaderDead, runsNotStarted, certificateExpired, databaseUnreachable}

// Watched are the problems that the agent looks for. Prometheus learns how full the database is from the kubelet.
var Watched = append([]finding.Kind{
	componentDegraded, certificateExpiring, runsNotStored, prunerOverdue, runQuotaExceeded, runClaimUnbound,
	runUnschedulable, runImagePullFailed, runPodRefused, runAccountMissing, runTaskMissing, runFinalizerHeld,
	runNotAdmitted, queueNotMoving,
}, OfProduct...)
