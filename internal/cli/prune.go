package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/prune"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

func newPruneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "prune [-f FILE]",
		Short: "Delete old runs once, as the agent does on its schedule",
		Long: `Delete the finished runs that pruner.schedule and the namespaces' annotations do not keep.
Every namespace that has a schedule is pruned now, whether or not its schedule is due.
Without -f, the cluster's configuration is used, if the Helm release has the same values.`,
		Example: `  helm osp prune --dry-run

  # From a CI job, for two teams
  helm osp prune --namespaces team-a,team-b --yes`,
		Args: cobra.NoArgs,
	}
	flags, confirmation := addOnceFlags(cmd), addYesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, config, findings, err := flags.resolve(cmd, "pruner", "schedule", "keep")
		if err != nil || config == nil {
			return flags.output.fail(cmd, findings, err)
		}
		policy, on := prune.PolicyOf(config.Effective())
		if !on {
			return errors.New("the configuration has no scheduled pruning: it needs pruner.enabled=true and " +
				"pruner.mode=schedule")
		}
		client, err := tenant.NewClient(installation.Cluster.Config)
		if err != nil {
			return err
		}
		view, err := tenant.Load(cmd.Context(), client, tenant.Settings{Only: flags.namespaces})
		if err != nil {
			return err
		}
		pruner, err := prune.New(installation.Cluster.Config)
		if err != nil {
			return err
		}
		p := newProgress(cmd)
		survey, err := pruner.Survey(cmd.Context(), policy, view.Tenants(), len(flags.namespaces) == 0,
			func(done, total int) { p.Status("Reading namespaces: %d of %d", done, total) })
		if p.Status(""); err != nil {
			return err
		}
		findings.Add(survey.Findings...)
		if err := flags.stopIfStrict(cmd, findings); err != nil {
			return err
		}
		runs, verb := survey.Runs(), "to delete"
		if !flags.dryRun && len(runs) > 0 {
			scope := cmp.Or(flags.namespaces.String(), "all user namespaces")
			question := fmt.Sprintf("Delete %d finished runs in %s (--dry-run lists them)?", len(runs), scope)
			if err := confirmation.ask(cmd, question); err != nil {
				return err
			}
			deleted, failures, err := survey.Apply(cmd.Context(), func(done, total int) {
				p.Status("Deleting runs: %d of %d", done, total)
			})
			if p.Status(""); err != nil {
				return fmt.Errorf("after deleting %d runs: %w", len(deleted), err)
			}
			runs, verb, findings = deleted, "deleted", append(findings, failures...)
		}
		summary := fmt.Sprintf("Namespaces with a schedule: %d. Runs %s: %d.\n", survey.Namespaces, verb, len(runs))
		return flags.output.write(cmd,
			report.Report{Findings: findings, Result: append([]*prune.Run{}, runs...), Text: lines(runs) + summary})
	}
	return cmd
}
