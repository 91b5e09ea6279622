package change

import (
	"context"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Running returns the subject for the checks of what runs, and the warnings about its values. Where
// Helm has no release, as under Argo CD, the declared configuration stands in for it.
func (s *Site) Running(ctx context.Context, charts release.Charts, declared *values.Config) (*check.Subject, finding.List, error) {
	subject := &check.Subject{Cluster: s.Cluster, Release: s.Helm.Ref, Config: declared}
	if declared != nil {
		subject.Declared = declared.Map()
	} else if s.Object != nil {
		subject.Declared = map[string]any{}
		if s.Object.Spec != nil {
			subject.Declared = s.Object.Spec
		}
	}
	current, err := s.Helm.Current(ctx)
	if err == nil {
		subject.History, err = s.Helm.History(ctx)
	}
	var findings finding.List
	switch {
	case err != nil:
	case current != nil:
		subject.Config, subject.Target, findings, err = open(current)
	case declared != nil:
		subject.Target, err = s.Helm.Render(ctx, charts.Main, declared.Map())
	default:
		err = s.notInstalled()
	}
	if err == nil {
		subject.Catalog, err = s.runningCatalog(ctx, charts.Catalog, subject.Config)
	}
	if err != nil {
		return nil, findings, refusal(subject.Config, err)
	}
	return subject, findings, nil
}

// runningCatalog returns the catalog's release or, where there is none, what its chart makes of the values.
func (s *Site) runningCatalog(ctx context.Context, chart *release.Chart, config *values.Config) (*check.Catalog, error) {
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
