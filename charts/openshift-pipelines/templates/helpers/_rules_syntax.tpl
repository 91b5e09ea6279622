{{/* The schedules and regular expressions that their readers cannot parse. It is one of osp.rules. */}}
{{- define "osp.rules.syntax" }}
  {{- $v := $.osp.values }}
  {{- $schedules := dict
    "pruner.schedule.cron" $v.pruner.schedule.cron "results.retention.schedule" $v.results.retention.schedule }}
  {{- range $path, $schedule := $schedules }}
    {{- with include "osp.rules.cron" $schedule | splitList "\n" | first }}
      {{- include "osp.fault" (list $path (printf "%q cannot be parsed: %s. Correct it." $schedule .)) }}
    {{- end }}
  {{- end }}
  {{- $controllers := dict "pipelinesAsCode" $v.pipelinesAsCode }}
  {{- range $name, $controller := $v.pipelinesAsCode.extraControllers }}
    {{- $_ := set $controllers (print "pipelinesAsCode.extraControllers." $name) $controller }}
  {{- end }}
  {{- range $path, $controller := $controllers }}
    {{- /* With an empty alternative, an expression matches anything unless it does not compile. */}}
    {{- if not (regexMatch (print "|" (dig "settings" "errorDetection" "regexp" "" $controller)) "") }}
      {{- include "osp.fault" (list (print $path ".settings.errorDetection.regexp")
        "this is not one of Go's regular expressions. Correct it.") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Prints a line for each fault of a schedule. The schema has counted its fields. */}}
{{- define "osp.rules.cron" }}
  {{- $schedule := regexReplaceAll `^(CRON_)?TZ=\S+\s+` (trim .) "" }}
  {{- $macro := `^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(0|([0-9.]+([nuµm]?s|m|h))+))$` }}
  {{- $fields := list
    (list "minute" 0 59 "") (list "hour" 0 23 "") (list "day" 1 31 "")
    (list "month" 1 12 "jan feb mar apr may jun jul aug sep oct nov dec")
    (list "day of the week" 0 6 "sun mon tue wed thu fri sat") }}
  {{- if not (hasPrefix "@" $schedule) }}
    {{- range $i, $text := regexFindAll `\S+` (lower $schedule) 5 }}
      {{- include "osp.rules.cronField" (append (index $fields $i) $text) }}
    {{- end }}
  {{- else if not (regexMatch $macro $schedule) }}
    {{- print "there is no such macro\n" }}
  {{- end }}
{{- end }}

{{/* Takes (list NAME LOWEST HIGHEST WORDS TEXT), where WORDS name the numbers from the lowest on. */}}
{{- define "osp.rules.cronField" }}
  {{- $name := index . 0 }}
  {{- $lowest := index . 1 }}
  {{- $highest := index . 2 }}
  {{- $text := index . 4 }}
  {{- range $i, $word := index . 3 | splitList " " | compact }}
    {{- $text = regexReplaceAll (printf `(^|[-,])%s\b` $word) $text (printf "${1}%d" (add $lowest $i)) }}
  {{- end }}
  {{- range splitList "," $text | compact }}
    {{- $bounds := regexFindAll `\d+` (regexFind `^[+\d][^/]*` .) 2 | default (list (toString $lowest)) }}
    {{- $first := first $bounds | atoi }}
    {{- $last := last $bounds | atoi }}
    {{- if not (regexMatch `^([*?](-[^/]*)?|\+?\d+(-\+?\d+)?)(/\+?0*[1-9]\d*)?$` .) }}
      {{- printf "the %s is no number, range or step\n" $name }}
    {{- else if or (lt $first $lowest) (gt $first $last) (gt $last $highest) }}
      {{- printf "the %s goes from %d up to %d\n" $name $lowest $highest }}
    {{- end }}
  {{- end }}
{{- end }}
