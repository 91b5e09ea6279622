{{/*
admission: {kind, name, service, webhook}, a Mutating or Validating configuration
that a Knative webhook completes. Its rules, path, CA bundle and namespace
selector are the webhook's to write: set here, even to nothing, they would be
reset by Helm 3 and conflict under Helm 4.
*/}}
{{- define "osp.make.admission" }}
  {{- $root := index . 0 }}
  {{- $spec := index . 2 }}
  {{- with omit $spec "kind" "name" "service" "webhook" }}
    {{- include "osp.unknownKeys" (list (print "admission " $spec.name) .) }}
  {{- end }}
  {{- $webhook := dict
    "name" $spec.name "admissionReviewVersions" (list "v1") "failurePolicy" "Fail" "sideEffects" "None"
    "clientConfig" (dict "service" (dict "name" $spec.service "namespace" $root.Release.Namespace)) }}
  {{- include "osp.patch" (list $webhook $spec.webhook) }}
  {{- include "osp.object" (list $root (index . 1) (dict
    "apiVersion" "admissionregistration.k8s.io/v1" "kind" (print $spec.kind "WebhookConfiguration")
    "metadata" (dict "name" $spec.name) "webhooks" (list $webhook))) }}
{{- end }}

{{/*
The keys of a webhook that validates the chart's own ConfigMaps. It fails open, so it validates only while it
is running. Otherwise it would block the install that starts it, and any change that would fix it.
*/}}
{{- define "osp.configWebhook" -}}
failurePolicy: Ignore, timeoutSeconds: 2
{{- end }}

{{/*
A match condition, as JSON, that lets the release delete its own objects. Helm 3
deletes them after the webhook's pod and before its configuration.
*/}}
{{- define "osp.notAnUninstall" }}
  {{- $own := "oldObject.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()" }}
  {{- dict "name" "not-an-uninstall" "expression" (printf "request.operation != 'DELETE' || !%s" $own) | toJson }}
{{- end }}

{{/*
The startup probe, as JSON, of a webhook that has no health endpoint. Without one,
a rollout stops the old pod before the new one listens. It listens before it has
read its certificate, which the delay allows for.
*/}}
{{- define "osp.webhookListens" }}
  {{- dict "tcpSocket" (dict "port" "https-webhook") "initialDelaySeconds" 5 "periodSeconds" 2 "failureThreshold" 300 | toJson }}
{{- end }}

{{/* certificate: the name of an empty Secret, which a server fills with a certificate that it generates. */}}
{{- define "osp.make.certificate" }}
  {{- include "osp.object" (list (index . 0) (index . 1) (dict "apiVersion" "v1" "kind" "Secret" "type" "Opaque" "metadata" (dict "name" (index . 2)))) }}
{{- end }}

{{/* route: {name, service, port, termination, host, path, labels, annotations}. */}}
{{- define "osp.make.route" }}
  {{- $route := index . 2 }}
  {{- with omit $route "name" "service" "port" "termination" "host" "path" "labels" "annotations" }}
    {{- include "osp.unknownKeys" (list (print "route " $route.name) .) }}
  {{- end }}
  {{- $spec := dict
    "to" (dict "kind" "Service" "name" $route.service "weight" 100) "port" (dict "targetPort" $route.port)
    "tls" (dict "termination" $route.termination "insecureEdgeTerminationPolicy" "Redirect") "wildcardPolicy" "None" }}
  {{- range $key := list "host" "path" }}
    {{- with get $route $key }}
      {{- $_ := set $spec $key . }}
    {{- end }}
  {{- end }}
  {{- include "osp.object" (list (index . 0) (index . 1) (dict
    "apiVersion" "route.openshift.io/v1" "kind" "Route" "metadata" (pick $route "name" "labels" "annotations") "spec" $spec)) }}
{{- end }}

{{/* monitor: {name, selector, port, honorLabels}, a ServiceMonitor where monitoring is on. */}}
{{- define "osp.make.monitor" }}
  {{- $root := index . 0 }}
  {{- $monitor := index . 2 }}
  {{- with omit $monitor "name" "selector" "port" "honorLabels" }}
    {{- include "osp.unknownKeys" (list (print "monitor " $monitor.name) .) }}
  {{- end }}
  {{- if $root.osp.values.monitoring.enabled }}
    {{- $endpoint := merge (dict "port" ($monitor.port | default "http-metrics") "interval" "10s") (pick $monitor "honorLabels") }}
    {{- include "osp.object" (list $root (index . 1) (dict
      "apiVersion" "monitoring.coreos.com/v1" "kind" "ServiceMonitor" "metadata" (dict "name" $monitor.name)
      "spec" (dict
        "endpoints" (list $endpoint) "jobLabel" "app" "selector" (dict "matchLabels" $monitor.selector)
        "namespaceSelector" (dict "matchNames" (list $root.Release.Namespace))))) }}
  {{- end }}
{{- end }}
