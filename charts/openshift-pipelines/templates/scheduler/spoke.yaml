{{- include "osp.render" (list $ "scheduler" "osp.scheduler.spoke") }}
{{- define "osp.scheduler.spoke" }}
{{- if eq $.osp.values.scheduler.role "spoke" }}
# What a hub does here. Nobody has this role until you bind it to the ServiceAccount of the hub's kubeconfig.
- clusterRole:
    name: openshift-pipelines-hub
    rules:
      # Kueue.
      - {group: kueue.x-k8s.io, resources: [workloads], subresources: [status], verbs: [manage]}
      - {group: tekton.dev, resources: [pipelineruns], verbs: [read, create, delete]}
      # It does not connect unless it may watch each kind of its integrations.frameworks, which has Jobs by default.
      - {group: batch, resources: [jobs], verbs: [list, watch]}
      # The proxy.
      - {group: tekton.dev, resources: [taskruns], verbs: [read]}
      - {resources: [pods, pods/log], verbs: [read]}
      # The syncer.
      - {resources: [secrets], verbs: [create]}
{{- end }}
{{- end }}
