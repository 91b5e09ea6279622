package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
)

// BuildBinary returns the path of helm-osp: $HELM_OSP_BINARY, which `make test`
// sets, else bin/helm-osp, brought up to date once per process.
var BuildBinary = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("HELM_OSP_BINARY"); path != "" {
		return path, nil
	}
	// Helm's install hook builds a checkout as `make build` does.
	build := exec.Command("sh", Path("plugin", "install.sh"))
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build helm-osp: %w\n%s", err, out)
	}
	return Path("bin", "helm-osp"), nil
})

// Binary is BuildBinary for a test.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := BuildBinary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}
