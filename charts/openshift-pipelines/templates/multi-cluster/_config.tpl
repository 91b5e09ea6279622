{{/* The syncer reads the ConfigMaps of Pipelines, so this list of the component's own is empty. */}}
{{- define "osp.multi-cluster.config" }}[]{{ end }}
