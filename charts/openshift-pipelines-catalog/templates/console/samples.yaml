{{- /* The console offers these beside its YAML editor: a sample replaces the text, and a snippet is inserted. */}}
{{- include "catalog.render" (list $ "catalog.samples") }}
{{- define "catalog.samples" }}
{{- if include "catalog.hasContent" $ }}
{{- range $name, $sample := dict
  "docker-build-and-deploy-pipeline" (list "buildah" "a repository that has a Dockerfile")
  "s2i-build-and-deploy-pipeline" (list "s2i-java" "a Java application")
  "simple-pipeline" (list "s2i-nodejs" "a Node.js application") }}
{{- include "catalog.sample" (dict
  "name" $name "title" (print "Build and deploy " (last $sample))
  "description" (printf "Clones, builds an image with %s, and gives it to an existing Deployment." (first $sample))
  "yaml" (include "catalog.sample.pipeline" (list $ $name (first $sample)))) }}
{{- end }}

{{- range $task, $source := dict
  "buildah" "a Dockerfile" "s2i-go" "Go source" "s2i-java" "Java source" "s2i-nodejs" "Node.js source"
  "s2i-python" "Python source" }}
{{- include "catalog.sample" (dict
  "name" (print $task "-snippet") "snippet" true "title" (print "Build an image from " $source)
  "description" (printf "An entry of tasks that calls %s, and pushes to the cluster's registry." $task)
  "yaml" (include "catalog.sample.build" (list $ $task))) }}
{{- end }}

{{- include "catalog.sample" (dict
  "name" "openshift-client-snippet" "snippet" true "title" "Run oc"
  "description" "An entry of tasks that runs oc with the rights of the run's ServiceAccount."
  "yaml" (include "catalog.sample.oc" $)) }}
{{- end }}
{{- end }}

{{- define "catalog.sample" }}
- apiVersion: console.openshift.io/v1
  kind: ConsoleYAMLSample
  metadata: {name: {{ .name }}}
  spec:
    targetResource: {apiVersion: tekton.dev/v1, kind: Pipeline}
    title: {{ toJson .title }}
    description: {{ toJson .description }}
    snippet: {{ .snippet | default false }}
    yaml: {{ print .yaml "\n" | toJson }}
{{- end }}

{{/* Takes (list ROOT NAME BUILD). */}}
{{- define "catalog.sample.pipeline" -}}
apiVersion: tekton.dev/v1
kind: Pipeline
metadata:
  name: {{ index . 1 }}
spec:
  {{- include "catalog.pipeline.spec" (list (first .) (last .) "setImage") | nindent 2 }}
{{- end }}

{{/* Takes (list ROOT TASK). */}}
{{- define "catalog.sample.build" -}}
- name: build
  {{- include "catalog.taskRef" . | nindent 2 }}
  params:
    - name: IMAGE
      value: image-registry.openshift-image-registry.svc:5000/$(context.pipelineRun.namespace)/my-app
  workspaces:
    # The Pipeline's workspace that holds the clone.
    - {name: source, workspace: workspace}
{{- end }}

{{- define "catalog.sample.oc" -}}
- name: oc
  {{- include "catalog.taskRef" (list $ "openshift-client") | nindent 2 }}
  params:
    - name: SCRIPT
      value: oc rollout status "deployment/$1"
    # Pass params here. Inside SCRIPT their text would run as code.
    - name: ARGS
      value: [my-app]
{{- end }}
