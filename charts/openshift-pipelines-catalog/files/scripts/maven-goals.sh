#!/usr/bin/env bash
# The second step of the Task maven. The arguments are ENV_VARS, two dashes, and GOALS.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/subdirectory.sh

resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
cd "$directory" 2>/dev/null || fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' is no folder in the workspace source."

# Java takes the home from /etc/passwd, where this user may have none that can be written.
home_option=-Duser.home=$HOME
variables=("MAVEN_OPTS=$home_option ${MAVEN_OPTS:-}")
while [[ $1 != -- ]]; do
  if [[ $1 == MAVEN_OPTS=* ]]; then
    variables+=("MAVEN_OPTS=$home_option ${1#*=}")
  elif [[ $1 == [!=-]*=* ]]; then
    variables+=("$1")
  elif [[ -n $1 ]]; then
    fail "each element of ENV_VARS must be NAME=value."
  fi
  shift
done
shift

goals=()
for goal; do
  [[ -z $goal ]] || goals+=("$goal")
done
exec env "${variables[@]}" mvn --batch-mode --settings "$SHARED_PATH/settings.xml" "${goals[@]}"
