{{/* The names of the built-in ClusterInterceptors, as JSON. */}}
{{- define "osp.triggers.interceptorNames" -}}
["bitbucket", "cel", "github", "gitlab", "slack"]
{{- end }}

{{/*
A match condition, as JSON, that leaves out the release's own ClusterTriggerBindings
and ClusterInterceptors. The webhook writes its rules before it serves, while Helm
is still creating them. It takes both name and label, so that a user's copy of one,
and a user's own object of such a name, are validated. The bindings are named even
while they are off, because Helm 3 creates them before it updates this condition.
*/}}
{{- define "osp.triggers.notTheRelease" }}
  {{- $own := list }}
  {{- range $name, $_ := $.Files.Get "files/trigger-bindings.yaml" | fromYaml }}
    {{- $own = append $own (print "ClusterTriggerBinding/" $name) }}
  {{- end }}
  {{- range include "osp.triggers.interceptorNames" $ | fromJsonArray }}
    {{- $own = append $own (print "ClusterInterceptor/" .) }}
  {{- end }}
  {{- range $key, $_ := $.osp.values.extraObjects }}
    {{- if has (dir $key) (list "ClusterTriggerBinding" "ClusterInterceptor") }}
      {{- $own = append $own $key }}
    {{- end }}
  {{- end }}
  {{- $labelled := "object.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()" }}
  {{- $named := printf "request.kind.kind + '/' + object.metadata.?name.orValue('') in %s" (toJson $own) }}
  {{- dict "name" "not-the-release" "expression" (printf "object == null || !(%s && %s)" $labelled $named) | toJson }}
{{- end }}
