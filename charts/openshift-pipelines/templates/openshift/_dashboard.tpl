{{/* The console reads Grafana's old format, with rows, from a ConfigMap in a namespace of the platform. */}}
{{- define "osp.openshift.dashboard" }}
{{- if and $.osp.values.monitoring.enabled $.osp.values.monitoring.dashboard }}
{{- $rows := list }}
{{- $id := 0 }}
{{- range $row := $.Files.Get "files/dashboard.yaml" | fromYamlArray }}
  {{- $panels := list }}
  {{- range $row.graphs }}
    {{- if or (not .needs) (hasKey $.osp.rendered .needs) }}
      {{- $id = add1 $id }}
      {{- $target := dict "expr" (replace "NAMESPACE" $.Release.Namespace .expr) "legendFormat" .legend "refId" "A" }}
      {{- $panels = append $panels (dict "id" $id "type" "graph" "title" .title "span" 6 "targets" (list $target)
        "legend" (dict "show" true) "yaxes" (list (dict "format" (.format | default "short")))) }}
    {{- end }}
  {{- end }}
  {{- if $panels }}
    {{- $rows = append $rows (dict "title" $row.title "showTitle" true "panels" $panels) }}
  {{- end }}
{{- end }}
{{- $dashboard := dict "title" "OpenShift Pipelines" "uid" "openshift-pipelines" "schemaVersion" 14 "tags" (list "pipelines")
  "templating" (dict "list" list) "rows" $rows }}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: dashboard-openshift-pipelines
    namespace: openshift-config-managed
    labels: {console.openshift.io/dashboard: "true"}
  data: {openshift-pipelines.json: {{ toJson $dashboard | toJson }}}
{{- end }}
{{- end }}
