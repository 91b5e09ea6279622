# docs/gitops.md explains each setting.
apiVersion: v1
kind: Namespace
metadata:
  name: openshift-pipelines
  labels:
    openshift.io/cluster-monitoring: "true"
    operator.tekton.dev/disable-proxy: "true"
  annotations:
    # It holds the signing keys and the Results volume.
    kustomize.toolkit.fluxcd.io/prune: disabled
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: openshift-pipelines-values
  namespace: openshift-pipelines
  labels:
    # Upgrade as soon as the values change.
    reconcile.fluxcd.io/watch: Enabled
data:
  values.yaml: |
    pipelines:
      defaults:
        timeout: 2h
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata:
  name: openshift-pipelines
  namespace: openshift-pipelines
spec:
  interval: 1h
  # Where `make push-chart` put the charts.
  url: oci://registry.example.com/charts/openshift-pipelines
  ref:
    tag: 1.24.0
  layerSelector:
    mediaType: application/vnd.cncf.helm.chart.content.v1.tar+gzip
    operation: copy
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: openshift-pipelines
  namespace: openshift-pipelines
spec:
  interval: 30m
  timeout: 15m
  releaseName: openshift-pipelines
  chartRef:
    kind: OCIRepository
    name: openshift-pipelines
  # After a failure, try again, and never uninstall or roll back.
  install:
    strategy:
      name: RetryOnFailure
  upgrade:
    strategy:
      name: RetryOnFailure
  driftDetection:
    mode: enabled
  valuesFrom:
    - {kind: ConfigMap, name: openshift-pipelines-values}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata:
  name: openshift-pipelines-catalog
  namespace: openshift-pipelines
spec:
  interval: 1h
  url: oci://registry.example.com/charts/openshift-pipelines-catalog
  ref:
    tag: 1.24.0
  layerSelector:
    mediaType: application/vnd.cncf.helm.chart.content.v1.tar+gzip
    operation: copy
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: openshift-pipelines-catalog
  namespace: openshift-pipelines
spec:
  interval: 30m
  timeout: 15m
  releaseName: openshift-pipelines-catalog
  # Tekton must admit objects before it can be given Tasks.
  dependsOn:
    - name: openshift-pipelines
  chartRef:
    kind: OCIRepository
    name: openshift-pipelines-catalog
  install:
    strategy:
      name: RetryOnFailure
  upgrade:
    strategy:
      name: RetryOnFailure
  driftDetection:
    mode: enabled
  valuesFrom:
    - {kind: ConfigMap, name: openshift-pipelines-values}
