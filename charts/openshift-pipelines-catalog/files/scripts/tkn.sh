#!/bin/sh
# The Tasks tkn and opc. The arguments are ARGS.
# shellcheck source-path=SCRIPTDIR
. lib/bash.sh
set -e
. lib/kubeconfig.sh

# opc is tkn with a few more commands, and has no public image.
if ! command -v opc >/dev/null; then
  opc() {
    case ${1:-} in
      pac | results | approvaltask | assist)
        echo "error: this image has only tkn, which lacks 'opc $1'." \
          "Ask the cluster's administrator to set catalog.images.opc to an image with opc." >&2
        return 1
        ;;
    esac
    tkn "$@"
  }
fi

# The default SCRIPT, and those modelled on it, pass on $@ without quotes, which would split an element at its spaces.
# The form that replaces it keeps elements whole, and means the same inside double quotes.
eval "$(printf '%s\n' "$PARAMS_SCRIPT" | sed -E "s/^([^']*(tkn|opc)[^']*[[:space:]])[\$]@/\\1\${1+\"\$@\"}/")"
