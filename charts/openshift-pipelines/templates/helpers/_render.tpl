{{/*
Every template hands a list to osp.render, and so no object escapes the common
labels or `overrides`:

  {{- include "osp.render" (list $ "chains" "osp.chains.secret") }}
  {{- define "osp.chains.secret" }}
  - {apiVersion: v1, kind: Secret, metadata: {name: signing-secrets}}
  - serviceAccount: tekton-chains-controller
  {{- end }}

An item with a `kind` is an object. Any other has one key, which names the
osp.make.* helper that turns it into objects. The list is evaluated, with the
root context, only if its component (see files/components.yaml) is on. It is parsed as
YAML, so users' text enters it through toJson.
*/}}
{{- define "osp.render" }}
  {{- $root := index . 0 }}
  {{- $component := index . 1 }}
  {{- $list := index . 2 }}
  {{- include "osp.init" $root }}
  {{- if not (hasKey $root.osp.components $component) }}
    {{- fail (printf "%s names the component %s, which files/components.yaml lacks" $list $component) }}
  {{- end }}
  {{- if (get $root.osp.components $component).enabled }}
    {{- /* A workload renders the ConfigMaps that it reads, ahead of their own file. */}}
    {{- if not (hasKey $root.osp.output $list) }}
      {{- $text := "" }}
      {{- range $item := include $list $root | include "osp.escape" | fromYamlArray }}
        {{- if kindIs "string" $item }}
          {{- fail (printf "%s is not a YAML list: %s" $list $item) }}
        {{- end }}
        {{- if and (not (hasKey $item "kind")) (ne (len $item) 1) }}
          {{- fail (printf "an item of %s has the keys %s. Give it one key, and indent the others below that."
            $list (keys $item | sortAlpha | join ", ")) }}
        {{- end }}
        {{- $maker := hasKey $item "kind" | ternary "osp.object" (printf "osp.make.%s" (keys $item | first)) }}
        {{- $spec := hasKey $item "kind" | ternary $item (values $item | first) }}
        {{- $text = print $text (include $maker (list $root $component $spec)) }}
      {{- end }}
      {{- $_ := set $root.osp.output $list $text }}
    {{- end }}
    {{- get $root.osp.output $list }}
  {{- end }}
{{- end }}

{{/*
osp.object completes one object, applies its override and prints it.
Takes (list ROOT COMPONENT OBJECT), as every osp.make.* helper does.
*/}}
{{- define "osp.object" }}
  {{- $root := index . 0 }}
  {{- $component := index . 1 }}
  {{- $object := index . 2 }}
  {{- $values := $root.osp.values }}
  {{- $metadata := $object.metadata }}
  {{- $key := printf "%s/%s" $object.kind $metadata.name }}
  {{- if hasKey $root.osp.rendered $key }}
    {{- fail (printf "%s would be rendered twice. Give yours another name, or change the chart's own under overrides." $key) }}
  {{- end }}

  {{- /* This runs for every object, so it works out what they share only once, and copies with `omit`, not deepCopy. */}}
  {{- if not (hasKey $root.osp.labels $component) }}
    {{- include "osp.sharedLabels" (list $root $component) }}
  {{- end }}
  {{- $labels := omit (get $root.osp.labels $component) }}
  {{- with $metadata.labels }}
    {{- include "osp.fill" (list $labels .) }}
  {{- end }}
  {{- $_ := set $metadata "labels" $labels }}

  {{- $annotations := omit $values.commonAnnotations }}
  {{- range list $root.osp.annotations $metadata.annotations }}
    {{- if . }}
      {{- include "osp.fill" (list $annotations .) }}
    {{- end }}
  {{- end }}
  {{- if $annotations }}
    {{- $_ = set $metadata "annotations" $annotations }}
  {{- else }}
    {{- $_ = unset $metadata "annotations" }}
  {{- end }}

  {{- if not (or $metadata.namespace (contains (print " " $object.kind " ") $root.osp.clusterScoped)) }}
    {{- $_ = set $metadata "namespace" $root.Release.Namespace }}
  {{- end }}

  {{- with get $values.overrides $key }}
    {{- include "osp.patch" (list $object .) }}
  {{- end }}
  {{- if or (not $component) (hasKey $values.overrides $key) }}
    {{- include "osp.quoteScalars" (list $key $object) }}
  {{- end }}
  {{- $_ = set $root.osp.rendered $key $object }}
  {{- printf "\n---\n%s\n" (include "osp.yaml" $object) }}
{{- end }}

{{/*
The kinds that are known to have no namespace. Any other gets the release's,
which Helm and the API server drop if the kind turns out to have none.
*/}}
{{- define "osp.clusterScoped" }}
AdmissionCheck ClusterInterceptor ClusterIssuer ClusterQueue ClusterResourceQuota ClusterRole ClusterRoleBinding
ClusterSecretStore ClusterTriggerBinding ConsoleCLIDownload ConsoleExternalLogLink ConsoleLink ConsoleNotification
ConsolePlugin ConsoleQuickStart ConsoleSample ConsoleYAMLSample CustomResourceDefinition MultiKueueCluster
MultiKueueConfig MutatingWebhookConfiguration Namespace PersistentVolume PriorityClass ResourceFlavor RuntimeClass
SecurityContextConstraints StorageClass TektonResult ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding
ValidatingWebhookConfiguration WorkloadPriorityClass
{{ end }}

{{/* Sets the entry of $.osp.labels for a component, or for "", which is none. Takes (list ROOT COMPONENT). */}}
{{- define "osp.sharedLabels" }}
  {{- $root := first . }}
  {{- $labels := dict
    "app.kubernetes.io/managed-by" $root.Release.Service "openshift-pipelines.org/version" $root.osp.version
    "helm.sh/chart" (print "openshift-pipelines-" $root.Chart.Version | replace "+" "_") }}
  {{- include "osp.fill" (list $labels $root.osp.values.commonLabels) }}
  {{- with last . }}
    {{- include "osp.fill" (list $labels (include "osp.componentLabels" (list $root . $root.osp.release) | fromJson)) }}
  {{- end }}
  {{- $_ := set $root.osp.labels (last .) $labels }}
{{- end }}

{{/* The labels of a component in one version, as JSON. Takes (list ROOT COMPONENT RELEASE). */}}
{{- define "osp.componentLabels" }}
  {{- $component := get (index . 0).osp.components (index . 1) }}
  {{- $labels := dict "app.kubernetes.io/part-of" $component.partOf }}
  {{- with get (index . 2).components (index . 1) }}
    {{- $_ := set $labels "app.kubernetes.io/version" . }}
    {{- if $component.releaseLabel }}
      {{- $_ = set $labels $component.releaseLabel . }}
    {{- end }}
  {{- end }}
  {{- toJson $labels }}
{{- end }}

{{/* The annotations under which neither Helm nor Argo CD deletes an object. Flux honours Helm's. */}}
{{- define "osp.keep" -}}
{"helm.sh/resource-policy": "keep", "argocd.argoproj.io/sync-options": "Prune=false,Delete=false"}
{{- end }}
