{{- include "osp.render" (list $ "agent" "osp.agent.deployment") }}
{{- define "osp.agent.deployment" }}
{{- $name := "openshift-pipelines-agent" }}
- workload:
    name: {{ $name }}
    values: agent
    network: {policy: {{ $name }}, ingress: {anyone: 8443, monitoring: 9090}}
    image: {{ toJson $.osp.values.agent.image }}
    selector: {app.kubernetes.io/name: {{ $name }}}
    serviceAccount: {{ $name }}
    offline: true
    placement: [linux, spread]
    # The agent may use every SCC so that it can grant them, but its own pod needs only the most restricted one.
    podAnnotations: {openshift.io/required-scc: restricted-v2}
    readsAtStart: [{{ $name }}]
    env: {POD_NAME: {fieldRef: {fieldPath: metadata.name}}, RELEASE_NAME: {{ toJson $.Release.Name }}}
    volumes:
      - {name: settings, configMap: {name: {{ $name }}}}
      - {name: tls, secret: {secretName: {{ $name }}-tls}}
    container:
      name: agent
      args: [agent, --settings=/etc/agent/settings.json, --namespace={{ $.Release.Namespace }}]
      ports: {{ include "osp.ports" (dict "https-webhook" 8443 "metrics" 9090 "probes" 8081) }}
      livenessProbe: {{ include "osp.probe" (list "/healthz" "probes") }}
      readinessProbe: {httpGet: {path: /readyz, port: probes}, periodSeconds: 3, timeoutSeconds: 3}
      # The old pod keeps serving until every node has stopped sending requests to it.
      lifecycle: {preStop: {sleep: {seconds: 10}}}
      resources: {requests: {cpu: 10m, memory: 64Mi}}
      volumeMounts:
        - {name: settings, mountPath: /etc/agent, readOnly: true}
        - {name: tls, mountPath: /etc/tls, readOnly: true}
    service:
      annotations: {service.beta.openshift.io/serving-cert-secret-name: {{ $name }}-tls}
      ports: {https-webhook: [443, 8443], http-metrics: 9090}
- monitor: {name: {{ $name }}, selector: {app: {{ $name }}}}
{{- end }}
