apiVersion: v1
kind: Namespace
metadata: {name: TEAM, annotations: {openshift.io/requester: TEAM-lead, operator.tekton.dev/prune.keep: "7"}}
---
{apiVersion: v1, kind: Secret, metadata: {name: token, namespace: TEAM}, stringData: {token: hunter2-TEAM}}
---
{apiVersion: v1, kind: Secret, metadata: {name: linked, namespace: TEAM}, stringData: {a: b}}
---
{apiVersion: v1, kind: Secret, metadata: {name: not-for-ci, namespace: TEAM}, stringData: {a: b}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: pipeline, namespace: TEAM}, secrets: [{name: linked}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: TEAM-view}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: pipeline, namespace: TEAM}]
---
apiVersion: tekton.dev/v1
kind: Task
metadata: {name: build, namespace: TEAM}
spec:
  description: saved
  steps: [{name: a, image: a, env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: token, key: token}}}]}]
---
apiVersion: tekton.dev/v1
kind: PipelineRun
metadata: {name: done, namespace: TEAM}
spec: {pipelineRef: {name: build}}
status: {startTime: "2026-01-01T00:00:00Z", conditions: [{type: Succeeded, status: "True"}]}
---
apiVersion: tekton.dev/v1
kind: TaskRun
metadata: {name: signed, namespace: TEAM, annotations: {chains.tekton.dev/signed: "true"}}
spec: {taskRef: {name: build}}
status: {podName: a, startTime: "2026-01-01T00:00:00Z", conditions: [{type: Succeeded, status: "True"}]}
---
{apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: running, namespace: TEAM}, spec: {pipelineRef: {name: build}}}
