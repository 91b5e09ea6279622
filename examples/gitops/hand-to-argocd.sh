#!/bin/sh
# Leaves a release's fields to Argo CD alone. While Helm's field manager shares
# them, a setting that leaves the values stays in the cluster.
#
# Run it after Argo CD's first sync: hand-to-argocd.sh [RELEASE [NAMESPACE]]
# It changes only metadata.managedFields, and can be run again. Once Helm has no
# field left, it deletes Helm's records, so that nobody uninstalls by them.
set -eu
release=${1:-openshift-pipelines}
namespace=${2:-openshift-pipelines}

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
helm get manifest "$release" -n "$namespace" >"$work/manifest.yaml"
if [ "$release" = openshift-pipelines ]; then
  # The CRDs of the chart's crds/ folder are in no manifest.
  for crd in clusterinterceptors.triggers clustertriggerbindings.triggers tektonresults.operator; do
    printf -- '---\n{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "%s"}}\n' \
      "$crd.tekton.dev" >>"$work/manifest.yaml"
  done
fi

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

# The last entry goes first, so that the indexes of the others hold.
cut -d ' ' -f 1 "$work/entries" | sort -nru | while read -r index; do
  entry=/metadata/managedFields/$index
  sed -n "s/^$index //p" "$work/entries" | kubectl patch -f - --type=json -o name \
    -p "[{\"op\": \"test\", \"path\": \"$entry/manager\", \"value\": \"helm\"}, {\"op\": \"remove\", \"path\": \"$entry\"}]"
done

# shellcheck disable=SC2016 # $o is the template's.
kubectl get -f "$work/manifest.yaml" --ignore-not-found --show-managed-fields >"$work/left" \
  -o go-template='{{range $o := .items}}{{range .metadata.managedFields}}{{if eq .manager "helm"}}{{$o.kind}}/{{$o.metadata.name}}
{{end}}{{end}}{{end}}'
if [ -s "$work/left" ]; then
  echo "Argo CD has not applied $(sort -u "$work/left" | wc -l) objects of $release, such as $(head -n 1 "$work/left")." >&2
  echo "Sync it with the release's values, and run this again." >&2
  exit
fi
kubectl delete secrets -n "$namespace" -l "owner=helm,name=$release"
