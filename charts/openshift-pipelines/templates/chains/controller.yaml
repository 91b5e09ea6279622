{{- include "osp.render" (list $ "chains" "osp.chains.controller") }}
{{- define "osp.chains.controller" }}
{{- $token := $.osp.values.chains.signers.kms.auth.tokenSecret }}
- workload:
    name: tekton-chains-controller
    values: chains.controller
    network: {policy: chains-controller, ingress: {monitoring: 9090}}
    role: controller
    serviceAccount: tekton-chains-controller
    placement: [linux, spread]
    podAnnotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
    caBundles: /tekton-custom-certs
    knative: {observability: tekton-chains-config-observability, leaderElection: tekton-chains-config-leader-election, metricsDomain: tekton.dev/chains}
    readsAtStart: [config-logging, chains-config]
    volumes:
      - {name: signing-secrets, secret: {secretName: signing-secrets}}
      - name: oidc-info
        projected: {sources: [{serviceAccountToken: {path: oidc-token, audience: sigstore, expirationSeconds: 600}}]}
      {{- with $token }}
      - {name: kms-token, secret: {secretName: {{ toJson .name }}, items: [{key: {{ toJson .key }}, path: token}]}}
      {{- end }}
    container:
      name: tekton-chains-controller
      ports: {{ include "osp.ports" (dict "metrics" 9090) }}
      volumeMounts:
        - {name: signing-secrets, mountPath: /etc/signing-secrets}
        - {name: oidc-info, mountPath: /var/run/sigstore/cosign}
        {{- if $token }}
        - {name: kms-token, mountPath: /etc/kms-token, readOnly: true}
        {{- end }}
    service: {name: tekton-chains-metrics, ports: {http-metrics: 9090}}
- monitor: {name: openshift-chains-monitor, selector: {app: tekton-chains-controller}}

- serviceAccount: tekton-chains-controller
- clusterRole:
    name: tekton-chains-controller-cluster-access
    bind: {tekton-chains-controller-cluster-access: tekton-chains-controller}
    rules:
      - {resources: [pods], verbs: [list, watch]}
      - {group: tekton.dev, resources: [taskruns, pipelineruns, runs], subresources: [status, finalizers], verbs: [manage]}
      - {group: tekton.dev, resources: [tasks, clustertasks, pipelines, pipelineresources], subresources: [status], verbs: [manage]}
      - {group: tekton.dev, resources: [conditions], verbs: [manage]}
- clusterRole:
    name: tekton-chains-controller-tenant-access
    bind: {tekton-chains-controller-tenant-access: tekton-chains-controller}
    rules:
      - {resources: [pods, pods/log, events, persistentvolumeclaims], verbs: [manage]}
      - {resources: [configmaps, limitranges, secrets, serviceaccounts], verbs: [read]}
      - {group: apps, resources: [statefulsets], verbs: [manage]}
- role:
    name: tekton-chains-leader-election
    bind: {tekton-chains-controller-leaderelection: tekton-chains-controller}
    rules:
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
{{- end }}
