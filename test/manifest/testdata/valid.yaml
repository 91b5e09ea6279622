# The least valid object of each kind in objects.yaml.
Deployment:
  apiVersion: apps/v1
  spec: &replicated
    selector: {matchLabels: {a: b}}
    template:
      metadata: {labels: {a: b}}
      spec: {containers: [{name: c, image: i}], volumes: [{name: v}]}
StatefulSet: {apiVersion: apps/v1, spec: *replicated}
Job:
  apiVersion: batch/v1
  spec: &job {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}
CronJob: {apiVersion: batch/v1, spec: {schedule: "@daily", jobTemplate: {spec: *job}}}
ConfigMap: {apiVersion: v1}
Secret: {apiVersion: v1}
Service: {apiVersion: v1, spec: {ports: [{port: 80}]}}
PersistentVolumeClaim: {apiVersion: v1, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
HorizontalPodAutoscaler: {apiVersion: autoscaling/v2, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}, maxReplicas: 2}}
PodDisruptionBudget: {apiVersion: policy/v1, spec: {maxUnavailable: 1}}
NetworkPolicy: {apiVersion: networking.k8s.io/v1}
Role: {apiVersion: rbac.authorization.k8s.io/v1}
ClusterRoleBinding: {apiVersion: rbac.authorization.k8s.io/v1, roleRef: {kind: ClusterRole, name: view}}
ValidatingWebhookConfiguration: {apiVersion: admissionregistration.k8s.io/v1}
