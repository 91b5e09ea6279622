# The components. The templates and the plugin both read this table, and a test compares it with the render.
# A component's name is also that of its folders in templates/ and files/crds/, and its key in files/releases/.
#
#   when          the values under which it is installed; true stands for any value that is not empty
#   partOf        the app.kubernetes.io/part-of of its objects
#   releaseLabel  the label from which `tkn version` reads its version
#   info          the ConfigMap that holds its version
#   workloads     name; container, its own; values, the section with its `workload` block; apiGroups, those whose
#                 CRDs it reconciles; finalizer, the prefix of those that it sets, and on which resources
#   configMaps, mutatingWebhooks, validatingWebhooks   the names of its objects of those kinds
#   ownedWebhooks true where Knative may have made the namespace the owner of those configurations
#   denyPolicy    the NetworkPolicy that denies all traffic. It selects them by partOf or, with `by`, by the label
#                 that holds each workload's name.
openshift:
  partOf: openshift-pipelines

pipelines:
  partOf: tekton-pipelines
  releaseLabel: pipeline.tekton.dev/release
  info: pipelines-info
  workloads:
    - name: tekton-pipelines-controller
      container: tekton-pipelines-controller
      values: pipelines.controller
      apiGroups: [tekton.dev, resolution.tekton.dev]
    - {name: tekton-pipelines-webhook, container: webhook, values: pipelines.webhook}
    - {name: tekton-events-controller, container: tekton-events-controller, values: pipelines.eventsController}
    - {name: tekton-pipelines-remote-resolvers, container: controller, values: pipelines.resolvers.controller}
  configMaps: [
    feature-flags, config-defaults, config-observability, config-tracing, config-events, config-spire, config-logging,
    config-registry-cert, config-wait-exponential-backoff, config-trusted-cabundle, config-service-cabundle,
    config-leader-election-controller, config-leader-election-resolvers, config-leader-election-events,
    config-leader-election-webhook, resolvers-feature-flags, git-resolver-config, bundleresolver-config,
    cluster-resolver-config, hubresolver-config, http-resolver-config, resolver-cache-config]
  mutatingWebhooks: [webhook.pipeline.tekton.dev]
  validatingWebhooks: [validation.webhook.pipeline.tekton.dev, config.webhook.pipeline.tekton.dev]
  ownedWebhooks: true
  denyPolicy: {name: pipeline-default-deny}

triggers:
  when: {triggers.enabled: true}
  partOf: tekton-triggers
  releaseLabel: triggers.tekton.dev/release
  info: triggers-info
  workloads:
    - name: tekton-triggers-controller
      container: tekton-triggers-controller
      values: triggers.controller
      apiGroups: [triggers.tekton.dev]
      finalizer: {prefix: eventlisteners.triggers.tekton.dev, resources: [eventlisteners.v1beta1.triggers.tekton.dev]}
    - {name: tekton-triggers-webhook, container: webhook, values: triggers.webhook}
    - {name: tekton-triggers-core-interceptors, container: tekton-triggers-core-interceptors, values: triggers.interceptors}
  configMaps: [
    feature-flags-triggers, config-defaults-triggers, config-observability-triggers, config-logging-triggers,
    config-leader-election-triggers-controller, config-leader-election-triggers-webhook]
  mutatingWebhooks: [webhook.triggers.tekton.dev]
  validatingWebhooks: [validation.webhook.triggers.tekton.dev, config.webhook.triggers.tekton.dev]
  ownedWebhooks: true
  denyPolicy: {name: tekton-default-deny}

chains:
  when: {chains.enabled: true}
  partOf: tekton-chains
  releaseLabel: pipeline.tekton.dev/release
  info: chains-info
  workloads:
    - name: tekton-chains-controller
      container: tekton-chains-controller
      values: chains.controller
      finalizer: {prefix: chains.tekton.dev, resources: [pipelineruns.v1.tekton.dev, taskruns.v1.tekton.dev]}
  # It shares config-logging with Pipelines.
  configMaps: [chains-config, tekton-chains-config-observability, tekton-chains-config-leader-election, config-logging]
  denyPolicy: {name: chains-controller-default-deny}

results:
  when: {results.enabled: true}
  partOf: tekton-results
  info: tekton-results-info
  workloads:
    - {name: tekton-results-api, container: api, values: results.api}
    - name: tekton-results-watcher
      container: watcher
      values: results.watcher
      finalizer:
        prefix: results.tekton.dev
        resources: [pipelineruns.v1.tekton.dev, taskruns.v1.tekton.dev, customruns.v1beta1.tekton.dev]
    - {name: tekton-results-retention-policy-agent, container: retention-policy-agent, values: results.retention}
    - {name: tekton-results-postgres, container: postgres, values: results.database}
  configMaps: [
    tekton-results-api-config, tekton-results-config-results-retention-policy, tekton-results-config-observability,
    tekton-results-config-leader-election, tekton-results-config-logging, tekton-results-postgres]
  denyPolicy: {name: results-default-deny, by: app.kubernetes.io/name}

pipelines-as-code:
  when: {pipelinesAsCode.enabled: true}
  partOf: pipelines-as-code
  info: pipelines-as-code-info
  workloads:
    - {name: pipelines-as-code-controller, container: pac-controller, values: pipelinesAsCode.controller}
    - name: pipelines-as-code-watcher
      container: pac-watcher
      values: pipelinesAsCode.watcher
      apiGroups: [pipelinesascode.tekton.dev]
      finalizer: {prefix: pipelinesascode.tekton.dev, resources: [pipelineruns.v1.tekton.dev]}
    - {name: pipelines-as-code-webhook, container: pac-webhook, values: pipelinesAsCode.webhook}
  configMaps: [
    pipelines-as-code, pipelines-as-code-config-observability, pac-config-logging,
    pac-watcher-config-leader-election, pac-webhook-config-leader-election]
  validatingWebhooks: [validation.pipelinesascode.tekton.dev]
  denyPolicy: {name: pac-default-deny}

pruner:
  when: {pruner.enabled: true, pruner.mode: event}
  partOf: tekton-pruner
  releaseLabel: pruner.tekton.dev/release
  info: pruner-info
  workloads:
    - {name: tekton-pruner-controller, container: controller, values: pruner.event.controller}
    - {name: tekton-pruner-webhook, container: webhook, values: pruner.event.webhook}
  configMaps: [tekton-pruner-default-spec, config-logging-tekton-pruner, config-observability-tekton-pruner]
  validatingWebhooks: [validation.webhook.pruner.tekton.dev]
  denyPolicy: {name: tekton-pruner-default-deny}

manual-approval-gate:
  when: {manualApprovalGate.enabled: true}
  partOf: openshift-pipelines-manual-approval-gates
  info: manual-approval-gate-info
  workloads:
    - name: manual-approval-gate-controller
      container: tekton-taskgroup-controller
      values: manualApprovalGate.controller
      apiGroups: [openshift-pipelines.org]
    - {name: manual-approval-gate-webhook, container: manual-approval, values: manualApprovalGate.webhook}
  configMaps: [manual-approval-config-leader-election]
  validatingWebhooks: [validation.webhook.manual-approval.openshift-pipelines.org]
  denyPolicy: {name: mag-default-deny}

scheduler:
  when: {scheduler.enabled: true}
  partOf: tekton-kueue
  workloads:
    - {name: tekton-kueue-controller-manager, container: manager, values: scheduler.controller}
    - {name: tekton-kueue-webhook, container: webhook, values: scheduler.webhook}
  configMaps: [tekton-kueue-config]
  mutatingWebhooks: [tekton-kueue-mutating-webhook-configuration]
  denyPolicy: {name: scheduler-default-deny}

multi-cluster:
  when: {scheduler.enabled: true, scheduler.role: hub}
  partOf: tekton-multi-cluster
  workloads:
    - {name: workload-controller, container: controller, values: scheduler.syncer}
    - {name: proxy-aae, container: proxy-aae, values: scheduler.proxy}
  denyPolicy: {name: multi-cluster-default-deny}

console-plugin:
  when: {consolePlugin.enabled: true}
  partOf: tekton-config
  workloads:
    - {name: pipelines-console-plugin, container: pipelines-console-plugin, values: consolePlugin}
  configMaps: [pipelines-console-plugin]
  denyPolicy: {name: pipelines-console-plugin-deny, by: app}

agent:
  when: {agent.image: true}
  partOf: openshift-pipelines
  workloads:
    - {name: openshift-pipelines-agent, container: agent, values: agent}
  configMaps: [openshift-pipelines-agent, openshift-pipelines-agent-inventory]
  mutatingWebhooks: [openshift-pipelines-agent]

hooks:
  when: {hooks.enabled: true}
  partOf: openshift-pipelines
