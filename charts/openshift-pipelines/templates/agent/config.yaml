{{- include "osp.render" (list $ "agent" "osp.agent.config") }}
{{- define "osp.agent.config" }}
{{- $v := $.osp.values }}
{{- $settings := set (pick $v "tenants" "proxy" "tls") "pruner" (omit $v.pruner "event") }}
{{- $_ := set $settings "agent" (pick $v.agent "repair") }}
{{- $_ = set $settings "results" (dict "archive" (pick $v.results.archive "annotateRuns")) }}
- configMap: {name: openshift-pipelines-agent, data: {settings.json: {{ toJson $settings | toJson }}}}
{{- end }}
