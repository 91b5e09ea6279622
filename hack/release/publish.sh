#!/usr/bin/env bash
# What `make release` does, with its variables: pushes and signs the image and the charts, and fills DIST.
set -euo pipefail

read -ra flags <<<"$COSIGN_FLAGS"
sign() { cosign sign --yes "${flags[@]}" "$@"; }

extra=$(mktemp -d)
trap 'rm -rf "$extra"' EXIT

# Before anything is pushed. The key is published, so that the signed checksums vouch for it.
if ! gpg --batch --local-user "$PGP_KEY" --clearsign <<<"" >/dev/null; then
  echo "gpg cannot sign with PGP_KEY=$PGP_KEY. Import that secret key, or name one of \`gpg --list-secret-keys\`." >&2
  exit 1
fi
gpg --batch --export "$PGP_KEY" >"$extra/helm-osp.gpg"

image=$(make --no-print-directory image)
sign --recursive "$image"
echo "$image" >"$extra/image.txt"
for architecture in ${ARCHITECTURES//,/ }; do
  SYFT_CHECK_FOR_APP_UPDATE=false syft scan --quiet "registry:$image" --platform "linux/$architecture" \
    --output "spdx-json=$extra/image-linux-$architecture.spdx.json"
done

make --no-print-directory dist AGENT_IMAGE="$image" SIGN=true EXTRA_FILES="$extra"

# Helm prints the tag and the digest of each chart, and a tag could move before it is signed.
make --no-print-directory push-chart 2>&1 | tee "$extra/pushed"
signed=0
while read -r chart; do
  sign "$chart" </dev/null
  signed=$((signed + 1))
done < <(awk '$1 == "Pushed:" { tag = $2 } $1 == "Digest:" { print tag "@" $2 }' "$extra/pushed")
if ((signed != 2)); then
  echo "Signed $signed charts instead of 2: \`helm push\` did not print their digests as expected." >&2
  exit 1
fi
