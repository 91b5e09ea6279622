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

// upstreamLead is the offset between the minor versions of the upstream operator and of OpenShift Pipelines: v0.79 is
// 1.22.
const upstreamLead = 57

// isUpstream reports whether a version is one of the upstream operator, rather than of OpenShift Pipelines.
func isUpstream(operator string) bool {
	v, err := version.ParseGeneric(operator)
	return err == nil && v.Major() == 0
}

// ProductRelease returns the version of OpenShift Pipelines that corresponds to an operator's version, or "" if that
// cannot be parsed. The upstream operator has its own numbering, whose patch number is unrelated.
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

// Bundled returns the supported version that replaces an operator's version: the same or the next patch of its minor
// version, or else the last patch that the chart has. It returns "" if there is none.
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

// pinVersion pins the running version, so that changing the installer does not also upgrade.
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
		c.report(s, changedSetting, fmt.Sprintf("the values change the version from %s to %s", s.Quoted(), given), "")
		return running
	case pinned == "":
		remedy := "To upgrade as you take the cluster over, add --set version=" + supported[0] + "."
		if isBefore(supported[0], c.source) {
			remedy = "Use a plugin whose chart has that version."
		}
		c.report(s, changedSetting,
			fmt.Sprintf("the chart cannot run version %s, only %s", s.Quoted(), strings.Join(supported, ", ")), remedy)
		return running
	case running == "v0.79.0" && given == "":
		c.report(s, changedSetting, "this operator runs Pipelines 1.10, which version "+pinned+" would downgrade to 1.9",
			"Add --set version="+Bundled("1.23.0")+".")
	case isUpstream(running):
		c.report(s, adaptedSetting, "upstream's operator "+running+" has the components of version "+pinned, "")
	case isBefore(pinned, running):
		c.report(s, changedSetting, "the chart has version "+pinned+" in place of "+running+", so some components "+
			"may be downgraded",
			"On the cluster, `helm osp migrate` names them, and --keep-images keeps what runs.")
	case pinned != running:
		c.report(s, changedSetting, "the chart has version "+pinned+" in place of "+running, "")
	}
	c.set(s, at("version"), pinned)
	return running
}

// releaseByKeys infers the version of a TektonConfig without a status from keys that are new in that version, or
// returns "".
func (c *converter) releaseByKeys() string {
	for _, path := range [][]string{{"networkPolicy"}, {"result", "watcher"}, {"chain", "storage.oci.encoding-format"}} {
		if c.spec.Get(path...) != nil {
			return release124
		}
	}
	return ""
}

// runsBefore reports whether the values are for an earlier version.
func (c *converter) runsBefore(release string) bool { return isBefore(c.release, release) }

// writtenFor reports whether the TektonConfig is known to be that of an operator of this version or a later one.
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
