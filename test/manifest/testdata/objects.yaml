# Objects that the API server refuses, by what they are a part of. Each entry is the end of the faulty
# field's path, and what is laid over a valid one. Both validation and the server accept an entry marked ok.
container:
  - [name, {name: Upper}]
  - [image, {image: ""}]
  - [imagePullPolicy, {imagePullPolicy: always}]
  - [containerPort, {ports: [{containerPort: 70000}]}]
  - [containerPort, {ports: [{containerPort: "80"}]}]
  - [name, {ports: [{name: a-name-that-is-too-long, containerPort: 80}]}]
  - [name, {ports: [{name: a, containerPort: 80}, {name: a, containerPort: 81}]}]
  - [protocol, {ports: [{containerPort: 80, protocol: tcp}]}]
  - [name, {volumeMounts: [{name: absent, mountPath: /a}]}]
  - [mountPath, {volumeMounts: [{name: v}]}]
  - [mountPath, {volumeMounts: [{name: v, mountPath: /a}, {name: v, mountPath: /a}]}]
  - [subPath, {volumeMounts: [{name: v, mountPath: /a, subPath: ../b}]}]
  - [name, {env: [{name: A=B}]}]
  - [value, {env: [{name: A, value: 1}]}]
  - [value, {env: [{name: A, value: b, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}]
  - [valueFrom, {env: [{name: A, valueFrom: {}}]}]
  - [key, {env: [{name: A, valueFrom: {secretKeyRef: {name: s}}}]}]
  - [name, {env: [{name: A, valueFrom: {configMapKeyRef: {name: My_Map, key: k}}}]}]
  - [fieldPath, {env: [{name: A, valueFrom: {fieldRef: {fieldPath: spec.name}}}]}]
  - ["envFrom[0]", {envFrom: [{prefix: A}]}]
  - [requests.memory, {resources: {requests: {memory: 2Gi}, limits: {memory: 1Gi}}}]
  - [limits.memory, {resources: {limits: {memory: 1GB}}}]
  - [limits.cpu, {resources: {limits: {cpu: -1}}}]
  - [limits.cpus, {resources: {limits: {cpus: 1}}}]
  - [livenessProbe, {livenessProbe: {httpGet: {port: 80}, exec: {command: [a]}}}]
  - [port, {readinessProbe: {httpGet: {port: "80"}}}]
  - [scheme, {readinessProbe: {httpGet: {port: 80, scheme: https}}}]
  - [command, {readinessProbe: {exec: {}}}]
  - [timeoutSeconds, {readinessProbe: {tcpSocket: {port: 80}, timeoutSeconds: -1}}]
  - [successThreshold, {startupProbe: {tcpSocket: {port: 80}, successThreshold: 2}}]
  - [runAsUser, {securityContext: {runAsUser: -1}}]
  - [privileged, {securityContext: {privileged: true, allowPrivilegeEscalation: false}}]
  - [ok, {env: [{name: "1 a$(b)"}, {name: A}, {name: A, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a']"}}}]}]
  - [ok, {resources: {requests: {cpu: 0.5, memory: 1000M}, limits: {cpu: 500m, memory: 1Gi, example.com/gpu: 1}}}]
  - [ok, {volumeMounts: [{name: v, mountPath: a}, {name: v, mountPath: /b, subPath: a..b}]}]
pod:
  - [name, {volumes: [{name: a}, {name: a}]}]
  - ["volumes[0]", {volumes: [{name: a, emptyDir: {}, secret: {secretName: s}}]}]
  - [secretName, {volumes: [{name: a, secret: {}}]}]
  - [defaultMode, {volumes: [{name: a, configMap: {name: c, defaultMode: 644}}]}]
  - [path, {volumes: [{name: a, configMap: {name: c, items: [{key: k, path: /k}]}}]}]
  - [claimName, {volumes: [{name: a, persistentVolumeClaim: {}}]}]
  - [name, {initContainers: [{name: c, image: i}]}]
  - ["initContainers[0]", {initContainers: [{name: i, image: i, readinessProbe: {tcpSocket: {port: 80}}}]}]
  - [priorityClassName, {priorityClassName: High}]
  - [runtimeClassName, {runtimeClassName: Kata}]
  - [serviceAccountName, {serviceAccountName: a_b}]
  - [restartPolicy, {restartPolicy: Never}]
  - [dnsPolicy, {dnsPolicy: none}]
  - [nodeSelector.a b, {nodeSelector: {a b: c}}]
  - [operator, {tolerations: [{key: a, operator: exists}]}]
  - [operator, {tolerations: [{effect: NoSchedule}]}]
  - [value, {tolerations: [{key: a, operator: Exists, value: b}]}]
  - [effect, {tolerations: [{key: a, effect: noSchedule}]}]
  - [effect, {tolerations: [{key: a, effect: NoSchedule, tolerationSeconds: 5}]}]
  - [maxSkew, {topologySpreadConstraints: [{topologyKey: a, whenUnsatisfiable: DoNotSchedule}]}]
  - [whenUnsatisfiable, {topologySpreadConstraints: [{topologyKey: a, maxSkew: 1}]}]
  - [nodeSelectorTerms, {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}}}]
  - - operator
    - affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}]}]
  - [weight, {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{preference: {}}]}}}]
  - [topologyKey, {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{}]}}}]
  - - operator
    - affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: a, labelSelector: {matchExpressions: [{key: a, operator: in, values: [b]}]}}
  - [ok, {tolerations: [{operator: Exists}, {key: a}], priorityClassName: "", nodeSelector: {a/b: ""}, volumes: [{name: a}]}]
  - [ok, {initContainers: [{name: i, image: i, restartPolicy: Always, readinessProbe: {tcpSocket: {port: 80}}}]}]
Deployment:
  - [labels.owner, {metadata: {labels: {owner: ann@example.com}}}]
  - [labels.a, {metadata: {labels: {a: true}}}]
  - [annotations.a b, {metadata: {annotations: {a b: c}}}]
  - [name, {metadata: {name: Upper}}]
  - [replicas, {spec: {replicas: -1}}]
  - [replicas, {spec: {replicas: 3000000000}}]
  - [labels, {spec: {selector: {matchLabels: {other: a}}}}]
  - [type, {spec: {strategy: {type: recreate}}}]
  - [rollingUpdate, {spec: {strategy: {type: Recreate, rollingUpdate: {maxSurge: 1}}}}]
  - [maxUnavailable, {spec: {strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}}}]
  - [maxSurge, {spec: {strategy: {rollingUpdate: {maxSurge: "1"}}}}]
  - [ok, {spec: {strategy: {rollingUpdate: {maxSurge: 200%, maxUnavailable: 0}}}}]
StatefulSet:
  - [podManagementPolicy, {spec: {podManagementPolicy: parallel}}]
  - [serviceName, {spec: {serviceName: a.b}}]
  - [accessModes, {spec: {volumeClaimTemplates: [{metadata: {name: v}, spec: {resources: {requests: {storage: 1}}}}]}}]
Job:
  - [restartPolicy, {spec: {template: {spec: {restartPolicy: null}}}}]
CronJob:
  - [schedule, {spec: {schedule: 30 24 * * *}}]
  - [schedule, {spec: {schedule: TZ=UTC 0 8 * * *}}]
ConfigMap:
  - [data.buckets, {data: {buckets: 4}}]
  - [data.a/b, {data: {a/b: c}}]
  - [binaryData.a, {data: {a: b}, binaryData: {a: Yg==}}]
  - [ok, {data: {A_b.c-d: null}}]
Secret:
  - [immutable, {immutable: "true"}]
  - [data.a, {data: {a: not base64}}]
  - [type, {type: kubernetes.io/tls, stringData: {tls.crt: a}}]
Service:
  - [name, {metadata: {name: a.b}}]
  - [type, {spec: {type: clusterIP}}]
  - [ports, {spec: {ports: []}}]
  - [name, {spec: {ports: [{name: a, port: 80}, {port: 81}]}}]
  - [port, {spec: {ports: [{name: a, port: 80}, {name: b, port: 80}]}}]
  - [targetPort, {spec: {ports: [{port: 80, targetPort: "80"}]}}]
  - [nodePort, {spec: {ports: [{port: 80, nodePort: 30000}]}}]
  - [ok, {spec: {ports: [], clusterIP: None}}]
PersistentVolumeClaim:
  - [storage, {spec: {resources: {requests: {storage: 0}}}}]
  - [storageClassName, {spec: {storageClassName: Fast}}]
  - ["accessModes[0]", {spec: {accessModes: [RWO]}}]
HorizontalPodAutoscaler:
  - [maxReplicas, {spec: {minReplicas: 3}}]
  - [type, {spec: {metrics: [{type: resource}]}}]
  - [type, {spec: {metrics: [{type: Pods}]}}]
  - [target, {spec: {metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization}}}]}}]
  - [stabilizationWindowSeconds, {spec: {behavior: {scaleUp: {stabilizationWindowSeconds: 4000}}}}]
  - [periodSeconds, {spec: {behavior: {scaleDown: {policies: [{type: Pods, value: 1}]}}}}]
PodDisruptionBudget:
  - [minAvailable, {spec: {minAvailable: 1}}]
  - [maxUnavailable, {spec: {maxUnavailable: 150%}}]
NetworkPolicy:
  - ["policyTypes[0]", {spec: {policyTypes: [ingress]}}]
Role:
  - [verbs, {rules: [{apiGroups: [""], resources: [pods]}]}]
  - [apiGroups, {rules: [{verbs: [get], resources: [pods]}]}]
  - [ok, {metadata: {name: "Team:a_b"}}]
ClusterRoleBinding:
  - [kind, {roleRef: {kind: Role}}]
  - [kind, {subjects: [{kind: group, name: a}]}]
  - [namespace, {subjects: [{kind: ServiceAccount, name: a}]}]
  - [apiGroup, {subjects: [{kind: ServiceAccount, name: a, namespace: b, apiGroup: rbac.authorization.k8s.io}]}]
ValidatingWebhookConfiguration:
  - [clientConfig, {webhooks: [{name: a.b.test, sideEffects: None, admissionReviewVersions: [v1]}]}]
  - - timeoutSeconds
    - webhooks:
        - &webhook
          name: a.b.test
          sideEffects: None
          admissionReviewVersions: [v1]
          clientConfig: {service: {name: a, namespace: b}}
          timeoutSeconds: 31
  - [failurePolicy, {webhooks: [{<<: *webhook, timeoutSeconds: 30, failurePolicy: ignore}]}]
  - [sideEffects, {webhooks: [{<<: *webhook, timeoutSeconds: 30, sideEffects: Some}]}]
