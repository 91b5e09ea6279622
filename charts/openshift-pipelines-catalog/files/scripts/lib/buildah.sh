#!/usr/bin/env bash

# set_up_buildah sets $context and $tls_verify, and enters the workspace.
set_up_buildah() {
  cd "$WORKSPACES_SOURCE_PATH" || exit
  context=$PARAMS_CONTEXT
  [[ $context == /* ]] || context=$PWD/$context
  [[ -d $context ]] || fail "CONTEXT '$PARAMS_CONTEXT' is no folder in the workspace source."
  # shellcheck disable=SC2034 # The scripts use it.
  tls_verify=--tls-verify=$(unless_false "$PARAMS_TLS_VERIFY")
  set_up_registries
}

run_buildah() {
  local level=warn
  if is_true "$PARAMS_VERBOSE"; then level=info; fi
  buildah "--storage-driver=$PARAMS_STORAGE_DRIVER" "--log-level=$level" "$@"
}
