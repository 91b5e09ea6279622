{{/* Sets .container, the container of the workload that osp.make.workload describes. */}}
{{- define "osp.workload.container" }}
  {{- $root := .root }}
  {{- $container := .shape.container }}
  {{- $image := .given.image | default .shape.image | default (get $root.osp.release.images (.shape.like | default .shape.name)) }}
  {{- $_ := set $container "image" (include "osp.image" (list $root $image)) }}
  {{- $_ = set $container "imagePullPolicy" $root.osp.values.images.pullPolicy }}
  {{- $_ = set $container "securityContext" (dict
    "allowPrivilegeEscalation" false "capabilities" (dict "drop" (list "ALL")) "readOnlyRootFilesystem" (not .shape.writableRoot)
    "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault")) }}
  {{- if not $container.resources }}
    {{- /* The autoscaler targets the CPU request. With the smaller request, it would add a pod at the slightest
    load. */}}
    {{- $cpu := dig "autoscaling" "enabled" false .given | ternary "100m" "10m" }}
    {{- $_ = set $container "resources" (dict "requests" (dict "cpu" $cpu "memory" "64Mi")) }}
  {{- end }}
  {{- range list $root.osp.values.workloadDefaults .given }}
    {{- if hasKey . "resources" }}
      {{- $_ = set $container "resources" .resources }}
    {{- end }}
  {{- end }}

  {{- $_ = set $container "env" (include "osp.workload.env" . | fromJsonArray) }}
  {{- include "osp.replaceItems" (list $container "env" .given.env (list "name")) }}

  {{- if .shape.caBundles }}
    {{- $_ = set $container "volumeMounts" (concat ($container.volumeMounts | default list) (include "osp.caMounts" .shape.caBundles | fromYamlArray)) }}
  {{- end }}
  {{- include "osp.replaceItems" (list $container "volumeMounts" .given.volumeMounts (list "name" "mountPath")) }}

  {{- include "osp.replaceFlags" (list $container (include "osp.workload.tuningFlags" . | fromJsonArray)) }}
  {{- range $flag, $text := include "osp.settings" (list $root (print "flag/" .shape.name) $root.osp.values) | fromJson }}
    {{- include "osp.replaceFlags" (list $container (list (printf "-%s=%s" $flag $text))) }}
  {{- end }}
  {{- include "osp.replaceFlags" (list $container .given.extraArgs) }}
  {{- include "osp.dropEmpty" $container }}
  {{- $_ = set . "container" $container }}
{{- end }}

{{- define "osp.workload.tuningFlags" }}
  {{- $tuning := .tuning }}
  {{- with omit (.shape.flags | default dict) "threads" "kubeAPIQPS" "kubeAPIBurst" }}
    {{- include "osp.unknownKeys" (list (print "flags of " $.shape.name) .) }}
  {{- end }}
  {{- $flags := list }}
  {{- if eq ($tuning.highAvailability | default "") "none" }}
    {{- $flags = append $flags "-disable-ha=true" }}
  {{- end }}
  {{- range $field, $flag := .shape.flags | default (dict "threads" "threads-per-controller" "kubeAPIQPS" "kube-api-qps" "kubeAPIBurst" "kube-api-burst") }}
    {{- if hasKey $tuning $field }}
      {{- $flags = append $flags (printf "-%s=%s" $flag (get $tuning $field | toJson)) }}
    {{- end }}
  {{- end }}
  {{- toJson $flags }}
{{- end }}

{{/*
Adds arguments to a container, in place, and drops the flags that they repeat,
written as -name=value or as -name value. Takes (list CONTAINER ARGUMENTS).
*/}}
{{- define "osp.replaceFlags" }}
  {{- $container := first . }}
  {{- with $added := last . }}
    {{- /* A subcommand that is given again would hide the flags after it. */}}
    {{- if and (not (hasPrefix "-" (first $added))) (eq (first $added) ($container.args | default (list "-") | first)) }}
      {{- $added = rest $added }}
    {{- end }}
    {{- $names := dict }}
    {{- range $added }}
      {{- if hasPrefix "-" . }}
        {{- $_ := set $names (regexFind "[^-=][^=]*" .) true }}
      {{- end }}
    {{- end }}
    {{- $kept := list }}
    {{- $dropping := false }}
    {{- range $container.args }}
      {{- if hasPrefix "-" . }}
        {{- $dropping = hasKey $names (regexFind "[^-=][^=]*" .) }}
      {{- end }}
      {{- if not $dropping }}
        {{- $kept = append $kept . }}
      {{- end }}
    {{- end }}
    {{- $_ := set $container "args" (concat $kept $added) }}
  {{- end }}
{{- end }}

{{/* A probe, as JSON, with the timing that Tekton's components share. Takes (list PATH PORT). */}}
{{- define "osp.probe" }}
  {{- dict "httpGet" (dict "path" (first .) "port" (last .)) "initialDelaySeconds" 5 "timeoutSeconds" 5 | toJson }}
{{- end }}

{{/* OpenShift fills these two ConfigMaps. Pods wait for that, rather than start without the CAs. */}}
{{- define "osp.caVolumes" }}
- name: config-trusted-cabundle-volume
  configMap: {name: config-trusted-cabundle, items: [{key: ca-bundle.crt, path: ca-bundle.crt}]}
- name: config-service-cabundle-volume
  configMap: {name: config-service-cabundle, items: [{key: service-ca.crt, path: service-ca.crt}]}
- name: config-trusted-system-cabundle-volume
  configMap: {name: config-trusted-cabundle, items: [{key: ca-bundle.crt, path: tls-ca-bundle.pem}]}
{{- end }}

{{/* Go finds the first two through SSL_CERT_DIR. The third is where RHEL keeps its bundle, and where git is pointed. */}}
{{- define "osp.caMounts" }}
- {name: config-trusted-cabundle-volume, mountPath: {{ . }}/ca-bundle.crt, subPath: ca-bundle.crt, readOnly: true}
- {name: config-service-cabundle-volume, mountPath: {{ . }}/service-ca.crt, subPath: service-ca.crt, readOnly: true}
- {name: config-trusted-system-cabundle-volume, mountPath: /etc/pki/ca-trust/extracted/pem, readOnly: true}
{{- end }}

{{/* A container's ports, as JSON. Takes (dict NAME NUMBER ...). */}}
{{- define "osp.ports" }}
  {{- $ports := list }}
  {{- range $name, $number := . }}
    {{- $ports = append $ports (dict "name" $name "containerPort" $number) }}
  {{- end }}
  {{- toJson $ports }}
{{- end }}
