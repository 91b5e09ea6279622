package change

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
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
	// NoWait leaves out the checks after the change.
	NoWait bool
	// Strict makes a warning refuse the change.
	Strict   bool
	Progress Progress
	// PushAgent, if set, is called once the namespace exists and before anything names the agent's image.
	PushAgent func(context.Context) error
}

// Outcome is what came of a plan.
type Outcome struct {
	// Changed is false if there was nothing to do.
	Changed  bool `json:"changed"`
	Revision int  `json:"revision"`
	// CatalogRevision is 0 where the catalog is not installed.
	CatalogRevision int            `json:"catalogRevision,omitempty"`
	Version         string         `json:"version"`
	Changes         []drift.Change `json:"changes"`
	// Tenants counts the user namespaces that were set up because there is no agent.
	Tenants int `json:"tenants,omitempty"`
	// RollbackTo is where `rollback` would go, if this change has failed and that would undo it.
	RollbackTo int `json:"rollbackTo,omitempty"`

	// FirstInstall is true if no earlier install had completed.
	FirstInstall bool           `json:"-"`
	Findings     finding.List   `json:"-"`
	Checks       []report.Check `json:"-"`
}

// Run checks that the plan is safe, carries it out, and checks the result. It returns a finding.Refusal if its
// findings stopped it before it changed anything. The outcome is valid with an error too.
func (p *Plan) Run(ctx context.Context, options Options) (outcome Outcome, err error) {
	if p.rollback.Number > 0 {
		options.Progress.Step("%s", p.goal())
	} else if move := p.Move(); move != nil {
		options.Progress.Step("%s", move)
	}
	if err = p.mayInstallCatalog(ctx); err == nil {
		outcome.Checks, err = p.Precheck(ctx, options)
	}
	outcome.Findings = p.Findings
	found := (report.Report{Findings: p.Findings, Checks: outcome.Checks}).All()
	if err == nil && found.Fails(options.Strict) {
		err = finding.Refuse(found...)
	}
	if err != nil {
		return outcome, err
	}

	for _, f := range p.Findings {
		if f.Code == NewSigningKey.Code { // Print this now, because the report comes only at the end.
			options.Progress.Step("%s", f)
		}
	}

	before := p.Input.History
	outcome.Revision, outcome.Version, outcome.Changes = before.Last().Number, p.Version(), p.Differences()
	outcome.FirstInstall = !before.Installed() || !slices.ContainsFunc(before, release.Revision.Succeeded)
	if outcome.Changed, err = p.hasWork(ctx); err != nil {
		return outcome, err
	}
	// Recording the outcome of the checks is a write to Helm's history too.
	if outcome.Changed || !options.NoWait && before.Last().Checks != release.Passed {
		locked, unlock, err := p.lock(ctx, options.Progress)
		if err != nil {
			return outcome, err
		}
		defer unlock()
		ctx = locked
	}
	err = p.carryOut(ctx, options, &outcome)
	if outcome.Changed && p.rollback.Number == 0 && (err != nil || check.Failed(outcome.Checks)) {
		outcome.RollbackTo = p.rollbackTarget(context.WithoutCancel(ctx), before)
	}
	return outcome, err
}

// Precheck runs the checks before a change. Anything that rules out every change is added to the plan's findings, and
// then no check runs.
func (p *Plan) Precheck(ctx context.Context, options Options) ([]report.Check, error) {
	unfinished, err := p.MidTakeover(ctx, p.Cluster)
	if p.Findings.Add(slices.Concat(p.Misplaced(), unfinished)...); err != nil || p.Findings.HasErrors() {
		return nil, err
	}
	return check.Run(ctx, check.Pre, p.Input, options.Checks)
}

func (p *Plan) carryOut(ctx context.Context, options Options, outcome *Outcome) (err error) {
	unfinished := !p.reported(outcome.Revision)
	if outcome.Changed {
		revision, err := p.Write(ctx, options)
		if err != nil {
			return err
		}
		outcome.Revision = revision
	} else if err := p.repeat(ctx, options); err != nil {
		return err
	}
	// The wait for Tekton and the checks after the change share one --timeout.
	deadline := time.Now().Add(options.Checks.Wait)
	if p.rollback.Number == 0 && (outcome.Changed || unfinished) {
		var findings finding.List
		outcome.Tenants, findings = p.SetUpTenants(ctx, p.Input.Config.Effective(), options.Progress)
		outcome.Findings.Add(findings...)
	}
	// If this fails, the checks still run, because they explain why.
	catalogErr := p.WriteCatalog(ctx, options)
	if c := p.Catalog; c != nil && c.History.Installed() {
		outcome.CatalogRevision = c.History.Last().Number
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	options.Checks.Wait = max(time.Until(deadline), 0)
	after, err := p.Verify(ctx, outcome.Revision, options)
	outcome.Checks = append(outcome.Checks, after...)
	if catalogErr != nil {
		return errors.Join(unfinishedError{catalogErr}, err)
	}
	return err
}

// repeat does what an apply does even when nothing changes.
func (p *Plan) repeat(ctx context.Context, options Options) error {
	if err := p.RecordIgnored(ctx, p.Cluster); err != nil && !cluster.IsDenied(err) {
		return err
	}
	if options.PushAgent == nil {
		return nil
	}
	return options.PushAgent(ctx) // A registry may have lost its storage.
}

// unfinishedError is a failure that leaves a change half made.
type unfinishedError struct{ cause error }

func (e unfinishedError) Unwrap() error { return e.cause }
func (e unfinishedError) Error() string {
	return e.cause.Error() + "\nRemove the cause and run the command again, which finishes the change"
}

// hasWork reports whether carrying out the plan would write anything but a status.
func (p *Plan) hasWork(ctx context.Context) (bool, error) {
	config := p.Input.Config
	keyless, err := emptySigningSecret(ctx, p.Cluster, p.Namespace, config.Effective())
	unstored := p.hasCRD() && (p.Object == nil || !source.SameValues(p.Object.Spec, config.Map()))
	return p.Records() || p.namespace != nil || p.volume != nil || p.leftovers != nil || keyless != nil || unstored, err
}

// rollbackTarget returns the revision that `rollback` would go to after a failure, or 0 if that would not undo it.
func (p *Plan) rollbackTarget(ctx context.Context, before release.History) int {
	history, err := p.Helm.History(ctx)
	if err != nil || history.Last().Number == before.Last().Number {
		return 0
	}
	number, _ := p.LastGood(history) // If this fails, no rollback is suggested.
	return number
}

// lock also makes sure that the plan, made without the lock, is still about these releases.
func (p *Plan) lock(ctx context.Context, progress Progress) (context.Context, func(), error) {
	command := "helm osp apply"
	if p.rollback.Number > 0 {
		command = "helm osp rollback"
	}
	ctx, unlock, err := p.Cluster.Lock(ctx, cluster.LockOptions{Command: command, Waiting: Waiting(progress)})
	if err != nil {
		return nil, nil, err
	}
	err = unchanged(ctx, p.Helm, p.Input.History)
	if err == nil && p.Catalog != nil {
		err = unchanged(ctx, p.Catalog.Helm, p.Catalog.History)
	}
	if err != nil {
		unlock()
		return nil, nil, err
	}
	return ctx, unlock, nil
}

func unchanged(ctx context.Context, helm *release.Client, seen release.History) error {
	history, err := helm.History(ctx)
	if err == nil && history.Last() != seen.Last() {
		return errors.New("the release has changed in the meantime, so nothing was done: run this again")
	}
	return err
}

// Waiting tells the user why the lock is not taken at once.
func Waiting(progress Progress) func(string) {
	return func(holder string) { progress.Step("Waiting to see whether %s is still running", holder) }
}
