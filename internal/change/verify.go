package change

import (
	"context"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const (
	// These are the reasons of the condition Applied after a change that was not finished.
	applyFailed    = "ApplyFailed"
	rollbackFailed = "RollbackFailed"
	catalogFailed  = "CatalogFailed"
)

// Verify waits for the release, runs the checks after a change, and records their outcome with the revision and in
// the status. The caller holds the lock, unless the revision has passed before.
func (p *Plan) Verify(ctx context.Context, revision int, options Options) (results []report.Check, err error) {
	running := applied{revision, p.Version()}
	if options.NoWait {
		switch err := DisownWebhooks(ctx, p.Input); {
		case err != nil:
			return nil, err
		case p.catalogFailure != nil:
			return nil, p.report(ctx, running, metav1.ConditionFalse, catalogFailed, p.catalogFailure.Error())
		case p.reported(revision):
			return nil, nil
		}
		return nil, p.report(ctx, running, metav1.ConditionUnknown, "NotChecked", "The change was applied with --wait=false.")
	}
	if err := cluster.Retry(ctx, func(ctx context.Context) error { return p.reread(ctx, revision) }); err != nil {
		return nil, err
	}
	options.Progress.Step("Checking the release, for up to %s", options.Checks.Wait.Round(time.Second))
	results, err = check.Run(ctx, check.Post, p.Input, options.Checks)
	options.Progress.Status("")

	outcome, ready, reason, message := verdict(report.Report{Checks: results}.All(), p.catalogFailure, err)
	if errors.Is(err, cluster.ErrLockLost) {
		return results, err
	}
	ctx = context.WithoutCancel(ctx)
	// A revision that has passed once is good, whatever has broken around it since.
	if known, _ := p.Input.History.Find(revision); known.Checks != release.Passed && known.Checks != outcome &&
		outcome != release.Unfinished {
		err = errors.Join(err, p.Helm.Record(ctx, revision, outcome))
	}
	// Only now are the old pods gone, which would have added the owner reference again.
	return results, errors.Join(err, p.report(ctx, running, ready, reason, message), DisownWebhooks(ctx, p.Input))
}

// reread makes the input what Helm has stored. A password that the chart generates differs from the plan's.
func (p *Plan) reread(ctx context.Context, revision int) (err error) {
	if p.Input.History, err = p.Helm.History(ctx); err != nil {
		return err
	}
	current, err := p.Helm.Get(revision)
	if err == nil {
		p.Input.Target, err = release.Stored(current)
	}
	return err
}

// verdict sums up the checks after a change. unfinished is the error that kept one of them from running.
func verdict(
	findings finding.List, catalogFailure, unfinished error,
) (_ release.Checks, ready metav1.ConditionStatus, reason, message string) {
	for _, f := range findings {
		if f.Severity == finding.Error {
			return release.Failed, metav1.ConditionFalse, string(f.Code), f.Place.String() + ": " + f.Cause
		}
	}
	switch {
	case catalogFailure != nil:
		return release.Failed, metav1.ConditionFalse, catalogFailed, catalogFailure.Error()
	case unfinished != nil:
		return release.Unfinished, metav1.ConditionUnknown, "ChecksUnfinished", cluster.Explain(unfinished).Error()
	}
	return release.Passed, metav1.ConditionTrue, "ChecksPassed", "Every check passed."
}

// applied is a revision of the Helm release, and the version of OpenShift Pipelines that it runs.
type applied struct {
	revision int
	version  string
}

// lastApplied returns what the status says.
func (s *Installation) lastApplied() applied {
	if s.Object == nil {
		return applied{}
	}
	return applied{s.Object.Status.Revision, s.Object.Status.Version}
}

// reported reports whether the status shows that a command finished with this revision.
func (s *Installation) reported(revision int) bool {
	if s.Object == nil {
		return false
	}
	outcome := s.Object.Outcome()
	cutShort := outcome != nil && slices.Contains([]string{applyFailed, rollbackFailed, catalogFailed}, outcome.Reason)
	return !cutShort && s.lastApplied().revision == revision && s.Object.Status.ObservedGeneration == s.Object.Generation
}

func (p *Plan) report(
	ctx context.Context, running applied, ready metav1.ConditionStatus, reason, message string,
) error {
	if p.Object == nil {
		return nil
	}
	status := values.Status{
		Namespace: p.Namespace, Revision: running.revision, Version: running.version,
		SupportedVersions: release.Versions(p.chart),
	}
	outcome := metav1.Condition{Status: ready, Reason: reason, Message: message}
	return p.Report(ctx, p.Cluster, status, outcome, p.Input.Config.Effective().HasAgent())
}
