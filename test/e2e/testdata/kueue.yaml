# What Kueue needs beside the objects that controller-gen derives. Its certificate is the service CA's.
apiVersion: v1
kind: ServiceAccount
metadata: {name: kueue-controller-manager, namespace: NAMESPACE}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kueue}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kueue}
subjects: [{kind: ServiceAccount, name: kueue-controller-manager, namespace: NAMESPACE}]
---
# The kubeconfigs of the spokes.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: kueue-secrets, namespace: NAMESPACE}
rules: [{apiGroups: [""], resources: [secrets], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: kueue-secrets, namespace: NAMESPACE}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: kueue-secrets}
subjects: [{kind: ServiceAccount, name: kueue-controller-manager, namespace: NAMESPACE}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: kueue-manager-config, namespace: NAMESPACE}
data:
  controller_manager_config.yaml: |
    apiVersion: config.kueue.x-k8s.io/v1beta2
    kind: Configuration
    leaderElection: {leaderElect: false}
    internalCertManagement: {enable: false}
    featureGates: {VisibilityOnDemand: false}
    integrations:
      frameworks: [batch/job]
      externalFrameworks: [PipelineRun.v1.tekton.dev]
    multiKueue:
      externalFrameworks: [{name: PipelineRun.v1.tekton.dev}]
---
apiVersion: v1
kind: Service
metadata:
  name: webhook-service
  namespace: NAMESPACE
  annotations: {service.beta.openshift.io/serving-cert-secret-name: kueue-tls}
spec:
  selector: {app: kueue}
  ports: [{port: 443, targetPort: 9443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kueue-controller-manager, namespace: NAMESPACE}
spec:
  selector: {matchLabels: {app: kueue}}
  template:
    metadata: {labels: {app: kueue}}
    spec:
      serviceAccountName: kueue-controller-manager
      containers:
        - name: manager
          image: helm-osp.test/kueue:test
          args: [--config=/etc/config/controller_manager_config.yaml]
          readinessProbe: {httpGet: {path: /readyz, port: 8081}, periodSeconds: 2, timeoutSeconds: 5}
          volumeMounts:
            - {name: config, mountPath: /etc/config}
            - {name: tls, mountPath: /tmp/k8s-webhook-server/serving-certs}
            - {name: tls, mountPath: /etc/kueue/metrics/certs}
      volumes:
        - {name: config, configMap: {name: kueue-manager-config}}
        - {name: tls, secret: {secretName: kueue-tls}}
