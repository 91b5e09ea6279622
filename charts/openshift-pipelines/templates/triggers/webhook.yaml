{{- include "osp.render" (list $ "triggers" "osp.triggers.webhook") }}
{{- define "osp.triggers.webhook" }}
- workload:
    name: tekton-triggers-webhook
    values: triggers.webhook
    network: {policy: triggers-webhook, ingress: {anyone: 8443, monitoring: 9000}}
    role: webhook
    serviceAccount: tekton-triggers-webhook
    caBundles: /tekton-custom-certs
    tls: WEBHOOK_
    knative: {logging: config-logging-triggers, leaderElection: config-leader-election-triggers-webhook, metricsDomain: tekton.dev/triggers}
    env:
      # Argo CD never deletes what has an owner, and Knative would make the namespace own the configurations.
      WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP: "true"
      WEBHOOK_SECRET_NAME: triggers-webhook-certs
      WEBHOOK_SERVICE_NAME: tekton-triggers-webhook
    container:
      name: webhook
      ports: {{ include "osp.ports" (dict "https-webhook" 8443 "metrics" 9000 "profiling" 8008) }}
      startupProbe: {{ include "osp.webhookListens" $ }}
    service: {ports: {https-webhook: [443, 8443]}}
- certificate: triggers-webhook-certs
- admission:
    kind: Mutating
    name: webhook.triggers.tekton.dev
    service: tekton-triggers-webhook
    webhook: {matchConditions: [{{ include "osp.triggers.notTheRelease" $ }}]}
- admission:
    kind: Validating
    name: validation.webhook.triggers.tekton.dev
    service: tekton-triggers-webhook
    webhook: {matchConditions: [{{ include "osp.notAnUninstall" $ }}, {{ include "osp.triggers.notTheRelease" $ }}]}
- admission:
    kind: Validating
    name: config.webhook.triggers.tekton.dev
    service: tekton-triggers-webhook
    webhook: { {{ include "osp.configWebhook" $ }}, namespaceSelector: {matchExpressions: [{key: triggers.tekton.dev/release, operator: Exists}]}}

- serviceAccount: tekton-triggers-webhook
- role:
    name: tekton-triggers-admin-webhook
    bind: {tekton-triggers-webhook-admin: tekton-triggers-webhook}
    rules:
      - {resources: [secrets], verbs: [manage]}
{{- end }}
