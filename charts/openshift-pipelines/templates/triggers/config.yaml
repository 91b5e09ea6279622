{{- include "osp.render" (list $ "triggers" "osp.triggers.config") }}
{{- define "osp.triggers.config" }}
# With this label, the Pipelines webhook validates the flags, as it does upstream.
- configMap: {name: feature-flags-triggers, labels: {app.kubernetes.io/part-of: tekton-pipelines}, data: {labels-exclusion-pattern: ""}}
# Blank, so that the SCC chooses the user and groups of a listener's pod.
{{- $blank := dict "default-run-as-user" "" "default-run-as-group" "" "default-fs-group" "" }}
- configMap: {name: config-defaults-triggers, data: {{ include "osp.defaultServiceAccount" $ | fromJson | merge $blank | toJson }}}
- configMap: config-observability-triggers
- configMap: config-leader-election-triggers-controller
- configMap: config-leader-election-triggers-webhook
- logging:
    name: config-logging-triggers
    loggers: [controller, webhook, eventlistener]
    zap: {disableStacktrace: true, encoderConfig: {timeKey: timestamp, levelKey: severity, messageKey: message}}
- info: {role: tekton-triggers-info}
{{- end }}
