{{- include "osp.render" (list $ "multi-cluster" "osp.multi-cluster.syncer") }}
{{- define "osp.multi-cluster.syncer" }}
- workload:
    name: workload-controller
    values: scheduler.syncer
    network: {policy: multi-cluster-syncer}
    selector: {app: workload-controller}
    serviceAccount: workload-controller
    caBundles: /tekton-custom-certs
    knative: {logging: config-logging, observability: config-observability, metricsDomain: kueue.x-k8s.io/secret-service}
    env: {KUEUE_NAMESPACE: {{ toJson $.osp.values.scheduler.kueueNamespace }}}
    container:
      name: controller
      resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: "1", memory: 512Mi}}

- serviceAccount: workload-controller
- clusterRole:
    name: workload-controller
    bind: {workload-controller: workload-controller}
    rules:
      - {group: kueue.x-k8s.io, resources: [workloads], verbs: [read, update, patch]}
      - {group: kueue.x-k8s.io, resources: [workloads/status], verbs: [get, update, patch]}
      - {group: kueue.x-k8s.io, resources: [multikueueclusters], verbs: [read]}
      - {group: tekton.dev, resources: [pipelineruns], verbs: [read]}
      - {resources: [secrets, configmaps, persistentvolumeclaims, serviceaccounts], verbs: [manage]}
      - {resources: [events], verbs: [create, patch]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
