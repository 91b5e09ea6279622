// Package change installs, upgrades and rolls back the two Helm releases. A Plan is made by reading alone; `diff`
// prints it, and `apply` and `rollback` carry it out.
package change

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Installation is the release and the configuration of one cluster.
type Installation struct {
	Cluster *cluster.Client
	Helm    *release.Client
	source.State
}

// Plan is one change, not yet made.
type Plan struct {
	*Installation
	Input *check.Input
	// Changes are the objects of the main release that it writes, and those that it leaves behind.
	Changes []drift.Change
	// NewRevision is true if Helm has work to do on the main release, even if only to record other values.
	NewRevision bool
	// Catalog is the change to the second release. It is nil if the user may not read it.
	Catalog *CatalogPlan
	// Findings are the warnings and notes that came up while planning.
	Findings finding.List

	// namespace is the change to the release's namespace, which Helm does not make, if there is one.
	namespace []drift.Change
	// volume is the growth of the database's claim, which Helm does not make either.
	volume []drift.Change
	// leftovers are what an interrupted apply wrote ahead of a revision that it never made.
	leftovers []drift.Change
	// newerCRDs are those of the target that keep the schema of a newer chart.
	newerCRDs release.Objects
	// leftOut are the objects of the chart that are optional and that the user may not create.
	leftOut release.Objects
	chart   *release.Chart
	// rollback is the revision to go back to. Its Number is 0 for an apply.
	rollback release.Revision
	current  *release.Release
	// catalogFailure is why WriteCatalog failed, if it has.
	catalogFailure error
}

// PlanApply decides how to bring the cluster to a configuration. It returns a finding.Refusal
// if a chart or Kubernetes would refuse the values. With no catalog among the charts, it plans the main release alone.
func (s *Installation) PlanApply(ctx context.Context, charts release.Charts, config *values.Config) (*Plan, error) {
	target, err := s.Helm.Render(ctx, charts.Main, config.Map())
	if err != nil {
		return nil, refusal(config, err)
	}
	findings := manifest.Check(config, charts.Main, target)
	if findings.HasErrors() {
		return nil, finding.Refuse(findings...)
	}
	plan, err := s.plan(ctx, charts.Main, config, target)
	if err != nil {
		return nil, err
	}
	plan.Findings = findings
	if err := errors.Join(plan.planVolume(ctx, config), plan.warnOfNewKey(ctx, config)); err != nil {
		return nil, err
	}
	if charts.Catalog != nil {
		if err := plan.planCatalog(ctx, charts.Catalog); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

// refusal converts the error of a render into a Refusal, if the chart itself refused the values.
func refusal(config *values.Config, err error) error {
	if release.IsRefusal(err) {
		return finding.Refuse(release.Refusal(config, err))
	}
	return err
}

func (s *Installation) notInstalled() error {
	return fmt.Errorf("the release %s is not installed: `helm osp apply` installs it. If Argo CD has installed the "+
		"chart, pass its values with -f", s.Helm.Ref)
}

// open returns the values and the objects of a revision, and the warnings about its values.
func open(revision *release.Release) (*values.Config, *release.Rendered, finding.List, error) {
	target, err := release.Stored(revision)
	if err != nil {
		return nil, nil, nil, err
	}
	validator, err := values.NewValidator(revision.Chart.Schema)
	if err != nil {
		return nil, nil, nil, err
	}
	config, findings := validator.FromMap(fmt.Sprintf("revision %d", revision.Version), revision.Config)
	if config == nil {
		return nil, nil, nil, finding.Refuse(findings...)
	}
	return config, target, findings, nil
}

// inEffect returns the objects of every revision that may have left some, and the newest of those revisions.
func inEffect(
	helm *release.Client, history release.History,
) (applied release.Objects, newest *release.Release, err error) {
	for _, revision := range history.InEffect() {
		if newest, err = helm.Get(revision.Number); err != nil {
			return nil, nil, err
		}
		objects, err := release.Parse(newest.Manifest)
		if err != nil {
			return nil, nil, err
		}
		applied = append(applied, objects...)
	}
	return applied, newest, nil
}

// outdated reports whether a release needs a revision although no object changes.
func outdated(history release.History, current *release.Release, chart *release.Chart, config *values.Config) bool {
	return !history.Last().Deployed() || !source.SameValues(current.Config, config.Map()) ||
		!release.SameVersion(current.Chart.Metadata.Version, chart.Metadata.Version)
}

func (s *Installation) plan(
	ctx context.Context, chart *release.Chart, config *values.Config, target *release.Rendered,
) (*Plan, error) {
	history, err := s.Helm.History(ctx)
	if err != nil {
		return nil, err
	}
	p := &Plan{Installation: s, chart: chart, Input: check.NewInput(s.Cluster, s.Helm.Ref, history, config, target)}
	var applied release.Objects
	if applied, p.current, err = inEffect(s.Helm, history); err != nil {
		return nil, err
	}
	if err := p.leaveOutUnpermitted(ctx, applied); err != nil {
		return nil, err
	}
	p.newerCRDs = keepNewerCRDs(target.Objects, applied, chart.Metadata.Version)
	if err := p.Input.ReadObjects(ctx, target.All(), applied); err != nil {
		return nil, err
	}
	p.Changes = slices.DeleteFunc(drift.Changes(p.Input.Objects), func(c drift.Change) bool {
		// Helm never changes a CRD of crds/.
		return c.Action == drift.Update && slices.Contains(target.CRDs, c.Of.Wanted)
	})
	p.NewRevision = len(p.Changes) > 0 || outdated(history, p.current, chart, config)
	if p.leftovers, err = p.findLeftovers(ctx); err != nil {
		return nil, err
	}
	p.namespace, err = namespaceChange(ctx, s.Cluster, s.Namespace, config.Effective().ReleaseNamespace())
	return p, err
}

// Differences returns every change, in the order in which they are made.
func (p *Plan) Differences() []drift.Change {
	changes := append([]drift.Change{}, slices.Concat(p.namespace, p.volume, p.leftovers, p.Changes)...)
	if p.Catalog != nil {
		changes = append(changes, p.Catalog.Changes...)
	}
	return changes
}

// Records reports whether the plan makes a revision of either release.
func (p *Plan) Records() bool { return p.NewRevision || p.Catalog != nil && p.Catalog.NewRevision }

// Version is the version of OpenShift Pipelines that the plan runs.
func (p *Plan) Version() string {
	return cmp.Or(*p.Input.Config.Effective().Version, p.chart.AppVersion())
}
