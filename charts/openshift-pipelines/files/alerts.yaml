# An alert for each problem that the agent counts in osp_agent_problems. Its name is Pipelines and the code, and
# docs/troubleshooting.md has a section for the code. `for` comes on top of the time that the agent itself waits.
ComponentDown: {severity: critical, for: 30s, summary: "A workload, Service or webhook of OpenShift Pipelines is missing or has no ready pod."}
ComponentDegraded: {severity: warning, for: 15m, summary: A workload of OpenShift Pipelines has fewer ready pods than it should.}
LeaderDead: {severity: critical, for: 30s, summary: The Leases of the Pipelines controller have a dead holder.}
RunsNotStarted: {severity: critical, for: 0s, summary: "Runs have no status, because no controller takes them up."}
RunQuotaExceeded: {severity: warning, for: 5m, summary: Runs wait for room in a ResourceQuota.}
RunClaimUnbound: {severity: warning, for: 1m, summary: Runs wait for a PersistentVolumeClaim.}
RunUnschedulable: {severity: warning, for: 5m, summary: No node can take the pods of some runs.}
RunImagePullFailed: {severity: warning, for: 0s, summary: Runs cannot pull an image.}
RunPodRefused: {severity: warning, for: 0s, summary: The API server refuses the pods of some runs.}
RunAccountMissing: {severity: warning, for: 0s, summary: Runs fail because their ServiceAccount does not exist.}
RunTaskMissing: {severity: warning, for: 0s, summary: Runs cannot find their Task or Pipeline.}
RunFinalizerHeld: {severity: warning, for: 5m, summary: A finalizer holds runs that were deleted.}
RunNotAdmitted: {severity: warning, for: 5m, summary: Queued runs wait for something other than their turn.}
QueueNotMoving: {severity: warning, for: 5m, summary: The scheduler's queue does not move.}
CertificateExpiring: {severity: warning, for: 5m, summary: A webhook's certificate is near its end.}
CertificateExpired: {severity: critical, for: 0s, summary: A webhook's certificate has expired.}
DatabaseUnreachable: {severity: critical, for: 30s, summary: Results cannot query its database.}
RunsNotStored: {severity: warning, for: 5m, summary: Results does not store finished runs.}
PrunerOverdue: {severity: warning, for: 0s, summary: The pruner has not run when it should have.}
OperatorRunning: {severity: critical, for: 0s, summary: "The Tekton operator has come back, and would overwrite the release."}
PlatformDrift: {severity: warning, for: 5m, summary: The cluster's proxy or TLS profile is not that of the values.}
TektonConfigIgnored: {severity: info, for: 1h, summary: "A TektonConfig exists, and is ignored."}
