package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func addTakeOwnershipFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("take-ownership", false, "adopt existing objects that no other release, OLM or operator owns")
}

// changeFlags are shared by the commands that change the release.
type changeFlags struct {
	checks *checkFlags
	wait   bool
	output *reportFlags
}

func addChangeFlags(cmd *cobra.Command) *changeFlags {
	f := addWaitFlags(cmd)
	f.output = addReportFlags(cmd)
	return f
}

func addWaitFlags(cmd *cobra.Command) *changeFlags {
	f := &changeFlags{checks: addCheckFlags(cmd, 10*time.Minute)}
	cmd.Flags().BoolVar(&f.wait, "wait", true, "wait for the release and run the checks after")
	return f
}

func (f *changeFlags) options(cmd *cobra.Command) change.Options {
	p := newProgress(cmd)
	return change.Options{Checks: f.checks.options(p), NoWait: !f.wait, Progress: p}
}

func (f *changeFlags) carryOut(cmd *cobra.Command, plan *change.Plan, findings finding.List) (err error) {
	r, options := report.Report{Findings: findings, Strict: f.output.strict}, f.options(cmd)
	if !r.Failed() {
		if r.Checks, err = check.Run(cmd.Context(), check.Pre, plan.Subject, options.Checks); err != nil {
			return err
		}
	}
	if r.Failed() {
		r.Text = "Nothing was changed.\n"
		return f.output.write(cmd, r)
	}
	outcome, err := plan.Apply(cmd.Context(), options)
	if err != nil {
		return err
	}
	r.Checks, r.Result = slices.Concat(r.Checks, outcome.Checks), outcome
	r.Text = fmt.Sprintf("OpenShift Pipelines %s is at revision %d in %s.\n", outcome.Version, outcome.Revision, plan.Namespace)
	if !outcome.Changed {
		r.Text = "Nothing to change. " + r.Text
	}
	return f.output.write(cmd, r)
}
