{{- include "osp.render" (list $ "scheduler" "osp.scheduler.policy") }}
{{- define "osp.scheduler.policy" }}
# tekton-kueue's controller panics at a request that is not a valid quantity, and that run then waits forever.
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: openshift-pipelines-queue}
  spec:
    failurePolicy: Fail
    matchConstraints:
      matchPolicy: Equivalent
      namespaceSelector: {}
      objectSelector: {matchExpressions: [{key: kueue.x-k8s.io/queue-name, operator: Exists}]}
      resourceRules:
        - {apiGroups: [tekton.dev], apiVersions: [v1], resources: [pipelineruns], operations: [CREATE], scope: Namespaced}
    validations:
      - expression: >-
          !has(object.metadata.annotations) || object.metadata.annotations.all(key,
          !key.startsWith('kueue.konflux-ci.dev/requests-') || isQuantity(object.metadata.annotations[key]))
        message: Each annotation kueue.konflux-ci.dev/requests-NAME must be a quantity, such as "2" or "4Gi".
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: openshift-pipelines-queue}
  spec: {policyName: openshift-pipelines-queue, validationActions: [Deny]}
{{- end }}
