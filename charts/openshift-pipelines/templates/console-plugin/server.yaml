{{- include "osp.render" (list $ "console-plugin" "osp.console-plugin.server") }}
{{- define "osp.console-plugin.server" }}
{{- $name := "pipelines-console-plugin" }}
- workload:
    name: {{ $name }}
    {{- /* OKD 4.22 is the first with Kubernetes 1.35. */}}
    {{- if semverCompare "<1.35.0-0" $.Capabilities.KubeVersion.Version }}
    like: {{ $name }}-legacy
    {{- end }}
    values: consolePlugin
    network: {policy: {{ $name }}, ingress: {console: 8443}, egress: none}
    selector: {app: {{ $name }}, name: {{ $name }}}
    offline: true
    readsAtStart: [{{ $name }}]
    volumes:
      - {name: {{ $name }}-cert, secret: {secretName: {{ $name }}-cert}}
      - {name: nginx-conf, configMap: {name: {{ $name }}}}
      - {name: nginx-tmp, emptyDir: {}}
      - {name: nginx-cache, emptyDir: {}}
      - {name: nginx-run, emptyDir: {}}
    container:
      name: {{ $name }}
      ports: [{containerPort: 8443}]
      volumeMounts:
        - {name: {{ $name }}-cert, mountPath: /var/cert, readOnly: true}
        - {name: nginx-conf, mountPath: /etc/nginx/nginx.conf, subPath: nginx.conf, readOnly: true}
        - {name: nginx-tmp, mountPath: /var/lib/nginx/tmp}
        - {name: nginx-cache, mountPath: /var/cache/nginx}
        - {name: nginx-run, mountPath: /var/run}
    service:
      annotations: {service.beta.openshift.io/serving-cert-secret-name: {{ $name }}-cert}
      ports: {8443-tcp: 8443}
- apiVersion: console.openshift.io/v1
  kind: ConsolePlugin
  metadata: {name: {{ $name }}}
  spec:
    displayName: Pipelines Console Plugin
    i18n: {loadType: Preload}
    backend:
      type: Service
      service: {name: {{ $name }}, namespace: {{ toJson $.Release.Namespace }}, port: 8443, basePath: /}
    proxy:
      - alias: tekton-results-api-service
        authorization: UserToken
        endpoint:
          type: Service
          service: {name: tekton-results-api-service, namespace: {{ toJson $.Release.Namespace }}, port: 8080}
      {{- if (get $.osp.components "multi-cluster").enabled }}
      - alias: multicluster-proxy
        authorization: UserToken
        endpoint:
          type: Service
          service: {name: proxy-aae, namespace: {{ toJson $.Release.Namespace }}, port: 443}
      {{- end }}
{{- end }}
