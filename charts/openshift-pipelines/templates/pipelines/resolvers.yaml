{{- include "osp.render" (list $ "pipelines" "osp.pipelines.resolvers") }}
{{- define "osp.pipelines.resolvers" }}
- workload:
    name: tekton-pipelines-remote-resolvers
    values: pipelines.resolvers.controller
    network: {policy: pipeline-resolvers, ingress: {monitoring: 9090}}
    role: resolvers
    serviceAccount: tekton-pipelines-resolvers
    podLabels: {app: tekton-pipelines-resolvers}
    placement: [linux, spread]
    caBundles: /tekton-custom-certs
    knative:
      logging: config-logging
      observability: config-observability
      leaderElection: config-leader-election-resolvers
      metricsDomain: tekton.dev/resolution
    env:
      CONFIG_FEATURE_FLAGS_NAME: feature-flags
      PROBES_PORT: "8080"
      ARTIFACT_HUB_API: https://artifacthub.io/
      TEKTON_HUB_API: ""
      # The image is Alpine, whose git reads neither this path nor SSL_CERT_DIR by itself.
      GIT_SSL_CAINFO: /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem
    volumes:
      - {name: tmp-clone-volume, emptyDir: {sizeLimit: 4Gi}}
    container:
      name: controller
      # tini reaps the processes that git leaves behind.
      command: [/sbin/tini, --, /ko-app/resolvers]
      ports: {{ include "osp.ports" (dict "metrics" 9090 "profiling" 8008 "probes" 8080) }}
      resources: {requests: {cpu: 100m, memory: 100Mi}, limits: {cpu: "1", memory: 4Gi}}
      volumeMounts:
        - {name: tmp-clone-volume, mountPath: /tmp}
    service: {ports: {http-metrics: 9090, http-profiling: 8008, probes: 8080}}

- serviceAccount: tekton-pipelines-resolvers
- clusterRole:
    name: tekton-pipelines-resolvers-resolution-request-updates
    bind: {tekton-pipelines-resolvers: tekton-pipelines-resolvers}
    rules:
      - {group: resolution.tekton.dev, resources: [resolutionrequests], subresources: [status], verbs: [read, update, patch]}
      - {group: tekton.dev, resources: [tasks, pipelines, stepactions], verbs: [get, list]}
      - {resources: [secrets, serviceaccounts], verbs: [read]}
- role:
    name: tekton-pipelines-resolvers-namespace-rbac
    bind: {tekton-pipelines-resolvers-namespace-rbac: tekton-pipelines-resolvers}
    rules:
      - {resources: [configmaps, secrets], verbs: [read, update]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
