{{- include "osp.render" (list $ "results" "osp.results.retention") }}
{{- define "osp.results.retention" }}
- workload:
    name: tekton-results-retention-policy-agent
    values: results.retention
    network: {policy: results-retention-policy-agent}
    selector: {app.kubernetes.io/name: tekton-results-retention-policy-agent}
    serviceAccount: tekton-results-watcher
    podAnnotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
    caBundles: /tekton-custom-certs
    knative: {logging: tekton-results-config-logging}
    readsAtStart: [tekton-results-api-config]
    env: {{ include "osp.results.credentials" (list $ "DB_USER" "DB_PASSWORD") }}
    volumes:
      {{- include "osp.results.volumes" $ }}
    container:
      name: retention-policy-agent
      volumeMounts:
        {{- include "osp.results.mounts" $ }}
{{- end }}
