// Package examples runs what examples/ and the README tell users to run.
package examples

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The release and its namespace.
const name = "openshift-pipelines"

func TestExampleValuesValidateAndRender(t *testing.T) {
	files := append(glob(t, "examples/values/*.yaml"), glob(t, "charts/*/ci/*-values.yaml")...)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			sh := testenv.NewShell(t, "")
			// The agent's absence is the one warning that an example may leave to the reader.
			sh.Must("helm-osp", "validate", "--strict", "-f", file, "--set", "agent.image=registry.example.test/helm-osp:1")
			manifest := sh.Must("helm4", "template", name, testenv.Chart(), "-n", name, "-f", file)
			if !strings.Contains(manifest, "tekton-pipelines-controller") {
				t.Error("the render has no Pipelines controller")
			}
		})
	}
}

func glob(t *testing.T, pattern string) []string {
	files, err := filepath.Glob(testenv.Path(pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return files
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
