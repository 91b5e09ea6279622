# Who must reach each workload, and on which port. The test allows these and refuses every other pair.
#
#   host        the API server, or a router, on the nodes' network
#   tenant      any pod, such as an EventListener or a client of Results
#   prometheus  a pod in a namespace labelled openshift.io/cluster-monitoring
#   console     a pod of the web console
#
# A port that is open to host is open to all, and one that is open to tenant is open to every pod.
ingress:
  tekton-pipelines-controller: {9090: [prometheus]}
  tekton-pipelines-webhook: {8443: [host], 9090: [prometheus]}
  tekton-events-controller: {9090: [prometheus]}
  tekton-pipelines-remote-resolvers: {9090: [prometheus]}
  tekton-triggers-controller: {9000: [prometheus]}
  tekton-triggers-webhook: {8443: [host], 9000: [prometheus]}
  tekton-triggers-core-interceptors: {8443: [tenant], 9000: [prometheus]}
  tekton-chains-controller: {9090: [prometheus]}
  tekton-results-api: {8080: [tenant], 9090: [prometheus]}
  tekton-results-watcher: {9090: [prometheus]}
  tekton-results-retention-policy-agent: {}
  tekton-results-postgres: {5432: [tekton-results-api, tekton-results-retention-policy-agent]}
  pipelines-as-code-controller: {8082: [host], 9090: [prometheus]}
  second-pac-controller: {8082: [host], 9090: [prometheus]}
  pipelines-as-code-watcher: {9090: [prometheus]}
  pipelines-as-code-webhook: {8443: [host], 9090: [prometheus]}
  tekton-pruner-controller: {9090: [prometheus]}
  tekton-pruner-webhook: {8443: [host], 9090: [prometheus]}
  manual-approval-gate-controller: {9090: [prometheus]}
  manual-approval-gate-webhook: {8443: [host]}
  tekton-kueue-controller-manager: {8443: [prometheus]}
  tekton-kueue-webhook: {9443: [host], 8443: [prometheus]}
  workload-controller: {}
  proxy-aae: {8080: [console]}
  pipelines-console-plugin: {8443: [console]}
  openshift-pipelines-agent: {8443: [host], 9090: [prometheus]}

# Every other workload needs the API server, and most need Git hosts, registries or a database too.
callsNobody: [tekton-results-postgres, pipelines-console-plugin]
