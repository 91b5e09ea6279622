package change

import (
	"context"
	"fmt"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// A command without -f acts on the cluster's own configuration, which may not be the one in effect.
var (
	releaseChanged = finding.Define("ReleaseChanged", finding.Error,
		"Plain Helm has changed the release since the cluster's configuration was last applied, and a command without -f would undo or ignore that.")
	noConfiguration = finding.Define("NoConfiguration", finding.Error,
		"The cluster holds no configuration, as under Argo CD, and `prune` or `tenants sync` would act on defaults that nobody chose.")
)

// Unannounced returns a refusal if carrying out a plan from the cluster's own
// configuration would undo what plain Helm has done since.
func (p *Plan) Unannounced() finding.List {
	if !p.overtaken(p.Subject.History) || source.SameValues(p.current.Config, p.declared(p.Subject.Config)) {
		return nil
	}
	return p.changedByHelm(p.current, "values", "To undo them, give your configuration with -f.")
}

// Unreliable returns a refusal if one section of the cluster's own configuration, such as pruner,
// may not be what its owner chose last. withSets says that the user has added to it by --set.
func (s *Site) Unreliable(ctx context.Context, config *values.Config, section string, withSets bool) (finding.List, error) {
	history, err := s.Helm.History(ctx)
	switch {
	case cluster.IsDenied(err):
		return nil, nil // An account that only prunes need not read Secrets.
	case err != nil:
		return nil, err
	case s.Object == nil && s.TektonConfig == nil && !history.Installed() && !withSets:
		return finding.List{noConfiguration.At(finding.Place{Path: section}, "the cluster has no OpenShiftPipelineConfig, TektonConfig or Helm release to take this from",
			"Give the values that the product was installed with by -f, or install it with `helm osp apply`.")}, nil
	case !s.overtaken(history):
		return nil, nil
	}
	current, err := s.Helm.Current(ctx)
	if current == nil {
		return nil, err
	}
	only := func(all map[string]any) map[string]any { return map[string]any{section: all[section]} }
	if source.SameValues(only(current.Config), only(s.declared(config))) {
		return nil, nil
	}
	return s.changedByHelm(current, "values under "+section, "For this command alone, give the values with -f."), nil
}

// overtaken reports whether plain Helm has made a revision since the cluster's own configuration was applied.
func (s *Site) overtaken(history release.History) bool {
	applied := 0
	if s.Object != nil {
		applied = s.Object.Status.Revision
	} else if s.TektonConfig == nil {
		return false
	}
	return slices.ContainsFunc(history.InEffect(), func(r release.Revision) bool { return r.Number > applied && !r.ByPlugin })
}

// declared returns the values of the OpenShiftPipelineConfig, or else those converted from the TektonConfig.
func (s *Site) declared(converted *values.Config) map[string]any {
	if s.Object != nil {
		return s.Object.Spec
	}
	return converted.Map()
}

func (s *Site) changedByHelm(revision *release.Release, what, otherwise string) finding.List {
	return finding.List{releaseChanged.At(finding.Place{Object: "release " + s.Helm.String()},
		fmt.Sprintf("plain Helm made revision %d, with other %s than the cluster's configuration has", revision.Version, what),
		fmt.Sprintf("To keep Helm's: helm get values %s -n %s -o yaml | helm osp apply -f -\n%s", s.Helm.Name, s.Helm.Namespace, otherwise))}
}
