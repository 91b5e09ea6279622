# What the console makes around a template. The test plays the part of the Deployment's image trigger.
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: NAMESPACE}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 0
      containers: [{name: shop, image: IMAGE}]
---
apiVersion: v1
kind: Service
metadata: {name: shop, namespace: NAMESPACE}
spec: {selector: {app: shop}, ports: [{port: 8080}]}
---
apiVersion: triggers.tekton.dev/v1beta1
kind: EventListener
metadata: {name: push, namespace: NAMESPACE}
spec:
  serviceAccountName: pipeline
  triggers:
    - bindings: [{kind: ClusterTriggerBinding, ref: github-push}]
      template:
        spec:
          params: [{name: git-repo-clone-url}, {name: git-revision}]
          resourcetemplates:
            - apiVersion: tekton.dev/v1
              kind: PipelineRun
              metadata: {name: shop}
              spec:
                pipelineRef:
                  resolver: cluster
                  params:
                    - {name: kind, value: pipeline}
                    - {name: name, value: s2i-nodejs-deployment}
                    - {name: namespace, value: openshift}
                params:
                  - {name: APP_NAME, value: shop}
                  - {name: GIT_REPO, value: $(tt.params.git-repo-clone-url)}
                  - {name: GIT_REVISION, value: $(tt.params.git-revision)}
                  - {name: IMAGE_NAME, value: "image-registry.openshift-image-registry.svc:5000/NAMESPACE/shop"}
                  - {name: BUILD_ENVS, value: [GREETING=good  day]}
                workspaces:
                  - name: workspace
                    volumeClaimTemplate:
                      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
