{{- include "osp.render" (list $ "triggers" "osp.triggers.controller") }}
{{- define "osp.triggers.controller" }}
- workload:
    name: tekton-triggers-controller
    values: triggers.controller
    network: {policy: triggers-controller, ingress: {monitoring: 9000}}
    role: controller
    serviceAccount: tekton-triggers-controller
    placement: [linux, spread]
    caBundles: /tekton-custom-certs
    knative:
      logging: config-logging-triggers
      observability: config-observability-triggers
      # Upstream's spelling, which matches no ConfigMap. Correcting it would switch on settings that have never had an
      # effect.
      leaderElection: config-leader-election-triggers-controllers
      metricsDomain: tekton.dev/triggers
    env: {CONFIG_DEFAULTS_NAME: config-defaults-triggers, METRICS_PROMETHEUS_PORT: "9000"}
    container:
      name: tekton-triggers-controller
      args:
        - -logtostderr
        - -stderrthreshold=INFO
        - -el-image
        - {{ include "osp.namedImage" (list $ "eventListener") }}
        - -el-port=8080
        - -el-events=enable
        - -el-security-context=true
        - -el-read-only-root-filesystem=true
        - -el-readtimeout=5
        - -el-writetimeout=40
        - -el-idletimeout=120
        - -el-timeouthandler=30
        - -el-httpclient-readtimeout=30
        - -el-httpclient-keep-alive=30
        - -el-httpclient-tlshandshaketimeout=10
        - -el-httpclient-responseheadertimeout=10
        - -el-httpclient-expectcontinuetimeout=1
        - -period-seconds=10
        - -failure-threshold=3
    service: {ports: {http-metrics: 9000}}
- monitor: {name: openshift-triggers-monitor, selector: {app: tekton-triggers-controller}}
- serviceAccount: tekton-triggers-controller
{{- end }}
