{{- include "osp.render" (list $ "openshift" "osp.openshift.tenants") }}
{{- define "osp.openshift.tenants" }}
{{- $tenants := $.osp.values.tenants }}
{{- if $tenants.serviceAccount.enabled }}
# Like restricted-v2, but with any user and SETFCAP, which image builds need.
- apiVersion: security.openshift.io/v1
  kind: SecurityContextConstraints
  metadata: {name: pipelines-scc}
  priority: 10
  groups: ["system:cluster-admins"]
  runAsUser: {type: RunAsAny}
  supplementalGroups: {type: RunAsAny}
  fsGroup: {type: MustRunAs}
  seLinuxContext: {type: MustRunAs}
  allowedCapabilities: [SETFCAP]
  defaultAddCapabilities: []
  requiredDropCapabilities: [MKNOD]
  readOnlyRootFilesystem: false
  volumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, persistentVolumeClaim, projected, secret]
  {{- range list "HostDirVolumePlugin" "HostIPC" "HostNetwork" "HostPID" "HostPorts" "PrivilegeEscalation" "PrivilegedContainer" }}
  allow{{ . }}: false
  {{- end }}
# The agent, or `helm osp tenants sync`, binds these two to each namespace's `pipeline` ServiceAccount.
- clusterRole:
    name: pipelines-scc-clusterrole
    rules:
      - {group: security.openshift.io, resources: [securitycontextconstraints], names: [{{ toJson $tenants.scc.default }}], verbs: [use]}
- clusterRole:
    name: openshift-pipelines-clusterinterceptors
    rules:
      - {group: triggers.tekton.dev, resources: [clusterinterceptors], verbs: [read]}
{{- end }}
{{- end }}
