# Each line that ends in a comment gets one finding, which holds that text. No other line gets any.
commonLabels:
  team: ci
  owner: ann@example.com # a valid label must be
namespaceMetadata:
  annotations:
    not valid: a # in Namespace/
workloadDefaults:
  tolerations:
    - key: infra
      operator: Exists
    - key: ci
      operator: exists # supported values: "Equal", "Exists"
pipelines:
  controller:
    workload:
      resources:
        requests:
          memory: 2Gi # more than the limit of 1Gi
        limits: {memory: 1Gi}
  webhook:
    workload:
      resources:
        requests:
          memory: 2Gi
        limits: {memory: 4Gi}
      podLabels:
        tier: a b # in Deployment/tekton-pipelines-webhook
      volumeMounts:
        - mountPath: /extra
          name: extra # no volume of this name
triggers:
  controller:
    workload:
      resources:
        requests:
          memory: 2Gi # in Deployment/tekton-triggers-controller
        limits: {memory: 1Gi}
      sidecars:
        - {name: fine, image: busybox}
        - name: helper # image: Required value
chains:
  controller:
    workload:
      priorityClassName: High # RFC 1123
      env:
        - name: A
          valueFrom:
            secretKeyRef:
              name: My_Secret # RFC 1123
              key: a
results:
  api:
    route:
      host: https://results.example.com # in Route/
  database:
    persistence:
      size: "0" # greater than zero
overrides:
  Secret/signing-secrets:
    immutable: "true" # true or false, without quotes
  Deployment/tekton-results-watcher:
    spec:
      replica: 2 # Did you mean "replicas"
      selector: null # selector: Required value
  Service/tekton-pipelines-webhook:
    spec:
      type: Nodeport # Unsupported value
  Deployment/tekton-results-api:
    spec:
      template:
        spec:
          containers:
            - name: api
              resources:
                limits: {cpu: "1e-999999999"} # must be a quantity
  Task/git-clone:
    metadata:
      labels:
        tier: -a # in Task/git-clone
extraObjects:
  Role/mine:
    rules:
      - resources: [pods] # verbs: Required value
        apiGroups: [""]
