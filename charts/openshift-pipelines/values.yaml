# Generated from pkg/values by `make generate`. Do not edit.
# A setting shown as a comment is unset: its example gives only its type.
# Every `workload` takes these fields:
#
#   # The number of pods. It is left to the autoscaler where there is one.
#   replicas: 0
#   # Replaces the release's image.
#   image: ""
#   # Replaces the container's requests and limits.
#   resources: {}
#   # Variables, each replacing the chart's of the same name.
#   env: []
#   # Arguments, each replacing the chart's flag of the same name.
#   extraArgs: []
#   # Volumes, each replacing the chart's of the same name.
#   volumes: []
#   # Mounts, which replace the chart's of the same volume or path.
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
#     # Create it.
#     enabled: false
#     # The fewest pods. Unset gives the workload's `replicas`, or 1.
#     minReplicas: 0
#     # The most pods. Unset gives 5, or the fewest if that is more.
#     maxReplicas: 0
#     # What to scale on. Unset aims at 100% of the CPU request.
#     metrics: []
#     # How fast to scale.
#     behavior: {}
#   # A PodDisruptionBudget.
#   podDisruptionBudget:
#     # Create it.
#     enabled: false
#     # The pods that may be down at once, as a number or a percentage. Unset gives 1.
#     maxUnavailable: 1

# The OpenShift Pipelines release to run. Empty follows the chart's appVersion.
version: ""

# Where images come from.
images:
  # A mirror, as host[:port][/path]. It replaces the host of every image, and keeps its path and digest.
  # The cluster's own registry is left alone.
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

# The CustomResourceDefinitions. No setting deletes them: every run would go with them.
crds:
  # Render the CRDs. Off, they must come from elsewhere; those already installed stay.
  enabled: true
  # Admission policies refuse to delete the CRDs, the signing key and the Results database,
  # or to hand them to another owner.
  protection: true

# Labels for every object.
commonLabels: {}

# Annotations for every object.
commonAnnotations: {}

# Metadata of the release namespace. Helm cannot write it: `helm osp apply` and the
# hooks do, and the notes print the command.
namespaceMetadata:
  # Labels to set.
  labels: {}
  # Annotations to set.
  annotations: {}

# Scheduling and resources of every workload. A component's `workload` wins over it.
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

# ServiceMonitors, alerts, a dashboard, and the rights that OpenShift's Prometheus needs.
monitoring:
  # Let the cluster's Prometheus scrape the controllers.
  enabled: true
  # A PrometheusRule with an alert for each way in which CI breaks. Unset, it is there if the cluster serves that kind.
  # alerts: false
  # A dashboard under Observe in the console. It is a ConfigMap in the namespace openshift-config-managed.
  dashboard: false

# TLS of the servers that the chart runs. The defaults are OpenShift's Intermediate profile.
tls:
  # Pass this profile to the servers. Off, each uses its own defaults.
  enabled: true
  # The oldest protocol version to accept.
  # One of: 1.0, 1.1, 1.2, 1.3.
  minVersion: "1.2"
  # Cipher suites by their IANA names. Unset gives those of the Intermediate profile.
  # cipherSuites: []

# NetworkPolicies for the product's own pods.
networkPolicy:
  # Close each of the product's pods but for the ports that it serves. Unset, a new install of 1.24
  # or later gets them, and an upgrade keeps what the release has. Under Argo CD, unset is off.
  # enabled: false
  # Policies by name. Each replaces the chart's of that name, whole, or is added.
  policies: {}
  # Names of the chart's policies to leave out.
  exclude: []

# The agent sets up tenant namespaces, injects proxy settings and CA bundles, and prunes on a schedule.
agent:
  # The project's image. Without it there is no agent, no check around Helm and no scheduled pruning.
  # A packaged release has one by default, which `""` switches off.
  # image: ""
  # The agent's Deployment. Every run's pod passes its webhook, so it has two pods and a disruption budget.
  workload: {podDisruptionBudget: {enabled: true}, replicas: 2}
  # The undoing of changes that were made past Helm.
  repair:
    # Put back a deleted or edited Deployment, StatefulSet, ConfigMap, Service or webhook configuration
    # of the release. The agent may then write those, and read the Secrets of its namespace.
    enabled: false

# Jobs that run the checks before and after each install and upgrade.
hooks:
  # Run the hooks, which need `agent.image`, and give `helm test` its test, which does not.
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
  # The `pipeline` ServiceAccount, with its right to use the SCC.
  serviceAccount:
    # Provide it.
    enabled: true
  # The RoleBinding that gives `pipeline` the `edit` role.
  editRoleBinding:
    # Provide it.
    enabled: true
  # The ConfigMaps that OpenShift fills with the trusted and the service CA.
  caBundles:
    # Provide it.
    enabled: true
  # The SecurityContextConstraints of runs.
  scc:
    # The SCC of a namespace that asks for none.
    default: pipelines-scc
    # The loosest SCC that a namespace may ask for with `operator.tekton.dev/scc`.
    # maxAllowed: ""
  # The agent's webhook, which gives run pods the proxy settings and the CA bundles.
  injection:
    # Provide it.
    enabled: true

# Tekton Pipelines, which is always installed.
pipelines:
  # Feature flags.
  features:
    # The least stable API fields to allow.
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
    # Give those containers a read-only root as well.
    readOnlyRootFilesystem: false
    # How results leave a pod.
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
    # Has no effect: StepActions are always on in every supported release.
    stepActions: true
    # Send CloudEvents for CustomRuns. Unset follows the release.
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
  # What a run gets when it does not say.
  # defaults:
  #   # The ServiceAccount. Unset gives `pipeline` where the agent creates it, else Tekton's `default`.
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
  #   # Variables that a pod template may not set.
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
      # The finest label.
      # One of: taskrun, task, namespace.
      level: task
      # The kind of metric for durations.
      # One of: histogram, lastvalue.
      durationType: histogram
    # Metrics of PipelineRuns.
    pipelineRun:
      # The finest label.
      # One of: pipelinerun, pipeline, namespace.
      level: pipeline
      # The kind of metric for durations.
      # One of: histogram, lastvalue.
      durationType: histogram
    # Label counts with the reason that a run ended.
    reasonLabel: false
  # OpenTelemetry traces of reconciliation.
  # tracing:
  #   # Send traces. Unset is off.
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
      # How replicas share the work: by leases, by StatefulSet ordinal with one bucket for
      # each replica, or not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The shares into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests a second to the API server.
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
        # How replicas share the work: by leases, by StatefulSet ordinal with one bucket for
        # each replica, or not at all.
        # One of: leaderElection, statefulSet, none.
        highAvailability: leaderElection
        # The shares into which leader election splits the work.
        # buckets: 0
        # Workers for each kind of object.
        # threads: 0
        # Requests a second to the API server.
        # kubeAPIQPS: 0
        # Requests in a burst to the API server.
        # kubeAPIBurst: 0
    # Resolution from Git repositories.
    git:
      # Serve it.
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
      # How a fetch that has failed is tried again.
      # backoff:
      #   # The first pause.
      #   duration: ""
      #   # What each pause is multiplied by.
      #   factor: 0
      #   # The share of a pause that may be added to it at random.
      #   jitter: 0
      #   # The number of attempts.
      #   steps: 0
      #   # The longest pause.
      #   cap: ""
    # Resolution from OCI bundles.
    bundles:
      # Serve it.
      enabled: true
      # The kind when a reference names none.
      defaultKind: task
      # The ServiceAccount whose pull Secrets are used.
      defaultServiceAccount: default
    # Resolution from other namespaces.
    cluster:
      # Serve it.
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
      # Serve it.
      enabled: true
      # The hub when a reference names none.
      # One of: artifact, tekton.
      defaultType: artifact
      # The kind when a reference names none.
      defaultKind: task
      # Artifact Hub.
      artifactHub:
        # Its URL. Unset gives the public one.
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
      # Serve it.
      enabled: true
      # How long one fetch may take.
      fetchTimeout: "1m"

# Tekton Triggers.
triggers:
  # Install it.
  enabled: true
  # Feature flags.
  features:
    # The least stable API fields to allow.
    # One of: stable, alpha.
    apiFields: stable
  # What an EventListener gets when it does not say. Its user and groups are always left to the SCC.
  # defaults:
  #   # The ServiceAccount. Unset gives `pipeline` where the agent creates it, else Tekton's `default`.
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
  # Install it.
  enabled: true
  # The Secret `signing-secrets`, which survives uninstall.
  signingSecret:
    # Have `helm osp apply` or the hooks create a key where the Secret is empty. A key is never replaced.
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
  #     # The repository. Unset stores beside each image.
  #     repository: ""
  #     # Reach it without verifying TLS.
  #     insecure: false
  #     # How signatures and attestations are encoded. Unset gives `dsse`.
  #     # One of: dsse, sigstore-bundle.
  #     encodingFormat: ""
  #   # A document database.
  #   docDB:
  #     # The collection's URL.
  #     url: ""
  #     # The MongoDB server's URL, which must not hold a password.
  #     mongoServerURL: ""
  #     # A mounted folder whose file MONGO_SERVER_URL holds that URL.
  #     mongoServerURLDir: ""
  #     # A mounted file that holds that URL.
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
    # The log's URL. Unset gives the public one.
    # url: ""
  # The controller.
  controller:
    # Its Deployment or StatefulSet.
    # workload: {}
    # Its concurrency.
    tuning:
      # How replicas share the work: by leases, by StatefulSet ordinal with one bucket for
      # each replica, or not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The shares into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests a second to the API server.
      # kubeAPIQPS: 0
      # Requests in a burst to the API server.
      # kubeAPIBurst: 0

# Tekton Results.
results:
  # Install it.
  enabled: true
  # The PostgreSQL database.
  database:
    # Whether the chart runs PostgreSQL, or you do.
    # One of: internal, external.
    type: internal
    # The server. An external database needs it.
    # host: ""
    # Its port. Unset gives 5432.
    # port: 0
    # The database. Unset gives `tekton-results`.
    # name: ""
    # PostgreSQL's sslmode. Unset gives `disable`.
    # One of: disable, allow, prefer, require, verify-ca, verify-full.
    # sslMode: ""
    # A mounted file with the server's CA.
    # sslRootCert: ""
    # Update the tables at start. Unset is on.
    # autoMigration: false
    # The Secret with the user and the password.
    # credentialsSecret:
    #   # A Secret of your own. Unset, the chart keeps `tekton-results-postgres` and generates
    #   # its password once, which needs a cluster: name one under Argo CD or `helm template`.
    #   name: ""
    #   # The user's key in your Secret. Unset gives POSTGRES_USER.
    #   userKey: ""
    #   # The password's key in your Secret. Unset gives POSTGRES_PASSWORD.
    #   passwordKey: ""
    # The internal database's volume. Kubernetes fixes it once it exists.
    persistence:
      # Its size.
      size: "1Gi"
      # Its StorageClass. Unset gives the cluster's default.
      # storageClassName: ""
    # The internal database's StatefulSet.
    # workload: {}
  # Where the logs of runs are kept.
  # logs:
  #   # Serve logs. Unset is off, unless `lokiStack` is set.
  #   enabled: false
  #   # The store. Unset gives File, or Loki with `lokiStack`.
  #   # One of: File, S3, GCS, Loki, Blob, Splunk.
  #   type: ""
  #   # The folder or prefix in the store. Unset gives `/logs`.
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
  #     # Verify the store's certificate. Unset is on.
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
    # The port for gRPC and REST. Unset gives 8080.
    # port: 0
    # The log level. Unset gives `info`.
    # One of: debug, info, warn, error, dpanic, panic, fatal.
    # logLevel: ""
    # Access control.
    # auth:
    #   # Check callers against the cluster's RBAC. Unset is on.
    #   enabled: false
    #   # Honour impersonation headers. Unset is on.
    #   impersonation: false
    # Prometheus metrics.
    # metrics:
    #   # Their port. Unset gives 9090.
    #   port: 0
    #   # Record latency histograms.
    #   histograms: false
    # The Route to the API.
    route:
      # Create it.
      enabled: true
      # Its host name. Unset, the router picks one.
      # host: ""
      # The path to serve.
      # path: ""
      # Where TLS ends. The API serves only TLS, which `edge` cannot reach.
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
      # How replicas share the work: by leases, by StatefulSet ordinal with one bucket for
      # each replica, or not at all.
      # One of: leaderElection, statefulSet, none.
      highAvailability: leaderElection
      # The shares into which leader election splits the work.
      # buckets: 0
      # Workers for each kind of object.
      # threads: 0
      # Requests a second to the API server.
      # kubeAPIQPS: 0
      # Requests in a burst to the API server.
      # kubeAPIBurst: 0
  # What that controller stores, and which runs it then deletes.
  # archive:
  #   # Store runs while they run, too. Unset is on.
  #   incompleteRuns: false
  #   # Store the Events of runs. Unset is off.
  #   events: false
  #   # Send logs to the API. Unset follows `results.logs`.
  #   logs: false
  #   # Put a time before each line of a log. Unset is off.
  #   logTimestamps: false
  #   # The labels of a run to copy into its summary. Unset gives `tekton.dev/pipeline`.
  #   summaryLabels: []
  #   # The annotations of a run to copy into its summary.
  #   summaryAnnotations: []
  #   # Annotate each run with the names of its records. Unset is on.
  #   annotateRuns: false
  #   # How long the deletion of a run waits for it to be stored. Unset gives 10m.
  #   storeDeadline: ""
  #   # How long a finished TaskRun waits for the log forwarder. Unset gives 150s.
  #   forwardBuffer: ""
  #   # How long storing one log may take. Unset gives 5m.
  #   logTimeout: ""
  #   # How long storing one run may take. Unset gives 30s.
  #   reconcileTimeout: ""
  #   # When to look again at a run that may not be deleted yet. Unset gives 10m.
  #   requeueInterval: ""
  #   # Deletion of stored runs from the cluster.
  #   deletion:
  #     # How long a finished run stays. Unset or `0s` deletes none, and a negative time deletes each at once.
  #     gracePeriod: ""
  #     # Delete only the runs that match this label selector.
  #     labelSelector: ""
  #     # Spare a run that has an owner. Unset is on.
  #     checkOwner: false
  # Deletion of old records.
  retention:
    # When to delete.
    schedule: "5 5 * * 0"
    # How long records are kept: a duration, or whole days such as `30d`.
    maxAge: "30d"
    # The retention agent's Deployment.
    # workload: {}

# Pipelines as Code.
pipelinesAsCode:
  # Install it.
  enabled: true
  # The main controller's settings.
  settings:
    # The name under which status is reported.
    applicationName: "Pipelines as Code CI"
    # A Tekton Dashboard to link to.
    dashboardURL: ""
    # Fetch Tasks that a PipelineRun's annotations name.
    remoteTasks: true
    # Ignore the push of a commit that a pull request holds.
    skipPushForPullRequestCommits: true
    # How many runs of one PipelineRun definition are kept.
    keepRuns:
      # For a definition that does not say. 0 keeps all.
      default: 0
      # The most that a definition may ask for. 0 sets no limit.
      max: 0
    # The `/ok-to-test` comment.
    okToTest:
      # It holds for later pushes too.
      remember: false
      # It must name the commit.
      requireSHA: false
    # Cancelling a run that a newer commit outdates.
    cancelInProgress:
      # For pull requests.
      onPullRequest: false
      # For pushes.
      onPush: false
    # The Secret with Git credentials that each run gets.
    gitAuthSecret:
      # Create it.
      enabled: true
      # Limit a GitHub App's token to the event's repository.
      scopeToRepository: true
      # More repositories for that token, as owner/name.
      extraRepositories: []
    # The end of a failed step's log, in the status report.
    errorSnippet:
      # Show it.
      enabled: true
      # Its length.
      lines: 3
    # Annotations on a pull request, from errors found in logs.
    errorDetection:
      # Search.
      enabled: true
      # How many lines from the end. -1 searches all.
      maxLines: 50
      # What an error looks like, with the groups filename, line and error.
      regexp: "^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([ ]*)?(?P<error>.*)"
    # A namespace and a Repository for each new GitHub repository.
    autoConfigure:
      # Create them.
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
      # The kind of hub. Unset, the controller asks the hub.
      # One of: artifacthub, tektonhub.
      # type: ""
      # The catalog's name in the hub.
      # name: ""
    # More catalogs, by the id that annotations use.
    catalogs: {}
  # The Route at which Git hosts deliver events.
  route:
    # Create it.
    enabled: true
    # Its host name. Unset, the router picks one.
    # host: ""
  # The receiver of events.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The reporter of run status.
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
  # Which pruner: the agent's, on a schedule, or Tekton's, as runs finish.
  # One of: schedule, event.
  mode: schedule
  # The scheduled pruner. It needs `agent.image`, or `helm osp prune` run by other means.
  schedule:
    # When to prune, in UTC. Empty prunes only the namespaces that have a schedule of their own.
    cron: "0 8 * * *"
    # How late a missed turn may still start.
    # startingDeadline: ""
    # What to prune.
    # Any of: pipelinerun, taskrun.
    resources: ["pipelinerun"]
    # What to keep in each namespace: a count (100) or an age in whole minutes (24h).
    keep: 100
    # Count for each Pipeline and Task, rather than for the namespace.
    perResource: false
  # The event-based pruner. With no limit set at all, it keeps 100 runs of each outcome.
  event:
    # The narrowest level whose own limits count.
    # One of: global, namespace, resource.
    enforcedLevel: global
    # How long a finished run is kept.
    # ttl: ""
    # How many runs of each outcome are kept, where the next two do not say.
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
  # Install the catalog. Off, its chart renders nothing.
  enabled: true
  # The Tasks, such as git-clone and buildah.
  tasks: true
  # The StepActions git-clone, cache-fetch and cache-upload.
  stepActions: true
  # The Pipelines that the console's Import from Git offers. They need the Tasks.
  pipelineTemplates: true
  # Objects to leave out, as Kind/name. Argo CD cannot see that you have one of the same
  # name, and needs it listed here.
  exclude: []
  # Full references for the images of the steps. Unset, each is a public image.
  # images:
  #   # For git-clone and git-cli.
  #   git: ""
  #   # For buildah, buildah-ns and the s2i Tasks.
  #   buildah: ""
  #   # For skopeo-copy.
  #   skopeo: ""
  #   # For openshift-client. Unset, it is the cluster's own, from the internal registry.
  #   oc: ""
  #   # For tkn.
  #   tkn: ""
  #   # For opc. Unset, the image of tkn serves the commands that the two have in common.
  #   opc: ""
  #   # For kn and kn-apply.
  #   kn: ""
  #   # For maven.
  #   maven: ""
  #   # For cache-fetch and cache-upload.
  #   cache: ""
  # The user of the steps that need no root. `auto` leaves the choice to the namespace's SCC,
  # as restricted-v2 demands.
  runAsUser: 65532

# The Pipelines pages of the OpenShift console.
consolePlugin:
  # Serve the plugin. It is off by default because its only public images are moving tags.
  enabled: false
  # The web server's Deployment.
  # workload: {}

# The ApprovalTask custom task.
manualApprovalGate:
  # Install it.
  enabled: false
  # The controller.
  # controller:
  #   # Its Deployment.
  #   workload: {}
  # The admission webhook.
  # webhook:
  #   # Its Deployment.
  #   workload: {}

# Patches, keyed by Kind/name and applied last. Maps merge, null removes a key, lists of
# named items merge by name, and other lists are replaced. Naming an object that
# neither chart renders is an error.
overrides: {}

# Whole objects to add, keyed by Kind/name, which gives their kind and name. They are
# not treated as templates.
extraObjects: {}
