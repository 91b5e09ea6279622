# Generated from pkg/values by `make generate`. Do not edit.
catalogObjects: ^((Task|StepAction|Pipeline|ConsoleYAMLSample|ConsoleQuickStart|ConsoleCLIDownload)/.+|ConfigMap/(openshift-pipelines-catalog|pipelines-as-code-pipelinerun-.+)|(Role|ClusterRole|RoleBinding)/(pipelines-as-code-templates|tekton-(default|ecosystem)-.+))$
defaults:
  catalog:
    enabled: true
    exclude: []
    images: {}
    pipelineTemplates: true
    runAsUser: 65532
    stepActions: true
    tasks: true
  chains:
    enabled: true
  commonAnnotations: {}
  commonLabels: {}
  consolePlugin:
    enabled: false
  crds:
    enabled: true
  extraObjects: {}
  hooks:
    enabled: true
  images:
    byName: {}
    pullPolicy: IfNotPresent
    pullSecrets: []
    registry: ""
  manualApprovalGate:
    enabled: false
  monitoring:
    enabled: true
  overrides: {}
  pipelinesAsCode:
    enabled: true
  pruner:
    enabled: true
  results:
    enabled: true
  scheduler:
    enabled: false
  tls:
    enabled: true
  triggers:
    enabled: true
  version: ""
