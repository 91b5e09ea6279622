{{- include "osp.render" (list $ "multi-cluster" "osp.multi-cluster.proxy") }}
{{- define "osp.multi-cluster.proxy" }}
{{- $kueue := $.osp.values.scheduler.kueueNamespace }}
- workload:
    name: proxy-aae
    values: scheduler.proxy
    network: {policy: multi-cluster-proxy, ingress: {console: 8080}}
    selector: {app: proxy-aae}
    serviceAccount: proxy-aae
    env: {WORKERS_SECRET_NAMESPACE: {{ toJson $kueue }}}
    volumes:
      - {name: tls-certs, secret: {secretName: proxy-server-tls}}
    container:
      name: proxy-aae
      args:
        - --tls-cert=/etc/tls/tls.crt
        - --tls-key=/etc/tls/tls.key
        # Not every build of v0.1.1 reads the variable.
        - --workers-secret-namespace={{ $kueue }}
      ports: {{ include "osp.ports" (dict "https" 8080) }}
      livenessProbe: {httpGet: {path: /health, port: 8080, scheme: HTTPS}, initialDelaySeconds: 30}
      # Its /ready fails while the hub has no spoke, which would hold up the whole release.
      readinessProbe: {httpGet: {path: /health, port: 8080, scheme: HTTPS}, initialDelaySeconds: 5, periodSeconds: 5}
      resources: {requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 500m, memory: 512Mi}}
      volumeMounts:
        - {name: tls-certs, mountPath: /etc/tls, readOnly: true}
    service:
      annotations: {service.beta.openshift.io/serving-cert-secret-name: proxy-server-tls}
      ports: {https: [443, 8080]}

- serviceAccount: proxy-aae
- clusterRole:
    name: proxy-aae
    bind: {proxy-aae: proxy-aae}
    rules:
      - {group: kueue.x-k8s.io, resources: [workloads, multikueueclusters], verbs: [read]}
      - {group: tekton.dev, resources: [pipelineruns, taskruns], verbs: [read]}
      - {resources: [pods, pods/log, secrets], verbs: [read]}
      - {group: authorization.k8s.io, resources: [selfsubjectaccessreviews], verbs: [create]}
{{- end }}
