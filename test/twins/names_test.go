package twins

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/test/render"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// objectName matches a Go string that is the name of one of the product's objects, or of a key in one.
var objectName = regexp.MustCompile(
	`^"(tekton|openshift-pipelines|pipelines|config|signing|feature|manual-approval|default)(-[a-z]+)+"$`)

// aboutOtherInstallers are the folders that name the objects of the operator and of Tekton's own manifests.
var aboutOtherInstallers = []string{"owner", "takeover"}

// notOfTheChart are the names of objects that the chart does not make.
var notOfTheChart = []string{
	"manual-approval-gate",         // the operator's ManualApprovalGate
	"openshift-pipelines-takeover", // the journal of a takeover
}

func TestEveryNameInGoIsInTheChart(t *testing.T) {
	t.Parallel()
	chart := render.Values(t, withAgent,
		"{pruner: {mode: event}, manualApprovalGate: {enabled: true}, consolePlugin: {enabled: true}}")
	rendered, err := json.Marshal([]any{chart.Objects, chart.Hooks, component.All})
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	err = filepath.WalkDir(testenv.Path("internal"), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(aboutOtherInstallers, entry.Name()):
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		code, err := os.ReadFile(path)
		var tokens scanner.Scanner
		files := token.NewFileSet()
		tokens.Init(files.AddFile(path, -1, len(code)), code, nil, 0)
		for at, kind, text := tokens.Scan(); kind != token.EOF; at, kind, text = tokens.Scan() {
			if !objectName.MatchString(text) || slices.Contains(notOfTheChart, strings.Trim(text, `"`)) {
				continue
			}
			if found++; !strings.Contains(string(rendered), text) {
				t.Errorf("%s: the chart has nothing named %s. If it need not, add that to notOfTheChart", files.Position(at), text)
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Errorf("found %d names: %v", found, err)
	}
}
