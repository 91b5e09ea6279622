{{- include "osp.render" (list $ "scheduler" "osp.scheduler.controller") }}
{{- define "osp.scheduler.controller" }}
{{- $name := "tekton-kueue-controller-manager" }}
- workload:
    name: {{ $name }}
    values: scheduler.controller
    network: {policy: scheduler-controller, ingress: {monitoring: 8443}}
    selector: {app.kubernetes.io/name: tekton-kueue, control-plane: controller-manager}
    serviceAccount: {{ $name }}
    offline: true
    podAnnotations: {kubectl.kubernetes.io/default-container: manager}
    volumes:
      - {name: metrics-certs, secret: {secretName: {{ $name }}-tls}}
    container:
      name: manager
      {{- include "osp.scheduler.container" $ | nindent 6 }}
      args:
        - controller
        - --leader-elect
        {{- include "osp.scheduler.flags" $ | nindent 8 }}
      ports: {{ include "osp.ports" (dict "metrics-server" 8443) }}
      # It holds every PipelineRun and Workload of the cluster in memory. docs/scheduler.md has the figures.
      resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: 500m, memory: 1Gi}}
      volumeMounts:
        - {name: metrics-certs, mountPath: /tmp/k8s-metrics-server/metrics-certs, readOnly: true}
    service:
      name: {{ $name }}-metrics-service
      annotations: {service.beta.openshift.io/serving-cert-secret-name: {{ $name }}-tls}
      ports: {https: [8443, metrics-server]}

- serviceAccount: {{ $name }}
- clusterRole:
    name: tekton-kueue-manager-role
    bind: {tekton-kueue-manager-rolebinding: {{ $name }}}
    rules:
      - {group: tekton.dev, resources: [pipelineruns], verbs: [list, watch, update, patch]}
      - {group: tekton.dev, resources: [pipelineruns/finalizers], verbs: [update]}
      - {group: kueue.x-k8s.io, resources: [workloads], verbs: [manage]}
      - {group: kueue.x-k8s.io, resources: [workloads/status], verbs: [get, update, patch]}
      - {group: kueue.x-k8s.io, resources: [workloads/finalizers], verbs: [update]}
      - {group: kueue.x-k8s.io, resources: [resourceflavors, workloadpriorityclasses], verbs: [read]}
      - {group: scheduling.k8s.io, resources: [priorityclasses], verbs: [read]}
      - {resources: [namespaces], verbs: [list, watch]}
      - {resources: [events], verbs: [create, watch, update, patch]}
- role:
    name: tekton-kueue-leader-election-role
    bind: {tekton-kueue-leader-election-rolebinding: {{ $name }}}
    rules:
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
      - {resources: [events], verbs: [create, patch]}

# Both binaries serve their metrics only to a caller who has the second role.
- clusterRole:
    name: tekton-kueue-metrics-auth-role
    bind:
      tekton-kueue-metrics-auth-rolebinding: {{ $name }}
      tekton-kueue-metrics-auth-webhook-rolebinding: tekton-kueue-webhook
    rules:
      - {group: authentication.k8s.io, resources: [tokenreviews], verbs: [create]}
      - {group: authorization.k8s.io, resources: [subjectaccessreviews], verbs: [create]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: tekton-kueue-metrics-reader}
  rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
{{- end }}
