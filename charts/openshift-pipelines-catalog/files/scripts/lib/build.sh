#!/usr/bin/env bash
# shellcheck disable=SC2154 # lib/buildah.sh sets $context and $tls_verify.

# split_words NAME TEXT sets the array $words as a shell would, by spaces, quotes and backslashes, but expands nothing.
split_words() {
  local text=$2 word='' started='' quote='' char i
  words=()
  for ((i = 0; i < ${#text}; i++)); do
    char=${text:i:1}
    if [[ $char == "\\" && $quote != "'" && (-z $quote || ${text:i+1:1} == [\"\\\$\`$'\n']) ]]; then
      i=$((i + 1))
      char=${text:i:1}
      [[ $char == $'\n' ]] || word+=$char started=1
    elif [[ -n $quote ]]; then
      if [[ $char == "$quote" ]]; then quote=''; else word+=$char; fi
    elif [[ $char == [\"\'] ]]; then
      quote=$char started=1
    elif [[ $char == [[:space:]] ]]; then
      [[ -z $started ]] || words+=("$word")
      word='' started=''
    else
      word+=$char started=1
    fi
  done
  [[ -z $quote ]] || fail "$1 has a $quote that is never closed."
  [[ -z $started ]] || words+=("$word")
}

# build_and_push OPTION... builds $context with those options and the params', pushes it, and writes the results.
build_and_push() {
  local image=$PARAMS_IMAGE repository build_words push_words tags tag digest_file
  # A value that came from another Task's result often ends in a line break.
  image=${image%$'\n'}
  [[ -n $image ]] || fail "IMAGE is empty."
  refuse_option IMAGE "$image"
  split_words BUILD_EXTRA_ARGS "$PARAMS_BUILD_EXTRA_ARGS"
  build_words=("${words[@]}")
  split_words PUSH_EXTRA_ARGS "$PARAMS_PUSH_EXTRA_ARGS"
  push_words=("${words[@]}")
  split_words ADDITIONAL_TAGS "${PARAMS_ADDITIONAL_TAGS//,/ }"
  tags=("${words[@]}")
  for tag in "${tags[@]}"; do
    [[ $tag =~ ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$ ]] || fail "'$tag' of ADDITIONAL_TAGS is not a tag."
  done

  run_buildah build "$tls_verify" "--format=${PARAMS_FORMAT:-oci}" "--tag=$image" "$@" "${build_words[@]}" "$context"
  if is_true "$PARAMS_SKIP_PUSH"; then
    say "Not pushing $image, since SKIP_PUSH is true."
    return
  fi

  digest_file=$(mktemp)
  run_buildah push "$tls_verify" "${push_words[@]}" "--digestfile=$digest_file" "$image" "docker://$image"
  repository=$image
  [[ ${image##*/} != *:* ]] || repository=${image%:*}
  for tag in "${tags[@]}"; do
    run_buildah push "$tls_verify" "${push_words[@]}" "$image" "docker://$repository:$tag"
  done
  printf %s "$image" >"$RESULTS_IMAGE_URL_PATH"
  printf %s "$(<"$digest_file")" >"$RESULTS_IMAGE_DIGEST_PATH"
  say "Pushed $image as $(<"$digest_file")."
}
