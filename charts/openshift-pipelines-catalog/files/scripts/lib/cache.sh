#!/usr/bin/env bash

# run_cache COMMAND ADDRESS_OPTION PATTERN... runs the tekton-caches binary with the params.
run_cache() {
  local command=$1 options=("$2") insecure=false name param pattern folder
  shift 2
  for pattern; do
    [[ -z $pattern ]] || options+=("--pattern=$pattern")
  done
  if is_true "$PARAMS_INSECURE"; then insecure=true; fi
  # An empty param leaves alone what the pod was given.
  for name in DOCKER_CONFIG GOOGLE_APPLICATION_CREDENTIALS AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE \
    BLOB_QUERY_PARAMS; do
    param=PARAMS_$name
    [[ -z ${!param} ]] || export "$name=${!param}"
  done
  # A pull Secret has the file under another name than the binary expects.
  if [[ -f ${DOCKER_CONFIG:-}/.dockerconfigjson && ! -f ${DOCKER_CONFIG:-}/config.json ]]; then
    folder=$(mktemp -d)
    cat "$DOCKER_CONFIG/.dockerconfigjson" >"$folder/config.json"
    export DOCKER_CONFIG=$folder
  fi
  # shellcheck disable=SC2154 # lib/trust.sh sets it.
  if make_ca_bundle; then export SSL_CERT_FILE=$ca_bundle; fi
  PATH=$PATH:/ko-app cache "$command" "${options[@]}" \
    "--folder=$PARAMS_CACHE_PATH" "--workingdir=$PARAMS_WORKING_DIR" "--insecure=$insecure"
}
