{{- include "osp.render" (list $ "manual-approval-gate" "osp.manual-approval-gate.webhook") }}
{{- define "osp.manual-approval-gate.webhook" }}
- workload:
    name: manual-approval-gate-webhook
    values: manualApprovalGate.webhook
    network: {policy: mag-webhook, ingress: {anyone: 8443}}
    selector: {name: manual-approval-gate-webhook}
    serviceAccount: manual-approval-gate-webhook
    offline: true
    tls: WEBHOOK_
    knative: {leaderElection: manual-approval-config-leader-election}
    env: {WEBHOOK_SECRET_NAME: manual-approval-gate-webhook-certs, WEBHOOK_SERVICE_NAME: manual-approval-webhook}
    container:
      name: manual-approval
      ports: {{ include "osp.ports" (dict "https-webhook" 8443) }}
      startupProbe: {{ include "osp.webhookListens" $ }}
    service: {name: manual-approval-webhook, ports: {https-webhook: [443, 8443]}}
- certificate: manual-approval-gate-webhook-certs
- admission: {kind: Validating, name: validation.webhook.manual-approval.openshift-pipelines.org, service: manual-approval-webhook}

- serviceAccount: manual-approval-gate-webhook
- clusterRole:
    name: manual-approval-gate-webhook-cluster-access
    bind: {manual-approval-gate-webhook-cluster-access: manual-approval-gate-webhook}
    rules:
      - {group: openshift-pipelines.org, resources: [approvaltasks], verbs: [manage]}
      - {group: openshift-pipelines.org, resources: [approvaltasks/status], verbs: [create, update, patch]}
      - {group: apiextensions.k8s.io, resources: [customresourcedefinitions], subresources: [status], verbs: [read, update, patch]}
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list, watch]}
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations], names: [webhook.approvaltask.openshift.org], verbs: [get, update]}
      - group: admissionregistration.k8s.io
        resources: [validatingwebhookconfigurations]
        names: [validation.webhook.manual-approval.openshift-pipelines.org]
        verbs: [manage]
- role:
    name: manual-approval-gate-webhook
    bind: {manual-approval-gate-webhook: manual-approval-gate-webhook}
    rules:
      - {resources: [configmaps, secrets], verbs: [list, watch]}
      - {resources: [configmaps], names: [config-logging, config-observability, manual-approval-config-leader-election], verbs: [get]}
      - {resources: [secrets], names: [manual-approval-gate-webhook-certs], verbs: [get, update]}
{{- end }}
