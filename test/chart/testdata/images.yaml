# What the image of each container holds and needs, by the build files and the manifest of its own project.
# The operator's recordings cannot tell: they show the commands and paths of Red Hat's builds.
#
#   source     the repository, the tags that were read, and the files
#   image      the repository of the image. ko appends the MD5 of `ko` to the name, where this ends in a dash
#   ko         the Go package that ko builds, and installs as /ko-app/NAME, which is then the entrypoint
#   programs   what else the image holds that a command or a probe runs
#   variables  those that the project's own manifest sets in every release. `knative` adds those of Knative's main()
#   mounts     the paths that the program reads from a volume
#   writes     the paths that it writes to
#
# No image needs a certain user: the programs that ko builds are static, and the last two are made for any user of group 0.

- workload: tekton-pipelines-controller
  source: tektoncd/pipeline v1.9.6, v1.12.2 (.ko.yaml, config/controller.yaml)
  image: ghcr.io/tektoncd/pipeline/controller-
  ko: github.com/tektoncd/pipeline/cmd/controller
  knative: true
  variables: [CONFIG_DEFAULTS_NAME, CONFIG_FEATURE_FLAGS_NAME, CONFIG_LEADERELECTION_NAME, CONFIG_SPIRE, SSL_CERT_DIR, SSL_CERT_FILE]
  mounts: [/etc/config-logging, /etc/config-registry-cert]
- workload: tekton-events-controller
  source: tektoncd/pipeline v1.9.6, v1.12.2 (.ko.yaml, config/events.yaml)
  image: ghcr.io/tektoncd/pipeline/events-
  ko: github.com/tektoncd/pipeline/cmd/events
  knative: true
  variables: [CONFIG_DEFAULTS_NAME, CONFIG_LEADERELECTION_NAME, SSL_CERT_DIR, SSL_CERT_FILE]
  mounts: [/etc/config-logging, /etc/config-registry-cert]
- workload: tekton-pipelines-webhook
  source: tektoncd/pipeline v1.9.6, v1.12.2 (.ko.yaml, config/webhook.yaml)
  image: ghcr.io/tektoncd/pipeline/webhook-
  ko: github.com/tektoncd/pipeline/cmd/webhook
  knative: true
  variables: [CONFIG_FEATURE_FLAGS_NAME, PROBES_PORT, WEBHOOK_ADMISSION_CONTROLLER_NAME, WEBHOOK_PORT, WEBHOOK_SECRET_NAME, WEBHOOK_SERVICE_NAME]
- workload: tekton-pipelines-remote-resolvers
  source: >-
    tektoncd/pipeline v1.9.6, v1.12.2 (.ko.yaml, config/resolvers/resolvers-deployment.yaml,
    pkg/resolution/resolver/git/repository.go); tektoncd/plumbing (tekton/images/tini-git/Dockerfile), which is Alpine
  image: ghcr.io/tektoncd/pipeline/resolvers-
  ko: github.com/tektoncd/pipeline/cmd/resolvers
  programs: [/sbin/tini]
  knative: true
  # The last is not upstream's. Alpine's git finds the cluster's CAs by nothing else.
  variables: [ARTIFACT_HUB_API, CONFIG_FEATURE_FLAGS_NAME, CONFIG_LEADERELECTION_NAME, PROBES_PORT, TEKTON_HUB_API, GIT_SSL_CAINFO]
  writes: [/tmp]

- workload: tekton-triggers-controller
  source: tektoncd/triggers v0.35.0, v0.36.0 (.ko.yaml, config/controller.yaml)
  image: ghcr.io/tektoncd/triggers/controller-
  ko: github.com/tektoncd/triggers/cmd/controller
  knative: true
  variables: [CONFIG_DEFAULTS_NAME, CONFIG_LEADERELECTION_NAME, METRICS_PROMETHEUS_PORT]
- workload: tekton-triggers-webhook
  source: tektoncd/triggers v0.35.0, v0.36.0 (.ko.yaml, config/webhook.yaml)
  image: ghcr.io/tektoncd/triggers/webhook-
  ko: github.com/tektoncd/triggers/cmd/webhook
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, WEBHOOK_SECRET_NAME, WEBHOOK_SERVICE_NAME]
- workload: tekton-triggers-core-interceptors
  source: tektoncd/triggers v0.35.0, v0.36.0 (.ko.yaml, config/interceptors/core-interceptors-deployment.yaml)
  image: ghcr.io/tektoncd/triggers/interceptors-
  ko: github.com/tektoncd/triggers/cmd/interceptors
  knative: true
  variables: [CONFIG_LOGGING_NAME, INTERCEPTOR_TLS_SECRET_NAME, INTERCEPTOR_TLS_SVC_NAME]

- workload: tekton-chains-controller
  source: tektoncd/chains v0.26.7, v0.27.4 (.ko.yaml, config/100-deployment.yaml)
  image: ghcr.io/tektoncd/chains/github.com/tektoncd/chains/cmd/controller
  ko: github.com/tektoncd/chains/cmd/controller
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_OBSERVABILITY_NAME]
  mounts: [/etc/signing-secrets, /var/run/sigstore/cosign]

- workload: tekton-results-api
  source: tektoncd/results v0.18.0, v0.19.0 (config/base/api.yaml)
  image: ghcr.io/tektoncd/results/api-
  ko: github.com/tektoncd/results/cmd/api
  variables: [DB_PASSWORD, DB_USER]
  mounts: [/etc/tekton/results, /etc/tls]
- workload: tekton-results-watcher
  source: tektoncd/results v0.18.0, v0.19.0 (config/base/watcher.yaml)
  image: ghcr.io/tektoncd/results/watcher-
  ko: github.com/tektoncd/results/cmd/watcher
  knative: true
  variables: [AUTH_MODE, CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, TEKTON_RESULTS_API_SERVICE]
  mounts: [/etc/tls]
- workload: tekton-results-retention-policy-agent
  source: tektoncd/results v0.18.0, v0.19.0 (config/base/retention-policy-agent.yaml)
  image: ghcr.io/tektoncd/results/retention-policy-agent-
  ko: github.com/tektoncd/results/cmd/retention-policy-agent
  knative: true
  variables: [CONFIG_LOGGING_NAME, DB_PASSWORD, DB_USER]
  mounts: [/etc/tekton/results, /etc/tls]

# Both releases were built after the repository moved, so the workflow pushed them under tektoncd.
- workload: pipelines-as-code-controller
  source: tektoncd/pipelines-as-code v0.42.3, v0.48.1 (.github/workflows/container.yaml, config/400-controller.yaml)
  image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-controller
  ko: github.com/openshift-pipelines/pipelines-as-code/cmd/pipelines-as-code-controller
  knative: true
  variables: [K_SINK_TIMEOUT, PAC_CONTROLLER_CONFIGMAP, PAC_CONTROLLER_LABEL, PAC_CONTROLLER_SECRET, TLS_CERT, TLS_KEY, TLS_SECRET_NAME]
  mounts: [/etc/pipelines-as-code/tls]
- workload: pipelines-as-code-watcher
  source: tektoncd/pipelines-as-code v0.42.3, v0.48.1 (.github/workflows/container.yaml, config/500-watcher.yaml)
  image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-watcher
  ko: github.com/openshift-pipelines/pipelines-as-code/cmd/pipelines-as-code-watcher
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, CONFIG_OBSERVABILITY_NAME]
- workload: pipelines-as-code-webhook
  source: tektoncd/pipelines-as-code v0.42.3, v0.48.1 (.github/workflows/container.yaml, config/600-webhook.yaml)
  image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-webhook
  ko: github.com/openshift-pipelines/pipelines-as-code/cmd/pipelines-as-code-webhook
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, WEBHOOK_SECRET_NAME, WEBHOOK_SERVICE_NAME]

- workload: tekton-pruner-controller
  source: tektoncd/pruner v0.3.5, v0.4.1 (.ko.yaml, config/controller.yaml)
  image: ghcr.io/tektoncd/pruner/controller-
  ko: github.com/tektoncd/pruner/cmd/controller
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, CONFIG_OBSERVABILITY_NAME]
- workload: tekton-pruner-webhook
  source: tektoncd/pruner v0.3.5, v0.4.1 (.ko.yaml, config/webhook.yaml)
  image: ghcr.io/tektoncd/pruner/webhook-
  ko: github.com/tektoncd/pruner/cmd/webhook
  knative: true
  variables: [CONFIG_LOGGING_NAME, CONFIG_OBSERVABILITY_NAME, WEBHOOK_PORT, WEBHOOK_SECRET_NAME]

# The source of v0.9.3 was not to be had. The MD5 in its images' names shows that the same packages are built.
- workload: manual-approval-gate-controller
  source: openshift-pipelines/manual-approval-gate v0.9.0 (.ko.yaml, config/openshift/500-controller.yaml)
  image: ghcr.io/openshift-pipelines/manual-approval-gate/controller-
  ko: github.com/openshift-pipelines/manual-approval-gate/cmd/controller
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, CONFIG_LOGGING_NAME, CONFIG_OBSERVABILITY_NAME]
- workload: manual-approval-gate-webhook
  source: openshift-pipelines/manual-approval-gate v0.9.0 (.ko.yaml, config/openshift/500-webhook.yaml)
  image: ghcr.io/openshift-pipelines/manual-approval-gate/webhook-
  ko: github.com/openshift-pipelines/manual-approval-gate/cmd/webhook
  knative: true
  variables: [CONFIG_LEADERELECTION_NAME, WEBHOOK_SECRET_NAME, WEBHOOK_SERVICE_NAME]

- workload: tekton-kueue-controller-manager
  source: tektoncd/tekton-kueue v0.3.1 (Dockerfile, cmd/main.go)
  image: quay.io/openshift-pipeline/kueue-rhel9
  programs: [/manager]
  mounts: [/tmp/k8s-metrics-server/metrics-certs]
- workload: tekton-kueue-webhook
  source: tektoncd/tekton-kueue v0.3.1 (Dockerfile, cmd/main.go)
  image: quay.io/openshift-pipeline/kueue-rhel9
  programs: [/manager]
  mounts: [/tmp/k8s-metrics-server/metrics-certs, /tmp/k8s-webhook-server/serving-certs]
- workload: workload-controller
  source: openshift-pipelines/syncer-service v0.1.0 (its release manifest)
  image: quay.io/openshift-pipeline/syncer-service-rhel9
  knative: true
  variables: [CONFIG_LOGGING_NAME, CONFIG_OBSERVABILITY_NAME, KUEUE_NAMESPACE, METRICS_DOMAIN]
- workload: proxy-aae
  source: openshift-pipelines/multicluster-proxy-aae v0.1.1 (cmd/proxy-server/main.go)
  image: quay.io/openshift-pipeline/multicluster-proxy-aae-rhel9
  variables: [WORKERS_SECRET_NAMESPACE]
  mounts: [/etc/tls]

- workload: tekton-results-postgres
  source: >-
    sclorg/postgresql-container 134bb39 (15/Dockerfile.c9s, 15/root/usr/bin/run-postgresql, 15/root/usr/libexec/check-container);
    sclorg/build-and-push-action (action.yml), which tags each build with its date
  image: quay.io/sclorg/postgresql-15-c9s
  programs: [pg_isready]
  variables: [POSTGRESQL_DATABASE, POSTGRESQL_PASSWORD, POSTGRESQL_USER]
  mounts: [/var/lib/pgsql/data]
  writes: [/var/lib/pgsql/data, /var/lib/pgsql/passwd, /run/postgresql]
- workload: pipelines-console-plugin
  source: >-
    openshift-pipelines/console-plugin 049dd9e (Dockerfile), 0e4f513 (.github/workflows/publish_container_image.yaml),
    which tags each build with its branch
  image: ghcr.io/openshift-pipelines/console-plugin
  mounts: [/etc/nginx/nginx.conf, /var/cert]
  writes: [/var/lib/nginx/tmp, /var/run/nginx.pid]
