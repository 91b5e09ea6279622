{{- include "osp.render" (list $ "hooks" "osp.hooks.pre") }}
{{- define "osp.hooks.pre" }}
{{- $v := $.osp.values }}
{{- $secrets := concat $v.images.pullSecrets (list
  $v.results.database.credentialsSecret.name $v.results.logs.s3.secretName
  ($v.results.logs.gcs.credentialsSecret).name ($v.chains.signers.kms.auth.tokenSecret).name) | compact }}
- hook:
    stage: pre
    events: pre-install,pre-upgrade
    rules:
      - {resources: [configmaps, persistentvolumeclaims], verbs: [get]}
      {{- with $secrets }}
      - {resources: [secrets], names: {{ toJson . }}, verbs: [get]}
      {{- end }}
    clusterRules:
      {{- include "osp.hooks.reads" $ }}
      - {resources: [namespaces], verbs: [list]}
      - {group: security.openshift.io, resources: [securitycontextconstraints], verbs: [list]}
      - {group: scheduling.k8s.io, resources: [priorityclasses], verbs: [get]}
      - {group: node.k8s.io, resources: [runtimeclasses], verbs: [get]}
      - {group: storage.k8s.io, resources: [storageclasses], verbs: [get, list]}
      - {resources: [persistentvolumes], verbs: [list]}
      # To count finalizers, and the objects that would lose a field.
      {{- range list "tekton.dev" "triggers.tekton.dev" "resolution.tekton.dev" "pipelinesascode.tekton.dev" "openshift-pipelines.org" "config.openshift-pipelines.org" }}
      - {group: {{ . }}, resources: ["*"], verbs: [list]}
      {{- end }}
{{- end }}
