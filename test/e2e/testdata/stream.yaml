# Each event makes a run of its own name. One that is pending makes no pod, so that events can be frequent.
apiVersion: triggers.tekton.dev/v1beta1
kind: EventListener
metadata: {name: push, namespace: NAMESPACE}
spec:
  serviceAccountName: listener
  triggers:
    - interceptors:
        - ref: {name: cel}
          params: [{name: overlays, value: [{key: name, expression: "'event-' + body.number"}]}]
      bindings: [{name: name, value: $(extensions.name)}, {name: status, value: $(body.status)}]
      template:
        spec:
          params: [{name: name}, {name: status}]
          resourcetemplates:
            - apiVersion: tekton.dev/v1
              kind: PipelineRun
              metadata: {name: $(tt.params.name)}
              spec:
                status: $(tt.params.status)
                pipelineRef: {name: greet}
