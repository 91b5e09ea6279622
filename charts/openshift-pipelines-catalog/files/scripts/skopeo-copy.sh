#!/usr/bin/env bash
# The Task skopeo-copy.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
. lib/common.sh
. lib/trust.sh
. lib/registry.sh

sources=() destinations=()
if [[ -n $PARAMS_SOURCE_IMAGE_URL && -n $PARAMS_DESTINATION_IMAGE_URL ]]; then
  sources=("${PARAMS_SOURCE_IMAGE_URL%$'\n'}") destinations=("${PARAMS_DESTINATION_IMAGE_URL%$'\n'}")
elif [[ -n $WORKSPACES_IMAGES_URL_PATH && -f $WORKSPACES_IMAGES_URL_PATH/url.txt ]]; then
  number=0
  while IFS=$' \t\r' read -r from to more || [[ -n $from ]]; do
    number=$((number + 1))
    [[ -n $from && $from != \#* ]] || continue
    [[ -n $to && -z $more ]] || fail "line $number of url.txt must be a source and a destination."
    sources+=("$from") destinations+=("$to")
  done <"$WORKSPACES_IMAGES_URL_PATH/url.txt"
fi
((${#sources[@]})) ||
  fail "there is nothing to copy. Set SOURCE_IMAGE_URL and DESTINATION_IMAGE_URL, or fill url.txt in images_url."

# The source's digest takes a request of its own, which needs what ARGS says about reaching the source.
read -r -d '' -a arguments <<<"$PARAMS_ARGS" || true
source_verify=$(unless_false "$PARAMS_SRC_TLS_VERIFY")
inspect=("--tls-verify=$source_verify")
for i in "${!arguments[@]}"; do
  option=${arguments[i]/#--src-/--}
  case ${option%%=*} in
    --no-creds | --tls-verify | --insecure-policy) inspect+=("$option") ;;
    --creds | --username | --password | --registry-token | --authfile | --cert-dir | --retry-times)
      inspect+=("$option")
      [[ $option == *=* ]] || inspect+=("${arguments[i + 1]:-}")
      ;;
  esac
done

set_up_registries
skopeo=(skopeo)
if is_true "$PARAMS_VERBOSE"; then skopeo+=(--debug); fi
scratch=$(mktemp)
source_digests=() destination_digests=()
for i in "${!sources[@]}"; do
  say "Copying ${sources[i]} to ${destinations[i]}."
  "${skopeo[@]}" inspect --raw "${inspect[@]}" -- "${sources[i]}" >"$scratch"
  source_digests+=("$(skopeo manifest-digest "$scratch")")
  "${skopeo[@]}" copy "--src-tls-verify=$source_verify" "--dest-tls-verify=$(unless_false "$PARAMS_DEST_TLS_VERIFY")" \
    "${arguments[@]}" "--digestfile=$scratch" -- "${sources[i]}" "${destinations[i]}"
  destination_digests+=("$(<"$scratch")")
done
printf %s "${source_digests[*]}" >"$RESULTS_SOURCE_DIGEST_PATH"
printf %s "${destination_digests[*]}" >"$RESULTS_DESTINATION_DIGEST_PATH"
