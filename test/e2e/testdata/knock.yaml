apiVersion: tekton.dev/v1
kind: PipelineRun
metadata: {name: knock, namespace: NAMESPACE}
spec:
  pipelineSpec:
    results: [{name: text, value: $(tasks.knock.results.text)}]
    tasks:
      - name: knock
        taskSpec:
          results: [{name: text}]
          steps:
            - image: IMAGE
              script: |
                knock() {
                  nc -w 3 "tekton-results-$1-service.openshift-pipelines.svc.cluster.local" "$2" -e true && echo open || echo closed
                }
                printf 'api %s, postgres %s' "$(knock api 8080)" "$(knock postgres 5432)" > $(results.text.path)
