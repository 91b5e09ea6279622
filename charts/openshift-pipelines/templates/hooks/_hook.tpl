{{/*
hook: {stage, events, rules, clusterRules}, a run of `helm-osp hook STAGE` under a
ServiceAccount that exists only while it runs. The rules come on top of what its checks
need, which is in files/hooks.yaml. It takes the values and the manifest from the
record that Helm has just stored. A failed Job stays, for its log.

With {image, script, env}, it runs that shell script instead, and has only the given rules.

`helm test --logs` asks for the log of a Pod by the name of each of a test's objects. So a test
is a Pod that stays, and all its objects have one name.
*/}}
{{- define "osp.make.hook" }}
  {{- $root := index . 0 }}
  {{- $spec := index . 2 }}
  {{- with omit $spec "stage" "events" "rules" "clusterRules" "image" "script" "env" }}
    {{- include "osp.unknownKeys" (list (print "hook " $spec.stage) .) }}
  {{- end }}
  {{- $needs := get ($root.Files.Get "files/hooks.yaml" | fromYaml) $spec.stage }}
  {{- $isTest := eq $spec.stage "test" }}
  {{- if $spec.script }}
    {{- $needs = dict "cluster" list }}
  {{- else if $isTest }}
    {{- $needs = dict "release" $needs.release "cluster" (concat $needs.cluster $needs.default) }}
  {{- end }}
  {{- $name := printf "openshift-pipelines-%s-check" $spec.stage }}
  {{- $annotations := dict "helm.sh/hook" $spec.events "helm.sh/hook-weight" "-1" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
  {{- $_ := set $root.osp "annotations" $annotations }}
  {{- include "osp.make.serviceAccount" (list $root "hooks" $name) }}
  {{- $record := dict "resources" (list "secrets") "verbs" (list "get") "names" (list (printf "sh.helm.release.v1.%s.v%d" $root.Release.Name $root.Release.Revision)) }}
  {{- with $needs.release }}
    {{- include "osp.make.role" (list $root "hooks" (dict "name" $name "rules" (concat . ($spec.rules | default list) (list $record)) "bind" (dict $name $name))) }}
  {{- end }}
  {{- with $needs.default }}
    {{- $other := print $name "-default" }}
    {{- include "osp.make.role" (list $root "hooks" (dict "name" $other "namespace" "default" "rules" . "bind" (dict $other $name))) }}
  {{- end }}
  {{- include "osp.make.clusterRole" (list $root "hooks" (dict "name" $name "rules" (concat $needs.cluster ($spec.clusterRules | default list)) "bind" (dict $name $name))) }}

  {{- $args := list "hook" $spec.stage "--release" $root.Release.Name "--revision" (toString $root.Release.Revision) "--namespace" $root.Release.Namespace }}
  {{- $container := dict "name" "check" "args" $args "terminationMessagePolicy" "FallbackToLogsOnError" "resources" (dict "requests" (dict "cpu" "10m" "memory" "128Mi")) }}
  {{- $shape := dict "name" $name "image" $root.osp.values.agent.image "serviceAccount" $name "offline" true "placement" (list "linux") "container" $container }}
  {{- with $spec.script }}
    {{- $_ = set (unset $container "args") "command" (list "/bin/sh" "-c" (replace "$" "$$" .)) }}
    {{- $_ = set (set $shape "image" $spec.image) "env" $spec.env }}
  {{- end }}
  {{- $w := dict "root" $root "component" "hooks" "shape" $shape "given" dict "tuning" dict "selector" dict }}
  {{- include "osp.workload.container" $w }}
  {{- include "osp.workload.pod" $w }}
  {{- $_ = set $w.pod.spec "restartPolicy" "Never" }}
  {{- /* OpenShift gives a new ServiceAccount its pull Secret a moment later, too late for this pod. So use the
  Secret of `default`, which already exists. */}}
  {{- if hasPrefix "image-registry.openshift-image-registry.svc" $w.container.image }}
    {{- with (lookup "v1" "ServiceAccount" $root.Release.Namespace "default").imagePullSecrets }}
      {{- $_ = set $w.pod.spec "imagePullSecrets" (concat ($w.pod.spec.imagePullSecrets | default list) .) }}
    {{- end }}
  {{- end }}
  {{- $_ = set (set $annotations "helm.sh/hook-weight" "0") "helm.sh/hook-output-log-policy" "hook-failed" }}
  {{- if $isTest }}
    {{- $_ = set $annotations "helm.sh/hook-delete-policy" "before-hook-creation" }}
    {{- include "osp.object" (list $root "hooks" (dict "apiVersion" "v1" "kind" "Pod" "metadata" (set $w.pod.metadata "name" $name) "spec" $w.pod.spec)) }}
  {{- else }}
    {{- include "osp.object" (list $root "hooks" (dict "apiVersion" "batch/v1" "kind" "Job" "metadata" (dict "name" $name) "spec" (dict "backoffLimit" 0 "template" $w.pod))) }}
  {{- end }}
  {{- $_ = unset $root.osp "annotations" }}
{{- end }}
