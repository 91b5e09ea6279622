{{- /* The console's Add Repository shows one of these, for the user to commit under .tekton/. */}}
{{- include "catalog.render" (list $ "catalog.pac") }}
{{- define "catalog.pac" }}
{{- if $.osp.values.pipelinesAsCode.enabled }}
{{- $streams := "image-registry.openshift-image-registry.svc:5000/openshift" }}
{{- /* The ImageStream golang stops at Go 1.18. */}}
{{- $go := include "osp.image" (list $ "registry.access.redhat.com/ubi9/go-toolset:1.24") }}
{{- range $runtime, $test := dict
  "generic" (list $.osp.images.git "ls -l")
  "go" (list $go "export GOTOOLCHAIN=auto GOPATH=/tmp/go GOFLAGS=-buildvcs=false" "go vet ./..." "go test ./...")
  "java" (list $.osp.images.maven "mvn --batch-mode -Dmaven.repo.local=/tmp/repository verify")
  "nodejs" (list (print $streams "/nodejs:latest") "npm install" "npm test")
  "python" (list (print $streams "/python:latest") "python -m venv /tmp/venv" ". /tmp/venv/bin/activate"
    "if [ -f requirements.txt ]; then pip install -r requirements.txt; fi" "pip install pytest" "python -m pytest") }}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: pipelines-as-code-pipelinerun-{{ $runtime }}
    namespace: openshift
    labels: {app.kubernetes.io/part-of: pipelines-as-code, pipelinesascode.openshift.io/runtime: {{ $runtime }}}
  data:
    template: {{ include "catalog.pac.run" (list $ $runtime (first $test) (rest $test)) | toJson }}
{{- end }}
# The console lists them by label, and RBAC cannot limit such a list to particular names.
{{- include "catalog.everyoneReads" (dict
  "role" "pipelines-as-code-templates" "namespace" "openshift" "group" "" "resources" (list "configmaps")) }}
{{- end }}
{{- end }}

{{/* Takes (list ROOT RUNTIME IMAGE COMMANDS). Without the catalog's Tasks, git-clone comes from the hub. */}}
{{- define "catalog.pac.run" }}
{{- $root := first . }}
{{- $catalog := $root.osp.values.catalog -}}
apiVersion: tekton.dev/v1
kind: PipelineRun
metadata:
  name: test-{{ index . 1 }}
  annotations:
    # The events that start a run, and the branch that they must concern.
    pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
    pipelinesascode.tekton.dev/on-target-branch: "[main]"
    # Older runs are deleted.
    pipelinesascode.tekton.dev/max-keep-runs: "5"
    {{- if not $catalog.tasks }}
    pipelinesascode.tekton.dev/task: git-clone
    {{- end }}
spec:
  # Pipelines as Code fills in the names between double braces.
  params:
    - {name: repo_url, value: "{{ "{{ repo_url }}" }}"}
    - {name: revision, value: "{{ "{{ revision }}" }}"}
  workspaces:
    - name: basic-auth
      secret: {secretName: "{{ "{{ git_auth_secret }}" }}"}
    - name: source
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
  pipelineSpec:
    params:
      - {name: repo_url, type: string}
      - {name: revision, type: string}
    workspaces:
      - name: basic-auth
      - name: source
    tasks:
      - name: fetch-repository
        {{- if $catalog.tasks }}
        {{- include "catalog.taskRef" (list $root "git-clone") | nindent 8 }}
        {{- else }}
        taskRef: {name: git-clone}
        {{- end }}
        params:
          - {name: {{ $catalog.tasks | ternary "URL" "url" }}, value: $(params.repo_url)}
          - {name: {{ $catalog.tasks | ternary "REVISION" "revision" }}, value: $(params.revision)}
        workspaces:
          - {name: output, workspace: source}
          - {name: basic-auth, workspace: basic-auth}
      - name: test
        runAfter: [fetch-repository]
        workspaces:
          - {name: source, workspace: source}
        taskSpec:
          workspaces:
            - name: source
          steps:
            - name: test
              image: {{ index . 2 }}
              workingDir: $(workspaces.source.path)
              {{- if ne (toString $catalog.runAsUser) "auto" }}
              # The user that made the clone.
              securityContext: {runAsUser: {{ int64 $catalog.runAsUser }}}
              {{- end }}
              env:
                - {name: HOME, value: /tmp}
              # Put your project's own checks here.
              script: |
                #!/bin/sh
                set -e
                {{- index . 3 | join "\n" | nindent 16 }}
{{ end }}
