{{- include "osp.render" (list $ "pipelines-as-code" "osp.pipelines-as-code.webhook") }}
{{- define "osp.pipelines-as-code.webhook" }}
- workload:
    name: pipelines-as-code-webhook
    values: pipelinesAsCode.webhook
    network: {policy: pac-webhook, ingress: {anyone: 8443, monitoring: 9090}}
    role: webhook
    serviceAccount: pipelines-as-code-webhook
    caBundles: /tekton-custom-certs
    tls: WEBHOOK_
    knative: {logging: pac-config-logging, leaderElection: pac-webhook-config-leader-election, metricsDomain: tekton.dev/pipelinesascode}
    env: {WEBHOOK_SECRET_NAME: pipelines-as-code-webhook-certs, WEBHOOK_SERVICE_NAME: pipelines-as-code-webhook}
    container:
      name: pac-webhook
      command: [/ko-app/pipelines-as-code-webhook]
      ports: {{ include "osp.ports" (dict "https-webhook" 8443) }}
      startupProbe: {{ include "osp.webhookListens" $ }}
    service: {ports: {https-webhook: [443, 8443]}}
- certificate: pipelines-as-code-webhook-certs
- admission: {kind: Validating, name: validation.pipelinesascode.tekton.dev, service: pipelines-as-code-webhook}

- serviceAccount: pipelines-as-code-webhook
- clusterRole:
    name: pipeline-as-code-webhook-clusterrole
    bind: {pipelines-as-code-webhook-clusterbinding: pipelines-as-code-webhook}
    rules:
      - {group: pipelinesascode.tekton.dev, resources: [repositories], verbs: [read]}
      - {group: admissionregistration.k8s.io, resources: [validatingwebhookconfigurations], verbs: [list, watch]}
      - group: admissionregistration.k8s.io
        resources: [validatingwebhookconfigurations]
        names: [validation.pipelinesascode.tekton.dev]
        verbs: [get, update, delete]
- role:
    name: pipelines-as-code-webhook-role
    bind: {pipelines-as-code-webhook-binding: pipelines-as-code-webhook}
    rules:
      - {resources: [configmaps], verbs: [read]}
      - {resources: [secrets], verbs: [list, watch]}
      - {resources: [secrets], names: [pipelines-as-code-webhook-certs], verbs: [get, update]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
