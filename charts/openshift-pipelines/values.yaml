# Generated from pkg/values by `make generate`. Do not edit.
# A setting shown as a comment is unset: its example gives only its type.
# Every `workload` takes these fields:
#
#   # The number of pods. It is left to the autoscaler where there is one.
#   replicas: 0
#   # Replaces the chart's image for this workload.
#   image: ""
#   # Replaces the container's requests and limits.
#   resources: {}
#   # Environment variables. Each replaces the chart's variable of the same name.
#   env: []
#   # Command-line arguments. Each replaces the chart's flag of the same name.
#   extraArgs: []
#   # Volumes. Each replaces the chart's volume of the same name.
#   volumes: []
#   # Volume mounts. Each replaces the chart's mount of the same volume or path.
#   volumeMounts: []
#   # Containers to run first.
#   initContainers: []
#   # Containers to run beside the chart's.
#   sidecars: []
#   # Labels of the Deployment or StatefulSet, merged with the chart's.
#   labels: {}
#   # Annotations of the Deployment or StatefulSet, merged with the chart's.
#   annotations: {}
#   # Labels of the pods, merged with the chart's.
#   podLabels: {}
#   # Annotations of the pods, merged with the chart's.
#   podAnnotations: {}
#   # Labels of the nodes to run on.
#   nodeSelector: {}
#   # Taints to tolerate.
#   tolerations: []
#   # Replaces the chart's affinity.
#   affinity: {}
#   # How to spread the pods.
#   topologySpreadConstraints: []
#   # The pods' PriorityClass.
#   priorityClassName: ""
#   # The pods' RuntimeClass.
#   runtimeClassName: ""
#   # A HorizontalPodAutoscaler.
#   autoscaling:
#     # Create the PodDisruptionBudget.
#     enabled: false
#     # The minimum number of pods. Defaults to the workload's `replicas`, or 1.
#     minReplicas: 0
#     # The maximum number of pods. Defaults to 5, or to `minReplicas` if that is higher.
#     maxReplicas: 0
#     # The metrics to scale on. The default target is 100% of the CPU request.
#     metrics: []
#     # How fast to scale.
#     behavior: {}
#   # A PodDisruptionBudget.
#   podDisruptionBudget:
#     # Create the PodDisruptionBudget.
#     enabled: false
#     # The pods that may be down at once, as a number or a percentage. Defaults to 1.
#     maxUnavailable: 1

# The version of OpenShift Pipelines to run. If empty, the chart's appVersion is used.
version: ""

# Where images come from.
images:
  # A mirror, as host[:port][/path]. It replaces the host of every image, and keeps its path and digest. Images in
  # the internal registry are not affected.
  registry: ""
  # Pull policy of every workload.
  # One of: Always, IfNotPresent, Never.
  pullPolicy: IfNotPresent
  # Names of pull Secrets in the release namespace.
  pullSecrets: []
  # Full references for the images that controllers put into the pods they create.
  # byName:
  #   # Wraps each step.
  #   entrypoint: ""
  #   # Stops sidecars.
  #   nop: ""
  #   # Reads results from sidecar logs.
  #   sidecarLogResults: ""
  #   # Creates working directories.
  #   workingDirInit: ""
  #   # Places scripts.
  #   shell: ""
  #   # Places scripts on Windows nodes.
  #   shellWindows: ""
  #   # Runs each EventListener.
  #   eventListener: ""

# The CustomResourceDefinitions. No setting deletes them, because that would delete every run.
crds:
  # Render the CRDs. If false, something else must install them. CRDs that are already installed are kept.
  enabled: true
  # Install admission policies that refuse to delete the CRDs, the signing key and the Results database, or to give
  # them another owner.
  protection: true

# Labels for every object.
commonLabels: {}

# Annotations for every object.
commonAnnotations: {}

# Labels and annotations for the install namespace. Helm cannot set them, so `helm osp apply` and the hooks do.
# With plain Helm, the notes print the command.
namespaceMetadata:
  # Labels to set.
  labels: {}
  # Annotations to set.
  annotations: {}

# Scheduling and resources of every workload. A component's `workload` overrides it.
# workloadDefaults:
#   # Labels of the pods, merged with the chart's.
#   podLabels: {}
#   # Annotations of the pods, merged with the chart's.
#   podAnnotations: {}
#   # Labels of the nodes to run on.
#   nodeSelector: {}
#   # Taints to tolerate.
#   tolerations: []
#   # Replaces the chart's affinity.
#   affinity: {}
#   # How to spread the pods.
#   topologySpreadConstraints: []
#   # The pods' PriorityClass.
#   priorityClassName: ""
#   # Replaces the requests and limits that the chart gives each container.
#   resources: {}

# ServiceMonitors, alerts, a dashboard, and the permissions that OpenShift's Prometheus needs.
monitoring:
  # Let the cluster's Prometheus scrape the controllers.
  enabled: true
  # A PrometheusRule with an alert for each way in which CI breaks. If unset, it is installed if the cluster has
  # that API.
  # alerts: false
  # A dashboard under Observe in the console. It is a ConfigMap in the namespace openshift-config-managed.
  dashboard: false

# TLS of the servers that the chart runs. The defaults are OpenShift's Intermediate profile.
tls:
  # Pass this profile to the servers. If false, each uses its own defaults.
  enabled: true
  # The oldest protocol version to accept.
  # One of: 1.0, 1.1, 1.2, 1.3.
  minVersion: "1.2"
  # Cipher suites by their IANA names. Defaults to those of the Intermediate profile.
  # cipherSuites: []

# NetworkPolicies for the chart's own pods.
networkPolicy:
  # Block all traffic to the chart's pods, except on the ports that they serve. If unset, a new install of 1.24 or
  # later gets the policies, and an upgrade keeps what it has. Under Argo CD, unset means false.
  # enabled: false
  # NetworkPolicy specs by name. Each one replaces the chart's whole policy of that name, or adds a policy.
  policies: {}
  # Names of the chart's policies to leave out.
  exclude: []

# The agent sets up tenant namespaces, injects proxy settings and CA bundles, and prunes on a schedule.
agent:
  # The image of the agent and the hooks. Without it there is no agent, no checks under plain Helm, and no
  # scheduled pruning. A packaged chart has a default, which `""` turns off.
  # image: ""
  # The agent's Deployment. Its webhook handles the pod of every run, so it has two replicas and a
  # PodDisruptionBudget.
  workload: {podDisruptionBudget: {enabled: true}, replicas: 2}
  # Automatic repair of changes that were made outside Helm.
  repair:
    # Restore a deleted or edited Deployment, StatefulSet, ConfigMap, Service or webhook configuration of the Helm
    # release. The agent may then write those objects, and read the Secrets of its namespace.
    enabled: false

# Jobs that run the checks before and after each install and upgrade.
hooks:
  # Run the hooks, and provide the test for `helm test`. The hooks need `agent.image`, but the test does not.
  enabled: true

# The cluster's proxy, for the controllers and, through the agent, for runs.
# proxy:
#   # HTTP_PROXY.
#   http: ""
#   # HTTPS_PROXY.
#   https: ""
#   # NO_PROXY: hosts, domains and networks to reach directly.
#   noProxy: []

# What each user namespace gets, from the agent or from `helm osp tenants sync`.
tenants:
  # The `pipeline` ServiceAccount, with the permission to use the SCC.
  serviceAccount:
    # Provide this in every user namespace.
    enabled: true
  # The RoleBinding that gives `pipeline` the `edit` role.
  editRoleBinding:
    # Provide this in every user namespace.
    enabled: true
  # The ConfigMaps that OpenShift fills with the trusted and the service CA.
  caBundles:
    # Provide this in every user namespace.
    enabled: true
  # The SecurityContextConstraints of runs.
  scc:
    # The SCC of a namespace that does not request one.
    default: pipelines-scc
    # The most permissive SCC that a namespace may request with the annotation `operator.tekton.dev/scc`. If unset,
    # no new request may exceed the default SCC.
    # maxAllowed: ""
  # The agent's webhook, which gives run pods the proxy settings and the CA bundles.
  injection:
    # Provide this in every user namespace.
    enabled: true

# Tekton Pipelines, which is always installed.
pipelines:
  # Feature flags.
  features:
    # The least stable level of API fields to allow.
    # One of: stable, beta, alpha.
    apiFields: beta
    # Which pods the affinity assistant keeps on one node.
    # One of: workspaces, pipelineruns, isolate-pipelinerun, disabled.
    coschedule: workspaces
    # Start the first step only once sidecars are ready.
    awaitSidecarReadiness: true
    # Expect something, such as a service mesh, to inject sidecars into run pods.
    injectedSidecars: true
    # Refuse Git SSH Secrets that have no known_hosts.
    requireGitSSHKnownHosts: false
    # Keep the pod of a cancelled run, for its logs.
    keepPodOnCancel: false
    # Give Tekton's own containers a restricted security context.
    setSecurityContext: false
    # Give those containers a read-only root filesystem as well.
    readOnlyRootFilesystem: false
    # How a Task's results are passed out of its pod.
    # One of: termination-message, sidecar-logs.
    resultsFrom: termination-message
    # The largest result in bytes, under `sidecar-logs`.
    maxResultSize: 4096
    # Attest run status with SPIRE.
    # One of: none, spire.
    nonfalsifiability: none
    # What happens to a resource that no VerificationPolicy matches.
    # One of: ignore, warn, fail.
    verificationNoMatchPolicy: ignore
    # The kinds that may not embed a spec.
    # Any of: pipeline, pipelinerun, taskrun.
    forbiddenInlineSpecs: []
    # Copy the ServiceAccount's Git and registry credentials into steps.
    credsInit: true
    # Record the source and the feature flags in a run's status.
    provenanceInStatus: true
    # Allow CEL in `when`.
    celInWhen: false
    # Allow `enum` on parameters.
    paramEnum: false
    # Has no effect: StepActions are always on in every supported version.
    stepActions: true
    # Send CloudEvents for CustomRuns. The default depends on `version`.
    # customRunEvents: false
    # Allow step and task artifacts.
    artifacts: false
    # Allow a resolver reference written as one URL.
    conciseResolverSyntax: false
    # Run sidecars as native Kubernetes sidecars.
    kubernetesSidecar: false
    # Retry with back-off when a webhook times out while a pod or run is created.
    waitExponentialBackoff: false
    # Save the controller's memory by dropping unused fields from its caches. A change restarts it.
    informerCacheTransforms: true
    # Compress termination messages, so that larger results fit. It needs `apiFields: alpha`.
    terminationMessageCompression: false
  # Defaults for runs.
  # defaults:
  #   # The ServiceAccount of EventListeners. Defaults to `pipeline` if the agent creates that, and otherwise to
  #   # `default`.
  #   serviceAccount: ""
  #   # The time limit of a run, in whole minutes. `0s` means none.
  #   timeout: ""
  #   # The value of `app.kubernetes.io/managed-by` on run pods.
  #   managedByLabel: ""
  #   # The Tekton pod template of runs.
  #   podTemplate: {}
  #   # The Tekton pod template of affinity assistants.
  #   affinityAssistantPodTemplate: {}
  #   # The binding of a workspace that a TaskRun leaves unbound.
  #   taskRunWorkspaceBinding: {}
  #   # The URL that receives CloudEvents.
  #   cloudEventsSink: ""
  #   # The most combinations of one matrix.
  #   maxMatrixCombinations: 0
  #   # Environment variables that a pod template may not set.
  #   forbiddenEnv: []
  #   # The resolver of a reference that names none.
  #   resolverType: ""
  #   # Requests and limits of run containers, by container name, `prefix-NAME` or `default`.
  #   containerResources: {}
  #   # How long a pod may fail to pull its image.
  #   imagePullBackOffTimeout: ""
  #   # How long a pod may fail to create a container.
  #   createContainerErrorTimeout: ""
  #   # How long remote resolution may take.
  #   maxResolutionTimeout: ""
  #   # How often the results sidecar looks for finished steps.
  #   sidecarLogPollingInterval: ""
  #   # How many StepActions are resolved at once.
  #   stepRefConcurrencyLimit: 0
  # The detail of run metrics.
  metrics:
    # Metrics of TaskRuns.
    taskRun:
      # The most detailed label that the metrics get.
      # One of: taskrun, task, namespace.
      level: task
      # The kind of metric for durations.
      # One of: histogram, lastvalue.
      durationType: histogram
    # Metrics of PipelineRuns.
    pipelineRun:
      # The most detailed label that the metrics get.
      # One of: pipelinerun, pipeline, namespace.
      level: pipeline
      # The kind of metric for durations.
      # One of: histogram, lastvalue.
      durationType: histogram
    # Label counts with the reason that a run ended.
    reasonLabel: false
  # OpenTelemetry traces of reconciliation.
  # tracing:
  #   # Send traces. Off by default.
  #   enabled: false
  #   # The collector's URL.
  #   endpoint: ""
  #   # A Secret with the collector's `username` and `password`.
  #   secretName: ""
  # The controller of runs.
  controller:
    # Its Deployment or StatefulSet.
    # workload: {}
    # Its concurrency.
    tuning:
      # How replicas share the work: by leader election, by StatefulSet ordinal with one bucket for each replica, or
      # not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The number of buckets into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests per second to the API server.
      # kubeAPIQPS: 0
      # Requests in a burst to the API server.
      # kubeAPIBurst: 0
  # The admission and conversion webhook.
  webhook:
    # Its Deployment.
    workload: {autoscaling: {enabled: true}}
  # The sender of CloudEvents.
  # eventsController:
  #   # Its Deployment.
  #   workload: {}
  # Remote resolution of Tasks and Pipelines.
  resolvers:
    # The one controller that runs every resolver.
    controller:
      # Its Deployment or StatefulSet.
      # workload: {}
      # Its concurrency.
      tuning:
        # How replicas share the work: by leader election, by StatefulSet ordinal with one bucket for each replica, or
        # not at all.
        # One of: leaderElection, statefulSet, none.
        highAvailability: leaderElection
        # The number of buckets into which leader election splits the work.
        # buckets: 0
        # Workers for each kind of object.
        # threads: 0
        # Requests per second to the API server.
        # kubeAPIQPS: 0
        # Requests in a burst to the API server.
        # kubeAPIBurst: 0
    # Resolution from Git repositories.
    git:
      # Enable the http resolver.
      enabled: true
      # The repository to clone when a reference names none.
      defaultURL: "https://github.com/tektoncd/catalog.git"
      # The revision when a reference names none.
      defaultRevision: main
      # The organisation when a reference names none.
      defaultOrg: ""
      # How long one fetch may take.
      fetchTimeout: "1m"
      # The Git host's API, such as github, gitlab, gitea, bitbucketserver or bitbucketcloud.
      scmType: github
      # That API's URL, for a host of your own.
      serverURL: ""
      # The Secret with that API's token.
      apiTokenSecret:
        # The Secret's name.
        name: ""
        # The entry's key.
        key: ""
        # The Secret's namespace.
        namespace: default
      # How a failed fetch is retried.
      # backoff:
      #   # The delay before the first retry.
      #   duration: ""
      #   # The factor by which the delay grows.
      #   factor: 0
      #   # The fraction of a delay that may be added to it at random.
      #   jitter: 0
      #   # The number of attempts.
      #   steps: 0
      #   # The longest delay.
      #   cap: ""
    # Resolution from OCI bundles.
    bundles:
      # Enable the http resolver.
      enabled: true
      # The kind when a reference names none.
      defaultKind: task
      # The ServiceAccount whose pull Secrets are used.
      defaultServiceAccount: default
    # Resolution from other namespaces.
    cluster:
      # Enable the http resolver.
      enabled: true
      # The kind when a reference names none.
      defaultKind: task
      # The namespace when a reference names none.
      defaultNamespace: ""
      # The only namespaces to read. Empty allows all.
      allowedNamespaces: []
      # Namespaces never to read.
      blockedNamespaces: []
    # Resolution from Artifact Hub or a Tekton Hub.
    hub:
      # Enable the http resolver.
      enabled: true
      # The hub when a reference names none.
      # One of: artifact, tekton.
      defaultType: artifact
      # The kind when a reference names none.
      defaultKind: task
      # Artifact Hub.
      artifactHub:
        # Its URL. Defaults to the public Artifact Hub.
        # url: ""
        # The catalog of Tasks.
        taskCatalog: tekton-catalog-tasks
        # The catalog of Pipelines.
        pipelineCatalog: tekton-catalog-pipelines
      # A Tekton Hub.
      tektonHub:
        # Its API's URL.
        # url: ""
        # The catalog.
        catalog: Tekton
    # Resolution from URLs.
    http:
      # Enable the http resolver.
      enabled: true
      # How long one fetch may take.
      fetchTimeout: "1m"

# Tekton Triggers.
triggers:
  # Install the Manual Approval Gate.
  enabled: true
  # Feature flags.
  features:
    # The least stable level of API fields to allow.
    # One of: stable, alpha.
    apiFields: stable
  # Defaults for EventListeners. Their user and group IDs are always left to the SCC.
  # defaults:
  #   # The ServiceAccount of EventListeners. Defaults to `pipeline` if the agent creates that, and otherwise to
  #   # `default`.
  #   serviceAccount: ""
  # The controller of EventListeners.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The admission webhook.
  # webhook:
  #   # Its Deployment.
  #   workload: {}
  # The server of the built-in ClusterInterceptors.
  # interceptors:
  #   # Its Deployment.
  #   workload: {}

# Tekton Chains.
chains:
  # Install the Manual Approval Gate.
  enabled: true
  # The Secret `signing-secrets`, which survives uninstall.
  signingSecret:
    # Have `helm osp apply` or the hooks generate a signing key if the Secret is empty. An existing key is never
    # replaced.
    generate: false
  # What is signed, and where it is stored.
  artifacts:
    # Provenance of TaskRuns.
    taskRun:
      # The payload's format.
      # One of: in-toto, slsa/v1, slsa/v2alpha3, slsa/v2alpha4.
      format: in-toto
      # Where to store it. An empty list turns it off.
      # Any of: tekton, oci, gcs, docdb, grafeas, kafka, archivista.
      storage: ["oci"]
      # What signs it.
      # One of: x509, kms, none.
      # signer: ""
    # Provenance of PipelineRuns.
    pipelineRun:
      # The payload's format.
      # One of: in-toto, slsa/v1, slsa/v2alpha3, slsa/v2alpha4.
      format: in-toto
      # Where to store it. An empty list turns it off.
      # Any of: tekton, oci, gcs, docdb, grafeas, archivista.
      storage: ["oci"]
      # What signs it.
      # One of: x509, kms, none.
      # signer: ""
      # Take inputs and outputs from the child TaskRuns too.
      # deepInspection: false
    # Signatures of built images.
    oci:
      # The payload's format.
      # One of: simplesigning.
      format: simplesigning
      # Where to store it. An empty list turns it off.
      # Any of: tekton, oci, gcs, docdb, grafeas, kafka, archivista.
      storage: ["oci"]
      # What signs it.
      # One of: x509, kms, none.
      # signer: ""
  # The settings of each storage back end.
  # storage:
  #   # Google Cloud Storage.
  #   gcs:
  #     # The bucket.
  #     bucket: ""
  #   # An OCI registry.
  #   oci:
  #     # The repository for signatures. By default they are stored beside each image.
  #     repository: ""
  #     # Reach it without verifying TLS.
  #     insecure: false
  #     # How signatures and attestations are encoded. Defaults to `dsse`.
  #     # One of: dsse, sigstore-bundle.
  #     encodingFormat: ""
  #   # A document database.
  #   docDB:
  #     # The collection's URL.
  #     url: ""
  #     # The MongoDB server's URL, which must not hold a password.
  #     mongoServerURL: ""
  #     # A mounted directory whose file MONGO_SERVER_URL holds the MongoDB server's URL.
  #     mongoServerURLDir: ""
  #     # A mounted file that holds the MongoDB server's URL.
  #     mongoServerURLPath: ""
  #   # Grafeas.
  #   grafeas:
  #     # The project.
  #     projectID: ""
  #     # The prefix of note names.
  #     noteID: ""
  #     # The notes' readable name.
  #     noteHint: ""
  #   # Archivista.
  #   archivista:
  #     # Its URL.
  #     url: ""
  #   # A message queue.
  #   pubSub:
  #     # The kind of queue.
  #     # One of: inmemory, kafka.
  #     provider: ""
  #     # The topic.
  #     topic: ""
  #     # Kafka's brokers, as host:port.
  #     kafkaBootstrapServers: []
  # The builder's identity in provenance.
  # builderID: ""
  # The build type in provenance.
  # One of: https://tekton.dev/chains/v2/slsa, https://tekton.dev/chains/v2/slsa-tekton.
  # buildType: ""
  # The settings of each signer.
  # signers:
  #   # Signing with the key in `signing-secrets`, or keyless.
  #   x509:
  #     # Keyless signing.
  #     fulcio:
  #       # Get certificates from Fulcio.
  #       enabled: false
  #       # Its URL.
  #       address: ""
  #       # The OIDC issuer.
  #       issuer: ""
  #       # The source of the identity token, such as google, spiffe, github or filesystem.
  #       provider: ""
  #     # A mounted file with the identity token for Fulcio.
  #     identityTokenFile: ""
  #     # The mirror of Sigstore's trust root.
  #     tufMirrorURL: ""
  #   # Signing with a key management service.
  #   kms:
  #     # The key's URI.
  #     ref: ""
  #     # How to log in to Vault.
  #     auth:
  #       # The server's URL.
  #       address: ""
  #       # A Secret with the token, which the chart mounts and passes as the token path.
  #       tokenSecret:
  #         # The Secret's name.
  #         name: ""
  #         # The entry's key.
  #         key: ""
  #       # A file with the token, mounted by other means.
  #       tokenPath: ""
  #       # Login by OIDC.
  #       oidc:
  #         # The login method's path.
  #         path: ""
  #         # The role to assume.
  #         role: ""
  #         # A mounted file with the token to log in with.
  #         tokenPath: ""
  #       # The identity for that login, from SPIRE.
  #       spire:
  #         # The agent's socket.
  #         socket: ""
  #         # The token's audience.
  #         audience: ""
  # The Rekor transparency log.
  transparency:
    # Upload signatures.
    enabled: false
    # Upload only for runs annotated `chains.tekton.dev/transparency-upload`.
    requireAnnotation: false
    # The log's URL. Defaults to the public Rekor.
    # url: ""
  # The controller.
  controller:
    # Its Deployment or StatefulSet.
    # workload: {}
    # Its concurrency.
    tuning:
      # How replicas share the work: by leader election, by StatefulSet ordinal with one bucket for each replica, or
      # not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The number of buckets into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests per second to the API server.
      # kubeAPIQPS: 0
      # Requests in a burst to the API server.
      # kubeAPIBurst: 0

# Tekton Results.
results:
  # Install the Manual Approval Gate.
  enabled: true
  # The PostgreSQL database.
  database:
    # Whether the chart runs PostgreSQL, or you do.
    # One of: internal, external.
    type: internal
    # The database server's host name. Required for an external database.
    # host: ""
    # Its port. Defaults to 5432.
    # port: 0
    # The database. Defaults to `tekton-results`.
    # name: ""
    # PostgreSQL's sslmode. Defaults to `disable`.
    # One of: disable, allow, prefer, require, verify-ca, verify-full.
    # sslMode: ""
    # A mounted file with the server's CA.
    # sslRootCert: ""
    # Migrate the database schema at startup. On by default.
    # autoMigration: false
    # The Secret with the user and the password.
    # credentialsSecret:
    #   # A Secret of your own. If unset, the chart creates `tekton-results-postgres` with a generated password. That
    #   # needs access to the cluster, so name a Secret under Argo CD or `helm template`.
    #   name: ""
    #   # The user's key in your Secret. Defaults to POSTGRES_USER.
    #   userKey: ""
    #   # The password's key in your Secret. Defaults to POSTGRES_PASSWORD.
    #   passwordKey: ""
    # The internal database's PersistentVolumeClaim.
    persistence:
      # Its size. `helm osp apply` grows the claim if its StorageClass allows that. It never shrinks.
      size: "1Gi"
      # Its StorageClass, which cannot change later. Defaults to the cluster's default.
      # storageClassName: ""
    # The internal database's StatefulSet.
    # workload: {}
  # Where the logs of runs are kept.
  # logs:
  #   # Serve logs. Off by default, unless `lokiStack` is set.
  #   enabled: false
  #   # The store. Defaults to File, or Loki with `lokiStack`.
  #   # One of: File, S3, GCS, Loki, Blob, Splunk.
  #   type: ""
  #   # The directory or prefix in the store. Defaults to `/logs`.
  #   path: ""
  #   # The size of the streaming buffer, in bytes.
  #   bufferSize: 0
  #   # Logs in files.
  #   file:
  #     # A PersistentVolumeClaim of yours, mounted at `path`.
  #     claimName: ""
  #   # Logs in S3.
  #   s3:
  #     # A Secret with the S3_* variables: bucket, endpoint, region and keys.
  #     secretName: ""
  #   # Logs in Google Cloud Storage.
  #   gcs:
  #     # The bucket.
  #     bucket: ""
  #     # An emulator to use instead.
  #     emulatorHost: ""
  #     # A Secret with the service account's key file.
  #     credentialsSecret:
  #       # The Secret's name.
  #       name: ""
  #       # The entry's key.
  #       key: ""
  #   # A LokiStack of OpenShift Logging, from which the plugin's settings follow.
  #   lokiStack:
  #     # Its name.
  #     name: ""
  #     # Its namespace.
  #     namespace: ""
  #   # How to read logs that a forwarder stored.
  #   plugin:
  #     # The store's URL.
  #     url: ""
  #     # The path of its API behind a gateway.
  #     proxyPath: ""
  #     # A mounted file with the bearer token.
  #     tokenPath: ""
  #     # The label that holds the namespace.
  #     namespaceKey: ""
  #     # Labels to add to every query.
  #     staticLabels: {}
  #     # The store's CA certificate, in PEM.
  #     caCert: ""
  #     # Verify the store's certificate. On by default.
  #     verifyTLS: false
  #     # How far the forwarder may lag, in whole minutes.
  #     forwarderDelay: ""
  #     # The most lines in one query.
  #     queryLimit: 0
  #     # Parameters to add to every query.
  #     queryParams: {}
  #     # Matches the parts of a log that is split over several objects.
  #     multipartRegex: ""
  # The API server.
  api:
    # The port for gRPC and REST. Defaults to 8080.
    # port: 0
    # The log level. Defaults to `info`.
    # One of: debug, info, warn, error, dpanic, panic, fatal.
    # logLevel: ""
    # Access control.
    # auth:
    #   # Check callers against the cluster's RBAC. On by default.
    #   enabled: false
    #   # Honour impersonation headers. On by default.
    #   impersonation: false
    # Prometheus metrics.
    # metrics:
    #   # Their port. Defaults to 9090.
    #   port: 0
    #   # Record latency histograms.
    #   histograms: false
    # The Route to the API.
    route:
      # Create the PodDisruptionBudget.
      enabled: true
      # Its host name. If unset, the router picks one.
      # host: ""
      # The path to serve.
      # path: ""
      # Where TLS is terminated. The API serves only TLS, so `edge` cannot reach it.
      # One of: reencrypt, passthrough, edge.
      termination: reencrypt
    # Its Deployment.
    # workload: {}
  # The controller that sends runs to the API.
  watcher:
    # Its Deployment or StatefulSet.
    # workload: {}
    # Its concurrency.
    tuning:
      # How replicas share the work: by leader election, by StatefulSet ordinal with one bucket for each replica, or
      # not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The number of buckets into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests per second to the API server.
      # kubeAPIQPS: 0
      # Requests in a burst to the API server.
      # kubeAPIBurst: 0
  # What that controller stores, and which runs it then deletes.
  # archive:
  #   # Also store runs that have not finished yet. On by default.
  #   incompleteRuns: false
  #   # Store the Events of runs. Off by default.
  #   events: false
  #   # Send logs to the API. The default follows `results.logs`.
  #   logs: false
  #   # Put a time before each line of a log. Off by default.
  #   logTimestamps: false
  #   # The labels of a run to copy into its summary. Defaults to `tekton.dev/pipeline`.
  #   summaryLabels: []
  #   # The annotations of a run to copy into its summary.
  #   summaryAnnotations: []
  #   # Annotate each run with the names of its records. On by default.
  #   annotateRuns: false
  #   # How long the deletion of a run waits for it to be stored. Defaults to 10m.
  #   storeDeadline: ""
  #   # How long a finished TaskRun waits for the log forwarder. Defaults to 150s.
  #   forwardBuffer: ""
  #   # How long storing one log may take. Defaults to 5m.
  #   logTimeout: ""
  #   # How long storing one run may take. Defaults to 30s.
  #   reconcileTimeout: ""
  #   # When to look again at a run that may not be deleted yet. Defaults to 10m.
  #   requeueInterval: ""
  #   # Deletion of stored runs from the cluster.
  #   deletion:
  #     # How long a finished run is kept. If unset or `0s`, no run is deleted. A negative duration deletes each run at
  #     # once.
  #     gracePeriod: ""
  #     # Delete only the runs that match this label selector.
  #     labelSelector: ""
  #     # Do not delete a run that has an owner reference. On by default.
  #     checkOwner: false
  # Deletion of old records.
  retention:
    # When to delete.
    schedule: "5 5 * * 0"
    # How long records are kept: a duration, or whole days such as `30d`.
    maxAge: "30d"
    # Other ages for some records. Each policy has a `name`, a `retention` such as `90d`, and a `selector` with any of
    # `matchNamespaces`, `matchStatuses`, `matchLabels` and `matchAnnotations`. The first that matches a run counts.
    # policies: []
    # The retention agent's Deployment.
    # workload: {}

# Pipelines as Code.
pipelinesAsCode:
  # Install the Manual Approval Gate.
  enabled: true
  # The main controller's settings.
  settings:
    # The name under which status is reported.
    applicationName: "Pipelines as Code CI"
    # A Tekton Dashboard to link to.
    dashboardURL: ""
    # Fetch Tasks that a PipelineRun's annotations name.
    remoteTasks: true
    # Ignore the push event of a commit that is part of a pull request.
    skipPushForPullRequestCommits: true
    # How many runs of one PipelineRun definition are kept.
    keepRuns:
      # The number for a PipelineRun that does not set `max-keep-runs`. 0 keeps all.
      default: 0
      # The highest `max-keep-runs` that a PipelineRun may set. 0 means no limit.
      max: 0
    # The `/ok-to-test` comment.
    okToTest:
      # The approval also applies to later pushes.
      remember: false
      # The comment must name the commit.
      requireSHA: false
    # Cancelling a run when a newer commit supersedes it.
    cancelInProgress:
      # For pull requests.
      onPullRequest: false
      # For pushes.
      onPush: false
    # The Secret with Git credentials that each run gets.
    gitAuthSecret:
      # Create the PodDisruptionBudget.
      enabled: true
      # Limit a GitHub App's token to the event's repository.
      scopeToRepository: true
      # More repositories for that token, as owner/name.
      extraRepositories: []
    # The end of a failed step's log, in the status report.
    errorSnippet:
      # Show the excerpt.
      enabled: true
      # Its length.
      lines: 3
    # Annotations on a pull request, from errors found in logs.
    errorDetection:
      # Search the logs for errors.
      enabled: true
      # How many lines from the end. -1 searches all.
      maxLines: 50
      # What an error looks like, with the groups filename, line and error.
      regexp: "^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([ ]*)?(?P<error>.*)"
    # A namespace and a Repository for each new GitHub repository.
    autoConfigure:
      # Create the namespace and the Repository automatically.
      enabled: false
      # The namespace's name, as a Pipelines as Code template.
      namespaceTemplate: ""
      # The Repository's name, as a Pipelines as Code template.
      repositoryTemplate: ""
    # Events from Bitbucket Cloud.
    bitbucketCloud:
      # Accept events only from Atlassian's addresses.
      checkSourceIP: true
      # More addresses or networks to accept.
      extraSourceIPs: []
    # Another console to link to. Its `{{ … }}` placeholders are Pipelines as Code's own.
    console:
      # Its name.
      name: ""
      # Its home page.
      url: ""
      # A PipelineRun's page.
      runURL: ""
      # A task's log.
      taskLogURL: ""
      # A namespace's page.
      namespaceURL: ""
    # The PipelineRun labels that become attributes of traces.
    tracingLabels:
      # The label with the action.
      action: ""
      # The label with the application.
      application: ""
      # The label with the component.
      component: ""
    # The default catalog of Tasks.
    hub:
      # The URL of the hub's API.
      url: "https://artifacthub.io/api/v1"
      # The kind of hub. If unset, the controller asks the hub.
      # One of: artifacthub, tektonhub.
      # type: ""
      # The catalog's name in the hub.
      # name: ""
    # More catalogs, by the id that annotations use.
    catalogs: {}
  # The Route at which Git hosts deliver events.
  route:
    # Create the PodDisruptionBudget.
    enabled: true
    # Its host name. If unset, the router picks one.
    # host: ""
  # The controller, which receives events from Git hosts.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The watcher, which reports the status of runs.
  # watcher:
  #   # Its Deployment.
  #   workload: {}
  # The admission webhook for Repositories.
  # webhook:
  #   # Its Deployment.
  #   workload: {}
  # More controllers by name, one for each further GitHub App.
  extraControllers: {}

# Deletion of finished runs.
pruner:
  # Delete finished runs.
  enabled: true
  # Which pruner to use: the agent, on a schedule, or Tekton's event-based pruner, as runs finish.
  # One of: schedule, event.
  mode: schedule
  # The scheduled pruner. It needs `agent.image`, or a job of your own that runs `helm osp prune`.
  schedule:
    # When to prune, as a cron schedule in UTC. If empty, only namespaces with a schedule of their own are pruned.
    cron: "0 8 * * *"
    # How long after its scheduled time a missed pruning may still start.
    # startingDeadline: ""
    # What to prune.
    # Any of: pipelinerun, taskrun.
    resources: ["pipelinerun"]
    # What to keep in each namespace: a count (100) or an age in whole minutes (24h).
    keep: 100
    # Count the runs of each Pipeline and Task separately, rather than those of the whole namespace.
    perResource: false
  # The event-based pruner. With no limit set at all, it keeps 100 runs of each outcome.
  event:
    # The most specific level at which limits may be set.
    # One of: global, namespace, resource.
    enforcedLevel: global
    # How long a finished run is kept.
    # ttl: ""
    # How many runs of each outcome are kept, unless the next two settings override it.
    # historyLimit: 0
    # How many successful runs are kept.
    # successfulHistoryLimit: 0
    # How many failed runs are kept.
    # failedHistoryLimit: 0
    # Limits by namespace, within the global ones.
    namespaces: {}
    # The controller.
    # controller:
    #   # Its Deployment.
    #   workload: {}
    # The webhook that validates pruner ConfigMaps.
    # webhook:
    #   # Its Deployment.
    #   workload: {}

# Ready-made objects for users.
addons:
  # ClusterTriggerBindings for GitHub, GitLab and Bitbucket. They need Triggers.
  triggerBindings: true

# The Tasks, StepActions and templates of the second chart, openshift-pipelines-catalog.
catalog:
  # Install the catalog. If false, its chart renders nothing.
  enabled: true
  # The Tasks, such as git-clone and buildah.
  tasks: true
  # The StepActions git-clone, cache-fetch and cache-upload.
  stepActions: true
  # The Pipelines that the console's Import from Git offers. They need the Tasks.
  pipelineTemplates: true
  # Objects to leave out, as Kind/name. Under Argo CD, list here any object of your own that has the same name,
  # because the chart cannot detect it.
  exclude: []
  # Full image references for the steps. Each defaults to a public image.
  # images:
  #   # For git-clone and git-cli.
  #   git: ""
  #   # For buildah, buildah-ns and the s2i Tasks.
  #   buildah: ""
  #   # For skopeo-copy.
  #   skopeo: ""
  #   # For openshift-client. Defaults to the cluster's own `oc` image in the internal registry.
  #   oc: ""
  #   # For tkn.
  #   tkn: ""
  #   # For opc. Defaults to the image of tkn, which runs the commands that the two have in common.
  #   opc: ""
  #   # For kn and kn-apply.
  #   kn: ""
  #   # For maven.
  #   maven: ""
  #   # For cache-fetch and cache-upload.
  #   cache: ""
  # The user ID of the steps that do not need root. `auto` lets the namespace's SCC choose, which restricted-v2
  # requires.
  runAsUser: 65532

# The Pipelines pages of the OpenShift console.
consolePlugin:
  # Serve the plugin. It is off by default because its only public images are moving tags.
  enabled: false
  # The web server's Deployment.
  # workload: {}

# The ApprovalTask custom task.
manualApprovalGate:
  # Install the Manual Approval Gate.
  enabled: false
  # The controller.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The admission webhook.
  # webhook:
  #   # Its Deployment.
  #   workload: {}

# Queueing of PipelineRuns by Kueue, on one cluster or several. It is a preview, as it is upstream.
scheduler:
  # Install it. Kueue 0.15 or newer must be in the cluster first.
  enabled: false
  # How many PipelineRuns may run at once. It creates the ClusterQueue openshift-pipelines, and
  # gives each tenant a LocalQueue that leads there.
  # maxRuns: 0
  # More limits for that ClusterQueue, by the name of a resource that an expression asks for.
  quotas: {}
  # A ClusterQueue of your own, in place of `maxRuns`. Each tenant gets a LocalQueue that leads there.
  # With neither, you create the LocalQueues.
  # clusterQueue: ""
  # The LocalQueue of a run that names none.
  queueName: pipelines-queue
  # Queue every new run. Off, only runs that name a queue wait, so that the queue empties.
  queueNewRuns: true
  # Namespaces whose runs start at once. The install namespace and the platform's are always left out.
  excludedNamespaces: []
  # CEL expressions that give a new run a priority, resources, labels or annotations.
  expressions: []
  # WorkloadPriorityClasses to create, each with its value. The higher value leaves the queue first.
  priorityClasses: {"tekton-kueue-default":0}
  # A hub queues runs and sends them to its spokes, which run them.
  # One of: single, hub, spoke.
  role: single
  # On a hub with `maxRuns`: each spoke, with the Secret in Kueue's namespace that holds its kubeconfig.
  spokes: {}
  # The namespace in which Kueue runs.
  kueueNamespace: kueue-system
  # The controller, which asks Kueue for each run's turn and then starts the run.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The webhook, which puts new runs into the queue.
  # webhook:
  #   # Its Deployment.
  #   workload: {}
  # On a hub: copies the Git Secret of a run of Pipelines as Code to its spoke.
  # syncer:
  #   # Its Deployment.
  #   workload: {}
  # On a hub: shows the console the TaskRuns, pods and logs of the spokes.
  # proxy:
  #   # Its Deployment.
  #   workload: {}

# Patches for rendered objects, keyed by Kind/name and applied last. Maps are merged, null removes a key, lists
# of named items are merged by name, and other lists are replaced. Naming an object that neither chart renders is
# an error.
overrides: {}

# Whole objects to add, keyed by Kind/name, which gives their kind and name. They are
# not treated as templates.
extraObjects: {}
