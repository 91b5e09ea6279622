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
	path := Path("bin", "helm-osp")
	build := exec.Command("go", "build", "-ldflags=-w", "-o", path, "./cmd/helm-osp")
	build.Dir = Path()
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build helm-osp: %w\n%s", err, out)
	}
	return path, nil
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
