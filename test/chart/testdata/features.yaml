# Each feature is rendered alone and, unless marked, with all the others. test/render explains `expect`.
- name: an extra Pipelines as Code controller
  values:
    pipelinesAsCode:
      extraControllers:
        ghe: {settings: {applicationName: GHE}, route: {host: ghe.example.test}}
        spare: {enabled: false}
  expect:
    - Deployment/ghe-pac-controller env.PAC_CONTROLLER_SECRET = ghe-pipelines-as-code-secret
    - ConfigMap/ghe-pipelines-as-code-configmap data.application-name = GHE
    - ConfigMap/ghe-pipelines-as-code-configmap data.remote-tasks = true
    - Route/ghe-pac-controller spec.host = ghe.example.test
    - Deployment/spare-pac-controller kind = absent
- name: catalogs
  values: {pipelinesAsCode: {settings: {catalogs: {ours: {name: tekton, url: "https://hub.example.test"}}}}}
  expect:
    - ConfigMap/pipelines-as-code data.catalog-1-id = ours
    - ConfigMap/pipelines-as-code data.catalog-1-url = https://hub.example.test
- name: the event-based pruner
  values: {pruner: {mode: event, event: {ttl: 2h, namespaces: {team: {ttl: 90s}}}}}
  expect:
    - "ConfigMap/tekton-pruner-default-spec data.global-config = enforcedConfigLevel: global\nnamespaces:\n  team:\n    ttlSecondsAfterFinished: 90\nttlSecondsAfterFinished: 7200\n"
    - Deployment/tekton-pruner-controller kind = Deployment
- name: the approval gate
  values: {manualApprovalGate: {enabled: true}}
  expect:
    - CustomResourceDefinition/approvaltasks.openshift-pipelines.org spec.group = openshift-pipelines.org
    - Deployment/manual-approval-gate-webhook container.image ~ :v0.9.3@
    - ClusterRoleBinding/manual-approval-gate-controller-cluster-access subjects[*].name = manual-approval-gate-controller
    - ClusterRole/manual-approval-gate-approver rules[*].resources = ["approvaltasks"]
    - ClusterRole/manual-approval-gate-approver metadata.labels ~ aggregate-to-edit
- name: the console plugin
  values: {consolePlugin: {enabled: true}}
  expect:
    - ConsolePlugin/pipelines-console-plugin spec.backend.service.port = 8443
    - ConfigMap/pipelines-console-plugin data.nginx\.conf ~ root /usr/share/nginx/html;
- name: an external database
  alone: true
  values: {results: {database: {type: external, host: db.example.test, credentialsSecret: {name: db, userKey: user}}}}
  expect:
    - StatefulSet/tekton-results-postgres kind = absent
    - Secret/tekton-results-postgres kind = absent
    - Deployment/tekton-results-retention-policy-agent env.DB_USER.valueFrom.secretKeyRef = {"key":"user","name":"db"}
    - ConfigMap/tekton-results-api-config data.config ~ DB_HOST='db.example.test'
- name: logs in a file
  values: {results: {logs: {enabled: true, path: /data, bufferSize: 10000000, file: {claimName: logs}}}}
  expect:
    - Deployment/tekton-results-api container.volumeMounts[?(@.name=="tekton-logs")].mountPath = /data
    - Deployment/tekton-results-api env.LOGS_BUFFER_SIZE = 10000000
- name: the watcher sends logs to a store that no forwarder fills
  alone: true
  values: {results: {logs: {enabled: true, file: {claimName: logs}}}}
  expect:
    - Deployment/tekton-results-watcher container.args[-1:] = -logs_api=true
    - Service/tekton-results-api-service spec.selector.openshift-pipelines\.org/logs = true
    - Deployment/tekton-results-api pod.affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight = 100
    - Deployment/tekton-results-api pod.containers[1].volumeMounts[0].name = tekton-logs
- name: logs in S3
  values: {results: {logs: {s3: {secretName: s3}}}}
  expect:
    - Deployment/tekton-results-api env.S3_SECRET_ACCESS_KEY.valueFrom.secretKeyRef.name = s3
    - Deployment/tekton-results-api env.AWS_REQUEST_CHECKSUM_CALCULATION = when_required
- name: logs in GCS
  values: {results: {logs: {gcs: {bucket: logs, credentialsSecret: {name: gcs, key: key.json}}}}}
  expect:
    - Deployment/tekton-results-api env.GOOGLE_APPLICATION_CREDENTIALS = /creds/google/key.json
    - Deployment/tekton-results-api pod.volumes[?(@.name=="google-creds")].secret.secretName = gcs
- name: logs in a LokiStack
  values: {results: {logs: {lokiStack: {name: loki, namespace: logging}}}}
  expect:
    - Deployment/tekton-results-api env.LOGGING_PLUGIN_API_URL = https://loki-gateway-http.logging.svc.cluster.local:8080
    - Deployment/tekton-results-api env.LOGS_API = true
    - ClusterRoleBinding/tekton-results-logs-viewer-app-api roleRef.name = tekton-logging-view
    - Deployment/tekton-results-watcher container.args[-1:] = -auth_mode=$(AUTH_MODE)
    - ConfigMap/tekton-results-api-config data.config ~ LOGGING_PLUGIN_JSON_MAP=''
    - ConfigMap/tekton-results-api-config data.config ~ LOGGING_PLUGIN_LINE_FORMAT=''
- name: a proxy
  values: {proxy: {https: "http://proxy.example.test:3128", noProxy: [.svc, 10.0.0.0/8]}}
  expect:
    - Deployment/tekton-pipelines-remote-resolvers env.HTTPS_PROXY = http://proxy.example.test:3128
    - Deployment/pipelines-as-code-controller env.NO_PROXY = .svc,10.0.0.0/8
    - StatefulSet/tekton-results-postgres env.HTTPS_PROXY =
- name: a TLS profile
  values: {tls: {minVersion: "1.3", cipherSuites: [TLS_AES_128_GCM_SHA256]}}
  expect:
    - Deployment/tekton-pipelines-webhook env.WEBHOOK_TLS_MIN_VERSION = 1.3
    - Deployment/tekton-results-api env.TLS_CIPHER_SUITES = TLS_AES_128_GCM_SHA256
- name: no TLS profile
  alone: true
  values: {tls: {enabled: false}}
  expect:
    - Deployment/tekton-pipelines-webhook env.WEBHOOK_TLS_MIN_VERSION =
- name: a KMS token
  values: {chains: {signers: {kms: {auth: {tokenSecret: {name: vault, key: t}}}}}}
  expect:
    - ConfigMap/chains-config data.signers\.kms\.auth\.token-path = /etc/kms-token/token
    - Deployment/tekton-chains-controller pod.volumes[?(@.name=="kms-token")].secret.items = [{"key":"t","path":"token"}]
- name: by default, git finds the cluster's CAs, the database is probed, and no webhook makes the namespace an owner
  values: {}
  expect:
    - Deployment/tekton-pipelines-remote-resolvers container.volumeMounts[*].mountPath ~ /etc/pki/ca-trust/extracted/pem
    - Deployment/tekton-pipelines-remote-resolvers pod.volumes[*].configMap.items[*].path ~ tls-ca-bundle.pem
    - Deployment/tekton-pipelines-remote-resolvers env.GIT_SSL_CAINFO = /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem
    - Service/tekton-results-postgres-service spec.type = ClusterIP
    - StatefulSet/tekton-results-postgres container.readinessProbe.exec.command[0] = pg_isready
    - StatefulSet/tekton-results-postgres container.livenessProbe.tcpSocket.port = postgredb
    - Secret/tekton-results-postgres metadata.annotations ~ "helm.toolkit.fluxcd.io/driftDetection":"disabled"
    - Deployment/tekton-pipelines-webhook env.WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP = true
    - Deployment/tekton-triggers-webhook env.WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP = true
- name: a password that the values give is Helm's to change
  alone: true
  values: {overrides: {Secret/tekton-results-postgres: {data: {POSTGRES_PASSWORD: b3Vycw==}}}}
  expect:
    - Secret/tekton-results-postgres metadata.annotations ~ "openshift-pipelines.org/data-from":"values"
- name: the agent, from the cluster's own registry, beside a mirror
  alone: true
  values:
    agent: {image: "image-registry.openshift-image-registry.svc:5000/openshift-pipelines/helm-osp:1"}
    images: {registry: mirror.example.test, pullSecrets: [mirror]}
  expect:
    - Deployment/openshift-pipelines-agent container.image = image-registry.openshift-image-registry.svc:5000/openshift-pipelines/helm-osp:1
    - Deployment/openshift-pipelines-agent pod.imagePullSecrets =
    - Deployment/tekton-pipelines-webhook pod.imagePullSecrets[*].name = mirror
- name: the agent follows the label of run pods
  alone: true
  values: {agent: {image: "registry.example.test/helm-osp:1"}, pipelines: {defaults: {managedByLabel: ci}}}
  expect:
    - MutatingWebhookConfiguration/openshift-pipelines-agent webhooks[0].objectSelector.matchExpressions[0].values[*] = tekton-pipelines pipelinesascode.tekton.dev ci
- name: the kubelet expands nothing in a setting
  alone: true
  values: {results: {logs: {plugin: {multipartRegex: "a$$", namespaceKey: "$(DB_HOST)", proxyPath: "/$(a)$"}}}}
  expect:
    - Deployment/tekton-results-api env.LOGGING_PLUGIN_MULTIPART_REGEX = a$$$$
    - Deployment/tekton-results-api env.LOGGING_PLUGIN_NAMESPACE_KEY = $$(DB_HOST)
    - Deployment/tekton-results-api env.LOGGING_PLUGIN_PROXY_PATH = /$(a)$
- name: shards, with a disruption budget
  values:
    pipelines:
      controller:
        tuning: {highAvailability: statefulSet, threads: 8}
        workload: {replicas: 3, podDisruptionBudget: {enabled: true}, extraArgs: [--threads-per-controller, "9"]}
  expect:
    - StatefulSet/tekton-pipelines-controller spec.replicas = 3
    - StatefulSet/tekton-pipelines-controller container.args[-3:] = -disable-ha=false --threads-per-controller 9
    - ConfigMap/config-leader-election-controller data.buckets = 3
    - PodDisruptionBudget/tekton-pipelines-controller spec.maxUnavailable = 1
- name: false, zero and empty text are values
  values:
    pipelines: {eventsController: {workload: {replicas: 0}}, features: {awaitSidecarReadiness: false}}
    chains: {artifacts: {taskRun: {storage: []}}}
  expect:
    - Deployment/tekton-events-controller spec.replicas = 0
    - ConfigMap/feature-flags data.await-sidecar-readiness = false
    - ConfigMap/chains-config data ~ "artifacts.taskrun.storage":""
- name: text stays text
  values:
    commonAnnotations: {note: "a: b # {{ .Values }}\n- it's"}
    pipelinesAsCode: {settings: {console: {runURL: "https://ci.example.test/{{ namespace }}"}}}
  expect:
    - "Service/tekton-triggers-webhook metadata.annotations.note = a: b # {{ .Values }}\n- it's"
    - ConfigMap/pipelines-as-code data.custom-console-url-pr-details = https://ci.example.test/{{ namespace }}
- name: overrides and extra objects
  values:
    commonLabels: {team: ci}
    overrides:
      ConfigMap/resolver-cache-config: {data: {max-size: "5", ttl: null}}
      ConfigMap/ours: {data: {b: "2"}}
      CustomResourceDefinition/tasks.tekton.dev: {metadata: {labels: {backup: daily}}}
      Deployment/tekton-triggers-webhook: {spec: {template: {spec: {containers: [{name: webhook, workingDir: /tmp}]}}}}
    extraObjects:
      ConfigMap/ours: {data: {a: "{{ 1 }}"}}
  expect:
    - ConfigMap/resolver-cache-config data = {"max-size":"5"}
    - ConfigMap/ours data = {"a":"{{ 1 }}","b":"2"}
    - ConfigMap/ours metadata.labels.team = ci
    - CustomResourceDefinition/tasks.tekton.dev metadata.labels.backup = daily
    - Deployment/tekton-triggers-webhook container.workingDir = /tmp
    - Deployment/tekton-triggers-webhook container.image ~ triggers/webhook
- name: extra objects that hold data are kept, and a binding of the release skips the webhook
  values:
    extraObjects:
      Secret/ours: {metadata: {annotations: {note: ours}}}
      PersistentVolumeClaim/ours: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
      ClusterTriggerBinding/ours: {apiVersion: triggers.tekton.dev/v1beta1}
  expect:
    - Secret/ours metadata.annotations.helm\.sh/resource-policy = keep
    - Secret/ours metadata.annotations.note = ours
    - PersistentVolumeClaim/ours metadata.annotations ~ Prune=false,Delete=false
    - ClusterTriggerBinding/ours metadata.namespace =
- name: extra objects of kinds that a cluster may lack
  alone: true
  values:
    extraObjects:
      ClusterLogForwarder/ours: {apiVersion: observability.openshift.io/v1}
      CustomRun/ours: {apiVersion: tekton.dev/v1beta1}
  expect:
    - ClusterLogForwarder/ours metadata.namespace = openshift-pipelines
    - ValidatingWebhookConfiguration/validation.webhook.pipeline.tekton.dev webhooks[0].matchConditions[*].name = not-an-uninstall
- name: a queue
  alone: true
  values:
    agent: {image: registry.example.test/helm-osp:1}
    scheduler:
      enabled: true
      maxRuns: 2000
      quotas: {builds: 0}
      excludedNamespaces: [urgent]
      priorityClasses: {"on": -5}
      expressions: ["pacEventType == 'push' ?\n  [resource('builds', 1), annotation('a', '{{ b }} #')] : []"]
  expect:
    - ClusterQueue/openshift-pipelines spec.resourceGroups[0].coveredResources[*] = builds tekton.dev/pipelineruns
    - ClusterQueue/openshift-pipelines spec.resourceGroups[0].flavors[0].resources[*].nominalQuota = 0 2k
    - WorkloadPriorityClass/on value = -5
    - WorkloadPriorityClass/tekton-kueue-default value = 0
    - "ConfigMap/tekton-kueue-config data ~ annotation('a', '{{ b }} #')"
    - MutatingWebhookConfiguration/tekton-kueue-mutating-webhook-configuration webhooks[0].matchConditions[1].expression ~ "urgent"
    - Deployment/proxy-aae kind = absent
- name: a hub
  alone: true
  values:
    consolePlugin: {enabled: true}
    scheduler: {enabled: true, role: hub, maxRuns: 10, kueueNamespace: kueue, spokes: {east: east-kubeconfig}}
  expect:
    - ClusterQueue/openshift-pipelines spec.admissionChecksStrategy.admissionChecks[0].name = openshift-pipelines
    - MultiKueueCluster/east spec.clusterSource.kubeConfig.location = east-kubeconfig
    - ClusterRoleBinding/openshift-pipelines-multikueue subjects[0].namespace = kueue
    - Deployment/workload-controller env.KUEUE_NAMESPACE = kueue
    - Deployment/proxy-aae container.args[2] = --workers-secret-namespace=kueue
    - ConsolePlugin/pipelines-console-plugin spec.proxy[1].alias = multicluster-proxy
