{{/*
catalog.init prepares $.osp, once for each render. It takes the root context.

  values     the user's values over the defaults of files/settings.yaml, with no null
  version    the version of OpenShift Pipelines to run
  names      the pattern of every Kind/name that this chart may render
  images     the reference of each role, as a step names it
  known      every Kind/name so far, rendered or left out
  inventory  the objects that were rendered
  live       the cluster's objects, as far as they were looked up
  leftOut    the objects whose name is taken, by who holds it: user or operator
*/}}
{{- define "catalog.init" }}
  {{- if not (hasKey $ "osp") }}
    {{- $settings := $.Files.Get "files/settings.yaml" | fromYaml }}
    {{- $values := $settings.defaults }}
    {{- include "osp.fill" (list $values (omit $.Values "global" "overrides" "extraObjects")) }}
    {{- /* In these two sections, null has a meaning of its own and must be kept. */}}
    {{- $_ := set $values "overrides" ($.Values.overrides | default dict) }}
    {{- $_ = set $values "extraObjects" ($.Values.extraObjects | default dict) }}
    {{- $_ = set $ "osp" (dict
      "values" $values "version" ($values.version | default $.Chart.AppVersion) "names" $settings.catalogObjects
      "images" dict "known" dict "inventory" list "live" dict "leftOut" (dict "user" list "operator" list)) }}

    {{- $images := $.Files.Get "files/images.yaml" | fromYaml }}
    {{- include "osp.fill" (list $images $values.catalog.images) }}
    {{- $_ = set $images "opc" ($images.opc | default $images.tkn) }}
    {{- range $role, $image := $images }}
      {{- $_ = set $.osp.images $role (include "osp.image" (list $ $image)) }}
    {{- end }}

    {{- include "catalog.guards" $ }}
  {{- end }}
{{- end }}
