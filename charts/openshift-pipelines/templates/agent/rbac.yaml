{{- include "osp.render" (list $ "agent" "osp.agent.rbac") }}
{{- define "osp.agent.rbac" }}
{{- $v := $.osp.values }}
{{- $name := "openshift-pipelines-agent" }}
{{- $rbac := "rbac.authorization.k8s.io" }}
{{- $admission := "admissionregistration.k8s.io" }}
{{- $configurations := "[mutatingwebhookconfigurations, validatingwebhookconfigurations]" }}
{{- $webhooks := list }}
{{- range $.osp.components }}
  {{- $webhooks = concat $webhooks (.mutatingWebhooks | default list) (.validatingWebhooks | default list) }}
{{- end }}
- serviceAccount: {{ $name }}
# RBAC cannot limit `create` by name. Every other write is limited to the agent's own names.
- clusterRole:
    name: {{ $name }}
    bind: { {{ $name }}: {{ $name }}}
    rules:
      - {resources: [namespaces], verbs: [list, watch]}
      - {resources: [events], verbs: [create, patch]}
      # For health monitoring.
      - {group: config.openshift-pipelines.org, resources: [openshiftpipelineconfigs], names: [config], verbs: [get]}
      - {group: config.openshift-pipelines.org, resources: [openshiftpipelineconfigs/status], names: [config], verbs: [update]}
      - {group: operator.tekton.dev, resources: [tektonconfigs], names: [config], verbs: [get]}
      - {group: config.openshift.io, resources: [proxies, apiservers], names: [cluster], verbs: [get]}
      - {group: apps, resources: [deployments], names: [openshift-pipelines-operator, tekton-operator], verbs: [list]}
      - {group: authorization.k8s.io, resources: [subjectaccessreviews], verbs: [create]}
      - {group: tekton.dev, resources: [pipelineruns, taskruns], verbs: [list, watch]}
      - {group: tekton.dev, resources: [pipelines, tasks], verbs: [get]}
      - {resources: [serviceaccounts, persistentvolumeclaims], verbs: [get]}
      - {group: {{ $admission }}, resources: {{ $configurations }}, names: {{ toJson $webhooks }}, verbs: [get]}
      {{- if $v.agent.repair.enabled }}
      # A server-side apply names its object, so this `create` can be limited by name too.
      - {group: {{ $admission }}, resources: {{ $configurations }}, names: {{ toJson $webhooks }}, verbs: [create, patch]}
      - {group: {{ $admission }}, resources: {{ $configurations }}, verbs: [list, watch]}
      - {group: coordination.k8s.io, resources: [leases], names: [helm-osp], verbs: [get]}
      {{- end }}
      {{- if $v.tenants.serviceAccount.enabled }}
      - {resources: [serviceaccounts], verbs: [create]}
      - {resources: [serviceaccounts], names: [pipeline], verbs: [list, watch]}
      - {group: {{ $rbac }}, resources: [roles, rolebindings, clusterrolebindings], verbs: [create]}
      # Before the agent writes the SCC's Role, it looks for other bindings to that Role.
      - {group: {{ $rbac }}, resources: [rolebindings], verbs: [list]}
      - {group: {{ $rbac }}, resources: [roles], names: [pipelines-scc-role], verbs: [list, watch, patch, delete, bind]}
      - group: {{ $rbac }}
        resources: [rolebindings]
        names: [pipelines-scc-rolebinding, pipelines-scc-rolebinding-spare, openshift-pipelines-edit]
        verbs: [list, watch, patch, delete]
      - {group: {{ $rbac }}, resources: [clusterrolebindings], names: [openshift-pipelines-clusterinterceptors], verbs: [list, watch, patch]}
      - {group: {{ $rbac }}, resources: [clusterroles], names: [edit, pipelines-scc-clusterrole, openshift-pipelines-clusterinterceptors], verbs: [bind]}
      # Kubernetes lets the agent grant only permissions that it holds itself.
      - {group: security.openshift.io, resources: [securitycontextconstraints], verbs: [list, watch, use]}
      {{- end }}
      {{- if $v.tenants.caBundles.enabled }}
      - {resources: [configmaps], verbs: [create]}
      - {resources: [configmaps], names: [config-trusted-cabundle, config-service-cabundle], verbs: [read, patch]}
      {{- end }}
      {{- if $v.scheduler.enabled }}
      - {group: kueue.x-k8s.io, resources: [workloads], verbs: [list]}
      {{- end }}
      {{- if include "osp.scheduler.makesLocalQueues" $ }}
      - {group: kueue.x-k8s.io, resources: [localqueues], verbs: [create]}
      - {group: kueue.x-k8s.io, resources: [localqueues], names: [{{ toJson $v.scheduler.queueName }}], verbs: [list, watch, delete]}
      {{- end }}
      {{- if and $v.pruner.enabled (eq $v.pruner.mode "schedule") }}
      - {group: tekton.dev, resources: [pipelineruns, taskruns], verbs: [list, delete]}
      - {group: tekton.dev, resources: [pipelines, tasks, customruns], verbs: [list]}
      {{- end }}
- role:
    name: {{ $name }}
    bind: { {{ $name }}: {{ $name }}}
    rules:
      - {group: coordination.k8s.io, resources: [leases], verbs: [create]}
      - {group: coordination.k8s.io, resources: [leases], names: [{{ $name }}, {{ $name }}-pruner], verbs: [get, update]}
      # For health monitoring.
      - {group: coordination.k8s.io, resources: [leases], verbs: [list]}
      - {group: apps, resources: [deployments, statefulsets], verbs: [list, watch]}
      - {resources: [services], verbs: [list, watch]}
      - {resources: [pods], verbs: [get, list]}
      - {resources: [configmaps], names: [{{ $name }}-inventory, config-service-cabundle], verbs: [read]}
      - {group: discovery.k8s.io, resources: [endpointslices], verbs: [list]}
      - {group: results.tekton.dev, resources: [records], verbs: [get]}
      {{- if $v.agent.repair.enabled }}
      - {group: apps, resources: [deployments, statefulsets], verbs: [get, create, patch]}
      - {resources: [configmaps, services], verbs: [read, create, patch]}
      - {group: autoscaling, resources: [horizontalpodautoscalers], verbs: [list]}
      # Helm's records hold the manifest, and show when Helm is changing the release.
      - {resources: [secrets], verbs: [get, list]}
      {{- end }}
{{- end }}
