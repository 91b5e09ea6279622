#!/bin/sh

# resolve_subdirectory ROOT sets $directory to the real path of the param SUBDIRECTORY, which need not exist yet.
# It follows each link on the way, since an earlier clone may have left one that points out of the workspace.
resolve_subdirectory() {
  cd -P -- "$1" || fail "the folder $1 cannot be opened."
  root=$PWD directory=$PWD remaining=$PARAMS_SUBDIRECTORY/
  while [ -n "$remaining" ]; do
    part=${remaining%%/*} remaining=${remaining#*/}
    case $part in
      '' | .) ;;
      ..) directory=${directory%/*} ;;
      *) directory=$directory/$part ;;
    esac
    if [ -L "$directory" ]; then
      cd -P "$directory" 2>/dev/null || fail "SUBDIRECTORY leads through $directory, a link to no folder."
      directory=$PWD
    fi
    case $directory/ in
      "$root"/*) ;;
      *) fail "SUBDIRECTORY '$PARAMS_SUBDIRECTORY' leaves the workspace. Name a folder inside it." ;;
    esac
  done
  cd "$root" || exit
}
