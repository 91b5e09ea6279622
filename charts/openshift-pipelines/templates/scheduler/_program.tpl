{{/* The keys that the two containers of tekton-kueue share. */}}
{{- define "osp.scheduler.container" -}}
command: [/manager]
livenessProbe: {httpGet: {path: /healthz, port: 8081}, initialDelaySeconds: 15, periodSeconds: 20}
readinessProbe: {httpGet: {path: /readyz, port: 8081}, initialDelaySeconds: 5}
{{- end }}

{{/* The flags that they share. */}}
{{- define "osp.scheduler.flags" -}}
- --health-probe-bind-address=:8081
- --metrics-bind-address=:8443
- --metrics-cert-path=/tmp/k8s-metrics-server/metrics-certs
{{- end }}
