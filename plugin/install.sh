#!/bin/sh
# Helm's install and update hook: builds the plugin, unless it came built.
set -eu

# Helm runs hooks in the caller's directory. It reaches a checkout through a link,
# under whose name Go would compile again what `make build` has compiled.
cd -P "$(dirname "$0")/.."

if [ ! -f go.mod ]; then
	# A release archive. Running the program shows that it is the one for this machine.
	if ! bin/helm-osp --help >/dev/null 2>&1; then
		echo "This archive's program does not run on $(uname -s) $(uname -m)." >&2
		echo "Run 'helm plugin uninstall osp', then install the archive for this platform." >&2
		exit 1
	fi
	exit 0
fi

if ! command -v go >/dev/null 2>&1; then
	# Helm leaves a plugin installed when its hook fails.
	echo "Installing from source needs Go $(sed -n 's/^go //p' go.mod) or newer, and there is no 'go' on PATH." >&2
	echo "Run 'helm plugin uninstall osp'. Then install Go and try again, or install a release archive, which needs no Go." >&2
	exit 1
fi

echo "Building helm-osp. The first build takes a few minutes." >&2
# The caller's workspace or cross-compilation settings are not meant for this build.
unset GOOS GOARCH
read -r flags <plugin/build-flags
CGO_ENABLED=0 GOWORK=off go build "$flags" -o bin/helm-osp ./cmd/helm-osp
