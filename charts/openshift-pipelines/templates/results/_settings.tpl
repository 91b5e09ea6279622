{{/* The variables with the database's user and password, as a JSON object. Takes (list ROOT USER PASSWORD). */}}
{{- define "osp.results.credentials" }}
  {{- $secret := (index . 0).osp.values.results.database.credentialsSecret }}
  {{- $name := $secret.name | default "tekton-results-postgres" }}
  {{- toJson (dict
    (index . 1) (dict "secretKeyRef" (dict "name" $name "key" ($secret.userKey | default "POSTGRES_USER")))
    (index . 2) (dict "secretKeyRef" (dict "name" $name "key" ($secret.passwordKey | default "POSTGRES_PASSWORD")))) }}
{{- end }}

{{/* The API's settings that follow from others, as a JSON object. The bound fields win over them. */}}
{{- define "osp.results.derived" }}
  {{- $settings := dict
    "DB_HOST" (printf "tekton-results-postgres-service.%s.svc.cluster.local" $.Release.Namespace)
    "LOGGING_PLUGIN_TLS_VERIFICATION_DISABLE" "false" }}
  {{- with $.osp.values.results.logs.lokiStack }}
    {{- $_ := set $settings "LOGS_API" "true" }}
    {{- $_ = set $settings "LOGS_TYPE" "loki" }}
    {{- $_ = set $settings "LOGGING_PLUGIN_API_URL" (printf "https://%s-gateway-http.%s.svc.cluster.local:8080" .name .namespace) }}
  {{- end }}
  {{- toJson $settings }}
{{- end }}

{{/*
The file that the API and the retention agent read. It must name every key, since
they take from their environment only the keys that it has. A value that the
file's quoting cannot hold reaches the API through its environment alone.
*/}}
{{- define "osp.results.file" }}
  {{- $settings := $.Files.Get "files/results-api.yaml" | fromYaml }}
  {{- range list (include "osp.results.derived" $) (include "osp.settings" (list $ "env/tekton-results-api" $.osp.values)) }}
    {{- range $key, $value := fromJson . }}
      {{- $_ := set $settings $key (regexMatch "['\\r\\n]" $value | ternary "" $value) }}
    {{- end }}
  {{- end }}
  {{- range $key, $value := $settings }}
    {{- printf "%s='%s'\n" $key $value }}
  {{- end }}
{{- end }}

{{/* The volumes and mounts of the containers that read that file. */}}
{{- define "osp.results.volumes" }}
      - {name: config, configMap: {name: tekton-results-api-config}}
      - {name: tls, secret: {secretName: tekton-results-tls}}
{{- end }}
{{- define "osp.results.mounts" }}
        - {name: config, mountPath: /etc/tekton/results, readOnly: true}
        - {name: tls, mountPath: /etc/tls, readOnly: true}
{{- end }}

{{/*
Who stores the logs of runs: `watcher`, `forwarder`, or `nobody` where files have
no volume to go to. It is empty while logs are off. Takes the root context.
*/}}
{{- define "osp.results.logWriter" }}
  {{- $results := $.osp.values.results }}
  {{- $logs := $results.logs }}
  {{- $type := $logs.type | default (empty $logs.lokiStack | ternary "File" "Loki") }}
  {{- if not (and $results.enabled (dig "enabled" $logs.lokiStack $logs)) }}
  {{- else if not (has $type (list "File" "S3" "GCS")) }}
    {{- print "forwarder" }}
  {{- else if or (ne $type "File") $logs.file.claimName $results.api.workload.volumeMounts }}
    {{- print "watcher" }}
  {{- else }}
    {{- print "nobody" }}
  {{- end }}
{{- end }}
