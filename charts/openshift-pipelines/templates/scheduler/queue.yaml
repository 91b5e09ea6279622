{{- include "osp.render" (list $ "scheduler" "osp.scheduler.queue") }}
{{- define "osp.scheduler.queue" }}
{{- $s := $.osp.values.scheduler }}
{{- range $name, $value := $s.priorityClasses }}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: WorkloadPriorityClass, metadata: {name: {{ toJson $name }}}, value: {{ toJson $value }}}
{{- end }}
{{- if hasKey $s "maxRuns" }}
{{- $quotas := set (deepCopy $s.quotas) "tekton.dev/pipelineruns" $s.maxRuns }}
- {apiVersion: kueue.x-k8s.io/v1beta2, kind: ResourceFlavor, metadata: {name: openshift-pipelines}}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata: {name: openshift-pipelines}
  spec:
    namespaceSelector: {}
    {{- if $s.spokes }}
    admissionChecksStrategy: {admissionChecks: [{name: openshift-pipelines}]}
    {{- end }}
    resourceGroups:
      - coveredResources: {{ keys $quotas | sortAlpha | toJson }}
        flavors:
          - name: openshift-pipelines
            resources:
              {{- range $name, $quota := $quotas }}
              - {name: {{ toJson $name }}, nominalQuota: {{ include "osp.scheduler.quantity" $quota | quote }}}
              {{- end }}
{{- end }}
{{- end }}
