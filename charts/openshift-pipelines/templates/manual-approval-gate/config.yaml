{{- include "osp.render" (list $ "manual-approval-gate" "osp.manual-approval-gate.config") }}
{{- define "osp.manual-approval-gate.config" }}
- configMap: manual-approval-config-leader-election
- info: {}
{{- end }}
