{{/*
These keep plain Helm and Flux away from objects that are not this release's. Without a cluster, `lookup` finds
nothing and everything is rendered. An ID is (list APIVERSION KIND NAMESPACE NAME), with "-" for no namespace.
*/}}

{{/*
catalog.holder prints who holds a name in the cluster, unless it is free or this release's: "operator" or "user".
It lists each kind once for each namespace, and keeps the metadata in $.osp.live. Takes (list ROOT ID).
*/}}
{{- define "catalog.holder" }}
  {{- $root := first . }}
  {{- $id := last . }}
  {{- $list := initial $id | join " " }}
  {{- if not (hasKey $root.osp.live $list) }}
    {{- $byName := dict }}
    {{- /* A lookup of a kind that the cluster does not serve is an error. */}}
    {{- if $root.Capabilities.APIVersions.Has (printf "%s/%s" (index $id 0) (index $id 1)) }}
      {{- range (lookup (index $id 0) (index $id 1) (trimAll "-" (index $id 2)) "").items }}
        {{- $_ := set $byName .metadata.name .metadata }}
      {{- end }}
    {{- end }}
    {{- $_ := set $root.osp.live $list $byName }}
  {{- end }}
  {{- with get (get $root.osp.live $list) (last $id) }}
    {{- $name := dig "annotations" "meta.helm.sh/release-name" "" . }}
    {{- $namespace := dig "annotations" "meta.helm.sh/release-namespace" "" . }}
    {{- if not (and (eq $name $root.Release.Name) (eq $namespace $root.Release.Namespace)) }}
      {{- $operand := dig "labels" "operator.tekton.dev/operand-name" "" . }}
      {{- /* The operator's RoleBindings and its templates for Pipelines as Code have only the annotation. */}}
      {{- $hash := dig "annotations" "operator.tekton.dev/last-applied-hash" "" . }}
      {{- if and (not $name) (or $operand $hash) }}operator{{ else }}user{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* An ID as kubectl takes it. */}}
{{- define "catalog.kubectlName" }}
  {{- $group := index . 0 | dir | trimAll "." }}
  {{- lower (index . 1) }}{{ with $group }}.{{ . }}{{ end }}/{{ index . 3 }}
  {{- if ne (index . 2) "-" }} -n {{ index . 2 }}{{ end }}
{{- end }}

{{/*
catalog.guards stops a render that cannot be installed, or that would delete a user's object. Helm deletes by name
whatever the last revision had and the next one lacks, unless the live object says "keep". A template cannot read
that revision, so each one lists its objects in a ConfigMap. It takes the root context.
*/}}
{{- define "catalog.guards" }}
  {{- if lookup "v1" "Namespace" "" "kube-system" }}
    {{- if and $.osp.values.catalog.enabled (not ($.Capabilities.APIVersions.Has "tekton.dev/v1/Task")) }}
      {{- fail "this cluster does not serve Tasks. Install the chart openshift-pipelines first, with --wait." }}
    {{- end }}
    {{- $commands := list }}
    {{- $inventory := lookup "v1" "ConfigMap" $.Release.Namespace "openshift-pipelines-catalog" }}
    {{- range dig "data" "objects" "" $inventory | splitList "\n" | compact }}
      {{- $id := splitList " " . }}
      {{- if and $.Release.IsUpgrade (include "catalog.holder" (list $ $id)) }}
        {{- $live := get (get $.osp.live (initial $id | join " ")) (last $id) }}
        {{- if ne (dig "annotations" "helm.sh/resource-policy" "" $live) "keep" }}
          {{- $name := include "catalog.kubectlName" $id }}
          {{- $command := printf "kubectl annotate --overwrite %s helm.sh/resource-policy=keep" $name }}
          {{- $commands = append $commands $command }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- with $commands }}
      {{- fail (print "someone has replaced objects of this release with their own, which Helm would now delete. "
        "Protect them, and upgrade again:\n  " (join "\n  " .)) }}
    {{- end }}
  {{- end }}
{{- end }}
