# What a release publishes. .github/workflows/release.yaml calls these targets.

DIST ?= dist
PLATFORMS ?= linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64
# Those of the nodes: the image has them, and every archive has a binary for each, for push-agent.
ARCHITECTURES ?= amd64,arm64
# Empty it to share the build cache of `make build`; the result is then not reproducible.
BUILD_FLAGS ?= -trimpath
# The Git tag, if there is one: it must match the version in Chart.yaml.
TAG ?=

release = go run ./tools/release $(1) --tag '$(TAG)' --build-flags '$(BUILD_FLAGS)'

LINTS += lint-workflows

.PHONY: image dist push-chart lint-workflows

image: ## Build and push the image, and print its reference (IMAGE=registry/repository)
	@$(if $(IMAGE),,$(error Name the repository: make image IMAGE=registry.example.com/ci/helm-osp))
	@$(call release,image) --architectures '$(ARCHITECTURES)' '$(IMAGE)'

dist: ## Build the plugin's archives and the charts into dist/ (AGENT_IMAGE=what `make image` printed)
	@rm -f '$(DIST)'/helm-osp-*.tgz '$(DIST)'/openshift-pipelines-*.tgz
	@$(call release,dist) --platforms '$(PLATFORMS)' --architectures '$(ARCHITECTURES)' --agent-image '$(AGENT_IMAGE)' '$(DIST)'

push-chart: cluster-tools ## Push the charts of `make dist` (CHARTS=oci://registry/path)
	@$(if $(CHARTS),,$(error Name the registry: make push-chart CHARTS=oci://registry.example.com/charts))
	for chart in '$(DIST)'/openshift-pipelines-*.tgz; do helm push $(PUSH_FLAGS) "$$chart" '$(CHARTS)'; done

lint-workflows: lint-tools
	actionlint .github/workflows/*.yaml examples/review/github/*.yaml
