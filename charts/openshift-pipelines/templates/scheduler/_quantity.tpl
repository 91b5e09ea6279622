{{/* A whole number as Kueue writes it back, 2k for 2000, so that it never shows as a difference. */}}
{{- define "osp.scheduler.quantity" }}
  {{- $number := int64 . }}
  {{- $suffix := "" }}
  {{- range list "k" "M" "G" }}
    {{- if and $number (not (mod $number 1000)) }}
      {{- $number = div $number 1000 }}
      {{- $suffix = . }}
    {{- end }}
  {{- end }}
  {{- print $number $suffix }}
{{- end }}
