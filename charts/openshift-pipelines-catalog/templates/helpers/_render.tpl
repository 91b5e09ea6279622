{{/*
Every template hands a list of objects to catalog.render, so that none escapes
the common labels, `overrides`, or the check for a user's object of its name:

  {{- include "catalog.render" (list $ "catalog.links") }}
  {{- define "catalog.links" }}
  - {apiVersion: console.openshift.io/v1, kind: ConsoleCLIDownload, metadata: {name: tkn}, spec: {}}
  {{- end }}

The list is evaluated with the root context, and only if catalog.enabled is true.
It is parsed as YAML, so users' text and files enter it through toJson.
*/}}
{{- define "catalog.render" }}
  {{- $root := first . }}
  {{- $list := last . }}
  {{- include "catalog.init" $root }}
  {{- if $root.osp.values.catalog.enabled }}
    {{- range $object := include $list $root | fromYamlArray }}
      {{- if kindIs "string" $object }}
        {{- fail (printf "%s is not a YAML list: %s" $list $object) }}
      {{- end }}
      {{- include "catalog.object" (list $root $object) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* catalog.object completes one object and prints it, unless someone else's object has that name. Takes (list
ROOT OBJECT). */}}
{{- define "catalog.object" }}
  {{- $root := first . }}
  {{- $object := last . }}
  {{- $values := $root.osp.values }}
  {{- $metadata := $object.metadata }}
  {{- $key := printf "%s/%s" $object.kind $metadata.name }}
  {{- if not (regexMatch $root.osp.names $key) }}
    {{- fail (printf "%s does not match values.CatalogObjects, so no override could name it." $key) }}
  {{- end }}
  {{- $_ := set $root.osp.known $key true }}

  {{- if not (or $metadata.namespace (regexMatch "^(Cluster|Console)" $object.kind)) }}
    {{- $_ = set $metadata "namespace" $root.Release.Namespace }}
  {{- end }}

  {{- /* The main chart renders extraObjects, and one of them may replace an object of the catalog. */}}
  {{- $replaced := false }}
  {{- if hasKey $values.extraObjects $key }}
    {{- $namespace := dig "metadata" "namespace" "" (get $values.extraObjects $key | default dict) }}
    {{- $namespace = $namespace | default $root.Release.Namespace }}
    {{- $replaced = or (not $metadata.namespace) (eq $namespace $metadata.namespace) }}
  {{- end }}

  {{- if and (include "catalog.hasPlace" .) (not (or $replaced (has $key $values.catalog.exclude))) }}
    {{- $chart := printf "openshift-pipelines-catalog-%s" $root.Chart.Version | replace "+" "_" }}
    {{- $labels := dict "app.kubernetes.io/managed-by" $root.Release.Service "helm.sh/chart" $chart }}
    {{- include "osp.fill" (list $labels $values.commonLabels) }}
    {{- include "osp.fill" (list $labels $metadata.labels) }}
    {{- $_ = set $metadata "labels" $labels }}
    {{- $annotations := deepCopy $values.commonAnnotations }}
    {{- include "osp.fill" (list $annotations $metadata.annotations) }}
    {{- if $annotations }}
      {{- $_ = set $metadata "annotations" $annotations }}
    {{- end }}
    {{- with get $values.overrides $key }}
      {{- include "osp.patch" (list $object .) }}
    {{- end }}

    {{- $id := list $object.apiVersion $object.kind ($object.metadata.namespace | default "-") $object.metadata.name }}
    {{- with include "catalog.holder" (list $root $id) }}
      {{- $_ = set $root.osp.leftOut . (append (get $root.osp.leftOut .) $id) }}
    {{- else }}
      {{- $_ = set $root.osp "inventory" (append $root.osp.inventory (join " " $id)) }}
      {{- printf "\n---\n%s\n" (include "osp.yaml" $object) }}
    {{- end }}
  {{- end }}
{{- end }}
