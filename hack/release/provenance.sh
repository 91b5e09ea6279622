#!/usr/bin/env bash
# Writes the PGP provenance file that Helm 4 wants beside a plugin's archive, with the key that PGP_KEY names.
# Helm's own `plugin package --sign` signs only an archive that it has packed, under a name without the platform.
#
#   hack/release/provenance.sh ARCHIVE OUTPUT
set -euo pipefail

sum=$(gpg --with-colons --print-md SHA256 <"$1" | cut -d: -f3 | tr A-F a-f)
{
  tar -xzOf "$1" plugin.yaml
  printf '\n...\nfiles:\n  %s: sha256:%s\n' "$(basename "$1")" "$sum"
} | gpg --batch --yes --local-user "$PGP_KEY" --digest-algo SHA512 --output "$2" --clearsign
