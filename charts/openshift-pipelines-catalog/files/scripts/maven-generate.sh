#!/usr/bin/env bash
# The first step of the Task maven. It writes the settings for the second, and never prints them.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/subdirectory.sh

# element NAME TEXT prints nothing for an empty text.
element() {
  [[ -z $2 ]] || printf '<%s>%s</%s>\n' "$1" "$(printf %s "$2" | sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g')" "$1"
}

# entry FOLDER KEY prints a key of a Secret or ConfigMap, if it has that key.
entry() { if [[ -n $1 && -f $1/$2 ]]; then tr -d '\r' <"$1/$2"; fi; }

server() {
  echo '<server>'
  element id "$1"
  element username "$2"
  element password "$3"
  echo '</server>'
}

percent_decode() {
  printf %b "$(printf %s "$1" | sed -E 's/\\/\\\\/g; s/%([0-9A-Fa-f]{2})/\\x\1/g')"
}

generate() {
  local mirror=$PARAMS_MAVEN_MIRROR_URL secret=$WORKSPACES_SERVER_SECRET_PATH proxy=$WORKSPACES_PROXY_CONFIGMAP_PATH
  echo '<settings><servers>'
  if [[ -n $secret ]]; then
    [[ -f $secret/username && -f $secret/password ]] || fail "server_secret needs the keys username and password."
    server serverid "$(entry "$secret" username)" "$(entry "$secret" password)"
  fi
  # Maven prints the mirror's address with every download, so a password in it moves to a server.
  if [[ $mirror =~ ^(https?://)([^/:]*):([^/]*)@(.*)$ ]]; then
    mirror=${BASH_REMATCH[1]}${BASH_REMATCH[4]}
    server mirror.default "$(percent_decode "${BASH_REMATCH[2]}")" "$(percent_decode "${BASH_REMATCH[3]}")"
  fi
  echo '</servers>'
  if [[ -n $mirror ]]; then
    echo '<mirrors><mirror><id>mirror.default</id><mirrorOf>central</mirrorOf>'
    element url "$mirror"
    echo '</mirror></mirrors>'
  fi
  if [[ -n $WORKSPACES_PROXY_SECRET_PATH && -n $(entry "$proxy" proxy_host) ]]; then
    echo '<proxies><proxy><id>proxy</id><active>true</active>'
    element protocol "$(entry "$proxy" proxy_protocol)"
    element host "$(entry "$proxy" proxy_host)"
    element port "$(entry "$proxy" proxy_port)"
    element nonProxyHosts "$(entry "$proxy" proxy_non_proxy_hosts)"
    element username "$(entry "$WORKSPACES_PROXY_SECRET_PATH" username)"
    element password "$(entry "$WORKSPACES_PROXY_SECRET_PATH" password)"
    echo '</proxy></proxies>'
  elif [[ -n $WORKSPACES_PROXY_SECRET_PATH$proxy ]]; then
    say "warning: no proxy is set. That takes both proxy_secret and a proxy_configmap with proxy_host."
  fi
  echo '</settings>'
}

resolve_subdirectory "$WORKSPACES_SOURCE_PATH"
umask 077
for folder in "$directory/maven-generate" "$WORKSPACES_MAVEN_SETTINGS_PATH"; do
  if [[ -n $folder && -f $folder/settings.xml ]]; then
    say "Using the settings in $folder."
    cat "$folder/settings.xml" >"$SHARED_PATH/settings.xml"
    exit
  fi
done
say "Generating the settings."
generate >"$SHARED_PATH/settings.xml"
