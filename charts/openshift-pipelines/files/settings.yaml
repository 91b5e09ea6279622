# Generated from pkg/values by `make generate`. Do not edit.
bindings:
  ConfigMap/bundleresolver-config:
  - as: text
    key: default-kind
    path: pipelines.resolvers.bundles.defaultKind
  - as: text
    key: default-service-account
    path: pipelines.resolvers.bundles.defaultServiceAccount
  ConfigMap/chains-config:
  - as: text
    key: artifacts.taskrun.format
    path: chains.artifacts.taskRun.format
  - as: list
    key: artifacts.taskrun.storage
    path: chains.artifacts.taskRun.storage
  - as: text
    key: artifacts.taskrun.signer
    path: chains.artifacts.taskRun.signer
  - as: text
    key: artifacts.pipelinerun.format
    path: chains.artifacts.pipelineRun.format
  - as: list
    key: artifacts.pipelinerun.storage
    path: chains.artifacts.pipelineRun.storage
  - as: text
    key: artifacts.pipelinerun.signer
    path: chains.artifacts.pipelineRun.signer
  - as: text
    key: artifacts.pipelinerun.enable-deep-inspection
    path: chains.artifacts.pipelineRun.deepInspection
  - as: text
    key: artifacts.oci.format
    path: chains.artifacts.oci.format
  - as: list
    key: artifacts.oci.storage
    path: chains.artifacts.oci.storage
  - as: text
    key: artifacts.oci.signer
    path: chains.artifacts.oci.signer
  - as: text
    key: storage.gcs.bucket
    path: chains.storage.gcs.bucket
  - as: text
    key: storage.oci.repository
    path: chains.storage.oci.repository
  - as: text
    key: storage.oci.repository.insecure
    path: chains.storage.oci.insecure
  - as: text
    key: storage.oci.encoding-format
    path: chains.storage.oci.encodingFormat
    since: 1.24.0
  - as: text
    key: storage.docdb.url
    path: chains.storage.docDB.url
  - as: text
    key: storage.docdb.mongo-server-url
    path: chains.storage.docDB.mongoServerURL
  - as: text
    key: storage.docdb.mongo-server-url-dir
    path: chains.storage.docDB.mongoServerURLDir
  - as: text
    key: storage.docdb.mongo-server-url-path
    path: chains.storage.docDB.mongoServerURLPath
  - as: text
    key: storage.grafeas.projectid
    path: chains.storage.grafeas.projectID
  - as: text
    key: storage.grafeas.noteid
    path: chains.storage.grafeas.noteID
  - as: text
    key: storage.grafeas.notehint
    path: chains.storage.grafeas.noteHint
  - as: text
    key: storage.archivista.url
    path: chains.storage.archivista.url
  - as: text
    key: storage.pubsub.provider
    path: chains.storage.pubSub.provider
  - as: text
    key: storage.pubsub.topic
    path: chains.storage.pubSub.topic
  - as: list
    key: storage.pubsub.kafka.bootstrap.servers
    path: chains.storage.pubSub.kafkaBootstrapServers
  - as: text
    key: builder.id
    path: chains.builderID
  - as: text
    key: builddefinition.buildtype
    path: chains.buildType
  - as: text
    key: signers.x509.fulcio.enabled
    path: chains.signers.x509.fulcio.enabled
  - as: text
    key: signers.x509.fulcio.address
    path: chains.signers.x509.fulcio.address
  - as: text
    key: signers.x509.fulcio.issuer
    path: chains.signers.x509.fulcio.issuer
  - as: text
    key: signers.x509.fulcio.provider
    path: chains.signers.x509.fulcio.provider
  - as: text
    key: signers.x509.identity.token.file
    path: chains.signers.x509.identityTokenFile
  - as: text
    key: signers.x509.tuf.mirror.url
    path: chains.signers.x509.tufMirrorURL
  - as: text
    key: signers.kms.kmsref
    path: chains.signers.kms.ref
  - as: text
    key: signers.kms.auth.address
    path: chains.signers.kms.auth.address
  - as: text
    key: signers.kms.auth.token-path
    path: chains.signers.kms.auth.tokenPath
  - as: text
    key: signers.kms.auth.oidc.path
    path: chains.signers.kms.auth.oidc.path
  - as: text
    key: signers.kms.auth.oidc.role
    path: chains.signers.kms.auth.oidc.role
  - as: text
    key: signers.kms.auth.oidc.token-path
    path: chains.signers.kms.auth.oidc.tokenPath
    since: 1.24.0
  - as: text
    key: signers.kms.auth.spire.sock
    path: chains.signers.kms.auth.spire.socket
  - as: text
    key: signers.kms.auth.spire.audience
    path: chains.signers.kms.auth.spire.audience
  - as: text
    key: transparency.url
    path: chains.transparency.url
  ConfigMap/cluster-resolver-config:
  - as: text
    key: default-kind
    path: pipelines.resolvers.cluster.defaultKind
  - as: text
    key: default-namespace
    path: pipelines.resolvers.cluster.defaultNamespace
  - as: list
    key: allowed-namespaces
    path: pipelines.resolvers.cluster.allowedNamespaces
  - as: list
    key: blocked-namespaces
    path: pipelines.resolvers.cluster.blockedNamespaces
  ConfigMap/config-defaults:
  - as: text
    key: default-service-account
    path: pipelines.defaults.serviceAccount
  - as: minutes
    key: default-timeout-minutes
    path: pipelines.defaults.timeout
  - as: text
    key: default-managed-by-label-value
    path: pipelines.defaults.managedByLabel
  - as: yaml
    key: default-pod-template
    path: pipelines.defaults.podTemplate
  - as: yaml
    key: default-affinity-assistant-pod-template
    path: pipelines.defaults.affinityAssistantPodTemplate
  - as: yaml
    key: default-task-run-workspace-binding
    path: pipelines.defaults.taskRunWorkspaceBinding
  - as: text
    key: default-cloud-events-sink
    path: pipelines.defaults.cloudEventsSink
  - as: text
    key: default-max-matrix-combinations-count
    path: pipelines.defaults.maxMatrixCombinations
  - as: list
    key: default-forbidden-env
    path: pipelines.defaults.forbiddenEnv
  - as: text
    key: default-resolver-type
    path: pipelines.defaults.resolverType
  - as: yaml
    key: default-container-resource-requirements
    path: pipelines.defaults.containerResources
  - as: text
    key: default-imagepullbackoff-timeout
    path: pipelines.defaults.imagePullBackOffTimeout
  - as: text
    key: default-create-container-error-timeout
    path: pipelines.defaults.createContainerErrorTimeout
    since: 1.24.0
  - as: text
    key: default-maximum-resolution-timeout
    path: pipelines.defaults.maxResolutionTimeout
  - as: text
    key: default-sidecar-log-polling-interval
    path: pipelines.defaults.sidecarLogPollingInterval
  - as: text
    key: default-step-ref-concurrency-limit
    path: pipelines.defaults.stepRefConcurrencyLimit
  ConfigMap/config-defaults-triggers:
  - as: text
    key: default-service-account
    path: triggers.defaults.serviceAccount
  ConfigMap/config-observability:
  - as: text
    key: metrics.taskrun.level
    path: pipelines.metrics.taskRun.level
  - as: text
    key: metrics.taskrun.duration-type
    path: pipelines.metrics.taskRun.durationType
  - as: text
    key: metrics.pipelinerun.level
    path: pipelines.metrics.pipelineRun.level
  - as: text
    key: metrics.pipelinerun.duration-type
    path: pipelines.metrics.pipelineRun.durationType
  - as: text
    key: metrics.count.enable-reason
    path: pipelines.metrics.reasonLabel
  ConfigMap/config-tracing:
  - as: text
    key: enabled
    path: pipelines.tracing.enabled
  - as: text
    key: endpoint
    path: pipelines.tracing.endpoint
  - as: text
    key: credentialsSecret
    path: pipelines.tracing.secretName
  ConfigMap/feature-flags:
  - as: text
    key: enable-api-fields
    path: pipelines.features.apiFields
  - as: text
    key: coschedule
    path: pipelines.features.coschedule
  - as: text
    key: await-sidecar-readiness
    path: pipelines.features.awaitSidecarReadiness
  - as: text
    key: running-in-environment-with-injected-sidecars
    path: pipelines.features.injectedSidecars
  - as: text
    key: require-git-ssh-secret-known-hosts
    path: pipelines.features.requireGitSSHKnownHosts
  - as: text
    key: keep-pod-on-cancel
    path: pipelines.features.keepPodOnCancel
  - as: text
    key: set-security-context
    path: pipelines.features.setSecurityContext
  - as: text
    key: set-security-context-read-only-root-filesystem
    path: pipelines.features.readOnlyRootFilesystem
  - as: text
    key: results-from
    path: pipelines.features.resultsFrom
  - as: text
    key: max-result-size
    path: pipelines.features.maxResultSize
  - as: text
    key: enforce-nonfalsifiability
    path: pipelines.features.nonfalsifiability
  - as: text
    key: trusted-resources-verification-no-match-policy
    path: pipelines.features.verificationNoMatchPolicy
  - as: list
    key: disable-inline-spec
    path: pipelines.features.forbiddenInlineSpecs
  - as: not
    key: disable-creds-init
    path: pipelines.features.credsInit
  - as: text
    key: enable-provenance-in-status
    path: pipelines.features.provenanceInStatus
  - as: text
    key: enable-cel-in-whenexpression
    path: pipelines.features.celInWhen
  - as: text
    key: enable-param-enum
    path: pipelines.features.paramEnum
  - as: text
    key: enable-step-actions
    path: pipelines.features.stepActions
  - as: text
    key: send-cloudevents-for-runs
    path: pipelines.features.customRunEvents
  - as: text
    key: enable-artifacts
    path: pipelines.features.artifacts
  - as: text
    key: enable-concise-resolver-syntax
    path: pipelines.features.conciseResolverSyntax
  - as: text
    key: enable-kubernetes-sidecar
    path: pipelines.features.kubernetesSidecar
  - as: text
    key: enable-wait-exponential-backoff
    path: pipelines.features.waitExponentialBackoff
  - as: text
    default: true
    key: enable-informer-cache-transforms
    path: pipelines.features.informerCacheTransforms
    since: 1.24.0
  - as: text
    default: false
    key: enable-termination-message-compression
    path: pipelines.features.terminationMessageCompression
    since: 1.24.0
  ConfigMap/feature-flags-triggers:
  - as: text
    key: enable-api-fields
    path: triggers.features.apiFields
  ConfigMap/git-resolver-config:
  - as: text
    key: default-url
    path: pipelines.resolvers.git.defaultURL
  - as: text
    key: default-revision
    path: pipelines.resolvers.git.defaultRevision
  - as: text
    key: default-org
    path: pipelines.resolvers.git.defaultOrg
  - as: text
    key: fetch-timeout
    path: pipelines.resolvers.git.fetchTimeout
  - as: text
    key: scm-type
    path: pipelines.resolvers.git.scmType
  - as: text
    key: server-url
    path: pipelines.resolvers.git.serverURL
  - as: text
    key: api-token-secret-name
    path: pipelines.resolvers.git.apiTokenSecret.name
  - as: text
    key: api-token-secret-key
    path: pipelines.resolvers.git.apiTokenSecret.key
  - as: text
    key: api-token-secret-namespace
    path: pipelines.resolvers.git.apiTokenSecret.namespace
  - as: text
    key: backoff-duration
    path: pipelines.resolvers.git.backoff.duration
    since: 1.24.0
  - as: text
    key: backoff-factor
    path: pipelines.resolvers.git.backoff.factor
    since: 1.24.0
  - as: text
    key: backoff-jitter
    path: pipelines.resolvers.git.backoff.jitter
    since: 1.24.0
  - as: text
    key: backoff-steps
    path: pipelines.resolvers.git.backoff.steps
    since: 1.24.0
  - as: text
    key: backoff-cap
    path: pipelines.resolvers.git.backoff.cap
    since: 1.24.0
  ConfigMap/http-resolver-config:
  - as: text
    key: fetch-timeout
    path: pipelines.resolvers.http.fetchTimeout
  ConfigMap/hubresolver-config:
  - as: text
    key: default-type
    path: pipelines.resolvers.hub.defaultType
  - as: text
    key: default-kind
    path: pipelines.resolvers.hub.defaultKind
  - as: text
    key: default-artifact-hub-task-catalog
    path: pipelines.resolvers.hub.artifactHub.taskCatalog
  - as: text
    key: default-artifact-hub-pipeline-catalog
    path: pipelines.resolvers.hub.artifactHub.pipelineCatalog
  - as: text
    key: default-tekton-hub-catalog
    path: pipelines.resolvers.hub.tektonHub.catalog
  ConfigMap/pipelines-as-code:
  - as: text
    key: application-name
    path: pipelinesAsCode.settings.applicationName
  - as: text
    key: tekton-dashboard-url
    path: pipelinesAsCode.settings.dashboardURL
  - as: text
    key: remote-tasks
    path: pipelinesAsCode.settings.remoteTasks
  - as: text
    key: skip-push-event-for-pr-commits
    path: pipelinesAsCode.settings.skipPushForPullRequestCommits
  - as: text
    key: default-max-keep-runs
    path: pipelinesAsCode.settings.keepRuns.default
  - as: text
    key: max-keep-run-upper-limit
    path: pipelinesAsCode.settings.keepRuns.max
  - as: text
    key: remember-ok-to-test
    path: pipelinesAsCode.settings.okToTest.remember
  - as: text
    key: require-ok-to-test-sha
    path: pipelinesAsCode.settings.okToTest.requireSHA
  - as: text
    key: enable-cancel-in-progress-on-pull-requests
    path: pipelinesAsCode.settings.cancelInProgress.onPullRequest
  - as: text
    key: enable-cancel-in-progress-on-push
    path: pipelinesAsCode.settings.cancelInProgress.onPush
  - as: text
    key: secret-auto-create
    path: pipelinesAsCode.settings.gitAuthSecret.enabled
  - as: text
    key: secret-github-app-token-scoped
    path: pipelinesAsCode.settings.gitAuthSecret.scopeToRepository
  - as: list
    key: secret-github-app-scope-extra-repos
    path: pipelinesAsCode.settings.gitAuthSecret.extraRepositories
  - as: text
    key: error-log-snippet
    path: pipelinesAsCode.settings.errorSnippet.enabled
  - as: text
    key: error-log-snippet-number-of-lines
    path: pipelinesAsCode.settings.errorSnippet.lines
  - as: text
    key: error-detection-from-container-logs
    path: pipelinesAsCode.settings.errorDetection.enabled
  - as: text
    key: error-detection-max-number-of-lines
    path: pipelinesAsCode.settings.errorDetection.maxLines
  - as: text
    key: error-detection-simple-regexp
    path: pipelinesAsCode.settings.errorDetection.regexp
  - as: text
    key: auto-configure-new-github-repo
    path: pipelinesAsCode.settings.autoConfigure.enabled
  - as: text
    key: auto-configure-repo-namespace-template
    path: pipelinesAsCode.settings.autoConfigure.namespaceTemplate
  - as: text
    key: auto-configure-repo-repository-template
    path: pipelinesAsCode.settings.autoConfigure.repositoryTemplate
  - as: text
    key: bitbucket-cloud-check-source-ip
    path: pipelinesAsCode.settings.bitbucketCloud.checkSourceIP
  - as: list
    key: bitbucket-cloud-additional-source-ip
    path: pipelinesAsCode.settings.bitbucketCloud.extraSourceIPs
  - as: text
    key: custom-console-name
    path: pipelinesAsCode.settings.console.name
  - as: text
    key: custom-console-url
    path: pipelinesAsCode.settings.console.url
  - as: text
    key: custom-console-url-pr-details
    path: pipelinesAsCode.settings.console.runURL
  - as: text
    key: custom-console-url-pr-tasklog
    path: pipelinesAsCode.settings.console.taskLogURL
  - as: text
    key: custom-console-url-namespace
    path: pipelinesAsCode.settings.console.namespaceURL
  - as: text
    default: ""
    key: tracing-label-action
    path: pipelinesAsCode.settings.tracingLabels.action
    since: 1.23.0
  - as: text
    default: ""
    key: tracing-label-application
    path: pipelinesAsCode.settings.tracingLabels.application
    since: 1.23.0
  - as: text
    default: ""
    key: tracing-label-component
    path: pipelinesAsCode.settings.tracingLabels.component
    since: 1.23.0
  - as: text
    key: hub-url
    path: pipelinesAsCode.settings.hub.url
  - as: text
    key: hub-catalog-type
    path: pipelinesAsCode.settings.hub.type
  - as: text
    key: hub-catalog-name
    path: pipelinesAsCode.settings.hub.name
  ConfigMap/resolvers-feature-flags:
  - as: text
    key: enable-git-resolver
    path: pipelines.resolvers.git.enabled
  - as: text
    key: enable-bundles-resolver
    path: pipelines.resolvers.bundles.enabled
  - as: text
    key: enable-cluster-resolver
    path: pipelines.resolvers.cluster.enabled
  - as: text
    key: enable-hub-resolver
    path: pipelines.resolvers.hub.enabled
  - as: text
    key: enable-http-resolver
    path: pipelines.resolvers.http.enabled
  ConfigMap/tekton-results-config-results-retention-policy:
  - as: text
    key: runAt
    path: results.retention.schedule
  - as: days
    key: defaultRetention
    path: results.retention.maxAge
  - as: yaml
    key: policies
    path: results.retention.policies
  env/tekton-pipelines-remote-resolvers:
  - as: text
    key: ARTIFACT_HUB_API
    path: pipelines.resolvers.hub.artifactHub.url
  - as: text
    key: TEKTON_HUB_API
    path: pipelines.resolvers.hub.tektonHub.url
  env/tekton-results-api:
  - as: text
    key: DB_HOST
    path: results.database.host
  - as: text
    key: DB_PORT
    path: results.database.port
  - as: text
    key: DB_NAME
    path: results.database.name
  - as: text
    key: DB_SSLMODE
    path: results.database.sslMode
  - as: text
    key: DB_SSLROOTCERT
    path: results.database.sslRootCert
  - as: text
    key: DB_ENABLE_AUTO_MIGRATION
    path: results.database.autoMigration
  - as: text
    key: LOGS_API
    path: results.logs.enabled
  - as: text
    key: LOGS_TYPE
    path: results.logs.type
  - as: text
    key: LOGS_PATH
    path: results.logs.path
  - as: text
    key: LOGS_BUFFER_SIZE
    path: results.logs.bufferSize
  - as: text
    key: GCS_BUCKET_NAME
    path: results.logs.gcs.bucket
  - as: text
    key: STORAGE_EMULATOR_HOST
    path: results.logs.gcs.emulatorHost
  - as: text
    key: LOGGING_PLUGIN_API_URL
    path: results.logs.plugin.url
  - as: text
    key: LOGGING_PLUGIN_PROXY_PATH
    path: results.logs.plugin.proxyPath
  - as: text
    key: LOGGING_PLUGIN_TOKEN_PATH
    path: results.logs.plugin.tokenPath
  - as: text
    key: LOGGING_PLUGIN_NAMESPACE_KEY
    path: results.logs.plugin.namespaceKey
  - as: pairs
    key: LOGGING_PLUGIN_STATIC_LABELS
    path: results.logs.plugin.staticLabels
  - as: text
    key: LOGGING_PLUGIN_CA_CERT
    path: results.logs.plugin.caCert
  - as: not
    key: LOGGING_PLUGIN_TLS_VERIFICATION_DISABLE
    path: results.logs.plugin.verifyTLS
  - as: minutes
    key: LOGGING_PLUGIN_FORWARDER_DELAY_DURATION
    path: results.logs.plugin.forwarderDelay
  - as: text
    key: LOGGING_PLUGIN_QUERY_LIMIT
    path: results.logs.plugin.queryLimit
  - as: query
    key: LOGGING_PLUGIN_QUERY_PARAMS
    path: results.logs.plugin.queryParams
  - as: text
    key: LOGGING_PLUGIN_MULTIPART_REGEX
    path: results.logs.plugin.multipartRegex
  - as: text
    key: SERVER_PORT
    path: results.api.port
  - as: text
    key: LOG_LEVEL
    path: results.api.logLevel
  - as: not
    key: AUTH_DISABLE
    path: results.api.auth.enabled
  - as: text
    key: AUTH_IMPERSONATE
    path: results.api.auth.impersonation
  - as: text
    key: PROMETHEUS_PORT
    path: results.api.metrics.port
  - as: text
    key: PROMETHEUS_HISTOGRAM
    path: results.api.metrics.histograms
  flag/tekton-results-watcher:
  - as: not
    key: disable_storing_incomplete_runs
    path: results.archive.incompleteRuns
  - as: text
    key: store_event
    path: results.archive.events
  - as: text
    key: logs_api
    path: results.archive.logs
  - as: text
    key: logs_timestamps
    path: results.archive.logTimestamps
  - as: list
    key: summary_labels
    path: results.archive.summaryLabels
  - as: list
    key: summary_annotations
    path: results.archive.summaryAnnotations
  - as: not
    key: disable_crd_update
    path: results.archive.annotateRuns
  - as: text
    key: store_deadline
    path: results.archive.storeDeadline
  - as: text
    key: forward_buffer
    path: results.archive.forwardBuffer
  - as: text
    key: update_log_timeout
    path: results.archive.logTimeout
  - as: text
    key: dynamic_reconcile_timeout
    path: results.archive.reconcileTimeout
  - as: text
    key: requeue_interval
    path: results.archive.requeueInterval
  - as: text
    key: completed_run_grace_period
    path: results.archive.deletion.gracePeriod
  - as: text
    key: label_selector
    path: results.archive.deletion.labelSelector
  - as: text
    key: check_owner
    path: results.archive.deletion.checkOwner
catalogObjects: ^((Task|StepAction|Pipeline|ConsoleYAMLSample|ConsoleQuickStart|ConsoleCLIDownload)/.+|ConfigMap/(openshift-pipelines-catalog|pipelines-as-code-pipelinerun-.+)|(Role|ClusterRole|RoleBinding)/(pipelines-as-code-templates|tekton-(default|ecosystem)-.+))$
defaults:
  addons:
    triggerBindings: true
  agent:
    repair:
      enabled: false
    workload:
      autoscaling: {}
      podDisruptionBudget:
        enabled: true
      replicas: 2
  catalog:
    enabled: true
    exclude: []
    images: {}
    pipelineTemplates: true
    runAsUser: 65532
    stepActions: true
    tasks: true
  chains:
    artifacts:
      oci:
        format: simplesigning
        storage:
        - oci
      pipelineRun:
        format: in-toto
        storage:
        - oci
      taskRun:
        format: in-toto
        storage:
        - oci
    controller:
      tuning:
        highAvailability: leaderElection
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    enabled: true
    signers:
      kms:
        auth:
          oidc: {}
          spire: {}
      x509:
        fulcio: {}
    signingSecret:
      generate: false
    storage:
      archivista: {}
      docDB: {}
      gcs: {}
      grafeas: {}
      oci: {}
      pubSub: {}
    transparency:
      enabled: false
      requireAnnotation: false
  commonAnnotations: {}
  commonLabels: {}
  consolePlugin:
    enabled: false
    workload:
      autoscaling: {}
      podDisruptionBudget: {}
  crds:
    enabled: true
    protection: true
  extraObjects: {}
  hooks:
    enabled: true
  images:
    byName: {}
    pullPolicy: IfNotPresent
    pullSecrets: []
    registry: ""
  manualApprovalGate:
    controller:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    enabled: false
    webhook:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
  monitoring:
    dashboard: false
    enabled: true
  namespaceMetadata:
    annotations: {}
    labels: {}
  networkPolicy:
    exclude: []
    policies: {}
  overrides: {}
  pipelines:
    controller:
      tuning:
        highAvailability: leaderElection
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    defaults: {}
    eventsController:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    features:
      apiFields: beta
      artifacts: false
      awaitSidecarReadiness: true
      celInWhen: false
      conciseResolverSyntax: false
      coschedule: workspaces
      credsInit: true
      forbiddenInlineSpecs: []
      informerCacheTransforms: true
      injectedSidecars: true
      keepPodOnCancel: false
      kubernetesSidecar: false
      maxResultSize: 4096
      nonfalsifiability: none
      paramEnum: false
      provenanceInStatus: true
      readOnlyRootFilesystem: false
      requireGitSSHKnownHosts: false
      resultsFrom: termination-message
      setSecurityContext: false
      stepActions: true
      terminationMessageCompression: false
      verificationNoMatchPolicy: ignore
      waitExponentialBackoff: false
    metrics:
      pipelineRun:
        durationType: histogram
        level: pipeline
      reasonLabel: false
      taskRun:
        durationType: histogram
        level: task
    resolvers:
      bundles:
        defaultKind: task
        defaultServiceAccount: default
        enabled: true
      cluster:
        allowedNamespaces: []
        blockedNamespaces: []
        defaultKind: task
        defaultNamespace: ""
        enabled: true
      controller:
        tuning:
          highAvailability: leaderElection
        workload:
          autoscaling: {}
          podDisruptionBudget: {}
      git:
        apiTokenSecret:
          key: ""
          name: ""
          namespace: default
        backoff: {}
        defaultOrg: ""
        defaultRevision: main
        defaultURL: https://github.com/tektoncd/catalog.git
        enabled: true
        fetchTimeout: 1m
        scmType: github
        serverURL: ""
      http:
        enabled: true
        fetchTimeout: 1m
      hub:
        artifactHub:
          pipelineCatalog: tekton-catalog-pipelines
          taskCatalog: tekton-catalog-tasks
        defaultKind: task
        defaultType: artifact
        enabled: true
        tektonHub:
          catalog: Tekton
    tracing: {}
    webhook:
      workload:
        autoscaling:
          enabled: true
        podDisruptionBudget: {}
  pipelinesAsCode:
    controller:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    enabled: true
    extraControllers: {}
    route:
      enabled: true
    settings:
      applicationName: Pipelines as Code CI
      autoConfigure:
        enabled: false
        namespaceTemplate: ""
        repositoryTemplate: ""
      bitbucketCloud:
        checkSourceIP: true
        extraSourceIPs: []
      cancelInProgress:
        onPullRequest: false
        onPush: false
      catalogs: {}
      console:
        name: ""
        namespaceURL: ""
        runURL: ""
        taskLogURL: ""
        url: ""
      dashboardURL: ""
      errorDetection:
        enabled: true
        maxLines: 50
        regexp: ^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([ ]*)?(?P<error>.*)
      errorSnippet:
        enabled: true
        lines: 3
      gitAuthSecret:
        enabled: true
        extraRepositories: []
        scopeToRepository: true
      hub:
        url: https://artifacthub.io/api/v1
      keepRuns:
        default: 0
        max: 0
      okToTest:
        remember: false
        requireSHA: false
      remoteTasks: true
      skipPushForPullRequestCommits: true
      tracingLabels:
        action: ""
        application: ""
        component: ""
    watcher:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    webhook:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
  proxy: {}
  pruner:
    enabled: true
    event:
      controller:
        workload:
          autoscaling: {}
          podDisruptionBudget: {}
      enforcedLevel: global
      namespaces: {}
      webhook:
        workload:
          autoscaling: {}
          podDisruptionBudget: {}
    mode: schedule
    schedule:
      cron: 0 8 * * *
      keep: 100
      perResource: false
      resources:
      - pipelinerun
  results:
    api:
      auth: {}
      metrics: {}
      route:
        enabled: true
        termination: reencrypt
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    archive:
      deletion: {}
    database:
      credentialsSecret: {}
      persistence:
        size: 1Gi
      type: internal
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    enabled: true
    logs:
      file: {}
      gcs: {}
      plugin: {}
      s3: {}
    retention:
      maxAge: 30d
      schedule: 5 5 * * 0
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    watcher:
      tuning:
        highAvailability: leaderElection
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
  scheduler:
    controller:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    enabled: false
    excludedNamespaces: []
    expressions: []
    kueueNamespace: kueue-system
    priorityClasses:
      tekton-kueue-default: 0
    proxy:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    queueName: pipelines-queue
    queueNewRuns: true
    quotas: {}
    role: single
    spokes: {}
    syncer:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    webhook:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
  tenants:
    caBundles:
      enabled: true
    editRoleBinding:
      enabled: true
    injection:
      enabled: true
    scc:
      default: pipelines-scc
    serviceAccount:
      enabled: true
  tls:
    enabled: true
    minVersion: "1.2"
  triggers:
    controller:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    defaults: {}
    enabled: true
    features:
      apiFields: stable
    interceptors:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
    webhook:
      workload:
        autoscaling: {}
        podDisruptionBudget: {}
  version: ""
  workloadDefaults: {}
extraControllerDefaults:
  enabled: true
  route:
    enabled: true
  settings:
    applicationName: Pipelines as Code CI
    autoConfigure:
      enabled: false
      namespaceTemplate: ""
      repositoryTemplate: ""
    bitbucketCloud:
      checkSourceIP: true
      extraSourceIPs: []
    cancelInProgress:
      onPullRequest: false
      onPush: false
    catalogs: {}
    console:
      name: ""
      namespaceURL: ""
      runURL: ""
      taskLogURL: ""
      url: ""
    dashboardURL: ""
    errorDetection:
      enabled: true
      maxLines: 50
      regexp: ^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([ ]*)?(?P<error>.*)
    errorSnippet:
      enabled: true
      lines: 3
    gitAuthSecret:
      enabled: true
      extraRepositories: []
      scopeToRepository: true
    hub:
      url: https://artifacthub.io/api/v1
    keepRuns:
      default: 0
      max: 0
    okToTest:
      remember: false
      requireSHA: false
    remoteTasks: true
    skipPushForPullRequestCommits: true
    tracingLabels:
      action: ""
      application: ""
      component: ""
  workload:
    autoscaling: {}
    podDisruptionBudget: {}
