package migrate

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// release124 changed what several settings mean.
const release124 = "1.24.0"

// Bundled returns the release of the chart that stands in for a running one: the same or the next patch
// of its minor version, or else the last patch that the chart has. It returns "" if there is none.
func Bundled(running string) (bundled string) {
	have, err := version.ParseGeneric(running)
	if err != nil {
		return ""
	}
	for _, candidate := range values.Versions() {
		if v := version.MustParse(candidate); v.Major() == have.Major() && v.Minor() == have.Minor() {
			if bundled = candidate; v.AtLeast(have) {
				break
			}
		}
	}
	return bundled
}

// pinVersion keeps a change of installer and a change of version apart.
func (c *converter) pinVersion(config *document.Node) (running string) {
	s := setting{Node: config}.get("status", "version")
	running = s.TextAt()
	pinned, given := Bundled(running), c.given.TextAt("version")
	c.release, c.source = cmp.Or(given, pinned), cmp.Or(pinned, c.releaseByKeys(), given)
	switch {
	case running == "":
		return ""
	case pinned == "":
		c.report(s, changedSetting,
			fmt.Sprintf("the chart cannot run release %s, only %s", s.Quoted(), strings.Join(values.Versions(), ", ")),
			"Bring the operator to one of those first, if you mean to take this cluster over.")
		return running
	case isBefore(pinned, running):
		c.report(s, changedSetting, "the chart has release "+pinned+" in place of "+running+", so some components may go back",
			"On the cluster, `helm osp migrate` names them, and --keep-images keeps what runs.")
	case pinned != running:
		c.report(s, changedSetting, "the chart has release "+pinned+" in place of "+running, "")
	}
	c.set(s, at("version"), pinned)
	return running
}

// releaseByKeys tells the release of a TektonConfig without a status by the keys that it brought, or gives "".
func (c *converter) releaseByKeys() string {
	for _, path := range [][]string{{"networkPolicy"}, {"result", "watcher"}, {"chain", "storage.oci.encoding-format"}} {
		if c.spec.Get(path...) != nil {
			return release124
		}
	}
	return ""
}

// runsBefore reports whether the values are for an earlier release.
func (c *converter) runsBefore(release string) bool { return isBefore(c.release, release) }

// writtenFor reports whether the TektonConfig is known to be that of an operator of this release, or of a later one.
// Where that is not known a setting keeps its older meaning, so that a file converts as it always has.
func (c *converter) writtenFor(release string) bool {
	return c.source != "" && !isBefore(c.source, release)
}

// isBefore is false if either is no version.
func isBefore(a, b string) bool {
	first, err := version.ParseGeneric(a)
	second, otherErr := version.ParseGeneric(b)
	return err == nil && otherErr == nil && first.LessThan(second)
}
