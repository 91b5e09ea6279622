package change

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// A command without -f acts on the cluster's own configuration, which may not be the one in effect.
var (
	releaseChanged = finding.Define("ReleaseChanged", finding.Error,
		"Plain Helm has changed the release since the cluster's configuration was last applied, "+
			"and a command without -f would undo or ignore that.")
	noConfiguration = finding.Define("NoConfiguration", finding.Error,
		"The cluster holds no configuration, as under Argo CD, "+
			"and `prune` or `tenants sync` would act on defaults that nobody chose.")
	unconfirmed = finding.Define("ConfigurationUnconfirmed", finding.Error,
		"There is no Helm release that you may read to confirm that the cluster's configuration is the one in effect.")
)

const giveValues = "Pass the values that the installation runs with, using -f."

// ConflictsWithPlainHelm returns a refusal if carrying out a plan from the cluster's own
// configuration would undo what plain Helm has done since.
func (p *Plan) ConflictsWithPlainHelm() finding.List {
	if p.Object == nil && p.TektonConfig == nil || len(p.plainHelmRevisions(p.Input.History, p.hasCRD())) == 0 ||
		source.SameValues(p.current.Config, p.declared(p.Input.Config)) {
		return nil
	}
	return p.changedByHelm(p.current, "values", "To undo them, give your configuration with -f.")
}

// CheckConfigInEffect returns a refusal if one section of the cluster's own configuration, such as pruner, may be out
// of date. chosen is true if the user has given the deciding value of that section with --set.
func (s *Installation) CheckConfigInEffect(
	ctx context.Context, config *values.Config, section string, chosen bool,
) (finding.List, error) {
	place := finding.Place{Path: section}
	history, err := s.Helm.History(ctx)
	switch {
	case err != nil && !cluster.IsDenied(err):
		return nil, err
	case !history.Installed() && chosen:
		return nil, nil
	case cluster.IsDenied(err):
		return finding.List{unconfirmed.At(place,
			"you may not read Helm's Secrets in "+s.Namespace+", which tell whether the cluster's "+
				"configuration is in effect",
			giveValues+" Or run this as a user who may get and list those Secrets.")}, nil
	case !history.Installed():
		return s.withoutRelease(ctx, place)
	}
	only := func(all map[string]any) map[string]any { return map[string]any{section: all[section]} }
	declared, doubted := only(s.declared(config)), s.plainHelmRevisions(history, true)
	if s.Object == nil && s.TektonConfig == nil {
		// The values come from one revision, but a later failed attempt may have been meant to change them.
		current, err := s.Helm.Current(ctx)
		if current == nil {
			return nil, err
		}
		declared, doubted = only(current.Config), history.InEffect()
	}
	for _, revision := range doubted {
		other, err := s.Helm.Get(revision.Number)
		if err != nil {
			return nil, err
		}
		if !source.SameValues(only(other.Config), declared) {
			const otherwise = "For this command alone, give the values with -f."
			return s.changedByHelm(other, "values under "+section, otherwise), nil
		}
	}
	return nil, nil
}

// withoutRelease accepts only the TektonConfig of a cluster that the operator still manages.
func (s *Installation) withoutRelease(ctx context.Context, place finding.Place) (finding.List, error) {
	left := values.Kind
	switch {
	case s.Object == nil && s.TektonConfig == nil:
		return finding.List{noConfiguration.At(place,
			"the cluster has no OpenShiftPipelineConfig, TektonConfig or Helm release to take this from",
			giveValues+" Or install it with `helm osp apply`.")}, nil
	case s.Object == nil:
		if namespace, err := release.Locate(ctx, s.Cluster); namespace == "" {
			return nil, err
		}
		left = "TektonConfig"
	}
	return finding.List{unconfirmed.At(place, "there is no Helm release, as under Argo CD or after an uninstall, "+
		"so the "+left+" may be out of date",
		giveValues)}, nil
}

// plainHelmRevisions returns the revisions in effect that the cluster's stored configuration may not reflect. stores is
// true if the plugin writes an OpenShiftPipelineConfig when it deploys.
func (s *Installation) plainHelmRevisions(history release.History, stores bool) release.History {
	return slices.DeleteFunc(slices.Clone(history.InEffect()), func(r release.Revision) bool {
		if s.Object == nil {
			// If the plugin deployed this revision, someone has since deleted its OpenShiftPipelineConfig, and the
			// TektonConfig is older than that.
			return r.ByPlugin && (!stores || !r.Deployed())
		}
		// Revision numbers restart after an uninstall, so the status only describes revisions that were created
		// before it was written.
		return r.ByPlugin || r.Number <= s.Object.Status.Revision && !r.Created.After(statusWritten(s.Object))
	})
}

func statusWritten(object *source.Object) time.Time {
	for _, entry := range object.ManagedFields {
		if entry.Manager == cluster.FieldManager && entry.Subresource == "status" && entry.Time != nil {
			return entry.Time.Time
		}
	}
	return time.Time{}
}

// declared returns the values of the OpenShiftPipelineConfig, or else those converted from the TektonConfig.
func (s *Installation) declared(converted *values.Config) map[string]any {
	if s.Object != nil {
		return s.Object.Spec
	}
	return converted.Map()
}

func (s *Installation) changedByHelm(revision *release.Release, what, otherwise string) finding.List {
	cause := fmt.Sprintf("plain Helm made revision %d, with other %s than the cluster's configuration has",
		revision.Version, what)
	if s.Object == nil && s.TektonConfig != nil {
		cause = fmt.Sprintf("revision %d has other %s than the TektonConfig, and there is no %s", revision.Version,
			what, values.Kind)
	}
	file := fmt.Sprintf("revision-%d.yaml", revision.Version)
	save := fmt.Sprintf("helm get values %s -n %s --revision %d -o yaml", s.Helm.Name, s.Helm.Namespace, revision.Version)
	if len(revision.Config) == 0 {
		save = "echo '{}'" // Helm would print null.
	}
	return finding.List{releaseChanged.At(finding.Place{Object: "release " + s.Helm.String()}, cause,
		fmt.Sprintf("To keep Helm's: %s > %s && helm osp apply -f %[2]s\n%s", save, file, otherwise))}
}
