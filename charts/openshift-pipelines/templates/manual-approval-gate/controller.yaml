{{- include "osp.render" (list $ "manual-approval-gate" "osp.manual-approval-gate.controller") }}
{{- define "osp.manual-approval-gate.controller" }}
- workload:
    name: manual-approval-gate-controller
    values: manualApprovalGate.controller
    network: {policy: mag-controller, ingress: {monitoring: 9090}}
    role: controller
    serviceAccount: manual-approval-gate-controller
    offline: true
    podLabels: {app: tekton-taskgroup-controller}
    podAnnotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
    knative:
      logging: config-logging
      observability: config-observability
      leaderElection: manual-approval-config-leader-election
      metricsDomain: openshift-pipelines.org/manual-approval-gate
    container: {name: tekton-taskgroup-controller}

- serviceAccount: manual-approval-gate-controller
- clusterRole:
    name: manual-approval-gate-controller-cluster-access
    bind: {manual-approval-gate-controller-cluster-access: manual-approval-gate-controller}
    rules:
      - {group: tekton.dev, resources: [taskruns, runs, customruns], subresources: [status, finalizers], verbs: [manage]}
      - {group: tekton.dev, resources: [pipelineruns/finalizers], verbs: [manage]}
      - {group: tekton.dev, resources: [tasks], verbs: [get, list]}
      - {group: openshift-pipelines.org, resources: [approvaltasks], verbs: [manage]}
      - {group: openshift-pipelines.org, resources: [approvaltasks/status], verbs: [get, update, patch]}
- clusterRole:
    name: manual-approval-gate-controller-tenant-access
    bind: {manual-approval-gate-controller-tenant-access: manual-approval-gate-controller}
    rules:
      - {resources: [events], verbs: [manage]}
- clusterRole:
    name: manual-approval-gate-leader-election
    bind:
      manual-approval-gate-controller-leaderelection: manual-approval-gate-controller
      manual-approval-gate-webhook-leaderelection: manual-approval-gate-webhook
    rules:
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
- role:
    name: manual-approval-gate-controller
    bind: {manual-approval-gate-controller: manual-approval-gate-controller}
    rules:
      - {resources: [configmaps], verbs: [list, watch]}
      - {resources: [configmaps], names: [config-logging, config-observability, manual-approval-config-leader-election], verbs: [get]}

# What users may do. An approver who cannot edit the namespace needs a RoleBinding to it.
- clusterRole:
    name: manual-approval-gate-approver
    aggregateTo: [edit, admin]
    rules:
      - {group: openshift-pipelines.org, resources: [approvaltasks], verbs: [read, update, patch]}
{{- end }}
