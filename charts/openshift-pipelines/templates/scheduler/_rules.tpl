{{/* One of osp.rules. */}}
{{- define "osp.rules.scheduler" }}
  {{- $s := $.osp.values.scheduler }}
  {{- $hub := eq $s.role "hub" }}
  {{- $ownQueue := hasKey $s "maxRuns" }}
  {{- if $s.enabled }}
    {{- if and $ownQueue $s.clusterQueue }}
      {{- include "osp.fault" (list "scheduler.clusterQueue" "maxRuns is set too, and creates a ClusterQueue. Remove one of the two.") }}
    {{- end }}
    {{- if and $s.quotas (not $ownQueue) }}
      {{- include "osp.fault" (list "scheduler.quotas"
        "these are limits of the ClusterQueue that maxRuns creates. Set scheduler.maxRuns, or put them into your own ClusterQueue.") }}
    {{- end }}
    {{- if hasKey $s.quotas "tekton.dev/pipelineruns" }}
      {{- include "osp.fault" (list "scheduler.quotas" "maxRuns is the limit of tekton.dev/pipelineruns. Remove that entry.") }}
    {{- end }}
    {{- range $name, $quota := $s.quotas }}
      {{- if lt (int64 $quota) 0 }}
        {{- include "osp.fault" (list (print "scheduler.quotas." $name) "a quota cannot be negative. Write 0 or more.") }}
      {{- end }}
    {{- end }}
    {{- if and $s.spokes (not (and $hub $ownQueue)) }}
      {{- include "osp.fault" (list "scheduler.spokes"
        "runs reach these through the ClusterQueue of a hub. Set scheduler.role to hub, and set scheduler.maxRuns.") }}
    {{- end }}
    {{- if and $hub $ownQueue (not $s.spokes) }}
      {{- include "osp.fault" (list "scheduler.maxRuns" "a hub runs nothing itself, so its queue needs a spoke. Add one to scheduler.spokes.") }}
    {{- end }}
  {{- end }}
{{- end }}
