{{- include "osp.render" (list $ "agent" "osp.agent.rbac") }}
{{- define "osp.agent.rbac" }}
{{- $v := $.osp.values }}
{{- $name := "openshift-pipelines-agent" }}
{{- $rbac := "rbac.authorization.k8s.io" }}
- serviceAccount: {{ $name }}
# RBAC cannot limit `create` by name. Everything else is limited to the agent's own names.
- clusterRole:
    name: {{ $name }}
    bind: { {{ $name }}: {{ $name }}}
    rules:
      - {resources: [namespaces], verbs: [list, watch]}
      - {resources: [events], verbs: [create, patch]}
      {{- if $v.tenants.serviceAccount.enabled }}
      - {resources: [serviceaccounts], verbs: [create]}
      - {resources: [serviceaccounts], names: [pipeline], verbs: [list, watch]}
      - {group: {{ $rbac }}, resources: [roles, rolebindings, clusterrolebindings], verbs: [create]}
      # Before it fills the SCC's Role, it looks for other bindings to that.
      - {group: {{ $rbac }}, resources: [rolebindings], verbs: [list]}
      - {group: {{ $rbac }}, resources: [roles], names: [pipelines-scc-role], verbs: [list, watch, patch, delete, bind]}
      - group: {{ $rbac }}
        resources: [rolebindings]
        names: [pipelines-scc-rolebinding, pipelines-scc-rolebinding-spare, openshift-pipelines-edit]
        verbs: [list, watch, patch, delete]
      - {group: {{ $rbac }}, resources: [clusterrolebindings], names: [openshift-pipelines-clusterinterceptors], verbs: [list, watch, patch]}
      - {group: {{ $rbac }}, resources: [clusterroles], names: [edit, pipelines-scc-clusterrole, openshift-pipelines-clusterinterceptors], verbs: [bind]}
      # A Role can grant only what its author holds.
      - {group: security.openshift.io, resources: [securitycontextconstraints], verbs: [list, watch, use]}
      {{- end }}
      {{- if $v.tenants.caBundles.enabled }}
      - {resources: [configmaps], verbs: [create]}
      - {resources: [configmaps], names: [config-trusted-cabundle, config-service-cabundle], verbs: [read, patch]}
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
{{- end }}
