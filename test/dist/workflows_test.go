package dist

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Whoever controls an action's repository can move its tags. The comment tells readers and Dependabot the version.
func TestActionsArePinnedByHash(t *testing.T) {
	uses := regexp.MustCompile(`(?m)^[ -]*uses: (.*)$`)
	pinned := regexp.MustCompile(`^\./|@[0-9a-f]{40} # v\d+\.\d+\.\d+$`)
	seen := 0
	for _, folder := range []string{".github/workflows", "examples/review/github"} {
		for _, file := range must(filepath.Glob(testenv.Path(folder, "*")))(t) {
			for _, match := range uses.FindAllSubmatch(must(os.ReadFile(file))(t), -1) {
				if seen++; !pinned.Match(match[1]) {
					t.Errorf("%s uses %s: write ACTION@COMMIT # vX.Y.Z", file, match[1])
				}
			}
		}
	}
	if seen == 0 {
		t.Error("found no action")
	}
}
