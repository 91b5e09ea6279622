package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func addTakeOwnershipFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("take-ownership", false,
		"adopt existing objects that no other Helm release, OLM or operator owns")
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
	cmd.Flags().BoolVar(&f.wait, "wait", true, "wait for the rollout, and then run the checks")
	return f
}

func (f *changeFlags) options(cmd *cobra.Command) change.Options {
	p := newProgress(cmd)
	return change.Options{Checks: f.checks.options(p), NoWait: !f.wait, Progress: p}
}

// carryOut runs a plan and prints its report.
func (f *changeFlags) carryOut(cmd *cobra.Command, plan *change.Plan, options change.Options) error {
	options.Strict = f.output.strict
	outcome, err := plan.Run(cmd.Context(), options)
	r := report.Report{Findings: outcome.Findings, Checks: outcome.Checks, Strict: f.output.strict}
	if outcome.Version != "" {
		r.Result = outcome
	}
	switch {
	case errors.As(err, new(finding.Refusal)):
		r.Text = "Nothing was changed.\n"
	case err == nil:
		r.Text = fmt.Sprintf("OpenShift Pipelines %s is at revision %d in %s.\n", outcome.Version, outcome.Revision,
			plan.Namespace)
		if !outcome.Changed {
			r.Text = "Nothing to change. " + r.Text
		}
		if outcome.FirstInstall && !r.All().HasErrors() {
			r.Text += nextSteps(plan, outcome, f.wait)
		}
	}
	if outcome.RollbackTo > 0 {
		r.Findings.Add(rollbackWouldHelp.At(finding.Place{},
			fmt.Sprintf("revision %d is the last good one", outcome.RollbackTo),
			"If you cannot remove the cause, `helm osp rollback` goes back to it."))
	}
	return f.output.end(cmd, r, err)
}

var rollbackWouldHelp = finding.Define("RollbackWouldHelp", finding.Note,
	"The change created a revision that failed, and there is a good revision to roll back to.")

// nextSteps returns the hints that are printed after a first install.
func nextSteps(plan *change.Plan, outcome change.Outcome, waited bool) string {
	v := plan.Input.Config.Effective()
	rows := [][]string{{"  helm osp check --run", "check that a run succeeds"}}
	if !waited {
		rows[0] = []string{"  helm osp check --run --timeout 10m",
			"wait for the rollout, and check that a run succeeds"}
	}
	rows = append(rows, []string{"  oc new-project my-team", "create a namespace for a team"})
	if !v.HasAgent() && *v.Tenants.ServiceAccount.Enabled {
		rows = append(rows, []string{"  helm osp tenants sync",
			"give it the ServiceAccount pipeline; the agent (apply --agent) does this automatically"})
	}
	if outcome.CatalogRevision > 0 && *v.Catalog.Tasks {
		rows = append(rows, []string{"  oc get tasks -n " + plan.Namespace, "list the Tasks that Pipelines can call"})
	}
	return "\nWhat to do next:\n" + table(rows) + "docs/first-pipeline.md continues with a build and a deployment.\n"
}
