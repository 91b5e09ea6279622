{{/*
osp.settings gives, as a JSON object, the keys that the values bind to one
target of files/settings.yaml, such as ConfigMap/feature-flags.
Takes (list ROOT TARGET VALUES).
*/}}
{{- define "osp.settings" }}
  {{- $root := index . 0 }}
  {{- $values := index . 2 }}
  {{- $data := dict }}
  {{- range get $root.osp.bindings (index . 1) | default list }}
    {{- $value := $values }}
    {{- range splitList "." .path }}
      {{- $value = index $value . }}
    {{- end }}
    {{- $known := or (not .since) (semverCompare (print ">=" .since) $root.osp.version) }}
    {{- if and $known (not (kindIs "invalid" $value)) }}
      {{- $_ := set $data .key (include "osp.encode" (list .as $value)) }}
    {{- end }}
  {{- end }}
  {{- toJson $data }}
{{- end }}

{{/* osp.encode writes a value as a component reads it. Takes (list ENCODING VALUE); see values.Encoding. */}}
{{- define "osp.encode" }}
  {{- $as := first . }}
  {{- $value := last . }}
  {{- if eq $as "not" }}
    {{- not $value }}
  {{- else if eq $as "list" }}
    {{- join "," $value }}
  {{- else if eq $as "yaml" }}
    {{- print (include "osp.yaml" $value) "\n" }}
  {{- else if eq $as "minutes" }}
    {{- div (include "osp.seconds" $value | atoi) 60 }}
  {{- else if eq $as "days" }}
    {{- trimSuffix "d" $value }}
  {{- else if has $as (list "pairs" "query") }}
    {{- $pairs := list }}
    {{- range $name, $text := $value }}
      {{- $pairs = append $pairs (printf "%s=%s" $name $text) }}
    {{- end }}
    {{- join (eq $as "query" | ternary "&" ",") $pairs }}
  {{- else if kindIs "string" $value }}
    {{- $value }}
  {{- else }}
    {{- /* Printed directly, 10000000 would become 1e+07. */}}
    {{- toJson $value }}
  {{- end }}
{{- end }}

{{/* osp.seconds takes a duration of whole hours, minutes and seconds. */}}
{{- define "osp.seconds" }}
  {{- $total := 0 }}
  {{- range regexFindAll "[0-9]+[hms]" . -1 }}
    {{- $total = add $total (mul (regexFind "[0-9]+" . | atoi) (get (dict "h" 3600 "m" 60 "s" 1) (trunc -1 .))) }}
  {{- end }}
  {{- $total }}
{{- end }}

{{/* Tekton falls back to `default`; `pipeline` exists only where the agent creates it. */}}
{{- define "osp.defaultServiceAccount" }}
  {{- $v := $.osp.values }}
  {{- if and $v.agent.image $v.tenants.serviceAccount.enabled }}
    {{- dict "default-service-account" "pipeline" | toJson }}
  {{- else }}
    {{- dict | toJson }}
  {{- end }}
{{- end }}

{{/* The labels and annotations for the install namespace, as JSON. values.Values.ReleaseNamespace does the same in
Go. */}}
{{- define "osp.namespaceMetadata" }}
  {{- $v := $.osp.values }}
  {{- $labels := dict "operator.tekton.dev/disable-proxy" "true" "openshift.io/cluster-monitoring" (toString $v.monitoring.enabled) }}
  {{- include "osp.fill" (list $labels $v.namespaceMetadata.labels) }}
  {{- dict "labels" $labels "annotations" $v.namespaceMetadata.annotations | toJson }}
{{- end }}
