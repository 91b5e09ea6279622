#!/usr/bin/env bash
# The Task openshift-client. The arguments are ARGS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/kubeconfig.sh

cd "${WORKSPACES_MANIFEST_DIR_PATH:-$HOME}"
eval "$PARAMS_SCRIPT"
