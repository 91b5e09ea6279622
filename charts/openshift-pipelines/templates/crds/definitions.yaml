{{- /*
The CRDs are templates, so that upgrades update them. They are always those of the newest version that the
chart has, whatever `version` says, so going back never removes a field.
*/}}
{{- include "osp.init" $ }}
{{- $newest := $.Files.Get (printf "files/releases/%s.yaml" $.Chart.AppVersion) | fromYaml }}
{{- range $path, $_ := $.Files.Glob "files/crds/*/*.yaml" }}
  {{- $component := dir $path | base | replace "config" "openshift" }}
  {{- if and $.osp.values.crds.enabled (get $.osp.components $component).enabled }}
    {{- $text := $.Files.Get $path | replace "\n          namespace: \"\"\n" (printf "\n          namespace: %q\n" $.Release.Namespace) }}
    {{- /* Parsing the schemas would double the time of a render, so the spec passes as text unless it is overridden. */}}
    {{- $spec := "" }}
    {{- if not (hasKey $.osp.values.overrides (print "CustomResourceDefinition/" (base $path | trimSuffix ".yaml"))) }}
      {{- $parts := splitn "\nspec:\n" 2 $text }}
      {{- $text = $parts._0 }}
      {{- $spec = print "spec:\n" $parts._1 }}
    {{- end }}
    {{- $crd := fromYaml $text }}
    {{- $labels := include "osp.componentLabels" (list $ $component $newest) | fromJson }}
    {{- $_ := set $crd.metadata "labels" (set $labels "openshift-pipelines.org/version" $.Chart.AppVersion) }}
    {{- $_ = set $crd.metadata "annotations" (include "osp.keep" $ | fromJson) }}
    {{- print (include "osp.object" (list $ $component $crd)) $spec }}
  {{- end }}
{{- end }}
