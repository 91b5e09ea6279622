// Package frozen finds what released versions have made. The files never change: a release adds a folder,
// named by its commit. CONTRIBUTING.md says how they are made.
package frozen

import (
	"os"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Release is one released version.
type Release struct {
	// Commit names its folder.
	Commit string
	// ChartVersion is that of its chart, and Product the release that this runs by default.
	ChartVersion, Product string
}

// Releases has every one, oldest first.
var Releases = []Release{{"8b91a3c", "1.23.0", "1.23.1"}}

// Last is the one that users upgrade from.
var Last = Releases[len(Releases)-1]

// Path returns the path of one of its files.
func (r Release) Path(file string) string { return testenv.Path("test", "frozen", r.Commit, file) }

// Chart returns the path of its packaged chart.
func (r Release) Chart() string { return r.Path("openshift-pipelines-" + r.ChartVersion + ".tgz") }

// Read returns the content of one of its files.
func (r Release) Read(t testing.TB, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(r.Path(file))
	if err != nil {
		t.Fatal(err)
	}
	return content
}
