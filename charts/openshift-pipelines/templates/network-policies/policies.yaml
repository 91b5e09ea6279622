{{- /* Each workload renders the policy that opens its ports. This file adds the policies that deny everything else,
and the user's own. */}}
{{- include "osp.render" (list $ "openshift" "osp.openshift.network-policies") }}
{{- define "osp.openshift.network-policies" }}
{{- if $.osp.networkPolicies }}
{{- range $name, $component := $.osp.components }}
{{- if and .enabled .denyPolicy }}
- denyPolicy: {{ $name }}
{{- end }}
{{- end }}
{{- range $name, $spec := $.osp.values.networkPolicy.policies }}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: {{ toJson $name }}}
  spec: {{ merge (deepCopy $spec) (dict "podSelector" dict) | toJson }}
{{- end }}
{{- end }}
{{- end }}
