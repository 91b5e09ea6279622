# Values, and all of their findings. In a finding, " … " stands for any text.

# A remedy is one that works.
- values: "pipelines: {defaults: {timeout: 90}}"
  findings: ["error[InvalidValue] … Write a duration, such as 90m."]
- values: "pipelines: {defaults: {timeout: '90'}}"
  findings: ["Write a duration, such as 90m."]
- values: "pruner: {mode: event, event: {namespaces: {a: {ttl: 300}}}}"
  findings: ["Write a duration, such as 300s."]
- values: "results: {retention: {maxAge: 30}}"
  findings: ["Write a duration, such as 30d."]
- values: "version: 1.23"
  findings: ["Write one of: 1.22.5"]
- values: "tls: {minVersion: 1.2}"
  findings: ["Put it in quotes"]
- values: "pipelines: {features: {coschedule: off}}"
  findings: ["Write one of these … disabled"]
- values: "agent: {workload: {env: [{name: '$(reboot) A_TOKEN', value: a}]}}"
  findings: ["`oc create secret generic reboot-a-token --from-file=value=FILE`"]

# The scheduler's expressions.
- values: |
    scheduler:
      enabled: true
      maxRuns: 5
      expressions:
        - resource("builds", 1)
        - priorty("a")
  findings: ["warning[IneffectiveValue] … :5 … scheduler.quotas", "error[InvalidValue] … :6 … column 8 … 'priorty'"]
- values: "scheduler: {enabled: true, role: spoke, clusterQueue: a, expressions: ['resource(\"a\", 1)']}"
  findings: ["warning[IneffectiveValue] … on the hub only"]
- values: "{scheduler: {enabled: true, maxRuns: 1}, overrides: {ConfigMap/tekton-kueue-config: {data: {config.yaml: 'cel: {}'}}}}"
  findings: ["error[InvalidValue] … no queueName"]
- values: "scheduler: {enabled: true}"
  findings: ["note[IncompleteSetting] … LocalQueue pipelines-queue"]

# What will not happen.
- values: "pipelines: {features: {stepActions: false}}"
  findings: ["warning[IneffectiveValue] … stay on"]
- values: "pruner: {schedule: {cron: CRON_TZ=Europe/Berlin 0 8 * * *}}"
  findings: ["warning[IneffectiveValue] … never prunes … UTC"]
- values: |
    pruner:
      mode: event
      event:
        namespaces:
          a: {historyLimit: 5}
          b: {historyLimit: 5, enforcedLevel: namespace}
  findings: ["warning[IneffectiveValue]: a.yaml:5 … enforcedLevel: namespace"]
- values: "pruner: {mode: event, event: {enforcedLevel: resource, namespaces: {a: {ttl: 1h}}}}"
- values: "results: {api: {route: {termination: edge}}}"
  findings: ["warning[IneffectiveValue] … reencrypt"]
- values: "results: {logs: {enabled: true}}"
  findings: ["warning[IneffectiveValue] … claimName"]
- values: "results: {logs: {enabled: true, file: {claimName: logs}}}"
- values: "agent: {workload: {resources: {requests: {cpu: 500m, memory: 512m}, limits: {memory: 1073741824}}}}"
  findings: ["warning[IneffectiveValue] … requests.memory … 512Mi"]
- values: "results: {database: {persistence: {size: '10'}}}"
  findings: ["warning[IneffectiveValue] … counts in bytes"]
- values: "{version: 1.22.5, tls: {cipherSuites: [TLS_RSA_WITH_AES_128_CBC_SHA]}}"
  findings: ["warning[IneffectiveValue] … from release 1.23.0 on"]
- values: "overrides: {ConfigMap/feature-flags: {}}"
  findings: ["warning[IneffectiveValue] … valuesObject"]
- values: "extraObjects: {ConfigMap/feature-flag: {data: {enable-api-fields: alpha}}}"
  findings: ["warning[IneffectiveValue] … reads feature-flags … pipelines.features.apiFields"]
- values: |
    extraObjects: {ConfigMap/my-feature-flags: {data: {enable-api-fields: alpha}}}
    pipelines: {controller: {workload: {env: [{name: CONFIG_FEATURE_FLAGS_NAME, value: my-feature-flags}]}}}

# An override beats a value.
- values: |
    results: {retention: {maxAge: 365d}}
    overrides: {ConfigMap/tekton-results-config-results-retention-policy: {data: {maxRetention: "14"}}}
  findings: ["warning[IneffectiveValue]: a.yaml:1: results.retention.maxAge … data.maxRetention wins"]
- values: |
    pipelines: {features: {apiFields: alpha, keepPodOnCancel: true}}
    overrides: {ConfigMap/feature-flags: {data: {enable-api-fields: beta, keep-pod-on-cancel: "true", coschedule: disabled}}}
  findings: ["pipelines.features.apiFields … enable-api-fields wins"]
- values: "results: {api: {logLevel: debug, workload: {env: [{name: LOG_LEVEL, value: info}]}}}"
  findings: ["results.api.logLevel … results.api.workload.env[0] wins"]
- values: "{images: {byName: {nop: a/b}}, pipelines: {controller: {workload: {extraArgs: [-nop-image, c/d]}}}}"
  findings: ["images.byName.nop … extraArgs wins"]
- values: |
    chains:
      controller:
        workload:
          replicas: 2
          nodeSelector: {a: b}
          resources: {limits: {memory: 1Gi, cpu: 1}}
          env: [{name: A, value: a}, {name: B, value: b}]
    overrides:
      Deployment/tekton-chains-controller:
        spec:
          replicas: 3
          template:
            spec:
              nodeSelector: {c: d}
              containers:
                - {name: tekton-chains-controller, resources: {limits: {memory: null}}, env: [{name: B, value: c}]}
  findings: ["a.yaml:4 … spec.replicas wins", "a.yaml:6 … limits.memory wins", "a.yaml:7 … env[1].value"]

# Half a setting.
- values: "images: {registry: mirror.example.com, pullSecrets: [login]}"
  findings: ["note[IncompleteSetting] … pipelines.defaults.podTemplate.imagePullSecrets"]
- values: |
    images: {registry: mirror.example.com, pullSecrets: [login]}
    pipelines: {defaults: {podTemplate: {imagePullSecrets: [{name: login}]}}}
- values: "proxy: {https: 'http://proxy:3128'}"
  findings: ["note[IncompleteSetting] … proxy.noProxy"]
- values: "proxy: {noProxy: [.svc]}"
  findings: ["note[IncompleteSetting] … no proxy to bypass"]
- values: "pipelines: {tracing: {endpoint: 'http://jaeger'}}"
  findings: ["note[IncompleteSetting] … tracing is off"]
- values: "pruner: {event: {ttl: 1h}}"
  findings: ["note[IncompleteSetting] … pruner.mode"]
- values: "results: {database: {host: pg}}"
  findings: ["note[IncompleteSetting] … results.database.type"]
- values: "results: {database: {type: external, host: pg}}"
  findings: ["note[IncompleteSetting] … credentialsSecret.name"]
- values: "results: {logs: {s3: {secretName: s3}}}"
  findings: ["logs are off", "results.logs.type to S3"]
- values: "pipelines: {controller: {workload: {autoscaling: {maxReplicas: 3}}}, webhook: {workload: {autoscaling: {maxReplicas: 3}}}}"
  findings: ["note[IncompleteSetting] … pipelines.controller.workload.autoscaling … enabled: true"]

# Placeholders.
- values: "results: {api: {route: {host: 'results.${DOMAIN}'}}}"
  findings: ["warning[UnfilledPlaceholder] … ${DOMAIN}"]
- values: "workloadDefaults: {podAnnotations: {vault/template: '{{ with secret \"a\" }}'}}"
  findings: ["note[UnfilledPlaceholder]"]
- values: "agent: {workload: {sidecars: [{name: a, image: a, command: [sh, -c, 'echo ${HOME} $(POD) <in>']}]}}"

# Results.
- values: "results: {database: {sslMode: require}}"
  findings: ["warning[IneffectiveValue] … sslRootCert"]
- values: "results: {retention: {policies: [{name: a, retention: 90d, selector: {matchLabels: {example.com/a: [b]}}}]}}"
- values: "results: {retention: {policies: [{name: a, retention: 1h, selector: {matchNamespaces: []}}]}}"
  findings: ["warning[IneffectiveValue] … policies[0].selector"]
- values: "results: {retention: {policies: [{name: a, retention: 1h, selector: {matchStatuses: [\"it's\"]}}]}}"
  findings: ["error[ … matchStatuses[0]"]
