# The settings of Pipelines and Triggers that the chart writes only when they are set, or that are blank unless they are.
pipelines:
  features:
    forbiddenInlineSpecs: [pipeline, taskrun]
    customRunEvents: false
  defaults:
    serviceAccount: builder
    timeout: 1h30m
    managedByLabel: ci
    podTemplate: {nodeSelector: {pool: ci}}
    affinityAssistantPodTemplate: {nodeSelector: {pool: ci}}
    taskRunWorkspaceBinding: {emptyDir: {}}
    cloudEventsSink: http://sink.example.test
    maxMatrixCombinations: 64
    forbiddenEnv: [A, B]
    resolverType: git
    containerResources: {default: {requests: {cpu: 10m}}}
    imagePullBackOffTimeout: 5m
    createContainerErrorTimeout: 5m
    maxResolutionTimeout: 2m
    sidecarLogPollingInterval: 1s
    stepRefConcurrencyLimit: 3
  metrics: {reasonLabel: true}
  tracing: {enabled: true, endpoint: "http://traces.example.test", secretName: traces}
  controller: {tuning: {buckets: 3}}
  resolvers:
    controller: {tuning: {buckets: 2}}
    git: {backoff: {duration: 5s, factor: 1.5, jitter: 0.5, steps: 4, cap: 1m}}
    cluster: {defaultNamespace: tasks, allowedNamespaces: [tasks, shared], blockedNamespaces: [secret, private]}
triggers:
  defaults: {serviceAccount: listener}
