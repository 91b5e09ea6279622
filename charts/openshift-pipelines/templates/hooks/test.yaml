{{- include "osp.render" (list $ "hooks" "osp.hooks.test") }}
{{- define "osp.hooks.test" }}
{{- $v := $.osp.values }}
- hook:
    stage: test
    events: test
    {{- if $v.agent.image }}
    rules:
      # The test uses that token to ask Results for the run.
      - {resources: [serviceaccounts/token], names: [tekton-results-watcher], verbs: [create]}
    {{- else }}
    image: {{ $v.catalog.images.oc | default "image-registry.openshift-image-registry.svc:5000/openshift/cli:latest" | toJson }}
    script: {{ $.Files.Get "files/test.sh" | toJson }}
    env: {SHELL_IMAGE: {{ include "osp.namedImage" (list $ "shell") }}}
    clusterRules:
      - {resources: [namespaces], verbs: [create, delete]}
      - {resources: [serviceaccounts], names: [default], verbs: [get]}
      - {group: tekton.dev, resources: [tasks, pipelines, pipelineruns], verbs: [create]}
      - {group: tekton.dev, resources: [pipelineruns, taskruns], verbs: [get, list]}
    {{- end }}
{{- end }}
