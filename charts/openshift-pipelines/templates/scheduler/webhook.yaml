{{- include "osp.render" (list $ "scheduler" "osp.scheduler.webhook") }}
{{- define "osp.scheduler.webhook" }}
{{- $name := "tekton-kueue-webhook" }}
- workload:
    name: {{ $name }}
    values: scheduler.webhook
    network: {policy: scheduler-webhook, ingress: {anyone: 9443, monitoring: 8443}}
    selector: {app.kubernetes.io/name: {{ $name }}, control-plane: controller-manager}
    serviceAccount: {{ $name }}
    offline: true
    podAnnotations: {kubectl.kubernetes.io/default-container: webhook}
    volumes:
      - {name: webhook-certs, secret: {secretName: {{ $name }}-tls}}
      - {name: metrics-certs, secret: {secretName: {{ $name }}-tls}}
    container:
      name: webhook
      {{- include "osp.scheduler.container" $ | nindent 6 }}
      args:
        - webhook
        - --webhook-cert-path=/tmp/k8s-webhook-server/serving-certs
        {{- include "osp.scheduler.flags" $ | nindent 8 }}
      ports: {{ include "osp.ports" (dict "webhook-server" 9443 "metrics-server" 8443) }}
      # The old pod answers until every node has stopped sending to it.
      lifecycle: {preStop: {sleep: {seconds: 5}}}
      resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: 500m, memory: 128Mi}}
      volumeMounts:
        - {name: webhook-certs, mountPath: /tmp/k8s-webhook-server/serving-certs, readOnly: true}
        - {name: metrics-certs, mountPath: /tmp/k8s-metrics-server/metrics-certs, readOnly: true}
    service:
      name: {{ $name }}-service
      annotations: {service.beta.openshift.io/serving-cert-secret-name: {{ $name }}-tls}
      ports: {webhook-server: [443, webhook-server], metrics-server: [8443, metrics-server]}

- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: tekton-kueue-mutating-webhook-configuration
    annotations: {service.beta.openshift.io/inject-cabundle: "true"}
  webhooks:
    - name: pipelinerun-kueue-defaulter.tekton-kueue.io
      admissionReviewVersions: [v1]
      failurePolicy: Fail
      sideEffects: None
      clientConfig:
        service:
          name: {{ $name }}-service
          namespace: {{ toJson $.Release.Namespace }}
          path: /mutate-tekton-dev-v1-pipelinerun
      rules: [{apiGroups: [tekton.dev], apiVersions: [v1], resources: [pipelineruns], operations: [CREATE], scope: "*"}]
      matchConditions:
        # `helm osp restore` creates finished runs under this name.
        - name: not-restored
          expression: object.?spec.?managedBy.orValue('') != 'openshift-pipelines.org/restored'
        - {name: queued, expression: {{ include "osp.scheduler.queued" $ | toJson }}}

- serviceAccount: {{ $name }}
- role:
    name: {{ $name }}-role
    bind: { {{ $name }}-rolebinding: {{ $name }}}
    rules:
      - {resources: [configmaps], verbs: [list, watch]}
{{- end }}
