package dist

import (
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func TestEveryCommandHasAnExample(t *testing.T) {
	sh := testenv.NewShell(t, "")
	seen := 0
	var visit func(command []string)
	visit = func(command []string) {
		help := sh.Must("helm-osp", append(slices.Clone(command), "--help")...)
		if children := testenv.Subcommands(help); children != nil {
			for _, child := range children {
				visit(append(slices.Clone(command), child))
			}
			return
		}
		seen++
		_, examples, _ := strings.Cut(help, "\nExamples:\n")
		if !strings.Contains(examples, "osp "+strings.Join(command, " ")) {
			t.Errorf("the help of %q shows no example of it", command)
		}
	}
	visit(nil)
	if seen < 2 {
		t.Errorf("found %d commands in the help", seen)
	}
}
