# OpenShift Pipelines 1.22.5.
components:
  pipelines: v1.9.6
  triggers: v0.35.0
  chains: v0.26.7
  results: v0.18.0
  pipelines-as-code: v0.42.3
  pruner: v0.3.5
  # Newer than Red Hat's build: before v0.9.1, an approver could lower the number of approvals required.
  manual-approval-gate: v0.9.3
  scheduler: v0.3.1

# By workload, or by key of images.byName. Each has a digest where upstream publishes one.
images:
  tekton-pipelines-controller: ghcr.io/tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36:v1.9.6@sha256:55a4de63d50e18913662ec030171a1599471526476789df868add9a370ebf42c
  tekton-pipelines-webhook: ghcr.io/tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.9.6@sha256:39704bbadd8f497302eb2168c6e1ba3fe5e64e6ba36beace9e68f7062fdc4fc2
  tekton-events-controller: ghcr.io/tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.9.6@sha256:73d18a53eb06eda7790ff39cb9bba0aa91bdb097fa05e62b2dbcfbde403a0bdb
  tekton-pipelines-remote-resolvers: ghcr.io/tektoncd/pipeline/resolvers-ff86b24f130c42b88983d3c13993056d:v1.9.6@sha256:183d8c9d8dc4863b6b781b9f5f37da0c3a3102ae1c1f3df46bd11cb4c1bf1f7f
  entrypoint: ghcr.io/tektoncd/pipeline/entrypoint-bff0a22da108bc2f16c818c97641a296:v1.9.6@sha256:a6629804da7601686fb851d1275602d81543599835a656b6cd2295389ef00e41
  nop: ghcr.io/tektoncd/pipeline/nop-8eac7c133edad5df719dc37b36b62482:v1.9.6@sha256:ee3c17edf3aae01b357ad31c80303f0fd356948b3cda9461c7b43550cc54ae79
  sidecarLogResults: ghcr.io/tektoncd/pipeline/sidecarlogresults-7501c6a20d741631510a448b48ab098f:v1.9.6@sha256:db3b8fc67ef98f70f503b6cb900dfab2cbcb02ff20232dadd8455c73e3e78222
  workingDirInit: ghcr.io/tektoncd/pipeline/workingdirinit-0c558922ec6a1b739e550e349f2d5fc1:v1.9.6@sha256:baf9b11b827b55020c666d32a826a7e21f1282db6260594e1b61c32d1f09d491
  shell: cgr.dev/chainguard/busybox@sha256:19f02276bf8dbdd62f069b922f10c65262cc34b710eea26ff928129a736be791
  shellWindows: mcr.microsoft.com/powershell:nanoserver@sha256:b6d5ff841b78bdf2dfed7550000fd4f3437385b8fa686ec0f010be24777654d6
  tekton-triggers-controller: ghcr.io/tektoncd/triggers/controller-f656ca31de179ab913fa76abc255c315:v0.35.0@sha256:59addf5899cd2cf1e74001ddf7ad30e0492b8c80b80857c351e2deac545d9555
  tekton-triggers-webhook: ghcr.io/tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.35.0@sha256:bc97fb4dd2e55b5723e3f2ee7c5a9a5beea4a1362c0a4b2fa40a2cf638cbd9c7
  tekton-triggers-core-interceptors: ghcr.io/tektoncd/triggers/interceptors-3176d6a3f314c3655b30bfd36e421dd5:v0.35.0@sha256:5666d72e68d9138fc1919a6758ea990424aa17c27c34e53bc69bcfb81ad121ea
  eventListener: ghcr.io/tektoncd/triggers/eventlistenersink-7ad1faa98cddbcb0c24990303b220bb8:v0.35.0@sha256:d4ddfc09a5389474452644826540973a53fea11be718abf7ab3d04159c29ed05
  tekton-chains-controller: ghcr.io/tektoncd/chains/github.com/tektoncd/chains/cmd/controller:v0.26.7@sha256:65beb85ab2dc7bcee94a260018e05ff11278b87541a769e8c70382f79c47bf02
  tekton-results-api: ghcr.io/tektoncd/results/api-b1b7ffa9ba32f7c3020c3b68830b30a8:v0.18.0@sha256:72833d31749615fe45d4f7b7a3d4964e5da1cc2966e983fd31f67720d5c22720
  tekton-results-watcher: ghcr.io/tektoncd/results/watcher-83f971ea227fb24157c0c699b824a628:v0.18.0@sha256:4b50291457cb63028e5f9e2acb921b852d9ad0f265562ea0fa83bafc8a58b367
  tekton-results-retention-policy-agent: ghcr.io/tektoncd/results/retention-policy-agent-07427b345034d96a9a27896ebb138518:v0.18.0@sha256:b523e3d2bc70fbf8089b8b5ee42b506ccd335f10c633e7f975ec0d250e0d2aea
  tekton-results-postgres: quay.io/sclorg/postgresql-15-c9s:20260617
  pipelines-as-code-controller: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-controller:v0.42.3
  pipelines-as-code-watcher: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-watcher:v0.42.3
  pipelines-as-code-webhook: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-webhook:v0.42.3
  tekton-pruner-controller: ghcr.io/tektoncd/pruner/controller-fb9e5cbe6aa14ed1aa64e966d9e4d295:v0.3.5@sha256:9ae501708e1f30c4fe7ddca8ccfac3c9f871e28318c6caf907081795b930362a
  tekton-pruner-webhook: ghcr.io/tektoncd/pruner/webhook-19748cdf3f89caca6b5e27d42f93fa7f:v0.3.5@sha256:72a987c231e0bc0bf6aab854b6f1a2f26df877b1d747af7514c7d2bdc97642de
  manual-approval-gate-controller: ghcr.io/openshift-pipelines/manual-approval-gate/controller-b21cda49f4c608e77b59fc6a3bf67c9e:v0.9.3@sha256:05eb6bbfdea8ddc9cbe1080861bd628c5e4261d44ae648dee4776b417d300c42
  manual-approval-gate-webhook: ghcr.io/openshift-pipelines/manual-approval-gate/webhook-3d5568be3d188037c7bf9bfde2cf1321:v0.9.3@sha256:fecc5e0a50c35e43d4dcee8f19d7e6e4a366e7b2d44f01a9f2d298fd1b2e4d56
  # The tag v0.3.1 of tekton-kueue has been moved, so these have only their digests.
  tekton-kueue-controller-manager: quay.io/openshift-pipeline/kueue-rhel9@sha256:15c12da19c678f2d08c4074d17e121907e0bcc00997d5829a9a5f2bd977ae03f
  tekton-kueue-webhook: quay.io/openshift-pipeline/kueue-rhel9@sha256:15c12da19c678f2d08c4074d17e121907e0bcc00997d5829a9a5f2bd977ae03f
  workload-controller: quay.io/openshift-pipeline/syncer-service-rhel9@sha256:3f7c29856284c1a4ce95be6f00fa680fc7623255de9b0175119f5ea01c98e5bb
  proxy-aae: quay.io/openshift-pipeline/multicluster-proxy-aae-rhel9@sha256:86ed5200de333f85d14bc3de83f0228d8e66271a2848526104a60bdee8085455
  # Each build of the console plugin works either with OKD 4.22 and newer, or with older versions, but not with both.
  pipelines-console-plugin: ghcr.io/openshift-pipelines/console-plugin:release-v1.23.x
  pipelines-console-plugin-legacy: ghcr.io/openshift-pipelines/console-plugin:release-v1.22.x

# Whether the servers take a TLS profile from their environment.
tlsProfile: false

# What differs between releases: variables by workload, keys by ConfigMap, rules by role.
env:
  pipelines-as-code-controller:
    K_METRICS_CONFIG: '{"Domain":"pipelinesascode.tekton.dev/controller","Component":"pac_controller","PrometheusPort":9090,"ConfigMap":{"name":"pipelines-as-code-config-observability"}}'
    K_TRACING_CONFIG: '{"backend":"prometheus","debug":"false","sample-rate":"0"}'
configMaps:
  feature-flags: {send-cloudevents-for-runs: "false"}
  config-observability-tekton-pruner:
    metrics-protocol: prometheus
    metrics-endpoint: ":9090"
    metrics.backend-destination: prometheus
    metrics.request-metrics-backend-destination: prometheus
    metrics.allow-stackdriver-custom-metrics: "false"
    tracing-protocol: none
    tracing.backend: none
rules:
  pipeline-as-code-controller-clusterrole:
    - {resources: [secrets], verbs: [create, update, delete]}
