#!/bin/sh
# What every script uses. No script traces itself with `set -x`, which would print passwords.

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

is_true() { case $1 in true | True | TRUE | 1) ;; *) return 1 ;; esac }

# A safety switch, such as TLS_VERIFY, stays on unless it is explicitly turned off.
unless_false() { case $1 in false | False | FALSE | 0) echo false ;; *) echo true ;; esac }

# refuse_option NAME VALUE fails if a command would mistake the value for an option.
refuse_option() { case $2 in -*) fail "$1 must not start with a dash." ;; esac }
