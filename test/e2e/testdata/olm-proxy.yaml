# A proxy webhook that runs, in place of the model's. The operator owns each object.
apiVersion: apps/v1
kind: Deployment
metadata: {name: tekton-operator-proxy-webhook, namespace: openshift-pipelines}
spec:
  selector: {matchLabels: {name: proxy}}
  template:
    metadata: {labels: {name: proxy}}
    spec:
      serviceAccountName: tekton-operators-proxy-webhook
      volumes: [{name: programs, hostPath: {path: PROGRAMS}}]
      containers:
        - name: proxy
          image: IMAGE
          command: [/programs/fixture, proxy]
          volumeMounts: [{name: programs, mountPath: /programs}]
---
apiVersion: v1
kind: Service
metadata: {name: tekton-operator-proxy-webhook, namespace: openshift-pipelines}
spec: {selector: {name: proxy}, ports: [{port: 443, targetPort: 8443}]}
---
{apiVersion: v1, kind: Secret, metadata: {name: proxy-webhook-certs, namespace: openshift-pipelines}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: tekton-operators-proxy-webhook, namespace: openshift-pipelines}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: tekton-operators-proxy-webhook-admin}
roleRef: {kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: tekton-operators-proxy-webhook, namespace: openshift-pipelines}]
---
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-pipelines, labels: {pod-security.kubernetes.io/enforce: privileged}}}
