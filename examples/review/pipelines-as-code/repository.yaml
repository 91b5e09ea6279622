# Apply this once. The other two files go into the repository's .tekton/ folder.
apiVersion: pipelinesascode.tekton.dev/v1alpha1
kind: Repository
metadata:
  name: pipelines-config
  namespace: pipelines-config
spec:
  url: https://git.example.com/platform/pipelines-config
  concurrency_limit: 1
  settings:
    # Without this, a pull request could rewrite its own PipelineRun to run as config-update.
    pipelinerun_provenance: default_branch
  params:
    - name: osp_image
      value: registry.example.com/ci/helm-osp:1.24.0
