{{- include "osp.render" (list $ "pruner" "osp.pruner.webhook") }}
{{- define "osp.pruner.webhook" }}
- workload:
    name: tekton-pruner-webhook
    values: pruner.event.webhook
    network: {policy: pruner-webhook, ingress: {anyone: 8443, monitoring: 9090}}
    selector: {app.kubernetes.io/component: webhook, app.kubernetes.io/instance: default, app.kubernetes.io/part-of: tekton-pruner}
    serviceAccount: tekton-pruner-controller
    offline: true
    tls: WEBHOOK_
    knative: {logging: config-logging-tekton-pruner, observability: config-observability-tekton-pruner, metricsDomain: pruner.tekton.dev}
    env: {WEBHOOK_PORT: "8443", WEBHOOK_SECRET_NAME: tekton-pruner-webhook-certs}
    container:
      name: webhook
      ports: {{ include "osp.ports" (dict "https-webhook" 8443 "metrics" 9090 "profiling" 8008) }}
      startupProbe: {{ include "osp.webhookListens" $ }}
    service: {ports: {https-webhook: [443, 8443]}}
- certificate: tekton-pruner-webhook-certs
# This webhook writes only its CA bundle, so the rules are the chart's.
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: validation.webhook.pruner.tekton.dev}
  webhooks:
    {{- $global := dict "operator" "In" "values" (list $.Release.Namespace) }}
    {{- $others := dict "operator" "NotIn" "values" (list "kube-system" "kube-public" "kube-node-lease") }}
    {{- range $level, $namespaces := dict "global" $global "namespace" $others }}
    - name: validation.webhook.pruner.tekton.dev.{{ $level }}
      admissionReviewVersions: [v1]
      {{- /* The global ConfigMap is the chart's own: see osp.configWebhook. */}}
      failurePolicy: {{ eq $level "global" | ternary "Ignore" "Fail" }}
      sideEffects: None
      timeoutSeconds: 5
      clientConfig:
        service: {name: tekton-pruner-webhook, namespace: {{ toJson $.Release.Namespace }}, path: /validate-configmap}
      namespaceSelector: {matchExpressions: [{{ set $namespaces "key" "kubernetes.io/metadata.name" | toJson }}]}
      objectSelector: {matchLabels: {app.kubernetes.io/part-of: tekton-pruner, pruner.tekton.dev/config-type: {{ $level }}}}
      rules:
        - {apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE{{ if eq $level "namespace" }}, DELETE{{ end }}], scope: Namespaced}
    {{- end }}
{{- end }}
