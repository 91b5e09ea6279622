# OpenShift Pipelines 1.24.0.
components:
  pipelines: v1.15.0
  triggers: v0.37.0
  # Red Hat's build has v0.29.0. This patch only updates its dependencies.
  chains: v0.29.1
  results: v0.20.0
  pipelines-as-code: v0.50.0
  pruner: v0.4.1
  # Newer than Red Hat's build: before v0.9.1, an approver could lower the number of approvals required.
  manual-approval-gate: v0.9.3
  scheduler: v0.3.1

# By workload, or by key of images.byName. Each has a digest where upstream publishes one.
images:
  tekton-pipelines-controller: ghcr.io/tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36:v1.15.0@sha256:ed33d9696b882716ab58062ec928828d5c15f4f9bac94661fb6b76ea5d27ff17
  tekton-pipelines-webhook: ghcr.io/tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.15.0@sha256:660a4a3bc55eaafcf8672d2c8c2469d9cf0e6090cd367a3d4bac82f834487947
  tekton-events-controller: ghcr.io/tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.15.0@sha256:050f4ae0fee5d2f9b9a9b9a6270b131c0b0ecd8a1c24707746aa18d10b435604
  tekton-pipelines-remote-resolvers: ghcr.io/tektoncd/pipeline/resolvers-ff86b24f130c42b88983d3c13993056d:v1.15.0@sha256:fac274d8185ad9f3ef14ab8f1a316d92c478254c7d17efa52bc60f1899a889d2
  entrypoint: ghcr.io/tektoncd/pipeline/entrypoint-bff0a22da108bc2f16c818c97641a296:v1.15.0@sha256:1ae5944a51f5c5f19e575de5abf268ea7a49a3a54bdad411cf27e3142af5f5c0
  nop: ghcr.io/tektoncd/pipeline/nop-8eac7c133edad5df719dc37b36b62482:v1.15.0@sha256:f49260b33c3142f8224d26d6204b15b96b312997a169bc79fe4792981af9580c
  sidecarLogResults: ghcr.io/tektoncd/pipeline/sidecarlogresults-7501c6a20d741631510a448b48ab098f:v1.15.0@sha256:9dbe5ed48cce1324daa49784c6fc729d8b62a7c0d15c9656126bdada1a870b98
  workingDirInit: ghcr.io/tektoncd/pipeline/workingdirinit-0c558922ec6a1b739e550e349f2d5fc1:v1.15.0@sha256:fc38f8bc3c196e8f7cc2c22ea19194afd093175a23c9ab1b900cb150fd38307f
  shell: cgr.dev/chainguard/busybox@sha256:19f02276bf8dbdd62f069b922f10c65262cc34b710eea26ff928129a736be791
  shellWindows: mcr.microsoft.com/powershell:nanoserver@sha256:b6d5ff841b78bdf2dfed7550000fd4f3437385b8fa686ec0f010be24777654d6
  tekton-triggers-controller: ghcr.io/tektoncd/triggers/controller-f656ca31de179ab913fa76abc255c315:v0.37.0@sha256:72cfb3e11b906f5cd92c8e84f7b05662520f3e0d669f7db3c6b8fd39867985e9
  tekton-triggers-webhook: ghcr.io/tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.37.0@sha256:88766079716ddd8fc21754bd750919138bf352a1f6a2fe50c175720fd18c57a2
  tekton-triggers-core-interceptors: ghcr.io/tektoncd/triggers/interceptors-3176d6a3f314c3655b30bfd36e421dd5:v0.37.0@sha256:df3a692bb96010a52a3a9cb64a762bbfdce467b3393fbee28235b341c73b35ae
  eventListener: ghcr.io/tektoncd/triggers/eventlistenersink-7ad1faa98cddbcb0c24990303b220bb8:v0.37.0@sha256:1fa445623620dbf01496306b29eb824ee00030b71d2337e3c43297a1fc286355
  tekton-chains-controller: ghcr.io/tektoncd/chains/github.com/tektoncd/chains/cmd/controller:v0.29.1@sha256:682380b77418c660fb0b7c358ab6e0f81590f68475acadbee420359591eb5f71
  tekton-results-api: ghcr.io/tektoncd/results/api-b1b7ffa9ba32f7c3020c3b68830b30a8:v0.20.0@sha256:b0d55e887a79d195d9964f42c3a1dc7967fb08f5307c350ab51905f9897a34ff
  tekton-results-watcher: ghcr.io/tektoncd/results/watcher-83f971ea227fb24157c0c699b824a628:v0.20.0@sha256:a5fb2d24d5c455c62fda7ce80c36b39af1e50d482a4bfdd289f436287f3c21c9
  tekton-results-retention-policy-agent: ghcr.io/tektoncd/results/retention-policy-agent-07427b345034d96a9a27896ebb138518:v0.20.0@sha256:59a1fdde49bdbc6a26e5f3e630cbb86641a1848dd25ed587678c519aa6ea0c0f
  tekton-results-postgres: quay.io/sclorg/postgresql-15-c9s:20260617
  pipelines-as-code-controller: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-controller:v0.50.0
  pipelines-as-code-watcher: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-watcher:v0.50.0
  pipelines-as-code-webhook: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-webhook:v0.50.0
  tekton-pruner-controller: ghcr.io/tektoncd/pruner/controller-fb9e5cbe6aa14ed1aa64e966d9e4d295:v0.4.1@sha256:fdf683105a9ad0501cc855967a9ba8f7b5a1d38835d519f3075a2b8cb2fa506a
  tekton-pruner-webhook: ghcr.io/tektoncd/pruner/webhook-19748cdf3f89caca6b5e27d42f93fa7f:v0.4.1@sha256:d286f3a294df96a0662008145e5904d808c22b6a3e770b151326116ec441f308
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
tlsProfile: true
# Whether a new install gets NetworkPolicies.
networkPolicies: true

# What differs between versions: environment variables by workload, keys by ConfigMap, rules by role, and other fields
# by workload.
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
  # To rotate GitLab's tokens.
  pipeline-as-code-controller-clusterrole:
    - {resources: [secrets], verbs: [update]}
workloads:
  tekton-chains-controller:
    env: {TUF_ROOT: /home/nonroot/.sigstore/root}
    volumes:
      - {name: sigstore-cache, emptyDir: {medium: Memory, sizeLimit: 50Mi}}
    container:
      volumeMounts:
        - {name: sigstore-cache, mountPath: /home/nonroot/.sigstore}
  pipelines-as-code-webhook:
    container:
      ports: [{name: metrics, containerPort: 9090}]
    service: {ports: {http-metrics: 9090}}
