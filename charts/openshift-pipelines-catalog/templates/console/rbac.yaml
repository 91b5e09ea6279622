{{- /* The console reads the catalog with the logged-in user's permissions, so every user may read it. The names are
the operator's. */}}
{{- include "catalog.render" (list $ "catalog.readers") }}
{{- define "catalog.readers" }}
{{- $catalog := $.osp.values.catalog }}
{{- range $kind, $enabled := dict "task" $catalog.tasks "stepaction" $catalog.stepActions }}
{{- if $enabled }}
{{- include "catalog.everyoneReads" (dict
  "role" (printf "tekton-ecosystem-%s-list-role" $kind) "binding" (printf "tekton-ecosystem-%s-list-binding" $kind)
  "namespace" $.Release.Namespace "group" "tekton.dev" "resources" (list (print $kind "s"))) }}
{{- end }}
{{- end }}
{{- if and $catalog.pipelineTemplates $catalog.tasks }}
{{- include "catalog.everyoneReads" (dict
  "kind" "ClusterRole" "role" "tekton-default-pipelines-view"
  "namespace" "openshift" "group" "tekton.dev" "resources" (list "pipelines" "tasks")) }}
{{- end }}
{{- if include "catalog.hasContent" $ }}
# `tkn version` reads the Deployments of components that publish no version otherwise.
{{- include "catalog.everyoneReads" (dict
  "role" "tekton-default-openshift-pipelines-view" "verbs" (list "get" "list")
  "namespace" $.Release.Namespace "group" "apps" "resources" (list "deployments")) }}
{{- end }}
{{- end }}

{{/* catalog.everyoneReads is a role and its binding. Takes a dict; kind, binding and verbs are optional. */}}
{{- define "catalog.everyoneReads" }}
{{- $kind := .kind | default "Role" }}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: {{ $kind }}
  metadata:
    name: {{ .role }}
    {{- if eq $kind "Role" }}
    namespace: {{ toJson .namespace }}
    {{- end }}
  rules:
    - apiGroups: [{{ toJson .group }}]
      resources: {{ toJson .resources }}
      verbs: {{ .verbs | default (list "get" "list" "watch") | toJson }}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: {{ .binding | default .role }}, namespace: {{ toJson .namespace }}}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ .role }}}
  subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}]
{{- end }}
