{{/* Takes YAML whose strings came from toJson, and escapes the characters that JSON allows in them and YAML does not. */}}
{{- define "osp.escape" }}
  {{- $text := . }}
  {{- if include "osp.mayBeUnusual" $text }}
    {{- range regexFindAll `[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]` $text -1 | uniq }}
      {{- $text = replace . (printf "%+q" . | trimAll `"`) $text }}
    {{- end }}
  {{- end }}
  {{- $text }}
{{- end }}

{{/*
Prints something for a text that may hold what the two helpers here look for. Helm compiles a regular expression
anew for each call, and this spares most texts that. In UTF-8, those characters start with one of these three bytes.
*/}}
{{- define "osp.mayBeUnusual" }}
  {{- if or (contains "\x7f" .) (contains "\xc2" .) (contains "\xef" .) (contains `\u003cno` .) (contains `\u202` .) }}
    {{- "yes" }}
  {{- end }}
{{- end }}

{{/*
osp.yaml is toYaml for users' text. toYaml changes or refuses some characters, and
Helm erases "<no value>" from its output and trims blank lines from the end of a
document. A value with any of these is written as JSON, which escapes them.
*/}}
{{- define "osp.yaml" }}
  {{- $json := toJson . }}
  {{- $unusual := `[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]|\\u003cno value\\u003e|\\u202[89]` }}
  {{- if not (or (contains `\n\n"` $json) (and (include "osp.mayBeUnusual" $json) (regexMatch $unusual $json))) }}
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
