{{- include "osp.render" (list $ "results" "osp.results.database") }}
{{- define "osp.results.database" }}
{{- $database := $.osp.values.results.database }}
{{- if eq $database.type "internal" }}
{{- $env := include "osp.results.credentials" (list $ "POSTGRESQL_USER" "POSTGRESQL_PASSWORD") | fromJson }}
{{- $_ := set $env "POSTGRESQL_DATABASE" (dict "configMapKeyRef" (dict "name" "tekton-results-postgres" "key" "POSTGRES_DB")) }}
- configMap: {name: tekton-results-postgres, data: {POSTGRES_DB: {{ $database.name | default "tekton-results" | toJson }}}}
- workload:
    name: tekton-results-postgres
    values: results.database
    network: {policy: results-postgres, ingress: {results: 5432}, egress: dns}
    selector: {app.kubernetes.io/name: tekton-results-postgres}
    offline: true
    writableRoot: true
    podAnnotations: {{ include "osp.results.veleroHooks" $ }}
    env: {{ set $env "PGDATA" "/var/lib/pgsql/data" | toJson }}
    container:
      name: postgres
      ports: {{ include "osp.ports" (dict "postgredb" 5432) }}
      resources: {requests: {cpu: 50m, memory: 128Mi}}
      {{- /* While PostgreSQL recovers, it listens on no port. The image allows a day for that, and so does this
      probe. */}}
      {{- $accepts := dict "exec" (dict "command" (list "pg_isready" "--quiet" "--host=127.0.0.1")) "timeoutSeconds" 5 }}
      startupProbe: {{ merge (dict "periodSeconds" 2 "failureThreshold" 43200) $accepts | toJson }}
      readinessProbe: {{ toJson $accepts }}
      livenessProbe: {tcpSocket: {port: postgredb}, timeoutSeconds: 5, failureThreshold: 6}
      {{- /* On SIGTERM, PostgreSQL waits for its clients, which stay connected until it is killed. SIGINT
      disconnects them, and it stops cleanly. */}}
      lifecycle: {preStop: {exec: {command: [/bin/sh, -c, kill -INT 1]}}}
      volumeMounts:
        - {name: postgredb, mountPath: /var/lib/pgsql/data}
    # These fields are immutable, so they must match the operator's exactly.
    statefulSet:
      serviceName: postgres
      volumeClaimTemplates:
        - apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: postgredb}
          spec:
            accessModes: [ReadWriteOnce]
            volumeMode: Filesystem
            resources: {requests: {storage: {{ include "osp.results.templateSize" $ | toJson }}}}
            {{- if hasKey $database.persistence "storageClassName" }}
            storageClassName: {{ toJson $database.persistence.storageClassName }}
            {{- end }}
          status: {phase: Pending}
    service: {name: tekton-results-postgres-service, ports: {postgres: 5432}, spec: {type: ClusterIP}}

{{- if not $database.credentialsSecret.name }}
{{- /*
Helm removes the keys that leave a manifest, so an existing password is repeated.
The policy in protection/data.yaml keeps a rollback from writing an earlier one.
*/}}
{{- $data := (lookup "v1" "Secret" $.Release.Namespace "tekton-results-postgres").data }}
{{- /* Flux would treat a changed password as drift, and undo it. */}}
{{- $annotations := set (include "osp.keep" $ | fromJson) "helm.toolkit.fluxcd.io/driftDetection" "disabled" }}
{{- $override := get $.osp.values.overrides "Secret/tekton-results-postgres" | default dict }}
{{- if or $override.data $override.stringData }}
  {{- $_ := set $annotations "openshift-pipelines.org/data-from" "values" }}
{{- end }}
- apiVersion: v1
  kind: Secret
  type: Opaque
  metadata: {name: tekton-results-postgres, annotations: {{ toJson $annotations }}}
  data: {{ $data | default (dict
    ($database.credentialsSecret.userKey | default "POSTGRES_USER") (b64enc "result")
    ($database.credentialsSecret.passwordKey | default "POSTGRES_PASSWORD") (randAlphaNum 32 | b64enc)) | toJson }}
{{- end }}
{{- end }}
{{- end }}
