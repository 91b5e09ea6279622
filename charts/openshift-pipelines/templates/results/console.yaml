{{- /*
The console and its plugin find the API through the operator's TektonResult, which they read with the
logged-in user's permissions. This one owns nothing, and no controller reads it. Until a takeover is cleaned
up, the operator's own object is used instead.
*/}}
{{- include "osp.render" (list $ "results" "osp.results.console") }}
{{- define "osp.results.console" }}
{{- $api := "operator.tekton.dev/v1alpha1" }}
{{- $operator := and ($.Capabilities.APIVersions.Has (print $api "/TektonConfig")) (lookup $api "TektonConfig" "" "config") }}
{{- /* Helm creates the CRDs of crds/ only at an install. */}}
{{- if and (not $operator) (or $.Release.IsInstall ($.Capabilities.APIVersions.Has (print $api "/TektonResult"))) }}
- apiVersion: {{ $api }}
  kind: TektonResult
  metadata: {name: result}
  # The operator's CRD requires the last two.
  spec:
    targetNamespace: {{ toJson $.Release.Namespace }}
    disabled: false
    is_external_db: {{ eq $.osp.values.results.database.type "external" }}
{{- end }}
- clusterRole:
    name: openshift-pipelines-results-console
    bind: {openshift-pipelines-results-console: "system:authenticated"}
    rules:
      - {group: operator.tekton.dev, resources: [tektonresults], verbs: [read]}
{{- end }}
