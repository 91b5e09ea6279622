# What a release publishes: see docs/releasing.md. .github/workflows/release.yaml calls these targets.

DIST ?= dist
PLATFORMS ?= linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64
# Those of the nodes: the image has them, and every archive has a binary for each, for push-agent.
ARCHITECTURES ?= amd64,arm64
# Empty it to share the build cache of `make build`; the result is then not reproducible.
BUILD_FLAGS ?= -trimpath
# The Git tag, if there is one: it must match the version in Chart.yaml.
TAG ?=
# For each signature of cosign. Without --key, cosign signs as the CI job's identity.
COSIGN_FLAGS ?=
# A test of the archives' layout builds a smaller program.
MAIN ?= ./cmd/helm-osp

GOVULNCHECK := golang.org/x/vuln/cmd/govulncheck@v1.11.0

# .goreleaser.yaml names this folder too.
work := bin/release
comma := ,
release_env = VERSION='$(shell sed -n 's/^version: //p' plugin.yaml)' ARCHITECTURES='$(ARCHITECTURES)' \
	BUILD_FLAGS='$(BUILD_FLAGS)' COSIGN_FLAGS='$(COSIGN_FLAGS)' PGP_KEY='$(PGP_KEY)'
# GoReleaser takes no variables in its lists of targets.
goreleaser = sed -e 's|\[.*\] \# PLATFORMS|[$(subst /,_,$(PLATFORMS))]|' \
	-e 's|\[.*\] \# ARCHITECTURES|[linux_$(subst $(comma),$(comma)linux_,$(ARCHITECTURES))]|' \
	-e 's|main: .*|main: $(MAIN)|' .goreleaser.yaml | \
	$(release_env) goreleaser $(1) --config - --snapshot --clean --timeout 2h >&2

LINTS += lint-workflows

.PHONY: image dist push-chart release release-dry-run release-tools check-images vulncheck lint-workflows

release-tools: cluster-tools
	@hack/tools.sh release
	@$(GO_BUILD) -o $(work)/tool ./tools/release

image: release-tools ## Build and push the image, and print its reference (IMAGE=registry/repository)
	@$(if $(IMAGE),,$(error Name the repository: make image IMAGE=registry.example.com/ci/helm-osp))
	@AGENT_IMAGE=$$($(work)/tool stamp $(work) --tag '$(TAG)' --repository '$(IMAGE)'); export AGENT_IMAGE; \
		$(call goreleaser,build --id nodes); \
		$(work)/tool push-image "$$AGENT_IMAGE" $(work)/out/nodes --architectures '$(ARCHITECTURES)'

dist: release-tools ## Build the plugin's archives and the charts into dist/ (AGENT_IMAGE=what `make image` printed)
	@$(work)/tool stamp $(work) --tag '$(TAG)' --agent-image '$(AGENT_IMAGE)' >/dev/null
	@rm -rf $(work)/extra
	@helm package $(work)/charts/* --destination $(work)/extra >&2
	@$(work)/tool chart-sboms $(work)/charts $(work)/extra
	@$(if $(EXTRA_FILES),cp '$(EXTRA_FILES)'/* $(work)/extra)
	@export AGENT_IMAGE='$(AGENT_IMAGE)'; $(call goreleaser,release $(if $(SIGN),,--skip sign))
	@mkdir -p '$(DIST)'
	@cd '$(DIST)' && rm -f helm-osp-*.tgz* openshift-pipelines-*.tgz* checksums.txt* helm-osp.gpg image.txt image-linux-*.spdx.json
	@mv $(work)/extra/* $(work)/out/helm-osp-* $(work)/out/checksums.txt* '$(DIST)'
	@ls -d '$(DIST)'/*

push-chart: cluster-tools ## Push the charts of `make dist` (CHARTS=oci://registry/path)
	@$(if $(CHARTS),,$(error Name the registry: make push-chart CHARTS=oci://registry.example.com/charts))
	for chart in '$(DIST)'/openshift-pipelines-*.tgz; do helm push $(PUSH_FLAGS) "$$chart" '$(CHARTS)'; done

release: release-tools ## Do image, dist and push-chart, and sign everything (IMAGE, CHARTS, PGP_KEY)
	@$(if $(and $(IMAGE),$(CHARTS),$(PGP_KEY)),,$(error Set IMAGE, CHARTS and PGP_KEY: see docs/releasing.md))
	@$(release_env) hack/release/publish.sh

release-dry-run: release-tools build ## Release to a local registry, verify that, and install it (ALL_PLATFORMS=true)
	HELM_OSP_BINARY='$(CURDIR)/$(BINARY)' ALL_PLATFORMS='$(ALL_PLATFORMS)' \
		go test ./test/dist -count=1 -timeout 2h -v -run '^TestARelease$$'

check-images: ## Check that every image that the charts name exists, with its commands and architectures
	go run ./tools/release check-images charts --architectures '$(ARCHITECTURES)'

vulncheck: ## Look for known vulnerabilities in the code that the binary can reach
	go run $(GOVULNCHECK) $(VULNCHECK_FLAGS) ./cmd/helm-osp

lint-workflows: lint-tools
	actionlint .github/workflows/*.yaml examples/review/github/*.yaml
