# docs/gitops.md explains each setting. It is one list, so that both Applications can share their values.
apiVersion: v1
kind: List
items:
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: openshift-pipelines
      namespace: argocd
      annotations:
        # Compare only the fields that the chart sets: the webhooks fill in the rest.
        argocd.argoproj.io/compare-options: ServerSideDiff=true
    spec:
      project: default
      source:
        # Where `make push-chart` put the charts, without oci://.
        repoURL: registry.example.com/charts
        chart: openshift-pipelines
        targetRevision: 1.24.0
        helm:
          releaseName: openshift-pipelines
          # Text, because a client-side apply of this file would drop each null from valuesObject.
          values: &values |
            hooks:
              enabled: false
            # Argo CD cannot tell a new install from an upgrade, so NetworkPolicies must be enabled explicitly.
            networkPolicy:
              enabled: true
            results:
              database:
                # Argo CD renders without a cluster, so a generated password would change at each sync.
                credentialsSecret:
                  name: results-database
      destination:
        server: https://kubernetes.default.svc
        namespace: openshift-pipelines
      syncPolicy:
        automated:
          # The chart marks its CRDs and the Secrets that hold data Prune=false,Delete=false.
          prune: true
          selfHeal: true
        managedNamespaceMetadata:
          labels:
            openshift.io/cluster-monitoring: "true"
            operator.tekton.dev/disable-proxy: "true"
        syncOptions:
          - CreateNamespace=true
          - ServerSideApply=true
        retry:
          limit: 5

  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: openshift-pipelines-catalog
      namespace: argocd
      annotations:
        argocd.argoproj.io/compare-options: ServerSideDiff=true
        # A parent Application creates this one second, and deletes it first.
        argocd.argoproj.io/sync-wave: "1"
    spec:
      project: default
      source:
        repoURL: registry.example.com/charts
        chart: openshift-pipelines-catalog
        targetRevision: 1.24.0
        helm:
          releaseName: openshift-pipelines-catalog
          values: *values
      destination:
        server: https://kubernetes.default.svc
        namespace: openshift-pipelines
      syncPolicy:
        automated:
          prune: true
          selfHeal: true
        syncOptions:
          - ServerSideApply=true
        # No Application waits for another, so this one tries until Tekton admits its objects.
        retry:
          limit: 30
          backoff: {duration: 10s, factor: 2, maxDuration: 1m}
