#!/usr/bin/env bash
# Unpacks Debian packages into a folder, with the libraries of theirs that the
# host lacks. It needs no root: nothing is installed and no service starts. The
# versions are those of the host's release, whose archive keeps no others.
#
#   hack/debian-packages.sh FOLDER PACKAGE...
#
# A name that ends in "-N" stands for the version that its metapackage depends on, as in postgresql-N.
set -euo pipefail

root=$1
shift

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/cache/archives/partial" "$root"
apt=(-qq -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache")
apt+=(-o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true)

apt-get "${apt[@]}" update
packages=()
for package in "$@"; do
  if [[ $package == *-N ]]; then
    depends=$(apt-cache "${apt[@]}" depends "${package%-N}" -o quiet=0)
    package=$(grep -o -m1 "${package%N}[0-9]\+$" <<<"$depends")
  fi
  packages+=("$package")
done

# The packages themselves, then the libraries of theirs that the host lacks.
(cd "$work/cache/archives" && apt-get "${apt[@]}" download "${packages[@]}")
apt-get "${apt[@]}" install --download-only --no-install-recommends --yes "${packages[@]}"

# Older packages use /bin and /lib, newer ones only /usr.
for folder in bin sbin lib; do
  mkdir -p "$root/usr/$folder"
  ln -sfn "usr/$folder" "$root/$folder"
done
# With --ignore-zeros, tar reads to the end, so that dpkg-deb never writes to a closed pipe.
for package in "$work"/cache/archives/*.deb; do
  dpkg-deb --fsys-tarfile "$package" | tar --extract --ignore-zeros --keep-directory-symlink --directory "$root"
done
