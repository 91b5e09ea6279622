{{/*
osp.guards stops an install or upgrade that would fight with another installer, for users who do not run `helm
osp check --pre`. Without a cluster, `lookup` finds nothing and the guards pass. All take the root context.
*/}}
{{- define "osp.guards" }}
  {{- if lookup "v1" "Namespace" "" "kube-system" }}
    {{- range list "security.openshift.io/v1" "route.openshift.io/v1" }}
      {{- if not ($.Capabilities.APIVersions.Has .) }}
        {{- fail (printf "this cluster does not serve %s, so it is not OKD or OpenShift. On other Kubernetes, install Tekton's own releases." .) }}
      {{- end }}
    {{- end }}
    {{- if $.osp.values.crds.enabled }}
      {{- range include "osp.crdNames" $ | fromJsonArray }}
        {{- with lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" . }}
          {{- include "osp.guards.crd" (list $ .metadata) }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- include "osp.guards.operator" $ }}
    {{- include "osp.guards.scheduler" $ }}
  {{- end }}
{{- end }}

{{/* The names of the CRDs of the components that are on, as JSON. */}}
{{- define "osp.crdNames" }}
  {{- $names := list }}
  {{- range $path, $_ := $.Files.Glob "{crds,files/crds/*}/*.yaml" }}
    {{- $component := dir $path | base | replace "config" "openshift" | replace "crds" "triggers" }}
    {{- /* The TektonResult CRD is left out, because an operator may take it over. */}}
    {{- if and (get $.osp.components $component).enabled (not (contains ".operator." $path)) }}
      {{- $names = append $names (base $path | trimSuffix ".yaml") }}
    {{- end }}
  {{- end }}
  {{- toJson $names }}
{{- end }}

{{/* Takes (list ROOT METADATA), where METADATA is that of a CRD in the cluster. internal/owner does the same in
Go. */}}
{{- define "osp.guards.crd" }}
  {{- $release := (first .).Release }}
  {{- $crd := last . }}
  {{- $labels := $crd.labels | default dict }}
  {{- $annotations := $crd.annotations | default dict }}
  {{- $prefix := printf "the CRD %s" $crd.name }}
  {{- if $crd.deletionTimestamp }}
    {{- fail (printf "%s is being deleted, and its objects with it. Back up those that are left, wait until it is gone, and try again." $prefix) }}
  {{- end }}
  {{- range $crd.ownerReferences }}
    {{- if hasPrefix "operator.tekton.dev/" .apiVersion }}
      {{- fail (printf "%s belongs to the Tekton operator (%s %s), which would delete it. Take the cluster over with `helm osp migrate --apply`, and do not delete the TektonConfig: every pipeline and run would be deleted with it." $prefix .kind .name) }}
    {{- end }}
  {{- end }}
  {{- with get $labels "olm.operatorframework.io/owner-name" }}
    {{- fail (printf "%s belongs to OLM v1 (ClusterExtension %s), whose removal deletes it. Set crds.enabled=false to leave the CRDs to it." $prefix .) }}
  {{- end }}
  {{- range $label, $_ := $labels }}
    {{- if hasPrefix "operators.coreos.com/" $label }}
      {{- fail (printf "%s belongs to OLM (operator %s). Uninstall that operator, which leaves its CRDs, and remove the label %s; or set crds.enabled=false." $prefix (base $label) $label) }}
    {{- end }}
  {{- end }}
  {{- $owner := printf "%s/%s" (get $annotations "meta.helm.sh/release-namespace") (get $annotations "meta.helm.sh/release-name") }}
  {{- if not (has $owner (list "/" (printf "%s/%s" $release.Namespace $release.Name))) }}
    {{- fail (printf "%s belongs to the Helm release %s, and a cluster holds only one. Upgrade that release instead. If it is gone, remove the CRD's meta.helm.sh annotations and add --take-ownership." $prefix $owner) }}
  {{- end }}
{{- end }}

{{/* A running operator overwrites whatever it finds under its names. Its webhook tells where it runs. */}}
{{- define "osp.guards.operator" }}
  {{- $namespaces := list "openshift-operators" "tekton-operator" }}
  {{- range (lookup "admissionregistration.k8s.io/v1" "ValidatingWebhookConfiguration" "" "validation.webhook.operator.tekton.dev").webhooks }}
    {{- $namespaces = append $namespaces (dig "clientConfig" "service" "namespace" "openshift-operators" .) }}
  {{- end }}
  {{- range $namespace := uniq $namespaces }}
    {{- range list "openshift-pipelines-operator" "tekton-operator" }}
      {{- $found := lookup "apps/v1" "Deployment" $namespace . }}
      {{- /* Any user can give a Deployment these names, so its image or environment variables must be the operator's
      too. */}}
      {{- $containers := dig "spec" "template" "spec" "containers" list $found | toJson }}
      {{- $isOperator := regexMatch `tekton\.dev/operator|tektoncd/operator/|pipelines-(rhel[0-9]+-)?operator[@:"]` $containers }}
      {{- if and (dig "spec" "replicas" 0 $found) (or $isOperator (eq $namespace "openshift-operators")) }}
        {{- fail (printf "the Tekton operator runs (Deployment %s/%s) and would overwrite this release. Take the cluster over with `helm osp migrate --apply`." $namespace .) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
