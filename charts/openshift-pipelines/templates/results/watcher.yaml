{{- include "osp.render" (list $ "results" "osp.results.watcher") }}
{{- define "osp.results.watcher" }}
- workload:
    name: tekton-results-watcher
    values: results.watcher
    network: {policy: results-watcher, ingress: {monitoring: 9090}}
    selector: {app.kubernetes.io/name: tekton-results-watcher}
    serviceAccount: tekton-results-watcher
    placement: [linux, spread]
    podAnnotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
    caBundles: /tekton-custom-certs
    flags: {threads: threadiness, kubeAPIQPS: qps, kubeAPIBurst: burst}
    knative:
      logging: tekton-results-config-logging
      observability: tekton-results-config-observability
      leaderElection: tekton-results-config-leader-election
      metricsDomain: tekton.dev/results
    env:
      AUTH_MODE: token
      TEKTON_RESULTS_API_SERVICE: tekton-results-api-service.{{ $.Release.Namespace }}.svc.cluster.local:8080
    volumes:
      - {name: tls, secret: {secretName: tekton-results-tls}}
    container:
      name: watcher
      args:
        - -api_addr=$(TEKTON_RESULTS_API_SERVICE)
        - -auth_mode=$(AUTH_MODE)
        {{- if eq (include "osp.results.logWriter" $) "watcher" }}
        - -logs_api=true
        {{- end }}
      ports: {{ include "osp.ports" (dict "metrics" 9090 "profiling" 8008) }}
      volumeMounts:
        - {name: tls, mountPath: /etc/tls, readOnly: true}
    service: {ports: {metrics: 9090, profiling: 8008}}
- monitor:
    name: openshift-results-watcher-monitor
    selector: {app.kubernetes.io/name: tekton-results-watcher, app.kubernetes.io/part-of: tekton-results}
    port: metrics

- serviceAccount: tekton-results-watcher
- clusterRole:
    name: tekton-results-watcher
    bind: {tekton-results-watcher: tekton-results-watcher}
    rules:
      - {group: results.tekton.dev, resources: [results, records, logs], verbs: [get, create, update]}
      - {group: tekton.dev, resources: [taskruns, pipelineruns], verbs: [read, update, patch, delete]}
      - {group: tekton.dev, resources: [pipelines], verbs: [get]}
      - {resources: [configmaps, pods], verbs: [read]}
      - {resources: [pods/log], verbs: [get]}
      - {resources: [events], verbs: [manage]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
