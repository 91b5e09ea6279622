package change

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var noGoodRevision = finding.Define("NoGoodRevision", finding.Error,
	"`rollback` has no revision to go back to: each earlier one failed, or failed its checks.")

// PlanRollback decides how to go back to a revision or, with 0, to the last good one.
func (s *Installation) PlanRollback(ctx context.Context, number int) (*Plan, error) {
	history, err := s.Helm.History(ctx)
	if err != nil {
		return nil, err
	}
	if !history.Installed() {
		return nil, s.notInstalled()
	}
	abandons := false
	if number == 0 {
		if number, err = s.LastGood(history); err != nil {
			return nil, err
		} else if number == 0 {
			return nil, finding.Refuse(noGoodRevision.At(finding.Place{Object: "release " + s.Helm.String()},
				"no earlier revision is known to be good",
				"Correct the values and run `helm osp apply`, or name a revision of `helm osp history`."))
		}
		abandons = number == history.Last().Number
	}
	wanted, kept := history.Find(number)
	if !kept {
		return nil, errors.New("there is no such revision to go back to: `helm osp history` lists those that are kept")
	}
	revision, err := s.Helm.Get(number)
	if err != nil {
		return nil, err
	}
	if !release.IsOurs(revision.Chart, release.Name) {
		return nil, fmt.Errorf("revision %d is of another chart, and going back to it would delete OpenShift "+
			"Pipelines: name another revision from `helm osp history`", number)
	}
	config, target, findings, err := open(revision)
	if err != nil {
		return nil, err
	}
	plan, err := s.plan(ctx, revision.Chart, config, target)
	if err != nil {
		return nil, err
	}
	// Recording a new revision makes a second `rollback` go to the same target as the first.
	plan.rollback, plan.Findings, plan.NewRevision = wanted, findings, plan.NewRevision || abandons
	return plan, plan.planCatalogRollback(ctx, history)
}

// LastGood returns the revision that `rollback` goes to by default, or 0.
func (s *Installation) LastGood(history release.History) (int, error) {
	last := history.Last()
	// A rollback that is run again, finished or not, has the same goal.
	if _, kept := history.Find(last.RollbackTo); kept {
		return last.RollbackTo, nil
	}
	for _, candidate := range slices.Backward(history) {
		if !candidate.Good() || candidate == last && !s.attemptedSince(last) {
			continue
		}
		revision, err := s.Helm.Get(candidate.Number)
		if err != nil {
			return 0, err
		}
		if !release.NeverRan(revision) && release.IsOurs(revision.Chart, release.Name) {
			return candidate.Number, nil
		}
	}
	return 0, nil
}

// attemptedSince reports whether an apply has begun after the newest revision and ended without making
// one. That attempt is then what a rollback undoes, and not the good change before it.
func (s *Installation) attemptedSince(last release.Revision) bool {
	if s.Object == nil || s.Object.Status.Revision != last.Number {
		return false
	}
	if outcome := s.Object.Outcome(); outcome != nil && outcome.Reason == applyFailed {
		return true
	}
	if s.Object.Status.ObservedGeneration == s.Object.Generation {
		return false
	}
	revision, err := s.Helm.Get(last.Number)
	return err == nil && !source.SameValues(revision.Config, s.Object.Spec)
}

// planCatalogRollback gives the catalog the chart and the values that it had at the target revision. It renders them
// again, since Helm's own rollback would overwrite a Task that a user has made in the meantime.
func (p *Plan) planCatalogRollback(ctx context.Context, main release.History) error {
	helm := p.Helm.Catalog()
	history, err := helm.History(ctx)
	if cluster.IsDenied(err) || err == nil && !history.Installed() {
		p.Input.Catalog, err = p.absentCatalog(ctx)
		return err
	} else if err != nil {
		return err
	}
	revision, err := helm.Get(catalogRevisionAt(history, main, p.rollback.Number))
	if err != nil {
		return err
	}
	return p.planCatalog(ctx, revision.Chart)
}

// absentCatalog lets the checks after the change report that there is no catalog. A rollback installs nothing new.
func (p *Plan) absentCatalog(ctx context.Context) (*check.Catalog, error) {
	charts, err := release.LoadCharts("")
	if err != nil {
		return nil, err
	}
	return p.runningCatalog(ctx, charts.Catalog, p.Input.Config)
}

// catalogRevisionAt returns the catalog's revision from the time of one of the main release's. If the
// catalog came later, it returns its oldest, since pipelines may rely on it by now.
func catalogRevisionAt(catalog, main release.History, number int) int {
	next := slices.IndexFunc(main, func(r release.Revision) bool { return r.Number > number })
	chosen := 0
	for _, revision := range catalog {
		if revision.Succeeded() && (chosen == 0 || next < 0 || revision.Created.Before(main[next].Created)) {
			chosen = revision.Number
		}
	}
	if chosen == 0 {
		return catalog.Last().Number
	}
	return chosen
}

// goal says where a rollback goes, and what is known of that revision.
func (p *Plan) goal() string {
	known := map[release.Checks]string{
		release.Passed: "passed its checks", release.Failed: "failed its checks",
		release.Unfinished: "was not checked to the end", release.Unchecked: "was never checked",
	}[p.rollback.Checks]
	return fmt.Sprintf("Going back to revision %d (OpenShift Pipelines %s), which %s", p.rollback.Number,
		p.Version(), known)
}
