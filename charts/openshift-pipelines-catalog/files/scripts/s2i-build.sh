#!/usr/bin/env bash
# The second step of the s2i Tasks.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/registry.sh
. lib/buildah.sh
. lib/build.sh

set_up_buildah
mapfile -d '' -t options <"$SHARED_PATH/s2i/options"
build_and_push "${options[@]}"
