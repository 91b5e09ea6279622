version: "2"
run:
  allow-serial-runners: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gosec
    - lll
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - usestdlibvars
  settings:
    depguard:
      rules:
        helm:
          files: ["!**/internal/release/**"]
          deny:
            - pkg: helm.sh/helm
              desc: use internal/release, so that the move to Helm 4 changes one folder
        unit-tests:
          files: ["**/internal/**", "**/pkg/**"]
          deny:
            - pkg: github.com/openshift-pipelines/helm-osp/test/controlplane
              desc: a test that needs a cluster belongs under test/, so that `make test-unit` needs none
    gosec:
      excludes:
        # Opening a path from a variable: the plugin reads and writes the files that its user names, with that user's
        # own rights, and the agent takes no path from a request.
        - G304
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests and their fixtures ship in nothing, and start programs and use made-up credentials by design.
      - linters: [gosec]
        path: (^|/)test/|_test\.go$
      # The generators and the release build run our own programs, take their paths from the command line, and write
      # files for everybody to read.
      - linters: [gosec]
        path: (^|/)tools/
        text: "^G(204|301|306|703):"
      # A struct tag cannot be split.
      - linters: [lll]
        source: '`json:".*`$'
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, prefix(github.com/openshift-pipelines/helm-osp)]
