{{- include "osp.render" (list $ "pruner" "osp.pruner.controller") }}
{{- define "osp.pruner.controller" }}
{{- $scrape := dict "prometheus.io/scrape" "true" "prometheus.io/port" "9090" "prometheus.io/path" "/metrics" | toJson }}
- workload:
    name: tekton-pruner-controller
    values: pruner.event.controller
    network: {policy: pruner-controller, ingress: {monitoring: 9090}}
    role: controller
    selector: {app: tekton-pruner-controller}
    serviceAccount: tekton-pruner-controller
    offline: true
    placement: [spread]
    podAnnotations: {{ $scrape }}
    knative:
      logging: config-logging-tekton-pruner
      observability: config-observability-tekton-pruner
      leaderElection: config-leader-election-tekton-pruner-controller
      metricsDomain: pruner.tekton.dev
    container:
      name: controller
      ports: {{ include "osp.ports" (dict "metrics" 9090) }}
    service: {annotations: {{ $scrape }}, ports: {http-metrics: 9090}}
- monitor: {name: openshift-pruner-monitor, selector: {app: tekton-pruner-controller}}

# The webhook runs under this ServiceAccount too.
- serviceAccount: tekton-pruner-controller
- clusterRole:
    name: tekton-pruner-controller-cluster-access
    bind: {tekton-pruner-controller-cluster-access: tekton-pruner-controller}
    rules:
      - {group: tekton.dev, resources: [taskruns, pipelineruns], subresources: [finalizers], verbs: [manage]}
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [manage]}
      - {resources: [namespaces], verbs: [manage]}
      - {resources: [namespaces/finalizers], verbs: [update]}
      - {resources: [events], verbs: [create, update, patch]}
      - {resources: [secrets], verbs: [read]}
      - {resources: [configmaps], verbs: [list, watch]}
      - {resources: [configmaps], names: [tekton-pruner-namespace-spec], verbs: [get]}
- role:
    name: tekton-pruner-controller
    bind: {tekton-pruner-controller: tekton-pruner-controller}
    rules:
      - {resources: [configmaps, secrets], verbs: [read, update]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
