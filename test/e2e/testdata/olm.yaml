# OLM and a catalog, as pods whose programs come from the folder PROGRAMS.
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-marketplace, labels: {pod-security.kubernetes.io/enforce: privileged}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-operators, labels: {pod-security.kubernetes.io/enforce: privileged}}}
---
{apiVersion: operators.coreos.com/v1, kind: OLMConfig, metadata: {name: cluster}}
---
{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: global-operators, namespace: openshift-operators}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: olm, namespace: openshift-marketplace}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: olm}
roleRef: {kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: olm, namespace: openshift-marketplace}]
---
apiVersion: v1
kind: Pod
metadata: {name: olm, namespace: openshift-marketplace}
spec:
  serviceAccountName: olm
  volumes: [{name: programs, hostPath: {path: PROGRAMS}}]
  containers:
    - name: olm
      image: IMAGE
      command: [/programs/olm, --namespace=openshift-marketplace, --writeStatusName=]
      volumeMounts: [{name: programs, mountPath: /programs}]
---
apiVersion: v1
kind: Pod
metadata: {name: catalog, namespace: openshift-marketplace, labels: {app: catalog}}
spec:
  serviceAccountName: olm
  volumes: [{name: programs, hostPath: {path: PROGRAMS}}, {name: bundle, configMap: {name: bundle}}]
  containers:
    - name: bundle
      image: IMAGE
      command: [/programs/fixture, catalog]
      env: [{name: PACKAGE, value: openshift-pipelines-operator-rh}]
      volumeMounts: [{name: programs, mountPath: /programs}, {name: bundle, mountPath: /bundle}]
    - name: catalog
      image: IMAGE
      command: [/programs/catalog, --namespace=openshift-marketplace, --writeStatusName=]
      volumeMounts: [{name: programs, mountPath: /programs}]
---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata: {name: operators, namespace: openshift-marketplace}
spec: {sourceType: grpc, address: "127.0.0.1:50051"}
