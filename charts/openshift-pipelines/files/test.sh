#!/bin/sh
# What `helm test` runs where there is no agent: a pipeline in a new namespace, with the default ServiceAccount.
set -eu

namespace=$(echo '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": "helm-osp-check-"}}' |
  oc create -f - -o 'jsonpath={.metadata.name}')
trap 'oc delete namespace "$namespace" --wait=false' EXIT
trap 'exit 1' TERM

# Helm gives a test five minutes.
deadline=$(($(date +%s) + 240))
until_deadline() {
  until "$@"; do
    [ "$(date +%s)" -lt "$deadline" ] || return 1
    sleep 2
  done
}
create() { echo "{\"apiVersion\": \"tekton.dev/v1\", \"kind\": \"$1\", \"metadata\": {\"name\": \"check\"}, \"spec\": $2}" | oc -n "$namespace" create -f -; }
outcome() { oc -n "$namespace" get pipelinerun check -o 'jsonpath={.status.conditions[0].status}'; }
ended() { case $(outcome) in True | False) ;; *) return 1 ;; esac; }

until_deadline oc -n "$namespace" get serviceaccount default -o name
# The webhook of a new install may still be starting.
until_deadline create Task "{\"steps\": [{\"name\": \"check\", \"image\": \"$SHELL_IMAGE\", \"command\": [\"sh\", \"-c\", \"true\"]}]}"
create Pipeline '{"tasks": [{"name": "check", "taskRef": {"name": "check"}}]}'
create PipelineRun '{"pipelineRef": {"name": "check"}}'
if until_deadline ended && [ "$(outcome)" = True ]; then
  echo "A run in a new namespace succeeds."
else
  echo "A run in a new namespace does not succeed. The command 'helm osp status' tells why."
  oc -n "$namespace" get pipelineruns,taskruns -o 'jsonpath={range .items[*]}{.kind}: {.status.conditions[0].message}{"\n"}{end}'
  exit 1
fi
