version: 2
updates:
  # The other modules follow the Tekton releases that the chart runs, and change with those.
  - package-ecosystem: gomod
    directory: /
    schedule: {interval: weekly}
    groups:
      # These build only with one minor version of Kubernetes between them.
      kubernetes:
        patterns: ["k8s.io/*", "sigs.k8s.io/*", "helm.sh/*"]
      others:
        patterns: ["*"]
        exclude-patterns: ["k8s.io/*", "sigs.k8s.io/*", "helm.sh/*"]

  - package-ecosystem: github-actions
    directory: /
    schedule: {interval: weekly}
    groups:
      actions:
        patterns: ["*"]
