package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newRotateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rotate",
		Short:   "Replace a credential of OpenShift Pipelines",
		Example: "  helm osp rotate database-password",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newRotatePasswordCommand())
	return cmd
}

func newRotatePasswordCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "database-password",
		Short: "Give the Results database a new password",
		Long: `Generate a password, write it to the Secret, restart the pods that use it, and change it in the
database. If the command fails or is interrupted, Results goes on serving: run it again.`,
		Example: "  helm osp rotate database-password",
		Args:    cobra.NoArgs,
	}
	connection, output := addClusterFlags(cmd), addReportFlags(cmd)
	timeout := cmd.Flags().Duration("timeout", 10*time.Minute, "how long to wait for the new pods")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, config, _, err := resolve(cmd, connection, &configFlags{})
		if err == nil {
			err = installation.RotateDatabasePassword(cmd.Context(), config.Effective(), *timeout, newProgress(cmd))
		}
		if err != nil {
			return err
		}
		return output.write(cmd, report.Report{Text: "The Results database has a new password.\n"})
	}
	return cmd
}
