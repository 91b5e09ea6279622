{{- include "osp.render" (list $ "pipelines" "osp.pipelines.controller") }}
{{- define "osp.pipelines.controller" }}
- workload:
    name: tekton-pipelines-controller
    values: pipelines.controller
    network: {policy: pipeline-controller, ingress: {monitoring: 9090}}
    role: controller
    serviceAccount: tekton-pipelines-controller
    placement: [linux, spread]
    knative:
      logging: config-logging
      observability: config-observability
      leaderElection: config-leader-election-controller
      metricsDomain: tekton.dev/pipeline
    readsAtStart: [config-registry-cert, feature-flags/enable-informer-cache-transforms]
    env:
      CONFIG_DEFAULTS_NAME: config-defaults
      CONFIG_FEATURE_FLAGS_NAME: feature-flags
      CONFIG_SPIRE: config-spire
      SSL_CERT_DIR: /etc/ssl/certs
      SSL_CERT_FILE: /etc/config-registry-cert/cert
    {{- include "osp.pipelines.reconciler" $ }}
      name: tekton-pipelines-controller
      resources: {requests: {cpu: 100m, memory: 128Mi}}
      args:
        {{- range $name, $flag := dict "entrypoint" "entrypoint-image" "nop" "nop-image" "sidecarLogResults" "sidecarlogresults-image" "workingDirInit" "workingdirinit-image" "shell" "shell-image" "shellWindows" "shell-image-win" }}
        - -{{ $flag }}
        - {{ include "osp.namedImage" (list $ $name) }}
        {{- end }}
        - -disable-ha=false
- monitor: {name: openshift-pipelines-monitor, selector: {app: tekton-pipelines-controller}, honorLabels: true}

- serviceAccount: tekton-pipelines-controller
- clusterRole:
    name: tekton-pipelines-controller-cluster-access
    bind: {tekton-pipelines-controller-cluster-access: tekton-pipelines-controller}
    rules:
      - {resources: [pods], verbs: [list, watch]}
      - {resources: [nodes], verbs: [list]}
      - {group: tekton.dev, resources: [verificationpolicies], verbs: [read]}
      - {group: tekton.dev, resources: [tasks, pipelines, stepactions], subresources: [status], verbs: [manage]}
      - {group: tekton.dev, resources: [taskruns, pipelineruns, customruns], subresources: [status, finalizers], verbs: [manage]}
      - {group: tekton.dev, resources: [verificationpolicies/status], verbs: [manage]}
      - {group: resolution.tekton.dev, resources: [resolutionrequests], subresources: [status], verbs: [manage]}
- clusterRole:
    name: tekton-pipelines-controller-tenant-access
    bind: {tekton-pipelines-controller-tenant-access: tekton-pipelines-controller}
    rules:
      - {resources: [pods, persistentvolumeclaims], verbs: [manage]}
      - {resources: [events], verbs: [create, update, patch]}
      - {resources: [configmaps, limitranges, secrets, serviceaccounts], verbs: [read]}
      - {group: apps, resources: [statefulsets], verbs: [manage]}
- clusterRole:
    name: pipelines-scc-role
    bind: {openshift-pipelines-permission: tekton-pipelines-controller}
    rules:
      - {group: security.openshift.io, resources: [securitycontextconstraints], names: [nonroot], verbs: [use]}
- role:
    name: tekton-pipelines-controller
    bind: {tekton-pipelines-controller: tekton-pipelines-controller}
    rules:
      - {resources: [configmaps], verbs: [list, watch]}
      - resources: [configmaps]
        names: [feature-flags, config-logging, config-observability, config-registry-cert, config-leader-election-controller]
        verbs: [get]
{{- end }}
