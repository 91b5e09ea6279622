#!/usr/bin/env bash
# The StepAction cache-upload. The arguments are PATTERNS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/cache.sh

if is_true "$PARAMS_FETCHED" && ! is_true "$PARAMS_FORCE_CACHE_UPLOAD"; then
  say "Not uploading: this cache was fetched, and FORCE_CACHE_UPLOAD is false."
  exit
fi
run_cache upload "--target=$PARAMS_TARGET" "$@"
