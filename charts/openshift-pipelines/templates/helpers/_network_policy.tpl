{{/*
Prints something if NetworkPolicies are enabled. If the values do not say, an upgrade keeps what the Helm
release has, as recorded in an annotation of the ConfigMap pipelines-info, and a new install gets the default
of its version. Takes the root context.
*/}}
{{- define "osp.hasNetworkPolicies" }}
  {{- $given := $.osp.values.networkPolicy }}
  {{- $on := $given.enabled }}
  {{- if not (hasKey $given "enabled") }}
    {{- $installed := lookup "v1" "ConfigMap" $.Release.Namespace "pipelines-info" }}
    {{- $apis := $.Capabilities.APIVersions }}
    {{- if $installed }}
      {{- $on = dig "metadata" "annotations" "openshift-pipelines.org/network-policies" "" $installed }}
    {{- else if or ($apis.Has "openshift-pipelines.org/plugin") (lookup "v1" "Namespace" "" "kube-system") }}
      {{- $on = $.osp.release.networkPolicies }}
    {{- else }}
      {{- /* Argo CD passes the cluster's API versions, but cannot look up objects, and renders every sync as an
      install. */}}
      {{- $on = and $.osp.release.networkPolicies $.Release.IsInstall (not ($apis.Has "security.openshift.io/v1")) }}
    {{- end }}
  {{- end }}
  {{- if $on }}yes{{ end }}
{{- end }}

{{/* One of the chart's own policies, unless the values replace it or leave it out. Takes (list ROOT COMPONENT NAME SPEC). */}}
{{- define "osp.networkPolicy" }}
  {{- $root := index . 0 }}
  {{- $name := index . 2 }}
  {{- $v := $root.osp.values }}
  {{- $taken := or (hasKey $v.networkPolicy.policies $name) (hasKey $v.extraObjects (print "NetworkPolicy/" $name)) }}
  {{- if and $root.osp.networkPolicies (not $taken) (not (has $name $v.networkPolicy.exclude)) }}
    {{- $spec := set (index . 3) "policyTypes" (list "Ingress" "Egress") }}
    {{- include "osp.dropEmpty" $spec }}
    {{- include "osp.object" (list $root (index . 1) (dict
      "apiVersion" "networking.k8s.io/v1" "kind" "NetworkPolicy" "metadata" (dict "name" $name) "spec" $spec)) }}
  {{- end }}
{{- end }}

{{/* denyPolicy: the name of a component. Its pods then get only the traffic that other policies allow. */}}
{{- define "osp.make.denyPolicy" }}
  {{- $component := get (index . 0).osp.components (index . 2) }}
  {{- $selector := dict "matchLabels" (dict "app.kubernetes.io/part-of" $component.partOf) }}
  {{- with $component.denyPolicy.by }}
    {{- $names := list }}
    {{- range $component.workloads }}
      {{- $names = append $names .name }}
    {{- end }}
    {{- $selector = dict "matchExpressions" (list (dict "key" . "operator" "In" "values" $names)) }}
  {{- end }}
  {{- include "osp.networkPolicy" (list (index . 0) (index . 2) $component.denyPolicy.name (dict "podSelector" $selector)) }}
{{- end }}

{{/*
The policy of the workload that osp.make.workload describes. Its `network` is {policy, ingress, egress}.

  policy   the policy's name
  ingress  {peer: port}, where a peer is one of those below. Only `anyone` includes the API server and the router,
           which may be on the nodes' network.
  egress   `dns` or `none`. Otherwise it is open, since no selector can name the API server.
*/}}
{{- define "osp.workload.networkPolicy" }}
  {{- $network := .shape.network }}
  {{- with omit $network "policy" "ingress" "egress" }}
    {{- include "osp.unknownKeys" (list (print "network of " $.shape.name) .) }}
  {{- end }}
  {{- $name := "kubernetes.io/metadata.name" }}
  {{- $peers := dict
    "anyone" list
    "namespaces" (list (dict "namespaceSelector" dict))
    "monitoring" (list (dict "namespaceSelector" (dict "matchLabels" (dict "openshift.io/cluster-monitoring" "true"))))
    "console" (list (dict "namespaceSelector" (dict "matchLabels" (dict $name "openshift-console"))))
    "results" (list
      (dict "podSelector" (dict "matchLabels" (dict "app.kubernetes.io/name" "tekton-results-api")))
      (dict "podSelector" (dict "matchLabels" (dict "app.kubernetes.io/name" "tekton-results-retention-policy-agent")))) }}
  {{- $ingress := list }}
  {{- range $peer, $port := $network.ingress }}
    {{- if not (hasKey $peers $peer) }}
      {{- fail (printf "the policy %s names the unknown peer %s" $network.policy $peer) }}
    {{- end }}
    {{- $rule := dict "from" (get $peers $peer) "ports" (list (dict "protocol" "TCP" "port" $port)) }}
    {{- include "osp.dropEmpty" $rule }}
    {{- $ingress = append $ingress $rule }}
  {{- end }}
  {{- $dns := dict
    "ports" (list (dict "protocol" "UDP" "port" 5353) (dict "protocol" "TCP" "port" 5353))
    "to" (list (dict
      "namespaceSelector" (dict "matchLabels" (dict $name "openshift-dns"))
      "podSelector" (dict "matchLabels" (dict "dns.operator.openshift.io/daemonset-dns" "default")))) }}
  {{- $egresses := dict "open" (list dict) "dns" (list $dns) "none" list }}
  {{- $egress := $network.egress | default "open" }}
  {{- if not (hasKey $egresses $egress) }}
    {{- fail (printf "the policy %s names the unknown egress %s" $network.policy $egress) }}
  {{- end }}
  {{- include "osp.networkPolicy" (list .root .component $network.policy (dict
    "podSelector" (dict "matchLabels" .selector) "ingress" $ingress "egress" (get $egresses $egress))) }}
{{- end }}
