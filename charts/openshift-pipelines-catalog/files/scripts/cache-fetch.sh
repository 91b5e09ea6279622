#!/usr/bin/env bash
# The StepAction cache-fetch. The arguments are PATTERNS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/cache.sh

fetched=true
if ! run_cache fetch "--source=$PARAMS_SOURCE" "$@"; then
  say "No cache was fetched. The Task goes on without one."
  fetched=false
fi
printf %s "$fetched" >"$RESULTS_FETCHED_PATH"
