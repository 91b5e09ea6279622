{{/* Copied from the chart openshift-pipelines by `make generate`. Do not edit. */}}

{{- define "osp.fill" }}
  {{- $into := first . }}
  {{- range $key, $value := last . }}
    {{- if kindIs "map" $value }}
      {{- $_ := set $into $key (get $into $key | default dict) }}
      {{- include "osp.fill" (list (get $into $key) $value) }}
    {{- else if not (kindIs "invalid" $value) }}
      {{- $_ := set $into $key $value }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "osp.patch" }}
  {{- $object := first . }}
  {{- range $key, $new := last . }}
    {{- $old := get $object $key }}
    {{- if kindIs "invalid" $new }}
      {{- $_ := unset $object $key }}
    {{- else if kindIs "map" $new }}
      {{- /* A copy, since the chart shares some maps, such as selectors, between objects. */}}
      {{- $_ := set $object $key (kindIs "map" $old | ternary $old dict | deepCopy) }}
      {{- include "osp.patch" (list (get $object $key) $new) }}
    {{- else if and (include "osp.allNamed" $old) (include "osp.allNamed" $new) }}
      {{- include "osp.patchByName" (list $object $key $new) }}
    {{- else }}
      {{- $_ := set $object $key $new }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "osp.patchByName" }}
  {{- $items := get (index . 0) (index . 1) | deepCopy }}
  {{- $unpatched := dict }}
  {{- range reverse $items }}
    {{- $_ := set $unpatched (toString .name) . }}
  {{- end }}
  {{- range $patch := index . 2 }}
    {{- $item := get $unpatched (toString $patch.name) }}
    {{- if not $item }}
      {{- $item = dict }}
      {{- $items = append $items $item }}
    {{- end }}
    {{- $_ := unset $unpatched (toString $patch.name) }}
    {{- include "osp.patch" (list $item $patch) }}
  {{- end }}
  {{- $_ := set (index . 0) (index . 1) $items }}
{{- end }}

{{- define "osp.allNamed" }}
  {{- if and (kindIs "slice" .) . }}
    {{- $named := true }}
    {{- range . }}
      {{- $named = and $named (kindIs "map" .) (hasKey . "name") }}
    {{- end }}
    {{- if $named }}yes{{ end }}
  {{- end }}
{{- end }}

{{- define "osp.image" }}
  {{- $registry := (first .).osp.values.images.registry | trimSuffix "/" }}
  {{- $image := last . }}
  {{- $internal := regexMatch `^image-registry\.openshift-image-registry\.svc(\.cluster\.local)?(:[0-9]+)?/` $image }}
  {{- if or (not $registry) $internal (hasPrefix (print $registry "/") $image) }}
    {{- $image }}
  {{- else }}
    {{- /* As for Docker, the first part is a host only if it has a dot or a port, or is localhost. */}}
    {{- $path := regexReplaceAll "^([^/]*[.:][^/]*|localhost)/" $image "" }}
    {{- if and (eq $path $image) (not (contains "/" $image)) }}
      {{- $path = print "library/" $path }}
    {{- end }}
    {{- printf "%s/%s" $registry $path }}
  {{- end }}
{{- end }}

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

{{- define "osp.escape" }}
  {{- $text := . }}
  {{- if include "osp.mayBeUnusual" $text }}
    {{- range regexFindAll `[\x{7f}-\x{9f}\x{feff}\x{fffe}\x{ffff}]` $text -1 | uniq }}
      {{- $text = replace . (printf "%+q" . | trimAll `"`) $text }}
    {{- end }}
  {{- end }}
  {{- $text }}
{{- end }}

{{- define "osp.mayBeUnusual" }}
  {{- if or (contains "\x7f" .) (contains "\xc2" .) (contains "\xef" .) (contains `\u003cno` .) (contains `\u202` .) }}
    {{- "yes" }}
  {{- end }}
{{- end }}

{{- define "osp.unknownKeys" }}
  {{- fail (printf "the chart's %s has the unknown key %s. Use only the keys that the comment of its helper lists."
    (first .) (keys (last .) | sortAlpha | join ", ")) }}
{{- end }}
