package tenant

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Survey is the plan for a whole cluster.
type Survey struct {
	// Tenants counts the user namespaces.
	Tenants  int
	Findings finding.List

	client   client.WithWatch
	settings Settings
	plans    []Plan
}

// NewSurvey reads the cluster and decides what every tenant needs. If the
// settings themselves are refused, the survey has that finding and no changes.
func NewSurvey(ctx context.Context, c client.WithWatch, settings Settings) (*Survey, error) {
	view, err := Load(ctx, c, settings)
	if err != nil {
		return nil, err
	}
	tenants := view.Tenants()
	survey := &Survey{Tenants: len(tenants), client: c, settings: settings}
	if settings.ServiceAccount {
		sccs, err := view.ranking()
		if err != nil {
			return nil, err
		}
		if survey.Findings = settings.check(sccs); len(survey.Findings) > 0 {
			return survey, nil
		}
	}
	for _, namespace := range tenants {
		plan, err := view.Plan(ctx, namespace.Name)
		if err != nil {
			return nil, err
		}
		survey.add(plan)
	}
	survey.add(view.PlanInterceptors())
	return survey, nil
}

func (s *Survey) add(plan Plan) {
	s.Findings.Add(plan.Findings...)
	if len(plan.chains) > 0 {
		s.plans = append(s.plans, plan)
	}
}

// Changes returns every write that Apply would make.
func (s *Survey) Changes() []Change {
	var changes []Change
	for _, plan := range s.plans {
		changes = append(changes, plan.Changes()...)
	}
	return changes
}

// Apply makes the changes, and plans again if others wrote to the same objects meanwhile. It returns those
// that it made, with an error too, and the findings that the survey did not have.
// progress is never called concurrently.
func (s *Survey) Apply(
	ctx context.Context, progress func(done, total int),
) (done []Change, findings finding.List, err error) {
	for survey, attemptsLeft := s, 4; ; attemptsLeft-- {
		outcome := survey.applyOnce(ctx, progress)
		done = append(done, outcome.Done...)
		findings = slices.DeleteFunc(slices.Concat(survey.Findings, outcome.Failures), func(f finding.Finding) bool {
			return slices.Contains(s.Findings, f)
		})
		if ctx.Err() != nil || len(outcome.Stale) == 0 {
			return done, findings, ctx.Err()
		}
		if attemptsLeft == 0 {
			for _, object := range outcome.Stale {
				findings.Add(codeWriteFailed.At(finding.Place{Object: object}, "it keeps changing",
					"See whether the operator or another controller writes it too."))
			}
			return done, findings, nil
		}
		if survey, err = NewSurvey(ctx, s.client, s.settings); err != nil {
			return done, findings, err
		}
	}
}

func (s *Survey) applyOnce(ctx context.Context, progress func(done, total int)) Outcome {
	outcomes := make([]Outcome, len(s.plans))
	var (
		workers  errgroup.Group
		mutex    sync.Mutex
		finished int
	)
	workers.SetLimit(Workers)
	for i, plan := range s.plans {
		workers.Go(func() error {
			outcomes[i] = Apply(ctx, s.client, plan)
			mutex.Lock()
			defer mutex.Unlock()
			finished++
			progress(finished, len(s.plans))
			return nil
		})
	}
	_ = workers.Wait()

	var all Outcome
	for _, outcome := range outcomes {
		all.Done = append(all.Done, outcome.Done...)
		all.Stale = append(all.Stale, outcome.Stale...)
		all.Failures.Add(outcome.Failures...)
	}
	return all
}
