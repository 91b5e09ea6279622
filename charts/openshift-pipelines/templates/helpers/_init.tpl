{{/*
osp.init prepares $.osp, once for each render. It takes the root context.

  values     the user's values over the defaults, with every section and no null
  version    the version of OpenShift Pipelines to run
  release    that version's file in files/releases
  bindings   which field goes to which key of which ConfigMap or container
  components  files/components.yaml, and whether each is enabled
  networkPolicies  whether the release has them
  catalogObjects  matches the Kind/name of the catalog chart's objects
  rendered   every object so far, by Kind/name
  labels     those that the objects of a component share, by component
  clusterScoped  the kinds that have no namespace, each between spaces
  annotations  those of every object while a hook is being made
*/}}
{{- define "osp.init" }}
  {{- if not (hasKey $ "osp") }}
    {{- $settings := $.Files.Get "files/settings.yaml" | fromYaml }}
    {{- $values := $settings.defaults }}
    {{- include "osp.fill" (list $values (omit $.Values "global" "overrides" "extraObjects")) }}
    {{- /* In these two sections, null has a meaning of its own and must be kept. */}}
    {{- $_ := set $values "overrides" ($.Values.overrides | default dict) }}
    {{- $_ = set $values "extraObjects" ($.Values.extraObjects | default dict) }}
    {{- range $name, $given := $values.pipelinesAsCode.extraControllers }}
      {{- $controller := deepCopy $settings.extraControllerDefaults }}
      {{- include "osp.fill" (list $controller $given) }}
      {{- $_ = set $values.pipelinesAsCode.extraControllers $name $controller }}
    {{- end }}

    {{- $version := $values.version | default $.Chart.AppVersion }}
    {{- $release := $.Files.Get (printf "files/releases/%s.yaml" $version) | fromYaml }}
    {{- if not $release }}
      {{- $known := list }}
      {{- range $file, $_ := $.Files.Glob "files/releases/*.yaml" }}
        {{- $known = append $known (base $file | trimSuffix ".yaml") }}
      {{- end }}
      {{- fail (printf "version: this chart cannot run %q. Choose one of %s." $version (join ", " $known)) }}
    {{- end }}

    {{- $_ = set $ "osp" (dict "values" $values "version" $version "release" $release "bindings" $settings.bindings "rendered" dict "output" dict) }}
    {{- $_ = set $.osp "catalogObjects" $settings.catalogObjects }}
    {{- $_ = set $.osp "labels" dict }}
    {{- $_ = set $.osp "clusterScoped" (regexReplaceAll `\s` (include "osp.clusterScoped" $) " ") }}
    {{- include "osp.components" $ }}
    {{- $_ = set $.osp "networkPolicies" (include "osp.hasNetworkPolicies" $) }}
    {{- include "osp.rules" $ }}
    {{- include "osp.guards" $ }}
  {{- end }}
{{- end }}

{{/*
osp.fill copies settings over defaults, in place, and skips null. Sprig's merge functions cannot be used,
because they treat false, 0 and "" as unset. Takes (list DEFAULTS GIVEN).
*/}}
{{- define "osp.fill" }}
  {{- $into := first . }}
  {{- range $key, $value := last . }}
    {{- if kindIs "map" $value }}
      {{- $_ := set $into $key (get $into $key | default dict) }}
      {{- include "osp.fill" (list (get $into $key) $value) }}
    {{- else if not (kindIs "invalid" $value) }}
      {{- $_ := set $into $key $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* osp.valueAt gives the value at a dotted path, as JSON in a list of one. Takes (list VALUES PATH). */}}
{{- define "osp.valueAt" }}
  {{- $value := first . }}
  {{- range splitList "." (last .) }}
    {{- $value = get $value . }}
  {{- end }}
  {{- list $value | toJson }}
{{- end }}

{{/* osp.components sets $.osp.components to files/components.yaml, with `enabled` in each entry. */}}
{{- define "osp.components" }}
  {{- $components := $.Files.Get "files/components.yaml" | fromYaml }}
  {{- range $component := $components }}
    {{- $enabled := true }}
    {{- range $path, $want := $component.when }}
      {{- $value := include "osp.valueAt" (list $.osp.values $path) | fromJsonArray | first }}
      {{- $enabled = and $enabled (kindIs "bool" $want | ternary (not (empty $value)) (eq (toString $value) (toString $want))) }}
    {{- end }}
    {{- $_ := set $component "enabled" $enabled }}
  {{- end }}
  {{- $_ := set $.osp "components" $components }}
{{- end }}
