{{/* The PrometheusRule. escape-hatch.yaml renders it, after the workloads that it asks about. */}}
{{- define "osp.openshift.alerts" }}
{{- $v := $.osp.values }}
{{- $served := $.Capabilities.APIVersions.Has "monitoring.coreos.com/v1/PrometheusRule" }}
{{- if and $v.monitoring.enabled (dig "alerts" $served $v.monitoring) }}
{{- $here := printf "namespace=%q" $.Release.Namespace }}
{{- $alerts := dict }}

{{- /* These three need no agent. There is no alert for a workload that the values scale to zero, or that serves no
metrics. */}}
{{- $scraped := eq (dig "ConfigMap/config-observability" "data" "metrics-protocol" "" $.osp.rendered) "prometheus" }}
{{- range $code, $name := dict "ControllerAbsent" "tekton-pipelines-controller" "WebhookAbsent" "tekton-pipelines-webhook" "AgentAbsent" "openshift-pipelines-agent" }}
  {{- $workload := get $.osp.rendered (print "Deployment/" $name) | default (get $.osp.rendered (print "StatefulSet/" $name)) }}
  {{- if and $workload (dig "spec" "replicas" 1 $workload) (or $scraped (eq $code "AgentAbsent")) }}
    {{- $_ := set $alerts $code (dict "severity" "critical" "for" "30s" "summary" (printf "No pod of %s answers Prometheus." $name)
      "expr" (printf "absent(up{%s,job=%q} == 1)" $here $name)) }}
  {{- end }}
{{- end }}

{{- if hasKey $.osp.rendered "StatefulSet/tekton-results-postgres" }}
  {{- $claim := printf `{%s,persistentvolumeclaim="postgredb-tekton-results-postgres-0"}` $here }}
  {{- $_ := set $alerts "DatabaseFull" (dict "severity" "critical" "for" "0s" "summary" "The volume of the Results database is full."
    "expr" (printf "max by (namespace) (kubelet_volume_stats_available_bytes%s) < 16 * 1024 * 1024" $claim)) }}
  {{- $_ = set $alerts "DatabaseFilling" (dict "severity" "warning" "for" "15m" "summary" "Less than 15% of the volume of the Results database is free."
    "expr" (printf "max by (namespace) (kubelet_volume_stats_available_bytes%s / kubelet_volume_stats_capacity_bytes%s) < 0.15" $claim $claim)) }}
{{- end }}

{{- if $v.agent.image }}
  {{- range $code, $alert := $.Files.Get "files/alerts.yaml" | fromYaml }}
    {{- $_ := set $alerts $code (set $alert "expr" (printf "max by (namespace) (osp_agent_problems{%s,code=%q}) > 0" $here $code)) }}
  {{- end }}
{{- end }}
- apiVersion: monitoring.coreos.com/v1
  kind: PrometheusRule
  metadata: {name: openshift-pipelines}
  spec:
    groups:
      - name: openshift-pipelines
        interval: 10s
        rules: {{ if not $alerts }}[]{{ end }}
          {{- range $code, $alert := $alerts }}
          - alert: Pipelines{{ $code }}
            expr: {{ toJson $alert.expr }}
            for: {{ $alert.for }}
            labels: {severity: {{ $alert.severity }}, namespace: {{ toJson $.Release.Namespace }}}
            annotations:
              summary: {{ toJson $alert.summary }}
              description: {{ printf "`helm osp status` names the cause and a remedy. See %s in docs/troubleshooting.md." $code | toJson }}
          {{- end }}
{{- end }}
{{- end }}
