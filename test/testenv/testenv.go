// Package testenv finds what tests need outside their package: the repository,
// the shared recordings and the installed programs.
//
// A test whose need is not met is skipped, naming the need. With CI=true it fails.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// Path returns the absolute path of a file in the repository, or of its root.
func Path(elem ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, elem...)...)
}

// Chart returns the folder of the chart.
func Chart() string { return Path("charts", "openshift-pipelines") }

// Missing skips the test for the given reason, or fails it in CI.
func Missing(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI skips nothing: "+format, args...)
	}
	if path := os.Getenv("HELM_OSP_SKIP_LOG"); path != "" { // `make test` prints it.
		log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer log.Close()
		fmt.Fprintf(log, "%s: %s\n", t.Name(), fmt.Sprintf(format, args...))
	}
	t.Skipf(format, args...)
}

// Slow leaves the rest of a test out of `make test-unit`, which has one minute. Rendering a chart alone takes seconds
// under the race detector. `make test` runs all of the test.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// FindShared returns the path of a file or folder in ../shared, beside the repository.
func FindShared(path string) (string, error) {
	full := Path("..", "shared", path)
	if _, err := os.Stat(full); err != nil {
		return "", fmt.Errorf("needs ../shared/%s: %w", path, err)
	}
	return full, nil
}

// Shared is FindShared for a test.
func Shared(t testing.TB, path string) string {
	t.Helper()
	Slow(t)
	full, err := FindShared(path)
	if err != nil {
		Missing(t, "%v", err)
	}
	return full
}

// CacheDir returns a path in the per-user cache that hack/tools.sh fills.
func CacheDir(elem ...string) string {
	root := os.Getenv("HELM_OSP_CACHE")
	if root == "" {
		// Not os.UserCacheDir, which differs from the script's choice on macOS.
		base := os.Getenv("XDG_CACHE_HOME")
		if base == "" {
			base = filepath.Join(os.Getenv("HOME"), ".cache")
		}
		root = filepath.Join(base, "helm-osp")
	}
	return filepath.Join(append([]string{root}, elem...)...)
}

// FindTool returns the path of a program: the pinned one, else the one on PATH.
func FindTool(name string) (string, error) {
	if path, err := exec.LookPath(CacheDir("bin", name)); err == nil {
		return path, nil
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("needs the program %s, which `make tools` installs: %w", name, exec.ErrNotFound)
	}
	return path, nil
}

// Tool is FindTool for a test.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := FindTool(name)
	if err != nil {
		Missing(t, "%v", err)
	}
	return path
}

// patience is long because it only matters when a test is about to fail.
const patience = 3 * time.Minute

// Eventually polls check until it returns nil, and fails the test with its last
// error after three minutes.
func Eventually(t testing.TB, what string, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 20 * time.Millisecond; ; pause = min(2*pause, 500*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("waited %s for %s: %v", patience, what, err)
		}
		time.Sleep(pause)
	}
}
