#!/usr/bin/env bash
# Installs the programs that the tests, the linters and the demo run, at pinned
# versions, into a per-user cache that every checkout shares.
#
#   hack/tools.sh [SET...]   install the sets: cluster (the default), catalog, lint, node, optional, release
#   hack/tools.sh --path     print the folder that holds the programs
#
# HELM_OSP_CACHE moves the cache.
set -euo pipefail

cache=${HELM_OSP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/helm-osp}

# A line is one conda-forge environment: its set, its packages, and the programs
# taken from it (NAME, or PATH:ALIAS, from its bin folder).
environments='
cluster etcd=3.4.16 etcd
cluster kubernetes-server=1.34.3 kube-apiserver,kube-controller-manager,kube-scheduler,kube-proxy,kubelet
cluster kubernetes-client=1.34.3 kubectl
cluster kubernetes-helm=3.19.0 helm,helm:helm3
cluster kubernetes-helm=4.2.0 helm:helm4
catalog git=2.54.0,openssh=10.2p1 git,ssh,ssh-keygen,sshd
catalog buildah=1.43.0,libsqlite buildah
catalog skopeo=1.22.0 skopeo
catalog openshift-cli=4.20.2 oc
catalog maven=3.9.16,openjdk=17.0.18 mvn,java
lint chart-testing=3.14.0,yamllint=1.38.0,yamale=6.1.0,ansible-core=2.20.3,python=3.12 ct,yamllint,yamale,ansible,ansible-playbook,ansible-galaxy,ansible-doc
lint golangci-lint=2.12.2 golangci-lint
lint shellcheck=0.11.0 shellcheck
lint actionlint=1.7.12 actionlint
lint powershell=7.5.4 ../powershell/pwsh:pwsh
node coredns=1.8.4 coredns
node prometheus=2.34.0 prometheus
optional minio-server=2025.01.20.14.49.07 minio
optional cosign=3.0.4 cosign
optional postgresql=13.23 postgres:postgres13
release cosign=3.0.4 cosign
release goreleaser=2.11.2 goreleaser
release syft=1.44.0 syft
release gnupg=2.5.18 gpg,gpgconf
'

# conda-forge has none of these programs. A line is a set, a Debian package and its program.
debian_packages='
catalog busybox-static busybox
catalog docker-registry docker-registry
lint prometheus promtool
'

micromamba_version=2.9.0-0

die() {
  echo "hack/tools.sh: $*" >&2
  exit 1
}

# Sets micromamba to the one on PATH, else to a checked download from its makers.
find_micromamba() {
  micromamba=$(command -v micromamba) && return
  micromamba=$cache/micromamba-$micromamba_version
  [[ -x $micromamba ]] && return

  local platform sum sha256=(sha256sum)
  command -v sha256sum >/dev/null || sha256=(shasum -a 256)
  case $(uname -sm) in
    'Linux x86_64') platform=linux-64 sum=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    'Linux aarch64') platform=linux-aarch64 sum=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    'Darwin x86_64') platform=osx-64 sum=1e71054bb3ac9a076e21f7ec48acfef536f9b3f1408f371a942784bf5ef83d8a ;;
    'Darwin arm64') platform=osx-arm64 sum=ec2a072f028e1a7cf20f3e2e74d5a8127cf5a5f27636375b5359811565f4e5be ;;
    *) die "no pinned micromamba for $(uname -sm): install it (https://mamba.readthedocs.io) and run this again" ;;
  esac
  curl --fail --silent --show-error --location --output "$micromamba.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_version/micromamba-$platform"
  [[ $("${sha256[@]}" <"$micromamba.part") == "$sum  -" ]] || die "the download of micromamba has the wrong checksum"
  chmod +x "$micromamba.part"
  mv "$micromamba.part" "$micromamba"
}

# Holds a lock until the script ends. macOS has no flock; there, runs must not overlap.
lock() {
  [[ -n ${locked-} ]] && return
  locked=1
  mkdir -p "$cache/bin"
  exec 9>"$cache/tools.lock"
  if command -v flock >/dev/null; then flock 9; fi
}

# install_environment PACKAGES PROGRAMS
install_environment() {
  local packages programs program prefix
  IFS=, read -ra packages <<<"$1"
  IFS=, read -ra programs <<<"$2"
  prefix=$cache/conda/${packages[0]/=/-}-$(cksum <<<"$1" | cut -d' ' -f1)

  for program in "${programs[@]}"; do
    [[ $cache/bin/${program#*:} -ef $prefix/bin/${program%:*} ]] && continue
    lock
    if [[ ! -e $prefix/.complete ]]; then
      echo "Installing ${packages[*]}" >&2
      find_micromamba
      rm -rf "$prefix"
      "$micromamba" create --yes --quiet --root-prefix "$cache/mamba" --prefix "$prefix" \
        --override-channels --channel conda-forge "${packages[@]}" </dev/null >&2
      touch "$prefix/.complete"
    fi
    [[ -x $prefix/bin/${program%:*} ]] || die "${packages[0]} has no ${program%:*} for $(uname -sm)"
    ln -sf "$prefix/bin/${program%:*}" "$cache/bin/${program#*:}"
  done
}

# install_debian_package PACKAGE PROGRAM
install_debian_package() {
  local prefix=$cache/debian/$1
  [[ $cache/bin/$2 -ef $prefix/usr/bin/$2 ]] && return
  if ! command -v apt-get >/dev/null; then
    echo "This host has no apt-get: the tests take $2 from PATH, or are skipped." >&2
    return
  fi
  lock
  echo "Unpacking $1" >&2
  "$(dirname "$0")/debian-packages.sh" "$prefix" "$1" </dev/null >&2
  ln -sf "$prefix/usr/bin/$2" "$cache/bin/$2"
}

# build_program NAME
# With the flags of test/images/tekton.go, it shares its compiled packages with Tekton's servers.
build_program() {
  local module program
  module=$(dirname "$0")/../test/images/tekton
  program=$cache/$1-$(cat "$module/go.mod" "$module/$1"/* | cksum | cut -d' ' -f1)
  [[ $cache/bin/$1 -ef $program ]] && return
  lock
  echo "Building $1" >&2
  CGO_ENABLED=0 go build -C "$module" '-gcflags=all=-l -dwarf=false' '-ldflags=-s -w' -o "$program" "./$1"
  ln -sf "$program" "$cache/bin/$1"
}

if [[ ${1-} == --path ]]; then
  echo "$cache/bin"
  exit
fi

for wanted in "${@:-cluster}"; do
  [[ $environments == *$'\n'"$wanted "* ]] || die "no set '$wanted': the sets are cluster, catalog, lint, node, optional and release"
  while read -r set packages programs; do
    if [[ $set == "$wanted" ]]; then install_environment "$packages" "$programs"; fi
  done <<<"$environments"
  while read -r set package program; do
    if [[ $set == "$wanted" ]]; then install_debian_package "$package" "$program"; fi
  done <<<"$debian_packages"
  if [[ $wanted == catalog ]]; then build_program tkn; fi
  if [[ $wanted == node ]]; then build_program firewall; fi
done
