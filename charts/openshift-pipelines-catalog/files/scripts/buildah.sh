#!/usr/bin/env bash
# The Tasks buildah and buildah-ns. The arguments are BUILD_ARGS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/registry.sh
. lib/buildah.sh
. lib/build.sh

set_up_buildah

file=$PWD/$PARAMS_DOCKERFILE
[[ -f $file ]] || file=$context/$PARAMS_DOCKERFILE
[[ -f $file || $PARAMS_DOCKERFILE != /* ]] || file=$PARAMS_DOCKERFILE
[[ -f $file ]] || fail "DOCKERFILE '$PARAMS_DOCKERFILE' is neither in the workspace source nor in CONTEXT."

options=("--file=$file")
for argument; do
  [[ -z $argument ]] || options+=("--build-arg=$argument")
done
if [[ -n $WORKSPACES_RHEL_ENTITLEMENT_PATH ]]; then
  options+=("--volume=$WORKSPACES_RHEL_ENTITLEMENT_PATH:/etc/pki/entitlement:ro")
fi
build_and_push "${options[@]}"
