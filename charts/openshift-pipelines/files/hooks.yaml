# Generated from internal/check by `make generate`. Do not edit.
post:
  cluster:
  - group: apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - get
    - list
  - group: apps
    resources:
    - deployments
    - statefulsets
    verbs:
    - get
    - list
  - group: triggers.tekton.dev
    resources:
    - clusterinterceptors
    verbs:
    - get
  - group: kueue.x-k8s.io
    resources:
    - clusterqueues
    - workloadpriorityclasses
    verbs:
    - get
  - group: ""
    resources:
    - namespaces
    verbs:
    - get
  - group: config.openshift.io
    resources:
    - proxies
    - apiservers
    verbs:
    - get
  default:
  - group: pipelinesascode.tekton.dev
    resources:
    - repositories
    verbs:
    - create
  release:
  - group: ""
    resources:
    - pods
    - events
    verbs:
    - list
  - group: tekton.dev
    resources:
    - tasks
    verbs:
    - create
  - group: triggers.tekton.dev
    resources:
    - triggerbindings
    verbs:
    - create
  - group: tekton.dev
    resources:
    - pipelineruns
    verbs:
    - create
  - group: ""
    resources:
    - services
    verbs:
    - get
  - group: discovery.k8s.io
    resources:
    - endpointslices
    verbs:
    - list
pre:
  cluster:
  - group: config.openshift.io
    resources:
    - clusterversions
    verbs:
    - get
  - group: apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - get
    - list
  - group: apps
    resources:
    - deployments
    - statefulsets
    verbs:
    - get
    - list
  - group: openshift-pipelines.org
    resources:
    - '*'
    verbs:
    - list
  - group: tekton.dev
    resources:
    - '*'
    verbs:
    - list
  - group: resolution.tekton.dev
    resources:
    - '*'
    verbs:
    - list
  - group: pipelinesascode.tekton.dev
    resources:
    - '*'
    verbs:
    - list
  - group: triggers.tekton.dev
    resources:
    - '*'
    verbs:
    - list
  - group: config.openshift-pipelines.org
    resources:
    - '*'
    verbs:
    - list
  - group: scheduling.k8s.io
    resources:
    - priorityclasses
    verbs:
    - get
  - group: node.k8s.io
    resources:
    - runtimeclasses
    verbs:
    - get
  - group: storage.k8s.io
    resources:
    - storageclasses
    verbs:
    - get
  - group: storage.k8s.io
    resources:
    - storageclasses
    verbs:
    - list
  - group: ""
    resources:
    - persistentvolumes
    verbs:
    - list
  - group: ""
    resources:
    - namespaces
    verbs:
    - list
  - group: security.openshift.io
    resources:
    - securitycontextconstraints
    verbs:
    - list
  - group: kueue.x-k8s.io
    resources:
    - clusterqueues
    - workloadpriorityclasses
    verbs:
    - get
  - group: admissionregistration.k8s.io
    resources:
    - mutatingwebhookconfigurations
    verbs:
    - list
  release:
  - group: ""
    resources:
    - configmaps
    - persistentvolumeclaims
    verbs:
    - get
  - group: ""
    resources:
    - persistentvolumeclaims
    verbs:
    - get
test:
  cluster:
  - group: apiextensions.k8s.io
    resources:
    - customresourcedefinitions
    verbs:
    - get
    - list
  - group: apps
    resources:
    - deployments
    - statefulsets
    verbs:
    - get
    - list
  - group: triggers.tekton.dev
    resources:
    - clusterinterceptors
    verbs:
    - get
  - group: kueue.x-k8s.io
    resources:
    - clusterqueues
    - workloadpriorityclasses
    verbs:
    - get
  - group: ""
    resources:
    - namespaces
    verbs:
    - get
  - group: config.openshift.io
    resources:
    - proxies
    - apiservers
    verbs:
    - get
  - group: ""
    resources:
    - namespaces
    verbs:
    - create
    - get
    - delete
  - group: ""
    resources:
    - serviceaccounts
    verbs:
    - get
  - group: ""
    resources:
    - pods
    - events
    verbs:
    - list
  - group: tekton.dev
    resources:
    - tasks
    - pipelines
    verbs:
    - create
    - delete
  - group: tekton.dev
    resources:
    - pipelineruns
    verbs:
    - create
    - get
    - list
    - patch
    - delete
  - group: tekton.dev
    resources:
    - taskruns
    verbs:
    - list
    - patch
    - delete
  default:
  - group: pipelinesascode.tekton.dev
    resources:
    - repositories
    verbs:
    - create
  release:
  - group: ""
    resources:
    - pods
    - events
    verbs:
    - list
  - group: tekton.dev
    resources:
    - tasks
    verbs:
    - create
  - group: triggers.tekton.dev
    resources:
    - triggerbindings
    verbs:
    - create
  - group: tekton.dev
    resources:
    - pipelineruns
    verbs:
    - create
  - group: ""
    resources:
    - services
    verbs:
    - get
  - group: discovery.k8s.io
    resources:
    - endpointslices
    verbs:
    - list
  - group: ""
    resources:
    - configmaps
    verbs:
    - get
  - group: ""
    resources:
    - pods/portforward
    verbs:
    - get
    - create
