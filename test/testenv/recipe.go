package testenv

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// Recipe returns the first block of shell commands in a page of the manual that has some text.
func Recipe(t testing.TB, page, text string) string {
	t.Helper()
	content, err := os.ReadFile(Path(page))
	for _, block := range shellBlock.FindAllStringSubmatch(string(content), -1) {
		if strings.Contains(block[1], text) {
			return block[1]
		}
	}
	t.Fatalf("%s has no commands with %q (%v)", page, text, err)
	return ""
}
