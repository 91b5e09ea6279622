{{/* The parts of a Pipeline, as YAML text, for the templates and for the console's samples. */}}

{{/* catalog.taskRef calls a Task of the catalog. Takes (list ROOT TASK). */}}
{{- define "catalog.taskRef" -}}
taskRef:
  resolver: cluster
  params:
    - {name: kind, value: task}
    - {name: name, value: {{ last . }}}
    - {name: namespace, value: {{ (first .).Release.Namespace | toJson }}}
{{- end }}

{{/*
catalog.pipeline.spec clones, builds with the Task BUILD, and ends with the define catalog.pipeline.END.
Takes (list ROOT BUILD END).

The console's Import from Git sets the defaults of these params by name. It gives each workspace a claim of its own,
so there is only one.
*/}}
{{- define "catalog.pipeline.spec" }}
{{- $root := index . 0 }}
{{- $build := index . 1 -}}
params:
  - {name: APP_NAME, type: string, description: The name of the workload that runs the image.}
  - {name: GIT_REPO, type: string, description: The address of the Git repository.}
  - {name: GIT_REVISION, type: string, description: "A branch, tag or commit. Empty is the default branch."}
  - {name: IMAGE_NAME, type: string, description: Where to push the image.}
  - {name: PATH_CONTEXT, type: string, default: ., description: The application's folder in the repository.}
  {{- if eq $build "buildah" }}
  - {name: DOCKERFILE, type: string, default: Dockerfile, description: The Dockerfile's path within PATH_CONTEXT.}
  - {name: BUILD_ENVS, type: array, default: [], description: "Build arguments, each as NAME=value."}
  {{- else }}
  - {name: VERSION, type: string, default: latest, description: The tag of the builder's ImageStream.}
  - {name: BUILD_ENVS, type: array, default: [], description: "Variables of the build and image, each as NAME=value."}
  {{- end }}
workspaces:
  - {name: workspace, description: A volume claim that carries the source from the clone to the build.}
tasks:
  - name: fetch-repository
    {{- include "catalog.taskRef" (list $root "git-clone") | nindent 4 }}
    params:
      - {name: URL, value: $(params.GIT_REPO)}
      - {name: REVISION, value: $(params.GIT_REVISION)}
    workspaces:
      - {name: output, workspace: workspace}
  - name: build
    runAfter: [fetch-repository]
    {{- include "catalog.taskRef" (list $root $build) | nindent 4 }}
    params:
      - {name: IMAGE, value: $(params.IMAGE_NAME)}
      - {name: CONTEXT, value: $(params.PATH_CONTEXT)}
      {{- if eq $build "buildah" }}
      {{- /* The Task would prefer a Dockerfile at the root of the repository to the application's own. */}}
      - {name: DOCKERFILE, value: $(params.PATH_CONTEXT)/$(params.DOCKERFILE)}
      - {name: BUILD_ARGS, value: ["$(params.BUILD_ENVS[*])"]}
      {{- else }}
      - {name: VERSION, value: $(params.VERSION)}
      - {name: ENV_VARS, value: ["$(params.BUILD_ENVS[*])"]}
      {{- end }}
    workspaces:
      - {name: source, workspace: workspace}
  {{- include (print "catalog.pipeline." (index . 2)) $root | nindent 2 }}
{{- end }}

{{/* The console gives the workloads that it creates an image trigger, so these two only wait. */}}
{{- define "catalog.pipeline.openshift" }}
  {{- include "catalog.pipeline.await" (list $ "deploymentconfig") }}
{{- end }}

{{- define "catalog.pipeline.kubernetes" }}
  {{- include "catalog.pipeline.await" (list $ "deployment") }}
{{- end }}

{{- define "catalog.pipeline.await" -}}
- name: deploy
  runAfter: [build]
  {{- include "catalog.taskRef" (list (first .) "openshift-client") | nindent 2 }}
  params:
    - {name: SCRIPT, value: 'oc rollout status "{{ last . }}/$1"'}
    - {name: ARGS, value: [$(params.APP_NAME)]}
{{- end }}

{{/* With an unchanged tag, Knative would see no reason for a new revision. */}}
{{- define "catalog.pipeline.knative" -}}
- name: kn-service-apply
  runAfter: [build]
  {{- include "catalog.taskRef" (list $ "kn") | nindent 2 }}
  params:
    - name: ARGS
      value: [service, apply, $(params.APP_NAME), --image=$(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)]
{{- end }}

{{/* For the samples, whose Deployment may have no image trigger. */}}
{{- define "catalog.pipeline.setImage" -}}
- name: deploy
  runAfter: [build]
  {{- include "catalog.taskRef" (list $ "openshift-client") | nindent 2 }}
  params:
    - name: SCRIPT
      value: |
        oc set image "deployment/$1" "$1=$2"
        oc rollout status "deployment/$1"
    - name: ARGS
      value: [$(params.APP_NAME), $(params.IMAGE_NAME)@$(tasks.build.results.IMAGE_DIGEST)]
{{- end }}
