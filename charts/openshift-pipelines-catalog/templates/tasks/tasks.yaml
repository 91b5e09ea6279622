{{- /* Each Task and StepAction of files/tasks, under its plain name and the versioned names of this minor version
and the previous one. */}}
{{- include "catalog.init" $ }}
{{- $catalog := $.osp.values.catalog }}
{{- if $catalog.enabled }}
  {{- if and $catalog.pipelineTemplates (not $catalog.tasks) }}
    {{- fail (print "catalog.pipelineTemplates: the templates call the Tasks. "
      "Set catalog.tasks to true, or catalog.pipelineTemplates to false.") }}
  {{- end }}
  {{- $version := semver $.osp.version }}
  {{- $suffixes := list "" }}
  {{- range list $version.Minor (sub $version.Minor 1) }}
    {{- $suffixes = append $suffixes (printf "-%d-%d-0" $version.Major .) }}
  {{- end }}
  {{- $kinds := dict
    "Task" (dict "enabled" $catalog.tasks "apiVersion" "tekton.dev/v1")
    "StepAction" (dict "enabled" $catalog.stepActions "apiVersion" "tekton.dev/v1beta1") }}

  {{- range $path, $_ := $.Files.Glob "files/tasks/*.yaml" }}
    {{- range $kind, $definitions := $.Files.Get $path | fromYaml }}
      {{- if not (hasKey $kinds $kind) }}
        {{- fail (printf "%s: %s: %v" $path $kind $definitions) }}
      {{- end }}
      {{- if (get $kinds $kind).enabled }}
        {{- range $name, $definition := $definitions }}
          {{- $spec := include "catalog.spec" (list $ $kind $definition) }}
          {{- /* The console's Pipeline builder groups Tasks by this label. */}}
          {{- $labels := set ($definition.labels | default dict) "operator.tekton.dev/provider-type" "redhat" }}
          {{- range $suffixes }}
            {{- $metadata := dict "name" (print $name .) "labels" $labels "annotations" $definition.annotations }}
            {{- $object := dict "apiVersion" (get $kinds $kind).apiVersion "kind" $kind "metadata" $metadata }}
            {{- include "catalog.object" (list $ (set $object "spec" (fromJson $spec))) }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
