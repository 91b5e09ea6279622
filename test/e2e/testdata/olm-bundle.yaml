# The operator's bundle, but for its CRDs.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: openshift-pipelines-operator-rh.v1.24.0}
spec:
  displayName: A stand-in for the operator
  version: 1.24.0
  installModes: [{type: AllNamespaces, supported: true}]
  customresourcedefinitions:
    owned:
      - {name: tektonconfigs.operator.tekton.dev, kind: TektonConfig, version: v1alpha1}
      - {name: tektonresults.operator.tekton.dev, kind: TektonResult, version: v1alpha1}
  install:
    strategy: deployment
    spec:
      clusterPermissions:
        - serviceAccountName: openshift-pipelines-operator
          rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]
      deployments:
        - name: openshift-pipelines-operator
          spec:
            selector: {matchLabels: {name: operator}}
            template:
              metadata: {labels: {name: operator}}
              spec:
                serviceAccountName: openshift-pipelines-operator
                volumes: [{name: programs, hostPath: {path: PROGRAMS}}]
                containers:
                  - name: operator
                    image: IMAGE
                    command: [/programs/fixture, operator]
                    volumeMounts: [{name: programs, mountPath: /programs}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: tekton-config-read-role}
rules: [{apiGroups: [operator.tekton.dev], resources: [tektonconfigs], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: tekton-config-read-rolebinding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tekton-config-read-role}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: "system:authenticated"}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: tekton-operator-info}
rules: [{apiGroups: [""], resources: [configmaps], resourceNames: [tekton-operator-info], verbs: [get]}]
