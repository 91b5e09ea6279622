# Generated from pkg/values by `make generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: openshiftpipelineconfigs.config.openshift-pipelines.org
spec:
  group: config.openshift-pipelines.org
  names:
    kind: OpenShiftPipelineConfig
    listKind: OpenShiftPipelineConfigList
    plural: openshiftpipelineconfigs
    shortNames:
    - ospconfig
    singular: openshiftpipelineconfig
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.version
      name: Version
      type: string
    - jsonPath: .status.revision
      name: Revision
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=="Applied")].status
      name: Applied
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The configuration of OpenShift Pipelines, which `helm osp apply`
          gives to the Helm release.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              addons:
                description: Ready-made objects for users.
                properties:
                  triggerBindings:
                    description: ClusterTriggerBindings for GitHub, GitLab and Bitbucket.
                      They need Triggers.
                    type: boolean
                type: object
              agent:
                description: The agent sets up tenant namespaces, injects proxy settings
                  and CA bundles, and prunes on a schedule.
                properties:
                  image:
                    description: The image of the agent and the hooks. Without it
                      there is no agent, no checks under plain Helm, and no scheduled
                      pruning. A packaged chart has a default, which `""` turns off.
                    type: string
                  repair:
                    description: Automatic repair of changes that were made outside
                      Helm.
                    properties:
                      enabled:
                        description: Restore a deleted or edited Deployment, StatefulSet,
                          ConfigMap, Service or webhook configuration of the Helm
                          release. The agent may then write those objects, and read
                          the Secrets of its namespace.
                        type: boolean
                    type: object
                  workload:
                    description: The agent's Deployment. Its webhook handles the pod
                      of every run, so it has two replicas and a PodDisruptionBudget.
                    properties:
                      affinity:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      annotations:
                        additionalProperties:
                          type: string
                        type: object
                      autoscaling:
                        properties:
                          behavior:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          enabled:
                            type: boolean
                          maxReplicas:
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                          metrics:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          minReplicas:
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                        type: object
                      env:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      extraArgs:
                        items:
                          type: string
                        type: array
                      image:
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      initContainers:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      labels:
                        additionalProperties:
                          type: string
                        type: object
                      nodeSelector:
                        additionalProperties:
                          type: string
                        type: object
                      podAnnotations:
                        additionalProperties:
                          type: string
                        type: object
                      podDisruptionBudget:
                        properties:
                          enabled:
                            type: boolean
                          maxUnavailable:
                            minimum: 0
                            pattern: ^[0-9]+%$
                            x-kubernetes-int-or-string: true
                        type: object
                      podLabels:
                        additionalProperties:
                          type: string
                        type: object
                      priorityClassName:
                        type: string
                      replicas:
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      resources:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      runtimeClassName:
                        type: string
                      sidecars:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      tolerations:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      topologySpreadConstraints:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      volumeMounts:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      volumes:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                type: object
              catalog:
                description: The Tasks, StepActions and templates of the second chart,
                  openshift-pipelines-catalog.
                properties:
                  enabled:
                    description: Install the catalog. If false, its chart renders
                      nothing.
                    type: boolean
                  exclude:
                    description: Objects to leave out, as Kind/name. Under Argo CD,
                      list here any object of your own that has the same name, because
                      the chart cannot detect it.
                    items:
                      pattern: ^[A-Z][A-Za-z0-9]*/[^/]+$
                      type: string
                    type: array
                  images:
                    description: Full image references for the steps. Each defaults
                      to a public image.
                    properties:
                      buildah:
                        description: For buildah, buildah-ns and the s2i Tasks.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      cache:
                        description: For cache-fetch and cache-upload.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      git:
                        description: For git-clone and git-cli.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      kn:
                        description: For kn and kn-apply.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      maven:
                        description: For maven.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      oc:
                        description: For openshift-client. Defaults to the cluster's
                          own `oc` image in the internal registry.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      opc:
                        description: For opc. Defaults to the image of tkn, which
                          runs the commands that the two have in common.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      skopeo:
                        description: For skopeo-copy.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      tkn:
                        description: For tkn.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                    type: object
                  pipelineTemplates:
                    description: The Pipelines that the console's Import from Git
                      offers. They need the Tasks.
                    type: boolean
                  runAsUser:
                    description: The user ID of the steps that do not need root. `auto`
                      lets the namespace's SCC choose, which restricted-v2 requires.
                    maximum: 2147483647
                    minimum: 1
                    pattern: ^auto$
                    x-kubernetes-int-or-string: true
                  stepActions:
                    description: The StepActions git-clone, cache-fetch and cache-upload.
                    type: boolean
                  tasks:
                    description: The Tasks, such as git-clone and buildah.
                    type: boolean
                type: object
              chains:
                description: Tekton Chains.
                properties:
                  artifacts:
                    description: What is signed, and where it is stored.
                    properties:
                      oci:
                        description: Signatures of built images.
                        properties:
                          format:
                            description: The payload's format.
                            enum:
                            - simplesigning
                            type: string
                          signer:
                            description: What signs it.
                            enum:
                            - x509
                            - kms
                            - none
                            type: string
                          storage:
                            description: Where to store it. An empty list turns it
                              off.
                            items:
                              enum:
                              - tekton
                              - oci
                              - gcs
                              - docdb
                              - grafeas
                              - kafka
                              - archivista
                              type: string
                            type: array
                        type: object
                      pipelineRun:
                        description: Provenance of PipelineRuns.
                        properties:
                          deepInspection:
                            description: Take inputs and outputs from the child TaskRuns
                              too.
                            type: boolean
                          format:
                            description: The payload's format.
                            enum:
                            - in-toto
                            - slsa/v1
                            - slsa/v2alpha3
                            - slsa/v2alpha4
                            type: string
                          signer:
                            description: What signs it.
                            enum:
                            - x509
                            - kms
                            - none
                            type: string
                          storage:
                            description: Where to store it. An empty list turns it
                              off.
                            items:
                              enum:
                              - tekton
                              - oci
                              - gcs
                              - docdb
                              - grafeas
                              - archivista
                              type: string
                            type: array
                        type: object
                      taskRun:
                        description: Provenance of TaskRuns.
                        properties:
                          format:
                            description: The payload's format.
                            enum:
                            - in-toto
                            - slsa/v1
                            - slsa/v2alpha3
                            - slsa/v2alpha4
                            type: string
                          signer:
                            description: What signs it.
                            enum:
                            - x509
                            - kms
                            - none
                            type: string
                          storage:
                            description: Where to store it. An empty list turns it
                              off.
                            items:
                              enum:
                              - tekton
                              - oci
                              - gcs
                              - docdb
                              - grafeas
                              - kafka
                              - archivista
                              type: string
                            type: array
                        type: object
                    type: object
                  buildType:
                    description: The build type in provenance.
                    enum:
                    - https://tekton.dev/chains/v2/slsa
                    - https://tekton.dev/chains/v2/slsa-tekton
                    type: string
                  builderID:
                    description: The builder's identity in provenance.
                    type: string
                  controller:
                    description: The controller.
                    properties:
                      tuning:
                        description: Its concurrency.
                        properties:
                          buckets:
                            description: The number of buckets into which leader election
                              splits the work.
                            maximum: 10
                            minimum: 1
                            type: integer
                          highAvailability:
                            description: 'How replicas share the work: by leader election,
                              by StatefulSet ordinal with one bucket for each replica,
                              or not at all.'
                            enum:
                            - leaderElection
                            - statefulSet
                            - none
                            type: string
                          kubeAPIBurst:
                            description: Requests in a burst to the API server.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          kubeAPIQPS:
                            description: Requests per second to the API server.
                            minimum: 0
                            type: number
                          threads:
                            description: Workers for each kind of object.
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                        type: object
                      workload:
                        description: Its Deployment or StatefulSet.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  enabled:
                    description: Install the Manual Approval Gate.
                    type: boolean
                  signers:
                    description: The settings of each signer.
                    properties:
                      kms:
                        description: Signing with a key management service.
                        properties:
                          auth:
                            description: How to log in to Vault.
                            properties:
                              address:
                                description: The server's URL.
                                type: string
                              oidc:
                                description: Login by OIDC.
                                properties:
                                  path:
                                    description: The login method's path.
                                    type: string
                                  role:
                                    description: The role to assume.
                                    type: string
                                  tokenPath:
                                    description: A mounted file with the token to
                                      log in with.
                                    type: string
                                type: object
                              spire:
                                description: The identity for that login, from SPIRE.
                                properties:
                                  audience:
                                    description: The token's audience.
                                    type: string
                                  socket:
                                    description: The agent's socket.
                                    type: string
                                type: object
                              tokenPath:
                                description: A file with the token, mounted by other
                                  means.
                                type: string
                              tokenSecret:
                                description: A Secret with the token, which the chart
                                  mounts and passes as the token path.
                                properties:
                                  key:
                                    description: The entry's key.
                                    type: string
                                  name:
                                    description: The Secret's name.
                                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                    type: string
                                required:
                                - name
                                - key
                                type: object
                            type: object
                          ref:
                            description: The key's URI.
                            type: string
                        type: object
                      x509:
                        description: Signing with the key in `signing-secrets`, or
                          keyless.
                        properties:
                          fulcio:
                            description: Keyless signing.
                            properties:
                              address:
                                description: Its URL.
                                type: string
                              enabled:
                                description: Get certificates from Fulcio.
                                type: boolean
                              issuer:
                                description: The OIDC issuer.
                                type: string
                              provider:
                                description: The source of the identity token, such
                                  as google, spiffe, github or filesystem.
                                type: string
                            type: object
                          identityTokenFile:
                            description: A mounted file with the identity token for
                              Fulcio.
                            type: string
                          tufMirrorURL:
                            description: The mirror of Sigstore's trust root.
                            type: string
                        type: object
                    type: object
                  signingSecret:
                    description: The Secret `signing-secrets`, which survives uninstall.
                    properties:
                      generate:
                        description: Have `helm osp apply` or the hooks generate a
                          signing key if the Secret is empty. An existing key is never
                          replaced.
                        type: boolean
                    type: object
                  storage:
                    description: The settings of each storage back end.
                    properties:
                      archivista:
                        description: Archivista.
                        properties:
                          url:
                            description: Its URL.
                            type: string
                        type: object
                      docDB:
                        description: A document database.
                        properties:
                          mongoServerURL:
                            description: The MongoDB server's URL, which must not
                              hold a password.
                            type: string
                          mongoServerURLDir:
                            description: A mounted directory whose file MONGO_SERVER_URL
                              holds the MongoDB server's URL.
                            type: string
                          mongoServerURLPath:
                            description: A mounted file that holds the MongoDB server's
                              URL.
                            type: string
                          url:
                            description: The collection's URL.
                            type: string
                        type: object
                      gcs:
                        description: Google Cloud Storage.
                        properties:
                          bucket:
                            description: The bucket.
                            type: string
                        type: object
                      grafeas:
                        description: Grafeas.
                        properties:
                          noteHint:
                            description: The notes' readable name.
                            type: string
                          noteID:
                            description: The prefix of note names.
                            type: string
                          projectID:
                            description: The project.
                            type: string
                        type: object
                      oci:
                        description: An OCI registry.
                        properties:
                          encodingFormat:
                            description: How signatures and attestations are encoded.
                              Defaults to `dsse`.
                            enum:
                            - dsse
                            - sigstore-bundle
                            type: string
                          insecure:
                            description: Reach it without verifying TLS.
                            type: boolean
                          repository:
                            description: The repository for signatures. By default
                              they are stored beside each image.
                            type: string
                        type: object
                      pubSub:
                        description: A message queue.
                        properties:
                          kafkaBootstrapServers:
                            description: Kafka's brokers, as host:port.
                            items:
                              type: string
                            type: array
                          provider:
                            description: The kind of queue.
                            enum:
                            - inmemory
                            - kafka
                            type: string
                          topic:
                            description: The topic.
                            type: string
                        type: object
                    type: object
                  transparency:
                    description: The Rekor transparency log.
                    properties:
                      enabled:
                        description: Upload signatures.
                        type: boolean
                      requireAnnotation:
                        description: Upload only for runs annotated `chains.tekton.dev/transparency-upload`.
                        type: boolean
                      url:
                        description: The log's URL. Defaults to the public Rekor.
                        type: string
                    type: object
                type: object
              commonAnnotations:
                additionalProperties:
                  type: string
                description: Annotations for every object.
                type: object
              commonLabels:
                additionalProperties:
                  type: string
                description: Labels for every object.
                type: object
              consolePlugin:
                description: The Pipelines pages of the OpenShift console.
                properties:
                  enabled:
                    description: Serve the plugin. It is off by default because its
                      only public images are moving tags.
                    type: boolean
                  workload:
                    description: The web server's Deployment.
                    properties:
                      affinity:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      annotations:
                        additionalProperties:
                          type: string
                        type: object
                      autoscaling:
                        properties:
                          behavior:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          enabled:
                            type: boolean
                          maxReplicas:
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                          metrics:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          minReplicas:
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                        type: object
                      env:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      extraArgs:
                        items:
                          type: string
                        type: array
                      image:
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      initContainers:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      labels:
                        additionalProperties:
                          type: string
                        type: object
                      nodeSelector:
                        additionalProperties:
                          type: string
                        type: object
                      podAnnotations:
                        additionalProperties:
                          type: string
                        type: object
                      podDisruptionBudget:
                        properties:
                          enabled:
                            type: boolean
                          maxUnavailable:
                            minimum: 0
                            pattern: ^[0-9]+%$
                            x-kubernetes-int-or-string: true
                        type: object
                      podLabels:
                        additionalProperties:
                          type: string
                        type: object
                      priorityClassName:
                        type: string
                      replicas:
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      resources:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      runtimeClassName:
                        type: string
                      sidecars:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      tolerations:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      topologySpreadConstraints:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      volumeMounts:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                      volumes:
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        type: array
                    type: object
                type: object
              crds:
                description: The CustomResourceDefinitions. No setting deletes them,
                  because that would delete every run.
                properties:
                  enabled:
                    description: Render the CRDs. If false, something else must install
                      them. CRDs that are already installed are kept.
                    type: boolean
                  protection:
                    description: Install admission policies that refuse to delete
                      the CRDs, the signing key and the Results database, or to give
                      them another owner.
                    type: boolean
                type: object
              extraObjects:
                additionalProperties:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: Whole objects to add, keyed by Kind/name, which gives
                  their kind and name. They are not treated as templates.
                type: object
              hooks:
                description: Jobs that run the checks before and after each install
                  and upgrade.
                properties:
                  enabled:
                    description: Run the hooks, and provide the test for `helm test`.
                      The hooks need `agent.image`, but the test does not.
                    type: boolean
                type: object
              images:
                description: Where images come from.
                properties:
                  byName:
                    description: Full references for the images that controllers put
                      into the pods they create.
                    properties:
                      entrypoint:
                        description: Wraps each step.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      eventListener:
                        description: Runs each EventListener.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      nop:
                        description: Stops sidecars.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      shell:
                        description: Places scripts.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      shellWindows:
                        description: Places scripts on Windows nodes.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      sidecarLogResults:
                        description: Reads results from sidecar logs.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                      workingDirInit:
                        description: Creates working directories.
                        pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                        type: string
                    type: object
                  pullPolicy:
                    description: Pull policy of every workload.
                    enum:
                    - Always
                    - IfNotPresent
                    - Never
                    type: string
                  pullSecrets:
                    description: Names of pull Secrets in the release namespace.
                    items:
                      type: string
                    type: array
                  registry:
                    description: A mirror, as host[:port][/path]. It replaces the
                      host of every image, and keeps its path and digest. Images in
                      the internal registry are not affected.
                    pattern: ^([A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]+)?(/[a-z0-9][a-z0-9._-]*)*/?)?$
                    type: string
                type: object
              manualApprovalGate:
                description: The ApprovalTask custom task.
                properties:
                  controller:
                    description: The controller.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  enabled:
                    description: Install the Manual Approval Gate.
                    type: boolean
                  webhook:
                    description: The admission webhook.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              monitoring:
                description: ServiceMonitors, alerts, a dashboard, and the permissions
                  that OpenShift's Prometheus needs.
                properties:
                  alerts:
                    description: A PrometheusRule with an alert for each way in which
                      CI breaks. If unset, it is installed if the cluster has that
                      API.
                    type: boolean
                  dashboard:
                    description: A dashboard under Observe in the console. It is a
                      ConfigMap in the namespace openshift-config-managed.
                    type: boolean
                  enabled:
                    description: Let the cluster's Prometheus scrape the controllers.
                    type: boolean
                type: object
              namespaceMetadata:
                description: Labels and annotations for the install namespace. Helm
                  cannot set them, so `helm osp apply` and the hooks do. With plain
                  Helm, the notes print the command.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations to set.
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels to set.
                    type: object
                type: object
              networkPolicy:
                description: NetworkPolicies for the chart's own pods.
                properties:
                  enabled:
                    description: Block all traffic to the chart's pods, except on
                      the ports that they serve. If unset, a new install of 1.24 or
                      later gets the policies, and an upgrade keeps what it has. Under
                      Argo CD, unset means false.
                    type: boolean
                  exclude:
                    description: Names of the chart's policies to leave out.
                    items:
                      type: string
                    type: array
                  policies:
                    additionalProperties:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    description: NetworkPolicy specs by name. Each one replaces the
                      chart's whole policy of that name, or adds a policy.
                    type: object
                type: object
              overrides:
                additionalProperties:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                description: Patches for rendered objects, keyed by Kind/name and
                  applied last. Maps are merged, null removes a key, lists of named
                  items are merged by name, and other lists are replaced. Naming an
                  object that neither chart renders is an error.
                type: object
              pipelines:
                description: Tekton Pipelines, which is always installed.
                properties:
                  controller:
                    description: The controller of runs.
                    properties:
                      tuning:
                        description: Its concurrency.
                        properties:
                          buckets:
                            description: The number of buckets into which leader election
                              splits the work.
                            maximum: 10
                            minimum: 1
                            type: integer
                          highAvailability:
                            description: 'How replicas share the work: by leader election,
                              by StatefulSet ordinal with one bucket for each replica,
                              or not at all.'
                            enum:
                            - leaderElection
                            - statefulSet
                            - none
                            type: string
                          kubeAPIBurst:
                            description: Requests in a burst to the API server.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          kubeAPIQPS:
                            description: Requests per second to the API server.
                            minimum: 0
                            type: number
                          threads:
                            description: Workers for each kind of object.
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                        type: object
                      workload:
                        description: Its Deployment or StatefulSet.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  defaults:
                    description: Defaults for runs.
                    properties:
                      affinityAssistantPodTemplate:
                        description: The Tekton pod template of affinity assistants.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      cloudEventsSink:
                        description: The URL that receives CloudEvents.
                        type: string
                      containerResources:
                        additionalProperties:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        description: Requests and limits of run containers, by container
                          name, `prefix-NAME` or `default`.
                        type: object
                      createContainerErrorTimeout:
                        description: How long a pod may fail to create a container.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      forbiddenEnv:
                        description: Environment variables that a pod template may
                          not set.
                        items:
                          type: string
                        type: array
                      imagePullBackOffTimeout:
                        description: How long a pod may fail to pull its image.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      managedByLabel:
                        description: The value of `app.kubernetes.io/managed-by` on
                          run pods.
                        type: string
                      maxMatrixCombinations:
                        description: The most combinations of one matrix.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      maxResolutionTimeout:
                        description: How long remote resolution may take.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      podTemplate:
                        description: The Tekton pod template of runs.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      resolverType:
                        description: The resolver of a reference that names none.
                        type: string
                      serviceAccount:
                        description: The ServiceAccount of EventListeners. Defaults
                          to `pipeline` if the agent creates that, and otherwise to
                          `default`.
                        type: string
                      sidecarLogPollingInterval:
                        description: How often the results sidecar looks for finished
                          steps.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      stepRefConcurrencyLimit:
                        description: How many StepActions are resolved at once.
                        maximum: 2147483647
                        minimum: 1
                        type: integer
                      taskRunWorkspaceBinding:
                        description: The binding of a workspace that a TaskRun leaves
                          unbound.
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      timeout:
                        description: The time limit of a run, in whole minutes. `0s`
                          means none.
                        pattern: ^(([0-9]+[hm])+(0s)?|0s)$
                        type: string
                    type: object
                  eventsController:
                    description: The sender of CloudEvents.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  features:
                    description: Feature flags.
                    properties:
                      apiFields:
                        description: The least stable level of API fields to allow.
                        enum:
                        - stable
                        - beta
                        - alpha
                        type: string
                      artifacts:
                        description: Allow step and task artifacts.
                        type: boolean
                      awaitSidecarReadiness:
                        description: Start the first step only once sidecars are ready.
                        type: boolean
                      celInWhen:
                        description: Allow CEL in `when`.
                        type: boolean
                      conciseResolverSyntax:
                        description: Allow a resolver reference written as one URL.
                        type: boolean
                      coschedule:
                        description: Which pods the affinity assistant keeps on one
                          node.
                        enum:
                        - workspaces
                        - pipelineruns
                        - isolate-pipelinerun
                        - disabled
                        type: string
                      credsInit:
                        description: Copy the ServiceAccount's Git and registry credentials
                          into steps.
                        type: boolean
                      customRunEvents:
                        description: Send CloudEvents for CustomRuns. The default
                          depends on `version`.
                        type: boolean
                      forbiddenInlineSpecs:
                        description: The kinds that may not embed a spec.
                        items:
                          enum:
                          - pipeline
                          - pipelinerun
                          - taskrun
                          type: string
                        type: array
                      informerCacheTransforms:
                        description: Save the controller's memory by dropping unused
                          fields from its caches. A change restarts it.
                        type: boolean
                      injectedSidecars:
                        description: Expect something, such as a service mesh, to
                          inject sidecars into run pods.
                        type: boolean
                      keepPodOnCancel:
                        description: Keep the pod of a cancelled run, for its logs.
                        type: boolean
                      kubernetesSidecar:
                        description: Run sidecars as native Kubernetes sidecars.
                        type: boolean
                      maxResultSize:
                        description: The largest result in bytes, under `sidecar-logs`.
                        maximum: 1572863
                        minimum: 0
                        type: integer
                      nonfalsifiability:
                        description: Attest run status with SPIRE.
                        enum:
                        - none
                        - spire
                        type: string
                      paramEnum:
                        description: Allow `enum` on parameters.
                        type: boolean
                      provenanceInStatus:
                        description: Record the source and the feature flags in a
                          run's status.
                        type: boolean
                      readOnlyRootFilesystem:
                        description: Give those containers a read-only root filesystem
                          as well.
                        type: boolean
                      requireGitSSHKnownHosts:
                        description: Refuse Git SSH Secrets that have no known_hosts.
                        type: boolean
                      resultsFrom:
                        description: How a Task's results are passed out of its pod.
                        enum:
                        - termination-message
                        - sidecar-logs
                        type: string
                      setSecurityContext:
                        description: Give Tekton's own containers a restricted security
                          context.
                        type: boolean
                      stepActions:
                        description: 'Has no effect: StepActions are always on in
                          every supported version.'
                        type: boolean
                      terminationMessageCompression:
                        description: 'Compress termination messages, so that larger
                          results fit. It needs `apiFields: alpha`.'
                        type: boolean
                      verificationNoMatchPolicy:
                        description: What happens to a resource that no VerificationPolicy
                          matches.
                        enum:
                        - ignore
                        - warn
                        - fail
                        type: string
                      waitExponentialBackoff:
                        description: Retry with back-off when a webhook times out
                          while a pod or run is created.
                        type: boolean
                    type: object
                  metrics:
                    description: The detail of run metrics.
                    properties:
                      pipelineRun:
                        description: Metrics of PipelineRuns.
                        properties:
                          durationType:
                            description: The kind of metric for durations.
                            enum:
                            - histogram
                            - lastvalue
                            type: string
                          level:
                            description: The most detailed label that the metrics
                              get.
                            enum:
                            - pipelinerun
                            - pipeline
                            - namespace
                            type: string
                        type: object
                      reasonLabel:
                        description: Label counts with the reason that a run ended.
                        type: boolean
                      taskRun:
                        description: Metrics of TaskRuns.
                        properties:
                          durationType:
                            description: The kind of metric for durations.
                            enum:
                            - histogram
                            - lastvalue
                            type: string
                          level:
                            description: The most detailed label that the metrics
                              get.
                            enum:
                            - taskrun
                            - task
                            - namespace
                            type: string
                        type: object
                    type: object
                  resolvers:
                    description: Remote resolution of Tasks and Pipelines.
                    properties:
                      bundles:
                        description: Resolution from OCI bundles.
                        properties:
                          defaultKind:
                            description: The kind when a reference names none.
                            type: string
                          defaultServiceAccount:
                            description: The ServiceAccount whose pull Secrets are
                              used.
                            type: string
                          enabled:
                            description: Enable the http resolver.
                            type: boolean
                        type: object
                      cluster:
                        description: Resolution from other namespaces.
                        properties:
                          allowedNamespaces:
                            description: The only namespaces to read. Empty allows
                              all.
                            items:
                              type: string
                            type: array
                          blockedNamespaces:
                            description: Namespaces never to read.
                            items:
                              type: string
                            type: array
                          defaultKind:
                            description: The kind when a reference names none.
                            type: string
                          defaultNamespace:
                            description: The namespace when a reference names none.
                            type: string
                          enabled:
                            description: Enable the http resolver.
                            type: boolean
                        type: object
                      controller:
                        description: The one controller that runs every resolver.
                        properties:
                          tuning:
                            description: Its concurrency.
                            properties:
                              buckets:
                                description: The number of buckets into which leader
                                  election splits the work.
                                maximum: 10
                                minimum: 1
                                type: integer
                              highAvailability:
                                description: 'How replicas share the work: by leader
                                  election, by StatefulSet ordinal with one bucket
                                  for each replica, or not at all.'
                                enum:
                                - leaderElection
                                - statefulSet
                                - none
                                type: string
                              kubeAPIBurst:
                                description: Requests in a burst to the API server.
                                maximum: 2147483647
                                minimum: 0
                                type: integer
                              kubeAPIQPS:
                                description: Requests per second to the API server.
                                minimum: 0
                                type: number
                              threads:
                                description: Workers for each kind of object.
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          workload:
                            description: Its Deployment or StatefulSet.
                            properties:
                              affinity:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              autoscaling:
                                properties:
                                  behavior:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  enabled:
                                    type: boolean
                                  maxReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                  metrics:
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    type: array
                                  minReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                type: object
                              env:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              extraArgs:
                                items:
                                  type: string
                                type: array
                              image:
                                pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                                type: string
                              initContainers:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                              nodeSelector:
                                additionalProperties:
                                  type: string
                                type: object
                              podAnnotations:
                                additionalProperties:
                                  type: string
                                type: object
                              podDisruptionBudget:
                                properties:
                                  enabled:
                                    type: boolean
                                  maxUnavailable:
                                    minimum: 0
                                    pattern: ^[0-9]+%$
                                    x-kubernetes-int-or-string: true
                                type: object
                              podLabels:
                                additionalProperties:
                                  type: string
                                type: object
                              priorityClassName:
                                type: string
                              replicas:
                                maximum: 2147483647
                                minimum: 0
                                type: integer
                              resources:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              runtimeClassName:
                                type: string
                              sidecars:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              tolerations:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              topologySpreadConstraints:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumeMounts:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumes:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                        type: object
                      git:
                        description: Resolution from Git repositories.
                        properties:
                          apiTokenSecret:
                            description: The Secret with that API's token.
                            properties:
                              key:
                                description: The entry's key.
                                type: string
                              name:
                                description: The Secret's name.
                                type: string
                              namespace:
                                description: The Secret's namespace.
                                type: string
                            type: object
                          backoff:
                            description: How a failed fetch is retried.
                            properties:
                              cap:
                                description: The longest delay.
                                pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                                type: string
                              duration:
                                description: The delay before the first retry.
                                pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                                type: string
                              factor:
                                description: The factor by which the delay grows.
                                minimum: 0
                                type: number
                              jitter:
                                description: The fraction of a delay that may be added
                                  to it at random.
                                minimum: 0
                                type: number
                              steps:
                                description: The number of attempts.
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          defaultOrg:
                            description: The organisation when a reference names none.
                            type: string
                          defaultRevision:
                            description: The revision when a reference names none.
                            type: string
                          defaultURL:
                            description: The repository to clone when a reference
                              names none.
                            type: string
                          enabled:
                            description: Enable the http resolver.
                            type: boolean
                          fetchTimeout:
                            description: How long one fetch may take.
                            pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                            type: string
                          scmType:
                            description: The Git host's API, such as github, gitlab,
                              gitea, bitbucketserver or bitbucketcloud.
                            type: string
                          serverURL:
                            description: That API's URL, for a host of your own.
                            type: string
                        type: object
                      http:
                        description: Resolution from URLs.
                        properties:
                          enabled:
                            description: Enable the http resolver.
                            type: boolean
                          fetchTimeout:
                            description: How long one fetch may take.
                            pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                            type: string
                        type: object
                      hub:
                        description: Resolution from Artifact Hub or a Tekton Hub.
                        properties:
                          artifactHub:
                            description: Artifact Hub.
                            properties:
                              pipelineCatalog:
                                description: The catalog of Pipelines.
                                type: string
                              taskCatalog:
                                description: The catalog of Tasks.
                                type: string
                              url:
                                description: Its URL. Defaults to the public Artifact
                                  Hub.
                                type: string
                            type: object
                          defaultKind:
                            description: The kind when a reference names none.
                            type: string
                          defaultType:
                            description: The hub when a reference names none.
                            enum:
                            - artifact
                            - tekton
                            type: string
                          enabled:
                            description: Enable the http resolver.
                            type: boolean
                          tektonHub:
                            description: A Tekton Hub.
                            properties:
                              catalog:
                                description: The catalog.
                                type: string
                              url:
                                description: Its API's URL.
                                type: string
                            type: object
                        type: object
                    type: object
                  tracing:
                    description: OpenTelemetry traces of reconciliation.
                    properties:
                      enabled:
                        description: Send traces. Off by default.
                        type: boolean
                      endpoint:
                        description: The collector's URL.
                        type: string
                      secretName:
                        description: A Secret with the collector's `username` and
                          `password`.
                        type: string
                    type: object
                  webhook:
                    description: The admission and conversion webhook.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              pipelinesAsCode:
                description: Pipelines as Code.
                properties:
                  controller:
                    description: The controller, which receives events from Git hosts.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  enabled:
                    description: Install the Manual Approval Gate.
                    type: boolean
                  extraControllers:
                    additionalProperties:
                      properties:
                        configMapName:
                          description: The ConfigMap for its settings. Defaults to
                            NAME-pipelines-as-code-configmap.
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                        enabled:
                          description: Run this controller.
                          type: boolean
                        route:
                          description: Its Route.
                          properties:
                            enabled:
                              description: Create the PodDisruptionBudget.
                              type: boolean
                            host:
                              description: Its host name. If unset, the router picks
                                one.
                              type: string
                          type: object
                        secretName:
                          description: The Secret of its GitHub App. Defaults to NAME-pipelines-as-code-secret.
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                        settings:
                          description: Its settings, which start from the defaults
                            and not from the main controller's.
                          properties:
                            applicationName:
                              description: The name under which status is reported.
                              type: string
                            autoConfigure:
                              description: A namespace and a Repository for each new
                                GitHub repository.
                              properties:
                                enabled:
                                  description: Create the namespace and the Repository
                                    automatically.
                                  type: boolean
                                namespaceTemplate:
                                  description: The namespace's name, as a Pipelines
                                    as Code template.
                                  type: string
                                repositoryTemplate:
                                  description: The Repository's name, as a Pipelines
                                    as Code template.
                                  type: string
                              type: object
                            bitbucketCloud:
                              description: Events from Bitbucket Cloud.
                              properties:
                                checkSourceIP:
                                  description: Accept events only from Atlassian's
                                    addresses.
                                  type: boolean
                                extraSourceIPs:
                                  description: More addresses or networks to accept.
                                  items:
                                    type: string
                                  type: array
                              type: object
                            cancelInProgress:
                              description: Cancelling a run when a newer commit supersedes
                                it.
                              properties:
                                onPullRequest:
                                  description: For pull requests.
                                  type: boolean
                                onPush:
                                  description: For pushes.
                                  type: boolean
                              type: object
                            catalogs:
                              additionalProperties:
                                properties:
                                  name:
                                    description: The catalog's name in the hub.
                                    type: string
                                  type:
                                    description: The kind of hub. If unset, the controller
                                      asks the hub.
                                    enum:
                                    - artifacthub
                                    - tektonhub
                                    type: string
                                  url:
                                    description: The URL of the hub's API.
                                    type: string
                                required:
                                - name
                                - url
                                type: object
                              description: More catalogs, by the id that annotations
                                use.
                              type: object
                            console:
                              description: Another console to link to. Its `{{ … }}`
                                placeholders are Pipelines as Code's own.
                              properties:
                                name:
                                  description: Its name.
                                  type: string
                                namespaceURL:
                                  description: A namespace's page.
                                  type: string
                                runURL:
                                  description: A PipelineRun's page.
                                  type: string
                                taskLogURL:
                                  description: A task's log.
                                  type: string
                                url:
                                  description: Its home page.
                                  type: string
                              type: object
                            dashboardURL:
                              description: A Tekton Dashboard to link to.
                              type: string
                            errorDetection:
                              description: Annotations on a pull request, from errors
                                found in logs.
                              properties:
                                enabled:
                                  description: Search the logs for errors.
                                  type: boolean
                                maxLines:
                                  description: How many lines from the end. -1 searches
                                    all.
                                  maximum: 2147483647
                                  minimum: -1
                                  type: integer
                                regexp:
                                  description: What an error looks like, with the
                                    groups filename, line and error.
                                  type: string
                              type: object
                            errorSnippet:
                              description: The end of a failed step's log, in the
                                status report.
                              properties:
                                enabled:
                                  description: Show the excerpt.
                                  type: boolean
                                lines:
                                  description: Its length.
                                  maximum: 2147483647
                                  minimum: -2147483648
                                  type: integer
                              type: object
                            gitAuthSecret:
                              description: The Secret with Git credentials that each
                                run gets.
                              properties:
                                enabled:
                                  description: Create the PodDisruptionBudget.
                                  type: boolean
                                extraRepositories:
                                  description: More repositories for that token, as
                                    owner/name.
                                  items:
                                    type: string
                                  type: array
                                scopeToRepository:
                                  description: Limit a GitHub App's token to the event's
                                    repository.
                                  type: boolean
                              type: object
                            hub:
                              description: The default catalog of Tasks.
                              properties:
                                name:
                                  description: The catalog's name in the hub.
                                  type: string
                                type:
                                  description: The kind of hub. If unset, the controller
                                    asks the hub.
                                  enum:
                                  - artifacthub
                                  - tektonhub
                                  type: string
                                url:
                                  description: The URL of the hub's API.
                                  type: string
                              type: object
                            keepRuns:
                              description: How many runs of one PipelineRun definition
                                are kept.
                              properties:
                                default:
                                  description: The number for a PipelineRun that does
                                    not set `max-keep-runs`. 0 keeps all.
                                  maximum: 2147483647
                                  minimum: 0
                                  type: integer
                                max:
                                  description: The highest `max-keep-runs` that a
                                    PipelineRun may set. 0 means no limit.
                                  maximum: 2147483647
                                  minimum: 0
                                  type: integer
                              type: object
                            okToTest:
                              description: The `/ok-to-test` comment.
                              properties:
                                remember:
                                  description: The approval also applies to later
                                    pushes.
                                  type: boolean
                                requireSHA:
                                  description: The comment must name the commit.
                                  type: boolean
                              type: object
                            remoteTasks:
                              description: Fetch Tasks that a PipelineRun's annotations
                                name.
                              type: boolean
                            skipPushForPullRequestCommits:
                              description: Ignore the push event of a commit that
                                is part of a pull request.
                              type: boolean
                            tracingLabels:
                              description: The PipelineRun labels that become attributes
                                of traces.
                              properties:
                                action:
                                  description: The label with the action.
                                  type: string
                                application:
                                  description: The label with the application.
                                  type: string
                                component:
                                  description: The label with the component.
                                  type: string
                              type: object
                          type: object
                        workload:
                          description: Its Deployment.
                          properties:
                            affinity:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            annotations:
                              additionalProperties:
                                type: string
                              type: object
                            autoscaling:
                              properties:
                                behavior:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                enabled:
                                  type: boolean
                                maxReplicas:
                                  maximum: 2147483647
                                  minimum: 1
                                  type: integer
                                metrics:
                                  items:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                minReplicas:
                                  maximum: 2147483647
                                  minimum: 1
                                  type: integer
                              type: object
                            env:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            extraArgs:
                              items:
                                type: string
                              type: array
                            image:
                              pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                              type: string
                            initContainers:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            labels:
                              additionalProperties:
                                type: string
                              type: object
                            nodeSelector:
                              additionalProperties:
                                type: string
                              type: object
                            podAnnotations:
                              additionalProperties:
                                type: string
                              type: object
                            podDisruptionBudget:
                              properties:
                                enabled:
                                  type: boolean
                                maxUnavailable:
                                  minimum: 0
                                  pattern: ^[0-9]+%$
                                  x-kubernetes-int-or-string: true
                              type: object
                            podLabels:
                              additionalProperties:
                                type: string
                              type: object
                            priorityClassName:
                              type: string
                            replicas:
                              maximum: 2147483647
                              minimum: 0
                              type: integer
                            resources:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            runtimeClassName:
                              type: string
                            sidecars:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            tolerations:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            topologySpreadConstraints:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            volumeMounts:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                            volumes:
                              items:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                          type: object
                      type: object
                    description: More controllers by name, one for each further GitHub
                      App.
                    type: object
                  route:
                    description: The Route at which Git hosts deliver events.
                    properties:
                      enabled:
                        description: Create the PodDisruptionBudget.
                        type: boolean
                      host:
                        description: Its host name. If unset, the router picks one.
                        type: string
                    type: object
                  settings:
                    description: The main controller's settings.
                    properties:
                      applicationName:
                        description: The name under which status is reported.
                        type: string
                      autoConfigure:
                        description: A namespace and a Repository for each new GitHub
                          repository.
                        properties:
                          enabled:
                            description: Create the namespace and the Repository automatically.
                            type: boolean
                          namespaceTemplate:
                            description: The namespace's name, as a Pipelines as Code
                              template.
                            type: string
                          repositoryTemplate:
                            description: The Repository's name, as a Pipelines as
                              Code template.
                            type: string
                        type: object
                      bitbucketCloud:
                        description: Events from Bitbucket Cloud.
                        properties:
                          checkSourceIP:
                            description: Accept events only from Atlassian's addresses.
                            type: boolean
                          extraSourceIPs:
                            description: More addresses or networks to accept.
                            items:
                              type: string
                            type: array
                        type: object
                      cancelInProgress:
                        description: Cancelling a run when a newer commit supersedes
                          it.
                        properties:
                          onPullRequest:
                            description: For pull requests.
                            type: boolean
                          onPush:
                            description: For pushes.
                            type: boolean
                        type: object
                      catalogs:
                        additionalProperties:
                          properties:
                            name:
                              description: The catalog's name in the hub.
                              type: string
                            type:
                              description: The kind of hub. If unset, the controller
                                asks the hub.
                              enum:
                              - artifacthub
                              - tektonhub
                              type: string
                            url:
                              description: The URL of the hub's API.
                              type: string
                          required:
                          - name
                          - url
                          type: object
                        description: More catalogs, by the id that annotations use.
                        type: object
                      console:
                        description: Another console to link to. Its `{{ … }}` placeholders
                          are Pipelines as Code's own.
                        properties:
                          name:
                            description: Its name.
                            type: string
                          namespaceURL:
                            description: A namespace's page.
                            type: string
                          runURL:
                            description: A PipelineRun's page.
                            type: string
                          taskLogURL:
                            description: A task's log.
                            type: string
                          url:
                            description: Its home page.
                            type: string
                        type: object
                      dashboardURL:
                        description: A Tekton Dashboard to link to.
                        type: string
                      errorDetection:
                        description: Annotations on a pull request, from errors found
                          in logs.
                        properties:
                          enabled:
                            description: Search the logs for errors.
                            type: boolean
                          maxLines:
                            description: How many lines from the end. -1 searches
                              all.
                            maximum: 2147483647
                            minimum: -1
                            type: integer
                          regexp:
                            description: What an error looks like, with the groups
                              filename, line and error.
                            type: string
                        type: object
                      errorSnippet:
                        description: The end of a failed step's log, in the status
                          report.
                        properties:
                          enabled:
                            description: Show the excerpt.
                            type: boolean
                          lines:
                            description: Its length.
                            maximum: 2147483647
                            minimum: -2147483648
                            type: integer
                        type: object
                      gitAuthSecret:
                        description: The Secret with Git credentials that each run
                          gets.
                        properties:
                          enabled:
                            description: Create the PodDisruptionBudget.
                            type: boolean
                          extraRepositories:
                            description: More repositories for that token, as owner/name.
                            items:
                              type: string
                            type: array
                          scopeToRepository:
                            description: Limit a GitHub App's token to the event's
                              repository.
                            type: boolean
                        type: object
                      hub:
                        description: The default catalog of Tasks.
                        properties:
                          name:
                            description: The catalog's name in the hub.
                            type: string
                          type:
                            description: The kind of hub. If unset, the controller
                              asks the hub.
                            enum:
                            - artifacthub
                            - tektonhub
                            type: string
                          url:
                            description: The URL of the hub's API.
                            type: string
                        type: object
                      keepRuns:
                        description: How many runs of one PipelineRun definition are
                          kept.
                        properties:
                          default:
                            description: The number for a PipelineRun that does not
                              set `max-keep-runs`. 0 keeps all.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          max:
                            description: The highest `max-keep-runs` that a PipelineRun
                              may set. 0 means no limit.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                        type: object
                      okToTest:
                        description: The `/ok-to-test` comment.
                        properties:
                          remember:
                            description: The approval also applies to later pushes.
                            type: boolean
                          requireSHA:
                            description: The comment must name the commit.
                            type: boolean
                        type: object
                      remoteTasks:
                        description: Fetch Tasks that a PipelineRun's annotations
                          name.
                        type: boolean
                      skipPushForPullRequestCommits:
                        description: Ignore the push event of a commit that is part
                          of a pull request.
                        type: boolean
                      tracingLabels:
                        description: The PipelineRun labels that become attributes
                          of traces.
                        properties:
                          action:
                            description: The label with the action.
                            type: string
                          application:
                            description: The label with the application.
                            type: string
                          component:
                            description: The label with the component.
                            type: string
                        type: object
                    type: object
                  watcher:
                    description: The watcher, which reports the status of runs.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  webhook:
                    description: The admission webhook for Repositories.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              proxy:
                description: The cluster's proxy, for the controllers and, through
                  the agent, for runs.
                properties:
                  http:
                    description: HTTP_PROXY.
                    type: string
                  https:
                    description: HTTPS_PROXY.
                    type: string
                  noProxy:
                    description: 'NO_PROXY: hosts, domains and networks to reach directly.'
                    items:
                      type: string
                    type: array
                type: object
              pruner:
                description: Deletion of finished runs.
                properties:
                  enabled:
                    description: Delete finished runs.
                    type: boolean
                  event:
                    description: The event-based pruner. With no limit set at all,
                      it keeps 100 runs of each outcome.
                    properties:
                      controller:
                        description: The controller.
                        properties:
                          workload:
                            description: Its Deployment.
                            properties:
                              affinity:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              autoscaling:
                                properties:
                                  behavior:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  enabled:
                                    type: boolean
                                  maxReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                  metrics:
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    type: array
                                  minReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                type: object
                              env:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              extraArgs:
                                items:
                                  type: string
                                type: array
                              image:
                                pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                                type: string
                              initContainers:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                              nodeSelector:
                                additionalProperties:
                                  type: string
                                type: object
                              podAnnotations:
                                additionalProperties:
                                  type: string
                                type: object
                              podDisruptionBudget:
                                properties:
                                  enabled:
                                    type: boolean
                                  maxUnavailable:
                                    minimum: 0
                                    pattern: ^[0-9]+%$
                                    x-kubernetes-int-or-string: true
                                type: object
                              podLabels:
                                additionalProperties:
                                  type: string
                                type: object
                              priorityClassName:
                                type: string
                              replicas:
                                maximum: 2147483647
                                minimum: 0
                                type: integer
                              resources:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              runtimeClassName:
                                type: string
                              sidecars:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              tolerations:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              topologySpreadConstraints:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumeMounts:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumes:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                        type: object
                      enforcedLevel:
                        description: The most specific level at which limits may be
                          set.
                        enum:
                        - global
                        - namespace
                        - resource
                        type: string
                      failedHistoryLimit:
                        description: How many failed runs are kept.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      historyLimit:
                        description: How many runs of each outcome are kept, unless
                          the next two settings override it.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      namespaces:
                        additionalProperties:
                          properties:
                            enforcedLevel:
                              description: The most specific level at which limits
                                may be set.
                              enum:
                              - global
                              - namespace
                              - resource
                              type: string
                            failedHistoryLimit:
                              description: How many failed runs are kept.
                              maximum: 2147483647
                              minimum: 0
                              type: integer
                            historyLimit:
                              description: How many runs of each outcome are kept,
                                unless the next two settings override it.
                              maximum: 2147483647
                              minimum: 0
                              type: integer
                            successfulHistoryLimit:
                              description: How many successful runs are kept.
                              maximum: 2147483647
                              minimum: 0
                              type: integer
                            ttl:
                              description: How long a finished run is kept.
                              pattern: ^([0-9]+[hms])+$
                              type: string
                          type: object
                        description: Limits by namespace, within the global ones.
                        type: object
                      successfulHistoryLimit:
                        description: How many successful runs are kept.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      ttl:
                        description: How long a finished run is kept.
                        pattern: ^([0-9]+[hms])+$
                        type: string
                      webhook:
                        description: The webhook that validates pruner ConfigMaps.
                        properties:
                          workload:
                            description: Its Deployment.
                            properties:
                              affinity:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              autoscaling:
                                properties:
                                  behavior:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  enabled:
                                    type: boolean
                                  maxReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                  metrics:
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    type: array
                                  minReplicas:
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                type: object
                              env:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              extraArgs:
                                items:
                                  type: string
                                type: array
                              image:
                                pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                                type: string
                              initContainers:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                              nodeSelector:
                                additionalProperties:
                                  type: string
                                type: object
                              podAnnotations:
                                additionalProperties:
                                  type: string
                                type: object
                              podDisruptionBudget:
                                properties:
                                  enabled:
                                    type: boolean
                                  maxUnavailable:
                                    minimum: 0
                                    pattern: ^[0-9]+%$
                                    x-kubernetes-int-or-string: true
                                type: object
                              podLabels:
                                additionalProperties:
                                  type: string
                                type: object
                              priorityClassName:
                                type: string
                              replicas:
                                maximum: 2147483647
                                minimum: 0
                                type: integer
                              resources:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              runtimeClassName:
                                type: string
                              sidecars:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              tolerations:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              topologySpreadConstraints:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumeMounts:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              volumes:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                            type: object
                        type: object
                    type: object
                  mode:
                    description: 'Which pruner to use: the agent, on a schedule, or
                      Tekton''s event-based pruner, as runs finish.'
                    enum:
                    - schedule
                    - event
                    type: string
                  schedule:
                    description: The scheduled pruner. It needs `agent.image`, or
                      a job of your own that runs `helm osp prune`.
                    properties:
                      cron:
                        description: When to prune, as a cron schedule in UTC. If
                          empty, only namespaces with a schedule of their own are
                          pruned.
                        pattern: ^\s*(((CRON_)?TZ=\S+\s+)?(@[a-z]+( \S+)?|\S+(\s+\S+){4}))?\s*$
                        type: string
                      keep:
                        description: 'What to keep in each namespace: a count (100)
                          or an age in whole minutes (24h).'
                        minimum: 1
                        pattern: ^0*([1-9][0-9]*h([0-9]+m)?|(0h)?[1-9][0-9]*m)(0s)?$
                        x-kubernetes-int-or-string: true
                      perResource:
                        description: Count the runs of each Pipeline and Task separately,
                          rather than those of the whole namespace.
                        type: boolean
                      resources:
                        description: What to prune.
                        items:
                          enum:
                          - pipelinerun
                          - taskrun
                          type: string
                        type: array
                      startingDeadline:
                        description: How long after its scheduled time a missed pruning
                          may still start.
                        pattern: ^([0-9]+[hms])+$
                        type: string
                    type: object
                type: object
              results:
                description: Tekton Results.
                properties:
                  api:
                    description: The API server.
                    properties:
                      auth:
                        description: Access control.
                        properties:
                          enabled:
                            description: Check callers against the cluster's RBAC.
                              On by default.
                            type: boolean
                          impersonation:
                            description: Honour impersonation headers. On by default.
                            type: boolean
                        type: object
                      logLevel:
                        description: The log level. Defaults to `info`.
                        enum:
                        - debug
                        - info
                        - warn
                        - error
                        - dpanic
                        - panic
                        - fatal
                        type: string
                      metrics:
                        description: Prometheus metrics.
                        properties:
                          histograms:
                            description: Record latency histograms.
                            type: boolean
                          port:
                            description: Their port. Defaults to 9090.
                            maximum: 65535
                            minimum: 1
                            type: integer
                        type: object
                      port:
                        description: The port for gRPC and REST. Defaults to 8080.
                        maximum: 65535
                        minimum: 1
                        type: integer
                      route:
                        description: The Route to the API.
                        properties:
                          enabled:
                            description: Create the PodDisruptionBudget.
                            type: boolean
                          host:
                            description: Its host name. If unset, the router picks
                              one.
                            type: string
                          path:
                            description: The path to serve.
                            type: string
                          termination:
                            description: Where TLS is terminated. The API serves only
                              TLS, so `edge` cannot reach it.
                            enum:
                            - reencrypt
                            - passthrough
                            - edge
                            type: string
                        type: object
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  archive:
                    description: What that controller stores, and which runs it then
                      deletes.
                    properties:
                      annotateRuns:
                        description: Annotate each run with the names of its records.
                          On by default.
                        type: boolean
                      deletion:
                        description: Deletion of stored runs from the cluster.
                        properties:
                          checkOwner:
                            description: Do not delete a run that has an owner reference.
                              On by default.
                            type: boolean
                          gracePeriod:
                            description: How long a finished run is kept. If unset
                              or `0s`, no run is deleted. A negative duration deletes
                              each run at once.
                            pattern: ^(0|-?([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                            type: string
                          labelSelector:
                            description: Delete only the runs that match this label
                              selector.
                            type: string
                        type: object
                      events:
                        description: Store the Events of runs. Off by default.
                        type: boolean
                      forwardBuffer:
                        description: How long a finished TaskRun waits for the log
                          forwarder. Defaults to 150s.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      incompleteRuns:
                        description: Also store runs that have not finished yet. On
                          by default.
                        type: boolean
                      logTimeout:
                        description: How long storing one log may take. Defaults to
                          5m.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      logTimestamps:
                        description: Put a time before each line of a log. Off by
                          default.
                        type: boolean
                      logs:
                        description: Send logs to the API. The default follows `results.logs`.
                        type: boolean
                      reconcileTimeout:
                        description: How long storing one run may take. Defaults to
                          30s.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      requeueInterval:
                        description: When to look again at a run that may not be deleted
                          yet. Defaults to 10m.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      storeDeadline:
                        description: How long the deletion of a run waits for it to
                          be stored. Defaults to 10m.
                        pattern: ^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$
                        type: string
                      summaryAnnotations:
                        description: The annotations of a run to copy into its summary.
                        items:
                          type: string
                        type: array
                      summaryLabels:
                        description: The labels of a run to copy into its summary.
                          Defaults to `tekton.dev/pipeline`.
                        items:
                          type: string
                        type: array
                    type: object
                  database:
                    description: The PostgreSQL database.
                    properties:
                      autoMigration:
                        description: Migrate the database schema at startup. On by
                          default.
                        type: boolean
                      credentialsSecret:
                        description: The Secret with the user and the password.
                        properties:
                          name:
                            description: A Secret of your own. If unset, the chart
                              creates `tekton-results-postgres` with a generated password.
                              That needs access to the cluster, so name a Secret under
                              Argo CD or `helm template`.
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                          passwordKey:
                            description: The password's key in your Secret. Defaults
                              to POSTGRES_PASSWORD.
                            type: string
                          userKey:
                            description: The user's key in your Secret. Defaults to
                              POSTGRES_USER.
                            type: string
                        type: object
                      host:
                        description: The database server's host name. Required for
                          an external database.
                        type: string
                      name:
                        description: The database. Defaults to `tekton-results`.
                        type: string
                      persistence:
                        description: The internal database's PersistentVolumeClaim.
                        properties:
                          size:
                            description: Its size. `helm osp apply` grows the claim
                              if its StorageClass allows that. It never shrinks.
                            pattern: ^[0-9]+(\.[0-9]+)?([KMGTPE]i|[kMGTPE])?$
                            type: string
                          storageClassName:
                            description: Its StorageClass, which cannot change later.
                              Defaults to the cluster's default.
                            type: string
                        type: object
                      port:
                        description: Its port. Defaults to 5432.
                        maximum: 65535
                        minimum: 1
                        type: integer
                      sslMode:
                        description: PostgreSQL's sslmode. Defaults to `disable`.
                        enum:
                        - disable
                        - allow
                        - prefer
                        - require
                        - verify-ca
                        - verify-full
                        type: string
                      sslRootCert:
                        description: A mounted file with the server's CA.
                        type: string
                      type:
                        description: Whether the chart runs PostgreSQL, or you do.
                        enum:
                        - internal
                        - external
                        type: string
                      workload:
                        description: The internal database's StatefulSet.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  enabled:
                    description: Install the Manual Approval Gate.
                    type: boolean
                  logs:
                    description: Where the logs of runs are kept.
                    properties:
                      bufferSize:
                        description: The size of the streaming buffer, in bytes.
                        minimum: 0
                        type: integer
                      enabled:
                        description: Serve logs. Off by default, unless `lokiStack`
                          is set.
                        type: boolean
                      file:
                        description: Logs in files.
                        properties:
                          claimName:
                            description: A PersistentVolumeClaim of yours, mounted
                              at `path`.
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                        type: object
                      gcs:
                        description: Logs in Google Cloud Storage.
                        properties:
                          bucket:
                            description: The bucket.
                            type: string
                          credentialsSecret:
                            description: A Secret with the service account's key file.
                            properties:
                              key:
                                description: The entry's key.
                                type: string
                              name:
                                description: The Secret's name.
                                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                type: string
                            required:
                            - name
                            - key
                            type: object
                          emulatorHost:
                            description: An emulator to use instead.
                            type: string
                        type: object
                      lokiStack:
                        description: A LokiStack of OpenShift Logging, from which
                          the plugin's settings follow.
                        properties:
                          name:
                            description: Its name.
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                          namespace:
                            description: Its namespace.
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                        required:
                        - name
                        - namespace
                        type: object
                      path:
                        description: The directory or prefix in the store. Defaults
                          to `/logs`.
                        type: string
                      plugin:
                        description: How to read logs that a forwarder stored.
                        properties:
                          caCert:
                            description: The store's CA certificate, in PEM.
                            type: string
                          forwarderDelay:
                            description: How far the forwarder may lag, in whole minutes.
                            pattern: ^(([0-9]+[hm])+(0s)?|0s)$
                            type: string
                          multipartRegex:
                            description: Matches the parts of a log that is split
                              over several objects.
                            type: string
                          namespaceKey:
                            description: The label that holds the namespace.
                            type: string
                          proxyPath:
                            description: The path of its API behind a gateway.
                            type: string
                          queryLimit:
                            description: The most lines in one query.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          queryParams:
                            additionalProperties:
                              type: string
                            description: Parameters to add to every query.
                            type: object
                          staticLabels:
                            additionalProperties:
                              type: string
                            description: Labels to add to every query.
                            type: object
                          tokenPath:
                            description: A mounted file with the bearer token.
                            type: string
                          url:
                            description: The store's URL.
                            type: string
                          verifyTLS:
                            description: Verify the store's certificate. On by default.
                            type: boolean
                        type: object
                      s3:
                        description: Logs in S3.
                        properties:
                          secretName:
                            description: 'A Secret with the S3_* variables: bucket,
                              endpoint, region and keys.'
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            type: string
                        type: object
                      type:
                        description: The store. Defaults to File, or Loki with `lokiStack`.
                        enum:
                        - File
                        - S3
                        - GCS
                        - Loki
                        - Blob
                        - Splunk
                        type: string
                    type: object
                  retention:
                    description: Deletion of old records.
                    properties:
                      maxAge:
                        description: 'How long records are kept: a duration, or whole
                          days such as `30d`.'
                        pattern: ^([0-9]+d|([0-9]+(\.[0-9]+)?(h|m|s))+)$
                        type: string
                      policies:
                        description: Other ages for some records. Each policy has
                          a `name`, a `retention` such as `90d`, and a `selector`
                          with any of `matchNamespaces`, `matchStatuses`, `matchLabels`
                          and `matchAnnotations`. The first that matches a run counts.
                        items:
                          properties:
                            name:
                              description: A name for people.
                              pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                              type: string
                            retention:
                              description: 'How long their records are kept: a duration,
                                or whole days such as `90d`.'
                              pattern: ^([0-9]+d|([0-9]+(\.[0-9]+)?(h|m|s))+)$
                              type: string
                            selector:
                              description: The runs that it is for. All of its conditions
                                must hold.
                              properties:
                                matchAnnotations:
                                  additionalProperties:
                                    items:
                                      pattern: ^[^']*$
                                      type: string
                                    type: array
                                  description: Annotations, each with the values that
                                    it may have.
                                  type: object
                                matchLabels:
                                  additionalProperties:
                                    items:
                                      pattern: ^[^']*$
                                      type: string
                                    type: array
                                  description: Labels, each with the values that it
                                    may have.
                                  type: object
                                matchNamespaces:
                                  description: Namespaces.
                                  items:
                                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                    type: string
                                  type: array
                                matchStatuses:
                                  description: Reasons of the run's condition, such
                                    as Succeeded, Failed or Cancelled.
                                  items:
                                    pattern: ^[^']*$
                                    type: string
                                  type: array
                              type: object
                          required:
                          - name
                          - selector
                          - retention
                          type: object
                        type: array
                      schedule:
                        description: When to delete.
                        pattern: ^\s*(((CRON_)?TZ=\S+\s+)?(@[a-z]+( \S+)?|\S+(\s+\S+){4}))?\s*$
                        type: string
                      workload:
                        description: The retention agent's Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  watcher:
                    description: The controller that sends runs to the API.
                    properties:
                      tuning:
                        description: Its concurrency.
                        properties:
                          buckets:
                            description: The number of buckets into which leader election
                              splits the work.
                            maximum: 10
                            minimum: 1
                            type: integer
                          highAvailability:
                            description: 'How replicas share the work: by leader election,
                              by StatefulSet ordinal with one bucket for each replica,
                              or not at all.'
                            enum:
                            - leaderElection
                            - statefulSet
                            - none
                            type: string
                          kubeAPIBurst:
                            description: Requests in a burst to the API server.
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          kubeAPIQPS:
                            description: Requests per second to the API server.
                            minimum: 0
                            type: number
                          threads:
                            description: Workers for each kind of object.
                            maximum: 2147483647
                            minimum: 1
                            type: integer
                        type: object
                      workload:
                        description: Its Deployment or StatefulSet.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              scheduler:
                description: Queueing of PipelineRuns by Kueue, on one cluster or
                  several. It is a preview, as it is upstream.
                properties:
                  clusterQueue:
                    description: A ClusterQueue of your own, in place of `maxRuns`.
                      Each tenant gets a LocalQueue that leads there. With neither,
                      you create the LocalQueues.
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  controller:
                    description: The controller, which asks Kueue for each run's turn
                      and then starts the run.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  enabled:
                    description: Install it. Kueue 0.15 or newer must be in the cluster
                      first.
                    type: boolean
                  excludedNamespaces:
                    description: Namespaces whose runs start at once. The install
                      namespace and the platform's are always left out.
                    items:
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    type: array
                  expressions:
                    description: CEL expressions that give a new run a priority, resources,
                      labels or annotations.
                    items:
                      type: string
                    type: array
                  kueueNamespace:
                    description: The namespace in which Kueue runs.
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  maxRuns:
                    description: How many PipelineRuns may run at once. It creates
                      the ClusterQueue openshift-pipelines, and gives each tenant
                      a LocalQueue that leads there.
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  priorityClasses:
                    additionalProperties:
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    description: WorkloadPriorityClasses to create, each with its
                      value. The higher value leaves the queue first.
                    type: object
                  proxy:
                    description: 'On a hub: shows the console the TaskRuns, pods and
                      logs of the spokes.'
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  queueName:
                    description: The LocalQueue of a run that names none.
                    pattern: ^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$
                    type: string
                  queueNewRuns:
                    description: Queue every new run. Off, only runs that name a queue
                      wait, so that the queue empties.
                    type: boolean
                  quotas:
                    additionalProperties:
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    description: More limits for that ClusterQueue, by the name of
                      a resource that an expression asks for.
                    type: object
                  role:
                    description: A hub queues runs and sends them to its spokes, which
                      run them.
                    enum:
                    - single
                    - hub
                    - spoke
                    type: string
                  spokes:
                    additionalProperties:
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    description: 'On a hub with `maxRuns`: each spoke, with the Secret
                      in Kueue''s namespace that holds its kubeconfig.'
                    type: object
                  syncer:
                    description: 'On a hub: copies the Git Secret of a run of Pipelines
                      as Code to its spoke.'
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  webhook:
                    description: The webhook, which puts new runs into the queue.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              tenants:
                description: What each user namespace gets, from the agent or from
                  `helm osp tenants sync`.
                properties:
                  caBundles:
                    description: The ConfigMaps that OpenShift fills with the trusted
                      and the service CA.
                    properties:
                      enabled:
                        description: Provide this in every user namespace.
                        type: boolean
                    type: object
                  editRoleBinding:
                    description: The RoleBinding that gives `pipeline` the `edit`
                      role.
                    properties:
                      enabled:
                        description: Provide this in every user namespace.
                        type: boolean
                    type: object
                  injection:
                    description: The agent's webhook, which gives run pods the proxy
                      settings and the CA bundles.
                    properties:
                      enabled:
                        description: Provide this in every user namespace.
                        type: boolean
                    type: object
                  scc:
                    description: The SecurityContextConstraints of runs.
                    properties:
                      default:
                        description: The SCC of a namespace that does not request
                          one.
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                      maxAllowed:
                        description: The most permissive SCC that a namespace may
                          request with the annotation `operator.tekton.dev/scc`. If
                          unset, no new request may exceed the default SCC.
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    type: object
                  serviceAccount:
                    description: The `pipeline` ServiceAccount, with the permission
                      to use the SCC.
                    properties:
                      enabled:
                        description: Provide this in every user namespace.
                        type: boolean
                    type: object
                type: object
              tls:
                description: TLS of the servers that the chart runs. The defaults
                  are OpenShift's Intermediate profile.
                properties:
                  cipherSuites:
                    description: Cipher suites by their IANA names. Defaults to those
                      of the Intermediate profile.
                    items:
                      pattern: ^TLS_[A-Z0-9_]+$
                      type: string
                    type: array
                  enabled:
                    description: Pass this profile to the servers. If false, each
                      uses its own defaults.
                    type: boolean
                  minVersion:
                    description: The oldest protocol version to accept.
                    enum:
                    - "1.0"
                    - "1.1"
                    - "1.2"
                    - "1.3"
                    type: string
                type: object
              triggers:
                description: Tekton Triggers.
                properties:
                  controller:
                    description: The controller of EventListeners.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  defaults:
                    description: Defaults for EventListeners. Their user and group
                      IDs are always left to the SCC.
                    properties:
                      serviceAccount:
                        description: The ServiceAccount of EventListeners. Defaults
                          to `pipeline` if the agent creates that, and otherwise to
                          `default`.
                        type: string
                    type: object
                  enabled:
                    description: Install the Manual Approval Gate.
                    type: boolean
                  features:
                    description: Feature flags.
                    properties:
                      apiFields:
                        description: The least stable level of API fields to allow.
                        enum:
                        - stable
                        - alpha
                        type: string
                    type: object
                  interceptors:
                    description: The server of the built-in ClusterInterceptors.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                  webhook:
                    description: The admission webhook.
                    properties:
                      workload:
                        description: Its Deployment.
                        properties:
                          affinity:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          annotations:
                            additionalProperties:
                              type: string
                            type: object
                          autoscaling:
                            properties:
                              behavior:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              enabled:
                                type: boolean
                              maxReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                              metrics:
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                              minReplicas:
                                maximum: 2147483647
                                minimum: 1
                                type: integer
                            type: object
                          env:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          extraArgs:
                            items:
                              type: string
                            type: array
                          image:
                            pattern: ^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$
                            type: string
                          initContainers:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          labels:
                            additionalProperties:
                              type: string
                            type: object
                          nodeSelector:
                            additionalProperties:
                              type: string
                            type: object
                          podAnnotations:
                            additionalProperties:
                              type: string
                            type: object
                          podDisruptionBudget:
                            properties:
                              enabled:
                                type: boolean
                              maxUnavailable:
                                minimum: 0
                                pattern: ^[0-9]+%$
                                x-kubernetes-int-or-string: true
                            type: object
                          podLabels:
                            additionalProperties:
                              type: string
                            type: object
                          priorityClassName:
                            type: string
                          replicas:
                            maximum: 2147483647
                            minimum: 0
                            type: integer
                          resources:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          runtimeClassName:
                            type: string
                          sidecars:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          tolerations:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          topologySpreadConstraints:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumeMounts:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                          volumes:
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            type: array
                        type: object
                    type: object
                type: object
              version:
                description: The version of OpenShift Pipelines to run. If empty,
                  the chart's appVersion is used.
                type: string
              workloadDefaults:
                description: Scheduling and resources of every workload. A component's
                  `workload` overrides it.
                properties:
                  affinity:
                    description: Replaces the chart's affinity.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: Labels of the nodes to run on.
                    type: object
                  podAnnotations:
                    additionalProperties:
                      type: string
                    description: Annotations of the pods, merged with the chart's.
                    type: object
                  podLabels:
                    additionalProperties:
                      type: string
                    description: Labels of the pods, merged with the chart's.
                    type: object
                  priorityClassName:
                    description: The pods' PriorityClass.
                    type: string
                  resources:
                    description: Replaces the requests and limits that the chart gives
                      each container.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  tolerations:
                    description: Taints to tolerate.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                  topologySpreadConstraints:
                    description: How to spread the pods.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    type: array
                type: object
            type: object
          status:
            properties:
              conditions:
                description: Applied is the outcome of the last change and of its
                  checks. The agent maintains the others. Ready says whether OpenShift
                  Pipelines works now.
                items:
                  properties:
                    lastTransitionTime:
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      type: integer
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  type: object
                type: array
              namespace:
                description: The namespace of the Helm release.
                type: string
              observedGeneration:
                description: The generation of the spec that this status describes.
                type: integer
              revision:
                description: The revision of the Helm release that was last applied.
                type: integer
              supportedVersions:
                description: The versions that the installed chart can run.
                items:
                  type: string
                type: array
              version:
                description: The version of OpenShift Pipelines that runs.
                type: string
            type: object
        type: object
        x-kubernetes-validations:
        - message: a cluster has one OpenShiftPipelineConfig, named config
          rule: self.metadata.name == 'config'
    served: true
    storage: true
    subresources:
      status: {}
