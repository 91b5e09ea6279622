package change

import (
	"context"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Running returns the input for the checks of what runs, and the warnings about its values. Where Helm has no
// release, as under Argo CD, the declared configuration is used instead.
func (s *Installation) Running(
	ctx context.Context, charts release.Charts, declared *values.Config,
) (*check.Input, finding.List, error) {
	current, err := s.Helm.Current(ctx)
	var history release.History
	if err == nil {
		history, err = s.Helm.History(ctx)
	}
	config := declared
	var target *release.Rendered
	var findings finding.List
	switch {
	case err != nil:
	case current != nil:
		config, target, findings, err = open(current)
	case declared != nil:
		target, err = s.Helm.Render(ctx, charts.Main, declared.Map())
	default:
		err = s.notInstalled()
	}
	var catalog *check.Catalog
	if err == nil {
		catalog, err = s.runningCatalog(ctx, charts.Catalog, config)
	}
	if err != nil {
		return nil, findings, refusal(config, err)
	}
	input := check.NewInput(s.Cluster, s.Helm.Ref, history, config, target)
	input.Catalog, input.Declared = catalog, s.expectedValues(declared)
	return input, findings, nil
}

// expectedValues returns the values that the release should have: those of the files, or else those of the
// OpenShiftPipelineConfig. It returns nil if there are neither.
func (s *Installation) expectedValues(files *values.Config) map[string]any {
	switch {
	case files != nil:
		return files.Map()
	case s.Object == nil:
		return nil
	case s.Object.Spec == nil:
		return map[string]any{}
	}
	return s.Object.Spec
}

// runningCatalog returns the catalog's release or, where there is none, what its chart makes of the values.
func (s *Installation) runningCatalog(
	ctx context.Context, chart *release.Chart, config *values.Config,
) (*check.Catalog, error) {
	helm := s.Helm.Catalog()
	history, err := helm.History(ctx)
	if cluster.IsDenied(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	catalog := &check.Catalog{Release: helm.Ref, History: history, Values: config.Map()}
	var target *release.Rendered
	if history.Installed() {
		var current *release.Release
		if current, err = helm.Current(ctx); err == nil {
			catalog.Values = current.Config
			target, err = release.Stored(current)
		}
	} else {
		target, err = helm.Render(ctx, chart, config.Map())
	}
	if err != nil {
		return nil, err
	}
	catalog.Target = target.Objects
	return catalog, nil
}
