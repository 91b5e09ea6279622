package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/restore"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func newRestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Rebuild CI from a backup, or bring one team back",
		Long: `Verify a backup, print a plan, and restore the signing keys, OpenShift Pipelines, the tenants
and the run history, in that order. Whatever the cluster already has stays as it is, unless you add
--overwrite. If restore fails or is interrupted, run it again. FILE may be - for standard input.`,
		Example: `  helm osp restore ci.tar.gz.age --identity key.txt

  # See what would be done for one team
  helm osp restore ci.tar.gz --namespaces shop --dry-run`,
		Args: cobra.ExactArgs(1),
	}
	var r restore.Restore
	var config configFlags
	connection, chart, source := addClusterFlags(cmd), addChartFlag(cmd), addArchiveFlags(cmd)
	checks, output, confirm := addCheckFlags(cmd, 10*time.Minute), addReportFlags(cmd), addYesFlag(cmd)
	registerSets(cmd, &config.sets)
	cmd.Flags().StringSliceVar(&r.Namespaces, "namespaces", nil,
		"restore only these tenants' namespaces and their history")
	cmd.Flags().BoolVar(&r.Overwrite, "overwrite", false,
		"replace objects, the configuration and the signing key if they differ")
	cmd.Flags().BoolVar(&r.ReplaceDatabase, "replace-database", false,
		"move the history from a database that a takeover kept to the chart's PostgreSQL")
	dryRun := cmd.Flags().Bool("dry-run", false, "print the plan, and change nothing")
	cmd.MarkFlagsMutuallyExclusive("namespaces", "replace-database")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if args[0] == "-" && !confirm.yes && !*dryRun {
			return usageError{errors.New("the backup takes standard input, so no question can be answered: add --yes")}
		}
		if cmd.Flags().Changed("namespaces") && len(r.Namespaces) == 0 {
			return usageError{errors.New("--namespaces is empty: name a namespace, or leave the flag out to restore all")}
		}
		progress := newProgress(cmd)
		var closeArchive func()
		if r.Archive, closeArchive, err = source.open(cmd, args[0], progress); err != nil {
			return err
		}
		defer closeArchive()
		if r.Charts, err = config.loadCharts(*chart); err != nil {
			return err
		}
		if r.Installation, err = connection.installation(cmd); err != nil {
			return err
		}
		if installation := r.Installation; !installation.Located() && installation.TektonConfig == nil &&
			connection.Namespace() == "" {
			installation.Follow(r.Archive.Header.Namespace)
			installation.Helm = connection.helm(cmd, installation.Cluster, installation.Namespace)
		}
		agent := &agentFlag{readOnly: *dryRun}
		r.Sets, r.ChooseAgent = config.sets, func(saved *values.Config) (*values.Config, error) {
			// An image that --agent pushed was lost with its cluster.
			image, _ := agentImageIn(saved.Map())
			if agent.asked = agentimage.IsInternal(image) && !mentions(config.sets, setAgentImage); !agent.asked {
				return saved, nil
			}
			chosen, _, err := agent.decide(cmd, r.Installation, saved, &config)
			return chosen, err
		}
		r.Options = change.Options{
			Checks: checks.options(progress), Strict: output.strict, Progress: progress, PushAgent: agent.push,
		}
		return runRestore(cmd, &r, output, confirm, *dryRun)
	}
	return cmd
}

func runRestore(cmd *cobra.Command, r *restore.Restore, output *reportFlags, confirm *confirmation, dryRun bool) error {
	plan, err := r.Plan(cmd.Context())
	if errors.As(err, new(finding.Refusal)) {
		return output.end(cmd, report.Report{Findings: plan.Findings, Text: "Nothing was changed.\n"}, err)
	} else if err != nil {
		return output.fail(cmd, plan.Findings, err)
	}
	if dryRun {
		return output.write(cmd, report.Report{Findings: plan.Findings, Result: plan.Outcome, Text: plan.String()})
	}
	fmt.Fprint(cmd.ErrOrStderr(), report.Printable(plan.String()+"\n"+plan.Findings.String()))
	if err := confirm.ask(cmd, "Restore it?"); err != nil {
		return err
	}
	outcome, err := plan.Run(cmd.Context())
	return output.end(cmd,
		report.Report{Findings: outcome.Findings, Checks: outcome.Checks, Result: outcome, Text: outcome.String()}, err)
}
