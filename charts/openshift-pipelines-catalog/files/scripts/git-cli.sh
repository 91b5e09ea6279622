#!/bin/sh
# The Task git-cli.
# shellcheck source-path=SCRIPTDIR
. lib/bash.sh
set -eu
. lib/common.sh
. lib/subdirectory.sh
. lib/trust.sh
. lib/git.sh

record_commit() {
  printf %s "$(git rev-parse --quiet --verify HEAD 2>/dev/null)" >"$RESULTS_COMMIT_PATH"
}

resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
set_up_git
if [ -n "$PARAMS_GIT_USER_NAME" ]; then git config --global -- user.name "$PARAMS_GIT_USER_NAME"; fi
if [ -n "$PARAMS_GIT_USER_EMAIL" ]; then git config --global -- user.email "$PARAMS_GIT_USER_EMAIL"; fi
if is_true "$PARAMS_DELETE_EXISTING"; then
  say "Emptying $directory, since DELETE_EXISTING is true. Set it to false to work on a clone that is there."
  empty_folder "$directory"
fi
if is_true "$PARAMS_VERBOSE"; then say "Running GIT_SCRIPT in $PWD as user $(id -u), with $(git --version)."; fi

# The trap handles a script that calls exit. The last line handles one that sets a trap of its own.
trap record_commit EXIT
set +u
eval "$PARAMS_GIT_SCRIPT"
record_commit
