# One run of pipeline.yaml. Start it with `oc create -f`, which gives each run a name of its own.
apiVersion: tekton.dev/v1
kind: PipelineRun
metadata:
  generateName: hello-
spec:
  pipelineRef:
    name: build-and-deploy
  params:
    - {name: name, value: hello}
    - {name: git-url, value: "https://git.example.com/you/hello.git"}
  workspaces:
    # The volume that carries the source from one pod to the next. It is deleted with the run.
    - name: source
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
