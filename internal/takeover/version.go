package takeover

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

// oldestPipelines is the oldest that a takeover upgrades.
const oldestPipelines = "0.65"

// readConfigMaps notes the version of each component, and the flags of Pipelines.
func (i *install) readConfigMaps(configMaps release.Objects) {
	i.versions, i.flags = map[string]string{}, map[string]string{}
	for _, c := range component.All {
		if info := configMaps.Find(configMapKind.Kind, c.Info); info != nil {
			i.versions[c.Name] = cluster.Text(info, "data", "version")
		}
	}
	for _, gone := range goneFlags {
		if holder := configMaps.Find(configMapKind.Kind, gone.configMap); holder != nil {
			i.flags[gone.key] = cluster.Text(holder, "data", gone.key)
			i.flags["coschedule"] = cmp.Or(i.flags["coschedule"], cluster.Text(holder, "data", "coschedule"))
		}
	}
}

func minorOf(version string) string { return semver.MajorMinor("v" + strings.TrimPrefix(version, "v")) }

// isOlder compares minor versions. It is false if either is no version.
func isOlder(a, b string) bool {
	return minorOf(a) != "" && minorOf(b) != "" && semver.Compare(minorOf(a), minorOf(b)) < 0
}

// productRelease is one version that the chart can run.
type productRelease struct {
	version    string
	components map[string]string
}

// version returns the version that the chart is to run. It is "" where the chart is installed already.
func (t *Takeover) version(ctx context.Context, found *install) (string, finding.List, error) {
	given := map[string]any{}
	if t.Installation.Object != nil {
		if history, err := t.Installation.Helm.History(ctx); err != nil || history.Installed() {
			return "", nil, err
		}
		given["version"] = t.Installation.Object.Spec["version"]
	}
	_ = t.Sets.ApplyTo(given) // The conversion reports sets that do not parse.
	var releases []productRelease
	for _, version := range release.Versions(t.Charts.Main) {
		components, err := release.Components(t.Charts.Main, version)
		if err != nil {
			return "", nil, err
		}
		releases = append(releases, productRelease{version, components})
	}
	asked, _ := given["version"].(string)
	version, findings := chooseVersion(found, asked, releases)
	if t.KeepImages && isOlder(found.versions["pipelines"], releases[0].components["pipelines"]) {
		findings.Add(releaseUnsupported.At(finding.Place{}, "--keep-images would keep Pipelines "+found.versions["pipelines"]+
			", which does not work with the chart's roles and settings",
			"Leave it out. For a mirror, add --set images.registry=HOST."))
	}
	return version, findings, nil
}

// chooseVersion keeps a change of installer and a change of version apart, unless the user asks for both.
// An operator's number does not tell what runs, so the components' own versions count too.
func chooseVersion(found *install, asked string, releases []productRelease) (string, finding.List) {
	pipelines, newest := found.versions["pipelines"], releases[len(releases)-1]
	where, what := finding.Place{Object: "ConfigMap/" + release.InfoConfigMap}, "Pipelines "+pipelines+" runs"
	if found.record == nil {
		where, what = place(tektonConfigRef), fmt.Sprintf("the operator's version is %q", found.running)
	}
	refuse := func(cause, remedy string) (string, finding.List) {
		return "", finding.List{releaseUnsupported.At(where, cause, remedy)}
	}
	const newerPlugin = "Use a plugin whose chart has that version. Going back a minor version would erase fields " +
		"from your objects."
	if found.record == nil && isOlder(newest.version, migrate.ProductRelease(found.running)) {
		return refuse(what+", which is newer than the chart's "+newest.version, newerPlugin)
	}
	if ahead := newest.behind(found); ahead != "" {
		return refuse(fmt.Sprintf("%s %s runs, which is newer than the chart's %s", ahead, found.versions[ahead],
			newest.components[ahead]), newerPlugin)
	}
	if isOlder(pipelines, oldestPipelines) {
		return refuse("Pipelines "+pipelines+" is too old for a takeover",
			"Upgrade it to "+oldestPipelines+
				" or later in the way that it was installed. Upstream's operator has that from v0.74 on.")
	}
	least := releases[slices.IndexFunc(releases, func(r productRelease) bool { return r.behind(found) == "" })]
	same := ""
	if found.record == nil {
		same = migrate.Bundled(found.running)
	} else if minorOf(pipelines) == minorOf(least.components["pipelines"]) {
		same = least.version
	}
	chosen := cmp.Or(asked, same)
	if asked == "" && same != "" && isOlder(same, least.version) {
		chosen = least.version
	}
	switch {
	case chosen == "" && found.running == "":
		return refuse("it does not say which version runs",
			"Wait until it is Ready, or name the version with --set version="+least.version+".")
	case chosen == "":
		return refuse(what+", and the chart does not have that version, so the takeover would be an upgrade",
			"Add --set version="+least.version+" to upgrade as you take over. The plan then names what would break.")
	case same == "" || isOlder(same, chosen):
		return chosen, finding.List{upgrades.At(where, what+", so the takeover upgrades it to version "+chosen,
			"Back the Results database up first, if there is one: --undo does not undo changes to its tables.")}
	}
	return chosen, nil
}

// behind names a component that runs a newer minor version than this version has, or "".
func (r productRelease) behind(found *install) string {
	for _, name := range slices.Sorted(maps.Keys(found.versions)) {
		if isOlder(r.components[name], found.versions[name]) {
			return name
		}
	}
	return ""
}
