{{/*
A file in files/tasks maps the kinds Task and StepAction to definitions by name. A definition has `labels`,
`annotations` and the fields of a Task's spec; a StepAction has one step. They differ from Tekton's in this:

  a param's type  is string unless given
  env             a map, on a step or on the definition for all its steps
  image           a role of catalog.images
  script          the name of a file in files/scripts
  nonRoot         the step runs as catalog.runAsUser

Nothing is ever substituted into a script. It finds each string param in PARAMS_NAME, each workspace in
WORKSPACES_NAME_PATH (empty if unbound), and each result's file in RESULTS_NAME_PATH.
*/}}

{{/* catalog.spec prints the spec of a definition as JSON. Takes (list ROOT KIND DEFINITION). */}}
{{- define "catalog.spec" }}
  {{- $root := index . 0 }}
  {{- $isTask := eq (index . 1) "Task" }}
  {{- $definition := index . 2 }}
  {{- with omit $definition "labels" "annotations" "env" "description" "displayName" "params" "results"
    "workspaces" "volumes" "steps" "sidecars" "stepTemplate" }}
    {{- include "osp.unknownKeys" (list (print "definition of a " (index $ 1)) .) }}
  {{- end }}

  {{- $variables := dict "SERVICE_CA_FILE" "/var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt" }}
  {{- if gt (len $definition.steps) 1 }}
    {{- /* One step leaves files here for the next. A run may move HOME, even into a workspace. */}}
    {{- $_ := set $variables "SHARED_PATH" "/tekton/home" }}
  {{- end }}
  {{- range $definition.params }}
    {{- $_ := set . "type" (.type | default "string") }}
    {{- if eq .type "string" }}
      {{- $_ = set $variables (print "PARAMS_" .name) (printf "$(params.%s)" .name) }}
    {{- end }}
  {{- end }}
  {{- range $definition.workspaces }}
    {{- $name := printf "WORKSPACES_%s_PATH" (upper .name | replace "-" "_") }}
    {{- $_ := set $variables $name (printf "$(workspaces.%s.path)" .name) }}
  {{- end }}
  {{- range $definition.results }}
    {{- $_ := set . "type" "string" }}
    {{- $name := printf "RESULTS_%s_PATH" (upper .name | replace "-" "_") }}
    {{- $_ = set $variables $name (printf "$(%s.%s.path)" ($isTask | ternary "results" "step.results") .name) }}
  {{- end }}

  {{- range $step := $definition.steps }}
    {{- with omit $step "name" "image" "script" "env" "nonRoot" "command" "args" "workingDir" "securityContext"
      "volumeMounts" }}
      {{- include "osp.unknownKeys" (list (print "step " ($step.name | default $step.script)) .) }}
    {{- end }}
    {{- if not (hasKey $root.osp.images $step.image) }}
      {{- fail (printf "a step names the image %s, which files/images.yaml lacks" $step.image) }}
    {{- end }}
    {{- /* Any user may write these, so Tekton can put credentials there. A caller's other steps do not see /tmp. */}}
    {{- $env := dict "HOME" ($isTask | ternary "/tekton/home" "/tmp") }}
    {{- include "osp.fill" (list $env $definition.env) }}
    {{- include "osp.fill" (list $env $step.env) }}
    {{- with $step.script }}
      {{- include "osp.fill" (list $env $variables) }}
      {{- $_ := set $step "script" (include "catalog.script" (list $root .)) }}
    {{- end }}
    {{- $list := list }}
    {{- range $name, $value := $env }}
      {{- $list = append $list (dict "name" $name "value" $value) }}
    {{- end }}
    {{- $_ := set $step "env" $list }}
    {{- $_ = set $step "image" (get $root.osp.images $step.image) }}

    {{- $user := $root.osp.values.catalog.runAsUser }}
    {{- if and $step.nonRoot (not (kindIs "string" $user)) }}
      {{- /* No seccomp profile, since pipelines-scc allows none. */}}
      {{- $_ = set $step "securityContext" (dict "runAsUser" (int64 $user) "runAsNonRoot" true
        "allowPrivilegeEscalation" false "capabilities" (dict "drop" (list "ALL"))) }}
    {{- end }}
    {{- $_ = unset $step "nonRoot" }}
    {{- /* The next two are written as Tekton's webhook stores them, so that nothing looks like drift. */}}
    {{- if not $step.args }}
      {{- $_ = unset $step "args" }}
    {{- end }}
    {{- if $isTask }}
      {{- $_ = set $step "computeResources" dict }}
    {{- end }}
  {{- end }}

  {{- $spec := omit $definition "labels" "annotations" "env" }}
  {{- if not $isTask }}
    {{- $spec = merge (omit $spec "steps") (first $spec.steps) }}
  {{- end }}
  {{- toJson $spec }}
{{- end }}

{{/*
catalog.script prints a script with each line `. lib/NAME.sh` replaced by that file. Comments are left out, since
Tekton stores the script in every run. Takes (list ROOT NAME).
*/}}
{{- define "catalog.script" }}
  {{- $files := (first .).Files }}
  {{- $script := $files.Get (printf "files/scripts/%s.sh" (last .)) | replace "\r" "" }}
  {{- $shebang := regexFind "^#!.*" $script }}
  {{- range regexFindAll "(?m)^\\. lib/.+$" $script -1 }}
    {{- $script = replace . ($files.Get (print "files/scripts/" (trimPrefix ". " .)) | replace "\r" "") $script }}
  {{- end }}
  {{- printf "%s\n%s" $shebang (regexReplaceAll "(?m)^ *(#.*)?\n" $script "") }}
{{- end }}
