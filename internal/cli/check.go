package cli

import (
	"errors"
	"slices"
	"time"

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
		Short: "Check the installation or, with --pre, whether a change is safe",
		Long: `Check the health of the installation. With --pre, check instead whether the configuration
can be applied safely. Each line shows the outcome, the name that --skip takes, and what
the check found.

Only --run writes to the cluster. It waits for an installation that is still starting,
creates a namespace, runs a pipeline there as a team would, waits until the run is stored
in Results and signed, and deletes the namespace.`,
		Example: `  helm osp check --run

  # Before a change, with a report for the CI system
  helm osp check --pre -f values.yaml -o junit > report.xml`,
		SuggestFor: []string{"doctor"},
		Args:       cobra.NoArgs,
	}
	target, flags, output, takeOwnership := addTargetFlags(cmd), addCheckFlags(cmd, 0), addReportFlags(cmd),
		addTakeOwnershipFlag(cmd)
	pre := cmd.Flags().Bool("pre", false, "check whether the change is safe")
	run := cmd.Flags().Bool("run", false, "also run a pipeline in a new namespace, as a team would")
	runNamespace := cmd.Flags().String("run-namespace", "", "with --run, use this namespace instead of a new one")
	target.agent.readOnly = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *pre && *run {
			return usageError{errors.New("--run checks the current installation, so it cannot be combined with --pre")}
		}
		if *runNamespace != "" && !*run {
			return usageError{errors.New("--run-namespace needs --run")}
		}
		r, p := report.Report{}, newProgress(cmd)
		if *pre {
			r.Command = "check --pre"
			var plan *change.Plan
			if plan, r.Findings, err = target.plan(cmd); err == nil {
				plan.Input.TakeOwnership = *takeOwnership
				r.Checks, err = plan.Precheck(cmd.Context(), change.Options{Checks: flags.options(p)})
				r.Findings = plan.Findings
			}
			return output.end(cmd, r, err)
		}
		checks := check.Post
		if *run {
			checks = slices.Concat(checks, []check.Check{check.Pipeline})
		}
		var input *check.Input
		if _, input, r.Findings, err = target.running(cmd); input != nil {
			options := flags.options(p)
			if *run {
				options.RunNamespace = *runNamespace
				options.Step, options.Waiting = p.Step, p.waiting()
				if flags.timeout == 0 {
					options.Wait, options.RunWait = input.Starting(cmd.Context()), 4*time.Minute
				}
			}
			r.Checks, err = check.Run(cmd.Context(), checks, input, options)
			p.Status("")
		}
		return output.end(cmd, r, err)
	}
	return cmd
}

// running reads the current installation. If that fails after it has connected, it still returns its first result, so
// that gather can collect what is there.
func (f *targetFlags) running(
	cmd *cobra.Command,
) (installation *change.Installation, _ *check.Input, findings finding.List, err error) {
	charts, err := f.config.loadCharts(*f.chart)
	if err != nil {
		return nil, nil, nil, err
	}
	var declared *values.Config
	if f.config.given() {
		if declared, findings, err = f.config.load(cmd); declared == nil {
			return nil, nil, findings, err
		}
	}
	if installation, err = f.cluster.installation(cmd); err != nil {
		return nil, nil, nil, err
	}
	if declared != nil {
		if declared, _, err = keepAgent(cmd.Context(), installation, declared, &f.config); err != nil {
			return installation, nil, findings, err
		}
	}
	input, found, err := installation.Running(cmd.Context(), charts, declared)
	return installation, input, slices.Concat(findings, installation.Ignored(), found), err
}
