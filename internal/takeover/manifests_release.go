package takeover

import (
	"context"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// Uninstalling another chart's release would delete the objects that ours has adopted. Helm finds a
// release by the label `owner` on its records, so under another value it is forgotten and can be brought back.
const (
	helmOwner      = "helm"
	forgottenOwner = "openshift-pipelines-takeover"
)

// chartsOfTekton returns the releases that hold some of the objects and are of Tekton alone.
// A chart that holds more goes on being needed, and has to let go of Tekton instead.
func (t *Takeover) chartsOfTekton(ctx context.Context, objects release.Objects) ([]release.Ref, error) {
	var seen, found []release.Ref
	for _, object := range objects {
		ref := release.RefOf(object)
		if ref.Name == "" || release.IsFromOurCharts(object) || slices.Contains(seen, ref) {
			continue
		}
		seen = append(seen, ref)
		other, err := release.ReadForeign(ctx, t.Installation.Cluster, ref)
		if err != nil {
			return nil, err
		}
		if other != nil && (other.Unreadable || strings.HasPrefix(other.Chart, "tekton")) {
			found = append(found, ref)
		}
	}
	return found, nil
}

// earlierRecords returns those records of the earlier releases that have an owner.
func earlierRecords(ctx context.Context, r *run, owner string) (all []Ref, _ error) {
	for _, ref := range r.journal.Manifests.Releases {
		records, err := r.editor.List(ctx, secretKind, ref.Namespace, "owner="+owner+",name="+ref.Name)
		if err != nil {
			return nil, err
		}
		all = append(all, cluster.KeysOf(records)...)
	}
	return all, nil
}

func relabelRecords(ctx context.Context, r *run, from, to string) error {
	records, err := earlierRecords(ctx, r, from)
	for _, record := range records {
		if err == nil {
			err = r.editor.Merge(ctx, record, map[string]any{"metadata": map[string]any{"labels": map[string]any{"owner": to}}})
		}
	}
	return err
}
