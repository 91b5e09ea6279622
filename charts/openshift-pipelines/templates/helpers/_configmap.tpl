{{/*
configMap: a name, or {name, data, labels, annotations}. `data` is overridden by the keys for that name in
files/releases, and then by the values bound to it.
*/}}
{{- define "osp.make.configMap" }}
  {{- $root := index . 0 }}
  {{- $spec := index . 2 }}
  {{- if kindIs "string" $spec }}
    {{- $spec = dict "name" $spec }}
  {{- end }}
  {{- with omit $spec "name" "data" "labels" "annotations" }}
    {{- include "osp.unknownKeys" (list (print "configMap " $spec.name) .) }}
  {{- end }}
  {{- $data := $spec.data | default dict }}
  {{- include "osp.fill" (list $data (get $root.osp.release.configMaps $spec.name | default dict)) }}
  {{- include "osp.fill" (list $data (include "osp.settings" (list $root (print "ConfigMap/" $spec.name) $root.osp.values) | fromJson)) }}
  {{- $object := dict "apiVersion" "v1" "kind" "ConfigMap" "metadata" (pick $spec "name" "labels" "annotations") }}
  {{- /* Omit `data` entirely where others fill it in, because an empty one would be reset on upgrade. */}}
  {{- if $data }}
    {{- $_ := set $object "data" $data }}
  {{- end }}
  {{- include "osp.object" (list $root (index . 1) $object) }}
{{- end }}

{{/*
logging: {name, loggers, zap}, a Knative logging ConfigMap. `zap` is a patch, as
in overrides, for the logger settings.
*/}}
{{- define "osp.make.logging" }}
  {{- $spec := index . 2 }}
  {{- with omit $spec "name" "loggers" "zap" }}
    {{- include "osp.unknownKeys" (list (print "logging " $spec.name) .) }}
  {{- end }}
  {{- $encoder := dict
    "timeKey" "ts" "levelKey" "level" "nameKey" "logger" "callerKey" "caller" "messageKey" "msg" "stacktraceKey" "stacktrace"
    "timeEncoder" "iso8601" "levelEncoder" "" "durationEncoder" "" "callerEncoder" "" "lineEnding" "" }}
  {{- $zap := dict
    "level" "info" "development" false "encoding" "json" "encoderConfig" $encoder
    "outputPaths" (list "stdout") "errorOutputPaths" (list "stderr") "sampling" (dict "initial" 100 "thereafter" 100) }}
  {{- include "osp.patch" (list $zap $spec.zap) }}
  {{- $data := dict "zap-logger-config" (toPrettyJson $zap) }}
  {{- range $spec.loggers }}
    {{- $_ := set $data (print "loglevel." .) "info" }}
  {{- end }}
  {{- include "osp.make.configMap" (list (index . 0) (index . 1) (dict "name" $spec.name "data" $data)) }}
{{- end }}

{{/* info: {role, data, annotations, verbs}, the component's ConfigMap from which any user's `tkn version` reads
the version. */}}
{{- define "osp.make.info" }}
  {{- $root := index . 0 }}
  {{- $component := index . 1 }}
  {{- $spec := index . 2 | default dict }}
  {{- with omit $spec "role" "data" "annotations" "verbs" }}
    {{- include "osp.unknownKeys" (list (print "info of " $component) .) }}
  {{- end }}
  {{- $_ := set $spec "name" (get $root.osp.components $component).info }}
  {{- $data := set ($spec.data | default dict) "version" (get $root.osp.release.components $component) }}
  {{- include "osp.make.configMap" (list $root $component (set (pick $spec "name" "annotations") "data" $data)) }}
  {{- $role := $spec.role | default $spec.name }}
  {{- $rule := dict "resources" (list "configmaps") "names" (list $spec.name) "verbs" ($spec.verbs | default (list "get")) }}
  {{- include "osp.make.role" (list $root $component (dict "name" $role "rules" (list $rule) "bind" (dict $role "system:authenticated"))) }}
{{- end }}

{{/* The data of a reconciler's leader election ConfigMap, as JSON. Takes its values. */}}
{{- define "osp.leaderElection" }}
  {{- if eq .tuning.highAvailability "statefulSet" }}
    {{- dict "buckets" (max 1 (.workload.replicas | default 1) | toString) | toJson }}
  {{- else if .tuning.buckets }}
    {{- dict "buckets" (toJson .tuning.buckets) | toJson }}
  {{- else }}
    {{- dict | toJson }}
  {{- end }}
{{- end }}
