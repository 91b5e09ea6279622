# OpenShift Pipelines 1.23.1.
components:
  pipelines: v1.12.2
  triggers: v0.36.0
  chains: v0.27.4
  results: v0.19.0
  pipelines-as-code: v0.48.1
  pruner: v0.4.1
  # Newer than Red Hat's build: before v0.9.1, an approver could lower the number of approvals required.
  manual-approval-gate: v0.9.3
  scheduler: v0.3.1

# By workload, or by key of images.byName. Each has a digest where upstream publishes one.
images:
  tekton-pipelines-controller: ghcr.io/tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36:v1.12.2@sha256:76728a24a606d6f2205ae50e31bb08a1b185b60a2456fe7d9c73c175047ce5aa
  tekton-pipelines-webhook: ghcr.io/tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.12.2@sha256:12d542c81d166c26546b0cad60fa1e2a7d5c4b5dc9ad30612d3feb939ce1d12c
  tekton-events-controller: ghcr.io/tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.12.2@sha256:facd8325f8cf78f63d5e687faaed5cc2c0d4111da72464083ceff00a7e0b3c56
  tekton-pipelines-remote-resolvers: ghcr.io/tektoncd/pipeline/resolvers-ff86b24f130c42b88983d3c13993056d:v1.12.2@sha256:6047be2af74b86129eb22b76ca908754c932208573e0a62a5f498da99b552e6a
  entrypoint: ghcr.io/tektoncd/pipeline/entrypoint-bff0a22da108bc2f16c818c97641a296:v1.12.2@sha256:7def477fc1d36ab1d38f2872dfeaf62cc43c0ebacf117eed62caa39fea0c7db2
  nop: ghcr.io/tektoncd/pipeline/nop-8eac7c133edad5df719dc37b36b62482:v1.12.2@sha256:23a7308656c90b9ef73b01ddc03ab19a80282a66a9cd505f97540e75213e4f9b
  sidecarLogResults: ghcr.io/tektoncd/pipeline/sidecarlogresults-7501c6a20d741631510a448b48ab098f:v1.12.2@sha256:20f72f06804a52ba851f41fc06644d750871769c3e94e0b99e940a0f837a1368
  workingDirInit: ghcr.io/tektoncd/pipeline/workingdirinit-0c558922ec6a1b739e550e349f2d5fc1:v1.12.2@sha256:fd8aeb5a1a73757ee36713880bd712b3d8a6c5f94f963e34193a7fbd32c77c65
  shell: cgr.dev/chainguard/busybox@sha256:19f02276bf8dbdd62f069b922f10c65262cc34b710eea26ff928129a736be791
  shellWindows: mcr.microsoft.com/powershell:nanoserver@sha256:b6d5ff841b78bdf2dfed7550000fd4f3437385b8fa686ec0f010be24777654d6
  tekton-triggers-controller: ghcr.io/tektoncd/triggers/controller-f656ca31de179ab913fa76abc255c315:v0.36.0@sha256:03f192f4aebeb3471db9d390d0532ab4d49e5aeeb70327df91be445f3629e859
  tekton-triggers-webhook: ghcr.io/tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.36.0@sha256:02d25a89d4b58e7cf341ea32c44d4938eaa3a43b6eafb61d88b9abb0d8a6f67d
  tekton-triggers-core-interceptors: ghcr.io/tektoncd/triggers/interceptors-3176d6a3f314c3655b30bfd36e421dd5:v0.36.0@sha256:35e9444ce57aed35f378b18d75e71483d81c41dc7fb6bf44119c5730d617ce54
  eventListener: ghcr.io/tektoncd/triggers/eventlistenersink-7ad1faa98cddbcb0c24990303b220bb8:v0.36.0@sha256:ca044dc8b45cb5f5089faf553b4cbd5f0f8e05fcf8d66db7a703c88a40163a73
  tekton-chains-controller: ghcr.io/tektoncd/chains/github.com/tektoncd/chains/cmd/controller:v0.27.4@sha256:b6b25e16dac03ca68cc2081f6ccc6e47bfd5f8e794868fc3bfd7274731011311
  tekton-results-api: ghcr.io/tektoncd/results/api-b1b7ffa9ba32f7c3020c3b68830b30a8:v0.19.0@sha256:aae3d01eb3ff05cf4a476c7c14ed54d9240361cc9f62bc428239de84e3f61390
  tekton-results-watcher: ghcr.io/tektoncd/results/watcher-83f971ea227fb24157c0c699b824a628:v0.19.0@sha256:eb8b64d733b3611c67d442bd683d447110cd07a758e4e261ffcf63238fc25117
  tekton-results-retention-policy-agent: ghcr.io/tektoncd/results/retention-policy-agent-07427b345034d96a9a27896ebb138518:v0.19.0@sha256:64c2aa521a10bc4465453d5b51ed2d3f0b9b4f5d560ba6ebde24af18b27af37f
  tekton-results-postgres: quay.io/sclorg/postgresql-15-c9s:20260617
  pipelines-as-code-controller: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-controller:v0.48.1
  pipelines-as-code-watcher: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-watcher:v0.48.1
  pipelines-as-code-webhook: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-webhook:v0.48.1
  tekton-pruner-controller: ghcr.io/tektoncd/pruner/controller-fb9e5cbe6aa14ed1aa64e966d9e4d295:v0.4.1@sha256:fdf683105a9ad0501cc855967a9ba8f7b5a1d38835d519f3075a2b8cb2fa506a
  tekton-pruner-webhook: ghcr.io/tektoncd/pruner/webhook-19748cdf3f89caca6b5e27d42f93fa7f:v0.4.1@sha256:d286f3a294df96a0662008145e5904d808c22b6a3e770b151326116ec441f308
  manual-approval-gate-controller: ghcr.io/openshift-pipelines/manual-approval-gate/controller-b21cda49f4c608e77b59fc6a3bf67c9e:v0.9.3@sha256:05eb6bbfdea8ddc9cbe1080861bd628c5e4261d44ae648dee4776b417d300c42
  manual-approval-gate-webhook: ghcr.io/openshift-pipelines/manual-approval-gate/webhook-3d5568be3d188037c7bf9bfde2cf1321:v0.9.3@sha256:fecc5e0a50c35e43d4dcee8f19d7e6e4a366e7b2d44f01a9f2d298fd1b2e4d56
  # The tag v0.3.1 of tekton-kueue has been moved, so these have only their digests.
  tekton-kueue-controller-manager: quay.io/openshift-pipeline/kueue-rhel9@sha256:ece967bf875ac5e9ad69ac469385505ed2b0e3cc5ee248b3b63f0a97a9316fec
  tekton-kueue-webhook: quay.io/openshift-pipeline/kueue-rhel9@sha256:ece967bf875ac5e9ad69ac469385505ed2b0e3cc5ee248b3b63f0a97a9316fec
  workload-controller: quay.io/openshift-pipeline/syncer-service-rhel9@sha256:3f7c29856284c1a4ce95be6f00fa680fc7623255de9b0175119f5ea01c98e5bb
  proxy-aae: quay.io/openshift-pipeline/multicluster-proxy-aae-rhel9@sha256:86ed5200de333f85d14bc3de83f0228d8e66271a2848526104a60bdee8085455
  # Each build of the console plugin works either with OKD 4.22 and newer, or with older versions, but not with both.
  pipelines-console-plugin: ghcr.io/openshift-pipelines/console-plugin:release-v1.23.x
  pipelines-console-plugin-legacy: ghcr.io/openshift-pipelines/console-plugin:release-v1.22.x

# Whether the servers take a TLS profile from their environment.
tlsProfile: true

# What differs between releases: variables by workload, keys by ConfigMap, rules by role.
env:
  pipelines-as-code-controller:
    CONFIG_OBSERVABILITY_NAME: pipelines-as-code-config-observability
    TLS_CURVE_PREFERENCES: X25519,P256
configMaps:
  feature-flags: {send-cloudevents-for-runs: "true"}
  config-observability: &prometheus {metrics-protocol: prometheus}
  config-observability-triggers: *prometheus
  config-observability-tekton-pruner: *prometheus
  tekton-chains-config-observability: *prometheus
  tekton-results-config-observability: *prometheus
  pipelines-as-code-config-observability: {metrics-protocol: prometheus, metrics-endpoint: ":9090"}
rules:
  tekton-events-controller-cluster-access:
    - {resources: [events], verbs: [create, patch]}
  tekton-results-watcher:
    - {group: tekton.dev, resources: [customruns], verbs: [read, update, patch, delete]}
  pipeline-as-code-watcher-clusterrole:
    - {resources: [secrets], verbs: [create, update]}
