{{- include "osp.render" (list $ "agent" "osp.agent.webhook") }}
{{- define "osp.agent.webhook" }}
{{- $v := $.osp.values }}
{{- if $v.tenants.injection.enabled }}
{{- $service := dict "name" "openshift-pipelines-agent" "namespace" $.Release.Namespace }}
{{- $_ := include "osp.render" (list $ "pipelines" "osp.pipelines.config") }}
{{- $label := dig "ConfigMap/config-defaults" "data" "default-managed-by-label-value" "" $.osp.rendered }}
{{- $managers := list "tekton-pipelines" "pipelinesascode.tekton.dev" $label | compact | uniq }}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: openshift-pipelines-agent
    annotations: {service.beta.openshift.io/inject-cabundle: "true"}
  webhooks:
    - name: pods.agent.openshift-pipelines.org
      admissionReviewVersions: [v1]
      failurePolicy: Fail
      sideEffects: None
      clientConfig: {service: {{ set $service "path" "/pods" | toJson }}}
      rules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}]
      namespaceSelector: {matchExpressions: [{key: operator.tekton.dev/disable-proxy, operator: DoesNotExist}]}
      objectSelector: {matchExpressions: [{key: app.kubernetes.io/managed-by, operator: In, values: {{ toJson $managers }}}]}
    - name: eventlisteners.agent.openshift-pipelines.org
      admissionReviewVersions: [v1]
      failurePolicy: Fail
      sideEffects: None
      clientConfig: {service: {{ set $service "path" "/eventlisteners" | toJson }}}
      rules: [{apiGroups: [triggers.tekton.dev], apiVersions: ["*"], resources: [eventlisteners], operations: [CREATE], scope: Namespaced}]
      namespaceSelector: {matchLabels: {operator.tekton.dev/enable-annotation: enabled}}
{{- end }}
{{- end }}
