#!/usr/bin/env bash

# set_up_registries gives buildah and skopeo their credentials and roots. For each registry they look first in
# $XDG_RUNTIME_DIR, which gets the workspace's file, and then in ~/.docker, where Tekton puts the ServiceAccount's.
set_up_registries() {
  XDG_RUNTIME_DIR=$(mktemp -d)
  export XDG_RUNTIME_DIR
  # The image of skopeo names a file that does not exist, and that would end the search.
  [[ -f ${REGISTRY_AUTH_FILE:-} ]] || unset REGISTRY_AUTH_FILE
  if [[ -n $WORKSPACES_DOCKERCONFIG_PATH ]]; then
    local file=$WORKSPACES_DOCKERCONFIG_PATH/config.json
    [[ -f $file ]] || file=$WORKSPACES_DOCKERCONFIG_PATH/.dockerconfigjson
    [[ -f $file ]] || fail "the workspace dockerconfig has neither config.json nor .dockerconfigjson."
    mkdir "$XDG_RUNTIME_DIR/containers"
    cat "$file" >"$XDG_RUNTIME_DIR/containers/auth.json"
    unset REGISTRY_AUTH_FILE
  fi
  # shellcheck disable=SC2154 # lib/trust.sh sets it.
  if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
}
