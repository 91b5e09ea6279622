# Applies values.yaml after a merge.
# Copy it to .github/workflows/. docs/review.md lists the variables and secrets.
name: config-update

on:
  push:
    branches: [main]
    paths: [values.yaml]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and never cancelled half-way.
concurrency:
  group: config-update
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  config-update:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment: config-update
    steps:
      - name: Install helm-osp
        env:
          URL: ${{ vars.OSP_ARCHIVE_URL }}
          SHA256: ${{ vars.OSP_ARCHIVE_SHA256 }}
        run: |
          cd "$RUNNER_TEMP"
          curl --fail --silent --show-error --location --output osp.tgz "$URL"
          sha256sum --check <<<"$SHA256  osp.tgz"
          tar -xzf osp.tgz bin/helm-osp
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"

      # The branch's tip, so that running an old build again does not undo later merges.
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          ref: main
          persist-credentials: false

      - name: Apply
        env:
          KUBECONFIG: ${{ runner.temp }}/kubeconfig
          CREDENTIALS: ${{ secrets.KUBECONFIG }}
        run: |
          (umask 077 && printenv CREDENTIALS >"$KUBECONFIG")
          helm-osp apply -f values.yaml -o github
