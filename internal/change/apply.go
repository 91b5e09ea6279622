package change

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/source"
)

// Progress tells the user what is going on.
type Progress interface {
	// Step prints a line that stays, and Status one that the next replaces.
	Step(format string, args ...any)
	Status(format string, args ...any)
}

// Options steer how a plan is carried out.
type Options struct {
	Checks check.Options
	// NoWait leaves out the checks after.
	NoWait   bool
	Progress Progress
}

// Outcome is what came of a plan.
type Outcome struct {
	// Changed is false if there was nothing to do.
	Changed  bool           `json:"changed"`
	Revision int            `json:"revision"`
	Version  string         `json:"version"`
	Changes  []drift.Change `json:"changes"`

	Checks []report.Check `json:"-"`
}

// Apply carries out a plan whose checks have passed, and checks the result.
func (p *Plan) Apply(ctx context.Context, options Options) (outcome Outcome, err error) {
	outcome = Outcome{Revision: p.Subject.History.Last().Number, Version: p.Version(), Changes: p.Differences()}
	keyless, err := emptySigningSecret(ctx, p.Cluster, p.Namespace, p.Subject.Config.Effective())
	if err != nil {
		return outcome, err
	}
	outcome.Changed = p.NewRevision || p.namespace != nil || keyless != nil || p.hasCRD() && (p.Object == nil || !source.SameValues(p.Object.Spec, p.Subject.Config.Map()))
	if outcome.Changed {
		locked, unlock, err := p.lock(ctx, options.Progress)
		if err != nil {
			return outcome, err
		}
		defer unlock()
		ctx = locked
		if outcome.Revision, err = p.Write(ctx, options); err != nil {
			return outcome, err
		}
	}
	outcome.Checks, err = p.Verify(ctx, outcome.Revision, options)
	return outcome, err
}

// Version is the release of the product that the plan runs.
func (p *Plan) Version() string {
	return cmp.Or(*p.Subject.Config.Effective().Version, p.chart.AppVersion())
}

// hasCRD reports whether the cluster can hold an OpenShiftPipelineConfig once the plan is carried out.
func (p *Plan) hasCRD() bool {
	return p.Object != nil || p.Subject.Target.Objects.Find("CustomResourceDefinition", source.Resource.GroupResource().String()) != nil
}

// lock also makes sure that the plan, made without the lock, is still about this release.
func (p *Plan) lock(ctx context.Context, progress Progress) (context.Context, func(), error) {
	ctx, unlock, err := p.Cluster.Lock(ctx, cluster.LockOptions{Command: "helm osp apply", Waiting: Waiting(progress)})
	if err != nil {
		return nil, nil, err
	}
	history, err := p.Helm.History(ctx)
	if err == nil && history.Last() != p.Subject.History.Last() {
		err = errors.New("the release has changed in the meantime, so nothing was done: run this again")
	}
	if err != nil {
		unlock()
		return nil, nil, err
	}
	return ctx, unlock, nil
}

// Waiting tells the user why the lock is not taken at once.
func Waiting(progress Progress) func(string) {
	return func(holder string) { progress.Step("Waiting to see whether %s is still at work", holder) }
}

// Write makes the change and returns the release's revision. The caller holds the lock.
//
// The configuration is stored first where it can be, so that a run that is cut
// short can be finished by `apply` with or without its file.
func (p *Plan) Write(ctx context.Context, options Options) (int, error) {
	config := p.Subject.Config
	if err := p.RecordIgnored(ctx, p.Cluster); err != nil {
		return 0, err
	}
	if err := LabelNamespace(ctx, p.Cluster, p.Namespace, config.Effective().ReleaseNamespace()); err != nil {
		return 0, err
	}
	if p.Object != nil {
		if err := p.Store(ctx, p.Cluster, config.Map()); err != nil {
			return 0, err
		}
	}
	revision := p.Subject.History.Last().Number
	if p.NewRevision {
		deployed, err := p.deploy(ctx, options)
		if err != nil {
			// The status only repeats the error, which matters more than a failure to write it.
			_ = p.report(ctx, p.lastApplied(), metav1.ConditionFalse, "ApplyFailed", err.Error())
			return 0, fmt.Errorf("%w\nRemove the cause and run the command again, which finishes the change. `helm osp rollback` goes back", err)
		}
		revision = deployed.Version
	}
	if p.hasCRD() {
		if err := p.Store(ctx, p.Cluster, config.Map()); err != nil {
			return 0, err
		}
	}
	return revision, EnsureSigningKey(ctx, p.Cluster, p.Namespace, config.Effective())
}

func (p *Plan) deploy(ctx context.Context, options Options) (*release.Release, error) {
	progress := options.Progress
	if err := p.startAgentFirst(ctx, options); err != nil {
		return nil, err
	}
	if err := p.BypassDeadWebhooks(ctx, progress); err != nil {
		return nil, err
	}
	if err := p.createStaticCRDs(ctx); err != nil {
		return nil, err
	}
	if p.rollback > 0 {
		progress.Step("Rolling %s back to revision %d", p.Helm.Ref, p.rollback)
		return p.Helm.Rollback(ctx, p.rollback)
	}
	progress.Step("Applying OpenShift Pipelines %s to %s: %d objects change", p.Version(), p.Namespace, len(p.Changes))
	return p.Helm.Deploy(ctx, p.chart, p.Subject.Config.Map(), release.DeployOptions{TakeOwnership: p.Subject.TakeOwnership})
}

// createStaticCRDs brings back a CRD of crds/, which Helm creates only at the first install.
func (p *Plan) createStaticCRDs(ctx context.Context) error {
	for _, change := range p.Changes {
		if p.Subject.History.Installed() && slices.Contains(p.Subject.Target.CRDs, change.Of.Wanted) {
			if err := p.Cluster.CreateCRD(ctx, change.Of.Wanted, release.FieldManager); err != nil {
				return err
			}
		}
	}
	return nil
}
