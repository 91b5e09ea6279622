# Where the chart departs from the operator on purpose. docs/parity.md shows
# `what` and `why`; after a change, run: go test ./test/parity -run Manual -update
#
# `lines` are globs over the test's output: * is any text, and (a|b) is either.
# A glob that matches nothing in any recording fails the test.

- what: None of the operator's own objects
  why: There is no operator, and so no TektonInstallerSets, component resources or operator webhooks.
  lines:
    - "operator only: (Tekton*|SyncerService|OpenShiftPipelinesAsCode|ManualApprovalGate)/*"
    - "operator only: *WebhookConfiguration/(|config.|validation.)webhook.operator.tekton.dev"
    - "operator only: Secret/openshift-operators/tekton-operator-webhook-certs"

- what: A TektonResult that nothing reconciles, with its CRD and a role to read it
  why: The console finds Results by that object. It owns nothing, and an operator that is installed later takes it over.
  lines:
    - "chart only: *(tektonresults.operator.tekton.dev|openshift-pipelines-results-console)*"
    - "chart only: Group/system:authenticated access operator.tekton.dev/tektonresults everywhere = get list watch"

- what: Nothing in user namespaces
  why: A chart cannot follow namespaces as they come and go. The agent, or `helm osp tenants sync`, creates these objects.
  lines:
    - "operator only: Namespace/*"
    - "operator only: ServiceAccount/*/pipeline"
    - "operator only: ConfigMap/*/config-(service|trusted)-cabundle"
    - "operator only: RoleBinding/*/(openshift-pipelines-edit|pipelines-scc-rolebinding)"
    - "operator only: Role/*/pipelines-scc-role"
    - "operator only: ClusterRoleBinding/openshift-pipelines-clusterinterceptors"

- what: No proxy webhook and no pruner CronJobs
  why: The agent injects proxy settings and CA bundles, and prunes on schedule.
  lines:
    - "operator only: (Deployment|Service|HorizontalPodAutoscaler)/tekton-operator-proxy-webhook"
    - "operator only: (ServiceAccount|*Role|*RoleBinding)/tekton-operators-proxy-(admin|webhook|webhook-admin)"
    - "operator only: (Secret/proxy-webhook-certs|ConfigMap/tekton-operator-proxy-webhook-config-leader-election)"
    - "operator only: *WebhookConfiguration/(annotation|namespace|proxy).operator.tekton.dev"
    - "operator only: (CronJob|ServiceAccount|ClusterRole|ClusterRoleBinding)/tekton-resource-pruner(|-*)"

- what: No Tasks, StepActions, pipeline templates, samples or CLI download in this chart
  why: They are in the second chart, the [catalog](catalog.md), which has tests of its own. It links to `tkn` instead of serving it.
  lines:
    - "operator only: (Task|StepAction|Pipeline|ConsoleYAMLSample|ConsoleQuickStart|ConsoleCLIDownload)/*"
    - "operator only: (Deployment|Service|Route)/tkn-cli-serve"
    - "operator only: (ConfigMap|Role|RoleBinding)/openshift/pipelines-as-code-(pipelinerun-*|templates)"
    - "operator only: (Role|RoleBinding)/tekton-ecosystem-*"
    - "operator only: (*Role|RoleBinding)/(|openshift/)tekton-default-(|openshift-)pipelines-view"
    - "operator only: Group/system:authenticated access core/configmaps[pipelines-as-code-*] in openshift = get list"
    - "operator only: Group/system:authenticated access (tekton.dev/*|apps/deployments) in openshift(|-pipelines) = get list"

- what: Other descriptive labels and annotations
  why: The labels of Helm and the chart replace those of the operator. The test still compares which objects each selector matches.
  lines:
    - "(operator only|chart only|changed): * labels.(app|name|version|app.kubernetes.io/*|helm.sh/chart|*.tekton.dev/release|openshift-pipelines.org/version) = *"
    - "(operator only|chart only): * pod.labels.(app|version|app.kubernetes.io/(part-of|version)|*.tekton.dev/release) = *"
    - "operator only: * (|pod.)(labels|annotations).(operator.tekton.dev/*|manifestival|*release.openshift.io/*|networkoperator.openshift.io/ignore-errors) = *"
    - "operator only: * annotations.kubectl.kubernetes.io/last-applied-configuration = *"
    - "(operator|chart) only: (WorkloadPriorityClass/* description|Service/tekton-kueue-* labels.control-plane) = *"
    - "(operator|chart) only: ValidatingWebhookConfiguration/config.webhook.pipeline.tekton.dev selects ConfigMap/config-(logging|*-cabundle) = true"

- what: A checksum annotation restarts the pods
  why: It covers every setting that a component reads only at startup. The operator's pod labels cover only replicas, buckets and the watcher's flags.
  lines:
    - "chart only: * pod.annotations.openshift-pipelines.org/config-checksum = *"
    - "operator only: * pod.labels.(deployment.spec.replicas|*.data.buckets|tekton-results-watcher.data.*) = *"

- what: Secrets with data are annotated so that they are never deleted
  why: Neither Helm, Argo CD nor Flux may delete the signing keys or the database password, and Flux may not undo a change of the password.
  lines:
    - "chart only: Secret/(signing-secrets|tekton-results-postgres) annotations.(helm.sh/resource-policy|argocd.argoproj.io/sync-options) = *"
    - "chart only: Secret/tekton-results-postgres annotations.helm.toolkit.fluxcd.io/driftDetection = *"

- what: Admission policies protect the CRDs, the signing key and the Results database
  why: Deleting a CRD deletes every object of its kind, and a lost key or database cannot be recreated.
  lines:
    - "chart only: ValidatingAdmissionPolicy(|Binding)/openshift-pipelines-(crds|data)"

- what: The Triggers webhook skips the chart's own objects, and the webhooks for its ConfigMaps fail open
  why: >-
    A webhook registers its rules before it is ready to serve, and Helm deletes its pod before its configuration. The operator retries,
    but Helm would fail. Users' own objects are validated as before, and so are the ConfigMaps while the webhook is up.
  lines:
    - "chart only: *WebhookConfiguration/(|validation.)webhook.triggers.tekton.dev *matchConditions*"
    - "chart only: ValidatingWebhookConfiguration/config.webhook.* *.(failurePolicy = \"Ignore\"|timeoutSeconds = 2)"
    - "*: ValidatingWebhookConfiguration/validation.webhook.pruner.tekton.dev *global*(operations|failurePolicy)*"

- what: Every webhook has a probe, and none makes the namespace the owner of its configurations
  why: A rollout keeps the old pod until the new one listens. Argo CD never deletes an object that has an owner.
  lines:
    - "chart only: Deployment/*-webhook pod.containers[*].startupProbe.*"
    - "chart only: Deployment/tekton-(pipelines|triggers)-webhook *.env[WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP].value = \"true\""

- what: Every container requests CPU and memory
  why: A pod without requests is the first that a busy node starves or evicts.
  lines:
    - "chart only: * pod.containers[*].resources.requests.(cpu = \"(10|50|100)m\"|memory = \"(64|128)Mi\")"

- what: Commands, images and environment variables match the upstream images
  why: >-
    The Approval Gate's binaries have other paths there, and the resolvers' git is Alpine's, which needs `GIT_SSL_CAINFO`.
    Pipelines as Code 0.42.3 was published after its repository moved. The console plugin's image follows the cluster's version.
  lines:
    - "operator only: Deployment/manual-approval-gate-* pod.containers[*].command = *"
    - "chart only: */tekton-pipelines-remote-resolvers pod.containers[controller].env[GIT_SSL_CAINFO].value = *"
    - "changed: Deployment/pipelines-as-code-* *.image = \"ghcr.io/openshift-pipelines/*:v0.42.3\" -> \"ghcr.io/tektoncd/*:v0.42.3\""
    - "changed: Deployment/pipelines-console-plugin *.image = * -> \"ghcr.io/openshift-pipelines/console-plugin:release-v1.2(2|3).x\""

- what: Manual Approval Gate 0.9.3, with its narrower roles
  why: >-
    Under the operator, every signed-in user may write TaskRuns in every namespace, and an approver may lower the number of
    approvals required. Here, an approver needs `edit` in the namespace, or a RoleBinding to `manual-approval-gate-approver`.
  in: "(*/statefulset|1.24.0/tuned)/*"
  lines:
    - "changed: */manual-approval-gate-* *(version|image) = * -> \"*v0.9.3*\""
    - "chart only: ClusterRole/manual-approval-gate-approver"
    - "operator only: Group/system:authenticated access (openshift-pipelines.org|tekton.dev)/* everywhere = *"

- what: Results' settings for logs take effect
  why: >-
    The watcher sends logs to files, S3 or GCS only with `-logs_api`. The API reads a variable only if its configuration file names it, and
    the operator's file lacks two.
  lines:
    - "chart only: */tekton-results-watcher pod.containers[watcher].args[-logs_api] = \"true\""
    - "chart only: ConfigMap/tekton-results-api-config data.config.LOGGING_PLUGIN_(JSON_MAP|LINE_FORMAT) = \"\""

- what: The interceptors wait five seconds before they stop
  why: Their server closes before the nodes stop sending it requests, and an EventListener drops an event whose interceptor does not answer.
  lines:
    - "chart only: Deployment/tekton-triggers-core-interceptors pod.containers[*].lifecycle.preStop.*"

- what: PostgreSQL has probes, a clean stop, and no NodePort
  why: Only Results needs to reach it, and only once it accepts connections. Without a fast shutdown, open connections would keep it running until it is killed.
  lines:
    - "chart only: StatefulSet/tekton-results-postgres pod.containers[postgres].lifecycle.preStop.*"
    - "chart only: StatefulSet/tekton-results-postgres pod.containers[postgres].(startup|readiness|liveness)Probe.*"
    - "operator only: Service/tekton-results-postgres-service spec.type = \"NodePort\""

- what: PostgreSQL has hooks for Velero and OADP
  why: A copy of the files of a running database may be torn, so a dump is put beside them.
  lines:
    - "chart only: StatefulSet/tekton-results-postgres *annotations.(pre|post).hook.backup.velero.io/*"

- what: With logs in files, the API of Results has a second container
  why: Its own image has no shell, and `helm osp backup` and `restore` must reach the files.
  lines:
    - "chart only: Deployment/tekton-results-api pod.containers[osp-log-files]*"

- what: With logs on, the Service of Results selects only pods that take logs, and a single pod with a log volume stays on its node
  why: The watcher asks only once whether the API takes logs. A ReadWriteOnce volume would block a rollout to another node.
  lines:
    - "chart only: (Service|Deployment)/tekton-results-api* *openshift-pipelines.org/logs = *"
    - "*: Deployment/tekton-results-api pod.affinity.pod(|Anti)Affinity.*"

- what: The chart does not generate the signing key
  why: A template would store it in every revision of the release. `helm osp apply` generates it, once.
  in: "*/tuned/*"
  lines:
    - "operator only: Secret/signing-secrets data.cosign.* = set"

- what: One security context and one pull policy, with no fixed group
  why: Every pod passes `restricted-v2` under whatever IDs its namespace has, and `images.pullPolicy` applies to all of them.
  lines:
    - "operator only: * pod.containers[*].(securityContext.runAsGroup = 65532|imagePullPolicy = \"Always\")"
    - "chart only: * pod.containers[*].securityContext.(runAsNonRoot = true|seccompProfile.type = \"RuntimeDefault\")"
    - "chart only: StatefulSet/tekton-results-postgres pod.containers[postgres].securityContext.readOnlyRootFilesystem = false"

- what: No version in the selectors of Results
  why: A selector cannot change, so it would block every upgrade. A takeover replaces these three workloads.
  lines:
    - "operator only: */tekton-results-* *(elector|matchLabels).app.kubernetes.io/version = *"

- what: PostgreSQL from quay.io, without the start-up wrapper
  why: Red Hat's image needs a subscription. The wrapper only upgrades a version 13 database, which has already happened in every supported version.
  lines:
    - "changed: StatefulSet/tekton-results-postgres pod.containers[postgres].image = * -> \"quay.io/sclorg/postgresql-15-c9s:2*\""
    - "operator only: StatefulSet/tekton-results-postgres *upgrade-scripts*"
    - "operator only: ConfigMap/postgres-upgrade-scripts"

- what: No keys or variables that nothing reads, or that repeat a default
  why: They are the operator's own fields, flags that Tekton has dropped, and the fallback of a failed probe.
  lines:
    - "operator only: ConfigMap/(feature-flags|chains-config) data.(performance.*|enable-custom-tasks|enable-tekton-oci-bundles|embedded-status) = *"
    - "operator only: ConfigMap/chains-config data.transparency.enabled = \"false\""
    - "operator only: ConfigMap/hubresolver-config data.artifact-hub-api = *"
    - "operator only: ConfigMap/* data.hub-catalog-type = \"tektonhub\""
    - "operator only: Deployment/tekton-results-api pod.containers[api].env[(IS_EXTERNAL_DB|ROUTE_*|DB_SECRET_*|LOGGING_PVC_NAME)].value = *"
    - "operator only: Deployment/(pipelines-console-plugin|tekton-kueue-*|proxy-aae) pod.containers[*].env[KUBERNETES_MIN_VERSION].value = *"
    - "operator only: Deployment/proxy-aae pod.containers[*].env[(DEFAULT_LOG_TAIL_LINES|LOG_LEVEL|REQUEST_TIMEOUT)].value = *"

- what: No fields that other controllers or tools write
  why: The autoscaler owns the replicas, and `tkn pac bootstrap` the provider. The controller's URL is known only where the Route's host is set.
  lines:
    - "operator only: Deployment/tekton-pipelines-webhook spec.replicas = *"
    - "operator only: ConfigMap/pipelines-as-code-info data.(controller-url|provider) = *"

- what: Monitoring only for what is installed
  why: The operator also monitors components that are off, and binds a second role to a Prometheus ServiceAccount that does not exist.
  lines:
    - "operator only: ServiceMonitor/openshift-(chains|pruner|triggers|results-*)-monitor"
    - "operator only: ((Role|RoleBinding)/pipelines-as-code-monitoring|ServiceAccount/prometheus-k8s)"

- what: The scheduler's certificates come from the service CA
  why: The cluster then needs no cert-manager.
  in: "*/scheduler*"
  lines:
    - "operator only: (Certificate|Issuer)/tekton-kueue-*"
    - "(operator only|changed): Deployment/tekton-kueue-* pod.volumes[*-certs].secret.*"
    - "(operator|chart) only: */tekton-kueue-* annotations.(cert-manager.io|service.beta.openshift.io)/*"

- what: The scheduler leaves alone, or refuses, the runs that it would lose
  why: >-
    Under the operator, a run waits forever in a namespace that gets no LocalQueue, or with a request that is not a valid quantity.
    One that was created as Pending is started, and one that is created during a rollout of the webhook may be refused.
  in: "*/scheduler*"
  lines:
    - "chart only: MutatingWebhookConfiguration/tekton-kueue-* *.matchConditions*"
    - "chart only: ValidatingAdmissionPolicy(|Binding)/openshift-pipelines-queue"
    - "chart only: Deployment/tekton-kueue-webhook *.lifecycle.preStop.*"
    - "operator only: Deployment/tekton-kueue-* pod.terminationGracePeriodSeconds = 10"

- what: The scheduler's controller may use 1 GiB, and has no permissions on ConfigMaps
  why: It holds every run in memory, and [outgrows the operator's 128 MiB](scheduler.md#figures). It reads no ConfigMap.
  in: "*/scheduler*"
  lines:
    - 'changed: Deployment/tekton-kueue-controller-manager *.limits.memory = "128Mi" -> "1Gi"'
    - "operator only: ServiceAccount/tekton-kueue-controller-manager access core/configmaps in openshift-pipelines = *"

- what: A hub's proxy is ready without a spoke, and a spoke has a role for its hub
  why: >-
    The proxy would otherwise hold up the release. It gets Kueue's namespace as a flag too, since not every build reads the
    variable. Nobody has the role until you bind it.
  in: "*/scheduler-*"
  lines:
    - 'changed: Deployment/proxy-aae *.readinessProbe.httpGet.path = "/ready" -> "/health"'
    - 'chart only: Deployment/proxy-aae *.args[*workers-secret-namespace] = "openshift-kueue-operator"'
    - "chart only: Deployment/proxy-aae *.readOnlyRootFilesystem = true"
    - "chart only: ClusterRole/openshift-pipelines-hub"

- what: The console plugin has its own nginx.conf, and knows the multi-cluster proxy only on a hub
  why: The proxy runs nowhere else.
  lines:
    - "changed: ConfigMap/pipelines-console-plugin data.nginx.conf = *"
    - "operator only: ConsolePlugin/pipelines-console-plugin spec.proxy[1].*"

- what: Settings that the operator loses take effect
  why: >-
    Under the operator, Chains overwrites `config-logging`, sharded Chains has only one bucket, a first install resets the
    event-based pruner's limits, an extra Pipelines as Code controller misses the TLS profile, and the pruner's pods do not spread.
  in: "*/(tuned|statefulset|konflux-prod-2026)/*"
  lines:
    - "changed: ConfigMap/config-logging data.(loglevel.controller|zap-logger-config.encoderConfig.durationEncoder) = *"
    - "chart only: ConfigMap/tekton-chains-config-leader-election data.buckets = \"2\""
    - "(operator|chart) only: ConfigMap/tekton-pruner-default-spec data.global-config.(*istoryLimit|*ttlSecondsAfterFinished) = *"
    - "changed: ConfigMap/tekton-pruner-default-spec data.global-config.enforcedConfigLevel = *"
    - "*: Deployment/ghe-pac-controller pod.containers[*].env[TLS_(MIN_VERSION|CIPHER_SUITES)]*"
    - "(changed|chart only): */tekton-pruner-controller *(matchLabels|selector).app = *"

- what: Version 1.24.0 has Chains 0.29.1
  why: The operator's own source names that patch, which only updates dependencies.
  in: "1.24.0/*"
  lines:
    - "changed: */(chains-info|tekton-chains-controller) * = \"*v0.29.0*\" -> \"*v0.29.1*\""

- what: NetworkPolicies cut off no component, and each one selects a pod
  why: >-
    The operator's policies block the retention agent from the API server, close an extra Pipelines as Code controller altogether, and
    have two for pods that do not exist. The chart's policies select by labels that `podLabels` cannot change, and do not open the
    resolvers' port for probes, which only the kubelet calls.
  in: "1.24.0/*"
  lines:
    - "operator only: NetworkPolicy/(proxy-webhook|tekton-proxy-webhook-default-deny)"
    - "*: NetworkPolicy/results-retention-policy-agent allows * to *"
    - "*: NetworkPolicy/results-postgres allows TCP 5432 from *\"app(|.kubernetes.io/name)\":\"tekton-results-(api|retention-policy-agent)\"*"
    - "operator only: NetworkPolicy/pipeline-resolvers allows TCP 8080 from *"
    - "changed: NetworkPolicy/pipelines-console-plugin closes = [Ingress] -> [Ingress Egress]"
    - "chart only: NetworkPolicy/mag-default-deny selects Deployment/manual-approval-gate-webhook = true"
    - "chart only: ConfigMap/pipelines-info annotations.openshift-pipelines.org/network-policies = *"

- what: The Route of Results re-encrypts
  why: The operator's default is `edge`, which cannot reach an API that serves only TLS.
  lines:
    - 'changed: Route/tekton-results-api spec.tls.termination = "edge" -> "reencrypt"'
