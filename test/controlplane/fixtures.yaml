# The least that a fresh OKD cluster holds of what the chart and the plugin read.
{apiVersion: v1, kind: Namespace, metadata: {name: openshift}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-operators}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-monitoring}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-console}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-config-managed}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
provisioner: helm-osp.test/local
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
spec: {clusterID: 11111111-1111-4111-8111-111111111111}
status:
  availableUpdates: []
  desired: {version: 4.21.0-okd-scos.0, image: registry.test/okd}
  history:
    - {state: Completed, version: 4.21.0-okd-scos.0, image: registry.test/okd, verified: true,
       startedTime: "2026-02-01T00:00:00Z", completionTime: "2026-02-01T00:40:00Z"}
  observedGeneration: 1
  versionHash: test
---
{apiVersion: config.openshift.io/v1, kind: APIServer, metadata: {name: cluster}, spec: {}}
---
{apiVersion: config.openshift.io/v1, kind: Proxy, metadata: {name: cluster}, spec: {}}
---
{apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: cluster}, spec: {managementState: Managed}}
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: restricted-v2}
runAsUser: {type: MustRunAsRange}
fsGroup: {type: MustRunAs}
seLinuxContext: {type: MustRunAs}
supplementalGroups: {type: RunAsAny}
volumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, persistentVolumeClaim, projected, secret]
allowedCapabilities: [NET_BIND_SERVICE]
requiredDropCapabilities: [ALL]
seccompProfiles: [runtime/default]
allowPrivilegeEscalation: false
allowPrivilegedContainer: false
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
readOnlyRootFilesystem: false
priority: 0
defaultAddCapabilities: []
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: nonroot-v2}
runAsUser: {type: MustRunAsNonRoot}
fsGroup: {type: RunAsAny}
seLinuxContext: {type: MustRunAs}
supplementalGroups: {type: RunAsAny}
volumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, persistentVolumeClaim, projected, secret]
allowedCapabilities: [NET_BIND_SERVICE]
requiredDropCapabilities: [ALL]
seccompProfiles: [runtime/default]
allowPrivilegeEscalation: false
allowPrivilegedContainer: false
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
readOnlyRootFilesystem: false
priority: 0
defaultAddCapabilities: []
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: anyuid}
priority: 10
runAsUser: {type: RunAsAny}
fsGroup: {type: RunAsAny}
seLinuxContext: {type: MustRunAs}
supplementalGroups: {type: RunAsAny}
volumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, persistentVolumeClaim, projected, secret]
requiredDropCapabilities: [MKNOD]
allowPrivilegeEscalation: true
allowPrivilegedContainer: false
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
readOnlyRootFilesystem: false
defaultAddCapabilities: []
allowedCapabilities: []
---
apiVersion: security.openshift.io/v1
kind: SecurityContextConstraints
metadata: {name: privileged}
runAsUser: {type: RunAsAny}
fsGroup: {type: RunAsAny}
seLinuxContext: {type: RunAsAny}
supplementalGroups: {type: RunAsAny}
volumes: ["*"]
allowedCapabilities: ["*"]
seccompProfiles: ["*"]
allowPrivilegeEscalation: true
allowPrivilegedContainer: true
allowHostDirVolumePlugin: true
allowHostIPC: true
allowHostNetwork: true
allowHostPID: true
allowHostPorts: true
readOnlyRootFilesystem: false
priority: 0
defaultAddCapabilities: []
requiredDropCapabilities: []
