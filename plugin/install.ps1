# Helm's install and update hook on Windows: builds the plugin, unless it came built.
$ErrorActionPreference = 'Stop'

# Helm runs hooks in the caller's directory.
Set-Location -LiteralPath (Split-Path -Parent $PSScriptRoot)

if (-not (Test-Path go.mod)) {
    if (Test-Path bin/helm-osp.exe) { exit 0 }
    [Console]::Error.WriteLine("This archive is not for Windows. Run 'helm plugin uninstall osp', then install the archive for this platform.")
    exit 1
}

if (-not (Get-Command go -ErrorAction SilentlyContinue)) {
    # Helm leaves a plugin installed when its hook fails.
    [Console]::Error.WriteLine("Installing from source needs Go, and there is no 'go' on PATH.")
    [Console]::Error.WriteLine("Run 'helm plugin uninstall osp'. Then install Go and try again, or install a release archive, which needs no Go.")
    exit 1
}

[Console]::Error.WriteLine('Building helm-osp. The first build takes a few minutes.')
$env:CGO_ENABLED = '0'
$env:GOWORK = 'off'
$env:GOOS = $null
$env:GOARCH = $null
go build (Get-Content plugin/build-flags) -o bin/helm-osp.exe ./cmd/helm-osp
exit $LASTEXITCODE
