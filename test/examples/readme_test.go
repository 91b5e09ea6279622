package examples

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The demo runs the README's commands for a TektonConfig as they stand there.
func TestTheREADME(t *testing.T) {
	testenv.Tool(t, "kube-apiserver")
	t.Parallel()
	output := testenv.NewShell(t, "").Must("make", "demo")
	_, shown, _ := strings.Cut(read(t, testenv.Path("README.md")), "```diff\n")
	shown, _, _ = strings.Cut(shown, "```")
	for line := range strings.Lines(shown + "The configuration is valid.\n") {
		if !strings.Contains(output, line) {
			t.Errorf("the output lacks %q:\n%s", line, output)
		}
	}
}

var link = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range append(glob(t, "*.md"), glob(t, "docs/*.md")...) {
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if heading := "# " + strings.ReplaceAll(match[2], "-", " ") + "\n"; match[2] != "" &&
				!strings.Contains(strings.ToLower(read(t, target)), heading) {
				t.Errorf("%s: %s has no heading %s", page, match[1], match[2])
			}
		}
	}
}
