{{- include "osp.render" (list $ "pipelines-as-code" "osp.pipelines-as-code.watcher") }}
{{- define "osp.pipelines-as-code.watcher" }}
- workload:
    name: pipelines-as-code-watcher
    values: pipelinesAsCode.watcher
    network: {policy: pac-watcher, ingress: {monitoring: 9090}}
    role: watcher
    serviceAccount: pipelines-as-code-watcher
    caBundles: /tekton-custom-certs
    knative:
      logging: pac-config-logging
      observability: pipelines-as-code-config-observability
      leaderElection: pac-watcher-config-leader-election
      metricsDomain: tekton.dev/pipelinesascode
    container:
      name: pac-watcher
      command: [/ko-app/pipelines-as-code-watcher]
      ports: {{ include "osp.ports" (dict "probes" 8080 "metrics" 9090) }}
      livenessProbe: {{ include "osp.probe" (list "/live" "probes") }}
      readinessProbe: {{ include "osp.probe" (list "/live" "probes") }}
    service: {ports: {http-metrics: 9090}}
- monitor: {name: pipelines-as-code-monitor, selector: {app: pipelines-as-code-watcher}}

- serviceAccount: pipelines-as-code-watcher
- clusterRole:
    name: pipeline-as-code-watcher-clusterrole
    bind: {pipelines-as-code-watcher-clusterbinding: pipelines-as-code-watcher}
    rules:
      - {resources: [secrets], verbs: [get, delete]}
      - {resources: [pods/log], verbs: [get]}
      - {resources: [events], verbs: [create, update, patch]}
      - {group: pipelinesascode.tekton.dev, resources: [repositories], verbs: [read, update]}
      - {group: tekton.dev, resources: [pipelineruns], verbs: [read, update, patch, delete]}
      - {group: tekton.dev, resources: [taskruns], verbs: [get, list]}
      - {group: route.openshift.io, resources: [routes], verbs: [get]}
- role:
    name: pipelines-as-code-watcher-role
    bind: {pipelines-as-code-watcher-binding: pipelines-as-code-watcher}
    rules:
      - {resources: [configmaps], verbs: [read]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
