{{- include "osp.render" (list $ "results" "osp.results.config") }}
{{- define "osp.results.config" }}
- configMap: {name: tekton-results-api-config, data: {config: {{ include "osp.results.file" $ | toJson }}}}
- configMap: tekton-results-config-results-retention-policy
- configMap: tekton-results-config-observability
- configMap: {name: tekton-results-config-leader-election, data: {{ include "osp.leaderElection" $.osp.values.results.watcher }}}
- logging:
    name: tekton-results-config-logging
    loggers: [watcher]
    zap: {sampling: null, encoderConfig: {timeKey: time, durationEncoder: string}}
- info: {verbs: [get, describe]}
{{- end }}
