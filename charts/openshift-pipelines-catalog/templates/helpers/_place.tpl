{{/*
catalog.hasPlace prints "yes" unless the cluster lacks the object's kind or namespace: the console is an optional part
of OKD, and a cluster without it must still get the Tasks. Takes (list ROOT OBJECT).

Argo CD tells which APIs the cluster serves, but looks nothing up. `helm template` knows neither, and renders it all.
*/}}
{{- define "catalog.hasPlace" }}
  {{- $root := first . }}
  {{- $object := last . }}
  {{- if not (hasKey $root.osp "cluster") }}
    {{- $seen := not (empty (lookup "v1" "Namespace" "" "kube-system")) }}
    {{- $_ := set $root.osp "cluster" (dict
      "apisKnown" (or $seen ($root.Capabilities.APIVersions.Has "security.openshift.io/v1"))
      "lacksOpenshift" (and $seen (not (lookup "v1" "Namespace" "" "openshift")))) }}
  {{- end }}
  {{- if hasPrefix "console.openshift.io/" $object.apiVersion }}
    {{- $served := $root.Capabilities.APIVersions.Has (printf "%s/%s" $object.apiVersion $object.kind) }}
    {{- if or $served (not $root.osp.cluster.apisKnown) }}yes{{ end }}
  {{- else if not (and $root.osp.cluster.lacksOpenshift (eq ($object.metadata.namespace | default "") "openshift")) }}
    {{- "yes" }}
  {{- end }}
{{- end }}
