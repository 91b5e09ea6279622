{{/*
osp.unknownKeys stops the render because a helper was given a key that it does not know. Without it, a misspelt key
would be ignored. Takes (list WHAT REST), where REST is the helper's argument without the keys that it knows:

  {{- with omit $spec "name" "port" }}{{ include "osp.unknownKeys" (list (print "monitor " $spec.name) .) }}{{ end }}
*/}}
{{- define "osp.unknownKeys" }}
  {{- fail (printf "the chart's %s has the unknown key %s. Use only the keys that the comment of its helper lists."
    (first .) (keys (last .) | sortAlpha | join ", ")) }}
{{- end }}
