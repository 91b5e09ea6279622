{{/*
osp.image moves a reference to images.registry, if that is set. Images in the internal registry are not moved.
Takes (list ROOT REFERENCE).
*/}}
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

{{/* One of images.byName, or the image of that name in files/releases, as JSON. Takes (list ROOT NAME). */}}
{{- define "osp.namedImage" }}
  {{- $root := first . }}
  {{- include "osp.image" (list $root (get $root.osp.values.images.byName (last .) | default (get $root.osp.release.images (last .)))) | toJson }}
{{- end }}

{{/*
Prints something for an image in the internal registry under the install namespace, whose ServiceAccounts may
all pull it. Takes (list ROOT REFERENCE).
*/}}
{{- define "osp.isOwnImage" }}
  {{- $host := `^image-registry\.openshift-image-registry\.svc(\.cluster\.local)?(:[0-9]+)?/` }}
  {{- regexFind (print $host (first .).Release.Namespace "/") (last .) }}
{{- end }}
