{{/*
hook: {stage, events, rules, clusterRules}, a run of `helm-osp hook STAGE` under an
account that exists only while it runs. The rules come on top of what its checks
need, which is in files/hooks.yaml. It takes the values and the manifest from the
record that Helm has just stored. A failed Job stays, for its log.
*/}}
{{- define "osp.make.hook" }}
  {{- $root := index . 0 }}
  {{- $spec := index . 2 }}
  {{- $needs := get ($root.Files.Get "files/hooks.yaml" | fromYaml) $spec.stage }}
  {{- $name := printf "openshift-pipelines-%s-check" $spec.stage }}
  {{- $annotations := dict "helm.sh/hook" $spec.events "helm.sh/hook-weight" "-1" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
  {{- $_ := set $root.osp "annotations" $annotations }}
  {{- include "osp.make.serviceAccount" (list $root "hooks" $name) }}
  {{- $record := dict "resources" (list "secrets") "verbs" (list "get") "names" (list (printf "sh.helm.release.v1.%s.v%d" $root.Release.Name $root.Release.Revision)) }}
  {{- include "osp.make.role" (list $root "hooks" (dict "name" $name "rules" (concat $needs.release ($spec.rules | default list) (list $record)) "bind" (dict $name $name))) }}
  {{- with $needs.default }}
    {{- $other := print $name "-default" }}
    {{- include "osp.make.role" (list $root "hooks" (dict "name" $other "namespace" "default" "rules" . "bind" (dict $other $name))) }}
  {{- end }}
  {{- include "osp.make.clusterRole" (list $root "hooks" (dict "name" $name "rules" (concat $needs.cluster ($spec.clusterRules | default list)) "bind" (dict $name $name))) }}

  {{- $args := list "hook" $spec.stage "--release" $root.Release.Name "--revision" (toString $root.Release.Revision) "--namespace" $root.Release.Namespace }}
  {{- $container := dict "name" "check" "args" $args "terminationMessagePolicy" "FallbackToLogsOnError" "resources" (dict "requests" (dict "cpu" "10m" "memory" "128Mi")) }}
  {{- $shape := dict "name" $name "image" $root.osp.values.agent.image "serviceAccount" $name "offline" true "placement" (list "linux") "container" $container }}
  {{- $w := dict "root" $root "component" "hooks" "shape" $shape "given" dict "tuning" dict "selector" dict }}
  {{- include "osp.workload.container" $w }}
  {{- include "osp.workload.pod" $w }}
  {{- $_ = set $w.pod.spec "restartPolicy" "Never" }}
  {{- /* OpenShift gives a new account its pull Secret a moment later, too late for this pod. That of `default` is there. */}}
  {{- if include "osp.isOwnImage" (list $root $w.container.image) }}
    {{- with (lookup "v1" "ServiceAccount" $root.Release.Namespace "default").imagePullSecrets }}
      {{- $_ = set $w.pod.spec "imagePullSecrets" . }}
    {{- end }}
  {{- end }}
  {{- $_ = set (set $annotations "helm.sh/hook-weight" "0") "helm.sh/hook-output-log-policy" "hook-failed" }}
  {{- include "osp.object" (list $root "hooks" (dict "apiVersion" "batch/v1" "kind" "Job" "metadata" (dict "name" $name) "spec" (dict "backoffLimit" 0 "template" $w.pod))) }}
  {{- $_ = unset $root.osp "annotations" }}
{{- end }}
