// Package change installs, upgrades and rolls back the release. A Plan is made
// by reading alone; `diff` prints it, and `apply` and `rollback` carry it out.
package change

import (
	"context"
	"fmt"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Site is the release and the configuration of one cluster.
type Site struct {
	Cluster *cluster.Client
	Helm    *release.Client
	source.State
}

// Plan is one change, not yet made.
type Plan struct {
	*Site
	Subject *check.Subject
	// Changes are the objects that it writes, and those that it leaves behind.
	Changes []drift.Change
	// NewRevision is true if Helm has work to do, be it only to record other values.
	NewRevision bool

	// namespace is the change to the release's namespace, which Helm does not make, if there is one.
	namespace []drift.Change
	chart     *release.Chart
	// rollback is the revision to go back to, or 0.
	rollback int
	current  *release.Release
}

// Plan decides how to bring the cluster to a configuration. It is nil if the chart refuses the values.
func (s *Site) Plan(ctx context.Context, chart *release.Chart, config *values.Config) (*Plan, finding.List, error) {
	target, err := s.Helm.Render(ctx, chart, config.Map())
	if release.IsRefusal(err) {
		return nil, finding.List{release.Refusal(config, err)}, nil
	} else if err != nil {
		return nil, nil, err
	}
	plan, err := s.plan(ctx, chart, config, target)
	return plan, nil, err
}

// PlanRollback decides how to go back to a revision or, with 0, to the one that last ran before the newest.
func (s *Site) PlanRollback(ctx context.Context, number int) (*Plan, finding.List, error) {
	history, err := s.Helm.History(ctx)
	if err != nil {
		return nil, nil, err
	}
	if !history.Installed() {
		return nil, nil, s.notInstalled()
	}
	for _, revision := range slices.Backward(history[:len(history)-1]) {
		if number == 0 && revision.Succeeded() {
			number = revision.Number
		}
	}
	if !slices.ContainsFunc(history, func(r release.Revision) bool { return r.Number == number }) {
		return nil, nil, fmt.Errorf("there is no such revision to go back to: `helm history %s -n %s` lists those that are kept", s.Helm.Name, s.Helm.Namespace)
	}
	revision, err := s.Helm.Get(number)
	if err != nil {
		return nil, nil, err
	}
	config, target, findings, err := Open(revision)
	if config == nil {
		return nil, findings, err
	}
	plan, err := s.plan(ctx, revision.Chart, config, target)
	if plan != nil {
		plan.rollback = number
	}
	return plan, findings, err
}

func (s *Site) notInstalled() error {
	return fmt.Errorf("the release %s is not installed: `helm osp apply` installs it", s.Helm.Ref)
}

// Open returns the values and the objects of a revision. The first is nil on any error.
func Open(revision *release.Release) (*values.Config, *release.Rendered, finding.List, error) {
	target, err := release.Stored(revision)
	if err != nil {
		return nil, nil, nil, err
	}
	config, findings := values.FromMap(fmt.Sprintf("revision %d", revision.Version), revision.Config)
	return config, target, findings, nil
}

func (s *Site) plan(ctx context.Context, chart *release.Chart, config *values.Config, target *release.Rendered) (*Plan, error) {
	history, err := s.Helm.History(ctx)
	if err != nil {
		return nil, err
	}
	p := &Plan{Site: s, chart: chart, Subject: &check.Subject{Cluster: s.Cluster, Release: s.Helm.Ref, History: history, Config: config, Target: target}}
	var applied release.Objects
	for _, revision := range history.InEffect() {
		if p.current, err = s.Helm.Get(revision.Number); err != nil {
			return nil, err
		}
		objects, err := release.Parse(p.current.Manifest)
		if err != nil {
			return nil, err
		}
		applied = append(applied, objects...)
	}
	if p.Subject.Objects, err = drift.Read(ctx, s.Cluster, target.All(), applied); err != nil {
		return nil, err
	}
	p.Changes = slices.DeleteFunc(drift.Changes(p.Subject.Objects), func(c drift.Change) bool {
		// Helm never changes a CRD of crds/.
		return c.Action == drift.Update && slices.Contains(target.CRDs, c.Of.Wanted)
	})
	p.NewRevision = len(p.Changes) > 0 || !history.Last().Deployed() ||
		!source.SameValues(p.current.Config, config.Map()) || p.current.Chart.Metadata.Version != chart.Metadata.Version
	p.namespace, err = namespaceChange(ctx, s.Cluster, s.Namespace, config.Effective().ReleaseNamespace())
	return p, err
}

// Differences returns every change, that of the namespace first.
func (p *Plan) Differences() []drift.Change {
	return append(append([]drift.Change{}, p.namespace...), p.Changes...)
}

// Running returns the subject for the checks of what runs. Where Helm has no
// release, as under Argo CD, the declared configuration stands in for it.
func (s *Site) Running(ctx context.Context, chart *release.Chart, declared *values.Config) (*check.Subject, finding.List, error) {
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
		subject.Config, subject.Target, findings, err = Open(current)
	case declared != nil:
		subject.Target, err = s.Helm.Render(ctx, chart, declared.Map())
	default:
		err = s.notInstalled()
	}
	if err != nil || subject.Config == nil {
		return nil, findings, err
	}
	return subject, findings, nil
}
