#!/usr/bin/env bash
# Runs `go test`, then names each test that was skipped and why, which `go test`
# does only among all its other verbose output.
set -euo pipefail

skips=$(mktemp)
trap 'rm -f "$skips"' EXIT

# Linking and rendering spend much of their time collecting garbage otherwise.
export GOGC=${GOGC:-400}

# No cached results: these tests read programs and clusters that Go cannot see change.
# `make lint` runs go vet, whose analysis of every dependency would be repeated here.
status=0
HELM_OSP_SKIP_LOG=$skips go test -count=1 -vet=off "$@" || status=$?
sort "$skips" | sed 's/^/SKIP /'
exit "$status"
