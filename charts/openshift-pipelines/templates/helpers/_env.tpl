{{/* The chart's own variables for the workload that osp.make.workload describes, as a JSON list. */}}
{{- define "osp.workload.env" }}
  {{- $root := .root }}
  {{- $shape := .shape }}
  {{- $env := dict }}
  {{- if hasKey $shape "knative" }}
    {{- with omit ($shape.knative | default dict) "logging" "observability" "leaderElection" "metricsDomain" }}
      {{- include "osp.unknownKeys" (list (print "knative of " $shape.name) .) }}
    {{- end }}
    {{- $_ := set $env "SYSTEM_NAMESPACE" (dict "fieldRef" (dict "fieldPath" "metadata.namespace")) }}
    {{- /* Knative refuses to start on a Kubernetes older than it was built for, which OpenShift often is. */}}
    {{- $_ = set $env "KUBERNETES_MIN_VERSION" "v1.0.0" }}
    {{- $names := dict "logging" "CONFIG_LOGGING_NAME" "observability" "CONFIG_OBSERVABILITY_NAME" "leaderElection" "CONFIG_LEADERELECTION_NAME" "metricsDomain" "METRICS_DOMAIN" }}
    {{- range $key, $value := $shape.knative }}
      {{- $_ = set $env (get $names $key) $value }}
    {{- end }}
  {{- end }}
  {{- if $shape.caBundles }}
    {{- $_ := set $env "SSL_CERT_DIR" "/tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs" }}
  {{- end }}
  {{- if .sharded }}
    {{- $_ := set $env "STATEFUL_SERVICE_NAME" $shape.name }}
    {{- $_ = set $env "STATEFUL_CONTROLLER_ORDINAL" (dict "fieldRef" (dict "fieldPath" "metadata.name")) }}
  {{- end }}
  {{- $sources := list
    (empty $shape.offline | ternary (include "osp.proxyEnv" $root | fromJson) dict)
    $shape.env
    (get $root.osp.release.env ($shape.like | default $shape.name) | default dict)
    (include "osp.settings" (list $root (print "env/" $shape.name) $root.osp.values) | fromJson) }}
  {{- if and (hasKey $shape "tls") $root.osp.release.tlsProfile }}
    {{- $sources = append $sources (include "osp.tlsEnv" (list $root $shape.tls) | fromJson) }}
  {{- end }}
  {{- range $sources }}
    {{- include "osp.fill" (list $env .) }}
  {{- end }}

  {{- $expands := printf `\$\$|\$\((%s)\)` (keys $env | join "|") }}
  {{- $list := list }}
  {{- range $name, $value := $env }}
    {{- $variable := dict "name" $name }}
    {{- /* The kubelet turns $$ into $, and $(NAME) into the value of another variable. */}}
    {{- if and (kindIs "string" $value) (contains "$" $value) (regexMatch $expands $value) }}
      {{- $value = replace "$" "$$" $value }}
    {{- end }}
    {{- /* The API server drops an empty value, which would then always show as a difference. */}}
    {{- if $value }}
      {{- $_ := set $variable (kindIs "map" $value | ternary "valueFrom" "value") $value }}
    {{- end }}
    {{- $list = append $list $variable }}
  {{- end }}
  {{- toJson $list }}
{{- end }}

{{/* The proxy variables that are set, as a JSON object. Takes the root context. */}}
{{- define "osp.proxyEnv" }}
  {{- $proxy := $.osp.values.proxy }}
  {{- $env := dict "HTTP_PROXY" $proxy.http "HTTPS_PROXY" $proxy.https "NO_PROXY" (join "," $proxy.noProxy) }}
  {{- include "osp.dropEmpty" $env }}
  {{- toJson $env }}
{{- end }}

{{/* The TLS profile's variables, as a JSON object. Takes (list ROOT PREFIX). */}}
{{- define "osp.tlsEnv" }}
  {{- $tls := (first .).osp.values.tls }}
  {{- $prefix := last . }}
  {{- $env := dict }}
  {{- if $tls.enabled }}
    {{- $version := $tls.minVersion }}
    {{- /* Knative's webhooks do not start with an older one. */}}
    {{- if and $prefix (lt $version "1.2") }}
      {{- $version = "1.2" }}
    {{- end }}
    {{- $_ := set $env (print $prefix "TLS_MIN_VERSION") $version }}
    {{- $_ = set $env (print $prefix "TLS_CIPHER_SUITES") (include "osp.cipherSuites" (first .)) }}
  {{- end }}
  {{- toJson $env }}
{{- end }}

{{/* The profile's cipher suites, comma-separated. Takes the root context. */}}
{{- define "osp.cipherSuites" }}
  {{- $intermediate := list
    "TLS_AES_128_GCM_SHA256" "TLS_AES_256_GCM_SHA384" "TLS_CHACHA20_POLY1305_SHA256"
    "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256" "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"
    "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384" "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"
    "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256" "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256" }}
  {{- $.osp.values.tls.cipherSuites | default $intermediate | join "," }}
{{- end }}
