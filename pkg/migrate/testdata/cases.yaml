# spec      the TektonConfig's spec, whose first line is line 4; `after` follows it
# values    what the result holds at a path (keys divided by spaces); null for nothing
# findings  findings that must be there, where … stands for any text
# never     text that is in no output
# renders   what the chart then renders; see test/render

# What a faithful conversion must know.
- name: no profile means basic, and is said
  spec: "pruner: {keep: 5}"
  values: {triggers enabled: null, addons triggerBindings: false}
  findings: ["warning[AssumedDefault]…spec.profile…basic", "warning[AssumedDefault]…spec.targetNamespace…openshift-pipelines"]
- name: lite keeps Chains, Results and Pipelines as Code
  spec: "{profile: lite, trigger: {disabled: false}}"
  values: {triggers enabled: false, chains: null, results enabled: null, pipelinesAsCode: null}
- name: all keeps the catalog, but for the community Tasks
  spec: "profile: all"
  values: {catalog: null}
  findings: ["note[AddonsNotInstalled]…community…hub resolver"]
- name: another profile keeps only the templates of Pipelines as Code, whatever the params say
  spec: "{profile: basic, addon: {params: [{name: resolverTasks, value: 'true'}]}}"
  values: {catalog: {tasks: false, stepActions: false, pipelineTemplates: false}}
  never: [AddonsNotInstalled]
- name: without Pipelines as Code, another profile has no catalog
  spec: "{profile: lite, platforms: {openshift: {pipelinesAsCode: {enable: false}}}}"
  values: {catalog: {enabled: false}}
- name: pipeline templates follow the Tasks
  spec: "{profile: all, addon: {params: [{name: resolverTasks, value: 'false'}]}}"
  values: {catalog: {tasks: false, pipelineTemplates: false}}
- name: each add-on has its switch
  spec: |
    profile: all
    addon:
      params:
        - {name: resolverStepActions, value: false}
        - {name: pipelineTemplates, value: "false"}
        - {name: communityResolverTasks, value: "false"}
  values: {catalog: {stepActions: false, pipelineTemplates: false}}
  never: [AddonsNotInstalled]
- name: pipeline templates without the Tasks are refused
  spec: |
    profile: all
    addon:
      params:
        - {name: pipelineTemplates, value: "true"}
        - {name: resolverTasks, value: "false"}
  findings: ["error[ConflictingSettings]: in.yaml:7…resolverTasks"]
- name: unknown keys are left out, naming the nearest
  spec: |
    results: {disabled: true}
    pruner: {disable: true}
  values: {results enabled: null, pruner enabled: null}
  findings: ['warning[UnknownSetting]: in.yaml:4…"results"…"result"', 'warning[UnknownSetting]: in.yaml:5…"disable"…"disabled"']
- name: options reach only their own component
  spec: |
    pipeline:
      options:
        deployments: {tekton-chains-controller: {spec: {replicas: 3}}}
        statefulSets: {tekton-pipelines-controller: {spec: {replicas: 3}}}
        configMaps: {chains-config: {data: {builder.id: x}}}
  values: {chains: null, pipelines controller: null, extraObjects: null}
  findings: ["warning[IgnoredSetting]: in.yaml:6", "warning[IgnoredSetting]: in.yaml:7", "warning[IgnoredSetting]: in.yaml:8"]
- name: options win over typed fields, and arguments replace their flags
  spec: |
    pipeline:
      default-timeout-minutes: 30
      performance: {replicas: 2, threads-per-controller: 4}
      options:
        configMaps: {config-defaults: {data: {default-timeout-minutes: "90", other: ""}}}
        deployments:
          tekton-pipelines-controller:
            spec:
              replicas: 3
              template: {spec: {containers: [{name: tekton-pipelines-controller, args: ["-threads-per-controller=9"]}]}}
  renders:
    - ConfigMap/config-defaults data = {"default-service-account":"pipeline","default-timeout-minutes":"90","other":""}
    - Deployment/tekton-pipelines-controller spec.replicas = 3
    - Deployment/tekton-pipelines-controller container.args[-2:] = -disable-ha=false -threads-per-controller=9
- name: what the operator ignores in a workload stays off
  spec: |
    trigger:
      options:
        deployments:
          tekton-triggers-controller: {spec: {template: {spec: {containers: null}}}}
          tekton-triggers-webhook:
            spec:
              strategy: {type: Recreate}
              template: {spec: {containers: [{name: webhook, image: other.test/image, securityContext: {privileged: true}}]}}
  values: {triggers webhook: null, triggers controller: null}
  findings: ["IgnoredSetting…strategy", "IgnoredSetting…containers[0].image", "IgnoredSetting…securityContext"]
- name: disabled options, and those of a component that is off
  spec: |
    pipeline: {options: {disabled: true, configMaps: {mine: {data: {a: b}}}}}
    chain: {disabled: true, options: {configMaps: {chains-config: {data: {a: b}}}}}
  values: {extraObjects: null, overrides: null}
  findings: ["note[SettingNotCarried]: in.yaml:4", "note[SettingNotCarried]: in.yaml:5"]
- name: performance also drives the resolvers, but for disable-ha
  spec: "pipeline: {performance: {replicas: 2, buckets: 3, disable-ha: true}}"
  values:
    pipelines resolvers controller: {workload: {replicas: 2}, tuning: {buckets: 3}}
    pipelines controller tuning highAvailability: none
- name: no RBAC also means no SCC and no CA bundles
  spec: "params: [{name: createRbacResource, value: 'false'}]"
  values: {tenants: {serviceAccount: {enabled: false}, caBundles: {enabled: false}}}
  renders: [SecurityContextConstraints/pipelines-scc kind = absent]
- name: unless the CA bundles are asked for
  spec: "params: [{name: createRbacResource, value: false}, {name: createCABundleConfigMaps, value: 'yes'}]"
  values: {tenants: {serviceAccount: {enabled: false}}}
  findings: ["warning[DoubtfulSetting]…createCABundleConfigMaps"]
- name: the old switch of Pipelines as Code counts without a block
  spec: "addon: {enablePipelinesAsCode: false}"
  values: {pipelinesAsCode enabled: false}
- name: and not with one
  spec: "{addon: {enablePipelinesAsCode: false}, platforms: {openshift: {pipelinesAsCode: {enable: true}}}}"
  values: {pipelinesAsCode: null}
  findings: ["IgnoredSetting…enablePipelinesAsCode"]
- name: the retired hub
  spec: "platforms: {openshift: {pipelinesAsCode: {enable: true, settings: {hub-url: 'https://api.hub.tekton.dev/v1'}}}}"
  findings: ["warning[DoubtfulSetting]…hub-url…Artifact Hub"]
- name: a format that Chains knows and the operator does not
  spec: "chain: {artifacts.taskrun.format: slsa/v2alpha4, artifacts.oci.signer: none}"
  values: {chains artifacts: {taskRun: {format: slsa/v2alpha4}, oci: {signer: none}}}
- name: a format that Chains has dropped
  spec: "chain: {artifacts.taskrun.format: tekton}"
  findings: ["error[InvalidValue]: in.yaml:4: spec.chain.artifacts.taskrun.format…slsa/v1"]
- name: braces, empty storage and zero replicas
  spec: |
    chain: {artifacts.taskrun.storage: "", transparency.enabled: manual, performance: {replicas: 0}}
    platforms: {kubernetes: {pipelinesAsCode: {enable: "true", settings: {custom-console-url: "https://ci.test/{{ namespace }}", remote-tasks: false}}}}
  renders:
    - ConfigMap/chains-config data ~ "artifacts.taskrun.storage":"","transparency.enabled":"manual"
    - Deployment/tekton-chains-controller spec.replicas = 0
    - ConfigMap/pipelines-as-code data.custom-console-url = https://ci.test/{{ namespace }}
    - ConfigMap/pipelines-as-code data.remote-tasks = false

# Retention is said, and never shortened.
- name: keep-since is an age, with no count beside it
  spec: "pruner: {keep-since: 1440, schedule: '@daily', resources: [PipelineRun, ' taskrun']}"
  values: {pruner schedule: {cron: "@daily", keep: 24h, resources: [pipelinerun, taskrun]}}
  findings: ["note[RetentionInEffect]…pipelineruns and taskruns…the last 24h"]
- name: no schedule stays no schedule
  spec: "profile: all"
  values: {pruner: {schedule: {cron: ""}}}
- name: an event-based pruner without a global limit gets none
  spec: "{pruner: {disabled: true}, tektonpruner: {disabled: false, global-config: {enforcedConfigLevel: namespace}}}"
  values: {pruner mode: event, pruner event historyLimit: 2147483647}

- name: Results deletes runs although no pruner does
  spec: |
    pruner: {disabled: true}
    result:
      options:
        deployments:
          tekton-results-watcher:
            spec: {template: {spec: {containers: [{name: watcher, args: [--completed_run_grace_period, 3h, -label_selector=a=b]}]}}}
  findings: ["note[RetentionInEffect]…no pruner runs; Results deletes finished runs that match a=b after 3h"]
  never: [no run is deleted]
- name: so does Pipelines as Code
  spec: |
    pruner: {disabled: true}
    platforms: {openshift: {pipelinesAsCode: {enable: true, settings: {default-max-keep-runs: "4"}}}}
  findings: ["note[RetentionInEffect]…no pruner runs; Pipelines as Code keeps the newest 4"]
- name: nothing deletes
  spec: "{pruner: {disabled: true}, result: {disabled: true}}"
  set: ["results.watcher.workload.extraArgs={-completed_run_grace_period=1h}"]
  findings: ["note[RetentionInEffect]…no pruner runs, so no run is deleted"]
- name: the older key of Results' retention wins, as in Results
  spec: |
    result:
      options:
        configMaps:
          tekton-results-config-results-retention-policy:
            data: {maxRetention: "14", defaultRetention: "7"}
  values: {results retention maxAge: 14d, overrides: null}
  findings: ["note[RetentionInEffect]…records for 14d", "warning[IgnoredSetting]: in.yaml:8…defaultRetention"]
- name: retention in a ConfigMap that nothing reads
  spec: |
    result:
      options:
        configMaps:
          config-results-retention-policy: {data: {maxRetention: "400"}}
  findings: ["warning[IneffectiveValue]: in.yaml:7…reads tekton-results-config-results-retention-policy"]

# Nothing passes in silence.
- name: settings in other documents
  spec: "{profile: all, chain: {disabled: true}}"
  after: |
    ---
    {kind: TektonResult, metadata: {name: result}, spec: {targetNamespace: a, is_external_db: true, db_host: pg}}
    ---
    {kind: ConfigMap, metadata: {name: feature-flags}, data: {a: b}}
    ---
    {kind: Subscription, metadata: {name: operator}, spec: {config: {env: [{name: HTTP_PROXY}]}}}
    ---
    pruner: {keep: 5}
    ---
    {kind: TektonChain, spec: {disabled: true}}
    ---
    {kind: TektonPipeline, metadata: {ownerReferences: [{kind: TektonConfig}]}, spec: {coschedule: workspaces}}
  findings:
    - "warning[IgnoredSetting]: in.yaml:6: TektonResult/result…is_external_db, db_host…spec.result"
    - "warning[IgnoredSetting]: in.yaml:8: ConfigMap/feature-flags"
    - "warning[IgnoredSetting]: in.yaml:10: Subscription/operator"
    - "warning[IgnoredSetting]: in.yaml:12…no kind"
    - "note[IgnoredDocument]: in.yaml:14…TektonChain…TektonPipeline"
- name: placeholders inside text
  spec: |
    chain:
      transparency.url: https://rekor.{{ cluster_domain }}
    result:
      db_host: pg.${ENVIRONMENT}.svc
    targetNamespaceMetadata:
      annotations: {owner: <your-team>}
    platforms:
      openshift:
        pipelinesAsCode:
          settings:
            custom-console-url-pr-details: https://ci/{{ namespace }}/{{ pr }}
            auto-configure-repo-namespace-template: "{{repo_name}}-ci"
            error-detection-simple-regexp: (?P<error>.*)
  findings:
    - "warning[UnfilledPlaceholder]: in.yaml:5…{{ cluster_domain }}"
    - "warning[UnfilledPlaceholder]: in.yaml:7…${ENVIRONMENT}"
    - "warning[UnfilledPlaceholder]: in.yaml:9…<your-team>"
  never: ["]: in.yaml:14", "]: in.yaml:15", "]: in.yaml:16"]
- name: a placeholder for the namespace
  spec: "targetNamespace: $(NAMESPACE)"
  findings: ["error[InvalidSetting]: in.yaml:4…placeholder"]
- name: edge termination, which cannot work, is not carried
  spec: "result: {route_tls_termination: edge}"
  values: {results: null}
  findings: ["note[AdaptedSetting]: in.yaml:4…reencrypt"]
- name: the console plugin is switched on with a word
  spec: "profile: all"
  values: {consolePlugin enabled: true}
  findings: ["note[AdaptedSetting]…console plugin…--set consolePlugin.enabled=false"]
- name: the console plugin can be declined
  spec: "profile: all"
  set: [consolePlugin.enabled=false]
  values: {consolePlugin enabled: false}
  never: [console plugin]

# The scheduler.
- name: the queue always has a name
  spec: "scheduler: {disabled: false}"
  values: {scheduler: {enabled: true}}
  findings: ["warning[ChangedSetting]…no queueName"]
  renders: ["ConfigMap/tekton-kueue-config data ~ queueName: pipelines-queue"]
- name: a scheduler that is off leaves nothing
  spec: "scheduler: {multi-cluster-role: Spoke, config.yaml: {queueName: q}}"
  values: {scheduler: null}
- name: a hub, in any case, whose options cannot start the watcher
  spec: |
    scheduler: {disabled: false, multi-cluster-role: HUB, config.yaml: {queueName: q, multiKueueOverride: false}}
    multiclusterProxyAAE: {options: {deployments: {proxy-aae: {spec: {replicas: 2}}, workload-controller: {spec: {replicas: 3}}}}}
    result: {options: {deployments: {tekton-results-watcher: {spec: {replicas: 2}}}}}
    config: {nodeSelector: {infra: "yes"}}
  values: {scheduler role: hub, scheduler kueueNamespace: openshift-kueue-operator, scheduler syncer: null}
  findings: ["warning[IgnoredSetting]…workload-controller"]
  renders:
    - Deployment/proxy-aae spec.replicas = 2
    - Deployment/tekton-results-watcher spec.replicas = 0
    - Deployment/tekton-results-retention-policy-agent spec.replicas = 0
    - Deployment/workload-controller pod.nodeSelector.infra = yes
    - Deployment/proxy-aae pod.nodeSelector =
    - Deployment/tekton-kueue-webhook pod.nodeSelector =
    - "ConfigMap/tekton-kueue-config data ~ multiKueueOverride: true"
- name: the role counts only in multi-cluster mode
  spec: "scheduler: {disabled: false, multi-cluster-disabled: true, multi-cluster-role: Hub, config.yaml: {queueName: q}}"
  values: {scheduler: {enabled: true, queueName: q}}
- name: a role that the operator does not know
  spec: "scheduler: {disabled: false, multi-cluster-role: Worker}"
  values: {scheduler role: null}
  findings: ["warning[IgnoredSetting]…Hub and Spoke"]
- name: a hub that is switched off gets its Results back
  spec: "scheduler: {disabled: true, multi-cluster-role: Hub}"
  values: {scheduler: null, results watcher: null}
  findings: ["warning[ChangedSetting]…watcher"]
- name: spec.kueue wins
  spec: |
    scheduler: {disabled: false, multi-cluster-role: Hub, config.yaml: {queueName: old}}
    kueue:
      disabled: false
      multi-cluster-role: Spoke
      config.yaml: {queueName: new, cel: {expressions: ['priority("a")']}}
      options: {deployments: {tekton-kueue-webhook: {spec: {replicas: 3}}}}
  values:
    scheduler: {enabled: true, role: spoke, queueName: new, expressions: ['priority("a")'], webhook: {workload: {replicas: 3}}}
  findings: ["warning[IgnoredSetting]: in.yaml:4…spec.kueue"]
- name: the scheduler's arguments, written out with their subcommand
  spec: |
    scheduler:
      disabled: false
      options:
        deployments:
          tekton-kueue-controller-manager:
            spec: {template: {spec: {containers: [{name: manager, args: [controller, --leader-elect, --leader-elect-lease-duration=137s]}]}}}
  renders:
    - Deployment/tekton-kueue-controller-manager container.args[0] = controller
    - Deployment/tekton-kueue-controller-manager container.args[4:] = --leader-elect --leader-elect-lease-duration=137s
- name: an empty spec.kueue does not
  spec: "{kueue: {}, scheduler: {disabled: false}}"
  values: {scheduler enabled: true}

# Refusals.
- name: a placeholder where a number belongs
  spec: "pruner:\n  keep: ${KEEP}"
  findings: ["error[InvalidSetting]: in.yaml:5: spec.pruner.keep…placeholder"]
- name: keep and keep-since
  spec: "pruner:\n  keep: 3\n  keep-since: 60"
  findings: ["error[ConflictingSettings]: in.yaml:6…line 5"]
- name: both pruners
  spec: "tektonpruner: {disabled: false}"
  findings: ["error[ConflictingSettings]: in.yaml:4"]
- name: two TektonConfigs
  spec: "profile: all"
  after: "---\nkind: TektonConfig\n"
  findings: ["error[SeveralTektonConfigs]: in.yaml:6…line 2"]
- name: an expression that does not compile
  spec: |
    scheduler:
      disabled: false
      config.yaml:
        cel:
          expressions:
            - priority("a")
            - priorty("b")
  findings: ["error[InvalidValue]: in.yaml:10…undeclared reference to 'priorty'"]
- name: an inline token
  spec: "chain: {signers.kms.auth.token: s3cr3t}"
  findings: ["error[InlineCredential]: in.yaml:4…oc create secret generic kms-token"]
  never: [s3cr3t]
- name: the token, once a Secret is named
  spec: "chain: {signers.kms.auth.token: s3cr3t}"
  set: ["chains.signers.kms.auth.tokenSecret.name=kms-token,chains.signers.kms.auth.tokenSecret.key=token"]
  never: [s3cr3t]
- name: credentials in variables and URLs
  spec: |
    chain:
      storage.docdb.mongo-server-url: mongodb://me:s3cr3t@db.test
      controllerEnvs:
        - {name: VAULT_TOKEN, value: s3cr3t}
  findings: ["error[InlineCredential]: in.yaml:5", "error[InlineCredential]: in.yaml:7…vault-token"]
  never: [s3cr3t]
- name: a misspelt container
  spec: "chain: {options: {deployments: {tekton-chains-controller: {spec: {template: {spec: {containers: [{name: chains}]}}}}}}}"
  findings: ['error[InvalidSetting]…no container "chains"']

# The rest of the options, and of the input.
- name: autoscalers, webhooks and new ConfigMaps
  spec: |
    trigger:
      options:
        configMaps: {mine: {data: {a: b}}}
        webhookConfigurationOptions: {webhook.triggers.tekton.dev: {timeoutSeconds: 20}}
        horizontalPodAutoscalers:
          tekton-triggers-webhook: {spec: {maxReplicas: 3, scaleTargetRef: {kind: Deployment, name: tekton-triggers-webhook}}}
          other: {spec: {maxReplicas: 2, scaleTargetRef: {kind: Deployment, name: tekton-triggers-controller}}}
  renders:
    - ConfigMap/mine data.a = b
    - MutatingWebhookConfiguration/webhook.triggers.tekton.dev webhooks[0].timeoutSeconds = 20
    - HorizontalPodAutoscaler/tekton-triggers-webhook spec.metrics[0].resource.target.averageUtilization = 80
    - HorizontalPodAutoscaler/other spec.scaleTargetRef.name = tekton-triggers-controller
- name: scheduling passes the database by
  spec: "config: {nodeSelector: {infra: ''}}"
  renders:
    - Deployment/tekton-results-api pod.nodeSelector = {"infra":""}
    - StatefulSet/tekton-results-postgres pod.nodeSelector =
- name: a volume for logs counts only with the logs API
  spec: "result: {logging_pvc_name: logs, loki_stack_name: loki}"
  values: {results logs: null}
  findings: ["IgnoredSetting…logging_pvc_name", "IgnoredSetting…loki_stack_name"]
- name: catalogs
  spec: "platforms: {openshift: {pipelinesAsCode: {enable: true, settings: {catalog-7-id: a, catalog-7-name: name, catalog-7-url: u}}}}"
  values: {pipelinesAsCode settings catalogs: {a: {name: name, url: u}}}
- name: the approval gate, and the running release
  spec: "profile: all"
  after: |
    status: {version: 1.22.3}
    ---
    kind: ManualApprovalGate
    spec: {options: {deployments: {manual-approval-gate-webhook: {spec: {replicas: 2}}}}}
  values: {version: 1.22.5, manualApprovalGate: {enabled: true, webhook: {workload: {replicas: 2}}}}
  findings: ["warning[ChangedSetting]…1.22.5 in place of 1.22.3"]
- name: a patch that the chart does not have
  spec: "profile: all"
  after: "status: {version: 1.23.2}"
  values: {version: 1.23.1, networkPolicy: null}
  findings: ["warning[ChangedSetting]…1.23.1 in place of 1.23.2…--keep-images"]
- name: lite under 1.24 has neither Chains nor Results
  spec: "profile: lite"
  after: "status: {version: 1.24.3}"
  values: {version: 1.24.0, chains enabled: false, results enabled: false, networkPolicy enabled: true}
- name: upstream's v0.80 is release 1.23
  spec: "profile: all"
  after: "status: {version: v0.80.0}"
  values: {version: 1.23.1}
- name: lite follows the operator's release, and not the one that will run
  spec: "profile: lite"
  after: "status: {version: 1.23.1}"
  set: [version=1.24.0]
  values: {version: 1.24.0, chains enabled: null, results enabled: null, networkPolicy: null}
- name: a key of 1.24 tells the release of a file
  spec: "{profile: lite, networkPolicy: {disabled: true, policies: {mine: {podSelector: {}}}}}"
  values: {chains enabled: false, networkPolicy: {enabled: false}}
  findings: ["SettingNotCarried…policies"]
- name: the watcher's settings, and options that win over them
  spec: |
    result:
      watcher: {completed_run_grace_period: 3h, label_selector: keep!=yes, disable_crd_update: true, summary_labels: "a,b", store_deadline: 1m}
      options: {deployments: {tekton-results-watcher: {spec: {template: {spec: {containers: [{name: watcher, args: [-store_deadline=5m]}]}}}}}}
  values:
    results archive:
      {annotateRuns: false, summaryLabels: [a, b], storeDeadline: 1m0s, deletion: {gracePeriod: 3h0m0s, labelSelector: keep!=yes}}
  findings: ["RetentionInEffect…Results deletes finished runs that match keep!=yes after 3h0m0s", "IneffectiveValue…extraArgs wins"]
  renders:
    - Deployment/tekton-results-watcher container.args ~ "-summary_labels=a,b","-store_deadline=5m"]
- name: a policy keeps its empty selectors, which mean everything
  spec: "networkPolicy: {policies: {results-api: {podSelector: {}, ingress: [{from: [{namespaceSelector: {}}]}], egress: [{}]}}}"
  renders:
    - 'NetworkPolicy/results-api spec = {"egress":[{}],"ingress":[{"from":[{"namespaceSelector":{}}]}],"podSelector":{}}'
- name: the gate does without its own policies
  spec: "networkPolicy: {}"
  after: |
    ---
    kind: ManualApprovalGate
    spec: {networkPolicy: {disabled: true}}
  renders: [NetworkPolicy/mag-default-deny kind = absent, NetworkPolicy/mag-webhook kind = absent, NetworkPolicy/pac-webhook kind = NetworkPolicy]
- name: a key of 1.24 in the options of 1.23 stays an override
  spec: "pipeline: {options: {configMaps: {feature-flags: {data: {enable-informer-cache-transforms: 'false'}}}}}"
  after: "status: {version: 1.23.1}"
  values: {overrides ConfigMap/feature-flags data: {enable-informer-cache-transforms: "false"}}
