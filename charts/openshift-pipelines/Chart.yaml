apiVersion: v2
name: openshift-pipelines
description: OpenShift Pipelines for OKD, from public images and with no operator
type: application
version: 1.24.0
appVersion: 1.24.0
kubeVersion: ">=1.30.0-0"
keywords: [tekton, pipelines, openshift, okd, ci]
annotations:
  artifacthub.io/category: integration-delivery
  artifacthub.io/license: Apache-2.0
  artifacthub.io/operator: "false"
  artifacthub.io/links: |
    - name: Tekton
      url: https://tekton.dev
    - name: OKD
      url: https://okd.io
