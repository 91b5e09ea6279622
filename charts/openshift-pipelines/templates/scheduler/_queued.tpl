{{/*
The CEL that tells whether a new PipelineRun goes into the queue. Takes the root context.

A run that names a queue always does, since the controller stops one that has started without its turn. Of the others,
these start at once: those in a namespace that gets no LocalQueue (the twin in Go is tenant.Ignored), the test run of
`check --run`, and those that their creator holds back as Pending, which the controller would start.
*/}}
{{- define "osp.scheduler.queued" }}
  {{- $s := $.osp.values.scheduler }}
  {{- $platform := list "dedicated-admin" "open-cluster-management-agent" "open-cluster-management-agent-addon" }}
  {{- $excluded := concat (list $.Release.Namespace) $platform $s.excludedNamespaces | uniq }}
  {{- print "object.metadata.?labels[?'kueue.x-k8s.io/queue-name'].hasValue()" }}
  {{- if $s.queueNewRuns }}
    {{- print " || object.?spec.?status.orValue('') != 'PipelineRunPending'" }}
    {{- print " && !request.namespace.matches('^(openshift|kube|helm-osp-check)-')" }}
    {{- printf " && !(request.namespace in %s)" (toJson $excluded) }}
  {{- end }}
{{- end }}

{{/* Prints something if tenants get a LocalQueue. Its twin in Go is values.Scheduler.TenantClusterQueue. */}}
{{- define "osp.scheduler.makesLocalQueues" }}
  {{- $s := $.osp.values.scheduler }}
  {{- if and $s.enabled (or (hasKey $s "maxRuns") $s.clusterQueue) }}yes{{ end }}
{{- end }}
