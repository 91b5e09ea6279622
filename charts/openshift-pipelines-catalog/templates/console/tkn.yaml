{{- /* An entry on the console's page Command Line Tools. */}}
{{- include "catalog.render" (list $ "catalog.tknDownload") }}
{{- define "catalog.tknDownload" }}
{{- if include "catalog.hasContent" $ }}
{{- $version := "0.45.0" }}
- apiVersion: console.openshift.io/v1
  kind: ConsoleCLIDownload
  metadata: {name: tkn}
  spec:
    displayName: tkn - the Tekton command line
    description: Starts Pipelines and Tasks, lists their runs, and follows their logs.
    links:
      - text: Download tkn {{ $version }} for Linux, macOS or Windows
        href: https://github.com/tektoncd/cli/releases/tag/v{{ $version }}
{{- end }}
{{- end }}
