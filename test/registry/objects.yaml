apiVersion: v1
kind: Namespace
metadata:
  name: openshift-image-registry
  labels: {pod-security.kubernetes.io/enforce: privileged}
---
# Nodes have this address in /etc/hosts, as on OKD.
apiVersion: v1
kind: Service
metadata:
  name: image-registry
  namespace: openshift-image-registry
  annotations: {service.alpha.openshift.io/serving-cert-secret-name: image-registry-tls}
spec:
  clusterIP: 10.96.0.50
  selector: {docker-registry: default}
  ports: [{name: 5000-tcp, port: 5000}]
---
# ImageStreams can be created, but a push does not fill them.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: imagestreams.image.openshift.io}
spec:
  group: image.openshift.io
  names: {kind: ImageStream, plural: imagestreams}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: "system:image-puller"}
rules:
  - {apiGroups: [image.openshift.io], resources: [imagestreams/layers], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "system:image-builder"
  labels: {rbac.authorization.k8s.io/aggregate-to-edit: "true"}
rules:
  - {apiGroups: [image.openshift.io], resources: [imagestreams/layers], verbs: [get, update]}
  - {apiGroups: [image.openshift.io], resources: [imagestreams], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: shared-images, namespace: openshift}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:image-puller"}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}]
