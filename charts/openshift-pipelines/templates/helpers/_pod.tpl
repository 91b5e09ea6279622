{{/* Sets .pod, the pod template of the workload that osp.make.workload describes. */}}
{{- define "osp.workload.pod" }}
  {{- $root := .root }}
  {{- $values := $root.osp.values }}
  {{- /* No user, group or fsGroup: the SCC gives each namespace its own. */}}
  {{- $spec := dict
    "securityContext" (dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault"))
    "serviceAccountName" .shape.serviceAccount
    "affinity" (include "osp.workload.affinity" . | fromJson) }}
  {{- range $source := list $values.workloadDefaults .given }}
    {{- range $key, $value := pick $source "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" "priorityClassName" "runtimeClassName" }}
      {{- $_ := set $spec $key $value }}
    {{- end }}
  {{- end }}

  {{- $_ := set $spec "containers" (list .container) }}
  {{- range .shape.sidecars }}
    {{- $_ = set . "image" (include "osp.image" (list $root .image)) }}
    {{- $_ = set $spec "containers" (append $spec.containers (merge . (pick $.container "securityContext" "imagePullPolicy"))) }}
  {{- end }}
  {{- range $key, $extras := dict "containers" .given.sidecars "initContainers" .given.initContainers }}
    {{- range $extras }}
      {{- $extra := deepCopy . }}
      {{- with .image }}
        {{- $_ = set $extra "image" (include "osp.image" (list $root .)) }}
      {{- end }}
      {{- $_ = set $spec $key (append (get $spec $key | default list) $extra) }}
    {{- end }}
  {{- end }}

  {{- $_ = set $spec "volumes" (.shape.volumes | default list) }}
  {{- if .shape.caBundles }}
    {{- $_ = set $spec "volumes" (concat $spec.volumes (include "osp.caVolumes" . | fromYamlArray)) }}
  {{- end }}
  {{- include "osp.replaceItems" (list $spec "volumes" .given.volumes (list "name")) }}

  {{- /* A pod that names a pull Secret does not get its ServiceAccount's Secret, which it needs for the internal
  registry. */}}
  {{- if or (not (include "osp.isOwnImage" (list $root .container.image))) .given.sidecars .given.initContainers }}
    {{- range $values.images.pullSecrets }}
      {{- $_ = set $spec "imagePullSecrets" (append ($spec.imagePullSecrets | default list) (dict "name" .)) }}
    {{- end }}
  {{- end }}
  {{- include "osp.dropEmpty" $spec }}

  {{- $labels := deepCopy $values.commonLabels }}
  {{- $annotations := deepCopy $values.commonAnnotations }}
  {{- $own := include "osp.componentLabels" (list $root .component $root.osp.release) | fromJson }}
  {{- /* The selector comes last, since a pod that it did not match would be refused. */}}
  {{- range list $own (dict "app" .shape.name) .shape.podLabels $values.workloadDefaults.podLabels .given.podLabels .selector }}
    {{- include "osp.fill" (list $labels .) }}
  {{- end }}
  {{- range list .shape.podAnnotations (include "osp.workload.checksum" . | fromJson) $values.workloadDefaults.podAnnotations .given.podAnnotations }}
    {{- include "osp.fill" (list $annotations .) }}
  {{- end }}
  {{- $metadata := dict "labels" $labels "annotations" $annotations }}
  {{- include "osp.dropEmpty" $metadata }}
  {{- $_ = set . "pod" (dict "metadata" $metadata "spec" $spec) }}
{{- end }}

{{- define "osp.workload.affinity" }}
  {{- $placement := .shape.placement | default list }}
  {{- with without $placement "linux" "spread" "together" }}
    {{- include "osp.unknownKeys" (list (print "placement of " $.shape.name) (dict (first .) true)) }}
  {{- end }}
  {{- $affinity := dict }}
  {{- if has "linux" $placement }}
    {{- $term := dict "matchExpressions" (list (dict "key" "kubernetes.io/os" "operator" "NotIn" "values" (list "windows"))) }}
    {{- $_ := set $affinity "nodeAffinity" (dict "requiredDuringSchedulingIgnoredDuringExecution" (dict "nodeSelectorTerms" (list $term))) }}
  {{- end }}
  {{- if or (has "spread" $placement) (has "together" $placement) }}
    {{- $term := dict "topologyKey" "kubernetes.io/hostname" "labelSelector" (dict "matchLabels" .selector) }}
    {{- $_ := set $affinity (has "spread" $placement | ternary "podAntiAffinity" "podAffinity") (dict "preferredDuringSchedulingIgnoredDuringExecution" (list (dict "weight" 100 "podAffinityTerm" $term))) }}
  {{- end }}
  {{- toJson $affinity }}
{{- end }}

{{/*
A checksum of the ConfigMaps that the component reads only at startup, overrides included, so that a change
rolls its pods. They come from the list osp.COMPONENT.config. Log levels are left out: Knative reloads those
at run time.
*/}}
{{- define "osp.workload.checksum" }}
  {{- $root := .root }}
  {{- $names := concat (omit (.shape.knative | default dict) "metricsDomain" | values) (.shape.readsAtStart | default list) }}
  {{- $annotations := dict }}
  {{- if $names }}
    {{- /* Other components borrow ConfigMaps from Pipelines. */}}
    {{- range list "pipelines" .component }}
      {{- $_ := include "osp.render" (list $root . (printf "osp.%s.config" .)) }}
    {{- end }}
    {{- $read := dict }}
    {{- range $names }}
      {{- $name := splitList "/" . | first }}
      {{- $only := splitList "/" . | rest }}
      {{- $id := print "ConfigMap/" $name }}
      {{- $configMap := get $root.osp.rendered $id | default (get $root.osp.values.extraObjects $id) | default dict }}
      {{- range $key, $text := $configMap.data }}
        {{- if and (not (hasPrefix "loglevel." $key)) (or (not $only) (has $key $only)) }}
          {{- $_ := set $read (printf "%s/%s" $name $key) $text }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- $_ := set $annotations "openshift-pipelines.org/config-checksum" (toJson $read | sha256sum | trunc 16) }}
  {{- end }}
  {{- toJson $annotations }}
{{- end }}

{{/* Removes from a map, in place, the keys with an empty value. */}}
{{- define "osp.dropEmpty" }}
  {{- range $key, $value := . }}
    {{- if empty $value }}
      {{- $_ := unset $ $key }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
Adds the user's items to a list, in place, and drops each of the chart's that
agrees with one of them in any of FIELDS. Takes (list PARENT KEY ITEMS FIELDS).
*/}}
{{- define "osp.replaceItems" }}
  {{- $parent := index . 0 }}
  {{- $key := index . 1 }}
  {{- $fields := index . 3 }}
  {{- with $items := index . 2 }}
    {{- $taken := dict }}
    {{- range $item := $items }}
      {{- range $fields }}
        {{- $_ := set $taken (print . "=" (get $item .)) true }}
      {{- end }}
    {{- end }}
    {{- $kept := list }}
    {{- range $item := get $parent $key | default list }}
      {{- $replaced := false }}
      {{- range $fields }}
        {{- $replaced = or $replaced (hasKey $taken (print . "=" (get $item .))) }}
      {{- end }}
      {{- if not $replaced }}
        {{- $kept = append $kept $item }}
      {{- end }}
    {{- end }}
    {{- $_ := set $parent $key (concat $kept $items) }}
  {{- end }}
{{- end }}
