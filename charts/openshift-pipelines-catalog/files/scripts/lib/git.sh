#!/bin/sh
# What git-clone and git-cli share: a home with credentials, trust, the proxy, and the emptying of a folder.

# given PATH tells whether a workspace is bound. The StepAction spells an absent one no-path.
given() { [ -n "$1" ] && [ "$1" != no-path ]; }

# Tekton has put the ServiceAccount's credentials into $HOME. They move along to USER_HOME, if that can be written.
set_up_home() {
  home=$PARAMS_USER_HOME
  [ "${home#/}" != "$home" ] && mkdir -p "$home" 2>/dev/null && [ -w "$home" ] || home=$HOME
  [ -w "$home" ] || home=$(mktemp -d)
  home=$(cd -- "$home" && pwd -P)
  if [ "$home" != "$(cd "$HOME" 2>/dev/null && pwd -P)" ]; then
    for name in .gitconfig .git-credentials .ssh; do
      if [ -r "$HOME/$name" ]; then cp -RL "$HOME/$name" "$home/"; fi
    done
  fi
  export HOME="$home" GIT_TERMINAL_PROMPT=0
}

# as_text FILE prints a file of a Secret with Unix line ends, and a last one, without which ssh refuses a key.
as_text() { tr -d '\r' <"$1" && echo; }

# The workspace's credentials come first, and the ServiceAccount's still serve other hosts.
set_up_basic_auth() (
  for name in .git-credentials .gitconfig; do
    [ -f "$1/$name" ] || fail "basic-auth has no $name. It needs both .git-credentials and .gitconfig."
  done
  umask 077
  cd "$HOME" || exit
  : >>.git-credentials
  : >>.gitconfig
  { as_text "$1/.git-credentials" && cat .git-credentials; } >.git-credentials.new
  # Tekton ties each host to its user's name, which would hide the workspace's user for that host.
  { sed '/^[[:space:]]*username[[:space:]]*=/d' .gitconfig && as_text "$1/.gitconfig"; } >.gitconfig.new
  mv .git-credentials.new .git-credentials
  mv .gitconfig.new .gitconfig
)

copy_ssh_directory() (
  [ -d "$1" ] || fail "the ssh directory $1 does not exist."
  umask 077
  mkdir -p "$HOME/.ssh"
  for file in "$1"/*; do
    target=$HOME/.ssh/${file##*/}
    if [ -d "$file" ]; then
      cp -RL "$file" "$HOME/.ssh/" && chmod -R go= "$target"
    elif [ -f "$file" ]; then
      # What Tekton wrote for the ServiceAccount's keys stays, after the workspace's.
      earlier=
      case ${file##*/} in config | known_hosts) earlier=$(cat "$target" 2>/dev/null || true) ;; esac
      { as_text "$file" && printf '%s\n' "$earlier"; } >"$target"
    fi
  done
)

# ssh takes ~ from /etc/passwd and not from $HOME, so it gets a configuration that names every file.
# A key or a configuration that is not there yet may be written by the script of git-cli.
set_up_ssh() {
  ssh_config=$(mktemp)
  {
    if [ -f "$HOME/.ssh/config" ]; then
      sed -E "s#(~|%d)/#$(printf %s "$HOME" | sed 's/[#&\]/\\&/g')/#g" "$HOME/.ssh/config"
    else
      printf 'Include "%s"\n' "$HOME/.ssh/config"
    fi
    printf '\nHost *\nBatchMode yes\n'
    if [ -f "$HOME/.ssh/known_hosts" ]; then
      printf 'StrictHostKeyChecking yes\nUserKnownHostsFile "%s"\n' "$HOME/.ssh/known_hosts"
    else
      printf 'StrictHostKeyChecking accept-new\nUserKnownHostsFile "%s"\n' "$(mktemp)"
    fi
    keys=$(for name in id_rsa id_ecdsa id_ed25519 ssh-privatekey; do [ ! -f "$HOME/.ssh/$name" ] || echo $name; done)
    for name in ${keys:-id_rsa id_ecdsa id_ed25519}; do printf 'IdentityFile "%s"\n' "$HOME/.ssh/$name"; done
  } >"$ssh_config"
  git config --global core.sshCommand >/dev/null || git config --global core.sshCommand "ssh -F '$ssh_config'"
  # ssh refuses a user without a name. CRI-O adds one, unless the image lets the user do so.
  if ! id -un >/dev/null 2>&1 && [ -w /etc/passwd ]; then
    echo "tekton-step:x:$(id -u):0::$HOME:/bin/sh" >>/etc/passwd
  fi
}

set_up_trust() {
  if given "$1"; then
    [ -f "$1/$PARAMS_CRT_FILENAME" ] ||
      fail "ssl-ca-directory has no file '$PARAMS_CRT_FILENAME'. Set CRT_FILENAME to the name of the CA bundle."
    # The empty folder takes the place of the one that curl was built with.
    GIT_SSL_CAPATH=$(mktemp -d)
    export GIT_SSL_CAINFO="$1/$PARAMS_CRT_FILENAME" GIT_SSL_CAPATH
  elif ! git config --global http.sslCAInfo >/dev/null && make_ca_bundle; then
    # shellcheck disable=SC2154 # lib/trust.sh sets it.
    git config --global http.sslCAInfo "$ca_bundle"
    git config --global http.proxySSLCAInfo "$ca_bundle"
  fi
}

# git ignores HTTP_PROXY in upper case, which is how the agent injects it.
set_up_proxy() {
  proxy=${PARAMS_HTTP_PROXY:-${http_proxy:-${HTTP_PROXY:-}}}
  if [ -n "$proxy" ]; then export HTTP_PROXY="$proxy" http_proxy="$proxy"; fi
  proxy=${PARAMS_HTTPS_PROXY:-${https_proxy:-${HTTPS_PROXY:-}}}
  if [ -n "$proxy" ]; then export HTTPS_PROXY="$proxy" https_proxy="$proxy"; fi
  proxy=${PARAMS_NO_PROXY:-${no_proxy:-${NO_PROXY:-}}}
  if [ -n "$proxy" ]; then export NO_PROXY="$proxy" no_proxy="$proxy"; fi
}

set_up_git() {
  set_up_home
  if given "$WORKSPACES_BASIC_AUTH_PATH"; then set_up_basic_auth "$WORKSPACES_BASIC_AUTH_PATH"; fi
  if given "$WORKSPACES_SSH_DIRECTORY_PATH"; then copy_ssh_directory "$WORKSPACES_SSH_DIRECTORY_PATH"; fi
  set_up_ssh
  set_up_trust "$WORKSPACES_SSL_CA_DIRECTORY_PATH"
  set_up_proxy
  # A volume's root belongs to root, and a reused clone and its submodules to whoever ran before.
  git config --global --add safe.directory '*'
}

# empty_folder FOLDER deletes what it can. The folder itself may be a mount point, and lost+found is its file system's.
empty_folder() {
  for entry in "$1"/* "$1"/.[!.]* "$1"/..?*; do
    if [ "$entry" = "$1/lost+found" ] || rm -rf "$entry" 2>/dev/null; then continue; fi
    # Some tools, Go among them, leave folders that their own user may not write.
    [ -L "$entry" ] || chmod -R u+rwX "$entry" 2>/dev/null || true
    rm -rf "$entry" 2>/dev/null || say "warning: $entry could not be deleted as user $(id -u), and stays."
  done
}
