{{- include "osp.render" (list $ "results" "osp.results.api") }}
{{- define "osp.results.api" }}
{{- $api := $.osp.values.results.api }}
{{- $logs := $.osp.values.results.logs }}
{{- $readsLogs := dig "enabled" $logs.lokiStack $logs }}
{{- $port := $api.port | default 8080 | int }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" $port "scheme" "HTTPS") "initialDelaySeconds" 5 }}
{{- $env := include "osp.results.credentials" (list $ "DB_USER" "DB_PASSWORD") | fromJson | merge (include "osp.results.derived" $ | fromJson) }}
{{- $_ := set $env "KUBERNETES_MIN_VERSION" "v1.0.0" }}
{{- with $secret := $logs.s3.secretName }}
  {{- range list "BUCKET_NAME" "ENDPOINT" "HOSTNAME_IMMUTABLE" "REGION" "ACCESS_KEY_ID" "SECRET_ACCESS_KEY" "MULTI_PART_SIZE" }}
    {{- $_ = set $env (print "S3_" .) (dict "secretKeyRef" (dict "name" $secret "key" (print "S3_" .) "optional" true)) }}
  {{- end }}
  {{- /* By default Amazon's SDK adds a checksum that it cannot send without TLS, and every upload of a log then fails. */}}
  {{- $_ = set $env "AWS_REQUEST_CHECKSUM_CALCULATION" "when_required" }}
{{- end }}
{{- with $logs.gcs.credentialsSecret }}
  {{- $_ = set $env "GOOGLE_APPLICATION_CREDENTIALS" (print "/creds/google/" .key) }}
{{- end }}
{{- if and $logs.lokiStack (not $logs.plugin.caCert) }}
  {{- $_ = set $env "LOGGING_PLUGIN_CA_CERT" (dict "configMapKeyRef" (dict "name" "openshift-service-ca.crt" "key" "service-ca.crt")) }}
{{- end }}
{{- /*
The watcher asks the API only once, as it starts, whether it takes logs. When logs are switched on, an older pod would
say no, and no log would be stored. So the Service then leads only to pods with this label.
*/}}
{{- $takesLogs := eq (include "osp.results.logWriter" $) "watcher" | ternary (dict "openshift-pipelines.org/logs" "true") dict }}
- workload:
    name: tekton-results-api
    values: results.api
    network: {policy: results-api, ingress: {namespaces: {{ $port }}, monitoring: {{ $api.metrics.port | default 9090 | int }}}}
    selector: {app.kubernetes.io/name: tekton-results-api}
    serviceAccount: tekton-results-api
    {{- /* A ReadWriteOnce volume attaches to one node, so a rollout can end only if the new pod starts beside the old. */}}
    {{- $alone := and (le (dig "replicas" 1 $api.workload | int) 1) (not (dig "autoscaling" "enabled" false $api.workload)) }}
    placement: [linux, {{ and $logs.file.claimName $alone | empty | ternary "spread" "together" }}]
    podLabels: {{ toJson $takesLogs }}
    podAnnotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: "false"}
    caBundles: /tekton-custom-certs
    tls: ""
    readsAtStart: [tekton-results-api-config]
    env: {{ toJson $env }}
    volumes:
      {{- include "osp.results.volumes" $ }}
      {{- if $readsLogs }}
      # The token with which a cloud's log store is reached, where OpenShift federates identities.
      - name: bound-sa-token
        projected: {sources: [{serviceAccountToken: {path: token, audience: openshift, expirationSeconds: 3600}}]}
      {{- end }}
      {{- with $logs.file.claimName }}
      - {name: tekton-logs, persistentVolumeClaim: {claimName: {{ toJson . }}}}
      {{- end }}
      {{- with $logs.gcs.credentialsSecret }}
      - {name: google-creds, secret: {secretName: {{ toJson .name }}, items: [{key: {{ toJson .key }}, path: {{ toJson .key }}}]}}
      {{- end }}
    {{- if and $logs.file.claimName (eq $.osp.values.results.database.type "internal") }}
    # The API's image has no shell, so `helm osp backup` and `restore` reach the log files through this container.
    sidecars:
      - name: osp-log-files
        image: {{ $.osp.values.results.database.workload.image | default (get $.osp.release.images "tekton-results-postgres") | toJson }}
        command: [/bin/sh, -c, "trap exit TERM; while :; do sleep 86400 & wait; done"]
        resources: {requests: {cpu: 1m, memory: 8Mi}, limits: {cpu: 500m, memory: 128Mi}}
        volumeMounts: [{name: tekton-logs, mountPath: /logs}]
    {{- end }}
    container:
      name: api
      livenessProbe: {{ toJson $probe }}
      readinessProbe: {{ toJson $probe }}
      startupProbe: {{ set $probe "failureThreshold" 10 | toJson }}
      volumeMounts:
        {{- include "osp.results.mounts" $ }}
        {{- if $readsLogs }}
        - {name: bound-sa-token, mountPath: /var/run/secrets/openshift/serviceaccount}
        {{- end }}
        {{- if $logs.file.claimName }}
        - {name: tekton-logs, mountPath: {{ $logs.path | default "/logs" | toJson }}}
        {{- end }}
        {{- if $logs.gcs.credentialsSecret }}
        - {name: google-creds, mountPath: /creds/google}
        {{- end }}
    service:
      name: tekton-results-api-service
      annotations: {service.beta.openshift.io/serving-cert-secret-name: tekton-results-tls}
      spec: {selector: {{ toJson $takesLogs }}}
      ports: {server: [8080, {{ $port }}], prometheus: [9090, {{ $api.metrics.port | default 9090 | int }}], profiling: 6060}
- monitor:
    name: openshift-results-api-monitor
    selector: {app.kubernetes.io/name: tekton-results-api, app.kubernetes.io/part-of: tekton-results}
    port: prometheus
{{- if $api.route.enabled }}
- route: {{ merge (dict "name" "tekton-results-api" "service" "tekton-results-api-service" "port" $port) (omit $api.route "enabled") | toJson }}
{{- end }}

- serviceAccount: tekton-results-api
- clusterRole:
    name: tekton-results-api
    bind: {tekton-results-api: tekton-results-api}
    rules:
      - {group: authentication.k8s.io, resources: [tokenreviews], verbs: [create]}
      - {group: authorization.k8s.io, resources: [subjectaccessreviews], verbs: [create]}
{{- end }}
