#!/bin/sh
# Leaves a release's fields to Argo CD alone. While Helm's field manager shares
# them, a setting that leaves the values stays in the cluster.
#
# Run it after Argo CD's first sync: hand-to-argocd.sh [RELEASE [NAMESPACE]]
# It changes nothing but metadata.managedFields, and can be run again.
set -eu
release=${1:-openshift-pipelines}
namespace=${2:-openshift-pipelines}

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
helm get manifest "$release" -n "$namespace" >"$work/manifest.yaml"

# A line for each of Helm's entries in an object that Argo CD has applied: the entry's index, then the object.
cat >"$work/template" <<'END'
{{- range $object := .items }}
  {{- $applied := false }}
  {{- range .metadata.managedFields }}{{ if eq .manager "argocd-controller" }}{{ $applied = true }}{{ end }}{{ end }}
  {{- range $index, $entry := .metadata.managedFields }}
    {{- if and $applied (eq .manager "helm") }}
      {{- printf "%d {\"apiVersion\": %q, \"kind\": %q, " $index $object.apiVersion $object.kind }}
      {{- printf "\"metadata\": {\"name\": %q, \"namespace\": %q}}\n" $object.metadata.name (or $object.metadata.namespace "") }}
    {{- end }}
  {{- end }}
{{- end -}}
END
kubectl get -f "$work/manifest.yaml" --ignore-not-found --show-managed-fields -o go-template-file="$work/template" >"$work/entries"
if [ ! -s "$work/entries" ]; then
  echo "Helm and Argo CD share no object of $release. If Argo CD has not synced it yet, do that first." >&2
  exit
fi

# The last entry goes first, so that the indexes of the others hold.
cut -d ' ' -f 1 "$work/entries" | sort -nru | while read -r index; do
  entry=/metadata/managedFields/$index
  sed -n "s/^$index //p" "$work/entries" | kubectl patch -f - --type=json -o name \
    -p "[{\"op\": \"test\", \"path\": \"$entry/manager\", \"value\": \"helm\"}, {\"op\": \"remove\", \"path\": \"$entry\"}]"
done
