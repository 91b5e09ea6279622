# The default of each of catalog.images, with a digest where one is known. opc has no public image, and uses tkn's.
git: ghcr.io/tektoncd-catalog/git-clone:v1.7.0
# Only the -immutable tags of these two keep their digests. The others are rebuilt daily.
buildah: quay.io/buildah/stable:v1.43.5-immutable@sha256:7c2b605262748ace2c5c57c5550942d0adad57aec82ede3070927722306c0ffb
skopeo: quay.io/skopeo/stable:v1.22.3-immutable@sha256:c0ee1f4edca5c01cb8d5611124f92f3cc47196ecab68aee5d0f90834e00574d5
# This ImageStream has one tag, which follows the cluster's release.
oc: image-registry.openshift-image-registry.svc:5000/openshift/cli:latest
tkn: ghcr.io/tektoncd/plumbing/tkn@sha256:233de6c8b8583a34c2379fa98d42dba739146c9336e8d41b66030484357481ed
kn: gcr.io/knative-releases/knative.dev/client/cmd/kn:v1.23.0
maven: registry.access.redhat.com/ubi9/openjdk-17:1.24
# Its makers publish no other tag.
cache: ghcr.io/openshift-pipelines/tekton-caches/cache:latest
