{{- include "osp.render" (list $ "openshift" "osp.openshift.data-protection") }}
{{- define "osp.openshift.data-protection" }}
{{- /* This policy does not depend on whether Chains and Results are enabled, because their data is kept when they
are disabled. */}}
{{- if $.osp.values.crds.protection }}
{{- $remedy := "To allow it, first annotate the object with openshift-pipelines.org/unprotected=true." }}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: openshift-pipelines-data}
  spec:
    failurePolicy: Fail
    matchConstraints:
      matchPolicy: Equivalent
      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: {{ toJson $.Release.Namespace }}}}
      objectSelector: {}
      # resourceNames would miss the deletion of a whole collection, or of the namespace: such a request has no name.
      resourceRules:
        - {apiGroups: [""], apiVersions: [v1], resources: [secrets, persistentvolumeclaims], operations: [UPDATE, DELETE], scope: Namespaced}
    matchConditions:
      - name: holds-data
        expression: >-
          request.resource.resource == 'secrets'
          ? oldObject.metadata.name in ['signing-secrets', 'tekton-results-postgres'] && has(oldObject.data)
          : oldObject.metadata.name == 'postgredb-tekton-results-postgres-0'
      - name: protected
        expression: oldObject.metadata.?annotations[?'openshift-pipelines.org/unprotected'].orValue('') != 'true'
    variables:
      - {name: before, expression: "dyn(oldObject).?data.orValue({})"}
      - {name: after, expression: "dyn(object).?data.orValue({})"}
    validations:
      - expression: request.operation != 'DELETE'
        message: This holds the signing key, the Results database or its password, which deleting it would lose. {{ $remedy }}
        reason: Forbidden
      - expression: request.operation != 'UPDATE' || size(variables.before) == 0 || size(variables.after) > 0
        message: >-
          The change would empty this Secret, as Helm's --force and --force-replace and Argo CD's Replace=true do.
          Leave that option out. {{ $remedy }}
        reason: Forbidden
      - expression: >-
          request.operation != 'UPDATE' ||
          object.metadata.?ownerReferences.orValue([]).all(r, oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid))
        message: The change would hand this to another owner, whose deletion would take it along. {{ $remedy }}
        reason: Forbidden
      {{- if not $.osp.values.results.database.credentialsSecret.name }}
      # An upgrade repeats the password that it finds, so if Helm writes a different one, it comes from an earlier
      # revision.
      - expression: >-
          request.operation != 'UPDATE' || oldObject.metadata.name != 'tekton-results-postgres' ||
          !(request.options.?fieldManager.orValue('') in ['helm', 'helm-controller']) ||
          object.metadata.?annotations[?'openshift-pipelines.org/data-from'].hasValue() ||
          variables.before.all(key, key in variables.after && variables.after[key] == variables.before[key])
        message: >-
          This revision holds an earlier password of the Results database. Use `helm osp rollback`, or `helm upgrade`
          with that revision's values: both keep the present one.
        reason: Forbidden
      {{- end }}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: openshift-pipelines-data}
  spec: {policyName: openshift-pipelines-data, validationActions: [Deny]}
{{- end }}
{{- end }}
