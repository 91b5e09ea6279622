# This folder goes into a config-project. There, a proposed change cannot alter
# the playbooks that hold the cluster's credentials.

- job:
    name: config-base
    abstract: true
    description: Runs helm-osp on values.yaml, and links its report from the build page.
    post-run: playbooks/link-report.yaml
    files: [^values\.yaml$]
    # The repository that holds values.yaml, and no other, may use the credentials.
    allowed-projects: [platform/pipelines-config]
    vars:
      osp_archive_url: https://downloads.example.com/helm-osp-1.24.0-linux-amd64.tgz
      osp_archive_sha256: the archive's line in checksums.txt

- job:
    name: config-check
    parent: config-base
    final: true
    description: Validates a proposed change, checks it against the cluster, and shows its diff.
    run: playbooks/config-check.yaml
    secrets:
      # Make both secrets with `zuul-client encrypt --field-name kubeconfig`.
      - {name: osp_cluster, secret: config-check-account}

- job:
    name: config-update
    parent: config-base
    final: true
    post-review: true
    description: Applies the merged change.
    run: playbooks/config-update.yaml
    semaphores: [config-update]
    secrets:
      - {name: osp_cluster, secret: config-update-account}

- semaphore:
    name: config-update
    max: 1

- project:
    name: platform/pipelines-config
    check:
      jobs: [config-check]
    gate:
      jobs: [config-check]
    post:
      jobs: [config-update]
