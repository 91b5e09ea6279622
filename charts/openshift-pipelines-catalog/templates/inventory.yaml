{{- /*
The list of this revision's objects, for catalog.guards, and the check of overrides. Both must follow every other
object. Helm renders the templates in folders first, so this is the only one outside a folder.
*/}}
{{- include "catalog.render" (list $ "catalog.inventory") }}
{{- define "catalog.inventory" }}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: openshift-pipelines-catalog
    labels: {openshift-pipelines.org/version: {{ toJson $.osp.version }}}
  data:
    objects: {{ $.osp.inventory | sortAlpha | join "\n" | toJson }}
{{- end }}

{{- if $.osp.values.catalog.enabled }}
  {{- $extra := $.osp.values.extraObjects }}
  {{- range $key, $_ := $.osp.values.overrides }}
    {{- if and (regexMatch $.osp.names $key) (not (or (hasKey $.osp.known $key) (hasKey $extra $key))) }}
      {{- fail (print "overrides." $key ": the catalog renders no such object with these values. "
        "Correct the name, switch its part of the catalog on, or add the object under extraObjects.") }}
    {{- end }}
  {{- end }}
{{- end }}
