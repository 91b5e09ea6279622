{{/*
catalog.hasContent prints "yes" if any part of the catalog is on. The console's own content has no switch, and comes
with the rest. It takes the root context.
*/}}
{{- define "catalog.hasContent" }}
  {{- $catalog := $.osp.values.catalog }}
  {{- if or $catalog.tasks $catalog.stepActions }}yes{{ end }}
{{- end }}
