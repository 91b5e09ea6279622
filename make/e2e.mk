# The tests on a real node. Each word of E2E gets a fresh cluster, unless NODE names one that `make node` keeps running.
E2E ?= TestFirstPipeline TestCatalog TestProduct TestChartTesting TestPushAgent TestUpgrade TestTakeover \
	TestPlainTakeover TestOLM TestBreaks TestMonitoring TestResilience TestScheduler TestSchedulerTakeover \
	TestHubAndSpoke TestRebuild TestOperatingResults TestReplacingAKeptDatabase TestExternalStores \
	TestRestoringOneTeamsHistory
# The part that `make test` runs.
E2E_IN_CI := TestFirstPipeline TestProduct
NODE ?=
INSTALLS ?= 5

testnode = HELM_OSP_BINARY='$(CURDIR)/$(BINARY)' bin/testnode
on_node = $(testnode) $(if $(NODE),-node '$(NODE)') go test -tags e2e -count=1 -vet=off -parallel 5 -timeout 40m -v ./test/e2e -run

.PHONY: bench-backup e2e e2e-install node node-tools

node-tools: tools build
	@hack/tools.sh node
	$(GO_BUILD) -o bin/testnode ./test/node/cmd/testnode
	@bin/testnode -prepare

e2e: node-tools ## Run the tests on a real node (root; E2E=names picks some)
	@$(if $(filter-out $(E2E_IN_CI),$(E2E)),hack/tools.sh optional)
	@for test in $(E2E); do $(on_node) "^($${test//,/|})$$"; done

e2e-install: node-tools ## Install on five fresh nodes in a row (root)
	@for _ in $$(seq $(INSTALLS)); do $(on_node) '^TestInstall$$'; done

bench-backup: node-tools
	@$(testnode) go test ./test/bench -v -run '^$$' -bench Backup -benchtime 1x -timeout 1h

node: node-tools ## Keep a node running until interrupted (root)
	@$(testnode)
