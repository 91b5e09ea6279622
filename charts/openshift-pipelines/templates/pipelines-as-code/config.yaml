{{- include "osp.render" (list $ "pipelines-as-code" "osp.pipelines-as-code.config") }}
{{- define "osp.pipelines-as-code.config" }}
{{- $pac := $.osp.values.pipelinesAsCode }}
- configMap: {name: pipelines-as-code, data: {{ include "osp.pipelines-as-code.settings" (list $ $pac.settings) }}}
- configMap: pipelines-as-code-config-observability
- configMap: pac-watcher-config-leader-election
- configMap: pac-webhook-config-leader-election
- logging: {name: pac-config-logging, loggers: [pipelinesascode, pac-watcher, pipelines-as-code-webhook]}
# `tkn pac bootstrap` writes the provider here, and the URL where the router chose the host.
- info:
    {{- if and $pac.route.enabled $pac.route.host }}
    data: {controller-url: {{ print "https://" $pac.route.host | toJson }}}
    {{- end }}
{{- end }}
