{{- include "osp.render" (list $ "chains" "osp.chains.config") }}
{{- define "osp.chains.config" }}
{{- $chains := $.osp.values.chains }}
{{- $data := dict }}
{{- if $chains.transparency.enabled }}
  {{- $_ := set $data "transparency.enabled" ($chains.transparency.requireAnnotation | ternary "manual" "true") }}
{{- end }}
{{- if $chains.signers.kms.auth.tokenSecret }}
  {{- $_ := set $data "signers.kms.auth.token-path" "/etc/kms-token/token" }}
{{- end }}
- configMap: {name: chains-config, data: {{ toJson $data }}}
- configMap: tekton-chains-config-observability
- configMap: {name: tekton-chains-config-leader-election, data: {{ include "osp.leaderElection" $chains.controller }}}
- info: {role: tekton-chains-info}
# The chart never writes the keys, so no upgrade or rollback can change them.
- {apiVersion: v1, kind: Secret, type: Opaque, metadata: {name: signing-secrets, annotations: {{ include "osp.keep" $ }}}}
{{- end }}
