{{- include "osp.render" (list $ "agent" "osp.agent.config") }}
{{- define "osp.agent.config" }}
{{- $v := $.osp.values }}
{{- $settings := set (pick $v "tenants" "proxy" "tls") "pruner" (omit $v.pruner "event") }}
{{- $_ := set $settings "agent" (pick $v.agent "repair") }}
{{- $_ = set $settings "results" (dict "archive" (pick $v.results.archive "annotateRuns")) }}
{{- if include "osp.scheduler.makesLocalQueues" $ }}
  {{- /* It needs only the names, and so does not restart for a new limit. */}}
  {{- $queue := dict "clusterQueue" ($v.scheduler.clusterQueue | default "openshift-pipelines") }}
  {{- $_ = set $settings "scheduler" (merge $queue (pick $v.scheduler "enabled" "queueName")) }}
{{- else if $v.scheduler.enabled }}
  {{- $_ = set $settings "scheduler" (pick $v.scheduler "enabled" "queueName") }}
{{- end }}
- configMap: {name: openshift-pipelines-agent, data: {settings.json: {{ toJson $settings | toJson }}}}
{{- end }}
