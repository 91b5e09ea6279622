# `make help` lists the targets. make/*.mk adds more, by topic.
SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help

export CGO_ENABLED := 0
export PATH := $(shell hack/tools.sh --path):$(PATH)

CHART := charts/openshift-pipelines
BINARY := bin/helm-osp
# Helm's install hook reads these flags too, so that neither links again what the other has. -w leaves out DWARF.
GO_BUILD := go build $(shell cat plugin/build-flags)
# A file in make/ may add to these.
BUILD_TAGS := e2e,exhaustive
LINTS := lint-go lint-shell lint-chart

sources = $(wildcard $(shell git ls-files --cached --others --exclude-standard $(1)))
# Modules that only pin programs have no package to check.
MODULES = $(foreach module,$(dir $(call sources,go.mod '*/go.mod')),$(if $(call sources,'$(module)*.go'),$(module)))
# With the flags of test/images/tekton.go, the linters, the test and the node's images compile Tekton once.
module_flags = if [[ $$module == test/images/* ]]; then export GOFLAGS="$$(go env GOFLAGS) '-gcflags=all=-l -dwarf=false'"; fi
each_module = for module in $(MODULES); do (cd "$$module" && $(module_flags) && $(1)); done

include $(wildcard make/*.mk)

.PHONY: help build tools cluster-tools catalog-tools lint-tools generate check-generated lint lint-go lint-shell lint-chart test test-unit test-go test-exhaustive fuzz bench

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/helm-osp
	$(GO_BUILD) -o $(BINARY) ./cmd/helm-osp

tools: cluster-tools catalog-tools lint-tools ## Install the pinned programs into the user's cache

cluster-tools:
	@hack/tools.sh cluster

catalog-tools:
	@hack/tools.sh catalog

lint-tools:
	@hack/tools.sh lint

generate: ## Regenerate the schema, values.yaml, CRDs and reference pages
	@$(call each_module,go generate ./...)

check-generated: ## Fail if `make generate` changes a file
	@hack/unchanged.sh $(MAKE) --no-print-directory generate

lint: $(LINTS) ## Run every linter

lint-go: lint-tools
	@echo "go vet and golangci-lint in" $(MODULES)
	@$(call each_module,go vet -tags '$(BUILD_TAGS)' ./...)
	@$(call each_module,'$(CURDIR)/hack/golangci-lint.sh' --build-tags '$(BUILD_TAGS)')

lint-shell: lint-tools
	git grep --untracked -lIE '^#!.*[/ ](ba)?sh$$' -- ':!*.go' ':!*.md' ':!*.yaml' ':!*.yml' ':!*.tpl' ':!*.txt*' | xargs shellcheck

lint-chart: tools
	ct lint --config ct.yaml --charts $(CHART),$(CHART)-catalog

test: check-generated lint ## Run the linters and the tests; as root, on a real node too
ifeq ($(shell id -u),0)
	@$(MAKE) --no-print-directory node-tools
	@# The node mostly waits for its pods, and the other tests take the processor time that it leaves.
	@$(MAKE) --no-print-directory --jobs=2 --output-sync=target --assume-old=node-tools --assume-old=build NICE=nice E2E='$(E2E_IN_CI)' test-go e2e
else
	@$(MAKE) --no-print-directory test-go
	@echo "SKIP the tests on a real node (make e2e): they need root"
endif

# The race detector needs cgo, and so a C compiler. It also compiles every package a second time, which is why
# `make test` runs these tests without it. `make test-unit RACE=` does the same. Without GORACE, the detector sleeps
# for a second at the end of each package.
RACE ?= -race
test-unit: ## Run the quick tests beside the code, with the race detector
	CGO_ENABLED=$(if $(RACE),1,0) GOGC=400 GORACE=atexit_sleep_ms=0 \
		go test $(RACE) -vet=off -short ./internal/... ./pkg/... ./tools/...

# These go first, so that no core is idle at the end.
SLOW_TESTS := ./test/change ./test/takeover ./test/chart ./test/dist
# These do not fit into CI's time, and are left to test-exhaustive.
LONG_TESTS := \
	TestAFailedCheckInEveryFormat TestALostLease TestAPushedAgentIsKept TestARelease \
	TestAReleaseKeepsItsPoliciesAndItsApplyMethod TestARestoreGoesOnAfterAnyFailure \
	TestAnotherChartOfOurNameIsLeftAlone TestApplyRemovesTheOwnerOfAWebhookConfiguration TestBadValuesInstallNothing \
	TestChecksAfter TestDriftWithoutARelease TestEachArchiveServesEveryKindOfNode TestEveryCommandEnds \
	TestInstallAndUpdateFromAGitURL TestLifeCycle TestNoSCCIsGrantedUnasked TestNothingIsKnownByItsNameAlone \
	TestPruneSelectsTheSameRunsHoweverItLists TestRecordings TestRefusalsAndWhatHappensWithoutATakeover \
	TestRestoreCreatesNoRunThatCouldStart TestRestoreOpensATakeoversBackupOfFormat1 \
	TestRestoreReportsWhatItsInstallFinds TestResumeFromEachStep TestRollbackGoesToTheLastGoodRevision \
	TestSharingTheReleaseWithOthers TestSource.* TestTheArgoCDExample TestTheCatalogIsPartOfTheProduct \
	TestTheDatabasesClaimGrows TestTheFluxExample TestTheManualShowsRealOutput TestTheNewestRecording \
	TestTheOwnersOfCRDs TestTheSchedulersChecks TestTheTestRun TestUndo TestUndoAfterALaterCatalog \
	TestUndoKeepsALaterSchedulerWhileRunsWait
long_tests = ^($(subst $() ,|,$(strip $(LONG_TESTS))))$$
test-go: tools build ## Run the Go tests, without the real node
	@export HELM_OSP_BINARY='$(CURDIR)/$(BINARY)'; $(call each_module,$(NICE) '$(CURDIR)/hack/go-test.sh' -timeout 60m -skip '$(long_tests)' $$(ls -dU $(SLOW_TESTS) 2>/dev/null) ./...)

test-exhaustive: tools build ## Run the long tests, such as the takeover from every recording and its undo from every step
	@HELM_OSP_BINARY='$(CURDIR)/$(BINARY)' hack/go-test.sh -timeout 3h -tags exhaustive ./test/... -run '$(long_tests)'

fuzz: ## Fuzz the conversion for five minutes
	go test ./pkg/migrate -run '^$$' -fuzz FuzzConvert -fuzztime 5m

BENCH ?= .
bench: cluster-tools catalog-tools build ## Run the benchmarks (BENCH=regexp picks some)
	HELM_OSP_BINARY='$(CURDIR)/$(BINARY)' go test ./test/bench -v -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 2h
	@if ! grep -Eq '$(BENCH)' <<<Scheduler; then :; elif [[ $$(id -u) == 0 ]]; then $(MAKE) --no-print-directory e2e E2E=TestSchedulerFigures; \
	else echo "SKIP the figures of the scheduler: they need a real node, and so root"; fi
	@if ! grep -Eq '$(BENCH)' <<<Backup; then :; elif [[ $$(id -u) == 0 ]]; then $(MAKE) --no-print-directory bench-backup; fi
