# The ServiceAccounts of the two jobs, for a release in the namespace openshift-pipelines. docs/review.md says what
# each of them can reach.
apiVersion: v1
kind: Namespace
metadata:
  name: pipelines-config
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: config-check
  namespace: pipelines-config
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: config-update
  namespace: pipelines-config
---
# Both jobs read the release's objects, and Helm's records of it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-read, namespace: openshift-pipelines}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets, services, serviceaccounts], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments, statefulsets], verbs: [get]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [get]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [get]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [get]}
  - {apiGroups: [route.openshift.io], resources: [routes], verbs: [get]}
  - {apiGroups: [monitoring.coreos.com], resources: [servicemonitors, prometheusrules], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], verbs: [list]}
  - {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get]}
  - {apiGroups: [tekton.dev], resources: [tasks, stepactions], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-read, namespace: openshift-pipelines}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-read}
subjects:
  - {kind: ServiceAccount, name: config-check, namespace: pipelines-config}
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# They read its cluster-wide objects, and what the checks before a change look at.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: pipelines-config-read}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings], verbs: [get]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [get]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [get]}
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: [get]}
  - {apiGroups: [console.openshift.io], resources: [consoleplugins, consoleyamlsamples, consolequickstarts, consoleclidownloads], verbs: [get]}
  - {apiGroups: [triggers.tekton.dev], resources: [clusterinterceptors, clustertriggerbindings], verbs: [get]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list]}
  - {apiGroups: [""], resources: [namespaces], verbs: [get, list]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list]}
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: [list]}
  - {apiGroups: [config.openshift.io], resources: [clusterversions, proxies, apiservers], verbs: [get]}
  - {apiGroups: [operator.tekton.dev], resources: [tektonconfigs, manualapprovalgates, tektonresults], verbs: [get]}
  - {apiGroups: [config.openshift-pipelines.org], resources: [openshiftpipelineconfigs], verbs: [get]}
  - {apiGroups: [scheduling.k8s.io, node.k8s.io, storage.k8s.io], resources: [priorityclasses, runtimeclasses, storageclasses], verbs: [get]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list]}
  - {apiGroups: [""], resources: [persistentvolumes, nodes], verbs: [list]}
  # For the scheduler.
  - {apiGroups: [kueue.x-k8s.io], resources: [clusterqueues, resourceflavors, workloadpriorityclasses], verbs: [get]}
  - {apiGroups: [kueue.x-k8s.io], resources: [admissionchecks, multikueueconfigs, multikueueclusters], verbs: [get]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations], verbs: [list]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [kueue-manager-config], verbs: [get]}
  # To count finalizers, and objects that would lose a field.
  - {apiGroups: [tekton.dev, triggers.tekton.dev, resolution.tekton.dev, pipelinesascode.tekton.dev, openshift-pipelines.org], resources: ["*"], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: pipelines-config-read}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pipelines-config-read}
subjects:
  - {kind: ServiceAccount, name: config-check, namespace: pipelines-config}
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# config-update writes the release, and checks the result.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-write, namespace: openshift-pipelines}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets, services, serviceaccounts], verbs: [create, patch, delete]}
  - {apiGroups: [apps], resources: [deployments, statefulsets], verbs: [create, patch, delete]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [create, patch, delete]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [create, patch, delete]}
  - {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [create, patch, delete]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [create, patch, update, delete]}
  - {apiGroups: [route.openshift.io], resources: [routes], verbs: [create, patch, delete]}
  - {apiGroups: [route.openshift.io], resources: [routes/custom-host], verbs: [create, update]}
  - {apiGroups: [tekton.dev], resources: [tasks, stepactions], verbs: [create, patch, update, delete]}
  - {apiGroups: [monitoring.coreos.com], resources: [servicemonitors, prometheusrules], verbs: [create, patch, delete]}
  - {apiGroups: [""], resources: [secrets], verbs: [update]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate, bind]}
  - {apiGroups: [""], resources: [pods, events], verbs: [list]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list]}
  # For a dry run.
  - {apiGroups: [triggers.tekton.dev], resources: [triggerbindings], verbs: [create]}
  - {apiGroups: [tekton.dev], resources: [pipelineruns], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-write, namespace: openshift-pipelines}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-write}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# It can delete no CRD and no namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: pipelines-config-write}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles, clusterrolebindings], verbs: [create, patch, update, delete]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [create, patch, delete]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings], verbs: [create, patch, delete]}
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: [create, patch, delete]}
  - {apiGroups: [console.openshift.io], resources: [consoleplugins, consoleyamlsamples, consolequickstarts, consoleclidownloads], verbs: [create, patch, update, delete]}
  - {apiGroups: [triggers.tekton.dev], resources: [clusterinterceptors, clustertriggerbindings], verbs: [create, patch, delete]}
  - {apiGroups: [operator.tekton.dev], resources: [tektonresults], verbs: [create, patch, delete]}
  - {apiGroups: [kueue.x-k8s.io], resources: [clusterqueues, resourceflavors, workloadpriorityclasses], verbs: [create, patch, delete]}
  - {apiGroups: [kueue.x-k8s.io], resources: [admissionchecks, multikueueconfigs, multikueueclusters], verbs: [create, patch, delete]}
  - {apiGroups: [admissionregistration.k8s.io], resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations], verbs: [update]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [escalate, bind]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [create, patch]}
  - {apiGroups: [""], resources: [namespaces], resourceNames: [openshift-pipelines], verbs: [patch]}
  - {apiGroups: [apps], resources: [statefulsets], verbs: [list]}
  - {apiGroups: [config.openshift-pipelines.org], resources: [openshiftpipelineconfigs, openshiftpipelineconfigs/status], verbs: [create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: pipelines-config-write}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: pipelines-config-write}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# The catalog's templates are in the namespace openshift. Both jobs read them, and config-update writes them.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-read, namespace: openshift}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get]}
  - {apiGroups: [tekton.dev], resources: [pipelines], verbs: [get]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-read, namespace: openshift}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-read}
subjects:
  - {kind: ServiceAccount, name: config-check, namespace: pipelines-config}
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-write, namespace: openshift}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [create, patch, update, delete]}
  - {apiGroups: [tekton.dev], resources: [pipelines], verbs: [create, patch, update, delete]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles, rolebindings], verbs: [create, patch, update, delete]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate, bind]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-write, namespace: openshift}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-write}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# The lock that keeps two changes apart.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-lock, namespace: kube-system}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [helm-osp], verbs: [get, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-lock, namespace: kube-system}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-lock}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# For the dry run of a Repository, which proves nothing in the install namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-probe, namespace: default}
rules:
  - {apiGroups: [pipelinesascode.tekton.dev], resources: [repositories], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-probe, namespace: default}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-probe}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
---
# The Event that says a TektonConfig is ignored.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: pipelines-config-event, namespace: openshift-operators}
rules:
  - {apiGroups: [""], resources: [events], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: pipelines-config-event, namespace: openshift-operators}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pipelines-config-event}
subjects:
  - {kind: ServiceAccount, name: config-update, namespace: pipelines-config}
