# Clones a repository, builds its Dockerfile, and runs the image. See docs/first-pipeline.md.
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  name: build-and-deploy
spec:
  params:
    - {name: name, type: string, description: "The name of the image, Deployment, Service and Route."}
    - {name: git-url, type: string, description: A repository with a Dockerfile whose image serves port 8080.}
    - {name: git-revision, type: string, default: "", description: "A branch, tag or commit, or the default branch."}
  workspaces:
    - name: source
  tasks:
    - name: clone
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: git-clone}
          - {name: namespace, value: openshift-pipelines}
      params:
        - {name: URL, value: $(params.git-url)}
        - {name: REVISION, value: $(params.git-revision)}
      workspaces:
        - {name: output, workspace: source}

    - name: build
      runAfter: [clone]
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: buildah}
          - {name: namespace, value: openshift-pipelines}
      params:
        - name: IMAGE
          value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/$(params.name)
      workspaces:
        - {name: source, workspace: source}

    # It uses the results of the build, and so runs after it.
    - name: deploy
      taskRef:
        resolver: cluster
        params:
          - {name: kind, value: task}
          - {name: name, value: openshift-client}
          - {name: namespace, value: openshift-pipelines}
      params:
        - name: ARGS
          value: [$(params.name), $(tasks.build.results.IMAGE_URL)@$(tasks.build.results.IMAGE_DIGEST)]
        - name: SCRIPT
          value: |
            name=$1 image=$2
            put() { oc create "$@" --dry-run=client -o yaml | oc apply -f -; }
            put deployment "$name" --image="$image" --port=8080
            put service clusterip "$name" --tcp=8080
            put route edge "$name" --service="$name"
            oc rollout status "deployment/$name"
