name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  images:
    name: Every image exists, with its commands and architectures
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0
        with:
          go-version-file: go.mod
          cache: false
      - run: make check-images

  vulnerabilities:
    needs: images
    uses: ./.github/workflows/vulnerabilities.yaml

  test:
    needs: images
    uses: ./.github/workflows/test.yaml

  long-tests:
    needs: images
    uses: ./.github/workflows/long-tests.yaml

  publish:
    needs: [test, long-tests, vulnerabilities]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    environment: release
    permissions:
      contents: write
      packages: write
      # cosign signs as this workflow, with no key to keep.
      id-token: write
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with:
          persist-credentials: false
      # The newest Go has the fixes of the standard library, which goes into the binaries.
      - uses: actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0
        with:
          go-version: stable
          cache: false

      - name: Install the release tools
        run: |
          make release-tools
          hack/tools.sh --path >>"$GITHUB_PATH"

      - name: Import the PGP key that signs the archives for Helm 4
        env:
          KEY: ${{ secrets.PGP_PRIVATE_KEY }}
        run: |
          printenv KEY | gpg --batch --import
          fingerprint=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" { print $10; exit }')
          echo "PGP_KEY=$fingerprint" >>"$GITHUB_ENV"

      # The image's push, Helm and cosign all read Docker's credentials file.
      - name: Log in to the registry
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"

      # A registry takes names in lower case only.
      - name: Build, push and sign
        run: make release IMAGE="ghcr.io/${GITHUB_REPOSITORY,,}" CHARTS="oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"

      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$TAG" --verify-tag --generate-notes dist/*
