{{- include "osp.render" (list $ "triggers" "osp.triggers.interceptors") }}
{{- define "osp.triggers.interceptors" }}
{{- $name := "tekton-triggers-core-interceptors" }}
- workload:
    name: {{ $name }}
    values: triggers.interceptors
    network: {policy: triggers-core-interceptors, ingress: {namespaces: 8443, monitoring: 9000}}
    role: interceptors
    selector: {app.kubernetes.io/name: core-interceptors}
    serviceAccount: {{ $name }}
    caBundles: /tekton-custom-certs
    tls: ""
    knative: {logging: config-logging-triggers, observability: config-observability-triggers, metricsDomain: tekton.dev/triggers}
    env: {INTERCEPTOR_TLS_SECRET_NAME: {{ $name }}-certs, INTERCEPTOR_TLS_SVC_NAME: {{ $name }}}
    container:
      name: {{ $name }}
      args: [-logtostderr, -stderrthreshold=INFO]
      ports: [{containerPort: 8443}]
      readinessProbe: {httpGet: {path: /ready, port: 8443, scheme: HTTPS}, initialDelaySeconds: 5, timeoutSeconds: 5}
      # The server closes at once on SIGTERM, while nodes still send it requests. A listener would drop those events.
      lifecycle: {preStop: {sleep: {seconds: 5}}}
    service: {ports: {https: 8443}}
- certificate: {{ $name }}-certs
{{- range include "osp.triggers.interceptorNames" $ | fromJsonArray }}
# The pod writes the caBundle.
- apiVersion: triggers.tekton.dev/v1alpha1
  kind: ClusterInterceptor
  metadata: {name: {{ . }}, labels: {server/type: https}}
  spec:
    clientConfig:
      service: {name: {{ $name }}, namespace: {{ toJson $.Release.Namespace }}, path: {{ . }}, port: 8443}
{{- end }}

- serviceAccount: {{ $name }}
- clusterRole:
    name: {{ $name }}
    bind: { {{ $name }}: {{ $name }}}
    rules:
      - {resources: [secrets], verbs: [read]}
- clusterRole:
    name: {{ $name }}-secrets
    bind: { {{ $name }}-secrets: {{ $name }}}
    rules:
      - {group: triggers.tekton.dev, resources: [clusterinterceptors], verbs: [read, update]}
      - {resources: [secrets], names: [{{ $name }}-certs], verbs: [read, update]}
- role:
    name: {{ $name }}
    bind: { {{ $name }}: {{ $name }}}
    rules:
      - {resources: [configmaps], verbs: [read]}
{{- end }}
