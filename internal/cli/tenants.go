package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

func newTenantsCommand() *cobra.Command {
	sync := &cobra.Command{
		Use:   "sync [-f FILE]",
		Short: "Set up every user namespace once, as the agent does continuously",
		Long: `Give every user namespace the pipeline ServiceAccount, its RoleBindings and the CA
bundles, and repair what has drifted. What others added to these objects is kept.`,
		Example: "  helm osp tenants sync --dry-run\n  helm osp tenants sync --namespaces team-a,team-b",
		Args:    cobra.NoArgs,
	}
	flags := addOnceFlags(sync)
	sync.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, config, findings, err := flags.resolve(cmd, "tenants")
		if err != nil || config == nil {
			return flags.output.fail(cmd, findings, err)
		}
		client, err := tenant.NewClient(installation.Cluster.Config)
		if err != nil {
			return err
		}
		settings := tenant.SettingsOf(config.Effective())
		settings.Only = flags.namespaces
		survey, err := tenant.NewSurvey(cmd.Context(), client, settings)
		if err != nil {
			return err
		}
		findings.Add(survey.Findings...)
		if err := flags.stopIfStrict(cmd, findings); err != nil {
			return err
		}
		changes, verb := survey.Changes(), "to make"
		if !flags.dryRun {
			p := newProgress(cmd)
			done, failures, err := survey.Apply(cmd.Context(), func(done, total int) {
				p.Status("Setting up namespaces: %d of %d", done, total)
			})
			if p.Status(""); err != nil {
				return err
			}
			changes, verb, findings = done, "made", append(findings, failures...)
		}
		summary := fmt.Sprintf("User namespaces: %d. Changes %s: %d.\n", survey.Tenants, verb, len(changes))
		return flags.output.write(cmd,
			report.Report{
				Command: "tenants sync", Findings: findings, Result: append([]tenant.Change{}, changes...),
				Text: lines(changes) + summary,
			})
	}
	cmd := &cobra.Command{Use: "tenants", Short: "List and set up user namespaces",
		Example: sync.Example, Args: cobra.NoArgs}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.AddCommand(sync, newTenantsListCommand())
	return cmd
}
