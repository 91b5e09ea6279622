{{- include "osp.render" (list $ "scheduler" "osp.scheduler.config") }}
{{- define "osp.scheduler.config" }}
{{- $s := $.osp.values.scheduler }}
{{- $config := dict "queueName" $s.queueName "cel" dict }}
{{- with $s.expressions }}
  {{- $_ := set $config.cel "expressions" . }}
{{- end }}
{{- if eq $s.role "hub" }}
  {{- $_ := set $config "multiKueueOverride" true }}
{{- end }}
# The webhook follows this ConfigMap as it runs.
- configMap: {name: tekton-kueue-config, data: {config.yaml: {{ include "osp.encode" (list "yaml" $config) | toJson }}}}
{{- end }}
