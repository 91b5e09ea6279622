package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func drifted(ctx context.Context, in *Input) (finding.List, error) {
	findings := unfinished(in.Release, in.History)
	if in.Declared != nil && !source.SameValues(in.Declared, in.Config.Map()) {
		findings.Add(configDrift.At(finding.Place{Object: "release " + in.Release.String()},
			"its values are not those of the configuration",
			fmt.Sprintf("`helm osp diff` shows the difference. To keep the release's values:\n"+
				"helm get values %s -n %s -o yaml > kept.yaml && helm osp apply -f kept.yaml", in.Release.Name,
				in.Release.Namespace)))
	}
	objects, err := drift.Read(ctx, in.Cluster, in.Target.Objects, nil)
	if err != nil {
		return findings, err
	}
	changes := drift.Changes(objects)
	// Without a release to compare with, the target is what this plugin's chart makes of the values.
	if i := slices.IndexFunc(objects, ofOtherChart); i >= 0 && len(changes) > 0 && !in.History.Installed() {
		var names []string
		for _, change := range changes {
			names = append(names, change.Object)
		}
		return append(findings, chartDiffers.At(finding.Place{},
			fmt.Sprintf("the cluster runs the chart %s, not %s, which may be why these differ: %s",
				objects[i].Live.GetLabels()[drift.ChartLabel], objects[i].Wanted.GetLabels()[drift.ChartLabel], some(names)),
			"To tell, give the cluster's chart with --chart, or use the plugin of its version.")), nil
	}
	return append(findings, differences(changes, in.History.Installed())...), nil
}

// ofOtherChart reports whether the live object comes from another version of the chart than the wanted one.
func ofOtherChart(o drift.Object) bool {
	if o.Live == nil {
		return false
	}
	// Flux appends +DIGEST to the chart's version, and the label has an underscore in place of the plus.
	live, _, _ := strings.Cut(o.Live.GetLabels()[drift.ChartLabel], "_")
	wanted, _, _ := strings.Cut(o.Wanted.GetLabels()[drift.ChartLabel], "_")
	return live != "" && wanted != "" && live != wanted
}

func unfinished(ref release.Ref, history release.History) finding.List {
	last := history.Last()
	if !history.Installed() || last.Deployed() {
		return nil
	}
	return finding.List{ClusterDrift.At(finding.Place{Object: "release " + ref.String()},
		fmt.Sprintf("revision %d is %s", last.Number, last.Status), runApply)}
}

// Edited is the cause of the finding for an object that exists, and is not as the release has it.
const Edited = "it differs from the release"

// differences gives a finding for each change. byHelm is false where there is no release, as under Argo CD.
func differences(changes []drift.Change, byHelm bool) (findings finding.List) {
	remedy := "Run `helm osp apply` to put it back, or make the change in the values to keep it."
	if !byHelm {
		remedy = "Sync the tool that installed it, or make the change in the values to keep it."
	}
	for _, change := range changes {
		place, cause := finding.Place{Object: change.Object, Path: change.Path()}, Edited
		if change.Action == drift.Create {
			cause = "it is in the release, and not in the cluster"
		}
		findings.Add(ClusterDrift.At(place, cause, remedy))
	}
	return findings
}
