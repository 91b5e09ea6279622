{{/*
osp.rules refuses invalid values that the schema cannot catch, and reports all of them at once. pkg/values
repeats each rule for `helm osp validate`, and the fixtures in pkg/values/testdata/rules.yaml check that both
give the same verdicts. A rule prints a line for each problem. All take the root context.
*/}}
{{- define "osp.rules" }}
  {{- $faults := "" }}
  {{- range list "catalog" "chains" "cipherSuites" "results" "sharding" "extraControllers" "eventPruner" "scheduler" "since" "syntax" }}
    {{- $faults = print $faults (include (print "osp.rules." .) $) }}
  {{- end }}
  {{- $faults = print $faults (include "osp.rules.autoscaling" (list "" (omit $.osp.values "overrides" "extraObjects"))) }}
  {{- if eq $.Release.Namespace "openshift-operators" }}
    {{- $faults = print $faults (include "osp.fault" (list "the namespace openshift-operators" "it belongs to OLM's operators. Install into another, such as openshift-pipelines.")) }}
  {{- end }}
  {{- with $faults }}
    {{- fail (print "the values cannot be installed:" .) }}
  {{- end }}
{{- end }}

{{/* Takes (list PATH CAUSE-AND-REMEDY). */}}
{{- define "osp.fault" }}
  {{- printf "\n- %s: %s" (first .) (last .) }}
{{- end }}

{{- define "osp.rules.catalog" }}
  {{- $catalog := $.osp.values.catalog }}
  {{- if and $catalog.enabled $catalog.pipelineTemplates (not $catalog.tasks) }}
    {{- include "osp.fault" (list "catalog.tasks"
      "the pipeline templates call the Tasks. Set catalog.pipelineTemplates to false too.") }}
  {{- end }}
{{- end }}

{{- define "osp.rules.chains" }}
  {{- $chains := $.osp.values.chains }}
  {{- if and $chains.enabled $chains.signers.kms.auth.tokenSecret $chains.signers.kms.auth.tokenPath }}
    {{- include "osp.fault" (list "chains.signers.kms.auth.tokenPath" "tokenSecret is set too, and is passed as the token's path. Remove one of the two.") }}
  {{- end }}
  {{- if regexMatch `://[^/?#@:\s]*:[^/?#@\s$][^/?#\s]*@` ($chains.storage.docDB.mongoServerURL | default "") }}
    {{- include "osp.fault" (list "chains.storage.docDB.mongoServerURL" "the URL holds a password. Put it in a Secret, and set MONGO_SERVER_URL from that in chains.controller.workload.env.") }}
  {{- end }}
{{- end }}

{{/* Knative knows only the suites that Go calls secure, and exits on any other. */}}
{{- define "osp.rules.cipherSuites" }}
  {{- $tls := $.osp.values.tls }}
  {{- $secure := print
    "^TLS_(AES_128_GCM_SHA256|AES_256_GCM_SHA384|CHACHA20_POLY1305_SHA256|ECDHE_(ECDSA|RSA)_WITH_"
    "(AES_(128|256)_CBC_SHA|AES_128_GCM_SHA256|AES_256_GCM_SHA384|CHACHA20_POLY1305_SHA256))$" }}
  {{- range $i, $name := $tls.cipherSuites }}
    {{- if and $tls.enabled $.osp.release.tlsProfile (not (regexMatch $secure $name)) }}
      {{- include "osp.fault" (list (printf "tls.cipherSuites[%d]" $i)
        (printf "Tekton's webhooks take only Go's secure suites, and do not start with %s. Remove it." $name)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "osp.rules.results" }}
  {{- $results := $.osp.values.results }}
  {{- if $results.enabled }}
    {{- if and $results.logs.lokiStack (ne ($results.logs.type | default "Loki") "Loki") }}
      {{- include "osp.fault" (list "results.logs.type" (printf "the type is %s, but lokiStack is set. Set the type to Loki, or remove one of the two." $results.logs.type)) }}
    {{- end }}
    {{- $database := $results.database }}
    {{- if and (eq $database.type "external") (not $database.host) }}
      {{- include "osp.fault" (list "results.database.type" "an external database needs a host. Set results.database.host.") }}
    {{- end }}
    {{- $oneDatabase := "a second pod would be a second database, with other results in it." }}
    {{- if gt (int $database.workload.replicas) 1 }}
      {{- include "osp.fault" (list "results.database.workload.replicas" (print $oneDatabase " Keep one replica, or use an external database.")) }}
    {{- end }}
    {{- if $database.workload.autoscaling.enabled }}
      {{- include "osp.fault" (list "results.database.workload.autoscaling.enabled" (print $oneDatabase " Switch it off, or use an external database.")) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "osp.rules.sharding" }}
  {{- $v := $.osp.values }}
  {{- $reconcilers := dict "pipelines.controller" $v.pipelines.controller "pipelines.resolvers.controller" $v.pipelines.resolvers.controller }}
  {{- if $v.chains.enabled }}
    {{- $_ := set $reconcilers "chains.controller" $v.chains.controller }}
  {{- end }}
  {{- if $v.results.enabled }}
    {{- $_ := set $reconcilers "results.watcher" $v.results.watcher }}
  {{- end }}
  {{- range $path, $_ := $reconcilers }}
    {{- if and (eq .tuning.highAvailability "none") (has $path (list "pipelines.resolvers.controller" "chains.controller")) }}
      {{- include "osp.fault" (list (print $path ".tuning.highAvailability") "this controller has no -disable-ha flag, so it cannot be none. Set leaderElection or statefulSet.") }}
    {{- else if eq .tuning.highAvailability "statefulSet" }}
      {{- if .tuning.buckets }}
        {{- include "osp.fault" (list (print $path ".tuning.buckets") "a statefulSet has one bucket for each replica. Remove buckets, and set workload.replicas.") }}
      {{- end }}
      {{- if .workload.autoscaling.enabled }}
        {{- include "osp.fault" (list (print $path ".workload.autoscaling.enabled") "a statefulSet has a fixed number of buckets, so it cannot be autoscaled. Switch autoscaling off, or set tuning.highAvailability to leaderElection.") }}
      {{- end }}
      {{- if gt (int .workload.replicas) 10 }}
        {{- include "osp.fault" (list (print $path ".workload.replicas") "a statefulSet has 10 replicas at most, one for each bucket. Lower the replicas.") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "osp.rules.extraControllers" }}
  {{- range $name, $_ := $.osp.values.pipelinesAsCode.extraControllers }}
    {{- if gt (len $name) 25 }}
      {{- include "osp.fault" (list (print "pipelinesAsCode.extraControllers." $name) (printf "the name has %d characters. Shorten it to 25 or fewer." (len $name))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The pruner's webhook refuses a namespace that keeps more than the global limits, or than 100 runs and 30 days. */}}
{{- define "osp.rules.eventPruner" }}
  {{- $pruner := $.osp.values.pruner }}
  {{- if and $pruner.enabled (eq $pruner.mode "event") }}
    {{- $global := $pruner.event }}
    {{- $ttl := $global.ttl | default "720h" }}
    {{- $history := dig "historyLimit" 100 $global }}
    {{- $message := "%v is more than the global limit of %v. Lower it, or raise pruner.event.%s." }}
    {{- range $name, $own := $global.namespaces }}
      {{- if and $own.ttl (gt (include "osp.seconds" $own.ttl | atoi) (include "osp.seconds" $ttl | atoi)) }}
        {{- include "osp.fault" (list (printf "pruner.event.namespaces.%s.ttl" $name) (printf $message $own.ttl $ttl "ttl")) }}
      {{- end }}
      {{- range $key, $count := pick $own "historyLimit" "successfulHistoryLimit" "failedHistoryLimit" }}
        {{- $limit := dig $key $history $global | int }}
        {{- if gt (int $count) $limit }}
          {{- include "osp.fault" (list (printf "pruner.event.namespaces.%s.%s" $name $key) (printf $message (int $count) $limit $key)) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
Refuses settings that the chosen version does not have yet, unless they have their default value. An extra
controller has the same settings as the main one.
*/}}
{{- define "osp.rules.since" }}
  {{- $v := $.osp.values }}
  {{- range $bindings := $.osp.bindings }}
    {{- range $binding := $bindings }}
      {{- if and .since (semverCompare (print "<" .since) $.osp.version) }}
        {{- $paths := list .path }}
        {{- if hasPrefix "pipelinesAsCode.settings." .path }}
          {{- range $name, $_ := $v.pipelinesAsCode.extraControllers }}
            {{- $paths = append $paths (printf "pipelinesAsCode.extraControllers.%s.%s" $name (trimPrefix "pipelinesAsCode." $binding.path)) }}
          {{- end }}
        {{- end }}
        {{- range $path := $paths }}
          {{- $value := include "osp.valueAt" (list $v $path) | fromJsonArray | first }}
          {{- if and (or $value (kindIs "bool" $value)) (ne (toJson $value) (toJson $binding.default)) }}
            {{- include "osp.fault" (list $path (printf "this needs version %s, but version is set to %s. Remove it, or raise the version." $binding.since $.osp.version)) }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Looks through a section for workloads. Takes (list PREFIX SECTION), not the root. */}}
{{- define "osp.rules.autoscaling" }}
  {{- $prefix := first . }}
  {{- range $key, $section := last . }}
    {{- if not (kindIs "map" $section) }}
    {{- else if and (eq $key "workload") (kindIs "map" $section.autoscaling) }}
      {{- $fewest := int $section.autoscaling.minReplicas }}
      {{- $most := int $section.autoscaling.maxReplicas }}
      {{- if and $most (gt $fewest $most) }}
        {{- include "osp.fault" (list (print $prefix "workload.autoscaling.minReplicas") (printf "%d is more than maxReplicas, which is %d. Lower the one or raise the other." $fewest $most)) }}
      {{- end }}
    {{- else }}
      {{- include "osp.rules.autoscaling" (list (print $prefix $key ".") $section) }}
    {{- end }}
  {{- end }}
{{- end }}
