{{- include "osp.render" (list $ "hooks" "osp.hooks.post") }}
{{- define "osp.hooks.post" }}
{{- $chains := $.osp.values.chains }}
{{- range $stage, $events := dict "post" "post-install,post-upgrade" "test" "test" }}
- hook:
    stage: {{ $stage }}
    events: {{ $events }}
    rules:
      - {resources: [pods, events], verbs: [list]}
      - {resources: [services], verbs: [get]}
      - {group: discovery.k8s.io, resources: [endpointslices], verbs: [list]}
      # A dry run needs the same right as a write.
      - {group: tekton.dev, resources: [tasks], verbs: [create]}
      - {group: triggers.tekton.dev, resources: [triggerbindings], verbs: [create]}
      {{- if eq $stage "test" }}
      - {group: tekton.dev, resources: [pipelineruns], verbs: [create, get, delete]}
      {{- else if and $chains.enabled $chains.signingSecret.generate }}
      - {resources: [secrets], names: [signing-secrets], verbs: [get, update]}
      {{- end }}
    # Its webhook lets any Repository pass in the release's namespace.
    defaultRules:
      - {group: pipelinesascode.tekton.dev, resources: [repositories], verbs: [create]}
    clusterRules:
      {{- include "osp.hooks.reads" $ }}
      - {group: triggers.tekton.dev, resources: [clusterinterceptors], verbs: [get]}
      {{- if eq $stage "post" }}
      - {resources: [namespaces], names: [{{ toJson $.Release.Namespace }}], verbs: [get, patch]}
      # To take the namespace out of their owners.
      - group: admissionregistration.k8s.io
        resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
        names:
          {{- range list "webhook.pipeline.tekton.dev" "webhook.triggers.tekton.dev" }}
          - {{ . }}
          - validation.{{ . }}
          - config.{{ . }}
          {{- end }}
        verbs: [get, update, patch]
      {{- end }}
{{- end }}
{{- end }}
