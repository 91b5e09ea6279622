# What the model has beside the charts' own objects. RELEASE stands for the operator's release.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: openshift-pipelines-operator-rh.vRELEASE}
spec:
  customresourcedefinitions: {owned: [{name: tektonconfigs.operator.tekton.dev}]}
  install:
    spec:
      deployments:
        - name: openshift-pipelines-operator
          spec:
            selector: {matchLabels: {name: operator}}
            template:
              metadata: {labels: {name: operator}}
              spec: {containers: [{name: operator, image: registry.example.test/tektoncd/operator/operator}]}
        - name: tekton-operator-webhook
          spec:
            selector: {matchLabels: {name: webhook}}
            template:
              metadata: {labels: {name: webhook}}
              spec: {containers: [{name: webhook, image: registry.example.test/tektoncd/operator/webhook}]}
---
{apiVersion: v1, kind: Namespace, metadata: {name: team-a}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: webhook.operator.tekton.dev}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: validation.webhook.operator.tekton.dev}
---
# From here on, the operator owns each object.
{apiVersion: v1, kind: Namespace, metadata: {name: openshift-pipelines}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: pipeline, namespace: team-a}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tekton-operator-proxy-webhook, namespace: openshift-pipelines}
spec:
  selector: {matchLabels: {name: proxy}}
  template:
    metadata: {labels: {name: proxy}}
    spec: {containers: [{name: proxy, image: registry.example.test/tektoncd/operator/proxy-webhook}]}
---
apiVersion: v1
kind: Service
metadata: {name: tekton-operator-proxy-webhook, namespace: openshift-pipelines}
spec: {selector: {name: proxy}, ports: [{port: 443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: proxy.operator.tekton.dev}
webhooks:
  - name: proxy.operator.tekton.dev
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: tekton-operator-proxy-webhook, namespace: openshift-pipelines}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: tekton-resource-pruner-abcde, namespace: openshift-pipelines}
spec:
  schedule: 0 8 * * *
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: prune, image: registry.example.test/tkn}]}}}}
