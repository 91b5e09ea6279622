package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// There is no cluster, so a command that gets past its input fails with another message.
func TestAnEmptyInputIsNoConfiguration(t *testing.T) {
	testenv.Slow(t)
	real := filepath.Join(t.TempDir(), "values.yaml")
	if err := os.WriteFile(real, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	const refusal = "error[EmptyConfiguration]: stdin"
	for _, command := range []string{
		"apply", "check --pre", "prune --yes", "tenants sync", "apply --set tls.enabled=false",
	} {
		for _, input := range []string{"", " \n", "# nothing\n", "---\n---\n", "null", "\ufeff\r\n"} {
			status, _, stderr := run(t, input, command+" -f -")
			if status != statusFailed || !strings.Contains(stderr, refusal) {
				t.Errorf("%s with %q: status %d\n%s", command, input, status, stderr)
			}
		}
		for input, files := range map[string]string{"{}": " -f -", "": " -f " + real + " -f -"} {
			if _, _, stderr := run(t, input, command+files); strings.Contains(stderr, refusal) {
				t.Errorf("%s%s with %q: %s", command, files, input, stderr)
			}
		}
	}
	for line, want := range map[string]int{"validate -f -": statusFine, "validate -f - --strict": statusFailed} {
		if status, _, stderr := run(t, "", line); status != want || !strings.Contains(stderr, "which apply, prune") {
			t.Errorf("%s: status %d\n%s", line, status, stderr)
		}
	}
}
