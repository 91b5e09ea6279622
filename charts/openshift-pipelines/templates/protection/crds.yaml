{{- include "osp.render" (list $ "openshift" "osp.openshift.protection") }}
{{- define "osp.openshift.protection" }}
{{- if and $.osp.values.crds.enabled $.osp.values.crds.protection }}
{{- $remedy := "To allow it, first annotate the CRD with openshift-pipelines.org/unprotected=true." }}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: openshift-pipelines-crds}
  spec:
    failurePolicy: Fail
    matchConstraints:
      matchPolicy: Equivalent
      namespaceSelector: {}
      objectSelector: {}
      resourceRules:
        - {apiGroups: [apiextensions.k8s.io], apiVersions: ["*"], resources: [customresourcedefinitions], operations: [UPDATE, DELETE], scope: "*"}
    matchConditions:
      # The label also finds the CRDs of components that were switched off. Those in crds/ have none.
      - name: ours
        expression: >-
          oldObject.metadata.?labels[?'openshift-pipelines.org/version'].hasValue() ||
          oldObject.metadata.name in {{ include "osp.crdNames" $ }}
      - name: protected
        expression: oldObject.metadata.?annotations[?'openshift-pipelines.org/unprotected'].orValue('') != 'true'
    validations:
      - expression: request.operation != 'DELETE'
        message: Deleting this CRD would delete every object of its kind. {{ $remedy }}
        reason: Forbidden
      - expression: >-
          request.operation != 'UPDATE' ||
          object.metadata.?ownerReferences.orValue([]).all(r, oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid)) &&
          object.metadata.?labels.orValue({}).all(l,
            !l.startsWith('operators.coreos.com/') && !l.startsWith('olm.') || l in oldObject.metadata.?labels.orValue({})) &&
          ['meta.helm.sh/release-name', 'meta.helm.sh/release-namespace'].all(a,
            !oldObject.metadata.?annotations[?a].hasValue() || object.metadata.?annotations[?a] == oldObject.metadata.?annotations[?a])
        message: This CRD belongs to the openshift-pipelines chart, and the change would hand it to another owner. {{ $remedy }}
        reason: Forbidden
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: openshift-pipelines-crds}
  spec: {policyName: openshift-pipelines-crds, validationActions: [Deny]}
{{- end }}
{{- end }}
