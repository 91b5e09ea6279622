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

// upstreamLead is by how much the minor version of upstream's operator exceeds the product's: v0.79 is 1.22.
const upstreamLead = 57

// isUpstream tells the versions of upstream's operator from the product's.
func isUpstream(operator string) bool {
	v, err := version.ParseGeneric(operator)
	return err == nil && v.Major() == 0
}

// ProductRelease returns the release of the product that an operator's version stands for, or "" if it
// is no version. Upstream's operator has numbers of its own, whose patches say nothing of the product's.
func ProductRelease(operator string) string {
	v, err := version.ParseGeneric(operator)
	switch {
	case err != nil:
		return ""
	case isUpstream(operator):
		return fmt.Sprintf("1.%d.0", max(v.Minor(), upstreamLead)-upstreamLead)
	}
	return v.String()
}

// Bundled returns the release of the chart that stands in for an operator's version: the same or the next
// patch of its minor version, or else the last patch that the chart has. It returns "" if there is none.
func Bundled(running string) (bundled string) {
	have, err := version.ParseGeneric(ProductRelease(running))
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
	c.release, c.source = cmp.Or(given, pinned), cmp.Or(pinned, ProductRelease(running), c.releaseByKeys())
	supported := values.Versions()
	switch {
	case running == "":
		c.source = cmp.Or(c.source, given)
		return ""
	case pinned == "" && given != "":
		c.report(s, changedSetting, fmt.Sprintf("the values change the release from %s to %s", s.Quoted(), given), "")
		return running
	case pinned == "":
		remedy := "To upgrade as you take the cluster over, add --set version=" + supported[0] + "."
		if isBefore(supported[0], c.source) {
			remedy = "Use a plugin whose chart has that release."
		}
		c.report(s, changedSetting,
			fmt.Sprintf("the chart cannot run release %s, only %s", s.Quoted(), strings.Join(supported, ", ")), remedy)
		return running
	case running == "v0.79.0" && given == "":
		c.report(s, changedSetting, "this operator runs Pipelines 1.10, which release "+pinned+" would take back to 1.9",
			"Add --set version="+Bundled("1.23.0")+".")
	case isUpstream(running):
		c.report(s, adaptedSetting, "upstream's operator "+running+" has the components of release "+pinned, "")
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
