{{/* Takes YAML whose strings came from toJson, and escapes the characters that JSON allows in them and YAML does not. */}}
{{- define "osp.escape" }}
  {{- $text := . }}
  {{- range regexFindAll `[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]` $text -1 | uniq }}
    {{- $text = replace . (printf "%+q" . | trimAll `"`) $text }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/*
osp.yaml is toYaml for users' text. toYaml changes or refuses some characters, and
Helm erases "<no value>" from its output and trims blank lines from the end of a
document. A value with any of these is written as JSON, which escapes them.
*/}}
{{- define "osp.yaml" }}
  {{- $json := toJson . }}
  {{- if not (regexMatch `[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]|\\u003cno value\\u003e|\\u202[89]|\\n\\n"` $json) }}
    {{- toYaml . }}
  {{- else if kindIs "map" . }}
    {{- /* The outer map stays a block, to which a CRD's spec can be appended. */}}
    {{- $lines := list }}
    {{- range $key, $value := . }}
      {{- $lines = append $lines (printf "%s: %s" (toJson $key) (toJson $value)) }}
    {{- end }}
    {{- include "osp.escape" (join "\n" $lines) }}
  {{- else }}
    {{- include "osp.escape" $json }}
  {{- end }}
{{- end }}

{{/*
Turns numbers and booleans into text, in place, where Kubernetes takes only text.
The API server would refuse them half-way through a release. Takes (list KEY OBJECT).
*/}}
{{- define "osp.quoteScalars" }}
  {{- $key := first . }}
  {{- $object := last . }}
  {{- $paths := list "metadata.labels" "metadata.annotations" "spec.template.metadata.labels" "spec.template.metadata.annotations" }}
  {{- with get (dict "ConfigMap" "data" "Secret" "stringData") (dir $key) }}
    {{- $paths = append $paths . }}
  {{- end }}
  {{- range $path := $paths }}
    {{- $texts := $object }}
    {{- range splitList "." $path }}
      {{- $texts = kindIs "map" (get $texts .) | ternary (get $texts .) dict }}
    {{- end }}
    {{- range $name, $value := $texts }}
      {{- if or (kindIs "map" $value) (kindIs "slice" $value) }}
        {{- fail (printf "%s: %s.%s must be text, not a map or a list. Put | after the key, and the text below it." $key $path $name) }}
      {{- else if not (kindIs "string" $value) }}
        {{- $_ := set $texts $name (toJson $value) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
