#!/usr/bin/env bash
# PID 1 of the node's namespaces: makes its mounts and network, then runs the
# given command. When it ends, the kernel ends every pod and drops every mount.
set -euo pipefail

if (($$ != 1)); then
  echo "init.sh: only node.sh may run this, in new namespaces" >&2
  exit 1
fi
busybox=$PWD/debian/usr/bin/busybox

mount() { command mount --no-mtab "$@"; }
# With "bind" this changes our view alone, and not the file system itself.
read_only() { mount -o remount,bind,ro "$1"; }

mount -t proc proc /proc
"$busybox" hostname node

printf '%s\n' '127.0.0.1 localhost' '10.96.0.50 image-registry.openshift-image-registry.svc' >hosts
: >resolv.conf
mount --bind hosts /etc/hosts
mount --bind resolv.conf /etc/resolv.conf
for folder in /run /var/lib /var/log; do
  mount -t tmpfs -o mode=755 tmpfs "$folder"
done
mkdir /run/node tmp
mount --bind . /run/node

# Only net/ belongs to a namespace of ours. The kubelet insists on some values
# in the others, and reads them from plain files instead.
for folder in /proc/sys/*; do
  if [[ $folder != /proc/sys/net ]]; then
    mount --bind "$folder" "$folder"
    read_only "$folder"
  fi
done
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1; do
  file=$(mktemp -p /run)
  echo "${setting#*=}" >"$file"
  mount --bind "$file" "/proc/sys/${setting%=*}"
done

# Of the host's cgroups and files, only the node's own stay writable.
for cgroup in ${CGROUPS:?}; do
  mount --bind "$cgroup" "$cgroup"
  read_only "${cgroup%/*}"
done
read_only /sys
read_only /
mount --make-rshared /

# No default route: nothing in the cluster can reach beyond it. A bridge
# without a MAC address of its own would change it as pods come and go.
"$busybox" ip link set lo up
"$busybox" ip link add cni0 type bridge
"$busybox" ip link set cni0 address 02:00:00:00:00:01 up
"$busybox" ip address add 10.244.0.1/24 dev cni0
"$busybox" ip route add 10.96.0.0/16 dev cni0
echo 1 >/proc/sys/net/ipv4/ip_forward
echo 1 >/proc/sys/net/bridge/bridge-nf-call-iptables

# Not exec: this shell stays to reap orphans.
TMPDIR=/run/node/tmp "$@"
exit
