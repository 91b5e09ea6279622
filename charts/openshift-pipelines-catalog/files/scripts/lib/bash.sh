#!/bin/sh
# Users' scripts were written for bash. Red Hat's images have it, and the public ones, which are Alpine, do not.
case ${BASH:-} in
  */bash) ;;
  *) if command -v bash >/dev/null; then exec bash "$0" "$@"; fi ;;
esac
