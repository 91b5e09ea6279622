{{- /* The console's Import from Git finds these by their labels, and copies one into the user's namespace. */}}
{{- include "catalog.render" (list $ "catalog.pipelineTemplates") }}
{{- define "catalog.pipelineTemplates" }}
{{- if and $.osp.values.catalog.pipelineTemplates $.osp.values.catalog.tasks }}
{{- $targets := dict
  "openshift" (dict "suffix" "" "text" "waits for a DeploymentConfig to roll it out")
  "kubernetes" (dict "suffix" "-deployment" "text" "waits for a Deployment to roll it out")
  "knative" (dict "suffix" "-knative" "text" "runs it as a Knative service") }}
{{- range $build := list "buildah"
  "s2i-dotnet" "s2i-go" "s2i-java" "s2i-nodejs" "s2i-perl" "s2i-php" "s2i-python" "s2i-ruby" }}
{{- range $type, $target := $targets }}
- apiVersion: tekton.dev/v1
  kind: Pipeline
  metadata:
    name: {{ $build }}{{ $target.suffix }}
    namespace: openshift
    labels:
      pipeline.openshift.io/type: {{ $type }}
      {{- if eq $build "buildah" }}
      pipeline.openshift.io/strategy: docker
      {{- else }}
      # The name of the builder's ImageStream.
      pipeline.openshift.io/runtime: {{ eq $build "s2i-go" | ternary "golang" (trimPrefix "s2i-" $build) }}
      {{- end }}
  spec:
    description: Clones a repository, builds an image with {{ $build }}, and {{ $target.text }}.
    {{- include "catalog.pipeline.spec" (list $ $build $type) | nindent 4 }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
