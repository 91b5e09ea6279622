{{/*
The size in the StatefulSet's claim template. Kubernetes lets no template change, so an existing one is repeated, and
`helm osp apply` gives a larger size to the claim itself. Takes the root context.
*/}}
{{- define "osp.results.templateSize" }}
  {{- $size := $.osp.values.results.database.persistence.size }}
  {{- $live := lookup "apps/v1" "StatefulSet" $.Release.Namespace "tekton-results-postgres" }}
  {{- range dig "spec" "volumeClaimTemplates" list $live }}
    {{- if eq .metadata.name "postgredb" }}
      {{- $size = .spec.resources.requests.storage }}
    {{- end }}
  {{- end }}
  {{- $size }}
{{- end }}

{{/*
The annotations by which Velero and OADP run a command before and after they copy the pod's volume, as JSON. A copy of
the files of a running PostgreSQL may be torn, so a consistent dump is put beside them. PostgreSQL stops when its
volume is full, so the dump may take half of the free space: df counts in KiB, and ulimit in blocks of 512 bytes.
*/}}
{{- define "osp.results.veleroHooks" }}
  {{- $dump := join "; " (list
    "cd /var/lib/pgsql/data"
    "rm -f velero.dump"
    "trap 'rm -f velero.part' EXIT"
    "ulimit -c 0"
    "ulimit -f $(df -Pk . | { read -r _; read -r _ _ _ free _; echo $free; })"
    "pg_dump --format=custom --file=velero.part --host=127.0.0.1 --username=\"$POSTGRESQL_USER\" \"$POSTGRESQL_DATABASE\""
    "mv velero.part velero.dump") }}
  {{- toJson (dict
    "pre.hook.backup.velero.io/container" "postgres"
    "pre.hook.backup.velero.io/command" (toRawJson (list "/bin/sh" "-ec" $dump))
    "pre.hook.backup.velero.io/timeout" "1h"
    "post.hook.backup.velero.io/container" "postgres"
    "post.hook.backup.velero.io/command" (toRawJson (list "rm" "-f" "/var/lib/pgsql/data/velero.dump"))) }}
{{- end }}
