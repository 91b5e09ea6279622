{{/* serviceAccount: a name. */}}
{{- define "osp.make.serviceAccount" }}
  {{- include "osp.object" (list (index . 0) (index . 1) (dict "apiVersion" "v1" "kind" "ServiceAccount" "metadata" (dict "name" (index . 2)))) }}
{{- end }}

{{/*
role and clusterRole: {name, namespace, rules, bind, aggregateTo}.

  rules        [{group, resources, subresources, names, verbs}], followed by the
               rules for that name in files/releases. No group is the core one. The verb `read`
               stands for get, list and watch; `manage` adds create, update, patch and delete.
  bind         {binding name: subject or [subjects]}. A subject is a ServiceAccount,
               as NAME or NAMESPACE/NAME, or a group that starts with `system:`.
  aggregateTo  the built-in roles (view, edit, admin) that include this one.
*/}}
{{- define "osp.make.role" }}
  {{- include "osp.role" (append . "Role") }}
{{- end }}
{{- define "osp.make.clusterRole" }}
  {{- include "osp.role" (append . "ClusterRole") }}
{{- end }}

{{- define "osp.role" }}
  {{- $root := index . 0 }}
  {{- $component := index . 1 }}
  {{- $spec := index . 2 }}
  {{- $kind := index . 3 }}
  {{- with omit $spec "name" "namespace" "rules" "bind" "aggregateTo" }}
    {{- include "osp.unknownKeys" (list (print "role " $spec.name) .) }}
  {{- end }}
  {{- $shorthand := dict "read" (list "get" "list" "watch") "manage" (list "get" "list" "watch" "create" "update" "patch" "delete") }}
  {{- $rules := list }}
  {{- range concat $spec.rules (get $root.osp.release.rules $spec.name | default list) }}
    {{- with omit . "group" "resources" "subresources" "names" "verbs" }}
      {{- include "osp.unknownKeys" (list (print "rule of " $spec.name) .) }}
    {{- end }}
    {{- $verbs := list }}
    {{- range .verbs }}
      {{- $verbs = concat $verbs (get $shorthand . | default (list .)) }}
    {{- end }}
    {{- $resources := .resources }}
    {{- $subresources := .subresources }}
    {{- range $resource := .resources }}
      {{- range $subresources }}
        {{- $resources = append $resources (print $resource "/" .) }}
      {{- end }}
    {{- end }}
    {{- $rule := dict "apiGroups" (list (.group | default "")) "resources" $resources "verbs" $verbs }}
    {{- with .names }}
      {{- $_ := set $rule "resourceNames" . }}
    {{- end }}
    {{- $rules = append $rules $rule }}
  {{- end }}
  {{- $labels := dict }}
  {{- range $spec.aggregateTo }}
    {{- $_ := set $labels (print "rbac.authorization.k8s.io/aggregate-to-" .) "true" }}
  {{- end }}
  {{- include "osp.object" (list $root $component (dict "apiVersion" "rbac.authorization.k8s.io/v1" "kind" $kind "metadata" (set (pick $spec "name" "namespace") "labels" $labels) "rules" $rules)) }}
  {{- range $name, $subjects := $spec.bind }}
    {{- include "osp.make.binding" (list $root $component (merge (dict "kind" (print $kind "Binding") "name" $name "roleKind" $kind "role" $spec.name "subjects" $subjects) (pick $spec "namespace"))) }}
  {{- end }}
{{- end }}

{{/* binding: {kind, name, namespace, roleKind, role, subjects}, for a binding that is not of its role's kind. */}}
{{- define "osp.make.binding" }}
  {{- $root := index . 0 }}
  {{- $spec := index . 2 }}
  {{- with omit $spec "kind" "name" "namespace" "roleKind" "role" "subjects" }}
    {{- include "osp.unknownKeys" (list (print "binding " $spec.name) .) }}
  {{- end }}
  {{- $subjects := list }}
  {{- range kindIs "string" $spec.subjects | ternary (list $spec.subjects) $spec.subjects }}
    {{- if hasPrefix "system:" . }}
      {{- $subjects = append $subjects (dict "apiGroup" "rbac.authorization.k8s.io" "kind" "Group" "name" .) }}
    {{- else }}
      {{- $subjects = append $subjects (dict "kind" "ServiceAccount" "name" (base .) "namespace" (contains "/" . | ternary (dir .) $root.Release.Namespace)) }}
    {{- end }}
  {{- end }}
  {{- $roleRef := dict "apiGroup" "rbac.authorization.k8s.io" "kind" $spec.roleKind "name" $spec.role }}
  {{- include "osp.object" (list $root (index . 1) (dict "apiVersion" "rbac.authorization.k8s.io/v1" "kind" $spec.kind "metadata" (pick $spec "name" "namespace") "roleRef" $roleRef "subjects" $subjects)) }}
{{- end }}
