name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

env:
  # With CI=true no test may skip, and the recordings in ../shared are not in the repository.
  CI: "false"

jobs:
  test:
    name: Linters, chart-testing lint and Go tests
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/helm-osp
          key: tools-${{ hashFiles('hack/tools.sh') }}
      - run: make test
      - run: make test-exhaustive

  node:
    name: Real node and chart-testing install
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - run: sudo --preserve-env=CI env "PATH=$PATH" make e2e
