{{- include "osp.render" (list $ "pipelines" "osp.pipelines.config") }}
{{- define "osp.pipelines.config" }}
{{- $pipelines := $.osp.values.pipelines }}
- configMap: feature-flags
- configMap: {name: config-defaults, data: {{ include "osp.defaultServiceAccount" $ }}}
- configMap: config-observability
- configMap: config-tracing
- configMap: config-events
- configMap: config-spire
- configMap: config-registry-cert
- configMap: {name: config-wait-exponential-backoff, data: {duration: 10s, factor: "2.0", jitter: "0.0", steps: "5", cap: 60s}}
- logging: {name: config-logging, loggers: [controller, webhook]}
- info:
    role: tekton-pipelines-info
    {{- if $.osp.networkPolicies }}
    annotations: {openshift-pipelines.org/network-policies: "true"}
    {{- end }}

- configMap: {name: config-leader-election-controller, data: {{ include "osp.leaderElection" $pipelines.controller }}}
- configMap: {name: config-leader-election-resolvers, data: {{ include "osp.leaderElection" $pipelines.resolvers.controller }}}
- configMap: config-leader-election-events
- configMap: config-leader-election-webhook

- configMap: resolvers-feature-flags
- configMap: git-resolver-config
- configMap: bundleresolver-config
- configMap: cluster-resolver-config
- configMap: hubresolver-config
- configMap: http-resolver-config
- configMap: {name: resolver-cache-config, data: {max-size: "1000", ttl: 5m}}
{{- end }}
