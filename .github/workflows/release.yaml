name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yaml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
      packages: write
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false

      # The image's push and Helm's both read Docker's credentials file.
      - name: Log in to the registry
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"

      # A registry takes names in lower case only.
      - name: Push the image
        run: |
          image=$(make image IMAGE="ghcr.io/${GITHUB_REPOSITORY,,}")
          echo "AGENT_IMAGE=$image" >>"$GITHUB_ENV"

      - name: Build the archives and the charts, with the image's digest
        run: make dist

      - name: Push the charts
        run: make push-chart CHARTS="oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"

      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$TAG" --verify-tag --generate-notes dist/*.tgz dist/checksums.txt
