#!/usr/bin/env bash
# Runs golangci-lint on the module in the current folder, with a cache that every checkout shares.
#
# golangci-lint finds a cached result by the content of the files, but stores their absolute paths in it, and opens
# those again to apply //nolint and the exclusions. After another checkout has been removed, it would report
# everything that they hide. So every checkout is linted under the same path, a link, one at a time.
set -euo pipefail

root=$(git rev-parse --show-toplevel)
module=$(git rev-parse --show-prefix)
shared=$(dirname "$("$root/hack/tools.sh" --path)")/lint

mkdir -p "$shared"
exec 9>"$shared/lock"
flock 9
ln -sfn "$root" "$shared/checkout"
cd "$shared/checkout/$module"
GOLANGCI_LINT_CACHE=$shared/cache golangci-lint run --config "$shared/checkout/.golangci.yml" "$@"
