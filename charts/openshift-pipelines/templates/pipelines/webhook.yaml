{{- include "osp.render" (list $ "pipelines" "osp.pipelines.webhook") }}
{{- define "osp.pipelines.webhook" }}
- workload:
    name: tekton-pipelines-webhook
    values: pipelines.webhook
    network: {policy: pipeline-webhook, ingress: {anyone: 8443, monitoring: 9090}}
    role: webhook
    serviceAccount: tekton-pipelines-webhook
    placement: [linux, spread]
    caBundles: /tekton-custom-certs
    tls: WEBHOOK_
    knative:
      logging: config-logging
      observability: config-observability
      leaderElection: config-leader-election-webhook
      metricsDomain: tekton.dev/pipeline
    env:
      CONFIG_FEATURE_FLAGS_NAME: feature-flags
      PROBES_PORT: "8080"
      WEBHOOK_PORT: "8443"
      WEBHOOK_ADMISSION_CONTROLLER_NAME: webhook.pipeline.tekton.dev
      # Argo CD never deletes what has an owner, and Knative would make the namespace own the configurations.
      WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP: "true"
      WEBHOOK_SECRET_NAME: webhook-certs
      WEBHOOK_SERVICE_NAME: tekton-pipelines-webhook
    container:
      name: webhook
      ports: {{ include "osp.ports" (dict "https-webhook" 8443 "metrics" 9090 "profiling" 8008 "probes" 8080) }}
      livenessProbe: {{ include "osp.probe" (list "/health" "probes") }}
      readinessProbe: {{ include "osp.probe" (list "/readiness" "probes") }}
      resources: {requests: {cpu: 100m, memory: 100Mi}, limits: {cpu: 500m, memory: 500Mi}}
    service:
      ports: {https-webhook: [443, https-webhook], http-metrics: [9090, metrics], http-profiling: [8008, profiling], probes: [8080, probes]}
- monitor: {name: openshift-pipelines-webhook-monitor, selector: {app: tekton-pipelines-webhook}}
- certificate: webhook-certs
- admission: {kind: Mutating, name: webhook.pipeline.tekton.dev, service: tekton-pipelines-webhook}
- admission:
    kind: Validating
    name: validation.webhook.pipeline.tekton.dev
    service: tekton-pipelines-webhook
    {{- /* A condition is evaluated for every write to a run, so there is one only where it is needed. */}}
    {{- if regexMatch `"apiVersion":"tekton\.dev/` (toJson $.osp.values.extraObjects) }}
    webhook: {matchConditions: [{{ include "osp.notAnUninstall" $ }}]}
    {{- end }}
- admission:
    kind: Validating
    name: config.webhook.pipeline.tekton.dev
    service: tekton-pipelines-webhook
    webhook: { {{ include "osp.configWebhook" $ }}, objectSelector: {matchLabels: {app.kubernetes.io/part-of: tekton-pipelines}}}

- serviceAccount: tekton-pipelines-webhook
- clusterRole:
    name: tekton-pipelines-webhook-cluster-access
    bind: {tekton-pipelines-webhook-cluster-access: tekton-pipelines-webhook}
    rules:
      - {group: apiextensions.k8s.io, resources: [customresourcedefinitions], verbs: [list, watch]}
      - group: apiextensions.k8s.io
        resources: [customresourcedefinitions]
        subresources: [status]
        names:
          {{- range list "tasks" "pipelines" "stepactions" "taskruns" "pipelineruns" "customruns" "verificationpolicies" "resolutionrequests.resolution" }}
          - {{ . }}.tekton.dev
          {{- end }}
        verbs: [get, update, patch]
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [list, watch]}
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations], names: [webhook.pipeline.tekton.dev], verbs: [get, update, delete]}
      - group: admissionregistration.k8s.io
        resources: [validatingwebhookconfigurations]
        names: [validation.webhook.pipeline.tekton.dev, config.webhook.pipeline.tekton.dev]
        verbs: [get, update, delete]
      # For a pod of an earlier revision, which makes the namespace the owner of its webhook configurations.
      - {resources: [namespaces], names: [{{ toJson $.Release.Namespace }}], verbs: [get]}
      - {resources: [namespaces/finalizers], names: [{{ toJson $.Release.Namespace }}], verbs: [update]}
- role:
    name: tekton-pipelines-webhook
    bind: {tekton-pipelines-webhook: tekton-pipelines-webhook}
    rules:
      - {resources: [configmaps, secrets], verbs: [list, watch]}
      - {resources: [configmaps], names: [feature-flags, config-logging, config-observability, config-leader-election-webhook], verbs: [get]}
      - {resources: [secrets], names: [webhook-certs], verbs: [get, update]}
{{- end }}
