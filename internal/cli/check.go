package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [--pre] [-f FILE]",
		Short: "Check what runs or, with --pre, whether a change is safe",
		Long: `Check the health of what runs. With --pre, check instead whether the configuration
can be applied safely. Nothing is stored in the cluster, but for the run of --run.`,
		Example: `  helm osp check --run

  # Before a change, with a report for the CI system
  helm osp check --pre -f values.yaml -o junit > report.xml`,
		Args: cobra.NoArgs,
	}
	target, flags, output, takeOwnership := addTargetFlags(cmd), addCheckFlags(cmd, 0), addReportFlags(cmd), addTakeOwnershipFlag(cmd)
	pre := cmd.Flags().Bool("pre", false, "check whether the change is safe")
	run := cmd.Flags().Bool("run", false, "also run a PipelineRun in the release's namespace")
	target.agent.readOnly = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *pre && *run {
			return usageError{errors.New("--run checks what runs, so it does not go with --pre")}
		}
		r, p := report.Report{}, newProgress(cmd)
		if *pre {
			r.Command = "check --pre"
			var plan *change.Plan
			if plan, r.Findings, err = target.plan(cmd); err == nil {
				plan.Subject.TakeOwnership = *takeOwnership
				r.Checks, err = plan.Precheck(cmd.Context(), change.Options{Checks: flags.options(p)})
				r.Findings = plan.Findings
			}
			return output.end(cmd, r, err)
		}
		checks := check.Post
		if *run {
			checks = slices.Concat(checks, []check.Check{check.Pipeline})
		}
		var subject *check.Subject
		if subject, r.Findings, err = target.running(cmd); subject != nil {
			r.Checks, err = check.Run(cmd.Context(), checks, subject, flags.options(p))
			p.Status("")
		}
		return output.end(cmd, r, err)
	}
	return cmd
}

func (f *targetFlags) running(cmd *cobra.Command) (_ *check.Subject, findings finding.List, err error) {
	charts, err := f.config.loadCharts(*f.chart)
	if err != nil {
		return nil, nil, err
	}
	var declared *values.Config
	if f.config.given() {
		if declared, findings, err = f.config.load(cmd); declared == nil {
			return nil, findings, err
		}
	}
	site, err := f.cluster.site(cmd)
	if err != nil {
		return nil, nil, err
	}
	if declared != nil {
		if declared, _, err = keepAgent(cmd.Context(), site, declared, &f.config); err != nil {
			return nil, findings, err
		}
	}
	subject, found, err := site.Running(cmd.Context(), charts, declared)
	return subject, slices.Concat(findings, site.Ignored(), found), err
}
