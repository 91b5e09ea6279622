{{- include "osp.render" (list $ "pipelines" "osp.pipelines.events") }}
{{- define "osp.pipelines.events" }}
- workload:
    name: tekton-events-controller
    values: pipelines.eventsController
    network: {policy: pipeline-events-controller, ingress: {monitoring: 9090}}
    role: events
    serviceAccount: tekton-events-controller
    placement: [linux]
    knative: {logging: config-logging, observability: config-observability, leaderElection: config-leader-election-events}
    readsAtStart: [config-registry-cert]
    env:
      CONFIG_DEFAULTS_NAME: config-defaults
      SSL_CERT_DIR: /etc/ssl/certs
      SSL_CERT_FILE: /etc/config-registry-cert/cert
    {{- include "osp.pipelines.reconciler" $ }}
      name: tekton-events-controller

- serviceAccount: tekton-events-controller
- clusterRole:
    name: tekton-events-controller-cluster-access
    bind: {tekton-events-controller-cluster-access: tekton-events-controller}
    rules:
      - {group: tekton.dev, resources: [tasks, pipelines, taskruns, pipelineruns, customruns], verbs: [read]}
- role:
    name: tekton-pipelines-events-controller
    bind: {tekton-pipelines-events-controller: tekton-events-controller}
    rules:
      - {resources: [configmaps], verbs: [list, watch]}
      - resources: [configmaps]
        names: [feature-flags, config-logging, config-observability, config-registry-cert, config-leader-election-events]
        verbs: [get]
{{- end }}
