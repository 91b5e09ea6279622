{{- include "osp.render" (list $ "triggers" "osp.triggers.rbac") }}
{{- define "osp.triggers.rbac" }}
{{- $namespaced := list "eventlisteners" "interceptors" "triggers" "triggerbindings" "triggertemplates" }}
{{- $clusterWide := list "clusterinterceptors" "clustertriggerbindings" }}
{{- $all := concat $namespaced $clusterWide | toJson }}
- clusterRole:
    name: tekton-triggers-admin
    bind: {tekton-triggers-controller-admin: tekton-triggers-controller, tekton-triggers-webhook-admin: tekton-triggers-webhook}
    rules:
      - {group: triggers.tekton.dev, resources: {{ $all }}, subresources: [status], verbs: [manage]}
      - {group: triggers.tekton.dev, resources: [eventlisteners/finalizers], verbs: [manage]}
      - {resources: [configmaps, services, events], verbs: [manage]}
      - {group: apps, resources: [deployments], subresources: [finalizers], verbs: [manage]}
      - {group: serving.knative.dev, resources: ["*"], subresources: [status, finalizers], verbs: [manage, deletecollection]}
      - {group: coordination.k8s.io, resources: [leases], verbs: [manage]}
      - {group: admissionregistration.k8s.io, resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [manage]}
      - {resources: [namespaces], names: [{{ toJson $.Release.Namespace }}], verbs: [get]}
      - {resources: [namespaces/finalizers], names: [{{ toJson $.Release.Namespace }}], verbs: [update]}

# For users to bind to the ServiceAccount of an EventListener.
- clusterRole:
    name: tekton-triggers-eventlistener-roles
    rules:
      - {group: triggers.tekton.dev, resources: {{ toJson $namespaced }}, verbs: [read]}
      - {group: tekton.dev, resources: [taskruns, pipelineruns, pipelineresources], verbs: [create]}
      - {resources: [configmaps], verbs: [read]}
      - {resources: [serviceaccounts], verbs: [impersonate]}
      - {resources: [events], verbs: [create, patch]}
- clusterRole:
    name: tekton-triggers-eventlistener-clusterroles
    rules:
      - {group: triggers.tekton.dev, resources: {{ toJson $clusterWide }}, verbs: [read]}
      - {resources: [secrets], verbs: [read]}

# What users may do.
- clusterRole:
    name: tekton-triggers-aggregate-edit
    aggregateTo: [edit, admin]
    rules:
      - {group: triggers.tekton.dev, resources: {{ $all }}, verbs: [manage, deletecollection]}
- clusterRole:
    name: tekton-triggers-aggregate-view
    aggregateTo: [view]
    rules:
      - {group: triggers.tekton.dev, resources: {{ $all }}, verbs: [read]}
- clusterRole:
    name: tekton-clustertriggerbindings-view-role
    aggregateTo: [view]
    bind: {tekton-clustertriggerbindings-view-rolebinding-all-users: "system:authenticated"}
    rules:
      - {group: triggers.tekton.dev, resources: [clustertriggerbindings], verbs: [read]}
{{- end }}
