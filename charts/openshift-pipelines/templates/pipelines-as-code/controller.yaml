{{- include "osp.render" (list $ "pipelines-as-code" "osp.pipelines-as-code.controller") }}
{{- define "osp.pipelines-as-code.controller" }}
{{- $pac := $.osp.values.pipelinesAsCode }}
{{- include "osp.pipelines-as-code.listener" (dict
  "name" "pipelines-as-code-controller" "values" "pipelinesAsCode.controller" "selectorName" "controller" "container" "pac-controller"
  "label" "default" "configMap" "pipelines-as-code" "secret" "pipelines-as-code-secret"
  "monitor" "pipelines-as-code-controller-monitor" "policy" "pac-controller" "route" $pac.route "routeLabel" "controller") }}

{{- $configMaps := dict "pipelines-as-code" true }}
{{- range $key, $extra := $pac.extraControllers }}
{{- if $extra.enabled }}
{{- $name := print $key "-pac-controller" }}
{{- $configMap := $extra.configMapName | default (print $key "-pipelines-as-code-configmap") }}
{{- include "osp.pipelines-as-code.listener" (dict
  "name" $name "values" (print "pipelinesAsCode.extraControllers." $key) "selectorName" $name "container" $name
  "label" $name "configMap" $configMap "secret" ($extra.secretName | default (print $key "-pipelines-as-code-secret"))
  "monitor" $name "policy" $name "route" $extra.route "routeLabel" $name) }}
{{- /* Controllers may share one ConfigMap, which then has the settings of the first. */}}
{{- if not (hasKey $configMaps $configMap) }}
{{- $_ := set $configMaps $configMap true }}
- configMap: {name: {{ toJson $configMap }}, data: {{ include "osp.pipelines-as-code.settings" (list $ $extra.settings) }}}
{{- end }}
{{- end }}
{{- end }}

- serviceAccount: pipelines-as-code-controller
- clusterRole:
    name: pipeline-as-code-controller-clusterrole
    bind: {pipelines-as-code-controller-clusterbinding: pipelines-as-code-controller}
    rules:
      - {resources: [namespaces, events], verbs: [create]}
      - {resources: [secrets], verbs: [get]}
      - {group: pipelinesascode.tekton.dev, resources: [repositories], verbs: [get, list, create]}
      - {group: tekton.dev, resources: [pipelineruns], verbs: [get, list, create, patch]}
      - {group: route.openshift.io, resources: [routes], verbs: [get]}
- role:
    name: pipelines-as-code-controller-role
    bind: {pipelines-as-code-controller-binding: pipelines-as-code-controller}
    rules:
      - {resources: [configmaps], verbs: [read]}

# What users may do.
- clusterRole:
    name: pipelines-as-code-aggregate
    aggregateTo: [edit, admin]
    rules:
      - {group: pipelinesascode.tekton.dev, resources: [repositories], verbs: [manage, deletecollection]}
{{- end }}
