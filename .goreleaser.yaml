# Builds, archives, SBOMs, checksums and signatures of the plugin. Run it through `make dist` or `make release`,
# which set the variables and fill bin/release: see docs/releasing.md.
version: 2
project_name: helm-osp
dist: bin/release/out

# The version is that of plugin.yaml, and publishing is a step of its own, so every run is what GoReleaser calls a
# snapshot. A dry run then takes the same path as a release.
snapshot:
  version_template: "{{ .Env.VERSION }}"
changelog:
  disable: true

builds:
  - &build
    id: plugin
    main: ./cmd/helm-osp
    binary: bin/helm-osp
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64] # PLATFORMS
    env: [CGO_ENABLED=0, GOWORK=off, "GOFLAGS={{ .Env.BUILD_FLAGS }}"]
    # With no times in it, an archive is reproducible.
    mod_timestamp: "0"
    # The overlay and the variable both make AGENT_IMAGE the default of agent.image.
    flags: [-overlay=bin/release/overlay.json]
    ldflags: ["-s -w -X github.com/openshift-pipelines/helm-osp/pkg/values.agentImage={{ .Env.AGENT_IMAGE }}"]
  # The binaries of the image. Every archive has them too, for push-agent.
  - <<: *build
    id: nodes
    binary: nodes/helm-osp-linux-{{ .Arch }}
    targets: [linux_amd64, linux_arm64] # ARCHITECTURES
    no_unique_dist_dir: true

archives:
  # A gzipped tar file without a top folder is the one form that both Helms install, also on Windows. Helm 3 names
  # the plugin's folder after the archive, up to the version. Without go.mod, the install hook builds nothing.
  - ids: [plugin]
    formats: [tgz]
    name_template: helm-osp-{{ .Version }}-{{ .Os }}-{{ .Arch }}
    builds_info: &executable {owner: root, group: root, mode: 0755, mtime: "1970-01-01T00:00:00Z"}
    files:
      - {src: LICENSE, info: &text {<<: *executable, mode: 0644}}
      - {src: plugin.yaml, info: *text}
      - {src: plugin.complete, info: *executable}
      - {src: plugin/install.ps1, info: *text}
      - {src: plugin/install.sh, info: *executable}
      # The binary for each kind of node, unless the plugin's own is that one.
      - src: >-
          bin/release/out/nodes/helm-osp-linux-{none
          {{- range split .Env.ARCHITECTURES "," }}{{ if or (ne $.Os "linux") (ne $.Arch .) }},{{ . }}{{ end }}{{ end }}}
        dst: bin
        strip_parent: true
        info: *executable

sboms:
  # Helm 3 needs folder entries, which GoReleaser does not write. No other step runs between archives and checksums.
  - artifacts: archive
    documents: ["{{ .ArtifactName }}.spdx.json"]
    env: [SYFT_CHECK_FOR_APP_UPDATE=false]
    cmd: sh
    args: [-c, '../tool add-folders "$artifact" && syft scan "file:$artifact" --output "spdx-json=$document"']

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: bin/release/extra/*

signs:
  - &cosign
    id: checksums
    artifacts: checksum
    signature: ${artifact}.sigstore.json
    cmd: sh
    args: [-c, 'cosign sign-blob --yes $COSIGN_FLAGS --bundle "$signature" "$artifact"']
  - <<: *cosign
    id: archives
    artifacts: archive
  - id: provenance
    artifacts: archive
    signature: ${artifact}.prov
    cmd: hack/release/provenance.sh
    args: ["${artifact}", "${signature}"]
