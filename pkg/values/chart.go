package values

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift-pipelines/helm-osp/charts"
)

// Schema returns the chart's JSON Schema, in draft-07. It allows null for any
// setting or section, which means the same as leaving it out.
func Schema() []byte {
	return must(charts.FS.ReadFile(charts.Name + "/values.schema.json"))
}

// Versions returns the OpenShift Pipelines versions that the chart can run, oldest first. The last is the chart's
// appVersion.
func Versions() []string {
	var versions []string
	for _, file := range must(fs.Glob(charts.FS, charts.Name+"/files/releases/*.yaml")) {
		versions = append(versions, strings.TrimSuffix(path.Base(file), ".yaml"))
	}
	slices.SortFunc(versions, func(a, b string) int { return must(version.MustParse(a).Compare(b)) })
	return versions
}

// must is for files that are compiled in, where an error is a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
