--- # catalog ClusterRole/tekton-default-pipelines-view
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-default-pipelines-view
rules:
- apiGroups:
  - tekton.dev
  resources:
  - pipelines
  - tasks
  verbs:
  - get
  - list
  - watch
--- # catalog ConfigMap/openshift-pipelines-catalog
apiVersion: v1
data:
  objects: |-
    console.openshift.io/v1 ConsoleCLIDownload - tkn
    console.openshift.io/v1 ConsoleQuickStart - install-app-and-associate-pipeline
    console.openshift.io/v1 ConsoleYAMLSample - buildah-snippet
    console.openshift.io/v1 ConsoleYAMLSample - docker-build-and-deploy-pipeline
    console.openshift.io/v1 ConsoleYAMLSample - openshift-client-snippet
    console.openshift.io/v1 ConsoleYAMLSample - s2i-build-and-deploy-pipeline
    console.openshift.io/v1 ConsoleYAMLSample - s2i-go-snippet
    console.openshift.io/v1 ConsoleYAMLSample - s2i-java-snippet
    console.openshift.io/v1 ConsoleYAMLSample - s2i-nodejs-snippet
    console.openshift.io/v1 ConsoleYAMLSample - s2i-python-snippet
    console.openshift.io/v1 ConsoleYAMLSample - simple-pipeline
    rbac.authorization.k8s.io/v1 ClusterRole - tekton-default-pipelines-view
    rbac.authorization.k8s.io/v1 Role openshift pipelines-as-code-templates
    rbac.authorization.k8s.io/v1 Role openshift-pipelines tekton-default-openshift-pipelines-view
    rbac.authorization.k8s.io/v1 Role openshift-pipelines tekton-ecosystem-stepaction-list-role
    rbac.authorization.k8s.io/v1 Role openshift-pipelines tekton-ecosystem-task-list-role
    rbac.authorization.k8s.io/v1 RoleBinding openshift pipelines-as-code-templates
    rbac.authorization.k8s.io/v1 RoleBinding openshift tekton-default-pipelines-view
    rbac.authorization.k8s.io/v1 RoleBinding openshift-pipelines tekton-default-openshift-pipelines-view
    rbac.authorization.k8s.io/v1 RoleBinding openshift-pipelines tekton-ecosystem-stepaction-list-binding
    rbac.authorization.k8s.io/v1 RoleBinding openshift-pipelines tekton-ecosystem-task-list-binding
    tekton.dev/v1 Pipeline openshift buildah
    tekton.dev/v1 Pipeline openshift buildah-deployment
    tekton.dev/v1 Pipeline openshift buildah-knative
    tekton.dev/v1 Pipeline openshift s2i-dotnet
    tekton.dev/v1 Pipeline openshift s2i-dotnet-deployment
    tekton.dev/v1 Pipeline openshift s2i-dotnet-knative
    tekton.dev/v1 Pipeline openshift s2i-go
    tekton.dev/v1 Pipeline openshift s2i-go-deployment
    tekton.dev/v1 Pipeline openshift s2i-go-knative
    tekton.dev/v1 Pipeline openshift s2i-java
    tekton.dev/v1 Pipeline openshift s2i-java-deployment
    tekton.dev/v1 Pipeline openshift s2i-java-knative
    tekton.dev/v1 Pipeline openshift s2i-nodejs
    tekton.dev/v1 Pipeline openshift s2i-nodejs-deployment
    tekton.dev/v1 Pipeline openshift s2i-nodejs-knative
    tekton.dev/v1 Pipeline openshift s2i-perl
    tekton.dev/v1 Pipeline openshift s2i-perl-deployment
    tekton.dev/v1 Pipeline openshift s2i-perl-knative
    tekton.dev/v1 Pipeline openshift s2i-php
    tekton.dev/v1 Pipeline openshift s2i-php-deployment
    tekton.dev/v1 Pipeline openshift s2i-php-knative
    tekton.dev/v1 Pipeline openshift s2i-python
    tekton.dev/v1 Pipeline openshift s2i-python-deployment
    tekton.dev/v1 Pipeline openshift s2i-python-knative
    tekton.dev/v1 Pipeline openshift s2i-ruby
    tekton.dev/v1 Pipeline openshift s2i-ruby-deployment
    tekton.dev/v1 Pipeline openshift s2i-ruby-knative
    tekton.dev/v1 Task openshift-pipelines buildah
    tekton.dev/v1 Task openshift-pipelines buildah-1-23-0
    tekton.dev/v1 Task openshift-pipelines buildah-1-24-0
    tekton.dev/v1 Task openshift-pipelines buildah-ns
    tekton.dev/v1 Task openshift-pipelines buildah-ns-1-23-0
    tekton.dev/v1 Task openshift-pipelines buildah-ns-1-24-0
    tekton.dev/v1 Task openshift-pipelines git-cli
    tekton.dev/v1 Task openshift-pipelines git-cli-1-23-0
    tekton.dev/v1 Task openshift-pipelines git-cli-1-24-0
    tekton.dev/v1 Task openshift-pipelines git-clone
    tekton.dev/v1 Task openshift-pipelines git-clone-1-23-0
    tekton.dev/v1 Task openshift-pipelines git-clone-1-24-0
    tekton.dev/v1 Task openshift-pipelines kn
    tekton.dev/v1 Task openshift-pipelines kn-1-23-0
    tekton.dev/v1 Task openshift-pipelines kn-1-24-0
    tekton.dev/v1 Task openshift-pipelines kn-apply
    tekton.dev/v1 Task openshift-pipelines kn-apply-1-23-0
    tekton.dev/v1 Task openshift-pipelines kn-apply-1-24-0
    tekton.dev/v1 Task openshift-pipelines maven
    tekton.dev/v1 Task openshift-pipelines maven-1-23-0
    tekton.dev/v1 Task openshift-pipelines maven-1-24-0
    tekton.dev/v1 Task openshift-pipelines opc
    tekton.dev/v1 Task openshift-pipelines opc-1-23-0
    tekton.dev/v1 Task openshift-pipelines opc-1-24-0
    tekton.dev/v1 Task openshift-pipelines openshift-client
    tekton.dev/v1 Task openshift-pipelines openshift-client-1-23-0
    tekton.dev/v1 Task openshift-pipelines openshift-client-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-dotnet
    tekton.dev/v1 Task openshift-pipelines s2i-dotnet-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-dotnet-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-go
    tekton.dev/v1 Task openshift-pipelines s2i-go-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-go-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-java
    tekton.dev/v1 Task openshift-pipelines s2i-java-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-java-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-nodejs
    tekton.dev/v1 Task openshift-pipelines s2i-nodejs-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-nodejs-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-perl
    tekton.dev/v1 Task openshift-pipelines s2i-perl-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-perl-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-php
    tekton.dev/v1 Task openshift-pipelines s2i-php-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-php-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-python
    tekton.dev/v1 Task openshift-pipelines s2i-python-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-python-1-24-0
    tekton.dev/v1 Task openshift-pipelines s2i-ruby
    tekton.dev/v1 Task openshift-pipelines s2i-ruby-1-23-0
    tekton.dev/v1 Task openshift-pipelines s2i-ruby-1-24-0
    tekton.dev/v1 Task openshift-pipelines skopeo-copy
    tekton.dev/v1 Task openshift-pipelines skopeo-copy-1-23-0
    tekton.dev/v1 Task openshift-pipelines skopeo-copy-1-24-0
    tekton.dev/v1 Task openshift-pipelines tkn
    tekton.dev/v1 Task openshift-pipelines tkn-1-23-0
    tekton.dev/v1 Task openshift-pipelines tkn-1-24-0
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-fetch
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-fetch-1-23-0
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-fetch-1-24-0
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-upload
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-upload-1-23-0
    tekton.dev/v1beta1 StepAction openshift-pipelines cache-upload-1-24-0
    tekton.dev/v1beta1 StepAction openshift-pipelines git-clone
    tekton.dev/v1beta1 StepAction openshift-pipelines git-clone-1-23-0
    tekton.dev/v1beta1 StepAction openshift-pipelines git-clone-1-24-0
    v1 ConfigMap openshift pipelines-as-code-pipelinerun-generic
    v1 ConfigMap openshift pipelines-as-code-pipelinerun-go
    v1 ConfigMap openshift pipelines-as-code-pipelinerun-java
    v1 ConfigMap openshift pipelines-as-code-pipelinerun-nodejs
    v1 ConfigMap openshift pipelines-as-code-pipelinerun-python
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-catalog
  namespace: openshift-pipelines
--- # catalog ConfigMap/pipelines-as-code-pipelinerun-generic
apiVersion: v1
data:
  template: |
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: test-generic
      annotations:
        # The events that start a run, and the branch that they must concern.
        pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
        pipelinesascode.tekton.dev/on-target-branch: "[main]"
        # Older runs are deleted.
        pipelinesascode.tekton.dev/max-keep-runs: "5"
    spec:
      # Pipelines as Code fills in the names between double braces.
      params:
        - {name: repo_url, value: "{{ repo_url }}"}
        - {name: revision, value: "{{ revision }}"}
      workspaces:
        - name: basic-auth
          secret: {secretName: "{{ git_auth_secret }}"}
        - name: source
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
      pipelineSpec:
        params:
          - {name: repo_url, type: string}
          - {name: revision, type: string}
        workspaces:
          - name: basic-auth
          - name: source
        tasks:
          - name: fetch-repository
            taskRef:
              resolver: cluster
              params:
                - {name: kind, value: task}
                - {name: name, value: git-clone}
                - {name: namespace, value: "openshift-pipelines"}
            params:
              - {name: URL, value: $(params.repo_url)}
              - {name: REVISION, value: $(params.revision)}
            workspaces:
              - {name: output, workspace: source}
              - {name: basic-auth, workspace: basic-auth}
          - name: test
            runAfter: [fetch-repository]
            workspaces:
              - {name: source, workspace: source}
            taskSpec:
              workspaces:
                - name: source
              steps:
                - name: test
                  image: ghcr.io/tektoncd-catalog/git-clone:v1.7.0
                  workingDir: $(workspaces.source.path)
                  # The user that made the clone.
                  securityContext: {runAsUser: 65532}
                  env:
                    - {name: HOME, value: /tmp}
                  # Put your project's own checks here.
                  script: |
                    #!/bin/sh
                    set -e
                    ls -l
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipelinesascode.openshift.io/runtime: generic
  name: pipelines-as-code-pipelinerun-generic
  namespace: openshift
--- # catalog ConfigMap/pipelines-as-code-pipelinerun-go
apiVersion: v1
data:
  template: |
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: test-go
      annotations:
        # The events that start a run, and the branch that they must concern.
        pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
        pipelinesascode.tekton.dev/on-target-branch: "[main]"
        # Older runs are deleted.
        pipelinesascode.tekton.dev/max-keep-runs: "5"
    spec:
      # Pipelines as Code fills in the names between double braces.
      params:
        - {name: repo_url, value: "{{ repo_url }}"}
        - {name: revision, value: "{{ revision }}"}
      workspaces:
        - name: basic-auth
          secret: {secretName: "{{ git_auth_secret }}"}
        - name: source
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
      pipelineSpec:
        params:
          - {name: repo_url, type: string}
          - {name: revision, type: string}
        workspaces:
          - name: basic-auth
          - name: source
        tasks:
          - name: fetch-repository
            taskRef:
              resolver: cluster
              params:
                - {name: kind, value: task}
                - {name: name, value: git-clone}
                - {name: namespace, value: "openshift-pipelines"}
            params:
              - {name: URL, value: $(params.repo_url)}
              - {name: REVISION, value: $(params.revision)}
            workspaces:
              - {name: output, workspace: source}
              - {name: basic-auth, workspace: basic-auth}
          - name: test
            runAfter: [fetch-repository]
            workspaces:
              - {name: source, workspace: source}
            taskSpec:
              workspaces:
                - name: source
              steps:
                - name: test
                  image: registry.access.redhat.com/ubi9/go-toolset:1.24
                  workingDir: $(workspaces.source.path)
                  # The user that made the clone.
                  securityContext: {runAsUser: 65532}
                  env:
                    - {name: HOME, value: /tmp}
                  # Put your project's own checks here.
                  script: |
                    #!/bin/sh
                    set -e
                    export GOTOOLCHAIN=auto GOPATH=/tmp/go GOFLAGS=-buildvcs=false
                    go vet ./...
                    go test ./...
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipelinesascode.openshift.io/runtime: go
  name: pipelines-as-code-pipelinerun-go
  namespace: openshift
--- # catalog ConfigMap/pipelines-as-code-pipelinerun-java
apiVersion: v1
data:
  template: |
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: test-java
      annotations:
        # The events that start a run, and the branch that they must concern.
        pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
        pipelinesascode.tekton.dev/on-target-branch: "[main]"
        # Older runs are deleted.
        pipelinesascode.tekton.dev/max-keep-runs: "5"
    spec:
      # Pipelines as Code fills in the names between double braces.
      params:
        - {name: repo_url, value: "{{ repo_url }}"}
        - {name: revision, value: "{{ revision }}"}
      workspaces:
        - name: basic-auth
          secret: {secretName: "{{ git_auth_secret }}"}
        - name: source
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
      pipelineSpec:
        params:
          - {name: repo_url, type: string}
          - {name: revision, type: string}
        workspaces:
          - name: basic-auth
          - name: source
        tasks:
          - name: fetch-repository
            taskRef:
              resolver: cluster
              params:
                - {name: kind, value: task}
                - {name: name, value: git-clone}
                - {name: namespace, value: "openshift-pipelines"}
            params:
              - {name: URL, value: $(params.repo_url)}
              - {name: REVISION, value: $(params.revision)}
            workspaces:
              - {name: output, workspace: source}
              - {name: basic-auth, workspace: basic-auth}
          - name: test
            runAfter: [fetch-repository]
            workspaces:
              - {name: source, workspace: source}
            taskSpec:
              workspaces:
                - name: source
              steps:
                - name: test
                  image: registry.access.redhat.com/ubi9/openjdk-17:1.24
                  workingDir: $(workspaces.source.path)
                  # The user that made the clone.
                  securityContext: {runAsUser: 65532}
                  env:
                    - {name: HOME, value: /tmp}
                  # Put your project's own checks here.
                  script: |
                    #!/bin/sh
                    set -e
                    mvn --batch-mode -Dmaven.repo.local=/tmp/repository verify
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipelinesascode.openshift.io/runtime: java
  name: pipelines-as-code-pipelinerun-java
  namespace: openshift
--- # catalog ConfigMap/pipelines-as-code-pipelinerun-nodejs
apiVersion: v1
data:
  template: |
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: test-nodejs
      annotations:
        # The events that start a run, and the branch that they must concern.
        pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
        pipelinesascode.tekton.dev/on-target-branch: "[main]"
        # Older runs are deleted.
        pipelinesascode.tekton.dev/max-keep-runs: "5"
    spec:
      # Pipelines as Code fills in the names between double braces.
      params:
        - {name: repo_url, value: "{{ repo_url }}"}
        - {name: revision, value: "{{ revision }}"}
      workspaces:
        - name: basic-auth
          secret: {secretName: "{{ git_auth_secret }}"}
        - name: source
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
      pipelineSpec:
        params:
          - {name: repo_url, type: string}
          - {name: revision, type: string}
        workspaces:
          - name: basic-auth
          - name: source
        tasks:
          - name: fetch-repository
            taskRef:
              resolver: cluster
              params:
                - {name: kind, value: task}
                - {name: name, value: git-clone}
                - {name: namespace, value: "openshift-pipelines"}
            params:
              - {name: URL, value: $(params.repo_url)}
              - {name: REVISION, value: $(params.revision)}
            workspaces:
              - {name: output, workspace: source}
              - {name: basic-auth, workspace: basic-auth}
          - name: test
            runAfter: [fetch-repository]
            workspaces:
              - {name: source, workspace: source}
            taskSpec:
              workspaces:
                - name: source
              steps:
                - name: test
                  image: image-registry.openshift-image-registry.svc:5000/openshift/nodejs:latest
                  workingDir: $(workspaces.source.path)
                  # The user that made the clone.
                  securityContext: {runAsUser: 65532}
                  env:
                    - {name: HOME, value: /tmp}
                  # Put your project's own checks here.
                  script: |
                    #!/bin/sh
                    set -e
                    npm install
                    npm test
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipelinesascode.openshift.io/runtime: nodejs
  name: pipelines-as-code-pipelinerun-nodejs
  namespace: openshift
--- # catalog ConfigMap/pipelines-as-code-pipelinerun-python
apiVersion: v1
data:
  template: |
    apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: test-python
      annotations:
        # The events that start a run, and the branch that they must concern.
        pipelinesascode.tekton.dev/on-event: "[pull_request, push]"
        pipelinesascode.tekton.dev/on-target-branch: "[main]"
        # Older runs are deleted.
        pipelinesascode.tekton.dev/max-keep-runs: "5"
    spec:
      # Pipelines as Code fills in the names between double braces.
      params:
        - {name: repo_url, value: "{{ repo_url }}"}
        - {name: revision, value: "{{ revision }}"}
      workspaces:
        - name: basic-auth
          secret: {secretName: "{{ git_auth_secret }}"}
        - name: source
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
      pipelineSpec:
        params:
          - {name: repo_url, type: string}
          - {name: revision, type: string}
        workspaces:
          - name: basic-auth
          - name: source
        tasks:
          - name: fetch-repository
            taskRef:
              resolver: cluster
              params:
                - {name: kind, value: task}
                - {name: name, value: git-clone}
                - {name: namespace, value: "openshift-pipelines"}
            params:
              - {name: URL, value: $(params.repo_url)}
              - {name: REVISION, value: $(params.revision)}
            workspaces:
              - {name: output, workspace: source}
              - {name: basic-auth, workspace: basic-auth}
          - name: test
            runAfter: [fetch-repository]
            workspaces:
              - {name: source, workspace: source}
            taskSpec:
              workspaces:
                - name: source
              steps:
                - name: test
                  image: image-registry.openshift-image-registry.svc:5000/openshift/python:latest
                  workingDir: $(workspaces.source.path)
                  # The user that made the clone.
                  securityContext: {runAsUser: 65532}
                  env:
                    - {name: HOME, value: /tmp}
                  # Put your project's own checks here.
                  script: |
                    #!/bin/sh
                    set -e
                    python -m venv /tmp/venv
                    . /tmp/venv/bin/activate
                    if [ -f requirements.txt ]; then pip install -r requirements.txt; fi
                    pip install pytest
                    python -m pytest
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipelinesascode.openshift.io/runtime: python
  name: pipelines-as-code-pipelinerun-python
  namespace: openshift
--- # catalog ConsoleCLIDownload/tkn
apiVersion: console.openshift.io/v1
kind: ConsoleCLIDownload
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tkn
spec:
  description: Starts Pipelines and Tasks, lists their runs, and follows their logs.
  displayName: tkn - the Tekton command line
  links:
  - href: https://github.com/tektoncd/cli/releases/tag/v0.45.0
    text: Download tkn 0.45.0 for Linux, macOS or Windows
--- # catalog ConsoleQuickStart/install-app-and-associate-pipeline
apiVersion: console.openshift.io/v1
kind: ConsoleQuickStart
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: install-app-and-associate-pipeline
spec:
  accessReviewResources:
  - group: tekton.dev
    namespace: openshift
    resource: pipelines
    verb: list
  conclusion: Your application is now built and deployed by a pipeline. Choose **Edit
    Pipeline** to add tasks to it.
  description: Import a Git repository, and let a pipeline build it and roll it out.
  displayName: Deploy an application with a pipeline
  durationMinutes: 10
  introduction: A pipeline is a list of tasks, and each task runs in a pod. Here the
    console creates one for you, which clones a repository, builds an image from it,
    and waits until the application runs.
  prerequisites:
  - A project in which you may create Deployments and Pipelines.
  - A default storage class, for the volume that holds the source.
  tasks:
  - description: |-
      1. Select your project. Click the **+** at the top of the page, then **Import from Git**.
      1. As **Git Repo URL**, enter `https://github.com/sclorg/nodejs-ex` or a repository of your own.
      1. Under **Build**, choose the build option that uses pipelines.
      1. Click **Create**.
    review:
      failedTaskHelp: The form offers a pipeline only if the namespace `openshift`
        has a template for the builder image. Ask your administrator whether `catalog.pipelineTemplates`
        is on.
      instructions: Does **Topology** show the application?
    title: Import a repository
  - description: |-
      1. Open **Pipelines**, and click the last run of the pipeline that has your application's name.
      1. Open **Logs**. `fetch-repository` clones, `build` builds and pushes, and `deploy` waits for the rollout.
      1. When the run has ended, go back to **Topology** and open the application's URL.
    review:
      failedTaskHelp: Read the log of the task that failed. If no pod started because
        the ServiceAccount `pipeline` is missing, ask your administrator to run `helm
        osp tenants sync`.
      instructions: Did the run succeed, and does the application answer?
    title: Follow the run
  - description: |-
      1. On the pipeline's page, choose **Actions**, then **Add Trigger**.
      1. Choose your Git provider's push event, such as `github-push`, and a volume claim template as the workspace.
      1. Click **Add**, and copy the URL that the page now shows under **TriggerTemplates**.
      1. In your repository's settings, add a webhook that sends pushes to that URL as JSON.
    review:
      failedTaskHelp: Your Git provider must be able to reach the URL. Its list of
        deliveries shows each answer.
      instructions: Does a push to your repository start a run?
    title: Run it on every push
--- # catalog ConsoleYAMLSample/buildah-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: buildah-snippet
spec:
  description: An entry of tasks that calls buildah, and pushes to the cluster's registry.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build an image from a Dockerfile
  yaml: |
    - name: build
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: buildah}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
      workspaces:
        # The Pipeline's workspace that holds the clone.
        - {name: source, workspace: workspace}
--- # catalog ConsoleYAMLSample/docker-build-and-deploy-pipeline
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: docker-build-and-deploy-pipeline
spec:
  description: Clones, builds an image with buildah, and gives it to an existing Deployment.
  snippet: false
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build and deploy a repository that has a Dockerfile
  yaml: |
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata:
      name: docker-build-and-deploy-pipeline
    spec:
      params:
        - {name: APP_NAME, type: string, description: The name of the workload that runs the image.}
        - {name: GIT_REPO, type: string, description: The address of the Git repository.}
        - {name: GIT_REVISION, type: string, description: "A branch, tag or commit. Empty is the default branch."}
        - {name: IMAGE_NAME, type: string, description: Where to push the image.}
        - {name: PATH_CONTEXT, type: string, default: ., description: The application's folder in the repository.}
        - {name: DOCKERFILE, type: string, default: Dockerfile, description: The Dockerfile's path within PATH_CONTEXT.}
        - {name: BUILD_ENVS, type: array, default: [], description: "Build arguments, each as NAME=value."}
      workspaces:
        - {name: workspace, description: A volume claim that carries the source from the clone to the build.}
      tasks:
        - name: fetch-repository
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: git-clone}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: URL, value: $(params.GIT_REPO)}
            - {name: REVISION, value: $(params.GIT_REVISION)}
          workspaces:
            - {name: output, workspace: workspace}
        - name: build
          runAfter: [fetch-repository]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: buildah}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: IMAGE, value: $(params.IMAGE_NAME)}
            - {name: CONTEXT, value: $(params.PATH_CONTEXT)}
            - {name: DOCKERFILE, value: $(params.PATH_CONTEXT)/$(params.DOCKERFILE)}
            - {name: BUILD_ARGS, value: ["$(params.BUILD_ENVS[*])"]}
          workspaces:
            - {name: source, workspace: workspace}
        - name: deploy
          runAfter: [build]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: openshift-client}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - name: SCRIPT
              value: |
                oc set image "deployment/$1" "$1=$2"
                oc rollout status "deployment/$1"
            - name: ARGS
              value: [$(params.APP_NAME), $(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)]
--- # catalog ConsoleYAMLSample/openshift-client-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: openshift-client-snippet
spec:
  description: An entry of tasks that runs oc with the rights of the run's ServiceAccount.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Run oc
  yaml: |
    - name: oc
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: openshift-client}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: SCRIPT
          value: oc rollout status "deployment/$1"
        # Pass params here. Inside SCRIPT their text would run as code.
        - name: ARGS
          value: [my-app]
--- # catalog ConsoleYAMLSample/s2i-build-and-deploy-pipeline
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: s2i-build-and-deploy-pipeline
spec:
  description: Clones, builds an image with s2i-java, and gives it to an existing
    Deployment.
  snippet: false
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build and deploy a Java application
  yaml: |
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata:
      name: s2i-build-and-deploy-pipeline
    spec:
      params:
        - {name: APP_NAME, type: string, description: The name of the workload that runs the image.}
        - {name: GIT_REPO, type: string, description: The address of the Git repository.}
        - {name: GIT_REVISION, type: string, description: "A branch, tag or commit. Empty is the default branch."}
        - {name: IMAGE_NAME, type: string, description: Where to push the image.}
        - {name: PATH_CONTEXT, type: string, default: ., description: The application's folder in the repository.}
        - {name: VERSION, type: string, default: latest, description: The tag of the builder's ImageStream.}
        - {name: BUILD_ENVS, type: array, default: [], description: "Variables of the build and image, each as NAME=value."}
      workspaces:
        - {name: workspace, description: A volume claim that carries the source from the clone to the build.}
      tasks:
        - name: fetch-repository
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: git-clone}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: URL, value: $(params.GIT_REPO)}
            - {name: REVISION, value: $(params.GIT_REVISION)}
          workspaces:
            - {name: output, workspace: workspace}
        - name: build
          runAfter: [fetch-repository]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: s2i-java}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: IMAGE, value: $(params.IMAGE_NAME)}
            - {name: CONTEXT, value: $(params.PATH_CONTEXT)}
            - {name: VERSION, value: $(params.VERSION)}
            - {name: ENV_VARS, value: ["$(params.BUILD_ENVS[*])"]}
          workspaces:
            - {name: source, workspace: workspace}
        - name: deploy
          runAfter: [build]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: openshift-client}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - name: SCRIPT
              value: |
                oc set image "deployment/$1" "$1=$2"
                oc rollout status "deployment/$1"
            - name: ARGS
              value: [$(params.APP_NAME), $(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)]
--- # catalog ConsoleYAMLSample/s2i-go-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: s2i-go-snippet
spec:
  description: An entry of tasks that calls s2i-go, and pushes to the cluster's registry.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build an image from Go source
  yaml: |
    - name: build
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: s2i-go}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
      workspaces:
        # The Pipeline's workspace that holds the clone.
        - {name: source, workspace: workspace}
--- # catalog ConsoleYAMLSample/s2i-java-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: s2i-java-snippet
spec:
  description: An entry of tasks that calls s2i-java, and pushes to the cluster's
    registry.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build an image from Java source
  yaml: |
    - name: build
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: s2i-java}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
      workspaces:
        # The Pipeline's workspace that holds the clone.
        - {name: source, workspace: workspace}
--- # catalog ConsoleYAMLSample/s2i-nodejs-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: s2i-nodejs-snippet
spec:
  description: An entry of tasks that calls s2i-nodejs, and pushes to the cluster's
    registry.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build an image from Node.js source
  yaml: |
    - name: build
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: s2i-nodejs}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
      workspaces:
        # The Pipeline's workspace that holds the clone.
        - {name: source, workspace: workspace}
--- # catalog ConsoleYAMLSample/s2i-python-snippet
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: s2i-python-snippet
spec:
  description: An entry of tasks that calls s2i-python, and pushes to the cluster's
    registry.
  snippet: true
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build an image from Python source
  yaml: |
    - name: build
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: s2i-python}
          - {name: namespace, value: "openshift-pipelines"}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
      workspaces:
        # The Pipeline's workspace that holds the clone.
        - {name: source, workspace: workspace}
--- # catalog ConsoleYAMLSample/simple-pipeline
apiVersion: console.openshift.io/v1
kind: ConsoleYAMLSample
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: simple-pipeline
spec:
  description: Clones, builds an image with s2i-nodejs, and gives it to an existing
    Deployment.
  snippet: false
  targetResource:
    apiVersion: tekton.dev/v1
    kind: Pipeline
  title: Build and deploy a Node.js application
  yaml: |
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata:
      name: simple-pipeline
    spec:
      params:
        - {name: APP_NAME, type: string, description: The name of the workload that runs the image.}
        - {name: GIT_REPO, type: string, description: The address of the Git repository.}
        - {name: GIT_REVISION, type: string, description: "A branch, tag or commit. Empty is the default branch."}
        - {name: IMAGE_NAME, type: string, description: Where to push the image.}
        - {name: PATH_CONTEXT, type: string, default: ., description: The application's folder in the repository.}
        - {name: VERSION, type: string, default: latest, description: The tag of the builder's ImageStream.}
        - {name: BUILD_ENVS, type: array, default: [], description: "Variables of the build and image, each as NAME=value."}
      workspaces:
        - {name: workspace, description: A volume claim that carries the source from the clone to the build.}
      tasks:
        - name: fetch-repository
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: git-clone}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: URL, value: $(params.GIT_REPO)}
            - {name: REVISION, value: $(params.GIT_REVISION)}
          workspaces:
            - {name: output, workspace: workspace}
        - name: build
          runAfter: [fetch-repository]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: s2i-nodejs}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - {name: IMAGE, value: $(params.IMAGE_NAME)}
            - {name: CONTEXT, value: $(params.PATH_CONTEXT)}
            - {name: VERSION, value: $(params.VERSION)}
            - {name: ENV_VARS, value: ["$(params.BUILD_ENVS[*])"]}
          workspaces:
            - {name: source, workspace: workspace}
        - name: deploy
          runAfter: [build]
          taskRef:
            resolver: cluster
            params:
              - {name: kind, value: task}
              - {name: name, value: openshift-client}
              - {name: namespace, value: "openshift-pipelines"}
          params:
            - name: SCRIPT
              value: |
                oc set image "deployment/$1" "$1=$2"
                oc rollout status "deployment/$1"
            - name: ARGS
              value: [$(params.APP_NAME), $(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)]
--- # catalog Pipeline/buildah
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/strategy: docker
    pipeline.openshift.io/type: openshift
  name: buildah
  namespace: openshift
spec:
  description: Clones a repository, builds an image with buildah, and waits for a
    DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: Dockerfile
    description: The Dockerfile's path within PATH_CONTEXT.
    name: DOCKERFILE
    type: string
  - default: []
    description: Build arguments, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: DOCKERFILE
      value: $(params.PATH_CONTEXT)/$(params.DOCKERFILE)
    - name: BUILD_ARGS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: buildah
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/buildah-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/strategy: docker
    pipeline.openshift.io/type: kubernetes
  name: buildah-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with buildah, and waits for a
    Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: Dockerfile
    description: The Dockerfile's path within PATH_CONTEXT.
    name: DOCKERFILE
    type: string
  - default: []
    description: Build arguments, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: DOCKERFILE
      value: $(params.PATH_CONTEXT)/$(params.DOCKERFILE)
    - name: BUILD_ARGS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: buildah
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/buildah-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/strategy: docker
    pipeline.openshift.io/type: knative
  name: buildah-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with buildah, and runs it as a
    Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: Dockerfile
    description: The Dockerfile's path within PATH_CONTEXT.
    name: DOCKERFILE
    type: string
  - default: []
    description: Build arguments, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: DOCKERFILE
      value: $(params.PATH_CONTEXT)/$(params.DOCKERFILE)
    - name: BUILD_ARGS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: buildah
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-dotnet
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: dotnet
    pipeline.openshift.io/type: openshift
  name: s2i-dotnet
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-dotnet, and waits for
    a DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-dotnet
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-dotnet-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: dotnet
    pipeline.openshift.io/type: kubernetes
  name: s2i-dotnet-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-dotnet, and waits for
    a Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-dotnet
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-dotnet-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: dotnet
    pipeline.openshift.io/type: knative
  name: s2i-dotnet-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-dotnet, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-dotnet
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-go
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: golang
    pipeline.openshift.io/type: openshift
  name: s2i-go
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-go, and waits for a DeploymentConfig
    to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-go
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-go-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: golang
    pipeline.openshift.io/type: kubernetes
  name: s2i-go-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-go, and waits for a Deployment
    to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-go
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-go-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: golang
    pipeline.openshift.io/type: knative
  name: s2i-go-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-go, and runs it as a
    Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-go
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-java
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: java
    pipeline.openshift.io/type: openshift
  name: s2i-java
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-java, and waits for a
    DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-java
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-java-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: java
    pipeline.openshift.io/type: kubernetes
  name: s2i-java-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-java, and waits for a
    Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-java
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-java-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: java
    pipeline.openshift.io/type: knative
  name: s2i-java-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-java, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-java
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-nodejs
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: nodejs
    pipeline.openshift.io/type: openshift
  name: s2i-nodejs
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-nodejs, and waits for
    a DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-nodejs
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-nodejs-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: nodejs
    pipeline.openshift.io/type: kubernetes
  name: s2i-nodejs-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-nodejs, and waits for
    a Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-nodejs
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-nodejs-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: nodejs
    pipeline.openshift.io/type: knative
  name: s2i-nodejs-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-nodejs, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-nodejs
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-perl
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: perl
    pipeline.openshift.io/type: openshift
  name: s2i-perl
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-perl, and waits for a
    DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-perl
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-perl-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: perl
    pipeline.openshift.io/type: kubernetes
  name: s2i-perl-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-perl, and waits for a
    Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-perl
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-perl-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: perl
    pipeline.openshift.io/type: knative
  name: s2i-perl-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-perl, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-perl
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-php
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: php
    pipeline.openshift.io/type: openshift
  name: s2i-php
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-php, and waits for a
    DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-php
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-php-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: php
    pipeline.openshift.io/type: kubernetes
  name: s2i-php-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-php, and waits for a
    Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-php
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-php-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: php
    pipeline.openshift.io/type: knative
  name: s2i-php-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-php, and runs it as a
    Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-php
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-python
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: python
    pipeline.openshift.io/type: openshift
  name: s2i-python
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-python, and waits for
    a DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-python
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-python-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: python
    pipeline.openshift.io/type: kubernetes
  name: s2i-python-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-python, and waits for
    a Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-python
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-python-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: python
    pipeline.openshift.io/type: knative
  name: s2i-python-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-python, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-python
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-ruby
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: ruby
    pipeline.openshift.io/type: openshift
  name: s2i-ruby
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-ruby, and waits for a
    DeploymentConfig to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-ruby
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deploymentconfig/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-ruby-deployment
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: ruby
    pipeline.openshift.io/type: kubernetes
  name: s2i-ruby-deployment
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-ruby, and waits for a
    Deployment to roll it out.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-ruby
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: deploy
    params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    - name: ARGS
      value:
      - $(params.APP_NAME)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: openshift-client
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Pipeline/s2i-ruby-knative
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    pipeline.openshift.io/runtime: ruby
    pipeline.openshift.io/type: knative
  name: s2i-ruby-knative
  namespace: openshift
spec:
  description: Clones a repository, builds an image with s2i-ruby, and runs it as
    a Knative service.
  params:
  - description: The name of the workload that runs the image.
    name: APP_NAME
    type: string
  - description: The address of the Git repository.
    name: GIT_REPO
    type: string
  - description: A branch, tag or commit. Empty is the default branch.
    name: GIT_REVISION
    type: string
  - description: Where to push the image.
    name: IMAGE_NAME
    type: string
  - default: .
    description: The application's folder in the repository.
    name: PATH_CONTEXT
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: []
    description: Variables of the build and image, each as NAME=value.
    name: BUILD_ENVS
    type: array
  tasks:
  - name: fetch-repository
    params:
    - name: URL
      value: $(params.GIT_REPO)
    - name: REVISION
      value: $(params.GIT_REVISION)
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: git-clone
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: output
      workspace: workspace
  - name: build
    params:
    - name: IMAGE
      value: $(params.IMAGE_NAME)
    - name: CONTEXT
      value: $(params.PATH_CONTEXT)
    - name: VERSION
      value: $(params.VERSION)
    - name: ENV_VARS
      value:
      - $(params.BUILD_ENVS[*])
    runAfter:
    - fetch-repository
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: s2i-ruby
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
    workspaces:
    - name: source
      workspace: workspace
  - name: kn-service-apply
    params:
    - name: ARGS
      value:
      - service
      - apply
      - $(params.APP_NAME)
      - --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)
    runAfter:
    - build
    taskRef:
      params:
      - name: kind
        value: task
      - name: name
        value: kn
      - name: namespace
        value: openshift-pipelines
      resolver: cluster
  workspaces:
  - description: A volume claim that carries the source from the clone to the build.
    name: workspace
--- # catalog Role/pipelines-as-code-templates
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: pipelines-as-code-templates
  namespace: openshift
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
--- # catalog Role/tekton-default-openshift-pipelines-view
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-default-openshift-pipelines-view
  namespace: openshift-pipelines
rules:
- apiGroups:
  - apps
  resources:
  - deployments
  verbs:
  - get
  - list
--- # catalog Role/tekton-ecosystem-stepaction-list-role
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-ecosystem-stepaction-list-role
  namespace: openshift-pipelines
rules:
- apiGroups:
  - tekton.dev
  resources:
  - stepactions
  verbs:
  - get
  - list
  - watch
--- # catalog Role/tekton-ecosystem-task-list-role
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-ecosystem-task-list-role
  namespace: openshift-pipelines
rules:
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  verbs:
  - get
  - list
  - watch
--- # catalog RoleBinding/pipelines-as-code-templates
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: pipelines-as-code-templates
  namespace: openshift
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pipelines-as-code-templates
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # catalog RoleBinding/tekton-default-openshift-pipelines-view
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-default-openshift-pipelines-view
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-default-openshift-pipelines-view
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # catalog RoleBinding/tekton-default-pipelines-view
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-default-pipelines-view
  namespace: openshift
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-default-pipelines-view
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # catalog RoleBinding/tekton-ecosystem-stepaction-list-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-ecosystem-stepaction-list-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-ecosystem-stepaction-list-role
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # catalog RoleBinding/tekton-ecosystem-task-list-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
  name: tekton-ecosystem-task-list-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-ecosystem-task-list-role
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # catalog StepAction/cache-fetch
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-fetch
  namespace: openshift-pipelines
spec:
  args:
  - $(params.PATTERNS[*])
  description: Fills a folder from a cache in a registry or bucket. A miss does not
    fail.
  env:
  - name: HOME
    value: /tmp
  - name: PARAMS_AWS_CONFIG_FILE
    value: $(params.AWS_CONFIG_FILE)
  - name: PARAMS_AWS_SHARED_CREDENTIALS_FILE
    value: $(params.AWS_SHARED_CREDENTIALS_FILE)
  - name: PARAMS_BLOB_QUERY_PARAMS
    value: $(params.BLOB_QUERY_PARAMS)
  - name: PARAMS_CACHE_PATH
    value: $(params.CACHE_PATH)
  - name: PARAMS_DOCKER_CONFIG
    value: $(params.DOCKER_CONFIG)
  - name: PARAMS_GOOGLE_APPLICATION_CREDENTIALS
    value: $(params.GOOGLE_APPLICATION_CREDENTIALS)
  - name: PARAMS_INSECURE
    value: $(params.INSECURE)
  - name: PARAMS_SOURCE
    value: $(params.SOURCE)
  - name: PARAMS_WORKING_DIR
    value: $(params.WORKING_DIR)
  - name: RESULTS_FETCHED_PATH
    value: $(step.results.fetched.path)
  - name: SERVICE_CA_FILE
    value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
  image: ghcr.io/openshift-pipelines/tekton-caches/cache:latest
  params:
  - description: The files that make the hash, such as **/go.sum.
    name: PATTERNS
    type: array
  - description: An oci://, s3:// or gs:// address, in which {{hash}} stands for the
      hash.
    name: SOURCE
    type: string
  - description: The folder that is cached.
    name: CACHE_PATH
    type: string
  - description: The folder in which to look for PATTERNS.
    name: WORKING_DIR
    type: string
  - default: "false"
    description: Reach the registry without verified TLS.
    name: INSECURE
    type: string
  - default: ""
    description: A folder with a config.json or .dockerconfigjson.
    name: DOCKER_CONFIG
    type: string
  - default: ""
    description: The path of a key, for gs://.
    name: GOOGLE_APPLICATION_CREDENTIALS
    type: string
  - default: ""
    description: The path of a configuration, for s3://.
    name: AWS_CONFIG_FILE
    type: string
  - default: ""
    description: The path of credentials, for s3://.
    name: AWS_SHARED_CREDENTIALS_FILE
    type: string
  - default: ""
    description: A query to add to a bucket's address.
    name: BLOB_QUERY_PARAMS
    type: string
  results:
  - description: 'Whether there was a cache: true or false.'
    name: fetched
    type: string
  script: |
    #!/usr/bin/env bash
    set -euo pipefail
    say() { printf '%s\n' "$*" >&2; }
    fail() {
      say "error: $*"
      exit 1
    }
    is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
    unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
    refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
    cluster_roots() (
      IFS=:
      set -- "$SERVICE_CA_FILE"
      for folder in ${SSL_CERT_DIR:-}; do
        case $folder in
          /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
          /*) set -- "$@" "$folder"/* ;;
        esac
      done
      for file; do
        if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
      done
    )
    make_ca_bundle() {
      ca_bundle=$(mktemp)
      cluster_roots >"$ca_bundle"
      [ -s "$ca_bundle" ] || return 1
      for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
        /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
        if [ -f "$file" ]; then
          cat "$file" >>"$ca_bundle"
          break
        fi
      done
    }
    run_cache() {
      local command=$1 options=("$2") insecure=false name param pattern folder
      shift 2
      for pattern; do
        [[ -z $pattern ]] || options+=("--pattern=$pattern")
      done
      if is_true "$PARAMS_INSECURE"; then insecure=true; fi
      for name in DOCKER_CONFIG GOOGLE_APPLICATION_CREDENTIALS AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE \
        BLOB_QUERY_PARAMS; do
        param=PARAMS_$name
        [[ -z ${!param} ]] || export "$name=${!param}"
      done
      if [[ -f ${DOCKER_CONFIG:-}/.dockerconfigjson && ! -f ${DOCKER_CONFIG:-}/config.json ]]; then
        folder=$(mktemp -d)
        cat "$DOCKER_CONFIG/.dockerconfigjson" >"$folder/config.json"
        export DOCKER_CONFIG=$folder
      fi
      if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      PATH=$PATH:/ko-app cache "$command" "${options[@]}" \
        "--folder=$PARAMS_CACHE_PATH" "--workingdir=$PARAMS_WORKING_DIR" "--insecure=$insecure"
    }
    fetched=true
    if ! run_cache fetch "--source=$PARAMS_SOURCE" "$@"; then
      say "No cache was fetched. The Task goes on without one."
      fetched=false
    fi
    printf %s "$fetched" >"$RESULTS_FETCHED_PATH"
--- # catalog StepAction/cache-fetch-1-23-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-fetch-1-23-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/cache-fetch
--- # catalog StepAction/cache-fetch-1-24-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-fetch-1-24-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/cache-fetch
--- # catalog StepAction/cache-upload
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-upload
  namespace: openshift-pipelines
spec:
  args:
  - $(params.PATTERNS[*])
  description: Saves a folder as a cache in a registry or bucket.
  env:
  - name: HOME
    value: /tmp
  - name: PARAMS_AWS_CONFIG_FILE
    value: $(params.AWS_CONFIG_FILE)
  - name: PARAMS_AWS_SHARED_CREDENTIALS_FILE
    value: $(params.AWS_SHARED_CREDENTIALS_FILE)
  - name: PARAMS_BLOB_QUERY_PARAMS
    value: $(params.BLOB_QUERY_PARAMS)
  - name: PARAMS_CACHE_PATH
    value: $(params.CACHE_PATH)
  - name: PARAMS_DOCKER_CONFIG
    value: $(params.DOCKER_CONFIG)
  - name: PARAMS_FETCHED
    value: $(params.FETCHED)
  - name: PARAMS_FORCE_CACHE_UPLOAD
    value: $(params.FORCE_CACHE_UPLOAD)
  - name: PARAMS_GOOGLE_APPLICATION_CREDENTIALS
    value: $(params.GOOGLE_APPLICATION_CREDENTIALS)
  - name: PARAMS_INSECURE
    value: $(params.INSECURE)
  - name: PARAMS_TARGET
    value: $(params.TARGET)
  - name: PARAMS_WORKING_DIR
    value: $(params.WORKING_DIR)
  - name: SERVICE_CA_FILE
    value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
  image: ghcr.io/openshift-pipelines/tekton-caches/cache:latest
  params:
  - description: The files that make the hash, such as **/go.sum.
    name: PATTERNS
    type: array
  - description: An oci://, s3:// or gs:// address, in which {{hash}} stands for the
      hash.
    name: TARGET
    type: string
  - description: The folder that is cached.
    name: CACHE_PATH
    type: string
  - description: The folder in which to look for PATTERNS.
    name: WORKING_DIR
    type: string
  - default: "false"
    description: Reach the registry without verified TLS.
    name: INSECURE
    type: string
  - default: "false"
    description: The result of cache-fetch. If true, nothing is uploaded.
    name: FETCHED
    type: string
  - default: "false"
    description: Upload even if FETCHED is true.
    name: FORCE_CACHE_UPLOAD
    type: string
  - default: ""
    description: A folder with a config.json or .dockerconfigjson.
    name: DOCKER_CONFIG
    type: string
  - default: ""
    description: The path of a key, for gs://.
    name: GOOGLE_APPLICATION_CREDENTIALS
    type: string
  - default: ""
    description: The path of a configuration, for s3://.
    name: AWS_CONFIG_FILE
    type: string
  - default: ""
    description: The path of credentials, for s3://.
    name: AWS_SHARED_CREDENTIALS_FILE
    type: string
  - default: ""
    description: A query to add to a bucket's address.
    name: BLOB_QUERY_PARAMS
    type: string
  script: |
    #!/usr/bin/env bash
    set -euo pipefail
    say() { printf '%s\n' "$*" >&2; }
    fail() {
      say "error: $*"
      exit 1
    }
    is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
    unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
    refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
    cluster_roots() (
      IFS=:
      set -- "$SERVICE_CA_FILE"
      for folder in ${SSL_CERT_DIR:-}; do
        case $folder in
          /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
          /*) set -- "$@" "$folder"/* ;;
        esac
      done
      for file; do
        if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
      done
    )
    make_ca_bundle() {
      ca_bundle=$(mktemp)
      cluster_roots >"$ca_bundle"
      [ -s "$ca_bundle" ] || return 1
      for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
        /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
        if [ -f "$file" ]; then
          cat "$file" >>"$ca_bundle"
          break
        fi
      done
    }
    run_cache() {
      local command=$1 options=("$2") insecure=false name param pattern folder
      shift 2
      for pattern; do
        [[ -z $pattern ]] || options+=("--pattern=$pattern")
      done
      if is_true "$PARAMS_INSECURE"; then insecure=true; fi
      for name in DOCKER_CONFIG GOOGLE_APPLICATION_CREDENTIALS AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE \
        BLOB_QUERY_PARAMS; do
        param=PARAMS_$name
        [[ -z ${!param} ]] || export "$name=${!param}"
      done
      if [[ -f ${DOCKER_CONFIG:-}/.dockerconfigjson && ! -f ${DOCKER_CONFIG:-}/config.json ]]; then
        folder=$(mktemp -d)
        cat "$DOCKER_CONFIG/.dockerconfigjson" >"$folder/config.json"
        export DOCKER_CONFIG=$folder
      fi
      if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      PATH=$PATH:/ko-app cache "$command" "${options[@]}" \
        "--folder=$PARAMS_CACHE_PATH" "--workingdir=$PARAMS_WORKING_DIR" "--insecure=$insecure"
    }
    if is_true "$PARAMS_FETCHED" && ! is_true "$PARAMS_FORCE_CACHE_UPLOAD"; then
      say "Not uploading: this cache was fetched, and FORCE_CACHE_UPLOAD is false."
      exit
    fi
    run_cache upload "--target=$PARAMS_TARGET" "$@"
--- # catalog StepAction/cache-upload-1-23-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-upload-1-23-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/cache-upload
--- # catalog StepAction/cache-upload-1-24-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/tags: cache
  labels:
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: cache-upload-1-24-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/cache-upload
--- # catalog StepAction/git-clone
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone
  namespace: openshift-pipelines
spec:
  description: Checks out one revision of a Git repository into a folder.
  env:
  - name: HOME
    value: /tmp
  - name: PARAMS_BASIC_AUTH_PATH
    value: $(params.BASIC_AUTH_PATH)
  - name: PARAMS_CRT_FILENAME
    value: $(params.CRT_FILENAME)
  - name: PARAMS_DELETE_EXISTING
    value: $(params.DELETE_EXISTING)
  - name: PARAMS_DEPTH
    value: $(params.DEPTH)
  - name: PARAMS_HTTPS_PROXY
    value: $(params.HTTPS_PROXY)
  - name: PARAMS_HTTP_PROXY
    value: $(params.HTTP_PROXY)
  - name: PARAMS_NO_PROXY
    value: $(params.NO_PROXY)
  - name: PARAMS_OUTPUT_PATH
    value: $(params.OUTPUT_PATH)
  - name: PARAMS_REFSPEC
    value: $(params.REFSPEC)
  - name: PARAMS_REVISION
    value: $(params.REVISION)
  - name: PARAMS_SPARSE_CHECKOUT_DIRECTORIES
    value: $(params.SPARSE_CHECKOUT_DIRECTORIES)
  - name: PARAMS_SSH_DIRECTORY_PATH
    value: $(params.SSH_DIRECTORY_PATH)
  - name: PARAMS_SSL_CA_DIRECTORY_PATH
    value: $(params.SSL_CA_DIRECTORY_PATH)
  - name: PARAMS_SSL_VERIFY
    value: $(params.SSL_VERIFY)
  - name: PARAMS_SUBDIRECTORY
    value: $(params.SUBDIRECTORY)
  - name: PARAMS_SUBMODULES
    value: $(params.SUBMODULES)
  - name: PARAMS_URL
    value: $(params.URL)
  - name: PARAMS_USER_HOME
    value: $(params.USER_HOME)
  - name: PARAMS_VERBOSE
    value: $(params.VERBOSE)
  - name: RESULTS_CHAINS_GIT_COMMIT_PATH
    value: $(step.results.CHAINS-GIT_COMMIT.path)
  - name: RESULTS_CHAINS_GIT_URL_PATH
    value: $(step.results.CHAINS-GIT_URL.path)
  - name: RESULTS_COMMITTER_DATE_PATH
    value: $(step.results.COMMITTER_DATE.path)
  - name: RESULTS_COMMIT_PATH
    value: $(step.results.COMMIT.path)
  - name: RESULTS_URL_PATH
    value: $(step.results.URL.path)
  - name: SERVICE_CA_FILE
    value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
  - name: WORKSPACES_BASIC_AUTH_PATH
    value: $(params.BASIC_AUTH_PATH)
  - name: WORKSPACES_OUTPUT_PATH
    value: $(params.OUTPUT_PATH)
  - name: WORKSPACES_SSH_DIRECTORY_PATH
    value: $(params.SSH_DIRECTORY_PATH)
  - name: WORKSPACES_SSL_CA_DIRECTORY_PATH
    value: $(params.SSL_CA_DIRECTORY_PATH)
  image: ghcr.io/tektoncd-catalog/git-clone:v1.7.0
  params:
  - description: The folder that receives the clone.
    name: OUTPUT_PATH
    type: string
  - default: no-path
    description: A folder with a key, known_hosts and config.
    name: SSH_DIRECTORY_PATH
    type: string
  - default: no-path
    description: A folder with .gitconfig and .git-credentials.
    name: BASIC_AUTH_PATH
    type: string
  - default: no-path
    description: A folder with a CA bundle to trust alone.
    name: SSL_CA_DIRECTORY_PATH
    type: string
  - default: ca-bundle.crt
    description: The file in ssl-ca-directory that has the roots.
    name: CRT_FILENAME
    type: string
  - default: ""
    description: The proxy for http. Empty keeps the pod's.
    name: HTTP_PROXY
    type: string
  - default: ""
    description: The proxy for https. Empty keeps the pod's.
    name: HTTPS_PROXY
    type: string
  - default: ""
    description: Hosts to reach without the proxy. Empty keeps the pod's.
    name: NO_PROXY
    type: string
  - default: ""
    description: The folder in the workspace to check out into.
    name: SUBDIRECTORY
    type: string
  - default: /home/git
    description: The home folder, if it can be written.
    name: USER_HOME
    type: string
  - default: "true"
    description: Empty the folder first, or reuse its clone.
    name: DELETE_EXISTING
    type: string
  - default: "false"
    description: Log the git commands.
    name: VERBOSE
    type: string
  - default: "true"
    description: Verify the server's certificate.
    name: SSL_VERIFY
    type: string
  - description: The repository's address.
    name: URL
    type: string
  - default: main
    description: A branch, tag or commit. Empty is the remote's HEAD.
    name: REVISION
    type: string
  - default: ""
    description: Refspecs to fetch first, separated by spaces.
    name: REFSPEC
    type: string
  - default: "true"
    description: Check out submodules, and theirs.
    name: SUBMODULES
    type: string
  - default: "1"
    description: How many commits to fetch. 0 is all.
    name: DEPTH
    type: string
  - default: ""
    description: Patterns of the paths to check out, separated by commas. Empty is
      all.
    name: SPARSE_CHECKOUT_DIRECTORIES
    type: string
  results:
  - description: The full hash of the commit.
    name: COMMIT
    type: string
  - description: The repository's address, without credentials.
    name: URL
    type: string
  - description: When it was committed, in seconds since 1970.
    name: COMMITTER_DATE
    type: string
  - description: The address, for Tekton Chains.
    name: CHAINS-GIT_URL
    type: string
  - description: The hash, for Tekton Chains.
    name: CHAINS-GIT_COMMIT
    type: string
  script: |
    #!/bin/sh
    set -eu
    say() { printf '%s\n' "$*" >&2; }
    fail() {
      say "error: $*"
      exit 1
    }
    is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
    unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
    refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
    resolve_subdirectory() {
      cd -P -- "$1" || fail "the folder $1 cannot be opened."
      root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
      while [ -n "$remaining" ]; do
        part=${remaining%%/*} remaining=${remaining#*/}
        case $part in
          '' | .) ;;
          ..) directory=${directory%/*} ;;
          *) directory=$directory/$part ;;
        esac
        if [ -L "$directory" ]; then
          cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
          directory=$PWD
        fi
        case $directory/ in
          "$root"/*) ;;
          *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
        esac
      done
      cd "$root" || exit
    }
    cluster_roots() (
      IFS=:
      set -- "$SERVICE_CA_FILE"
      for folder in ${SSL_CERT_DIR:-}; do
        case $folder in
          /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
          /*) set -- "$@" "$folder"/* ;;
        esac
      done
      for file; do
        if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
      done
    )
    make_ca_bundle() {
      ca_bundle=$(mktemp)
      cluster_roots >"$ca_bundle"
      [ -s "$ca_bundle" ] || return 1
      for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
        /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
        if [ -f "$file" ]; then
          cat "$file" >>"$ca_bundle"
          break
        fi
      done
    }
    given() { [ -n "$1" ] && [ "$1" != no-path ]; }
    set_up_home() {
      home=$PARAMS_USER_HOME
      [ "${home#/}" != "$home" ] && mkdir -p "$home" 2>/dev/null && [ -w "$home" ] || home=$HOME
      [ -w "$home" ] || home=$(mktemp -d)
      home=$(cd -- "$home" && pwd -P)
      if [ "$home" != "$(cd "$HOME" 2>/dev/null && pwd -P)" ]; then
        for name in .gitconfig .git-credentials .ssh; do
          if [ -r "$HOME/$name" ]; then cp -RL "$HOME/$name" "$home/"; fi
        done
      fi
      export HOME="$home" GIT_TERMINAL_PROMPT=0
    }
    as_text() { tr -d '\r' <"$1" && echo; }
    set_up_basic_auth() (
      for name in .git-credentials .gitconfig; do
        [ -f "$1/$name" ] || fail "basic-auth has no $name. It needs both .git-credentials and .gitconfig."
      done
      umask 077
      cd "$HOME" || exit
      : >>.git-credentials
      : >>.gitconfig
      { as_text "$1/.git-credentials" && cat .git-credentials; } >.git-credentials.new
      { sed '/^[[:space:]]*username[[:space:]]*=/d' .gitconfig && as_text "$1/.gitconfig"; } >.gitconfig.new
      mv .git-credentials.new .git-credentials
      mv .gitconfig.new .gitconfig
    )
    copy_ssh_directory() (
      [ -d "$1" ] || fail "the ssh directory $1 does not exist."
      umask 077
      mkdir -p "$HOME/.ssh"
      for file in "$1"/*; do
        target=$HOME/.ssh/${file##*/}
        if [ -d "$file" ]; then
          cp -RL "$file" "$HOME/.ssh/" && chmod -R go= "$target"
        elif [ -f "$file" ]; then
          earlier=
          case ${file##*/} in config | known_hosts) earlier=$(cat "$target" 2>/dev/null || true) ;; esac
          { as_text "$file" && printf '%s\n' "$earlier"; } >"$target"
        fi
      done
    )
    set_up_ssh() {
      ssh_config=$(mktemp)
      {
        if [ -f "$HOME/.ssh/config" ]; then
          sed -E "s#(~|%d)/#$(printf %s "$HOME" | sed 's/[#&\]/\\&/g')/#g" "$HOME/.ssh/config"
        else
          printf 'Include "%s"\n' "$HOME/.ssh/config"
        fi
        printf '\nHost *\nBatchMode yes\n'
        if [ -f "$HOME/.ssh/known_hosts" ]; then
          printf 'StrictHostKeyChecking yes\nUserKnownHostsFile "%s"\n' "$HOME/.ssh/known_hosts"
        else
          printf 'StrictHostKeyChecking accept-new\nUserKnownHostsFile "%s"\n' "$(mktemp)"
        fi
        keys=$(for name in id_rsa id_ecdsa id_ed25519 ssh-privatekey; do [ ! -f "$HOME/.ssh/$name" ] || echo $name; done)
        for name in ${keys:-id_rsa id_ecdsa id_ed25519}; do printf 'IdentityFile "%s"\n' "$HOME/.ssh/$name"; done
      } >"$ssh_config"
      git config --global core.sshCommand >/dev/null || git config --global core.sshCommand "ssh -F '$ssh_config'"
      if ! id -un >/dev/null 2>&1 && [ -w /etc/passwd ]; then
        echo "tekton-step:x:$(id -u):0::$HOME:/bin/sh" >>/etc/passwd
      fi
    }
    set_up_trust() {
      if given "$1"; then
        [ -f "$1/$PARAMS_CRT_FILENAME" ] ||
          fail "ssl-ca-directory has no file '$PARAMS_CRT_FILENAME'. Set CRT_FILENAME to the name of the CA bundle."
        GIT_SSL_CAPATH=$(mktemp -d)
        export GIT_SSL_CAINFO="$1/$PARAMS_CRT_FILENAME" GIT_SSL_CAPATH
      elif ! git config --global http.sslCAInfo >/dev/null && make_ca_bundle; then
        git config --global http.sslCAInfo "$ca_bundle"
        git config --global http.proxySSLCAInfo "$ca_bundle"
      fi
    }
    set_up_proxy() {
      proxy=${PARAMS_HTTP_PROXY:-${http_proxy:-${HTTP_PROXY:-}}}
      if [ -n "$proxy" ]; then export HTTP_PROXY="$proxy" http_proxy="$proxy"; fi
      proxy=${PARAMS_HTTPS_PROXY:-${https_proxy:-${HTTPS_PROXY:-}}}
      if [ -n "$proxy" ]; then export HTTPS_PROXY="$proxy" https_proxy="$proxy"; fi
      proxy=${PARAMS_NO_PROXY:-${no_proxy:-${NO_PROXY:-}}}
      if [ -n "$proxy" ]; then export NO_PROXY="$proxy" no_proxy="$proxy"; fi
    }
    set_up_git() {
      set_up_home
      if given "$WORKSPACES_BASIC_AUTH_PATH"; then set_up_basic_auth "$WORKSPACES_BASIC_AUTH_PATH"; fi
      if given "$WORKSPACES_SSH_DIRECTORY_PATH"; then copy_ssh_directory "$WORKSPACES_SSH_DIRECTORY_PATH"; fi
      set_up_ssh
      set_up_trust "$WORKSPACES_SSL_CA_DIRECTORY_PATH"
      set_up_proxy
      git config --global --add safe.directory '*'
    }
    empty_folder() {
      for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
        if [ "$entry" = "$1/lost+found" ] || rm -rf "$entry" 2>/dev/null; then continue; fi
        [ -L "$entry" ] || chmod -R u+rwX "$entry" 2>/dev/null || true
        rm -rf "$entry" 2>/dev/null || say "warning: $entry could not be deleted as user $(id -u), and stays."
      done
    }
    trim() { printf %s "$1" | sed 's/^[[:space:]]*//; s/[[:space:]]*$//'; }
    run_git() {
      if is_true "$PARAMS_VERBOSE"; then say "+ git $*"; fi
      status=0
      git "$@" 2>"$messages" || status=$?
      sed -E 's#(://)[^/]*@#\1#g' "$messages" >&2
      return "$status"
    }
    fetch() {
      run_git -c gc.auto=0 -c maintenance.auto=false fetch --keep --force --update-head-ok --no-recurse-submodules "$@"
    }
    commit_of() { git rev-parse --quiet --verify "$1^{commit}"; }
    split_credentials() {
      case $url in *://*) ;; *) return 0 ;; esac
      scheme=${url%%://*} rest=${url#*://}
      authority=${rest%%/*}
      host=${authority##*@}
      case ${rest#"$authority"} in
        *@*)
          [ "${authority#*:}" = "$authority" ] ||
            fail "URL is ambiguous. Write / in a password as %2F, and @ in a path as %40."
          ;;
      esac
      [ "$host" != "$authority" ] || return 0
      credentials=$(printf %s "${authority%@*}" | sed 's/@/%40/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g')
      if [ "${scheme#*ssh}" != "$scheme" ]; then
        url=$scheme://${credentials%%:*}@$host${rest#"$authority"}
        origin=$url
      else
        url=$scheme://$host${rest#"$authority"}
        origin=$scheme://$credentials@$host${rest#"$authority"}
        index=${GIT_CONFIG_COUNT:-0}
        export GIT_CONFIG_COUNT=$((index + 1)) "GIT_CONFIG_KEY_$index=url.$scheme://$credentials@$host/.insteadOf" \
          "GIT_CONFIG_VALUE_$index=$scheme://$host/"
      fi
    }
    set_up_sparse_checkout() {
      patterns=$(git rev-parse --git-path info/sparse-checkout)
      mkdir -p "${patterns%/*}"
      if [ -n "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" ]; then
        git config core.sparseCheckout true
        git config core.sparseCheckoutCone false
        printf '%s\n' "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" | tr , '\n' | sed 's/^ *//' >"$patterns"
      elif [ -f "$patterns" ]; then
        echo '/*' >"$patterns"
      fi
      if [ -d lost+found ]; then echo /lost+found >>"${patterns%/*}/exclude"; fi
    }
    fetch_revision() {
      if [ -n "$PARAMS_REFSPEC" ]; then
        set -f
        fetch "$@" -- origin $PARAMS_REFSPEC || fail "REFSPEC '$PARAMS_REFSPEC' could not be fetched from $url."
        set +f
        if [ "$revision" != HEAD ] && commit=$(commit_of "$revision" || commit_of "origin/$revision"); then return 0; fi
      fi
      if fetch "$@" -- origin "$revision"; then
        commit=$(commit_of FETCH_HEAD)
        return
      fi
      case $revision in *[!0-9a-f]*) return 1 ;; ????*) ;; *) return 1 ;; esac
      say "Looking for the commit $revision in the whole history."
      set --
      if [ "$(git rev-parse --is-shallow-repository)" = true ]; then set -- --unshallow; fi
      fetch "$@" --tags origin && commit=$(commit_of "$revision")
    }
    url=$(trim "$PARAMS_URL")
    origin=$url
    revision=$(trim "$PARAMS_REVISION")
    revision=${revision:-HEAD}
    depth=$(trim "$PARAMS_DEPTH")
    [ -n "$url" ] || fail "URL is empty."
    refuse_option URL "$url"
    refuse_option REVISION "$revision"
    case $depth in '' | *[!0-9]*) fail "DEPTH is '$depth'. Give a number of commits, or 0 for all." ;; esac
    split_credentials
    mkdir -p -- "$WORKSPACES_OUTPUT_PATH"
    resolve_subdirectory "$WORKSPACES_OUTPUT_PATH"
    set_up_git
    messages=$(mktemp)
    if is_true "$PARAMS_DELETE_EXISTING"; then empty_folder "$directory"; fi
    mkdir -p "$directory"
    cd "$directory"
    run_git -c init.defaultBranch=master init --quiet
    git config --replace-all remote.origin.url "$url"
    git config remote.origin.fetch >/dev/null || git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
    verify=$(unless_false "$PARAMS_SSL_VERIFY")
    git config http.sslVerify "$verify"
    if [ "$verify" = false ]; then export GIT_SSL_NO_VERIFY=1; fi
    set_up_sparse_checkout
    set --
    if [ "$depth" -gt 0 ]; then
      set -- "--depth=$depth"
    elif [ "$(git rev-parse --is-shallow-repository)" = true ]; then
      set -- --depth=2147483647
    fi
    fetch_revision "$@" ||
      fail "REVISION '$revision' could not be fetched from $url. Check that it exists, and the credentials and CA."
    run_git checkout --quiet --force --detach "$commit"
    if is_true "$PARAMS_SUBMODULES" && git cat-file -e HEAD:.gitmodules 2>/dev/null; then
      run_git submodule --quiet sync --recursive
      run_git submodule update --init --recursive --force "$@" ||
        fail "a submodule could not be fetched. Give credentials for it, or set SUBMODULES to false."
    fi
    git config remote.origin.url "$origin"
    printf %s "$commit" >"$RESULTS_COMMIT_PATH"
    printf %s "$commit" >"$RESULTS_CHAINS_GIT_COMMIT_PATH"
    printf %s "$url" >"$RESULTS_URL_PATH"
    printf %s "$url" >"$RESULTS_CHAINS_GIT_URL_PATH"
    git log -1 --no-show-signature --pretty=format:%ct >"$RESULTS_COMMITTER_DATE_PATH"
    say "Checked out $commit of $url in $directory."
  securityContext:
    allowPrivilegeEscalation: false
    capabilities:
      drop:
      - ALL
    runAsNonRoot: true
    runAsUser: 65532
--- # catalog StepAction/git-clone-1-23-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone-1-23-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/git-clone
--- # catalog StepAction/git-clone-1-24-0
apiVersion: tekton.dev/v1beta1
kind: StepAction
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone-1-24-0
  namespace: openshift-pipelines
spec: the same as that of StepAction/git-clone
--- # catalog Task/buildah
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah
  namespace: openshift-pipelines
spec:
  description: Builds an image from a Dockerfile with Buildah, and pushes it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: ./Dockerfile
    description: Its path from the workspace's root, or from CONTEXT.
    name: DOCKERFILE
    type: string
  - default:
    - ""
    description: Build arguments, each as NAME=value.
    name: BUILD_ARGS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.BUILD_ARGS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_DOCKERFILE
      value: $(params.DOCKERFILE)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_RHEL_ENTITLEMENT_PATH
      value: $(workspaces.rhel-entitlement.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      file=$PWD/$PARAMS_DOCKERFILE
      [[ -f $file ]] || file=$context/$PARAMS_DOCKERFILE
      [[ -f $file || $PARAMS_DOCKERFILE != /* ]] || file=$PARAMS_DOCKERFILE
      [[ -f $file ]] || fail "DOCKERFILE '$PARAMS_DOCKERFILE' is neither in the workspace source nor in CONTEXT."
      options=("--file=$file")
      for argument; do
        [[ -z $argument ]] || options+=("--build-arg=$argument")
      done
      if [[ -n $WORKSPACES_RHEL_ENTITLEMENT_PATH ]]; then
        options+=("--volume=$WORKSPACES_RHEL_ENTITLEMENT_PATH:/etc/pki/entitlement:ro")
      fi
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
  - description: Subscription keys, which the build sees in /etc/pki/entitlement.
    mountPath: /tmp/entitlement
    name: rhel-entitlement
    optional: true
--- # catalog Task/buildah-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/buildah
--- # catalog Task/buildah-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/buildah
--- # catalog Task/buildah-ns
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    io.kubernetes.cri-o.userns-mode: auto
    io.openshift.builder: "true"
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah-ns
  namespace: openshift-pipelines
spec:
  description: Builds and pushes an image as the Task buildah does, in a user namespace
    that CRI-O gives the pod.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: ./Dockerfile
    description: Its path from the workspace's root, or from CONTEXT.
    name: DOCKERFILE
    type: string
  - default:
    - ""
    description: Build arguments, each as NAME=value.
    name: BUILD_ARGS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.BUILD_ARGS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_DOCKERFILE
      value: $(params.DOCKERFILE)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_RHEL_ENTITLEMENT_PATH
      value: $(workspaces.rhel-entitlement.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      file=$PWD/$PARAMS_DOCKERFILE
      [[ -f $file ]] || file=$context/$PARAMS_DOCKERFILE
      [[ -f $file || $PARAMS_DOCKERFILE != /* ]] || file=$PARAMS_DOCKERFILE
      [[ -f $file ]] || fail "DOCKERFILE '$PARAMS_DOCKERFILE' is neither in the workspace source nor in CONTEXT."
      options=("--file=$file")
      for argument; do
        [[ -z $argument ]] || options+=("--build-arg=$argument")
      done
      if [[ -n $WORKSPACES_RHEL_ENTITLEMENT_PATH ]]; then
        options+=("--volume=$WORKSPACES_RHEL_ENTITLEMENT_PATH:/etc/pki/entitlement:ro")
      fi
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
  - description: Subscription keys, which the build sees in /etc/pki/entitlement.
    mountPath: /tmp/entitlement
    name: rhel-entitlement
    optional: true
--- # catalog Task/buildah-ns-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    io.kubernetes.cri-o.userns-mode: auto
    io.openshift.builder: "true"
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah-ns-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/buildah-ns
--- # catalog Task/buildah-ns-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    io.kubernetes.cri-o.userns-mode: auto
    io.openshift.builder: "true"
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: buildah-ns-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/buildah-ns
--- # catalog Task/git-cli
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-cli
  namespace: openshift-pipelines
spec:
  description: 'Runs a script of git commands with credentials. By default it first
    empties the workspace: set DELETE_EXISTING to false to work on a clone that is
    there.'
  params:
  - default: ca-bundle.crt
    description: The file in ssl-ca-directory that has the roots.
    name: CRT_FILENAME
    type: string
  - default: ""
    description: The proxy for http. Empty keeps the pod's.
    name: HTTP_PROXY
    type: string
  - default: ""
    description: The proxy for https. Empty keeps the pod's.
    name: HTTPS_PROXY
    type: string
  - default: ""
    description: Hosts to reach without the proxy. Empty keeps the pod's.
    name: NO_PROXY
    type: string
  - default: ""
    description: The folder to empty. The script runs at the workspace's root.
    name: SUBDIRECTORY
    type: string
  - default: /home/git
    description: The home folder, if it can be written.
    name: USER_HOME
    type: string
  - default: "true"
    description: Empty that folder first, with any clone in it.
    name: DELETE_EXISTING
    type: string
  - default: "false"
    description: Log the folder, the user and git's version.
    name: VERBOSE
    type: string
  - default: "true"
    description: Has no effect. Bind ssl-ca-directory for a private CA.
    name: SSL_VERIFY
    type: string
  - default: ""
    description: The name on commits.
    name: GIT_USER_NAME
    type: string
  - default: ""
    description: The address on commits.
    name: GIT_USER_EMAIL
    type: string
  - default: |
      git help
    description: A shell script. It stops at the first error.
    name: GIT_SCRIPT
    type: string
  results:
  - description: HEAD of the folder where the script ends, or empty if that is no
      repository.
    name: COMMIT
    type: string
  steps:
  - computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_CRT_FILENAME
      value: $(params.CRT_FILENAME)
    - name: PARAMS_DELETE_EXISTING
      value: $(params.DELETE_EXISTING)
    - name: PARAMS_GIT_SCRIPT
      value: $(params.GIT_SCRIPT)
    - name: PARAMS_GIT_USER_EMAIL
      value: $(params.GIT_USER_EMAIL)
    - name: PARAMS_GIT_USER_NAME
      value: $(params.GIT_USER_NAME)
    - name: PARAMS_HTTPS_PROXY
      value: $(params.HTTPS_PROXY)
    - name: PARAMS_HTTP_PROXY
      value: $(params.HTTP_PROXY)
    - name: PARAMS_NO_PROXY
      value: $(params.NO_PROXY)
    - name: PARAMS_SSL_VERIFY
      value: $(params.SSL_VERIFY)
    - name: PARAMS_SUBDIRECTORY
      value: $(params.SUBDIRECTORY)
    - name: PARAMS_USER_HOME
      value: $(params.USER_HOME)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: RESULTS_COMMIT_PATH
      value: $(results.COMMIT.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_BASIC_AUTH_PATH
      value: $(workspaces.basic-auth.path)
    - name: WORKSPACES_INPUT_PATH
      value: $(workspaces.input.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    - name: WORKSPACES_SSH_DIRECTORY_PATH
      value: $(workspaces.ssh-directory.path)
    - name: WORKSPACES_SSL_CA_DIRECTORY_PATH
      value: $(workspaces.ssl-ca-directory.path)
    image: ghcr.io/tektoncd-catalog/git-clone:v1.7.0
    name: prepare-and-run
    script: |
      #!/bin/sh
      case ${BASH:-} in
        */bash) ;;
        *) if command -v bash >/dev/null; then exec bash "$0" "$@"; fi ;;
      esac
      set -eu
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      resolve_subdirectory() {
        cd -P -- "$1" || fail "the folder $1 cannot be opened."
        root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
        while [ -n "$remaining" ]; do
          part=${remaining%%/*} remaining=${remaining#*/}
          case $part in
            '' | .) ;;
            ..) directory=${directory%/*} ;;
            *) directory=$directory/$part ;;
          esac
          if [ -L "$directory" ]; then
            cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
            directory=$PWD
          fi
          case $directory/ in
            "$root"/*) ;;
            *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
          esac
        done
        cd "$root" || exit
      }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      given() { [ -n "$1" ] && [ "$1" != no-path ]; }
      set_up_home() {
        home=$PARAMS_USER_HOME
        [ "${home#/}" != "$home" ] && mkdir -p "$home" 2>/dev/null && [ -w "$home" ] || home=$HOME
        [ -w "$home" ] || home=$(mktemp -d)
        home=$(cd -- "$home" && pwd -P)
        if [ "$home" != "$(cd "$HOME" 2>/dev/null && pwd -P)" ]; then
          for name in .gitconfig .git-credentials .ssh; do
            if [ -r "$HOME/$name" ]; then cp -RL "$HOME/$name" "$home/"; fi
          done
        fi
        export HOME="$home" GIT_TERMINAL_PROMPT=0
      }
      as_text() { tr -d '\r' <"$1" && echo; }
      set_up_basic_auth() (
        for name in .git-credentials .gitconfig; do
          [ -f "$1/$name" ] || fail "basic-auth has no $name. It needs both .git-credentials and .gitconfig."
        done
        umask 077
        cd "$HOME" || exit
        : >>.git-credentials
        : >>.gitconfig
        { as_text "$1/.git-credentials" && cat .git-credentials; } >.git-credentials.new
        { sed '/^[[:space:]]*username[[:space:]]*=/d' .gitconfig && as_text "$1/.gitconfig"; } >.gitconfig.new
        mv .git-credentials.new .git-credentials
        mv .gitconfig.new .gitconfig
      )
      copy_ssh_directory() (
        [ -d "$1" ] || fail "the ssh directory $1 does not exist."
        umask 077
        mkdir -p "$HOME/.ssh"
        for file in "$1"/*; do
          target=$HOME/.ssh/${file##*/}
          if [ -d "$file" ]; then
            cp -RL "$file" "$HOME/.ssh/" && chmod -R go= "$target"
          elif [ -f "$file" ]; then
            earlier=
            case ${file##*/} in config | known_hosts) earlier=$(cat "$target" 2>/dev/null || true) ;; esac
            { as_text "$file" && printf '%s\n' "$earlier"; } >"$target"
          fi
        done
      )
      set_up_ssh() {
        ssh_config=$(mktemp)
        {
          if [ -f "$HOME/.ssh/config" ]; then
            sed -E "s#(~|%d)/#$(printf %s "$HOME" | sed 's/[#&\]/\\&/g')/#g" "$HOME/.ssh/config"
          else
            printf 'Include "%s"\n' "$HOME/.ssh/config"
          fi
          printf '\nHost *\nBatchMode yes\n'
          if [ -f "$HOME/.ssh/known_hosts" ]; then
            printf 'StrictHostKeyChecking yes\nUserKnownHostsFile "%s"\n' "$HOME/.ssh/known_hosts"
          else
            printf 'StrictHostKeyChecking accept-new\nUserKnownHostsFile "%s"\n' "$(mktemp)"
          fi
          keys=$(for name in id_rsa id_ecdsa id_ed25519 ssh-privatekey; do [ ! -f "$HOME/.ssh/$name" ] || echo $name; done)
          for name in ${keys:-id_rsa id_ecdsa id_ed25519}; do printf 'IdentityFile "%s"\n' "$HOME/.ssh/$name"; done
        } >"$ssh_config"
        git config --global core.sshCommand >/dev/null || git config --global core.sshCommand "ssh -F '$ssh_config'"
        if ! id -un >/dev/null 2>&1 && [ -w /etc/passwd ]; then
          echo "tekton-step:x:$(id -u):0::$HOME:/bin/sh" >>/etc/passwd
        fi
      }
      set_up_trust() {
        if given "$1"; then
          [ -f "$1/$PARAMS_CRT_FILENAME" ] ||
            fail "ssl-ca-directory has no file '$PARAMS_CRT_FILENAME'. Set CRT_FILENAME to the name of the CA bundle."
          GIT_SSL_CAPATH=$(mktemp -d)
          export GIT_SSL_CAINFO="$1/$PARAMS_CRT_FILENAME" GIT_SSL_CAPATH
        elif ! git config --global http.sslCAInfo >/dev/null && make_ca_bundle; then
          git config --global http.sslCAInfo "$ca_bundle"
          git config --global http.proxySSLCAInfo "$ca_bundle"
        fi
      }
      set_up_proxy() {
        proxy=${PARAMS_HTTP_PROXY:-${http_proxy:-${HTTP_PROXY:-}}}
        if [ -n "$proxy" ]; then export HTTP_PROXY="$proxy" http_proxy="$proxy"; fi
        proxy=${PARAMS_HTTPS_PROXY:-${https_proxy:-${HTTPS_PROXY:-}}}
        if [ -n "$proxy" ]; then export HTTPS_PROXY="$proxy" https_proxy="$proxy"; fi
        proxy=${PARAMS_NO_PROXY:-${no_proxy:-${NO_PROXY:-}}}
        if [ -n "$proxy" ]; then export NO_PROXY="$proxy" no_proxy="$proxy"; fi
      }
      set_up_git() {
        set_up_home
        if given "$WORKSPACES_BASIC_AUTH_PATH"; then set_up_basic_auth "$WORKSPACES_BASIC_AUTH_PATH"; fi
        if given "$WORKSPACES_SSH_DIRECTORY_PATH"; then copy_ssh_directory "$WORKSPACES_SSH_DIRECTORY_PATH"; fi
        set_up_ssh
        set_up_trust "$WORKSPACES_SSL_CA_DIRECTORY_PATH"
        set_up_proxy
        git config --global --add safe.directory '*'
      }
      empty_folder() {
        for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
          if [ "$entry" = "$1/lost+found" ] || rm -rf "$entry" 2>/dev/null; then continue; fi
          [ -L "$entry" ] || chmod -R u+rwX "$entry" 2>/dev/null || true
          rm -rf "$entry" 2>/dev/null || say "warning: $entry could not be deleted as user $(id -u), and stays."
        done
      }
      record_commit() {
        printf %s "$(git rev-parse --quiet --verify HEAD 2>/dev/null)" >"$RESULTS_COMMIT_PATH"
      }
      resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
      set_up_git
      if [ -n "$PARAMS_GIT_USER_NAME" ]; then git config --global -- user.name "$PARAMS_GIT_USER_NAME"; fi
      if [ -n "$PARAMS_GIT_USER_EMAIL" ]; then git config --global -- user.email "$PARAMS_GIT_USER_EMAIL"; fi
      if is_true "$PARAMS_DELETE_EXISTING"; then
        say "Emptying $directory, since DELETE_EXISTING is true. Set it to false to work on a clone that is there."
        empty_folder "$directory"
      fi
      if is_true "$PARAMS_VERBOSE"; then say "Running GIT_SCRIPT in $PWD as user $(id -u), with $(git --version)."; fi
      trap record_commit EXIT
      set +u
      eval "$PARAMS_GIT_SCRIPT"
      record_commit
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
    volumeMounts:
    - mountPath: /home/git
      name: user-home
  volumes:
  - emptyDir: {}
    name: user-home
  workspaces:
  - description: 'What ~/.ssh holds: a key, known_hosts and config.'
    name: ssh-directory
    optional: true
  - description: The files .gitconfig and .git-credentials.
    name: basic-auth
    optional: true
  - description: A CA bundle that replaces the trusted roots.
    name: ssl-ca-directory
    optional: true
  - description: Where the script starts.
    name: source
  - description: More files for the script.
    name: input
    optional: true
--- # catalog Task/git-cli-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-cli-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/git-cli
--- # catalog Task/git-cli-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-cli-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/git-cli
--- # catalog Task/git-clone
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone
  namespace: openshift-pipelines
spec:
  description: Checks out one revision of a Git repository into a workspace.
  params:
  - default: ca-bundle.crt
    description: The file in ssl-ca-directory that has the roots.
    name: CRT_FILENAME
    type: string
  - default: ""
    description: The proxy for http. Empty keeps the pod's.
    name: HTTP_PROXY
    type: string
  - default: ""
    description: The proxy for https. Empty keeps the pod's.
    name: HTTPS_PROXY
    type: string
  - default: ""
    description: Hosts to reach without the proxy. Empty keeps the pod's.
    name: NO_PROXY
    type: string
  - default: ""
    description: The folder in the workspace to check out into.
    name: SUBDIRECTORY
    type: string
  - default: /home/git
    description: The home folder, if it can be written.
    name: USER_HOME
    type: string
  - default: "true"
    description: Empty the folder first, or reuse its clone.
    name: DELETE_EXISTING
    type: string
  - default: "false"
    description: Log the git commands.
    name: VERBOSE
    type: string
  - default: "true"
    description: Verify the server's certificate.
    name: SSL_VERIFY
    type: string
  - description: The repository's address.
    name: URL
    type: string
  - default: main
    description: A branch, tag or commit. Empty is the remote's HEAD.
    name: REVISION
    type: string
  - default: ""
    description: Refspecs to fetch first, separated by spaces.
    name: REFSPEC
    type: string
  - default: "true"
    description: Check out submodules, and theirs.
    name: SUBMODULES
    type: string
  - default: "1"
    description: How many commits to fetch. 0 is all.
    name: DEPTH
    type: string
  - default: ""
    description: Patterns of the paths to check out, separated by commas. Empty is
      all.
    name: SPARSE_CHECKOUT_DIRECTORIES
    type: string
  results:
  - description: The full hash of the commit.
    name: COMMIT
    type: string
  - description: The repository's address, without credentials.
    name: URL
    type: string
  - description: When it was committed, in seconds since 1970.
    name: COMMITTER_DATE
    type: string
  - description: The address, for Tekton Chains.
    name: CHAINS-GIT_URL
    type: string
  - description: The hash, for Tekton Chains.
    name: CHAINS-GIT_COMMIT
    type: string
  steps:
  - computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_CRT_FILENAME
      value: $(params.CRT_FILENAME)
    - name: PARAMS_DELETE_EXISTING
      value: $(params.DELETE_EXISTING)
    - name: PARAMS_DEPTH
      value: $(params.DEPTH)
    - name: PARAMS_HTTPS_PROXY
      value: $(params.HTTPS_PROXY)
    - name: PARAMS_HTTP_PROXY
      value: $(params.HTTP_PROXY)
    - name: PARAMS_NO_PROXY
      value: $(params.NO_PROXY)
    - name: PARAMS_REFSPEC
      value: $(params.REFSPEC)
    - name: PARAMS_REVISION
      value: $(params.REVISION)
    - name: PARAMS_SPARSE_CHECKOUT_DIRECTORIES
      value: $(params.SPARSE_CHECKOUT_DIRECTORIES)
    - name: PARAMS_SSL_VERIFY
      value: $(params.SSL_VERIFY)
    - name: PARAMS_SUBDIRECTORY
      value: $(params.SUBDIRECTORY)
    - name: PARAMS_SUBMODULES
      value: $(params.SUBMODULES)
    - name: PARAMS_URL
      value: $(params.URL)
    - name: PARAMS_USER_HOME
      value: $(params.USER_HOME)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: RESULTS_CHAINS_GIT_COMMIT_PATH
      value: $(results.CHAINS-GIT_COMMIT.path)
    - name: RESULTS_CHAINS_GIT_URL_PATH
      value: $(results.CHAINS-GIT_URL.path)
    - name: RESULTS_COMMITTER_DATE_PATH
      value: $(results.COMMITTER_DATE.path)
    - name: RESULTS_COMMIT_PATH
      value: $(results.COMMIT.path)
    - name: RESULTS_URL_PATH
      value: $(results.URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_BASIC_AUTH_PATH
      value: $(workspaces.basic-auth.path)
    - name: WORKSPACES_OUTPUT_PATH
      value: $(workspaces.output.path)
    - name: WORKSPACES_SSH_DIRECTORY_PATH
      value: $(workspaces.ssh-directory.path)
    - name: WORKSPACES_SSL_CA_DIRECTORY_PATH
      value: $(workspaces.ssl-ca-directory.path)
    image: ghcr.io/tektoncd-catalog/git-clone:v1.7.0
    name: prepare-and-run
    script: |
      #!/bin/sh
      set -eu
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      resolve_subdirectory() {
        cd -P -- "$1" || fail "the folder $1 cannot be opened."
        root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
        while [ -n "$remaining" ]; do
          part=${remaining%%/*} remaining=${remaining#*/}
          case $part in
            '' | .) ;;
            ..) directory=${directory%/*} ;;
            *) directory=$directory/$part ;;
          esac
          if [ -L "$directory" ]; then
            cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
            directory=$PWD
          fi
          case $directory/ in
            "$root"/*) ;;
            *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
          esac
        done
        cd "$root" || exit
      }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      given() { [ -n "$1" ] && [ "$1" != no-path ]; }
      set_up_home() {
        home=$PARAMS_USER_HOME
        [ "${home#/}" != "$home" ] && mkdir -p "$home" 2>/dev/null && [ -w "$home" ] || home=$HOME
        [ -w "$home" ] || home=$(mktemp -d)
        home=$(cd -- "$home" && pwd -P)
        if [ "$home" != "$(cd "$HOME" 2>/dev/null && pwd -P)" ]; then
          for name in .gitconfig .git-credentials .ssh; do
            if [ -r "$HOME/$name" ]; then cp -RL "$HOME/$name" "$home/"; fi
          done
        fi
        export HOME="$home" GIT_TERMINAL_PROMPT=0
      }
      as_text() { tr -d '\r' <"$1" && echo; }
      set_up_basic_auth() (
        for name in .git-credentials .gitconfig; do
          [ -f "$1/$name" ] || fail "basic-auth has no $name. It needs both .git-credentials and .gitconfig."
        done
        umask 077
        cd "$HOME" || exit
        : >>.git-credentials
        : >>.gitconfig
        { as_text "$1/.git-credentials" && cat .git-credentials; } >.git-credentials.new
        { sed '/^[[:space:]]*username[[:space:]]*=/d' .gitconfig && as_text "$1/.gitconfig"; } >.gitconfig.new
        mv .git-credentials.new .git-credentials
        mv .gitconfig.new .gitconfig
      )
      copy_ssh_directory() (
        [ -d "$1" ] || fail "the ssh directory $1 does not exist."
        umask 077
        mkdir -p "$HOME/.ssh"
        for file in "$1"/*; do
          target=$HOME/.ssh/${file##*/}
          if [ -d "$file" ]; then
            cp -RL "$file" "$HOME/.ssh/" && chmod -R go= "$target"
          elif [ -f "$file" ]; then
            earlier=
            case ${file##*/} in config | known_hosts) earlier=$(cat "$target" 2>/dev/null || true) ;; esac
            { as_text "$file" && printf '%s\n' "$earlier"; } >"$target"
          fi
        done
      )
      set_up_ssh() {
        ssh_config=$(mktemp)
        {
          if [ -f "$HOME/.ssh/config" ]; then
            sed -E "s#(~|%d)/#$(printf %s "$HOME" | sed 's/[#&\]/\\&/g')/#g" "$HOME/.ssh/config"
          else
            printf 'Include "%s"\n' "$HOME/.ssh/config"
          fi
          printf '\nHost *\nBatchMode yes\n'
          if [ -f "$HOME/.ssh/known_hosts" ]; then
            printf 'StrictHostKeyChecking yes\nUserKnownHostsFile "%s"\n' "$HOME/.ssh/known_hosts"
          else
            printf 'StrictHostKeyChecking accept-new\nUserKnownHostsFile "%s"\n' "$(mktemp)"
          fi
          keys=$(for name in id_rsa id_ecdsa id_ed25519 ssh-privatekey; do [ ! -f "$HOME/.ssh/$name" ] || echo $name; done)
          for name in ${keys:-id_rsa id_ecdsa id_ed25519}; do printf 'IdentityFile "%s"\n' "$HOME/.ssh/$name"; done
        } >"$ssh_config"
        git config --global core.sshCommand >/dev/null || git config --global core.sshCommand "ssh -F '$ssh_config'"
        if ! id -un >/dev/null 2>&1 && [ -w /etc/passwd ]; then
          echo "tekton-step:x:$(id -u):0::$HOME:/bin/sh" >>/etc/passwd
        fi
      }
      set_up_trust() {
        if given "$1"; then
          [ -f "$1/$PARAMS_CRT_FILENAME" ] ||
            fail "ssl-ca-directory has no file '$PARAMS_CRT_FILENAME'. Set CRT_FILENAME to the name of the CA bundle."
          GIT_SSL_CAPATH=$(mktemp -d)
          export GIT_SSL_CAINFO="$1/$PARAMS_CRT_FILENAME" GIT_SSL_CAPATH
        elif ! git config --global http.sslCAInfo >/dev/null && make_ca_bundle; then
          git config --global http.sslCAInfo "$ca_bundle"
          git config --global http.proxySSLCAInfo "$ca_bundle"
        fi
      }
      set_up_proxy() {
        proxy=${PARAMS_HTTP_PROXY:-${http_proxy:-${HTTP_PROXY:-}}}
        if [ -n "$proxy" ]; then export HTTP_PROXY="$proxy" http_proxy="$proxy"; fi
        proxy=${PARAMS_HTTPS_PROXY:-${https_proxy:-${HTTPS_PROXY:-}}}
        if [ -n "$proxy" ]; then export HTTPS_PROXY="$proxy" https_proxy="$proxy"; fi
        proxy=${PARAMS_NO_PROXY:-${no_proxy:-${NO_PROXY:-}}}
        if [ -n "$proxy" ]; then export NO_PROXY="$proxy" no_proxy="$proxy"; fi
      }
      set_up_git() {
        set_up_home
        if given "$WORKSPACES_BASIC_AUTH_PATH"; then set_up_basic_auth "$WORKSPACES_BASIC_AUTH_PATH"; fi
        if given "$WORKSPACES_SSH_DIRECTORY_PATH"; then copy_ssh_directory "$WORKSPACES_SSH_DIRECTORY_PATH"; fi
        set_up_ssh
        set_up_trust "$WORKSPACES_SSL_CA_DIRECTORY_PATH"
        set_up_proxy
        git config --global --add safe.directory '*'
      }
      empty_folder() {
        for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
          if [ "$entry" = "$1/lost+found" ] || rm -rf "$entry" 2>/dev/null; then continue; fi
          [ -L "$entry" ] || chmod -R u+rwX "$entry" 2>/dev/null || true
          rm -rf "$entry" 2>/dev/null || say "warning: $entry could not be deleted as user $(id -u), and stays."
        done
      }
      trim() { printf %s "$1" | sed 's/^[[:space:]]*//; s/[[:space:]]*$//'; }
      run_git() {
        if is_true "$PARAMS_VERBOSE"; then say "+ git $*"; fi
        status=0
        git "$@" 2>"$messages" || status=$?
        sed -E 's#(://)[^/]*@#\1#g' "$messages" >&2
        return "$status"
      }
      fetch() {
        run_git -c gc.auto=0 -c maintenance.auto=false fetch --keep --force --update-head-ok --no-recurse-submodules "$@"
      }
      commit_of() { git rev-parse --quiet --verify "$1^{commit}"; }
      split_credentials() {
        case $url in *://*) ;; *) return 0 ;; esac
        scheme=${url%%://*} rest=${url#*://}
        authority=${rest%%/*}
        host=${authority##*@}
        case ${rest#"$authority"} in
          *@*)
            [ "${authority#*:}" = "$authority" ] ||
              fail "URL is ambiguous. Write / in a password as %2F, and @ in a path as %40."
            ;;
        esac
        [ "$host" != "$authority" ] || return 0
        credentials=$(printf %s "${authority%@*}" | sed 's/@/%40/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g')
        if [ "${scheme#*ssh}" != "$scheme" ]; then
          url=$scheme://${credentials%%:*}@$host${rest#"$authority"}
          origin=$url
        else
          url=$scheme://$host${rest#"$authority"}
          origin=$scheme://$credentials@$host${rest#"$authority"}
          index=${GIT_CONFIG_COUNT:-0}
          export GIT_CONFIG_COUNT=$((index + 1)) "GIT_CONFIG_KEY_$index=url.$scheme://$credentials@$host/.insteadOf" \
            "GIT_CONFIG_VALUE_$index=$scheme://$host/"
        fi
      }
      set_up_sparse_checkout() {
        patterns=$(git rev-parse --git-path info/sparse-checkout)
        mkdir -p "${patterns%/*}"
        if [ -n "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" ]; then
          git config core.sparseCheckout true
          git config core.sparseCheckoutCone false
          printf '%s\n' "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" | tr , '\n' | sed 's/^ *//' >"$patterns"
        elif [ -f "$patterns" ]; then
          echo '/*' >"$patterns"
        fi
        if [ -d lost+found ]; then echo /lost+found >>"${patterns%/*}/exclude"; fi
      }
      fetch_revision() {
        if [ -n "$PARAMS_REFSPEC" ]; then
          set -f
          fetch "$@" -- origin $PARAMS_REFSPEC || fail "REFSPEC '$PARAMS_REFSPEC' could not be fetched from $url."
          set +f
          if [ "$revision" != HEAD ] && commit=$(commit_of "$revision" || commit_of "origin/$revision"); then return 0; fi
        fi
        if fetch "$@" -- origin "$revision"; then
          commit=$(commit_of FETCH_HEAD)
          return
        fi
        case $revision in *[!0-9a-f]*) return 1 ;; ????*) ;; *) return 1 ;; esac
        say "Looking for the commit $revision in the whole history."
        set --
        if [ "$(git rev-parse --is-shallow-repository)" = true ]; then set -- --unshallow; fi
        fetch "$@" --tags origin && commit=$(commit_of "$revision")
      }
      url=$(trim "$PARAMS_URL")
      origin=$url
      revision=$(trim "$PARAMS_REVISION")
      revision=${revision:-HEAD}
      depth=$(trim "$PARAMS_DEPTH")
      [ -n "$url" ] || fail "URL is empty."
      refuse_option URL "$url"
      refuse_option REVISION "$revision"
      case $depth in '' | *[!0-9]*) fail "DEPTH is '$depth'. Give a number of commits, or 0 for all." ;; esac
      split_credentials
      mkdir -p -- "$WORKSPACES_OUTPUT_PATH"
      resolve_subdirectory "$WORKSPACES_OUTPUT_PATH"
      set_up_git
      messages=$(mktemp)
      if is_true "$PARAMS_DELETE_EXISTING"; then empty_folder "$directory"; fi
      mkdir -p "$directory"
      cd "$directory"
      run_git -c init.defaultBranch=master init --quiet
      git config --replace-all remote.origin.url "$url"
      git config remote.origin.fetch >/dev/null || git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
      verify=$(unless_false "$PARAMS_SSL_VERIFY")
      git config http.sslVerify "$verify"
      if [ "$verify" = false ]; then export GIT_SSL_NO_VERIFY=1; fi
      set_up_sparse_checkout
      set --
      if [ "$depth" -gt 0 ]; then
        set -- "--depth=$depth"
      elif [ "$(git rev-parse --is-shallow-repository)" = true ]; then
        set -- --depth=2147483647
      fi
      fetch_revision "$@" ||
        fail "REVISION '$revision' could not be fetched from $url. Check that it exists, and the credentials and CA."
      run_git checkout --quiet --force --detach "$commit"
      if is_true "$PARAMS_SUBMODULES" && git cat-file -e HEAD:.gitmodules 2>/dev/null; then
        run_git submodule --quiet sync --recursive
        run_git submodule update --init --recursive --force "$@" ||
          fail "a submodule could not be fetched. Give credentials for it, or set SUBMODULES to false."
      fi
      git config remote.origin.url "$origin"
      printf %s "$commit" >"$RESULTS_COMMIT_PATH"
      printf %s "$commit" >"$RESULTS_CHAINS_GIT_COMMIT_PATH"
      printf %s "$url" >"$RESULTS_URL_PATH"
      printf %s "$url" >"$RESULTS_CHAINS_GIT_URL_PATH"
      git log -1 --no-show-signature --pretty=format:%ct >"$RESULTS_COMMITTER_DATE_PATH"
      say "Checked out $commit of $url in $directory."
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
    volumeMounts:
    - mountPath: /home/git
      name: user-home
  volumes:
  - emptyDir: {}
    name: user-home
  workspaces:
  - description: 'What ~/.ssh holds: a key, known_hosts and config.'
    name: ssh-directory
    optional: true
  - description: The files .gitconfig and .git-credentials.
    name: basic-auth
    optional: true
  - description: A CA bundle that replaces the trusted roots.
    name: ssl-ca-directory
    optional: true
  - description: Receives the clone.
    name: output
--- # catalog Task/git-clone-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/git-clone
--- # catalog Task/git-clone-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: Git
    tekton.dev/platforms: linux/amd64,linux/s390x,linux/ppc64le,linux/arm64
    tekton.dev/tags: git
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: git-clone-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/git-clone
--- # catalog Task/kn
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn
  namespace: openshift-pipelines
spec:
  description: Runs kn, Knative's client.
  params:
  - default:
    - help
    description: The arguments of kn.
    name: ARGS
    type: array
  steps:
  - args:
    - $(params.ARGS[*])
    command:
    - /ko-app/kn
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    image: gcr.io/knative-releases/knative.dev/client/cmd/kn:v1.23.0
    name: kn
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
--- # catalog Task/kn-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/kn
--- # catalog Task/kn-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/kn
--- # catalog Task/kn-apply
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn-apply
  namespace: openshift-pipelines
spec:
  description: Creates or updates a Knative service.
  params:
  - description: The service's name.
    name: SERVICE
    type: string
  - description: The image that it runs.
    name: IMAGE
    type: string
  steps:
  - args:
    - service
    - apply
    - $(params.SERVICE)
    - --image
    - $(params.IMAGE)
    command:
    - /ko-app/kn
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    image: gcr.io/knative-releases/knative.dev/client/cmd/kn:v1.23.0
    name: kn
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
--- # catalog Task/kn-apply-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn-apply-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/kn-apply
--- # catalog Task/kn-apply-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: kn-apply-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/kn-apply
--- # catalog Task/maven
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: maven
  namespace: openshift-pipelines
spec:
  description: Runs Maven goals, with Java 17.
  params:
  - default:
    - package
    description: The goals and options for mvn.
    name: GOALS
    type: array
  - default: ""
    description: A mirror of Maven Central, for generated settings.
    name: MAVEN_MIRROR_URL
    type: string
  - default: "11"
    description: Has no effect. The catalog's image decides the version.
    name: JAVA_VERSION
    type: string
  - default: .
    description: The project's folder in the workspace.
    name: SUBDIRECTORY
    type: string
  - default: []
    description: Variables for mvn, each as NAME=value.
    name: ENV_VARS
    type: array
  steps:
  - computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_JAVA_VERSION
      value: $(params.JAVA_VERSION)
    - name: PARAMS_MAVEN_MIRROR_URL
      value: $(params.MAVEN_MIRROR_URL)
    - name: PARAMS_SUBDIRECTORY
      value: $(params.SUBDIRECTORY)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_MAVEN_SETTINGS_PATH
      value: $(workspaces.maven_settings.path)
    - name: WORKSPACES_PROXY_CONFIGMAP_PATH
      value: $(workspaces.proxy_configmap.path)
    - name: WORKSPACES_PROXY_SECRET_PATH
      value: $(workspaces.proxy_secret.path)
    - name: WORKSPACES_SERVER_SECRET_PATH
      value: $(workspaces.server_secret.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: registry.access.redhat.com/ubi9/openjdk-17:1.24
    name: maven-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      resolve_subdirectory() {
        cd -P -- "$1" || fail "the folder $1 cannot be opened."
        root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
        while [ -n "$remaining" ]; do
          part=${remaining%%/*} remaining=${remaining#*/}
          case $part in
            '' | .) ;;
            ..) directory=${directory%/*} ;;
            *) directory=$directory/$part ;;
          esac
          if [ -L "$directory" ]; then
            cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
            directory=$PWD
          fi
          case $directory/ in
            "$root"/*) ;;
            *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
          esac
        done
        cd "$root" || exit
      }
      element() {
        [[ -z $2 ]] || printf '<%s>%s</%s>\n' "$1" "$(printf %s "$2" | sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g')" "$1"
      }
      entry() { if [[ -n $1 && -f $1/$2 ]]; then tr -d '\r' <"$1/$2"; fi; }
      server() {
        echo '<server>'
        element id "$1"
        element username "$2"
        element password "$3"
        echo '</server>'
      }
      percent_decode() {
        printf %b "$(printf %s "$1" | sed -E 's/\\/\\\\/g; s/%([0-9A-Fa-f]{2})/\\x\1/g')"
      }
      generate() {
        local mirror=$PARAMS_MAVEN_MIRROR_URL secret=$WORKSPACES_SERVER_SECRET_PATH proxy=$WORKSPACES_PROXY_CONFIGMAP_PATH
        echo '<settings><servers>'
        if [[ -n $secret ]]; then
          [[ -f $secret/username && -f $secret/password ]] || fail "server_secret needs the keys username and password."
          server serverid "$(entry "$secret" username)" "$(entry "$secret" password)"
        fi
        if [[ $mirror =~ ^(https?://)([^/:]*):([^/]*)@(.*)$ ]]; then
          mirror=${BASH_REMATCH[1]}${BASH_REMATCH[4]}
          server mirror.default "$(percent_decode "${BASH_REMATCH[2]}")" "$(percent_decode "${BASH_REMATCH[3]}")"
        fi
        echo '</servers>'
        if [[ -n $mirror ]]; then
          echo '<mirrors><mirror><id>mirror.default</id><mirrorOf>central</mirrorOf>'
          element url "$mirror"
          echo '</mirror></mirrors>'
        fi
        if [[ -n $WORKSPACES_PROXY_SECRET_PATH && -n $(entry "$proxy" proxy_host) ]]; then
          echo '<proxies><proxy><id>proxy</id><active>true</active>'
          element protocol "$(entry "$proxy" proxy_protocol)"
          element host "$(entry "$proxy" proxy_host)"
          element port "$(entry "$proxy" proxy_port)"
          element nonProxyHosts "$(entry "$proxy" proxy_non_proxy_hosts)"
          element username "$(entry "$WORKSPACES_PROXY_SECRET_PATH" username)"
          element password "$(entry "$WORKSPACES_PROXY_SECRET_PATH" password)"
          echo '</proxy></proxies>'
        elif [[ -n $WORKSPACES_PROXY_SECRET_PATH$proxy ]]; then
          say "warning: no proxy is set. That takes both proxy_secret and a proxy_configmap with proxy_host."
        fi
        echo '</settings>'
      }
      resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
      umask 077
      for folder in "$directory/maven-generate" "$WORKSPACES_MAVEN_SETTINGS_PATH"; do
        if [[ -n $folder && -f $folder/settings.xml ]]; then
          say "Using the settings in $folder."
          cat "$folder/settings.xml" >"$SHARED_PATH/settings.xml"
          exit
        fi
      done
      say "Generating the settings."
      generate >"$SHARED_PATH/settings.xml"
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
  - args:
    - $(params.ENV_VARS[*])
    - --
    - $(params.GOALS[*])
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_JAVA_VERSION
      value: $(params.JAVA_VERSION)
    - name: PARAMS_MAVEN_MIRROR_URL
      value: $(params.MAVEN_MIRROR_URL)
    - name: PARAMS_SUBDIRECTORY
      value: $(params.SUBDIRECTORY)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_MAVEN_SETTINGS_PATH
      value: $(workspaces.maven_settings.path)
    - name: WORKSPACES_PROXY_CONFIGMAP_PATH
      value: $(workspaces.proxy_configmap.path)
    - name: WORKSPACES_PROXY_SECRET_PATH
      value: $(workspaces.proxy_secret.path)
    - name: WORKSPACES_SERVER_SECRET_PATH
      value: $(workspaces.server_secret.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: registry.access.redhat.com/ubi9/openjdk-17:1.24
    name: maven-goals
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      resolve_subdirectory() {
        cd -P -- "$1" || fail "the folder $1 cannot be opened."
        root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
        while [ -n "$remaining" ]; do
          part=${remaining%%/*} remaining=${remaining#*/}
          case $part in
            '' | .) ;;
            ..) directory=${directory%/*} ;;
            *) directory=$directory/$part ;;
          esac
          if [ -L "$directory" ]; then
            cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
            directory=$PWD
          fi
          case $directory/ in
            "$root"/*) ;;
            *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
          esac
        done
        cd "$root" || exit
      }
      resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
      cd "$directory" 2>/dev/null || fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' is no folder in the workspace source."
      home_option=-Duser.home=$HOME
      variables=("MAVEN_OPTS=$home_option ${MAVEN_OPTS:-}")
      while [[ $1 != -- ]]; do
        if [[ $1 == MAVEN_OPTS=* ]]; then
          variables+=("MAVEN_OPTS=$home_option ${1#*=}")
        elif [[ $1 == [!=-]*=* ]]; then
          variables+=("$1")
        elif [[ -n $1 ]]; then
          fail "each element of ENV_VARS must be NAME=value."
        fi
        shift
      done
      shift
      goals=()
      for goal; do
        [[ -z $goal ]] || goals+=("$goal")
      done
      exec env "${variables[@]}" mvn --batch-mode --settings "$SHARED_PATH/settings.xml" "${goals[@]}"
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
  workspaces:
  - description: The project.
    name: source
  - description: The username and password of the server serverid.
    name: server_secret
    optional: true
  - description: The username and password for the proxy.
    name: proxy_secret
    optional: true
  - description: The keys proxy_host, proxy_port, proxy_protocol and proxy_non_proxy_hosts.
      It needs proxy_secret.
    name: proxy_configmap
    optional: true
  - description: A settings.xml to use instead of generated settings.
    name: maven_settings
    optional: true
--- # catalog Task/maven-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: maven-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/maven
--- # catalog Task/maven-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.4.1
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: maven-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/maven
--- # catalog Task/opc
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: opc
  namespace: openshift-pipelines
spec:
  description: Runs a shell script with opc. Where the image has only tkn, that serves
    the commands that both have.
  params:
  - default: opc $@
    description: A shell script. It stops at the first error.
    name: SCRIPT
    type: string
  - default:
    - --help
    description: The script's arguments.
    name: ARGS
    type: array
  steps:
  - args:
    - $(params.ARGS[*])
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_SCRIPT
      value: $(params.SCRIPT)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_KUBECONFIG_DIR_PATH
      value: $(workspaces.kubeconfig_dir.path)
    image: ghcr.io/tektoncd/plumbing/tkn@sha256:233de6c8b8583a34c2379fa98d42dba739146c9336e8d41b66030484357481ed
    name: opc
    script: |
      #!/bin/sh
      case ${BASH:-} in
        */bash) ;;
        *) if command -v bash >/dev/null; then exec bash "$0" "$@"; fi ;;
      esac
      set -e
      if [ -n "$WORKSPACES_KUBECONFIG_DIR_PATH" ] && [ -f "$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig" ]; then
        export KUBECONFIG="$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig"
      fi
      if ! command -v opc >/dev/null; then
        opc() {
          case ${1:-} in
            pac | results | approvaltask | assist)
              echo "error: this image has only tkn, which lacks 'opc $1'." \
                "Ask the cluster's administrator to set catalog.images.opc to an image with opc." >&2
              return 1
              ;;
          esac
          tkn "$@"
        }
      fi
      eval "$(printf '%s\n' "$PARAMS_SCRIPT" | sed -E "s/^([^']*(tkn|opc)[^']*[[:space:]])[\$]@/\\1\${1+\"\$@\"}/")"
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
  workspaces:
  - description: A file named kubeconfig.
    name: kubeconfig_dir
    optional: true
--- # catalog Task/opc-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: opc-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/opc
--- # catalog Task/opc-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: opc-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/opc
--- # catalog Task/openshift-client
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: openshift-client
  namespace: openshift-pipelines
spec:
  description: Runs a bash script with oc, as the run's ServiceAccount or with a kubeconfig.
  params:
  - default: oc help
    description: A bash script, run with errexit, nounset and pipefail.
    name: SCRIPT
    type: string
  - default: latest
    description: Has no effect. The catalog's image decides the version.
    name: VERSION
    type: string
  - default: []
    description: The script's arguments, for values that must not be code.
    name: ARGS
    type: array
  steps:
  - args:
    - $(params.ARGS[*])
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_SCRIPT
      value: $(params.SCRIPT)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_KUBECONFIG_DIR_PATH
      value: $(workspaces.kubeconfig_dir.path)
    - name: WORKSPACES_MANIFEST_DIR_PATH
      value: $(workspaces.manifest_dir.path)
    image: image-registry.openshift-image-registry.svc:5000/openshift/cli:latest
    name: oc
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      if [ -n "$WORKSPACES_KUBECONFIG_DIR_PATH" ] && [ -f "$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig" ]; then
        export KUBECONFIG="$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig"
      fi
      cd "${WORKSPACES_MANIFEST_DIR_PATH:-$HOME}"
      eval "$PARAMS_SCRIPT"
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
  workspaces:
  - description: Where the script starts.
    name: manifest_dir
    optional: true
  - description: A file named kubeconfig.
    name: kubeconfig_dir
    optional: true
--- # catalog Task/openshift-client-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: openshift-client-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/openshift-client
--- # catalog Task/openshift-client-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: openshift-client-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/openshift-client
--- # catalog Task/s2i-dotnet
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-dotnet
  namespace: openshift-pipelines
spec:
  description: Builds an image from .NET source on the ImageStream dotnet, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/dotnet
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/dotnet
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-dotnet-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-dotnet-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-dotnet
--- # catalog Task/s2i-dotnet-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-dotnet-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-dotnet
--- # catalog Task/s2i-go
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-go
  namespace: openshift-pipelines
spec:
  description: Builds an image from Go source on the ImageStream golang, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/golang
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/golang
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-go-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-go-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-go
--- # catalog Task/s2i-go-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-go-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-go
--- # catalog Task/s2i-java
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-java
  namespace: openshift-pipelines
spec:
  description: Builds an image from Java source on the ImageStream java, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/local/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/java
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/java
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-java-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-java-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-java
--- # catalog Task/s2i-java-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-java-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-java
--- # catalog Task/s2i-nodejs
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-nodejs
  namespace: openshift-pipelines
spec:
  description: Builds an image from Node.js source on the ImageStream nodejs, and
    pushes it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/nodejs
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/nodejs
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-nodejs-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-nodejs-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-nodejs
--- # catalog Task/s2i-nodejs-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-nodejs-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-nodejs
--- # catalog Task/s2i-perl
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-perl
  namespace: openshift-pipelines
spec:
  description: Builds an image from Perl source on the ImageStream perl, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/perl
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/perl
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-perl-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-perl-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-perl
--- # catalog Task/s2i-perl-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-perl-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-perl
--- # catalog Task/s2i-php
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-php
  namespace: openshift-pipelines
spec:
  description: Builds an image from PHP source on the ImageStream php, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/php
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/php
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-php-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-php-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-php
--- # catalog Task/s2i-php-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-php-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-php
--- # catalog Task/s2i-python
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-python
  namespace: openshift-pipelines
spec:
  description: Builds an image from Python source on the ImageStream python, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/python
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/python
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-python-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-python-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-python
--- # catalog Task/s2i-python-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-python-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-python
--- # catalog Task/s2i-ruby
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-ruby
  namespace: openshift-pipelines
spec:
  description: Builds an image from Ruby source on the ImageStream ruby, and pushes
    it.
  params:
  - description: The image to push, with its registry.
    name: IMAGE
    type: string
  - default: latest
    description: The tag of the builder's ImageStream.
    name: VERSION
    type: string
  - default: image:///usr/libexec/s2i
    description: Where assemble and run are, if neither the source nor the builder's
      label says.
    name: IMAGE_SCRIPTS_URL
    type: string
  - default: []
    description: The image's variables, each as NAME=value.
    name: ENV_VARS
    type: array
  - default: .
    description: The folder to build, relative to the workspace or absolute.
    name: CONTEXT
    type: string
  - default: vfs
    description: Buildah's storage driver.
    name: STORAGE_DRIVER
    type: string
  - default: oci
    description: 'The image''s format: oci or docker.'
    name: FORMAT
    type: string
  - default: ""
    description: Options for buildah build, quoted as in a shell.
    name: BUILD_EXTRA_ARGS
    type: string
  - default: ""
    description: Options for buildah push, quoted as in a shell.
    name: PUSH_EXTRA_ARGS
    type: string
  - default: "false"
    description: Only build, and write no results.
    name: SKIP_PUSH
    type: string
  - default: "true"
    description: Verify certificates, in both pull and push.
    name: TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More tags in IMAGE's repository, separated by spaces.
    name: ADDITIONAL_TAGS
    type: string
  - default: ""
    description: A builder image to use instead of the ImageStream.
    name: S2I_BUILDER_IMAGE
    type: string
  results:
  - description: The image that was pushed.
    name: IMAGE_URL
    type: string
  - description: Its digest.
    name: IMAGE_DIGEST
    type: string
  steps:
  - args:
    - $(params.ENV_VARS[*])
    computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/ruby
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-generate
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      variable() {
        local name=${1%%=*}
        [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
        count=$((count + 1))
        printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
        printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
      }
      place_script() {
        script=/tmp/scripts/$1
        if [[ -f $context/.s2i/bin/$1 ]]; then
          echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
          echo "!.s2i/bin/$1" >>"$out/ignore"
        elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
          script=${BASH_REMATCH[1]%/}/$1
        elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
          echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
        else
          fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
        fi
      }
      set_up_buildah
      builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
      refuse_option S2I_BUILDER_IMAGE "$builder"
      id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
        fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
      scripts_url=$(run_buildah inspect --type=image \
        '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
      scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}
      out=$SHARED_PATH/s2i count=0
      mkdir -p "$out"
      printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
      {
        if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
        printf '\n%s' '**/.git' 'lost[+]found' ''
      } >"$out/ignore"
      {
        echo "FROM $builder"
        echo "LABEL io.openshift.s2i.build.image=\"$builder\""
        if [[ -f $context/.s2i/environment ]]; then
          while read -r line || [[ -n $line ]]; do
            line=${line%$'\r'}
            [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
            variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
          done <"$context/.s2i/environment"
        fi
        for assignment; do
          [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
        done
        place_script assemble
        assemble=$script
        place_script run
        echo "COPY --chown=1001:0 . /tmp/src"
        echo "USER 1001"
        echo "RUN $assemble"
        echo "CMD $script"
      } >"$out/Containerfile"
      say "Building on $builder with $assemble."
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  - computeResources: {}
    env:
    - name: BUILDAH_ISOLATION
      value: chroot
    - name: HOME
      value: /tekton/home
    - name: IMAGE_STREAM
      value: image-registry.openshift-image-registry.svc:5000/openshift/ruby
    - name: PARAMS_ADDITIONAL_TAGS
      value: $(params.ADDITIONAL_TAGS)
    - name: PARAMS_BUILD_EXTRA_ARGS
      value: $(params.BUILD_EXTRA_ARGS)
    - name: PARAMS_CONTEXT
      value: $(params.CONTEXT)
    - name: PARAMS_FORMAT
      value: $(params.FORMAT)
    - name: PARAMS_IMAGE
      value: $(params.IMAGE)
    - name: PARAMS_IMAGE_SCRIPTS_URL
      value: $(params.IMAGE_SCRIPTS_URL)
    - name: PARAMS_PUSH_EXTRA_ARGS
      value: $(params.PUSH_EXTRA_ARGS)
    - name: PARAMS_S2I_BUILDER_IMAGE
      value: $(params.S2I_BUILDER_IMAGE)
    - name: PARAMS_SKIP_PUSH
      value: $(params.SKIP_PUSH)
    - name: PARAMS_STORAGE_DRIVER
      value: $(params.STORAGE_DRIVER)
    - name: PARAMS_TLS_VERIFY
      value: $(params.TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: PARAMS_VERSION
      value: $(params.VERSION)
    - name: RESULTS_IMAGE_DIGEST_PATH
      value: $(results.IMAGE_DIGEST.path)
    - name: RESULTS_IMAGE_URL_PATH
      value: $(results.IMAGE_URL.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: SHARED_PATH
      value: /tekton/home
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_SOURCE_PATH
      value: $(workspaces.source.path)
    image: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
    name: s2i-build
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      set_up_buildah() {
        cd "$WORKSPACES_SOURCE_PATH" || exit
        context=$PARAMS_CONTEXT
        [[ $context == /* ]] || context=$PWD/$context
        [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
        tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
        set_up_registries
      }
      run_buildah() {
        local level=warn
        if is_true "$PARAMS_VERBOSE"; then level=info; fi
        buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
      }
      split_words() {
        local text=$2 word='' started='' quote='' char i
        words=()
        for ((i = 0; i < ${#text}; i++)); do
          char=${text:i:1}
          if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
            i=$((i + 1))
            char=${text:i:1}
            [[ $char == $'\n' ]] || word+=$char started=1
          elif [[ -n $quote ]]; then
            if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
          elif [[ $char == [\"\'] ]]; then
            quote=$char started=1
          elif [[ $char == [[:space:]] ]]; then
            [[ -z $started ]] || words+=("$word")
            word='' started=''
          else
            word+=$char started=1
          fi
        done
        [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
        [[ -z $started ]] || words+=("$word")
      }
      build_and_push() {
        local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
        image=${image%$'\n'}
        [[ -n $image ]] || fail "IMAGE is empty."
        refuse_option IMAGE "$image"
        split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
        build_words=("${words[@]}")
        split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
        push_words=("${words[@]}")
        split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
        tags=("${words[@]}")
        for tag in "${tags[@]}"; do
          [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
        done
        run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
        if is_true "$PARAMS_SKIP_PUSH"; then
          say "Not pushing $image, since SKIP_PUSH is true."
          return
        fi
        digest_file=$(mktemp)
        run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
        repository=$image
        [[ ${image##*/} != *:* ]] || repository=${image%:*}
        for tag in "${tags[@]}"; do
          run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
        done
        printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
        printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
        say "Pushed $image as $(<"$digest_file")."
      }
      set_up_buildah
      mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
      build_and_push "${options[@]}"
    securityContext:
      capabilities:
        add:
        - SETFCAP
    volumeMounts:
    - mountPath: /var/lib/containers
      name: storage
  volumes:
  - emptyDir: {}
    name: storage
  workspaces:
  - description: The files to build from.
    name: source
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/s2i-ruby-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-ruby-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-ruby
--- # catalog Task/s2i-ruby-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: s2i-ruby-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/s2i-ruby
--- # catalog Task/skopeo-copy
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: skopeo-copy
  namespace: openshift-pipelines
spec:
  description: Copies images from one registry to another with Skopeo.
  params:
  - default: ""
    description: The image to copy, with its transport, such as docker://.
    name: SOURCE_IMAGE_URL
    type: string
  - default: ""
    description: Where to copy it, with the transport.
    name: DESTINATION_IMAGE_URL
    type: string
  - default: "true"
    description: Verify the source's certificate.
    name: SRC_TLS_VERIFY
    type: string
  - default: "true"
    description: Verify the destination's certificate.
    name: DEST_TLS_VERIFY
    type: string
  - default: "false"
    description: Log more.
    name: VERBOSE
    type: string
  - default: ""
    description: More options of skopeo copy, separated by spaces.
    name: ARGS
    type: string
  results:
  - description: The digest of each source, separated by spaces.
    name: SOURCE_DIGEST
    type: string
  - description: The digest of each copy, separated by spaces.
    name: DESTINATION_DIGEST
    type: string
  steps:
  - computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_ARGS
      value: $(params.ARGS)
    - name: PARAMS_DESTINATION_IMAGE_URL
      value: $(params.DESTINATION_IMAGE_URL)
    - name: PARAMS_DEST_TLS_VERIFY
      value: $(params.DEST_TLS_VERIFY)
    - name: PARAMS_SOURCE_IMAGE_URL
      value: $(params.SOURCE_IMAGE_URL)
    - name: PARAMS_SRC_TLS_VERIFY
      value: $(params.SRC_TLS_VERIFY)
    - name: PARAMS_VERBOSE
      value: $(params.VERBOSE)
    - name: RESULTS_DESTINATION_DIGEST_PATH
      value: $(results.DESTINATION_DIGEST.path)
    - name: RESULTS_SOURCE_DIGEST_PATH
      value: $(results.SOURCE_DIGEST.path)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_DOCKERCONFIG_PATH
      value: $(workspaces.dockerconfig.path)
    - name: WORKSPACES_IMAGES_URL_PATH
      value: $(workspaces.images_url.path)
    image: quay.io/skopeo/stable:v1.22.3-immutable@sha256:c0ee1f4edca5c01cb8d5611124f92f3cc47196ecab68aee5d0f90834e00574d5
    name: skopeo-copy
    script: |
      #!/usr/bin/env bash
      set -euo pipefail
      say() { printf '%s\n' "$*" >&2; }
      fail() {
        say "error: $*"
        exit 1
      }
      is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }
      unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }
      refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
      cluster_roots() (
        IFS=:
        set -- "$SERVICE_CA_FILE"
        for folder in ${SSL_CERT_DIR:-}; do
          case $folder in
            /etc/ssl/certs | /etc/pki/tls/certs) set -- "$@" "$folder/ca-bundle.crt" "$folder/service-ca.crt" ;;
            /*) set -- "$@" "$folder"/* ;;
          esac
        done
        for file; do
          if [ -f "$file" ] && [ -r "$file" ]; then cat "$file" && echo; fi
        done
      )
      make_ca_bundle() {
        ca_bundle=$(mktemp)
        cluster_roots >"$ca_bundle"
        [ -s "$ca_bundle" ] || return 1
        for file in "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt \
          /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem; do
          if [ -f "$file" ]; then
            cat "$file" >>"$ca_bundle"
            break
          fi
        done
      }
      set_up_registries() {
        XDG_RUNTIME_DIR=$(mktemp -d)
        export XDG_RUNTIME_DIR
        [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
        if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
          local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
          [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
          [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
          mkdir "$XDG_RUNTIME_DIR/containers"
          cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
          unset REGISTRY_AUTH_FILE
        fi
        if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
      }
      sources=() destinations=()
      if [[ -n $PARAMS_SOURCE_IMAGE_URL && -n $PARAMS_DESTINATION_IMAGE_URL ]]; then
        sources=("${PARAMS_SOURCE_IMAGE_URL%$'\n'}") destinations=("${PARAMS_DESTINATION_IMAGE_URL%$'\n'}")
      elif [[ -n $WORKSPACES_IMAGES_URL_PATH && -f $WORKSPACES_IMAGES_URL_PATH/url.txt ]]; then
        number=0
        while IFS=$' \t\r' read -r from to more || [[ -n $from ]]; do
          number=$((number + 1))
          [[ -n $from && $from != \#* ]] || continue
          [[ -n $to && -z $more ]] || fail "line $number of url.txt must be a source and a destination."
          sources+=("$from") destinations+=("$to")
        done <"$WORKSPACES_IMAGES_URL_PATH/url.txt"
      fi
      ((${#sources[@]})) ||
        fail "there is nothing to copy. Set SOURCE_IMAGE_URL and DESTINATION_IMAGE_URL, or fill url.txt in images_url."
      read -r -d '' -a arguments <<<"$PARAMS_ARGS" || true
      source_verify=$(unless_false "$PARAMS_SRC_TLS_VERIFY")
      inspect=("--tls-verify=$source_verify")
      for i in "${!arguments[@]}"; do
        option=${arguments[i]/#--src-/--}
        case ${option%%=*} in
          --no-creds | --tls-verify | --insecure-policy) inspect+=("$option") ;;
          --creds | --username | --password | --registry-token | --authfile | --cert-dir | --retry-times)
            inspect+=("$option")
            [[ $option == *=* ]] || inspect+=("${arguments[i + 1]:-}")
            ;;
        esac
      done
      set_up_registries
      skopeo=(skopeo)
      if is_true "$PARAMS_VERBOSE"; then skopeo+=(--debug); fi
      scratch=$(mktemp)
      source_digests=() destination_digests=()
      for i in "${!sources[@]}"; do
        say "Copying ${sources[i]} to ${destinations[i]}."
        "${skopeo[@]}" inspect --raw "${inspect[@]}" -- "${sources[i]}" >"$scratch"
        source_digests+=("$(skopeo manifest-digest "$scratch")")
        "${skopeo[@]}" copy "--src-tls-verify=$source_verify" "--dest-tls-verify=$(unless_false "$PARAMS_DEST_TLS_VERIFY")" \
          "${arguments[@]}" "--digestfile=$scratch" -- "${sources[i]}" "${destinations[i]}"
        destination_digests+=("$(<"$scratch")")
      done
      printf %s "${source_digests[*]}" >"$RESULTS_SOURCE_DIGEST_PATH"
      printf %s "${destination_digests[*]}" >"$RESULTS_DESTINATION_DIGEST_PATH"
  workspaces:
  - description: A url.txt with a source and a destination on each line, read unless
      both params are set.
    name: images_url
    optional: true
  - description: A config.json or .dockerconfigjson, tried before the ServiceAccount's
      Secrets.
    name: dockerconfig
    optional: true
--- # catalog Task/skopeo-copy-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: skopeo-copy-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/skopeo-copy
--- # catalog Task/skopeo-copy-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/categories: containers
    tekton.dev/tags: containers
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.8.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: skopeo-copy-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/skopeo-copy
--- # catalog Task/tkn
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: tkn
  namespace: openshift-pipelines
spec:
  description: Runs a shell script with tkn, Tekton's client.
  params:
  - default: tkn $@
    description: A shell script. It stops at the first error.
    name: SCRIPT
    type: string
  - default:
    - --help
    description: The script's arguments.
    name: ARGS
    type: array
  steps:
  - args:
    - $(params.ARGS[*])
    computeResources: {}
    env:
    - name: HOME
      value: /tekton/home
    - name: PARAMS_SCRIPT
      value: $(params.SCRIPT)
    - name: SERVICE_CA_FILE
      value: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
    - name: WORKSPACES_KUBECONFIG_DIR_PATH
      value: $(workspaces.kubeconfig_dir.path)
    image: ghcr.io/tektoncd/plumbing/tkn@sha256:233de6c8b8583a34c2379fa98d42dba739146c9336e8d41b66030484357481ed
    name: tkn
    script: |
      #!/bin/sh
      case ${BASH:-} in
        */bash) ;;
        *) if command -v bash >/dev/null; then exec bash "$0" "$@"; fi ;;
      esac
      set -e
      if [ -n "$WORKSPACES_KUBECONFIG_DIR_PATH" ] && [ -f "$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig" ]; then
        export KUBECONFIG="$WORKSPACES_KUBECONFIG_DIR_PATH/kubeconfig"
      fi
      if ! command -v opc >/dev/null; then
        opc() {
          case ${1:-} in
            pac | results | approvaltask | assist)
              echo "error: this image has only tkn, which lacks 'opc $1'." \
                "Ask the cluster's administrator to set catalog.images.opc to an image with opc." >&2
              return 1
              ;;
          esac
          tkn "$@"
        }
      fi
      eval "$(printf '%s\n' "$PARAMS_SCRIPT" | sed -E "s/^([^']*(tkn|opc)[^']*[[:space:]])[\$]@/\\1\${1+\"\$@\"}/")"
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
      runAsUser: 65532
  workspaces:
  - description: A file named kubeconfig.
    name: kubeconfig_dir
    optional: true
--- # catalog Task/tkn-1-23-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: tkn-1-23-0
  namespace: openshift-pipelines
spec: the same as that of Task/tkn
--- # catalog Task/tkn-1-24-0
apiVersion: tekton.dev/v1
kind: Task
metadata:
  annotations:
    tekton.dev/tags: cli
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/version: 0.3.0
    helm.sh/chart: openshift-pipelines-catalog-1.24.0
    operator.tekton.dev/provider-type: redhat
  name: tkn-1-24-0
  namespace: openshift-pipelines
spec: the same as that of Task/tkn
--- # catalog notes
notes: |
  The catalog of OpenShift Pipelines 1.24.0 is installed. A Pipeline calls one of its Tasks like this:

    taskRef:
      resolver: cluster
      params:
        - {name: kind, value: task}
        - {name: name, value: git-clone}
        - {name: namespace, value: openshift-pipelines}
--- # main ClusterInterceptor/bitbucket
apiVersion: triggers.tekton.dev/v1alpha1
kind: ClusterInterceptor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    server/type: https
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket
spec:
  clientConfig:
    service:
      name: tekton-triggers-core-interceptors
      namespace: openshift-pipelines
      path: bitbucket
      port: 8443
--- # main ClusterInterceptor/cel
apiVersion: triggers.tekton.dev/v1alpha1
kind: ClusterInterceptor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    server/type: https
    triggers.tekton.dev/release: v0.37.0
  name: cel
spec:
  clientConfig:
    service:
      name: tekton-triggers-core-interceptors
      namespace: openshift-pipelines
      path: cel
      port: 8443
--- # main ClusterInterceptor/github
apiVersion: triggers.tekton.dev/v1alpha1
kind: ClusterInterceptor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    server/type: https
    triggers.tekton.dev/release: v0.37.0
  name: github
spec:
  clientConfig:
    service:
      name: tekton-triggers-core-interceptors
      namespace: openshift-pipelines
      path: github
      port: 8443
--- # main ClusterInterceptor/gitlab
apiVersion: triggers.tekton.dev/v1alpha1
kind: ClusterInterceptor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    server/type: https
    triggers.tekton.dev/release: v0.37.0
  name: gitlab
spec:
  clientConfig:
    service:
      name: tekton-triggers-core-interceptors
      namespace: openshift-pipelines
      path: gitlab
      port: 8443
--- # main ClusterInterceptor/slack
apiVersion: triggers.tekton.dev/v1alpha1
kind: ClusterInterceptor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    server/type: https
    triggers.tekton.dev/release: v0.37.0
  name: slack
spec:
  clientConfig:
    service:
      name: tekton-triggers-core-interceptors
      namespace: openshift-pipelines
      path: slack
      port: 8443
--- # main ClusterRole/openshift-pipelines-clusterinterceptors
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-clusterinterceptors
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - clusterinterceptors
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/openshift-pipelines-results-console
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-results-console
rules:
- apiGroups:
  - operator.tekton.dev
  resources:
  - tektonresults
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/openshift-pipelines-test-check
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-weight: "-1"
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-test-check
rules:
- apiGroups:
  - ""
  resources:
  - namespaces
  verbs:
  - create
  - delete
- apiGroups:
  - ""
  resourceNames:
  - default
  resources:
  - serviceaccounts
  verbs:
  - get
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - pipelineruns
  verbs:
  - create
- apiGroups:
  - tekton.dev
  resources:
  - pipelineruns
  - taskruns
  verbs:
  - get
  - list
--- # main ClusterRole/pipeline-as-code-controller-clusterrole
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipeline-as-code-controller-clusterrole
rules:
- apiGroups:
  - ""
  resources:
  - namespaces
  - events
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
- apiGroups:
  - pipelinesascode.tekton.dev
  resources:
  - repositories
  verbs:
  - get
  - list
  - create
- apiGroups:
  - tekton.dev
  resources:
  - pipelineruns
  verbs:
  - get
  - list
  - create
  - patch
- apiGroups:
  - route.openshift.io
  resources:
  - routes
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - update
--- # main ClusterRole/pipeline-as-code-watcher-clusterrole
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipeline-as-code-watcher-clusterrole
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - delete
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
- apiGroups:
  - pipelinesascode.tekton.dev
  resources:
  - repositories
  verbs:
  - get
  - list
  - watch
  - update
- apiGroups:
  - tekton.dev
  resources:
  - pipelineruns
  verbs:
  - get
  - list
  - watch
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - taskruns
  verbs:
  - get
  - list
- apiGroups:
  - route.openshift.io
  resources:
  - routes
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - create
  - update
--- # main ClusterRole/pipeline-as-code-webhook-clusterrole
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipeline-as-code-webhook-clusterrole
rules:
- apiGroups:
  - pipelinesascode.tekton.dev
  resources:
  - repositories
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - validatingwebhookconfigurations
  verbs:
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - validation.pipelinesascode.tekton.dev
  resources:
  - validatingwebhookconfigurations
  verbs:
  - get
  - update
  - delete
--- # main ClusterRole/pipelines-as-code-aggregate
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: pipelines-as-code-aggregate
rules:
- apiGroups:
  - pipelinesascode.tekton.dev
  resources:
  - repositories
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
--- # main ClusterRole/pipelines-scc-clusterrole
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-scc-clusterrole
rules:
- apiGroups:
  - security.openshift.io
  resourceNames:
  - pipelines-scc
  resources:
  - securitycontextconstraints
  verbs:
  - use
--- # main ClusterRole/pipelines-scc-role
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipelines-scc-role
rules:
- apiGroups:
  - security.openshift.io
  resourceNames:
  - nonroot
  resources:
  - securitycontextconstraints
  verbs:
  - use
--- # main ClusterRole/tekton-aggregate-edit
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: tekton-aggregate-edit
rules:
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - stepactions
  - taskruns
  - pipelineruns
  - runs
  - customruns
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
--- # main ClusterRole/tekton-aggregate-view
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: tekton-aggregate-view
rules:
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - stepactions
  - taskruns
  - pipelineruns
  - runs
  - customruns
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-chains-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller-cluster-access
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - tekton.dev
  resources:
  - taskruns
  - pipelineruns
  - runs
  - taskruns/status
  - taskruns/finalizers
  - pipelineruns/status
  - pipelineruns/finalizers
  - runs/status
  - runs/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - clustertasks
  - pipelines
  - pipelineresources
  - tasks/status
  - clustertasks/status
  - pipelines/status
  - pipelineresources/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - conditions
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main ClusterRole/tekton-chains-controller-tenant-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller-tenant-access
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - pods/log
  - events
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - configmaps
  - limitranges
  - secrets
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main ClusterRole/tekton-clustertasks-view-role
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: tekton-clustertasks-view-role
rules:
- apiGroups:
  - tekton.dev
  resources:
  - clustertasks
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-clustertriggerbindings-view-role
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    triggers.tekton.dev/release: v0.37.0
  name: tekton-clustertriggerbindings-view-role
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - clustertriggerbindings
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-events-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller-cluster-access
rules:
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - taskruns
  - pipelineruns
  - customruns
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
--- # main ClusterRole/tekton-pipelines-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller-cluster-access
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - list
- apiGroups:
  - tekton.dev
  resources:
  - verificationpolicies
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - stepactions
  - tasks/status
  - pipelines/status
  - stepactions/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - taskruns
  - pipelineruns
  - customruns
  - taskruns/status
  - taskruns/finalizers
  - pipelineruns/status
  - pipelineruns/finalizers
  - customruns/status
  - customruns/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - verificationpolicies/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - resolution.tekton.dev
  resources:
  - resolutionrequests
  - resolutionrequests/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main ClusterRole/tekton-pipelines-controller-tenant-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller-tenant-access
rules:
- apiGroups:
  - ""
  resources:
  - pods
  - persistentvolumeclaims
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - update
  - patch
- apiGroups:
  - ""
  resources:
  - configmaps
  - limitranges
  - secrets
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - statefulsets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main ClusterRole/tekton-pipelines-resolvers-resolution-request-updates
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-resolvers-resolution-request-updates
rules:
- apiGroups:
  - resolution.tekton.dev
  resources:
  - resolutionrequests
  - resolutionrequests/status
  verbs:
  - get
  - list
  - watch
  - update
  - patch
- apiGroups:
  - tekton.dev
  resources:
  - tasks
  - pipelines
  - stepactions
  verbs:
  - get
  - list
- apiGroups:
  - ""
  resources:
  - secrets
  - serviceaccounts
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-pipelines-webhook-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook-cluster-access
rules:
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - list
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resourceNames:
  - tasks.tekton.dev
  - pipelines.tekton.dev
  - stepactions.tekton.dev
  - taskruns.tekton.dev
  - pipelineruns.tekton.dev
  - customruns.tekton.dev
  - verificationpolicies.tekton.dev
  - resolutionrequests.resolution.tekton.dev
  resources:
  - customresourcedefinitions
  - customresourcedefinitions/status
  verbs:
  - get
  - update
  - patch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - webhook.pipeline.tekton.dev
  resources:
  - mutatingwebhookconfigurations
  verbs:
  - get
  - update
  - delete
- apiGroups:
  - admissionregistration.k8s.io
  resourceNames:
  - validation.webhook.pipeline.tekton.dev
  - config.webhook.pipeline.tekton.dev
  resources:
  - validatingwebhookconfigurations
  verbs:
  - get
  - update
  - delete
- apiGroups:
  - ""
  resourceNames:
  - openshift-pipelines
  resources:
  - namespaces
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - openshift-pipelines
  resources:
  - namespaces/finalizers
  verbs:
  - update
--- # main ClusterRole/tekton-results-admin
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
  name: tekton-results-admin
rules:
- apiGroups:
  - results.tekton.dev
  resources:
  - results
  - records
  - logs
  verbs:
  - get
  - list
  - create
  - update
  - delete
--- # main ClusterRole/tekton-results-api
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api
rules:
- apiGroups:
  - authentication.k8s.io
  resources:
  - tokenreviews
  verbs:
  - create
- apiGroups:
  - authorization.k8s.io
  resources:
  - subjectaccessreviews
  verbs:
  - create
--- # main ClusterRole/tekton-results-readonly
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: tekton-results-readonly
rules:
- apiGroups:
  - results.tekton.dev
  resources:
  - results
  - records
  - logs
  - summary
  verbs:
  - get
  - list
--- # main ClusterRole/tekton-results-readwrite
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-readwrite
rules:
- apiGroups:
  - results.tekton.dev
  resources:
  - results
  - records
  - logs
  verbs:
  - get
  - list
  - create
  - update
--- # main ClusterRole/tekton-results-route-view
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: tekton-results-route-view
rules:
- apiGroups:
  - route.openshift.io
  resourceNames:
  - tekton-results-api-service
  resources:
  - routes
  verbs:
  - get
--- # main ClusterRole/tekton-results-watcher
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-watcher
rules:
- apiGroups:
  - results.tekton.dev
  resources:
  - results
  - records
  - logs
  verbs:
  - get
  - create
  - update
- apiGroups:
  - tekton.dev
  resources:
  - taskruns
  - pipelineruns
  verbs:
  - get
  - list
  - watch
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - pipelines
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - configmaps
  - pods
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - tekton.dev
  resources:
  - customruns
  verbs:
  - get
  - list
  - watch
  - update
  - patch
  - delete
--- # main ClusterRole/tekton-triggers-admin
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-admin
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - eventlisteners
  - interceptors
  - triggers
  - triggerbindings
  - triggertemplates
  - clusterinterceptors
  - clustertriggerbindings
  - eventlisteners/status
  - interceptors/status
  - triggers/status
  - triggerbindings/status
  - triggertemplates/status
  - clusterinterceptors/status
  - clustertriggerbindings/status
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - triggers.tekton.dev
  resources:
  - eventlisteners/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resources:
  - configmaps
  - services
  - events
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - apps
  resources:
  - deployments
  - deployments/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - serving.knative.dev
  resources:
  - '*'
  - '*/status'
  - '*/finalizers'
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
- apiGroups:
  - ""
  resourceNames:
  - openshift-pipelines
  resources:
  - namespaces
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - openshift-pipelines
  resources:
  - namespaces/finalizers
  verbs:
  - update
--- # main ClusterRole/tekton-triggers-aggregate-edit
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-aggregate-edit
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - eventlisteners
  - interceptors
  - triggers
  - triggerbindings
  - triggertemplates
  - clusterinterceptors
  - clustertriggerbindings
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
  - deletecollection
--- # main ClusterRole/tekton-triggers-aggregate-view
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-aggregate-view
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - eventlisteners
  - interceptors
  - triggers
  - triggerbindings
  - triggertemplates
  - clusterinterceptors
  - clustertriggerbindings
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-triggers-core-interceptors
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-triggers-core-interceptors-secrets
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors-secrets
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - clusterinterceptors
  verbs:
  - get
  - list
  - watch
  - update
- apiGroups:
  - ""
  resourceNames:
  - tekton-triggers-core-interceptors-certs
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
--- # main ClusterRole/tekton-triggers-eventlistener-clusterroles
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-eventlistener-clusterroles
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - clusterinterceptors
  - clustertriggerbindings
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
--- # main ClusterRole/tekton-triggers-eventlistener-roles
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-eventlistener-roles
rules:
- apiGroups:
  - triggers.tekton.dev
  resources:
  - eventlisteners
  - interceptors
  - triggers
  - triggerbindings
  - triggertemplates
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - tekton.dev
  resources:
  - taskruns
  - pipelineruns
  - pipelineresources
  verbs:
  - create
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - serviceaccounts
  verbs:
  - impersonate
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
  - patch
--- # main ClusterRoleBinding/openshift-pipelines-permission
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: openshift-pipelines-permission
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pipelines-scc-role
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/openshift-pipelines-results-console
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-results-console
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: openshift-pipelines-results-console
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main ClusterRoleBinding/openshift-pipelines-test-check
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-weight: "-1"
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-test-check
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: openshift-pipelines-test-check
subjects:
- kind: ServiceAccount
  name: openshift-pipelines-test-check
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/pipelines-as-code-controller-clusterbinding
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller-clusterbinding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pipeline-as-code-controller-clusterrole
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/pipelines-as-code-watcher-clusterbinding
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher-clusterbinding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pipeline-as-code-watcher-clusterrole
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-watcher
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/pipelines-as-code-webhook-clusterbinding
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook-clusterbinding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pipeline-as-code-webhook-clusterrole
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-webhook
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-chains-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller-cluster-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-chains-controller-cluster-access
subjects:
- kind: ServiceAccount
  name: tekton-chains-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-chains-controller-tenant-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller-tenant-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-chains-controller-tenant-access
subjects:
- kind: ServiceAccount
  name: tekton-chains-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-clustertasks-view-rolebinding-all-users
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-clustertasks-view-rolebinding-all-users
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-clustertasks-view-role
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main ClusterRoleBinding/tekton-clustertriggerbindings-view-rolebinding-all-users
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-clustertriggerbindings-view-rolebinding-all-users
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-clustertriggerbindings-view-role
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main ClusterRoleBinding/tekton-events-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller-cluster-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-events-controller-cluster-access
subjects:
- kind: ServiceAccount
  name: tekton-events-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-pipelines-controller-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller-cluster-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-pipelines-controller-cluster-access
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-pipelines-controller-tenant-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller-tenant-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-pipelines-controller-tenant-access
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-pipelines-resolvers
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-resolvers
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-pipelines-resolvers-resolution-request-updates
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-resolvers
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-pipelines-webhook-cluster-access
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook-cluster-access
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-pipelines-webhook-cluster-access
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-results-api
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-results-api
subjects:
- kind: ServiceAccount
  name: tekton-results-api
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-results-watcher
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-watcher
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-results-watcher
subjects:
- kind: ServiceAccount
  name: tekton-results-watcher
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-triggers-controller-admin
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-controller-admin
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-triggers-admin
subjects:
- kind: ServiceAccount
  name: tekton-triggers-controller
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-triggers-core-interceptors
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-triggers-core-interceptors
subjects:
- kind: ServiceAccount
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-triggers-core-interceptors-secrets
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors-secrets
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-triggers-core-interceptors-secrets
subjects:
- kind: ServiceAccount
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
--- # main ClusterRoleBinding/tekton-triggers-webhook-admin
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-webhook-admin
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-triggers-admin
subjects:
- kind: ServiceAccount
  name: tekton-triggers-webhook
  namespace: openshift-pipelines
--- # main ClusterTriggerBinding/bitbucket-cloud-pullreq
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-cloud-pullreq
spec:
  params:
  - name: gitrepo-url
    value: $(body.pullrequest.source.repository.links.html.href)
  - name: pullreq-html-url
    value: $(body.pullrequest.links.html.href)
  - name: pullreq-number
    value: $(body.pullrequest.id)
  - name: pullreq-repo-name
    value: $(body.pullrequest.destination.repository.name)
  - name: pullreq-sha
    value: $(body.pullrequest.source.commit.hash)
  - name: pullreq-state
    value: $(body.pullrequest.state)
  - name: pullreq-title
    value: $(body.pullrequest.title)
  - name: user-type
    value: $(body.pullrequest.author.display_name)
--- # main ClusterTriggerBinding/bitbucket-cloud-pullreq-add-comment
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-cloud-pullreq-add-comment
spec:
  params:
  - name: comment
    value: $(body.comment.content.raw)
  - name: comment-user-login
    value: $(body.comment.user.display_name)
  - name: pullreq-number
    value: $(body.comment.pullrequest.id)
--- # main ClusterTriggerBinding/bitbucket-cloud-push
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-cloud-push
spec:
  params:
  - name: git-repo-name
    value: $(body.repository.name)
  - name: git-revision
    value: $(body.push.changes[0].new.name)
  - name: gitrepo-url
    value: $(body.repository.links.html.href)
  - name: pusher-name
    value: $(body.actor.display_name)
--- # main ClusterTriggerBinding/bitbucket-pullreq
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-pullreq
spec:
  params:
  - name: gitrepo-url
    value: $(body.pullRequest.fromRef.repository.links.clone[?(@.name=="ssh")].href)
  - name: pullreq-html-url
    value: $(body.pullRequest.links.self[0].href)
  - name: pullreq-number
    value: $(body.pullRequest.id)
  - name: pullreq-repo-name
    value: $(body.pullRequest.toRef.repository.name)
  - name: pullreq-sha
    value: $(body.pullRequest.fromRef.latestCommit)
  - name: pullreq-state
    value: $(body.pullRequest.state)
  - name: pullreq-title
    value: $(body.pullRequest.title)
  - name: user-type
    value: $(body.pullRequest.author.user.type)
--- # main ClusterTriggerBinding/bitbucket-pullreq-add-comment
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-pullreq-add-comment
spec:
  params:
  - name: comment
    value: $(body.comment.text)
  - name: comment-user-login
    value: $(body.comment.author.name)
--- # main ClusterTriggerBinding/bitbucket-push
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: bitbucket-push
spec:
  params:
  - name: git-repo-name
    value: $(body.repository.name)
  - name: git-revision
    value: $(body.changes[0].ref.displayId)
  - name: gitrepo-url
    value: $(body.repository.links.clone[0].href)
  - name: pusher-name
    value: $(body.actor.name)
--- # main ClusterTriggerBinding/github-pullreq
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: github-pullreq
spec:
  params:
  - name: git-repo-url
    value: $(body.repository.html_url)
  - name: organisations-url
    value: $(body.pull_request.user.organizations_url)
  - name: pullreq-action
    value: $(body.action)
  - name: pullreq-html-url
    value: $(body.pull_request.html_url)
  - name: pullreq-issue-url
    value: $(body.pull_request.issue_url)
  - name: pullreq-number
    value: $(body.number)
  - name: pullreq-repo-full_name
    value: $(body.repository.full_name)
  - name: pullreq-sha
    value: $(body.pull_request.head.sha)
  - name: pullreq-title
    value: $(body.pull_request.title)
  - name: user-type
    value: $(body.pull_request.user.type)
--- # main ClusterTriggerBinding/github-pullreq-review-comment
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: github-pullreq-review-comment
spec:
  params:
  - name: comment
    value: $(body.comment.body)
  - name: comment-user-login
    value: $(body.comment.user.login)
  - name: merge-commit-sha
    value: $(body.pull_request.merge_commit_sha)
--- # main ClusterTriggerBinding/github-push
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: github-push
spec:
  params:
  - name: content-type
    value: $(header.Content-Type)
  - name: git-commit-message
    value: $(body.head_commit.message)
  - name: git-repo-clone-url
    value: $(body.repository.html_url)
  - name: git-repo-name
    value: $(body.repository.name)
  - name: git-repo-url
    value: $(body.repository.url)
  - name: git-revision
    value: $(body.head_commit.id)
  - name: pusher-name
    value: $(body.pusher.name)
--- # main ClusterTriggerBinding/gitlab-mergereq
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-mergereq
spec:
  params:
  - name: git-repo-ssh-url
    value: $(body.repository.git_ssh_url )
  - name: git-repo-url
    value: $(body.project.git_http_url)
  - name: mergereq-action
    value: $(body.object_attributes.action)
  - name: mergereq-number
    value: $(body.object_attributes.iid)
  - name: mergereq-repo-name
    value: $(body.repository.name)
  - name: mergereq-sha
    value: $(body.object_attributes.last_commit.id)
  - name: mergereq-title
    value: $(body.object_attributes.title)
  - name: mergereq-url
    value: $(body.object_attributes.url)
--- # main ClusterTriggerBinding/gitlab-push
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-push
spec:
  params:
  - name: git-commit-message
    value: $(body.commits[0].message)
  - name: git-repo-name
    value: $(body.repository.name)
  - name: git-repo-ssh-url
    value: $(body.repository.git_ssh_url)
  - name: git-repo-url
    value: $(body.repository.git_http_url)
  - name: git-revision
    value: $(body.checkout_sha)
  - name: pusher-name
    value: $(body.user_name)
--- # main ClusterTriggerBinding/gitlab-review-comment-on-commit
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-review-comment-on-commit
spec:
  params:
  - name: comment-description
    value: $(body.object_attributes.description)
  - name: comment-url
    value: $(body.object_attributes.url)
  - name: commit-owner
    value: $(body.user.name)
  - name: commit-url
    value: $(body.commit.url)
--- # main ClusterTriggerBinding/gitlab-review-comment-on-issues
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-review-comment-on-issues
spec:
  params:
  - name: issue-comment-link
    value: $(body.object_attributes.url)
  - name: issue-owner
    value: $(body.user.name)
  - name: issue-title
    value: $(body.issue.title)
  - name: issue-url
    value: $(body.issue.url)
--- # main ClusterTriggerBinding/gitlab-review-comment-on-mergerequest
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-review-comment-on-mergerequest
spec:
  params:
  - name: comment-description
    value: $(body.object_attributes.description)
  - name: comment-url
    value: $(body.object_attributes.url)
  - name: mergereq-url
    value: $(body.merge_request.url)
  - name: mr-owner
    value: $(body.user.name)
--- # main ClusterTriggerBinding/gitlab-review-comment-on-snippet
apiVersion: triggers.tekton.dev/v1beta1
kind: ClusterTriggerBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: gitlab-review-comment-on-snippet
spec:
  params:
  - name: snippet-comment-description
    value: $(body.object_attributes.description)
  - name: snippet-comment-url
    value: $(body.object_attributes.url)
  - name: snippet-owner
    value: $(body.user.name)
  - name: snippet-title
    value: $(body.snippet.title)
  - name: snippet-type
    value: $(body.snippet.type)
--- # main ConfigMap/bundleresolver-config
apiVersion: v1
data:
  default-kind: task
  default-service-account: default
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: bundleresolver-config
  namespace: openshift-pipelines
--- # main ConfigMap/chains-config
apiVersion: v1
data:
  artifacts.oci.format: simplesigning
  artifacts.oci.storage: oci
  artifacts.pipelinerun.format: in-toto
  artifacts.pipelinerun.storage: oci
  artifacts.taskrun.format: in-toto
  artifacts.taskrun.storage: oci
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: chains-config
  namespace: openshift-pipelines
--- # main ConfigMap/chains-info
apiVersion: v1
data:
  version: v0.29.1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: chains-info
  namespace: openshift-pipelines
--- # main ConfigMap/cluster-resolver-config
apiVersion: v1
data:
  allowed-namespaces: ""
  blocked-namespaces: ""
  default-kind: task
  default-namespace: ""
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: cluster-resolver-config
  namespace: openshift-pipelines
--- # main ConfigMap/config-defaults
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-defaults
  namespace: openshift-pipelines
--- # main ConfigMap/config-defaults-triggers
apiVersion: v1
data:
  default-fs-group: ""
  default-run-as-group: ""
  default-run-as-user: ""
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config-defaults-triggers
  namespace: openshift-pipelines
--- # main ConfigMap/config-events
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-events
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-controller
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-leader-election-controller
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-events
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-leader-election-events
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-resolvers
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-leader-election-resolvers
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-triggers-controller
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config-leader-election-triggers-controller
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-triggers-webhook
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config-leader-election-triggers-webhook
  namespace: openshift-pipelines
--- # main ConfigMap/config-leader-election-webhook
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-leader-election-webhook
  namespace: openshift-pipelines
--- # main ConfigMap/config-logging
apiVersion: v1
data:
  loglevel.controller: info
  loglevel.webhook: info
  zap-logger-config: |-
    {
      "development": false,
      "encoderConfig": {
        "callerEncoder": "",
        "callerKey": "caller",
        "durationEncoder": "",
        "levelEncoder": "",
        "levelKey": "level",
        "lineEnding": "",
        "messageKey": "msg",
        "nameKey": "logger",
        "stacktraceKey": "stacktrace",
        "timeEncoder": "iso8601",
        "timeKey": "ts"
      },
      "encoding": "json",
      "errorOutputPaths": [
        "stderr"
      ],
      "level": "info",
      "outputPaths": [
        "stdout"
      ],
      "sampling": {
        "initial": 100,
        "thereafter": 100
      }
    }
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-logging
  namespace: openshift-pipelines
--- # main ConfigMap/config-logging-triggers
apiVersion: v1
data:
  loglevel.controller: info
  loglevel.eventlistener: info
  loglevel.webhook: info
  zap-logger-config: |-
    {
      "development": false,
      "disableStacktrace": true,
      "encoderConfig": {
        "callerEncoder": "",
        "callerKey": "caller",
        "durationEncoder": "",
        "levelEncoder": "",
        "levelKey": "severity",
        "lineEnding": "",
        "messageKey": "message",
        "nameKey": "logger",
        "stacktraceKey": "stacktrace",
        "timeEncoder": "iso8601",
        "timeKey": "timestamp"
      },
      "encoding": "json",
      "errorOutputPaths": [
        "stderr"
      ],
      "level": "info",
      "outputPaths": [
        "stdout"
      ],
      "sampling": {
        "initial": 100,
        "thereafter": 100
      }
    }
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config-logging-triggers
  namespace: openshift-pipelines
--- # main ConfigMap/config-observability
apiVersion: v1
data:
  metrics-protocol: prometheus
  metrics.count.enable-reason: "false"
  metrics.pipelinerun.duration-type: histogram
  metrics.pipelinerun.level: pipeline
  metrics.taskrun.duration-type: histogram
  metrics.taskrun.level: task
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-observability
  namespace: openshift-pipelines
--- # main ConfigMap/config-observability-triggers
apiVersion: v1
data:
  metrics-protocol: prometheus
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config-observability-triggers
  namespace: openshift-pipelines
--- # main ConfigMap/config-registry-cert
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-registry-cert
  namespace: openshift-pipelines
--- # main ConfigMap/config-service-cabundle
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    service.beta.openshift.io/inject-cabundle: "true"
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: config-service-cabundle
  namespace: openshift-pipelines
--- # main ConfigMap/config-spire
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-spire
  namespace: openshift-pipelines
--- # main ConfigMap/config-tracing
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-tracing
  namespace: openshift-pipelines
--- # main ConfigMap/config-trusted-cabundle
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    config.openshift.io/inject-trusted-cabundle: "true"
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: config-trusted-cabundle
  namespace: openshift-pipelines
--- # main ConfigMap/config-wait-exponential-backoff
apiVersion: v1
data:
  cap: 60s
  duration: 10s
  factor: "2.0"
  jitter: "0.0"
  steps: "5"
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config-wait-exponential-backoff
  namespace: openshift-pipelines
--- # main ConfigMap/feature-flags
apiVersion: v1
data:
  await-sidecar-readiness: "true"
  coschedule: workspaces
  disable-creds-init: "false"
  disable-inline-spec: ""
  enable-api-fields: beta
  enable-artifacts: "false"
  enable-cel-in-whenexpression: "false"
  enable-concise-resolver-syntax: "false"
  enable-informer-cache-transforms: "true"
  enable-kubernetes-sidecar: "false"
  enable-param-enum: "false"
  enable-provenance-in-status: "true"
  enable-step-actions: "true"
  enable-termination-message-compression: "false"
  enable-wait-exponential-backoff: "false"
  enforce-nonfalsifiability: none
  keep-pod-on-cancel: "false"
  max-result-size: "4096"
  require-git-ssh-secret-known-hosts: "false"
  results-from: termination-message
  running-in-environment-with-injected-sidecars: "true"
  send-cloudevents-for-runs: "true"
  set-security-context: "false"
  set-security-context-read-only-root-filesystem: "false"
  trusted-resources-verification-no-match-policy: ignore
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: feature-flags
  namespace: openshift-pipelines
--- # main ConfigMap/feature-flags-triggers
apiVersion: v1
data:
  enable-api-fields: stable
  labels-exclusion-pattern: ""
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: feature-flags-triggers
  namespace: openshift-pipelines
--- # main ConfigMap/git-resolver-config
apiVersion: v1
data:
  api-token-secret-key: ""
  api-token-secret-name: ""
  api-token-secret-namespace: default
  default-org: ""
  default-revision: main
  default-url: https://github.com/tektoncd/catalog.git
  fetch-timeout: 1m
  scm-type: github
  server-url: ""
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: git-resolver-config
  namespace: openshift-pipelines
--- # main ConfigMap/http-resolver-config
apiVersion: v1
data:
  fetch-timeout: 1m
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: http-resolver-config
  namespace: openshift-pipelines
--- # main ConfigMap/hubresolver-config
apiVersion: v1
data:
  default-artifact-hub-pipeline-catalog: tekton-catalog-pipelines
  default-artifact-hub-task-catalog: tekton-catalog-tasks
  default-kind: task
  default-tekton-hub-catalog: Tekton
  default-type: artifact
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: hubresolver-config
  namespace: openshift-pipelines
--- # main ConfigMap/pac-config-logging
apiVersion: v1
data:
  loglevel.pac-watcher: info
  loglevel.pipelines-as-code-webhook: info
  loglevel.pipelinesascode: info
  zap-logger-config: |-
    {
      "development": false,
      "encoderConfig": {
        "callerEncoder": "",
        "callerKey": "caller",
        "durationEncoder": "",
        "levelEncoder": "",
        "levelKey": "level",
        "lineEnding": "",
        "messageKey": "msg",
        "nameKey": "logger",
        "stacktraceKey": "stacktrace",
        "timeEncoder": "iso8601",
        "timeKey": "ts"
      },
      "encoding": "json",
      "errorOutputPaths": [
        "stderr"
      ],
      "level": "info",
      "outputPaths": [
        "stdout"
      ],
      "sampling": {
        "initial": 100,
        "thereafter": 100
      }
    }
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-config-logging
  namespace: openshift-pipelines
--- # main ConfigMap/pac-watcher-config-leader-election
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-watcher-config-leader-election
  namespace: openshift-pipelines
--- # main ConfigMap/pac-webhook-config-leader-election
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-webhook-config-leader-election
  namespace: openshift-pipelines
--- # main ConfigMap/pipelines-as-code
apiVersion: v1
data:
  application-name: Pipelines as Code CI
  auto-configure-new-github-repo: "false"
  auto-configure-repo-namespace-template: ""
  auto-configure-repo-repository-template: ""
  bitbucket-cloud-additional-source-ip: ""
  bitbucket-cloud-check-source-ip: "true"
  custom-console-name: ""
  custom-console-url: ""
  custom-console-url-namespace: ""
  custom-console-url-pr-details: ""
  custom-console-url-pr-tasklog: ""
  default-max-keep-runs: "0"
  enable-cancel-in-progress-on-pull-requests: "false"
  enable-cancel-in-progress-on-push: "false"
  error-detection-from-container-logs: "true"
  error-detection-max-number-of-lines: "50"
  error-detection-simple-regexp: ^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([
    ]*)?(?P<error>.*)
  error-log-snippet: "true"
  error-log-snippet-number-of-lines: "3"
  hub-url: https://artifacthub.io/api/v1
  max-keep-run-upper-limit: "0"
  remember-ok-to-test: "false"
  remote-tasks: "true"
  require-ok-to-test-sha: "false"
  secret-auto-create: "true"
  secret-github-app-scope-extra-repos: ""
  secret-github-app-token-scoped: "true"
  skip-push-event-for-pr-commits: "true"
  tekton-dashboard-url: ""
  tracing-label-action: ""
  tracing-label-application: ""
  tracing-label-component: ""
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code
  namespace: openshift-pipelines
--- # main ConfigMap/pipelines-as-code-config-observability
apiVersion: v1
data:
  metrics-endpoint: :9090
  metrics-protocol: prometheus
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-config-observability
  namespace: openshift-pipelines
--- # main ConfigMap/pipelines-as-code-info
apiVersion: v1
data:
  version: v0.50.0
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-info
  namespace: openshift-pipelines
--- # main ConfigMap/pipelines-info
apiVersion: v1
data:
  version: v1.15.0
kind: ConfigMap
metadata:
  annotations:
    openshift-pipelines.org/network-policies: "true"
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipelines-info
  namespace: openshift-pipelines
--- # main ConfigMap/resolver-cache-config
apiVersion: v1
data:
  max-size: "1000"
  ttl: 5m
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: resolver-cache-config
  namespace: openshift-pipelines
--- # main ConfigMap/resolvers-feature-flags
apiVersion: v1
data:
  enable-bundles-resolver: "true"
  enable-cluster-resolver: "true"
  enable-git-resolver: "true"
  enable-http-resolver: "true"
  enable-hub-resolver: "true"
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: resolvers-feature-flags
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-chains-config-leader-election
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-config-leader-election
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-chains-config-observability
apiVersion: v1
data:
  metrics-protocol: prometheus
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-config-observability
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-api-config
apiVersion: v1
data:
  config: |
    AUTH_DISABLE='false'
    AUTH_IMPERSONATE='true'
    CONVERTER_DB_LIMIT='50'
    CONVERTER_ENABLE='false'
    DB_ENABLE_AUTO_MIGRATION='true'
    DB_HOST='tekton-results-postgres-service.openshift-pipelines.svc.cluster.local'
    DB_MAX_IDLE_CONNECTIONS='10'
    DB_MAX_OPEN_CONNECTIONS='10'
    DB_NAME='tekton-results'
    DB_PASSWORD=''
    DB_PORT='5432'
    DB_SSLMODE='disable'
    DB_SSLROOTCERT=''
    DB_USER=''
    FEATURE_GATES='PartialResponse=true'
    GCS_BUCKET_NAME=''
    GRPC_WORKER_POOL='2'
    K8S_BURST='10'
    K8S_QPS='5'
    LOGGING_PLUGIN_API_URL=''
    LOGGING_PLUGIN_CA_CERT=''
    LOGGING_PLUGIN_CONTAINER_KEY='kubernetes.container_name'
    LOGGING_PLUGIN_FORWARDER_DELAY_DURATION='10'
    LOGGING_PLUGIN_JSON_MAP=''
    LOGGING_PLUGIN_LINE_FORMAT=''
    LOGGING_PLUGIN_MULTIPART_REGEX=''
    LOGGING_PLUGIN_NAMESPACE_KEY='kubernetes_namespace_name'
    LOGGING_PLUGIN_PROXY_PATH='/api/logs/v1/application'
    LOGGING_PLUGIN_QUERY_LIMIT='1700'
    LOGGING_PLUGIN_QUERY_PARAMS='direction=forward'
    LOGGING_PLUGIN_STATIC_LABELS='log_type=application'
    LOGGING_PLUGIN_TLS_VERIFICATION_DISABLE='false'
    LOGGING_PLUGIN_TOKEN_PATH='/var/run/secrets/kubernetes.io/serviceaccount/token'
    LOGS_API='false'
    LOGS_BUFFER_SIZE='32768'
    LOGS_PATH='/logs'
    LOGS_TIMESTAMPS='false'
    LOGS_TYPE='File'
    LOG_LEVEL='info'
    MAX_RETENTION=''
    PROFILING='false'
    PROFILING_PORT='6060'
    PROMETHEUS_HISTOGRAM='false'
    PROMETHEUS_PORT='9090'
    S3_ACCESS_KEY_ID=''
    S3_BUCKET_NAME=''
    S3_ENDPOINT=''
    S3_HOSTNAME_IMMUTABLE='false'
    S3_MULTI_PART_SIZE='5242880'
    S3_REGION=''
    S3_SECRET_ACCESS_KEY=''
    SERVER_PORT='8080'
    SQL_LOG_LEVEL='warn'
    STORAGE_EMULATOR_HOST=''
    TLS_CIPHER_SUITES=''
    TLS_CURVE_PREFERENCES=''
    TLS_MIN_VERSION=''
    TLS_PATH='/etc/tls'
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api-config
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-config-leader-election
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-config-leader-election
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-config-logging
apiVersion: v1
data:
  loglevel.watcher: info
  zap-logger-config: |-
    {
      "development": false,
      "encoderConfig": {
        "callerEncoder": "",
        "callerKey": "caller",
        "durationEncoder": "string",
        "levelEncoder": "",
        "levelKey": "level",
        "lineEnding": "",
        "messageKey": "msg",
        "nameKey": "logger",
        "stacktraceKey": "stacktrace",
        "timeEncoder": "iso8601",
        "timeKey": "time"
      },
      "encoding": "json",
      "errorOutputPaths": [
        "stderr"
      ],
      "level": "info",
      "outputPaths": [
        "stdout"
      ]
    }
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-config-logging
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-config-observability
apiVersion: v1
data:
  metrics-protocol: prometheus
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-config-observability
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-config-results-retention-policy
apiVersion: v1
data:
  defaultRetention: "30"
  runAt: 5 5 * * 0
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-config-results-retention-policy
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-info
apiVersion: v1
data:
  version: v0.20.0
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-info
  namespace: openshift-pipelines
--- # main ConfigMap/tekton-results-postgres
apiVersion: v1
data:
  POSTGRES_DB: tekton-results
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-postgres
  namespace: openshift-pipelines
--- # main ConfigMap/triggers-info
apiVersion: v1
data:
  version: v0.37.0
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers-info
  namespace: openshift-pipelines
--- # main CustomResourceDefinition/clusterinterceptors.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/part-of: tekton-triggers
  name: clusterinterceptors.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: ClusterInterceptor
    listKind: ClusterInterceptorList
    plural: clusterinterceptors
    shortNames:
    - ci
    singular: clusterinterceptor
  scope: Cluster
  versions:
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/clustertriggerbindings.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/part-of: tekton-triggers
  name: clustertriggerbindings.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: ClusterTriggerBinding
    listKind: ClusterTriggerBindingList
    plural: clustertriggerbindings
    shortNames:
    - ctb
    singular: clustertriggerbinding
  scope: Cluster
  versions:
  - name: v1beta1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: false
    subresources:
      status: {}
--- # main CustomResourceDefinition/customruns.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: customruns.tekton.dev
spec:
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: CustomRun
    listKind: CustomRunList
    plural: customruns
    singular: customrun
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .status.startTime
      name: StartTime
      type: date
    - jsonPath: .status.completionTime
      name: CompletionTime
      type: date
    name: v1beta1
    schema: sha256:e122fa8003c470d0d55ddfa2640407cb67b3966fd93b3dd6c619525a80026d60
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/eventlisteners.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: eventlisteners.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: EventListener
    listKind: EventListenerList
    plural: eventlisteners
    shortNames:
    - el
    singular: eventlistener
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.address.url
      name: Address
      type: string
    - jsonPath: .status.conditions[?(@.type=='Available')].status
      name: Available
      type: string
    - jsonPath: .status.conditions[?(@.type=='Available')].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    name: v1beta1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.address.url
      name: Address
      type: string
    - jsonPath: .status.conditions[?(@.type=='Available')].status
      name: Available
      type: string
    - jsonPath: .status.conditions[?(@.type=='Available')].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: false
    subresources:
      status: {}
--- # main CustomResourceDefinition/interceptors.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: interceptors.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: Interceptor
    listKind: InterceptorList
    plural: interceptors
    shortNames:
    - ni
    singular: interceptor
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/openshiftpipelineconfigs.config.openshift-pipelines.org
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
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
    schema: sha256:509980e37041b4b7629d8a455f7d649d04eacdc1be54862af23b4e6db67fa7d8
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/pipelineruns.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipelineruns.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1beta1
      - v1
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: PipelineRun
    listKind: PipelineRunList
    plural: pipelineruns
    shortNames:
    - pr
    - prs
    singular: pipelinerun
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .status.startTime
      name: StartTime
      type: date
    - jsonPath: .status.completionTime
      name: CompletionTime
      type: date
    name: v1beta1
    schema: sha256:1527ed0008a01a49b768aaa066162cd57b0daf6b2f4bbdc1ef277f6103e01e79
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .status.startTime
      name: StartTime
      type: date
    - jsonPath: .status.completionTime
      name: CompletionTime
      type: date
    name: v1
    schema: sha256:5a0916b50dc0725e6b0f4e5f2facc47944884bbde2b76b61661b492c51a0896d
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/pipelines.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipelines.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1beta1
      - v1
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: Pipeline
    listKind: PipelineList
    plural: pipelines
    singular: pipeline
  scope: Namespaced
  versions:
  - name: v1beta1
    schema: sha256:0d5b191c67b039a04f23d15087e70cb203e0263332e515d5784f972ba00fb762
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1
    schema: sha256:69a69397ddfe2ddf8e967043654caadb74f1abea18c057e79d963235df55f759
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/repositories.pipelinesascode.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: repositories.pipelinesascode.tekton.dev
spec:
  group: pipelinesascode.tekton.dev
  names:
    kind: Repository
    listKind: RepositoryList
    plural: repositories
    shortNames:
    - repo
    singular: repository
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.url
      name: URL
      type: string
    - jsonPath: .pipelinerun_status[-1].conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .pipelinerun_status[-1].conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .pipelinerun_status[-1].startTime
      name: StartTime
      type: date
    - jsonPath: .pipelinerun_status[-1].completionTime
      name: CompletionTime
      type: date
    name: v1alpha1
    schema: sha256:a2235b77b0fc161927aff6b67f1e0545d3efcc3dc53701bfb59c0c81ec43516c
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/resolutionrequests.resolution.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: resolutionrequests.resolution.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1alpha1
      - v1beta1
  group: resolution.tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: ResolutionRequest
    listKind: ResolutionRequestList
    plural: resolutionrequests
    singular: resolutionrequest
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Succeeded')].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=='Succeeded')].reason
      name: Reason
      type: string
    deprecated: true
    name: v1alpha1
    schema: sha256:d48062b51e7d80bdf5cf44887bd546b2711f21e0c8c33a1ff6fd3865f892a804
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .metadata.ownerReferences[0].kind
      name: OwnerKind
      type: string
    - jsonPath: .metadata.ownerReferences[0].name
      name: Owner
      type: string
    - jsonPath: .status.conditions[?(@.type=='Succeeded')].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=='Succeeded')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: StartTime
      type: string
    - jsonPath: .status.conditions[?(@.type=='Succeeded')].lastTransitionTime
      name: EndTime
      type: string
    name: v1beta1
    schema: sha256:f36a9c2a90d59a19c4d477e542ac86028f6be28686c477444f6df952af123a54
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/stepactions.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: stepactions.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1alpha1
      - v1beta1
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: StepAction
    listKind: StepActionList
    plural: stepactions
    singular: stepaction
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema: sha256:b7804587211dff5ceb32f8c7e86790e2eab41e72449494ba529f169dc98e7e6c
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1beta1
    schema: sha256:b7804587211dff5ceb32f8c7e86790e2eab41e72449494ba529f169dc98e7e6c
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/taskruns.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: taskruns.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1beta1
      - v1
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: TaskRun
    listKind: TaskRunList
    plural: taskruns
    shortNames:
    - tr
    - trs
    singular: taskrun
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .status.startTime
      name: StartTime
      type: date
    - jsonPath: .status.completionTime
      name: CompletionTime
      type: date
    name: v1beta1
    schema: sha256:8b8ffd05ac2184ffdd78111b65086966d689a38e78eb56dafcc225e32681c20d
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].status
      name: Succeeded
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .status.startTime
      name: StartTime
      type: date
    - jsonPath: .status.completionTime
      name: CompletionTime
      type: date
    name: v1
    schema: sha256:4917d08a49ac0d0f5b0e6376e70597a68d2ed5d598f9e1049cc5526e69bb5628
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/tasks.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tasks.tekton.dev
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: tekton-pipelines-webhook
          namespace: openshift-pipelines
      conversionReviewVersions:
      - v1beta1
      - v1
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: Task
    listKind: TaskList
    plural: tasks
    singular: task
  scope: Namespaced
  versions:
  - name: v1beta1
    schema: sha256:d08f3051dbfcb3e166c702304ea93e95c5f407a49b4ce83b3500ea8148ab60ac
    served: true
    storage: false
    subresources:
      status: {}
  - name: v1
    schema: sha256:a830cdc5cab466c3e09e60a2cbfd38ac895244bccf646ed59b4ce611574d100c
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/tektonresults.operator.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/part-of: openshift-pipelines
  name: tektonresults.operator.tekton.dev
spec:
  group: operator.tekton.dev
  names:
    kind: TektonResult
    listKind: TektonResultList
    plural: tektonresults
    singular: tektonresult
  scope: Cluster
  versions:
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
--- # main CustomResourceDefinition/triggerbindings.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggerbindings.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: TriggerBinding
    listKind: TriggerBindingList
    plural: triggerbindings
    shortNames:
    - tb
    singular: triggerbinding
  scope: Namespaced
  versions:
  - name: v1beta1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: false
    subresources:
      status: {}
--- # main CustomResourceDefinition/triggers.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: Trigger
    listKind: TriggerList
    plural: triggers
    shortNames:
    - tri
    singular: trigger
  scope: Namespaced
  versions:
  - name: v1beta1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: false
    subresources:
      status: {}
--- # main CustomResourceDefinition/triggertemplates.triggers.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggertemplates.triggers.tekton.dev
spec:
  group: triggers.tekton.dev
  names:
    categories:
    - tekton
    - tekton-triggers
    kind: TriggerTemplate
    listKind: TriggerTemplateList
    plural: triggertemplates
    shortNames:
    - tt
    singular: triggertemplate
  scope: Namespaced
  versions:
  - name: v1beta1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: true
    subresources:
      status: {}
  - name: v1alpha1
    schema: sha256:1822104578a9d56e1ba000c0105981fd5fc37b8cee00206c1936135c8060bf6f
    served: true
    storage: false
    subresources:
      status: {}
--- # main CustomResourceDefinition/verificationpolicies.tekton.dev
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: verificationpolicies.tekton.dev
spec:
  group: tekton.dev
  names:
    categories:
    - tekton
    - tekton-pipelines
    kind: VerificationPolicy
    listKind: VerificationPolicyList
    plural: verificationpolicies
    singular: verificationpolicy
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema: sha256:d9de9a0333dff2d7da0d1720b845a70e05352bb31a00ed7dde458a67302987f3
    served: true
    storage: true
--- # main Deployment/pipelines-as-code-controller
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: pipelines-as-code
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: e1267e8f61a95ec3
      labels:
        app: pipelines-as-code-controller
        app.kubernetes.io/component: controller
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: controller
        app.kubernetes.io/part-of: pipelines-as-code
        app.kubernetes.io/version: v0.50.0
    spec:
      containers:
      - command:
        - /ko-app/pipelines-as-code-controller
        env:
        - name: CONFIG_LOGGING_NAME
          value: pac-config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: pipelines-as-code-config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: K_SINK_TIMEOUT
          value: "30"
        - name: PAC_CONTROLLER_CONFIGMAP
          value: pipelines-as-code
        - name: PAC_CONTROLLER_LABEL
          value: default
        - name: PAC_CONTROLLER_SECRET
          value: pipelines-as-code-secret
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: TLS_CERT
          value: cert
        - name: TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: TLS_CURVE_PREFERENCES
          value: X25519,P256
        - name: TLS_KEY
          value: key
        - name: TLS_MIN_VERSION
          value: "1.2"
        - name: TLS_SECRET_NAME
          value: pipelines-as-code-tls-secret
        image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-controller:v0.50.0
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /live
            port: api
          periodSeconds: 15
        name: pac-controller
        ports:
        - containerPort: 8082
          name: api
        - containerPort: 9090
          name: metrics
        readinessProbe:
          httpGet:
            path: /live
            port: api
          periodSeconds: 15
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/pipelines-as-code/tls
          name: tls
          readOnly: true
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: pipelines-as-code-controller
      volumes:
      - name: tls
        secret:
          optional: true
          secretName: pipelines-as-code-tls-secret
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/pipelines-as-code-watcher
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: watcher
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: watcher
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: watcher
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: watcher
      app.kubernetes.io/part-of: pipelines-as-code
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: e1267e8f61a95ec3
      labels:
        app: pipelines-as-code-watcher
        app.kubernetes.io/component: watcher
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: watcher
        app.kubernetes.io/part-of: pipelines-as-code
        app.kubernetes.io/version: v0.50.0
    spec:
      containers:
      - command:
        - /ko-app/pipelines-as-code-watcher
        env:
        - name: CONFIG_LEADERELECTION_NAME
          value: pac-watcher-config-leader-election
        - name: CONFIG_LOGGING_NAME
          value: pac-config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: pipelines-as-code-config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/pipelinesascode
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-watcher:v0.50.0
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /live
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        name: pac-watcher
        ports:
        - containerPort: 9090
          name: metrics
        - containerPort: 8080
          name: probes
        readinessProbe:
          httpGet:
            path: /live
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: pipelines-as-code-watcher
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/pipelines-as-code-webhook
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: pipelines-as-code
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: 3bf04f91503fe01f
      labels:
        app: pipelines-as-code-webhook
        app.kubernetes.io/component: webhook
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: webhook
        app.kubernetes.io/part-of: pipelines-as-code
        app.kubernetes.io/version: v0.50.0
    spec:
      containers:
      - command:
        - /ko-app/pipelines-as-code-webhook
        env:
        - name: CONFIG_LEADERELECTION_NAME
          value: pac-webhook-config-leader-election
        - name: CONFIG_LOGGING_NAME
          value: pac-config-logging
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/pipelinesascode
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: WEBHOOK_SECRET_NAME
          value: pipelines-as-code-webhook-certs
        - name: WEBHOOK_SERVICE_NAME
          value: pipelines-as-code-webhook
        - name: WEBHOOK_TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: WEBHOOK_TLS_MIN_VERSION
          value: "1.2"
        image: ghcr.io/tektoncd/pipelines-as-code/pipelines-as-code-webhook:v0.50.0
        imagePullPolicy: IfNotPresent
        name: pac-webhook
        ports:
        - containerPort: 8443
          name: https-webhook
        - containerPort: 9090
          name: metrics
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          failureThreshold: 300
          initialDelaySeconds: 5
          periodSeconds: 2
          tcpSocket:
            port: https-webhook
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: pipelines-as-code-webhook
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-chains-controller
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-chains
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        openshift-pipelines.org/config-checksum: 0cfa43448c50e882
      labels:
        app: tekton-chains-controller
        app.kubernetes.io/component: controller
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: controller
        app.kubernetes.io/part-of: tekton-chains
        app.kubernetes.io/version: v0.29.1
        pipeline.tekton.dev/release: v0.29.1
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: controller
                  app.kubernetes.io/instance: default
                  app.kubernetes.io/name: controller
                  app.kubernetes.io/part-of: tekton-chains
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - env:
        - name: CONFIG_LEADERELECTION_NAME
          value: tekton-chains-config-leader-election
        - name: CONFIG_OBSERVABILITY_NAME
          value: tekton-chains-config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/chains
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: TUF_ROOT
          value: /home/nonroot/.sigstore/root
        image: ghcr.io/tektoncd/chains/github.com/tektoncd/chains/cmd/controller:v0.29.1@sha256:682380b77418c660fb0b7c358ab6e0f81590f68475acadbee420359591eb5f71
        imagePullPolicy: IfNotPresent
        name: tekton-chains-controller
        ports:
        - containerPort: 9090
          name: metrics
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/signing-secrets
          name: signing-secrets
        - mountPath: /var/run/sigstore/cosign
          name: oidc-info
        - mountPath: /home/nonroot/.sigstore
          name: sigstore-cache
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-chains-controller
      volumes:
      - name: signing-secrets
        secret:
          secretName: signing-secrets
      - name: oidc-info
        projected:
          sources:
          - serviceAccountToken:
              audience: sigstore
              expirationSeconds: 600
              path: oidc-token
      - emptyDir:
          medium: Memory
          sizeLimit: 50Mi
        name: sigstore-cache
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-events-controller
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: events
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: events
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: events
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: events
      app.kubernetes.io/part-of: tekton-pipelines
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: c6c4eb7258d2ddc6
      labels:
        app: tekton-events-controller
        app.kubernetes.io/component: events
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: events
        app.kubernetes.io/part-of: tekton-pipelines
        app.kubernetes.io/version: v1.15.0
        pipeline.tekton.dev/release: v1.15.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
      containers:
      - env:
        - name: CONFIG_DEFAULTS_NAME
          value: config-defaults
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-events
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: SSL_CERT_DIR
          value: /etc/ssl/certs
        - name: SSL_CERT_FILE
          value: /etc/config-registry-cert/cert
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.15.0@sha256:050f4ae0fee5d2f9b9a9b9a6270b131c0b0ecd8a1c24707746aa18d10b435604
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /health
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        name: tekton-events-controller
        ports:
        - containerPort: 9090
          name: metrics
        - containerPort: 8080
          name: probes
        - containerPort: 8008
          name: profiling
        readinessProbe:
          httpGet:
            path: /readiness
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/config-logging
          name: config-logging
        - mountPath: /etc/config-registry-cert
          name: config-registry-cert
        - mountPath: /etc/ssl/certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /etc/ssl/certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-events-controller
      volumes:
      - configMap:
          name: config-logging
        name: config-logging
      - configMap:
          name: config-registry-cert
        name: config-registry-cert
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-pipelines-controller
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-pipelines
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: d49b514591df0ae9
      labels:
        app: tekton-pipelines-controller
        app.kubernetes.io/component: controller
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: controller
        app.kubernetes.io/part-of: tekton-pipelines
        app.kubernetes.io/version: v1.15.0
        pipeline.tekton.dev/release: v1.15.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: controller
                  app.kubernetes.io/instance: default
                  app.kubernetes.io/name: controller
                  app.kubernetes.io/part-of: tekton-pipelines
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - -entrypoint-image
        - ghcr.io/tektoncd/pipeline/entrypoint-bff0a22da108bc2f16c818c97641a296:v1.15.0@sha256:1ae5944a51f5c5f19e575de5abf268ea7a49a3a54bdad411cf27e3142af5f5c0
        - -nop-image
        - ghcr.io/tektoncd/pipeline/nop-8eac7c133edad5df719dc37b36b62482:v1.15.0@sha256:f49260b33c3142f8224d26d6204b15b96b312997a169bc79fe4792981af9580c
        - -shell-image
        - cgr.dev/chainguard/busybox@sha256:19f02276bf8dbdd62f069b922f10c65262cc34b710eea26ff928129a736be791
        - -shell-image-win
        - mcr.microsoft.com/powershell:nanoserver@sha256:b6d5ff841b78bdf2dfed7550000fd4f3437385b8fa686ec0f010be24777654d6
        - -sidecarlogresults-image
        - ghcr.io/tektoncd/pipeline/sidecarlogresults-7501c6a20d741631510a448b48ab098f:v1.15.0@sha256:9dbe5ed48cce1324daa49784c6fc729d8b62a7c0d15c9656126bdada1a870b98
        - -workingdirinit-image
        - ghcr.io/tektoncd/pipeline/workingdirinit-0c558922ec6a1b739e550e349f2d5fc1:v1.15.0@sha256:fc38f8bc3c196e8f7cc2c22ea19194afd093175a23c9ab1b900cb150fd38307f
        - -disable-ha=false
        env:
        - name: CONFIG_DEFAULTS_NAME
          value: config-defaults
        - name: CONFIG_FEATURE_FLAGS_NAME
          value: feature-flags
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-controller
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: CONFIG_SPIRE
          value: config-spire
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/pipeline
        - name: SSL_CERT_DIR
          value: /etc/ssl/certs
        - name: SSL_CERT_FILE
          value: /etc/config-registry-cert/cert
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/tektoncd/pipeline/controller-10a3e32792f33651396d02b6855a6e36:v1.15.0@sha256:ed33d9696b882716ab58062ec928828d5c15f4f9bac94661fb6b76ea5d27ff17
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /health
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        name: tekton-pipelines-controller
        ports:
        - containerPort: 9090
          name: metrics
        - containerPort: 8080
          name: probes
        - containerPort: 8008
          name: profiling
        readinessProbe:
          httpGet:
            path: /readiness
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/config-logging
          name: config-logging
        - mountPath: /etc/config-registry-cert
          name: config-registry-cert
        - mountPath: /etc/ssl/certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /etc/ssl/certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-pipelines-controller
      volumes:
      - configMap:
          name: config-logging
        name: config-logging
      - configMap:
          name: config-registry-cert
        name: config-registry-cert
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-pipelines-remote-resolvers
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: resolvers
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: resolvers
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-remote-resolvers
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: resolvers
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: resolvers
      app.kubernetes.io/part-of: tekton-pipelines
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: c6c4eb7258d2ddc6
      labels:
        app: tekton-pipelines-resolvers
        app.kubernetes.io/component: resolvers
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: resolvers
        app.kubernetes.io/part-of: tekton-pipelines
        app.kubernetes.io/version: v1.15.0
        pipeline.tekton.dev/release: v1.15.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: resolvers
                  app.kubernetes.io/instance: default
                  app.kubernetes.io/name: resolvers
                  app.kubernetes.io/part-of: tekton-pipelines
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - command:
        - /sbin/tini
        - --
        - /ko-app/resolvers
        env:
        - name: ARTIFACT_HUB_API
          value: https://artifacthub.io/
        - name: CONFIG_FEATURE_FLAGS_NAME
          value: feature-flags
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-resolvers
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: GIT_SSL_CAINFO
          value: /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/resolution
        - name: PROBES_PORT
          value: "8080"
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: TEKTON_HUB_API
        image: ghcr.io/tektoncd/pipeline/resolvers-ff86b24f130c42b88983d3c13993056d:v1.15.0@sha256:fac274d8185ad9f3ef14ab8f1a316d92c478254c7d17efa52bc60f1899a889d2
        imagePullPolicy: IfNotPresent
        name: controller
        ports:
        - containerPort: 9090
          name: metrics
        - containerPort: 8080
          name: probes
        - containerPort: 8008
          name: profiling
        resources:
          limits:
            cpu: "1"
            memory: 4Gi
          requests:
            cpu: 100m
            memory: 100Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /tmp
          name: tmp-clone-volume
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-pipelines-resolvers
      volumes:
      - emptyDir:
          sizeLimit: 4Gi
        name: tmp-clone-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-pipelines-webhook
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
spec:
  selector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: tekton-pipelines
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: c6c4eb7258d2ddc6
      labels:
        app: tekton-pipelines-webhook
        app.kubernetes.io/component: webhook
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: webhook
        app.kubernetes.io/part-of: tekton-pipelines
        app.kubernetes.io/version: v1.15.0
        pipeline.tekton.dev/release: v1.15.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: webhook
                  app.kubernetes.io/instance: default
                  app.kubernetes.io/name: webhook
                  app.kubernetes.io/part-of: tekton-pipelines
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - env:
        - name: CONFIG_FEATURE_FLAGS_NAME
          value: feature-flags
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-webhook
        - name: CONFIG_LOGGING_NAME
          value: config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/pipeline
        - name: PROBES_PORT
          value: "8080"
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: WEBHOOK_ADMISSION_CONTROLLER_NAME
          value: webhook.pipeline.tekton.dev
        - name: WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP
          value: "true"
        - name: WEBHOOK_PORT
          value: "8443"
        - name: WEBHOOK_SECRET_NAME
          value: webhook-certs
        - name: WEBHOOK_SERVICE_NAME
          value: tekton-pipelines-webhook
        - name: WEBHOOK_TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: WEBHOOK_TLS_MIN_VERSION
          value: "1.2"
        image: ghcr.io/tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.15.0@sha256:660a4a3bc55eaafcf8672d2c8c2469d9cf0e6090cd367a3d4bac82f834487947
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /health
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        name: webhook
        ports:
        - containerPort: 8443
          name: https-webhook
        - containerPort: 9090
          name: metrics
        - containerPort: 8080
          name: probes
        - containerPort: 8008
          name: profiling
        readinessProbe:
          httpGet:
            path: /readiness
            port: probes
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            cpu: 500m
            memory: 500Mi
          requests:
            cpu: 100m
            memory: 100Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-pipelines-webhook
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-results-api
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-api
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-api
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        openshift-pipelines.org/config-checksum: 1c3c081cb2619942
      labels:
        app: tekton-results-api
        app.kubernetes.io/name: tekton-results-api
        app.kubernetes.io/part-of: tekton-results
        app.kubernetes.io/version: v0.20.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: tekton-results-api
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - env:
        - name: DB_HOST
          value: tekton-results-postgres-service.openshift-pipelines.svc.cluster.local
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              key: POSTGRES_PASSWORD
              name: tekton-results-postgres
        - name: DB_USER
          valueFrom:
            secretKeyRef:
              key: POSTGRES_USER
              name: tekton-results-postgres
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: LOGGING_PLUGIN_TLS_VERIFICATION_DISABLE
          value: "false"
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: TLS_MIN_VERSION
          value: "1.2"
        image: ghcr.io/tektoncd/results/api-b1b7ffa9ba32f7c3020c3b68830b30a8:v0.20.0@sha256:b0d55e887a79d195d9964f42c3a1dc7967fb08f5307c350ab51905f9897a34ff
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /healthz
            port: 8080
            scheme: HTTPS
          initialDelaySeconds: 5
        name: api
        readinessProbe:
          httpGet:
            path: /healthz
            port: 8080
            scheme: HTTPS
          initialDelaySeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          failureThreshold: 10
          httpGet:
            path: /healthz
            port: 8080
            scheme: HTTPS
          initialDelaySeconds: 5
        volumeMounts:
        - mountPath: /etc/tekton/results
          name: config
          readOnly: true
        - mountPath: /etc/tls
          name: tls
          readOnly: true
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-results-api
      volumes:
      - configMap:
          name: tekton-results-api-config
        name: config
      - name: tls
        secret:
          secretName: tekton-results-tls
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-results-retention-policy-agent
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-retention-policy-agent
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-retention-policy-agent
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-retention-policy-agent
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        openshift-pipelines.org/config-checksum: f8ba155716ea7423
      labels:
        app: tekton-results-retention-policy-agent
        app.kubernetes.io/name: tekton-results-retention-policy-agent
        app.kubernetes.io/part-of: tekton-results
        app.kubernetes.io/version: v0.20.0
    spec:
      containers:
      - env:
        - name: CONFIG_LOGGING_NAME
          value: tekton-results-config-logging
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef:
              key: POSTGRES_PASSWORD
              name: tekton-results-postgres
        - name: DB_USER
          valueFrom:
            secretKeyRef:
              key: POSTGRES_USER
              name: tekton-results-postgres
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/tektoncd/results/retention-policy-agent-07427b345034d96a9a27896ebb138518:v0.20.0@sha256:59a1fdde49bdbc6a26e5f3e630cbb86641a1848dd25ed587678c519aa6ea0c0f
        imagePullPolicy: IfNotPresent
        name: retention-policy-agent
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/tekton/results
          name: config
          readOnly: true
        - mountPath: /etc/tls
          name: tls
          readOnly: true
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-results-watcher
      volumes:
      - configMap:
          name: tekton-results-api-config
        name: config
      - name: tls
        secret:
          secretName: tekton-results-tls
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-results-watcher
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-watcher
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-watcher
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-watcher
  template:
    metadata:
      annotations:
        cluster-autoscaler.kubernetes.io/safe-to-evict: "false"
        openshift-pipelines.org/config-checksum: 321a8e0ad4f15923
      labels:
        app: tekton-results-watcher
        app.kubernetes.io/name: tekton-results-watcher
        app.kubernetes.io/part-of: tekton-results
        app.kubernetes.io/version: v0.20.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: tekton-results-watcher
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - -api_addr=$(TEKTON_RESULTS_API_SERVICE)
        - -auth_mode=$(AUTH_MODE)
        env:
        - name: AUTH_MODE
          value: token
        - name: CONFIG_LEADERELECTION_NAME
          value: tekton-results-config-leader-election
        - name: CONFIG_LOGGING_NAME
          value: tekton-results-config-logging
        - name: CONFIG_OBSERVABILITY_NAME
          value: tekton-results-config-observability
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/results
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: TEKTON_RESULTS_API_SERVICE
          value: tekton-results-api-service.openshift-pipelines.svc.cluster.local:8080
        image: ghcr.io/tektoncd/results/watcher-83f971ea227fb24157c0c699b824a628:v0.20.0@sha256:a5fb2d24d5c455c62fda7ce80c36b39af1e50d482a4bfdd289f436287f3c21c9
        imagePullPolicy: IfNotPresent
        name: watcher
        ports:
        - containerPort: 9090
          name: metrics
        - containerPort: 8008
          name: profiling
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /etc/tls
          name: tls
          readOnly: true
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-results-watcher
      volumes:
      - name: tls
        secret:
          secretName: tekton-results-tls
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-triggers-controller
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-controller
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-triggers
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: 4414212987bf91fa
      labels:
        app: tekton-triggers-controller
        app.kubernetes.io/component: controller
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: controller
        app.kubernetes.io/part-of: tekton-triggers
        app.kubernetes.io/version: v0.37.0
        triggers.tekton.dev/release: v0.37.0
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: kubernetes.io/os
                operator: NotIn
                values:
                - windows
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: controller
                  app.kubernetes.io/instance: default
                  app.kubernetes.io/name: controller
                  app.kubernetes.io/part-of: tekton-triggers
              topologyKey: kubernetes.io/hostname
            weight: 100
      containers:
      - args:
        - -logtostderr
        - -stderrthreshold=INFO
        - -el-image
        - ghcr.io/tektoncd/triggers/eventlistenersink-7ad1faa98cddbcb0c24990303b220bb8:v0.37.0@sha256:1fa445623620dbf01496306b29eb824ee00030b71d2337e3c43297a1fc286355
        - -el-port=8080
        - -el-events=enable
        - -el-security-context=true
        - -el-read-only-root-filesystem=true
        - -el-readtimeout=5
        - -el-writetimeout=40
        - -el-idletimeout=120
        - -el-timeouthandler=30
        - -el-httpclient-readtimeout=30
        - -el-httpclient-keep-alive=30
        - -el-httpclient-tlshandshaketimeout=10
        - -el-httpclient-responseheadertimeout=10
        - -el-httpclient-expectcontinuetimeout=1
        - -period-seconds=10
        - -failure-threshold=3
        env:
        - name: CONFIG_DEFAULTS_NAME
          value: config-defaults-triggers
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-triggers-controllers
        - name: CONFIG_LOGGING_NAME
          value: config-logging-triggers
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability-triggers
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/triggers
        - name: METRICS_PROMETHEUS_PORT
          value: "9000"
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        image: ghcr.io/tektoncd/triggers/controller-f656ca31de179ab913fa76abc255c315:v0.37.0@sha256:72cfb3e11b906f5cd92c8e84f7b05662520f3e0d669f7db3c6b8fd39867985e9
        imagePullPolicy: IfNotPresent
        name: tekton-triggers-controller
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-triggers-controller
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-triggers-core-interceptors
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: interceptors
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: core-interceptors
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: interceptors
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: core-interceptors
      app.kubernetes.io/part-of: tekton-triggers
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: 4414212987bf91fa
      labels:
        app: tekton-triggers-core-interceptors
        app.kubernetes.io/component: interceptors
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: core-interceptors
        app.kubernetes.io/part-of: tekton-triggers
        app.kubernetes.io/version: v0.37.0
        triggers.tekton.dev/release: v0.37.0
    spec:
      containers:
      - args:
        - -logtostderr
        - -stderrthreshold=INFO
        env:
        - name: CONFIG_LOGGING_NAME
          value: config-logging-triggers
        - name: CONFIG_OBSERVABILITY_NAME
          value: config-observability-triggers
        - name: INTERCEPTOR_TLS_SECRET_NAME
          value: tekton-triggers-core-interceptors-certs
        - name: INTERCEPTOR_TLS_SVC_NAME
          value: tekton-triggers-core-interceptors
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/triggers
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: TLS_MIN_VERSION
          value: "1.2"
        image: ghcr.io/tektoncd/triggers/interceptors-3176d6a3f314c3655b30bfd36e421dd5:v0.37.0@sha256:df3a692bb96010a52a3a9cb64a762bbfdce467b3393fbee28235b341c73b35ae
        imagePullPolicy: IfNotPresent
        lifecycle:
          preStop:
            sleep:
              seconds: 5
        name: tekton-triggers-core-interceptors
        ports:
        - containerPort: 8443
        readinessProbe:
          httpGet:
            path: /ready
            port: 8443
            scheme: HTTPS
          initialDelaySeconds: 5
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-triggers-core-interceptors
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main Deployment/tekton-triggers-webhook
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-webhook
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: tekton-triggers
  template:
    metadata:
      annotations:
        openshift-pipelines.org/config-checksum: 9422a909b0f0a72c
      labels:
        app: tekton-triggers-webhook
        app.kubernetes.io/component: webhook
        app.kubernetes.io/instance: default
        app.kubernetes.io/name: webhook
        app.kubernetes.io/part-of: tekton-triggers
        app.kubernetes.io/version: v0.37.0
        triggers.tekton.dev/release: v0.37.0
    spec:
      containers:
      - env:
        - name: CONFIG_LEADERELECTION_NAME
          value: config-leader-election-triggers-webhook
        - name: CONFIG_LOGGING_NAME
          value: config-logging-triggers
        - name: KUBERNETES_MIN_VERSION
          value: v1.0.0
        - name: METRICS_DOMAIN
          value: tekton.dev/triggers
        - name: SSL_CERT_DIR
          value: /tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs
        - name: SYSTEM_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        - name: WEBHOOK_DISABLE_NAMESPACE_OWNERSHIP
          value: "true"
        - name: WEBHOOK_SECRET_NAME
          value: triggers-webhook-certs
        - name: WEBHOOK_SERVICE_NAME
          value: tekton-triggers-webhook
        - name: WEBHOOK_TLS_CIPHER_SUITES
          value: TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384,TLS_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
        - name: WEBHOOK_TLS_MIN_VERSION
          value: "1.2"
        image: ghcr.io/tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.37.0@sha256:88766079716ddd8fc21754bd750919138bf352a1f6a2fe50c175720fd18c57a2
        imagePullPolicy: IfNotPresent
        name: webhook
        ports:
        - containerPort: 8443
          name: https-webhook
        - containerPort: 9000
          name: metrics
        - containerPort: 8008
          name: profiling
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          failureThreshold: 300
          initialDelaySeconds: 5
          periodSeconds: 2
          tcpSocket:
            port: https-webhook
        volumeMounts:
        - mountPath: /tekton-custom-certs/ca-bundle.crt
          name: config-trusted-cabundle-volume
          readOnly: true
          subPath: ca-bundle.crt
        - mountPath: /tekton-custom-certs/service-ca.crt
          name: config-service-cabundle-volume
          readOnly: true
          subPath: service-ca.crt
        - mountPath: /etc/pki/ca-trust/extracted/pem
          name: config-trusted-system-cabundle-volume
          readOnly: true
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: tekton-triggers-webhook
      volumes:
      - configMap:
          items:
          - key: ca-bundle.crt
            path: ca-bundle.crt
          name: config-trusted-cabundle
        name: config-trusted-cabundle-volume
      - configMap:
          items:
          - key: service-ca.crt
            path: service-ca.crt
          name: config-service-cabundle
        name: config-service-cabundle-volume
      - configMap:
          items:
          - key: ca-bundle.crt
            path: tls-ca-bundle.pem
          name: config-trusted-cabundle
        name: config-trusted-system-cabundle-volume
--- # main HorizontalPodAutoscaler/tekton-pipelines-webhook
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
spec:
  maxReplicas: 5
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 100
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: tekton-pipelines-webhook
--- # main MutatingWebhookConfiguration/webhook.pipeline.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: webhook.pipeline.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-pipelines-webhook
      namespace: openshift-pipelines
  failurePolicy: Fail
  name: webhook.pipeline.tekton.dev
  sideEffects: None
--- # main MutatingWebhookConfiguration/webhook.triggers.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: webhook.triggers.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-triggers-webhook
      namespace: openshift-pipelines
  failurePolicy: Fail
  matchConditions:
  - expression: object == null || !(object.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()
      && request.kind.kind + '/' + object.metadata.?name.orValue('') in ["ClusterTriggerBinding/bitbucket-cloud-pullreq","ClusterTriggerBinding/bitbucket-cloud-pullreq-add-comment","ClusterTriggerBinding/bitbucket-cloud-push","ClusterTriggerBinding/bitbucket-pullreq","ClusterTriggerBinding/bitbucket-pullreq-add-comment","ClusterTriggerBinding/bitbucket-push","ClusterTriggerBinding/github-pullreq","ClusterTriggerBinding/github-pullreq-review-comment","ClusterTriggerBinding/github-push","ClusterTriggerBinding/gitlab-mergereq","ClusterTriggerBinding/gitlab-push","ClusterTriggerBinding/gitlab-review-comment-on-commit","ClusterTriggerBinding/gitlab-review-comment-on-issues","ClusterTriggerBinding/gitlab-review-comment-on-mergerequest","ClusterTriggerBinding/gitlab-review-comment-on-snippet","ClusterInterceptor/bitbucket","ClusterInterceptor/cel","ClusterInterceptor/github","ClusterInterceptor/gitlab","ClusterInterceptor/slack"])
    name: not-the-release
  name: webhook.triggers.tekton.dev
  sideEffects: None
--- # main NetworkPolicy/chains-controller
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: chains-controller
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-chains
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/chains-controller-default-deny
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: chains-controller-default-deny
  namespace: openshift-pipelines
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/part-of: tekton-chains
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pac-controller
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-controller
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - ports:
    - port: 8082
      protocol: TCP
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: pipelines-as-code
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pac-default-deny
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-default-deny
  namespace: openshift-pipelines
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/part-of: pipelines-as-code
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pac-watcher
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-watcher
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: watcher
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: watcher
      app.kubernetes.io/part-of: pipelines-as-code
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pac-webhook
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pac-webhook
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: pipelines-as-code
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pipeline-controller
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipeline-controller
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-pipelines
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pipeline-default-deny
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipeline-default-deny
  namespace: openshift-pipelines
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/part-of: tekton-pipelines
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pipeline-events-controller
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipeline-events-controller
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: events
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: events
      app.kubernetes.io/part-of: tekton-pipelines
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pipeline-resolvers
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipeline-resolvers
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: resolvers
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: resolvers
      app.kubernetes.io/part-of: tekton-pipelines
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/pipeline-webhook
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: pipeline-webhook
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: tekton-pipelines
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/results-api
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: results-api
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  - from:
    - namespaceSelector: {}
    ports:
    - port: 8080
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-api
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/results-default-deny
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: results-default-deny
  namespace: openshift-pipelines
spec:
  podSelector:
    matchExpressions:
    - key: app.kubernetes.io/name
      operator: In
      values:
      - tekton-results-api
      - tekton-results-watcher
      - tekton-results-retention-policy-agent
      - tekton-results-postgres
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/results-postgres
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: results-postgres
  namespace: openshift-pipelines
spec:
  egress:
  - ports:
    - port: 5353
      protocol: UDP
    - port: 5353
      protocol: TCP
    to:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: openshift-dns
      podSelector:
        matchLabels:
          dns.operator.openshift.io/daemonset-dns: default
  ingress:
  - from:
    - podSelector:
        matchLabels:
          app.kubernetes.io/name: tekton-results-api
    - podSelector:
        matchLabels:
          app.kubernetes.io/name: tekton-results-retention-policy-agent
    ports:
    - port: 5432
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-postgres
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/results-retention-policy-agent
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: results-retention-policy-agent
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-retention-policy-agent
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/results-watcher
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: results-watcher
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9090
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-watcher
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/tekton-default-deny
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-default-deny
  namespace: openshift-pipelines
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/part-of: tekton-triggers
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/triggers-controller
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers-controller
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9000
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: controller
      app.kubernetes.io/part-of: tekton-triggers
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/triggers-core-interceptors
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers-core-interceptors
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9000
      protocol: TCP
  - from:
    - namespaceSelector: {}
    ports:
    - port: 8443
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: interceptors
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: core-interceptors
      app.kubernetes.io/part-of: tekton-triggers
  policyTypes:
  - Ingress
  - Egress
--- # main NetworkPolicy/triggers-webhook
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers-webhook
  namespace: openshift-pipelines
spec:
  egress:
  - {}
  ingress:
  - ports:
    - port: 8443
      protocol: TCP
  - from:
    - namespaceSelector:
        matchLabels:
          openshift.io/cluster-monitoring: "true"
    ports:
    - port: 9000
      protocol: TCP
  podSelector:
    matchLabels:
      app.kubernetes.io/component: webhook
      app.kubernetes.io/instance: default
      app.kubernetes.io/name: webhook
      app.kubernetes.io/part-of: tekton-triggers
  policyTypes:
  - Ingress
  - Egress
--- # main Pod/openshift-pipelines-test-check
apiVersion: v1
kind: Pod
metadata:
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
    helm.sh/hook-output-log-policy: hook-failed
    helm.sh/hook-weight: "0"
  labels:
    app: openshift-pipelines-test-check
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-test-check
  namespace: openshift-pipelines
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/os
            operator: NotIn
            values:
            - windows
  containers:
  - command:
    - /bin/sh
    - -c
    - |
      #!/bin/sh
      # What `helm test` runs where there is no agent: a pipeline in a new namespace, with the default ServiceAccount.
      set -eu

      namespace=$$(echo '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": "helm-osp-check-"}}' |
        oc create -f - -o 'jsonpath={.metadata.name}')
      trap 'oc delete namespace "$$namespace" --wait=false' EXIT
      trap 'exit 1' TERM

      # Helm gives a test five minutes.
      deadline=$$(($$(date +%s) + 240))
      until_deadline() {
        until "$$@"; do
          [ "$$(date +%s)" -lt "$$deadline" ] || return 1
          sleep 2
        done
      }
      create() { echo "{\"apiVersion\": \"tekton.dev/v1\", \"kind\": \"$$1\", \"metadata\": {\"name\": \"check\"}, \"spec\": $$2}" | oc -n "$$namespace" create -f -; }
      outcome() { oc -n "$$namespace" get pipelinerun check -o 'jsonpath={.status.conditions[0].status}'; }
      ended() { case $$(outcome) in True | False) ;; *) return 1 ;; esac; }

      until_deadline oc -n "$$namespace" get serviceaccount default -o name
      # The webhook of a new install may still be starting.
      until_deadline create Task "{\"steps\": [{\"name\": \"check\", \"image\": \"$$SHELL_IMAGE\", \"command\": [\"sh\", \"-c\", \"true\"]}]}"
      create Pipeline '{"tasks": [{"name": "check", "taskRef": {"name": "check"}}]}'
      create PipelineRun '{"pipelineRef": {"name": "check"}}'
      if until_deadline ended && [ "$$(outcome)" = True ]; then
        echo "A run in a new namespace succeeds."
      else
        echo "A run in a new namespace does not succeed. The command 'helm osp status' tells why."
        oc -n "$$namespace" get pipelineruns,taskruns -o 'jsonpath={range .items[*]}{.kind}: {.status.conditions[0].message}{"\n"}{end}'
        exit 1
      fi
    env:
    - name: SHELL_IMAGE
      value: cgr.dev/chainguard/busybox@sha256:19f02276bf8dbdd62f069b922f10c65262cc34b710eea26ff928129a736be791
    image: image-registry.openshift-image-registry.svc:5000/openshift/cli:latest
    imagePullPolicy: IfNotPresent
    name: check
    resources:
      requests:
        cpu: 10m
        memory: 128Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      readOnlyRootFilesystem: true
      runAsNonRoot: true
      seccompProfile:
        type: RuntimeDefault
    terminationMessagePolicy: FallbackToLogsOnError
  restartPolicy: Never
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  serviceAccountName: openshift-pipelines-test-check
--- # main Role/openshift-pipelines-read
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-read
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - services
  - endpoints
  - pods
  verbs:
  - get
  - list
  - watch
--- # main Role/pipelines-as-code-controller-role
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller-role
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
--- # main Role/pipelines-as-code-info
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-info
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resourceNames:
  - pipelines-as-code-info
  resources:
  - configmaps
  verbs:
  - get
--- # main Role/pipelines-as-code-watcher-role
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher-role
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/pipelines-as-code-webhook-role
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook-role
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - pipelines-as-code-webhook-certs
  resources:
  - secrets
  verbs:
  - get
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/tekton-chains-info
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-info
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resourceNames:
  - chains-info
  resources:
  - configmaps
  verbs:
  - get
--- # main Role/tekton-chains-leader-election
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-leader-election
  namespace: openshift-pipelines
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/tekton-pipelines-controller
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - feature-flags
  - config-logging
  - config-observability
  - config-registry-cert
  - config-leader-election-controller
  resources:
  - configmaps
  verbs:
  - get
--- # main Role/tekton-pipelines-events-controller
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-events-controller
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - feature-flags
  - config-logging
  - config-observability
  - config-registry-cert
  - config-leader-election-events
  resources:
  - configmaps
  verbs:
  - get
--- # main Role/tekton-pipelines-info
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-info
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resourceNames:
  - pipelines-info
  resources:
  - configmaps
  verbs:
  - get
--- # main Role/tekton-pipelines-leader-election
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-leader-election
  namespace: openshift-pipelines
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/tekton-pipelines-resolvers-namespace-rbac
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-resolvers-namespace-rbac
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - get
  - list
  - watch
  - update
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/tekton-pipelines-webhook
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  - secrets
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - feature-flags
  - config-logging
  - config-observability
  - config-leader-election-webhook
  resources:
  - configmaps
  verbs:
  - get
- apiGroups:
  - ""
  resourceNames:
  - webhook-certs
  resources:
  - secrets
  verbs:
  - get
  - update
--- # main Role/tekton-results-info
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-info
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resourceNames:
  - tekton-results-info
  resources:
  - configmaps
  verbs:
  - get
  - describe
--- # main Role/tekton-triggers-admin-webhook
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-admin-webhook
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - secrets
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
--- # main Role/tekton-triggers-core-interceptors
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resources:
  - configmaps
  verbs:
  - get
  - list
  - watch
--- # main Role/tekton-triggers-info
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-info
  namespace: openshift-pipelines
rules:
- apiGroups:
  - ""
  resourceNames:
  - triggers-info
  resources:
  - configmaps
  verbs:
  - get
--- # main RoleBinding/openshift-pipelines-prometheus-k8s-read-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-prometheus-k8s-read-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: openshift-pipelines-read
subjects:
- kind: ServiceAccount
  name: prometheus-k8s
  namespace: openshift-monitoring
--- # main RoleBinding/pipelines-as-code-controller-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pipelines-as-code-controller-role
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
--- # main RoleBinding/pipelines-as-code-info
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-info
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pipelines-as-code-info
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/pipelines-as-code-watcher-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pipelines-as-code-watcher-role
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-watcher
  namespace: openshift-pipelines
--- # main RoleBinding/pipelines-as-code-webhook-binding
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook-binding
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pipelines-as-code-webhook-role
subjects:
- kind: ServiceAccount
  name: pipelines-as-code-webhook
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-chains-controller-leaderelection
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller-leaderelection
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-chains-leader-election
subjects:
- kind: ServiceAccount
  name: tekton-chains-controller
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-chains-info
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-info
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-chains-info
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/tekton-events-controller-leaderelection
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller-leaderelection
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-leader-election
subjects:
- kind: ServiceAccount
  name: tekton-events-controller
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-controller
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-controller
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-controller-leaderelection
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller-leaderelection
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-leader-election
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-events-controller
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-events-controller
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-events-controller
subjects:
- kind: ServiceAccount
  name: tekton-events-controller
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-info
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-info
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-info
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/tekton-pipelines-resolvers-namespace-rbac
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-resolvers-namespace-rbac
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-resolvers-namespace-rbac
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-resolvers
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-webhook
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-webhook
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-pipelines-webhook-leaderelection
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook-leaderelection
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-pipelines-leader-election
subjects:
- kind: ServiceAccount
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-results-info
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-info
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-results-info
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/tekton-results-route-view-auth
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-route-view-auth
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tekton-results-route-view
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/tekton-triggers-core-interceptors
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-triggers-core-interceptors
subjects:
- kind: ServiceAccount
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
--- # main RoleBinding/tekton-triggers-info
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-info
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-triggers-info
subjects:
- apiGroup: rbac.authorization.k8s.io
  kind: Group
  name: system:authenticated
--- # main RoleBinding/tekton-triggers-webhook-admin
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-webhook-admin
  namespace: openshift-pipelines
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: tekton-triggers-admin-webhook
subjects:
- kind: ServiceAccount
  name: tekton-triggers-webhook
  namespace: openshift-pipelines
--- # main Route/pipelines-as-code-controller
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  annotations:
    haproxy.router.openshift.io/timeout: 600s
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipelines-as-code/route: controller
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
spec:
  port:
    targetPort: http-listener
  tls:
    insecureEdgeTerminationPolicy: Redirect
    termination: edge
  to:
    kind: Service
    name: pipelines-as-code-controller
    weight: 100
  wildcardPolicy: None
--- # main Route/tekton-results-api
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api
  namespace: openshift-pipelines
spec:
  port:
    targetPort: 8080
  tls:
    insecureEdgeTerminationPolicy: Redirect
    termination: reencrypt
  to:
    kind: Service
    name: tekton-results-api-service
    weight: 100
  wildcardPolicy: None
--- # main Secret/pipelines-as-code-webhook-certs
apiVersion: v1
kind: Secret
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook-certs
  namespace: openshift-pipelines
type: Opaque
--- # main Secret/signing-secrets
apiVersion: v1
kind: Secret
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: signing-secrets
  namespace: openshift-pipelines
type: Opaque
--- # main Secret/tekton-results-postgres
apiVersion: v1
data:
  POSTGRES_PASSWORD: 44 random characters
  POSTGRES_USER: cmVzdWx0
kind: Secret
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    helm.toolkit.fluxcd.io/driftDetection: disabled
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-postgres
  namespace: openshift-pipelines
type: Opaque
--- # main Secret/tekton-triggers-core-interceptors-certs
apiVersion: v1
kind: Secret
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors-certs
  namespace: openshift-pipelines
type: Opaque
--- # main Secret/triggers-webhook-certs
apiVersion: v1
kind: Secret
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: triggers-webhook-certs
  namespace: openshift-pipelines
type: Opaque
--- # main Secret/webhook-certs
apiVersion: v1
kind: Secret
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: webhook-certs
  namespace: openshift-pipelines
type: Opaque
--- # main SecurityContextConstraints/pipelines-scc
allowHostDirVolumePlugin: false
allowHostIPC: false
allowHostNetwork: false
allowHostPID: false
allowHostPorts: false
allowPrivilegeEscalation: false
allowPrivilegedContainer: false
allowedCapabilities:
- SETFCAP
apiVersion: security.openshift.io/v1
defaultAddCapabilities: []
fsGroup:
  type: MustRunAs
groups:
- system:cluster-admins
kind: SecurityContextConstraints
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-scc
priority: 10
readOnlyRootFilesystem: false
requiredDropCapabilities:
- MKNOD
runAsUser:
  type: RunAsAny
seLinuxContext:
  type: MustRunAs
supplementalGroups:
  type: RunAsAny
volumes:
- configMap
- csi
- downwardAPI
- emptyDir
- ephemeral
- persistentVolumeClaim
- projected
- secret
--- # main Service/pipelines-as-code-controller
apiVersion: v1
kind: Service
metadata:
  labels:
    app: pipelines-as-code-controller
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-listener
    port: 8080
    protocol: TCP
    targetPort: 8082
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  selector:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: pipelines-as-code
--- # main Service/pipelines-as-code-watcher
apiVersion: v1
kind: Service
metadata:
  labels:
    app: pipelines-as-code-watcher
    app.kubernetes.io/component: watcher
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: watcher
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  selector:
    app.kubernetes.io/component: watcher
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: watcher
    app.kubernetes.io/part-of: pipelines-as-code
--- # main Service/pipelines-as-code-webhook
apiVersion: v1
kind: Service
metadata:
  labels:
    app: pipelines-as-code-webhook
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: https-webhook
    port: 443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: pipelines-as-code
--- # main Service/tekton-chains-metrics
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-chains-controller
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-metrics
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  selector:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-chains
--- # main Service/tekton-events-controller
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-events-controller
    app.kubernetes.io/component: events
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: events
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: http-profiling
    port: 8008
    protocol: TCP
    targetPort: 8008
  - name: probes
    port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/component: events
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: events
    app.kubernetes.io/part-of: tekton-pipelines
--- # main Service/tekton-pipelines-controller
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-pipelines-controller
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: http-profiling
    port: 8008
    protocol: TCP
    targetPort: 8008
  - name: probes
    port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-pipelines
--- # main Service/tekton-pipelines-remote-resolvers
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-pipelines-remote-resolvers
    app.kubernetes.io/component: resolvers
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: resolvers
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-remote-resolvers
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: http-profiling
    port: 8008
    protocol: TCP
    targetPort: 8008
  - name: probes
    port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/component: resolvers
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: resolvers
    app.kubernetes.io/part-of: tekton-pipelines
--- # main Service/tekton-pipelines-webhook
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-pipelines-webhook
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9090
    protocol: TCP
    targetPort: metrics
  - name: http-profiling
    port: 8008
    protocol: TCP
    targetPort: profiling
  - name: https-webhook
    port: 443
    protocol: TCP
    targetPort: https-webhook
  - name: probes
    port: 8080
    protocol: TCP
    targetPort: probes
  selector:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-pipelines
--- # main Service/tekton-results-api-service
apiVersion: v1
kind: Service
metadata:
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: tekton-results-tls
  labels:
    app: tekton-results-api
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-api
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api-service
  namespace: openshift-pipelines
spec:
  ports:
  - name: profiling
    port: 6060
    protocol: TCP
    targetPort: 6060
  - name: prometheus
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: server
    port: 8080
    protocol: TCP
    targetPort: 8080
  selector:
    app.kubernetes.io/name: tekton-results-api
--- # main Service/tekton-results-postgres-service
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-results-postgres
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-postgres
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-postgres-service
  namespace: openshift-pipelines
spec:
  ports:
  - name: postgres
    port: 5432
    protocol: TCP
    targetPort: 5432
  selector:
    app.kubernetes.io/name: tekton-results-postgres
  type: ClusterIP
--- # main Service/tekton-results-watcher
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-results-watcher
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-watcher
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-watcher
  namespace: openshift-pipelines
spec:
  ports:
  - name: metrics
    port: 9090
    protocol: TCP
    targetPort: 9090
  - name: profiling
    port: 8008
    protocol: TCP
    targetPort: 8008
  selector:
    app.kubernetes.io/name: tekton-results-watcher
--- # main Service/tekton-triggers-controller
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-triggers-controller
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-controller
  namespace: openshift-pipelines
spec:
  ports:
  - name: http-metrics
    port: 9000
    protocol: TCP
    targetPort: 9000
  selector:
    app.kubernetes.io/component: controller
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: controller
    app.kubernetes.io/part-of: tekton-triggers
--- # main Service/tekton-triggers-core-interceptors
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-triggers-core-interceptors
    app.kubernetes.io/component: interceptors
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: core-interceptors
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
spec:
  ports:
  - name: https
    port: 8443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/component: interceptors
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: core-interceptors
    app.kubernetes.io/part-of: tekton-triggers
--- # main Service/tekton-triggers-webhook
apiVersion: v1
kind: Service
metadata:
  labels:
    app: tekton-triggers-webhook
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-webhook
  namespace: openshift-pipelines
spec:
  ports:
  - name: https-webhook
    port: 443
    protocol: TCP
    targetPort: 8443
  selector:
    app.kubernetes.io/component: webhook
    app.kubernetes.io/instance: default
    app.kubernetes.io/name: webhook
    app.kubernetes.io/part-of: tekton-triggers
--- # main ServiceAccount/openshift-pipelines-test-check
apiVersion: v1
kind: ServiceAccount
metadata:
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-weight: "-1"
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-test-check
  namespace: openshift-pipelines
--- # main ServiceAccount/pipelines-as-code-controller
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller
  namespace: openshift-pipelines
--- # main ServiceAccount/pipelines-as-code-watcher
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-watcher
  namespace: openshift-pipelines
--- # main ServiceAccount/pipelines-as-code-webhook
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-webhook
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-chains-controller
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: tekton-chains-controller
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-events-controller
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-events-controller
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-pipelines-controller
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-controller
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-pipelines-resolvers
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-resolvers
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-pipelines-webhook
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: tekton-pipelines-webhook
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-results-api
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-api
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-results-watcher
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-watcher
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-triggers-controller
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-controller
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-triggers-core-interceptors
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-core-interceptors
  namespace: openshift-pipelines
--- # main ServiceAccount/tekton-triggers-webhook
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: tekton-triggers-webhook
  namespace: openshift-pipelines
--- # main ServiceMonitor/openshift-chains-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-chains
    app.kubernetes.io/version: v0.29.1
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v0.29.1
  name: openshift-chains-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: tekton-chains-controller
--- # main ServiceMonitor/openshift-pipelines-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: openshift-pipelines-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - honorLabels: true
    interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: tekton-pipelines-controller
--- # main ServiceMonitor/openshift-pipelines-webhook-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: openshift-pipelines-webhook-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: tekton-pipelines-webhook
--- # main ServiceMonitor/openshift-results-api-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-results-api-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: prometheus
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-api
      app.kubernetes.io/part-of: tekton-results
--- # main ServiceMonitor/openshift-results-watcher-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-results-watcher-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-watcher
      app.kubernetes.io/part-of: tekton-results
--- # main ServiceMonitor/openshift-triggers-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: openshift-triggers-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: tekton-triggers-controller
--- # main ServiceMonitor/pipelines-as-code-controller-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-controller-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: pipelines-as-code-controller
--- # main ServiceMonitor/pipelines-as-code-monitor
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: pipelines-as-code-monitor
  namespace: openshift-pipelines
spec:
  endpoints:
  - interval: 10s
    port: http-metrics
  jobLabel: app
  namespaceSelector:
    matchNames:
    - openshift-pipelines
  selector:
    matchLabels:
      app: pipelines-as-code-watcher
--- # main StatefulSet/tekton-results-postgres
apiVersion: apps/v1
kind: StatefulSet
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/name: tekton-results-postgres
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: tekton-results-postgres
  namespace: openshift-pipelines
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tekton-results-postgres
  serviceName: postgres
  template:
    metadata:
      annotations:
        post.hook.backup.velero.io/command: '["rm","-f","/var/lib/pgsql/data/velero.dump"]'
        post.hook.backup.velero.io/container: postgres
        pre.hook.backup.velero.io/command: '["/bin/sh","-ec","cd /var/lib/pgsql/data;
          rm -f velero.dump; trap ''rm -f velero.part'' EXIT; ulimit -c 0; ulimit
          -f $(df -Pk . | { read -r _; read -r _ _ _ free _; echo $free; }); pg_dump
          --format=custom --file=velero.part --host=127.0.0.1 --username=\"$POSTGRESQL_USER\"
          \"$POSTGRESQL_DATABASE\"; mv velero.part velero.dump"]'
        pre.hook.backup.velero.io/container: postgres
        pre.hook.backup.velero.io/timeout: 1h
      labels:
        app: tekton-results-postgres
        app.kubernetes.io/name: tekton-results-postgres
        app.kubernetes.io/part-of: tekton-results
        app.kubernetes.io/version: v0.20.0
    spec:
      containers:
      - env:
        - name: PGDATA
          value: /var/lib/pgsql/data
        - name: POSTGRESQL_DATABASE
          valueFrom:
            configMapKeyRef:
              key: POSTGRES_DB
              name: tekton-results-postgres
        - name: POSTGRESQL_PASSWORD
          valueFrom:
            secretKeyRef:
              key: POSTGRES_PASSWORD
              name: tekton-results-postgres
        - name: POSTGRESQL_USER
          valueFrom:
            secretKeyRef:
              key: POSTGRES_USER
              name: tekton-results-postgres
        image: quay.io/sclorg/postgresql-15-c9s:20260617
        imagePullPolicy: IfNotPresent
        lifecycle:
          preStop:
            exec:
              command:
              - /bin/sh
              - -c
              - kill -INT 1
        livenessProbe:
          failureThreshold: 6
          tcpSocket:
            port: postgredb
          timeoutSeconds: 5
        name: postgres
        ports:
        - containerPort: 5432
          name: postgredb
        readinessProbe:
          exec:
            command:
            - pg_isready
            - --quiet
            - --host=127.0.0.1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 50m
            memory: 128Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: false
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        startupProbe:
          exec:
            command:
            - pg_isready
            - --quiet
            - --host=127.0.0.1
          failureThreshold: 43200
          periodSeconds: 2
          timeoutSeconds: 5
        volumeMounts:
        - mountPath: /var/lib/pgsql/data
          name: postgredb
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: postgredb
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
--- # main TektonResult/result
apiVersion: operator.tekton.dev/v1alpha1
kind: TektonResult
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-results
    app.kubernetes.io/version: v0.20.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: result
spec:
  disabled: false
  is_external_db: false
  targetNamespace: openshift-pipelines
--- # main ValidatingAdmissionPolicy/openshift-pipelines-crds
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-crds
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: oldObject.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()
      || oldObject.metadata.name in ["clusterinterceptors.triggers.tekton.dev","clustertriggerbindings.triggers.tekton.dev","openshiftpipelineconfigs.config.openshift-pipelines.org","repositories.pipelinesascode.tekton.dev","customruns.tekton.dev","pipelineruns.tekton.dev","pipelines.tekton.dev","resolutionrequests.resolution.tekton.dev","stepactions.tekton.dev","taskruns.tekton.dev","tasks.tekton.dev","verificationpolicies.tekton.dev","eventlisteners.triggers.tekton.dev","interceptors.triggers.tekton.dev","triggerbindings.triggers.tekton.dev","triggers.triggers.tekton.dev","triggertemplates.triggers.tekton.dev"]
    name: ours
  - expression: oldObject.metadata.?annotations[?'openshift-pipelines.org/unprotected'].orValue('')
      != 'true'
    name: protected
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - apiextensions.k8s.io
      apiVersions:
      - '*'
      operations:
      - UPDATE
      - DELETE
      resources:
      - customresourcedefinitions
      scope: '*'
  validations:
  - expression: request.operation != 'DELETE'
    message: Deleting this CRD would delete every object of its kind. To allow it,
      first annotate the CRD with openshift-pipelines.org/unprotected=true.
    reason: Forbidden
  - expression: |-
      request.operation != 'UPDATE' || object.metadata.?ownerReferences.orValue([]).all(r, oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid)) && object.metadata.?labels.orValue({}).all(l,
        !l.startsWith('operators.coreos.com/') && !l.startsWith('olm.') || l in oldObject.metadata.?labels.orValue({})) &&
      ['meta.helm.sh/release-name', 'meta.helm.sh/release-namespace'].all(a,
        !oldObject.metadata.?annotations[?a].hasValue() || object.metadata.?annotations[?a] == oldObject.metadata.?annotations[?a])
    message: This CRD belongs to the openshift-pipelines chart, and the change would
      hand it to another owner. To allow it, first annotate the CRD with openshift-pipelines.org/unprotected=true.
    reason: Forbidden
--- # main ValidatingAdmissionPolicy/openshift-pipelines-data
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-data
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: 'request.resource.resource == ''secrets'' ? oldObject.metadata.name
      in [''signing-secrets'', ''tekton-results-postgres''] && has(oldObject.data)
      : oldObject.metadata.name == ''postgredb-tekton-results-postgres-0'''
    name: holds-data
  - expression: oldObject.metadata.?annotations[?'openshift-pipelines.org/unprotected'].orValue('')
      != 'true'
    name: protected
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        kubernetes.io/metadata.name: openshift-pipelines
    objectSelector: {}
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - UPDATE
      - DELETE
      resources:
      - secrets
      - persistentvolumeclaims
      scope: Namespaced
  validations:
  - expression: request.operation != 'DELETE'
    message: This holds the signing key, the Results database or its password, which
      deleting it would lose. To allow it, first annotate the object with openshift-pipelines.org/unprotected=true.
    reason: Forbidden
  - expression: request.operation != 'UPDATE' || size(variables.before) == 0 || size(variables.after)
      > 0
    message: The change would empty this Secret, as Helm's --force and --force-replace
      and Argo CD's Replace=true do. Leave that option out. To allow it, first annotate
      the object with openshift-pipelines.org/unprotected=true.
    reason: Forbidden
  - expression: request.operation != 'UPDATE' || object.metadata.?ownerReferences.orValue([]).all(r,
      oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid))
    message: The change would hand this to another owner, whose deletion would take
      it along. To allow it, first annotate the object with openshift-pipelines.org/unprotected=true.
    reason: Forbidden
  - expression: request.operation != 'UPDATE' || oldObject.metadata.name != 'tekton-results-postgres'
      || !(request.options.?fieldManager.orValue('') in ['helm', 'helm-controller'])
      || object.metadata.?annotations[?'openshift-pipelines.org/data-from'].hasValue()
      || variables.before.all(key, key in variables.after && variables.after[key]
      == variables.before[key])
    message: 'This revision holds an earlier password of the Results database. Use
      `helm osp rollback`, or `helm upgrade` with that revision''s values: both keep
      the present one.'
    reason: Forbidden
  variables:
  - expression: dyn(oldObject).?data.orValue({})
    name: before
  - expression: dyn(object).?data.orValue({})
    name: after
--- # main ValidatingAdmissionPolicyBinding/openshift-pipelines-crds
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-crds
spec:
  policyName: openshift-pipelines-crds
  validationActions:
  - Deny
--- # main ValidatingAdmissionPolicyBinding/openshift-pipelines-data
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: openshift-pipelines
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: openshift-pipelines-data
spec:
  policyName: openshift-pipelines-data
  validationActions:
  - Deny
--- # main ValidatingWebhookConfiguration/config.webhook.pipeline.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: config.webhook.pipeline.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-pipelines-webhook
      namespace: openshift-pipelines
  failurePolicy: Ignore
  name: config.webhook.pipeline.tekton.dev
  objectSelector:
    matchLabels:
      app.kubernetes.io/part-of: tekton-pipelines
  sideEffects: None
  timeoutSeconds: 2
--- # main ValidatingWebhookConfiguration/config.webhook.triggers.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: config.webhook.triggers.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-triggers-webhook
      namespace: openshift-pipelines
  failurePolicy: Ignore
  name: config.webhook.triggers.tekton.dev
  namespaceSelector:
    matchExpressions:
    - key: triggers.tekton.dev/release
      operator: Exists
  sideEffects: None
  timeoutSeconds: 2
--- # main ValidatingWebhookConfiguration/validation.pipelinesascode.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: pipelines-as-code
    app.kubernetes.io/version: v0.50.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
  name: validation.pipelinesascode.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: pipelines-as-code-webhook
      namespace: openshift-pipelines
  failurePolicy: Fail
  name: validation.pipelinesascode.tekton.dev
  sideEffects: None
--- # main ValidatingWebhookConfiguration/validation.webhook.pipeline.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-pipelines
    app.kubernetes.io/version: v1.15.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    pipeline.tekton.dev/release: v1.15.0
  name: validation.webhook.pipeline.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-pipelines-webhook
      namespace: openshift-pipelines
  failurePolicy: Fail
  name: validation.webhook.pipeline.tekton.dev
  sideEffects: None
--- # main ValidatingWebhookConfiguration/validation.webhook.triggers.tekton.dev
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  labels:
    app.kubernetes.io/managed-by: Helm
    app.kubernetes.io/part-of: tekton-triggers
    app.kubernetes.io/version: v0.37.0
    helm.sh/chart: openshift-pipelines-1.24.0
    openshift-pipelines.org/version: 1.24.0
    triggers.tekton.dev/release: v0.37.0
  name: validation.webhook.triggers.tekton.dev
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: tekton-triggers-webhook
      namespace: openshift-pipelines
  failurePolicy: Fail
  matchConditions:
  - expression: request.operation != 'DELETE' || !oldObject.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()
    name: not-an-uninstall
  - expression: object == null || !(object.metadata.?labels[?'openshift-pipelines.org/version'].hasValue()
      && request.kind.kind + '/' + object.metadata.?name.orValue('') in ["ClusterTriggerBinding/bitbucket-cloud-pullreq","ClusterTriggerBinding/bitbucket-cloud-pullreq-add-comment","ClusterTriggerBinding/bitbucket-cloud-push","ClusterTriggerBinding/bitbucket-pullreq","ClusterTriggerBinding/bitbucket-pullreq-add-comment","ClusterTriggerBinding/bitbucket-push","ClusterTriggerBinding/github-pullreq","ClusterTriggerBinding/github-pullreq-review-comment","ClusterTriggerBinding/github-push","ClusterTriggerBinding/gitlab-mergereq","ClusterTriggerBinding/gitlab-push","ClusterTriggerBinding/gitlab-review-comment-on-commit","ClusterTriggerBinding/gitlab-review-comment-on-issues","ClusterTriggerBinding/gitlab-review-comment-on-mergerequest","ClusterTriggerBinding/gitlab-review-comment-on-snippet","ClusterInterceptor/bitbucket","ClusterInterceptor/cel","ClusterInterceptor/github","ClusterInterceptor/gitlab","ClusterInterceptor/slack"])
    name: not-the-release
  name: validation.webhook.triggers.tekton.dev
  sideEffects: None
--- # main notes
notes: |
  OpenShift Pipelines 1.24.0 is installed in openshift-pipelines.

  To check that it works:

    helm osp check --run

  Without the plugin:

    oc -n openshift-pipelines wait --for=condition=Available --timeout=5m deployments --all

  The Tasks, such as git-clone and buildah, are a second Helm release with the same values. `helm osp apply` installs it.
  With plain Helm, wait until Tekton admits objects, as above, and then run:

    helm get values openshift-pipelines -n openshift-pipelines -o yaml |
      helm upgrade --install openshift-pipelines-catalog charts/openshift-pipelines-catalog -n openshift-pipelines -f -

  Helm cannot label its own namespace. `helm osp apply` does; with plain Helm, run:

    oc label --overwrite namespace openshift-pipelines 'openshift.io/cluster-monitoring=true' 'operator.tekton.dev/disable-proxy=true'

  Without agent.image, this will not happen:
    - new namespaces get the pipeline ServiceAccount and its RoleBindings (`helm osp tenants sync` does it once)
    - new namespaces get the CA bundles (`helm osp tenants sync` does it once)
    - run pods get the proxy settings and the CA bundles, and EventListeners get TLS
    - runs are pruned on a schedule (`helm osp prune` does it once)

  To push the agent's image to the internal registry and start the agent:

    helm osp apply --agent

  Chains signs with the key in the Secret signing-secrets. If that is still empty, run:

    cosign generate-key-pair k8s://openshift-pipelines/signing-secrets

  Never upgrade with --force or --force-replace. They fail half-way, because a policy keeps them from emptying signing-secrets.
