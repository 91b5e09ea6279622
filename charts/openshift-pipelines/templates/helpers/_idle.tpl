{{/* A line of the notes for each setting that is accepted and does nothing. Takes the root context. */}}
{{- define "osp.idleSettings" }}
  {{- $v := $.osp.values }}
  {{- if $.osp.components.pruner.enabled }}
    {{- range $name, $own := $v.pruner.event.namespaces }}
      {{- if and (omit $own "enforcedLevel") (eq ($own.enforcedLevel | default $v.pruner.event.enforcedLevel) "global") }}
        {{- printf "\n  - pruner.event.namespaces.%s: the global limits are enforced. Set its enforcedLevel to namespace." $name }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if eq (include "osp.results.logWriter" $) "nobody" }}
    {{- print "\n  - results.logs.enabled: the files have no volume to go to. Set results.logs.file.claimName." }}
  {{- end }}
  {{- range $key, $override := $v.overrides }}
    {{- if and (kindIs "map" $override) (not $override) }}
      {{- printf "\n  - overrides.%s: it is empty. If it held a null, a client-side apply has dropped that." $key }}
    {{- end }}
  {{- end }}
{{- end }}
