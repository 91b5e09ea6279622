{{- include "osp.render" (list $ "multi-cluster" "osp.multi-cluster.spokes") }}
{{- define "osp.multi-cluster.spokes" }}
{{- $s := $.osp.values.scheduler }}
{{- if $s.spokes }}
{{- range $name, $secret := $s.spokes }}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: MultiKueueCluster
  metadata: {name: {{ toJson $name }}}
  spec: {clusterSource: {kubeConfig: {locationType: Secret, location: {{ toJson $secret }}}}}
{{- end }}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: MultiKueueConfig
  metadata: {name: openshift-pipelines}
  spec: {clusters: {{ keys $s.spokes | sortAlpha | toJson }}}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: AdmissionCheck
  metadata: {name: openshift-pipelines}
  spec:
    controllerName: kueue.x-k8s.io/multikueue
    parameters: {apiGroup: kueue.x-k8s.io, kind: MultiKueueConfig, name: openshift-pipelines}
# Kueue copies each run to its spoke, and the run's status back.
- clusterRole:
    name: openshift-pipelines-multikueue
    bind: {openshift-pipelines-multikueue: {{ printf "%s/kueue-controller-manager" $s.kueueNamespace | toJson }}}
    rules:
      - {group: tekton.dev, resources: [pipelineruns], verbs: [read]}
      - {group: tekton.dev, resources: [pipelineruns/status], verbs: [get, update, patch]}
{{- end }}
{{- end }}
