# Each case holds for `validate` and for plain Helm alike. `refused` is the
# setting that both must name; without it, both must accept the values.
- name: lokiStack with another type of logs
  refused: results.logs.type
  values: {results: {logs: {type: File, lokiStack: {name: loki, namespace: logging}}}}
- name: lokiStack with type Loki
  values: {results: {logs: {type: Loki, lokiStack: {name: loki, namespace: logging}}}}
- name: lokiStack alone
  values: {results: {logs: {lokiStack: {name: loki, namespace: logging}}}}
- name: an external database without a host
  refused: results.database.type
  values: {results: {database: {type: external}}}
- name: the same with Results off
  values: {results: {enabled: false, database: {type: external}}}
- name: two database pods
  refused: results.database.workload.replicas
  values: {results: {database: {workload: {replicas: 2}}}}
- name: an autoscaled database
  refused: results.database.workload.autoscaling.enabled
  values: {results: {database: {workload: {autoscaling: {enabled: true}}}}}
- name: a statefulSet with buckets
  refused: pipelines.controller.tuning.buckets
  values: {pipelines: {controller: {tuning: {highAvailability: statefulSet, buckets: 2}}}}
- name: an autoscaled statefulSet
  refused: chains.controller.workload.autoscaling.enabled
  values: {chains: {controller: {tuning: {highAvailability: statefulSet}, workload: {autoscaling: {enabled: true}}}}}
- name: a statefulSet of 11
  refused: results.watcher.workload.replicas
  values: {results: {watcher: {tuning: {highAvailability: statefulSet}, workload: {replicas: 11}}}}
- name: a statefulSet of 10
  values: {pipelines: {resolvers: {controller: {tuning: {highAvailability: statefulSet}, workload: {replicas: 10}}}}}
- name: resolvers without high availability
  refused: pipelines.resolvers.controller.tuning.highAvailability
  values: {pipelines: {resolvers: {controller: {tuning: {highAvailability: none}}}}}
- name: Chains without high availability
  refused: chains.controller.tuning.highAvailability
  values: {chains: {controller: {tuning: {highAvailability: none}}}}
- name: the two programs that have a flag for that
  values: {pipelines: {controller: {tuning: {highAvailability: none}}}, results: {watcher: {tuning: {highAvailability: none}}}}
- name: an extra controller's autoscaler whose minimum is above its maximum
  refused: pipelinesAsCode.extraControllers.ghe.workload.autoscaling.minReplicas
  values: {pipelinesAsCode: {extraControllers: {ghe: {workload: {autoscaling: {minReplicas: 2, maxReplicas: 1}}}}}}
- name: an autoscaler whose minimum is above its maximum
  refused: triggers.webhook.workload.autoscaling.minReplicas
  values: {triggers: {webhook: {workload: {autoscaling: {enabled: true, minReplicas: 4, maxReplicas: 3}}}}}
- name: a namespace that keeps more runs than the global limit
  refused: pruner.event.namespaces.team-a.failedHistoryLimit
  values: {pruner: {mode: event, event: {historyLimit: 50, failedHistoryLimit: 0, namespaces: {team-a: {failedHistoryLimit: 1}}}}}
- name: a namespace above the general limit
  refused: pruner.event.namespaces.team-a.successfulHistoryLimit
  values: {pruner: {mode: event, event: {historyLimit: 50, namespaces: {team-a: {successfulHistoryLimit: 51}}}}}
- name: a namespace that keeps more than 100 runs
  refused: pruner.event.namespaces.team-a.historyLimit
  values: {pruner: {mode: event, event: {namespaces: {team-a: {historyLimit: 101}}}}}
- name: a namespace that keeps runs longer than the global limit
  refused: pruner.event.namespaces.team-a.ttl
  values: {pruner: {mode: event, event: {ttl: 1h, namespaces: {team-a: {ttl: 60m1s}}}}}
- name: a namespace that keeps runs longer than 30 days
  refused: pruner.event.namespaces.team-a.ttl
  values: {pruner: {mode: event, event: {namespaces: {team-a: {ttl: 721h}}}}}
- name: a namespace at the global limits
  values: {pruner: {mode: event, event: {ttl: 1000h, historyLimit: 200, namespaces: {team-a: {ttl: 60000m, historyLimit: 200}}}}}
- name: an extra controller with a name of 26 characters
  refused: pipelinesAsCode.extraControllers.abcdefghijklmnopqrstuvwxyz
  values: {pipelinesAsCode: {extraControllers: {abcdefghijklmnopqrstuvwxyz: {}}}}
- name: an extra controller with a name of 25
  values: {pipelinesAsCode: {extraControllers: {abcdefghijklmnopqrstuvwxy: {}}}}
- name: a setting newer than the version
  refused: pipelinesAsCode.settings.tracingLabels.action
  values: {version: 1.22.5, pipelinesAsCode: {settings: {tracingLabels: {action: act}}}}
- name: the same in an extra controller
  refused: pipelinesAsCode.extraControllers.ghe.settings.tracingLabels.action
  values: {version: 1.22.5, pipelinesAsCode: {extraControllers: {ghe: {settings: {tracingLabels: {action: act}}}}}}
- name: the same setting at the newest version
  values: {pipelinesAsCode: {settings: {tracingLabels: {action: act}}}}
- name: two sources of the KMS token
  refused: chains.signers.kms.auth.tokenPath
  values: {chains: {signers: {kms: {auth: {tokenPath: /token, tokenSecret: {name: vault, key: token}}}}}}
- name: a MongoDB URL with a password
  refused: chains.storage.docDB.mongoServerURL
  values: {chains: {storage: {docDB: {mongoServerURL: "mongodb://ci:hunter2@mongo:27017"}}}}
- name: a MongoDB URL without one
  values: {chains: {storage: {docDB: {mongoServerURL: "mongodb://ci@mongo:27017/db"}}}}
- name: a misspelt key
  refused: apiField
  values: {pipelines: {features: {apiField: alpha}}}
- name: a quoted boolean
  refused: enabled
  values: {chains: {enabled: "false"}}
- name: a format that Chains knows and the operator does not
  values: {chains: {artifacts: {taskRun: {format: slsa/v2alpha4, storage: [archivista], signer: none}}}}
- name: a format that the operator knows and Chains does not
  refused: format
  values: {chains: {artifacts: {taskRun: {format: slsa/v2alpha2}}}}
- name: a section left empty
  values: {chains: null, pruner: {schedule: {keep: null}}}

- name: pipeline templates without Tasks
  values: {catalog: {tasks: false}}
  refused: catalog.tasks

- name: a cipher suite with RSA key exchange
  values: {tls: {cipherSuites: [TLS_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256]}}
  refused: tls.cipherSuites[1]
- name: a cipher suite with CBC and SHA-256
  values: {tls: {cipherSuites: [TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256]}}
  refused: tls.cipherSuites[0]
- name: cipher suites that no server is given
  values: {version: 1.22.5, tls: {cipherSuites: [TLS_RSA_WITH_AES_128_GCM_SHA256]}}

- name: an hour of 24
  values: {pruner: {schedule: {cron: "30 24 * * *"}}}
  refused: pruner.schedule.cron
- name: a day of 0
  values: {pruner: {schedule: {cron: "0 0 0 * *"}}}
  refused: pruner.schedule.cron
- name: Sunday as 7
  values: {pruner: {schedule: {cron: "0 0 * * 7"}}}
  refused: pruner.schedule.cron
- name: a range that runs backwards
  values: {pruner: {schedule: {cron: "0 0 * * fri-mon"}}}
  refused: pruner.schedule.cron
- name: a step of 0
  values: {pruner: {schedule: {cron: "*/0 * * * *"}}}
  refused: pruner.schedule.cron
- name: a month's whole name
  values: {pruner: {schedule: {cron: "0 0 1 january *"}}}
  refused: pruner.schedule.cron
- name: an unknown macro
  values: {pruner: {schedule: {cron: "@nightly"}}}
  refused: pruner.schedule.cron
- name: a bad schedule of Results
  values: {results: {retention: {schedule: "60 * * * *"}}}
  refused: results.retention.schedule
- name: unusual schedules
  values:
    pruner: {schedule: {cron: " 0-59/15,07 */2 ? JAN-mar,12 sun,2-Sat "}}
    results: {retention: {schedule: "TZ=UTC @every 1h30m"}}
- name: a regular expression that does not compile
  values: {pipelinesAsCode: {settings: {errorDetection: {regexp: "(?<=a"}}}}
  refused: pipelinesAsCode.settings.errorDetection.regexp
- name: secure cipher suites of each sort
  values:
    tls:
      cipherSuites: [
        TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256,
        TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA,
        TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,
        TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256]
- name: an older release takes the default of a setting that it does not know
  values: {version: 1.23.1, pipelines: {features: {informerCacheTransforms: true, terminationMessageCompression: false}}}
- name: an older release takes no other value of it
  values: {version: 1.23.1, pipelines: {features: {informerCacheTransforms: false}}}
  refused: informerCacheTransforms
- name: a queue in two lines
  values: {scheduler: {enabled: true, maxRuns: 0}}
- name: two ClusterQueues
  refused: scheduler.clusterQueue
  values: {scheduler: {enabled: true, maxRuns: 0, clusterQueue: mine}}
- name: quotas without the ClusterQueue
  refused: scheduler.quotas
  values: {scheduler: {enabled: true, quotas: {builds: 1}}}
- name: the limit of runs twice
  refused: scheduler.quotas
  values: {scheduler: {enabled: true, maxRuns: 1, quotas: {tekton.dev/pipelineruns: 2}}}
- name: a negative quota
  refused: scheduler.quotas.builds
  values: {scheduler: {enabled: true, maxRuns: 1, quotas: {builds: -1}}}
- name: spokes without a hub
  refused: scheduler.spokes
  values: {scheduler: {enabled: true, maxRuns: 1, spokes: {east: east-kubeconfig}}}
- name: a hub's queue without spokes
  refused: scheduler.maxRuns
  values: {scheduler: {enabled: true, role: hub, maxRuns: 1}}
- name: a hub and its spoke
  values: {scheduler: {enabled: true, role: hub, maxRuns: 1, spokes: {east: east-kubeconfig}}}
- name: a queue without a name
  refused: scheduler.queueName
  values: {scheduler: {enabled: true, queueName: ""}}
