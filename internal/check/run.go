package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Options steer a run of checks.
type Options struct {
	Skip []string
	// Wait is how long the checks together may take to settle.
	Wait time.Duration
	// Waiting, if set, is told what is being waited for.
	Waiting func(finding.Finding)
	// Step, if set, is told each step of the test run.
	Step func(format string, args ...any)
	// RunWait is how long the test run may take where Wait does not bound it. With 0, Wait does.
	RunWait time.Duration
	// RunNamespace is an existing namespace for the test run. With "", it makes one.
	RunNamespace string
}

// skipped is returned, together with any findings, by a check that does not apply, or that lacks the permission to
// read something that is not essential.
type skipped string

func (s skipped) Error() string { return string(s) }

// Run runs the checks in order, and returns a result for each. A check that cannot run because of an error is
// skipped, with the reason. The others still run, and the error is returned with the results.
func Run(ctx context.Context, checks []Check, input *Input, options Options) ([]report.Check, error) {
	input.deadline, input.options = time.Now().Add(options.Wait), options
	var results []report.Check
	var failures []error
	var stopped error
	for _, check := range checks {
		result := report.Check{Name: check.Name, Description: check.Description, Failure: check.Failure}
		var err error
		switch {
		case slices.Contains(options.Skip, check.Name):
			err = skipped("left out by --skip")
		case stopped != nil:
			err = stopped
		default:
			result.Findings, err = check.settle(ctx, input)
		}
		if reason, isSkipped := errors.AsType[skipped](err); isSkipped {
			result.Skipped = string(reason)
		} else if ctx.Err() != nil {
			result.Skipped, stopped = "interrupted", skipped("interrupted")
		} else if err != nil {
			result.Skipped = "could not be run: " + err.Error()
			failures = append(failures, fmt.Errorf("the check %q: %w", check.Name, err))
			if errors.Is(err, cluster.ErrNoAnswer) {
				stopped = skipped(cluster.ErrNoAnswer.Error())
			}
		}
		results = append(results, result)
	}
	if ctx.Err() != nil {
		return results, context.Cause(ctx)
	}
	return results, errors.Join(failures...)
}

// settle repeats a check after a transient error. A check that needs time to settle is also repeated for as long as
// it fails.
func (c Check) settle(ctx context.Context, in *Input) (findings finding.List, err error) {
	once := func(ctx context.Context) (err error) {
		findings, err = c.run(ctx, in)
		return err
	}
	if !c.settles {
		err = cluster.Retry(ctx, once)
		return findings, err
	}
	err = cluster.Poll(ctx, time.Second, time.Until(in.deadline), func(ctx context.Context) (bool, error) {
		if err := cluster.Retry(ctx, once); err != nil || !findings.HasErrors() {
			return true, err
		}
		in.waiting(findings[0])
		return false, nil
	})
	if errors.Is(err, cluster.ErrTimeout) {
		err = nil // The findings say what was waited for.
	}
	return findings, err
}

func (in *Input) waiting(f finding.Finding) {
	if in.options.Waiting != nil {
		in.options.Waiting(f)
	}
}

// Failed reports whether a check found an error.
func Failed(results []report.Check) bool { return report.Report{Checks: results}.Failed() }
