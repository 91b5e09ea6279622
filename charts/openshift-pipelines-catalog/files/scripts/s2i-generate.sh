#!/usr/bin/env bash
# The first step of the s2i Tasks. It writes for the second the Containerfile that source-to-image would, the files
# to ignore, and the options for the build. The arguments are ENV_VARS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/registry.sh
. lib/buildah.sh

# variable NAME=VALUE. The value travels as a build argument, so that it needs no quoting and is not in the log.
variable() {
  local name=${1%%=*}
  [[ $1 == *=* && $name =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || return 1
  count=$((count + 1))
  printf '%s\0' "--build-arg=S2I_VALUE_$count=${1#*=}" >>"$out/options"
  # shellcheck disable=SC2016 # buildah expands it.
  printf 'ARG S2I_VALUE_%d\nENV %s="${S2I_VALUE_%d}"\n' "$count" "$name" "$count"
}

# place_script NAME prints what brings assemble or run into the image, and sets $script to its path there.
place_script() {
  script=/tmp/scripts/$1
  if [[ -f $context/.s2i/bin/$1 ]]; then
    echo "COPY --chown=1001:0 --chmod=0755 .s2i/bin/$1 $script"
    echo "!.s2i/bin/$1" >>"$out/ignore"
  elif [[ $scripts_url =~ ^image://(/[A-Za-z0-9_./+-]*)$ ]]; then
    script=${BASH_REMATCH[1]%/}/$1
  elif [[ $scripts_url =~ ^https?://[^[:space:]]+$ ]]; then
    echo "ADD --chown=1001:0 --chmod=0755 ${scripts_url%/}/$1 $script"
  else
    fail "the scripts cannot be taken from '$scripts_url'. Set IMAGE_SCRIPTS_URL to image:///PATH or an https address."
  fi
}

set_up_buildah
builder=${PARAMS_S2I_BUILDER_IMAGE:-$IMAGE_STREAM:${PARAMS_VERSION:-latest}}
refuse_option S2I_BUILDER_IMAGE "$builder"
id=$(run_buildah pull --quiet "$tls_verify" "$builder") ||
  fail "the builder $builder could not be pulled. Check VERSION against the ImageStream, or set S2I_BUILDER_IMAGE."
scripts_url=$(run_buildah inspect --type=image \
  '--format={{index .OCIv1.Config.Labels "io.openshift.s2i.scripts-url"}}' "$id")
scripts_url=${scripts_url:-$PARAMS_IMAGE_SCRIPTS_URL}

out=$SHARED_PATH/s2i count=0
mkdir -p "$out"
printf '%s\0' "--file=$out/Containerfile" "--ignorefile=$out/ignore" >"$out/options"
# .s2iignore has the form of a .dockerignore, which must itself have no effect here.
{
  if [[ -f $context/.s2iignore ]]; then tr -d '\r' <"$context/.s2iignore"; fi
  printf '\n%s' '**/.git' 'lost[+]found' ''
} >"$out/ignore"

{
  echo "FROM $builder"
  echo "LABEL io.openshift.s2i.build.image=\"$builder\""
  if [[ -f $context/.s2i/environment ]]; then
    while read -r line || [[ -n $line ]]; do
      line=${line%$'\r'}
      [[ $line =~ ^([^#=[:space:]]+)[[:space:]]*=[[:space:]]*(.*)$ ]] || continue
      variable "${BASH_REMATCH[1]}=${BASH_REMATCH[2]}" || fail ".s2i/environment has a name that no variable can have."
    done <"$context/.s2i/environment"
  fi
  for assignment; do
    [[ -z $assignment ]] || variable "$assignment" || fail "each element of ENV_VARS must be NAME=value."
  done
  place_script assemble
  assemble=$script
  place_script run
  echo "COPY --chown=1001:0 . /tmp/src"
  echo "USER 1001"
  echo "RUN $assemble"
  echo "CMD $script"
} >"$out/Containerfile"
say "Building on $builder with $assemble."
