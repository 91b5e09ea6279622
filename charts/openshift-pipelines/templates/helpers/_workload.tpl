{{/*
workload: one Deployment or StatefulSet, with its Service, autoscaler and
disruption budget. Only the first three keys are required.

  name            also the key of its image in the release's file
  values          the path of the section that holds its `workload` and `tuning`
  container       the container, without its image, env and security context
  image           a full reference, for a workload that no release has
  like            another workload, whose image and variables in the release's file it takes
  role            its app.kubernetes.io/name and component, from which the selector follows
  selector        labels over that selector or, with no role, the whole one
  podLabels, podAnnotations
  serviceAccount
  env             {NAME: text, or a valueFrom}
  knative         {logging, observability, leaderElection, metricsDomain}: Knative's variables
  readsAtStart    more ConfigMaps, or NAME/KEY for one key, whose change must roll the pods
  tls             the prefix ("" or WEBHOOK_) of the variables that carry the TLS profile
  caBundles       the directory in which the cluster's CAs are mounted
  sidecars        more containers, which get the first one's security context
  volumes
  placement       any of linux (not on Windows nodes), spread (replicas apart) and together (on one node)
  flags           the binary's names for the tuning flags, if not Knative's
  offline         true for a workload that reaches nothing outside the cluster, and so gets no proxy
  writableRoot    true for a workload that writes to its image
  statefulSet     more of the spec, for a workload that always is one
  service         {name, ports: {name: port, or [port, target]}, labels, annotations, spec}
  network         what may reach it: see osp.workload.networkPolicy

What the release's file has under `workloads` for its name is applied on top, like an override.
*/}}
{{- define "osp.make.workload" }}
  {{- $root := index . 0 }}
  {{- $component := index . 1 }}
  {{- $shape := index . 2 }}
  {{- $section := $root.osp.values }}
  {{- range splitList "." $shape.values }}
    {{- $section = get $section . }}
  {{- end }}
  {{- $given := $section.workload }}
  {{- with get ($root.osp.release.workloads | default dict) $shape.name }}
    {{- include "osp.patch" (list $shape (deepCopy .)) }}
  {{- end }}
  {{- with omit $shape "name" "values" "container" "image" "like" "role" "selector" "podLabels" "podAnnotations"
    "serviceAccount" "env" "knative" "readsAtStart" "tls" "caBundles" "volumes" "placement" "flags" "offline"
    "writableRoot" "sidecars" "statefulSet" "service" "network" }}
    {{- include "osp.unknownKeys" (list (print "workload " $shape.name) .) }}
  {{- end }}
  {{- $tuning := $section.tuning | default dict }}
  {{- $sharded := eq ($tuning.highAvailability | default "") "statefulSet" }}
  {{- $selector := dict }}
  {{- with $shape.role }}
    {{- $selector = dict
      "app.kubernetes.io/name" . "app.kubernetes.io/component" .
      "app.kubernetes.io/instance" "default" "app.kubernetes.io/part-of" (get $root.osp.components $component).partOf }}
  {{- end }}
  {{- include "osp.fill" (list $selector $shape.selector) }}
  {{- $w := dict "root" $root "component" $component "shape" $shape "given" $given "tuning" $tuning "sharded" $sharded "selector" $selector }}

  {{- include "osp.workload.container" $w }}
  {{- include "osp.workload.pod" $w }}
  {{- $spec := dict "selector" (dict "matchLabels" $selector) "template" $w.pod }}
  {{- if not $given.autoscaling.enabled }}
    {{- $_ := set $spec "replicas" (dig "replicas" 1 $given) }}
  {{- end }}
  {{- $kind := "Deployment" }}
  {{- if or $sharded $shape.statefulSet }}
    {{- $kind = "StatefulSet" }}
    {{- include "osp.fill" (list $spec ($shape.statefulSet | default (dict "serviceName" $shape.name))) }}
  {{- end }}
  {{- $labels := deepCopy $selector }}
  {{- include "osp.fill" (list $labels $given.labels) }}
  {{- include "osp.object" (list $root $component (dict
    "apiVersion" "apps/v1" "kind" $kind "metadata" (dict "name" $shape.name "labels" $labels "annotations" $given.annotations) "spec" $spec)) }}

  {{- if $shape.service }}
    {{- include "osp.workload.service" $w }}
  {{- end }}
  {{- if $root.osp.networkPolicies }}
    {{- include "osp.workload.networkPolicy" $w }}
  {{- end }}
  {{- if $given.autoscaling.enabled }}
    {{- include "osp.workload.autoscaler" (set $w "kind" $kind) }}
  {{- end }}
  {{- if $given.podDisruptionBudget.enabled }}
    {{- include "osp.object" (list $root $component (dict
      "apiVersion" "policy/v1" "kind" "PodDisruptionBudget" "metadata" (dict "name" $shape.name)
      "spec" (dict "selector" (dict "matchLabels" $selector) "maxUnavailable" (dig "maxUnavailable" 1 $given.podDisruptionBudget)))) }}
  {{- end }}
{{- end }}

{{- define "osp.workload.service" }}
  {{- $service := .shape.service }}
  {{- with omit $service "name" "ports" "labels" "annotations" "spec" }}
    {{- include "osp.unknownKeys" (list (print "service of " $.shape.name) .) }}
  {{- end }}
  {{- $ports := list }}
  {{- range $name, $port := $service.ports }}
    {{- $pair := kindIs "slice" $port | ternary $port (list $port) }}
    {{- $ports = append $ports (dict "name" $name "port" (first $pair) "targetPort" (last $pair) "protocol" "TCP") }}
  {{- end }}
  {{- $labels := merge ($service.labels | default dict) .selector (dict "app" .shape.name) }}
  {{- include "osp.object" (list .root .component (dict
    "apiVersion" "v1" "kind" "Service"
    "metadata" (dict "name" ($service.name | default .shape.name) "labels" $labels "annotations" $service.annotations)
    "spec" (merge (dict "selector" (deepCopy .selector) "ports" $ports) ($service.spec | default dict)))) }}
{{- end }}

{{- define "osp.workload.autoscaler" }}
  {{- $given := .given.autoscaling }}
  {{- $fewest := $given.minReplicas | default (min (.given.replicas | default 1) ($given.maxReplicas | default .given.replicas | default 1)) }}
  {{- $cpu := dict "type" "Resource" "resource" (dict "name" "cpu" "target" (dict "type" "Utilization" "averageUtilization" 100)) }}
  {{- $spec := dict
    "scaleTargetRef" (dict "apiVersion" "apps/v1" "kind" .kind "name" .shape.name)
    "minReplicas" $fewest "maxReplicas" ($given.maxReplicas | default (max 5 $fewest)) "metrics" ($given.metrics | default (list $cpu)) }}
  {{- with $given.behavior }}
    {{- $_ := set $spec "behavior" . }}
  {{- end }}
  {{- include "osp.object" (list .root .component (dict
    "apiVersion" "autoscaling/v2" "kind" "HorizontalPodAutoscaler" "metadata" (dict "name" .shape.name) "spec" $spec)) }}
{{- end }}
