{{/* What the agent expects to exist. escape-hatch.yaml renders it, after the objects that it lists. */}}
{{- define "osp.agent.inventory" }}
{{- $members := list }}
{{- range $key, $object := $.osp.rendered }}
  {{- if regexMatch "^(Deployment|StatefulSet|Service|(Mutating|Validating)WebhookConfiguration)/" $key }}
    {{- $members = append $members (merge (dict "kind" $object.kind "name" $object.metadata.name) (pick ($object.spec | default dict) "replicas")) }}
  {{- end }}
{{- end }}
- configMap: {name: openshift-pipelines-agent-inventory, data: {members.json: {{ toJson $members | toJson }}}}
{{- end }}
