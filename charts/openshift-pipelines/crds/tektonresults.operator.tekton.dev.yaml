# The console finds Results by an object of this kind, which is the operator's. Helm creates a CRD of
# this folder only where there is none, and marks none as its own, so an operator can replace it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tektonresults.operator.tekton.dev
  labels:
    app.kubernetes.io/part-of: openshift-pipelines
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
spec:
  group: operator.tekton.dev
  names: {kind: TektonResult, listKind: TektonResultList, plural: tektonresults, singular: tektonresult}
  scope: Cluster
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
