{{/* The data of a controller's settings ConfigMap, as JSON. Takes (list ROOT SETTINGS). */}}
{{- define "osp.pipelines-as-code.settings" }}
  {{- $values := dict "pipelinesAsCode" (dict "settings" (last .)) }}
  {{- $data := include "osp.settings" (list (first .) "ConfigMap/pipelines-as-code" $values) | fromJson }}
  {{- range $index, $id := keys (last .).catalogs | sortAlpha }}
    {{- range $key, $value := set (get (last $).catalogs $id | deepCopy) "id" $id }}
      {{- $_ := set $data (printf "catalog-%d-%s" (add1 $index) $key) $value }}
    {{- end }}
  {{- end }}
  {{- toJson $data }}
{{- end }}

{{/*
A controller that receives the events of one forge or app, with its Route.
Takes {name, values, selectorName, container, label, configMap, secret, monitor, policy, route, routeLabel}.
*/}}
{{- define "osp.pipelines-as-code.listener" }}
{{- with omit . "name" "values" "selectorName" "container" "label" "configMap" "secret" "monitor" "policy" "route"
  "routeLabel" }}
  {{- include "osp.unknownKeys" (list (print "listener " $.name) .) }}
{{- end }}
{{- $probe := dict "httpGet" (dict "path" "/live" "port" "api") "periodSeconds" 15 | toJson }}
- workload:
    name: {{ .name }}
    like: pipelines-as-code-controller
    values: {{ .values }}
    network: {policy: {{ .policy }}, ingress: {anyone: 8082, monitoring: 9090}}
    role: controller
    selector: {app.kubernetes.io/name: {{ .selectorName }}}
    serviceAccount: pipelines-as-code-controller
    caBundles: /tekton-custom-certs
    tls: ""
    knative: {logging: pac-config-logging}
    readsAtStart: [pipelines-as-code-config-observability]
    env:
      K_SINK_TIMEOUT: "30"
      PAC_CONTROLLER_LABEL: {{ .label }}
      PAC_CONTROLLER_CONFIGMAP: {{ toJson .configMap }}
      PAC_CONTROLLER_SECRET: {{ toJson .secret }}
      TLS_SECRET_NAME: pipelines-as-code-tls-secret
      TLS_CERT: cert
      TLS_KEY: key
    volumes:
      - {name: tls, secret: {secretName: pipelines-as-code-tls-secret, optional: true}}
    container:
      name: {{ .container }}
      command: [/ko-app/pipelines-as-code-controller]
      ports: {{ include "osp.ports" (dict "api" 8082 "metrics" 9090) }}
      livenessProbe: {{ $probe }}
      readinessProbe: {{ $probe }}
      volumeMounts:
        - {name: tls, mountPath: /etc/pipelines-as-code/tls, readOnly: true}
    service: {ports: {http-listener: [8080, 8082], http-metrics: 9090}}
- monitor: {name: {{ .monitor }}, selector: {app: {{ .name }}}}
{{- if .route.enabled }}
- route:
    name: {{ .name }}
    # `tkn pac` finds the Route by this label.
    labels: {pipelines-as-code/route: {{ .routeLabel }}}
    annotations: {haproxy.router.openshift.io/timeout: 600s}
    service: {{ .name }}
    port: http-listener
    termination: edge
    host: {{ toJson .route.host }}
{{- end }}
{{- end }}
