{{- include "osp.render" (list $ "hooks" "osp.hooks.post") }}
{{- define "osp.hooks.post" }}
{{- $chains := $.osp.values.chains }}
{{- if $.osp.values.agent.image }}
# After a change, the hook also does what Helm cannot.
- hook:
    stage: post
    events: post-install,post-upgrade
    {{- if and $chains.enabled $chains.signingSecret.generate }}
    rules:
      - {resources: [secrets], names: [signing-secrets], verbs: [get, update]}
    {{- end }}
    clusterRules:
      - {resources: [namespaces], names: [{{ toJson $.Release.Namespace }}], verbs: [get, patch]}
      {{- range $.osp.components }}
      {{- if .ownedWebhooks }}
      # To remove the namespace from their owner references.
      - group: admissionregistration.k8s.io
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
        names: {{ concat .mutatingWebhooks .validatingWebhooks | toJson }}
        verbs: [get, update, patch]
      {{- end }}
      {{- end }}
{{- end }}
{{- end }}
