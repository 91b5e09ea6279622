#!/bin/sh
# The Task and the StepAction git-clone.
# shellcheck source-path=SCRIPTDIR
set -eu
. lib/common.sh
. lib/subdirectory.sh
. lib/trust.sh
. lib/git.sh

# A value that came from another Task's result often ends in a line break.
trim() { printf %s "$1" | sed 's/^[[:space:]]*//; s/[[:space:]]*$//'; }

# run_git is git with users and passwords taken out of the addresses in its messages.
run_git() {
  if is_true "$PARAMS_VERBOSE"; then say "+ git $*"; fi
  status=0
  git "$@" 2>"$messages" || status=$?
  sed -E 's#(://)[^/]*@#\1#g' "$messages" >&2
  return "$status"
}

# Keeping the pack as it comes is what makes `git clone` fast.
fetch() {
  run_git -c gc.auto=0 -c maintenance.auto=false fetch --keep --force --update-head-ok --no-recurse-submodules "$@"
}

commit_of() { git rev-parse --quiet --verify "$1^{commit}"; }

# split_credentials takes the user and password out of $url. A token may stand in the place of either.
split_credentials() {
  case $url in *://*) ;; *) return 0 ;; esac
  scheme=${url%%://*} rest=${url#*://}
  authority=${rest%%/*}
  host=${authority##*@}
  # git would take the start of a password with a slash for a host and port, and print the rest as a path.
  case ${rest#"$authority"} in
    *@*)
      [ "${authority#*:}" = "$authority" ] ||
        fail "URL is ambiguous. Write / in a password as %2F, and @ in a path as %40."
      ;;
  esac
  [ "$host" != "$authority" ] || return 0
  credentials=$(printf %s "${authority%@*}" | sed 's/@/%40/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g')
  if [ "${scheme#*ssh}" != "$scheme" ]; then
    url=$scheme://${credentials%%:*}@$host${rest#"$authority"}
    origin=$url
  else
    url=$scheme://$host${rest#"$authority"}
    origin=$scheme://$credentials@$host${rest#"$authority"}
    # git adds them only as it connects, also for submodules on that host.
    index=${GIT_CONFIG_COUNT:-0}
    export GIT_CONFIG_COUNT=$((index + 1)) "GIT_CONFIG_KEY_$index=url.$scheme://$credentials@$host/.insteadOf" \
      "GIT_CONFIG_VALUE_$index=$scheme://$host/"
  fi
}

# A reused clone keeps its patterns unless they are replaced.
set_up_sparse_checkout() {
  patterns=$(git rev-parse --git-path info/sparse-checkout)
  mkdir -p "${patterns%/*}"
  if [ -n "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" ]; then
    git config core.sparseCheckout true
    git config core.sparseCheckoutCone false
    printf '%s\n' "$PARAMS_SPARSE_CHECKOUT_DIRECTORIES" | tr , '\n' | sed 's/^ *//' >"$patterns"
  elif [ -f "$patterns" ]; then
    echo '/*' >"$patterns"
  fi
  if [ -d lost+found ]; then echo /lost+found >>"${patterns%/*}/exclude"; fi
}

# fetch_revision sets $commit. Its arguments are options for the depth.
fetch_revision() {
  if [ -n "$PARAMS_REFSPEC" ]; then
    set -f
    # shellcheck disable=SC2086 # The refspecs are separated by spaces.
    fetch "$@" -- origin $PARAMS_REFSPEC || fail "REFSPEC '$PARAMS_REFSPEC' could not be fetched from $url."
    set +f
    if [ "$revision" != HEAD ] && commit=$(commit_of "$revision" || commit_of "origin/$revision"); then return 0; fi
  fi
  if fetch "$@" -- origin "$revision"; then
    commit=$(commit_of FETCH_HEAD)
    return
  fi
  # No server can fetch a commit by a shortened hash, and some cannot fetch by hash at all.
  case $revision in *[!0-9a-f]*) return 1 ;; ????*) ;; *) return 1 ;; esac
  say "Looking for the commit $revision in the whole history."
  set --
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then set -- --unshallow; fi
  fetch "$@" --tags origin && commit=$(commit_of "$revision")
}

url=$(trim "$PARAMS_URL")
origin=$url
revision=$(trim "$PARAMS_REVISION")
revision=${revision:-HEAD}
depth=$(trim "$PARAMS_DEPTH")
[ -n "$url" ] || fail "URL is empty."
refuse_option URL "$url"
refuse_option REVISION "$revision"
case $depth in '' | *[!0-9]*) fail "DEPTH is '$depth'. Give a number of commits, or 0 for all." ;; esac
split_credentials

mkdir -p -- "$WORKSPACES_OUTPUT_PATH"
resolve_subdirectory "$WORKSPACES_OUTPUT_PATH"
set_up_git
messages=$(mktemp)
if is_true "$PARAMS_DELETE_EXISTING"; then empty_folder "$directory"; fi
mkdir -p "$directory"
cd "$directory"

run_git -c init.defaultBranch=master init --quiet
git config --replace-all remote.origin.url "$url"
git config remote.origin.fetch >/dev/null || git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
verify=$(unless_false "$PARAMS_SSL_VERIFY")
git config http.sslVerify "$verify"
# Submodules do not read the configuration of the clone around them.
if [ "$verify" = false ]; then export GIT_SSL_NO_VERIFY=1; fi
set_up_sparse_checkout

set --
if [ "$depth" -gt 0 ]; then
  set -- "--depth=$depth"
elif [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  # This is the depth for which --unshallow stands. Unlike that, it may be asked for twice.
  set -- --depth=2147483647
fi
fetch_revision "$@" ||
  fail "REVISION '$revision' could not be fetched from $url. Check that it exists, and the credentials and CA."
run_git checkout --quiet --force --detach "$commit"

if is_true "$PARAMS_SUBMODULES" && git cat-file -e HEAD:.gitmodules 2>/dev/null; then
  run_git submodule --quiet sync --recursive
  run_git submodule update --init --recursive --force "$@" ||
    fail "a submodule could not be fetched. Give credentials for it, or set SUBMODULES to false."
fi

# A later Task may push to origin, with the credentials that came in URL.
git config remote.origin.url "$origin"

printf %s "$commit" >"$RESULTS_COMMIT_PATH"
printf %s "$commit" >"$RESULTS_CHAINS_GIT_COMMIT_PATH"
printf %s "$url" >"$RESULTS_URL_PATH"
printf %s "$url" >"$RESULTS_CHAINS_GIT_URL_PATH"
git log -1 --no-show-signature --pretty=format:%ct >"$RESULTS_COMMITTER_DATE_PATH"
say "Checked out $commit of $url in $directory."
