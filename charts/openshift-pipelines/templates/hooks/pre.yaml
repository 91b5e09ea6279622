{{- include "osp.render" (list $ "hooks" "osp.hooks.pre") }}
{{- define "osp.hooks.pre" }}
{{- $v := $.osp.values }}
{{- $secrets := concat $v.images.pullSecrets (list
  $v.results.database.credentialsSecret.name $v.results.logs.s3.secretName
  ($v.results.logs.gcs.credentialsSecret).name ($v.chains.signers.kms.auth.tokenSecret).name) | compact }}
{{- if $v.agent.image }}
- hook:
    stage: pre
    events: pre-install,pre-upgrade
    {{- if $v.scheduler.enabled }}
    clusterRules:
      - {resources: [configmaps], names: [kueue-manager-config], verbs: [get]}
    {{- end }}
    {{- with $secrets }}
    rules:
      - {resources: [secrets], names: {{ toJson . }}, verbs: [get]}
    {{- end }}
{{- end }}
{{- end }}
