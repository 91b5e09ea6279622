package takeover

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/migrate"
)

// ComponentChange is a component whose images change to another version of it. The version of OpenShift Pipelines
// does not show that, because its patches are rebuilt with newer components.
type ComponentChange struct {
	Name string `json:"name"`
	// From is what its info ConfigMap says that it runs.
	From string `json:"from"`
	To   string `json:"to"`
	// Values are those that set its images.
	Values []string `json:"values"`
}

func componentChanges(running map[string]string, target *change.Plan, images []ImageChange) []ComponentChange {
	changes := []ComponentChange{}
	for _, c := range component.All {
		info := target.Input.Target.Objects.Find(configMapKind.Kind, c.Info)
		if info == nil || running[c.Name] == "" {
			continue
		}
		change := ComponentChange{Name: c.Name, From: running[c.Name], To: cluster.Text(info, "data", "version")}
		for _, image := range images {
			own := slices.ContainsFunc(c.Workloads, func(w component.Workload) bool { return w.Name == image.Workload })
			if path := migrate.ImagePath(image.Workload, image.Use); own && path != "" && image.Workload != component.Postgres {
				change.Values = append(change.Values, path)
			}
		}
		if change.From != change.To && change.Values != nil {
			changes = append(changes, change)
		}
	}
	return changes
}

// goingBack warns of each component that would lose its newer patches.
func goingBack(changes []ComponentChange) (findings finding.List) {
	for _, c := range changes {
		if semver.Compare("v"+strings.TrimPrefix(c.From, "v"), c.To) > 0 {
			findings.Add(componentGoesBack.At(finding.Place{Object: "ConfigMap/" + component.Named(c.Name).Info},
				fmt.Sprintf("%s runs %s, and the chart's images would take it back to %s", c.Name, c.From, c.To),
				"Add --keep-images, or give images of that version with --set: "+strings.Join(c.Values, ", ")+"."))
		}
	}
	return findings
}
