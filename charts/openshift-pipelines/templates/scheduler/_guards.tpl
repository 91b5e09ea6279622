{{/* One of osp.guards. Its twins in Go are the checks kueue and queued-runs. */}}
{{- define "osp.guards.scheduler" }}
  {{- $served := $.Capabilities.APIVersions.Has "kueue.x-k8s.io/v1beta2" }}
  {{- if $.osp.values.scheduler.enabled }}
    {{- if not $served }}
      {{- fail "scheduler.enabled: this cluster does not serve kueue.x-k8s.io/v1beta2. Install Kueue 0.15 or newer first." }}
    {{- end }}
  {{- else if $served }}
    {{- $controller := lookup "apps/v1" "Deployment" $.Release.Namespace "tekton-kueue-controller-manager" }}
    {{- if eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" $controller) $.Release.Name }}
      {{- range (lookup "kueue.x-k8s.io/v1beta2" "Workload" "" "").items }}
        {{- $owner := .metadata.ownerReferences | default list | first | default dict }}
        {{- /* The controller removes a Workload's finalizer when its run has ended. */}}
        {{- if and (eq ($owner.kind | default "") "PipelineRun") .metadata.finalizers }}
          {{- fail (printf "scheduler.enabled: the PipelineRun %s/%s still needs the scheduler. Keep that on with scheduler.queueNewRuns=false, and switch it off when the queued runs have ended." .metadata.namespace $owner.name) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
