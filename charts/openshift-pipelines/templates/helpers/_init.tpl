{{/*
osp.init prepares $.osp, once for each render. It takes the root context.

  values     the user's values over the defaults, with every section and no null
  version    the OpenShift Pipelines release to run
  release    that release's file in files/releases
  bindings   which field goes to which key of which ConfigMap or container
  catalogObjects  matches the Kind/name of the catalog chart's objects
  rendered   every object so far, by Kind/name
  annotations  those of every object while a hook is being made
*/}}
{{- define "osp.init" }}
  {{- if not (hasKey $ "osp") }}
    {{- $settings := $.Files.Get "files/settings.yaml" | fromYaml }}
    {{- $values := $settings.defaults }}
    {{- include "osp.fill" (list $values (omit $.Values "global" "overrides" "extraObjects")) }}
    {{- /* In these two, null means something. */}}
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
    {{- $_ = set $.osp "components" (include "osp.components" $ | fromYaml) }}
    {{- include "osp.rules" $ }}
    {{- include "osp.guards" $ }}
  {{- end }}
{{- end }}

{{/*
osp.fill copies settings over defaults, in place, and passes over null. Sprig's
merge functions will not do: they take false, 0 and "" for unset.
Takes (list DEFAULTS GIVEN).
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

{{/*
The components: whether each is on, the app.kubernetes.io/part-of of its
objects, and the label from which `tkn version` reads its release.
*/}}
{{- define "osp.components" }}
{{- $v := $.osp.values }}
openshift: {enabled: true, partOf: openshift-pipelines}
pipelines: {enabled: true, partOf: tekton-pipelines, releaseLabel: pipeline.tekton.dev/release}
triggers: {enabled: {{ $v.triggers.enabled }}, partOf: tekton-triggers, releaseLabel: triggers.tekton.dev/release}
chains: {enabled: {{ $v.chains.enabled }}, partOf: tekton-chains, releaseLabel: pipeline.tekton.dev/release}
results: {enabled: {{ $v.results.enabled }}, partOf: tekton-results}
pipelines-as-code: {enabled: {{ $v.pipelinesAsCode.enabled }}, partOf: pipelines-as-code}
pruner: {enabled: {{ and $v.pruner.enabled (eq $v.pruner.mode "event") }}, partOf: tekton-pruner, releaseLabel: pruner.tekton.dev/release}
console-plugin: {enabled: {{ $v.consolePlugin.enabled }}, partOf: tekton-config}
manual-approval-gate: {enabled: {{ $v.manualApprovalGate.enabled }}, partOf: openshift-pipelines-manual-approval-gates}
hooks: {enabled: {{ and (not (empty $v.agent.image)) $v.hooks.enabled }}, partOf: openshift-pipelines}
agent: {enabled: {{ not (empty $v.agent.image) }}, partOf: openshift-pipelines}
{{- end }}
