#!/usr/bin/env bash
# Unpacks the Debian packages of the test node into a folder.
#
#   hack/node-packages.sh FOLDER
set -euo pipefail

root=$1
if ! command -v apt-get >/dev/null; then
  echo "The test node is made of Debian's packages, and this host has no apt-get." \
    "Name a cluster instead: see docs/testing.md." >&2
  exit 1
fi

"$(dirname "$0")/debian-packages.sh" "$root" \
  containerd runc containernetworking-plugins iptables ipset busybox-static tini postgresql-N postgresql-client-N

# Debian makes these links when it installs the package.
for name in {ip,ip6}tables{,-save,-restore}; do
  ln -sf xtables-nft-multi "$root/usr/sbin/$name"
done
