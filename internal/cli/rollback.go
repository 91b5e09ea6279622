package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
)

func newRollbackCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rollback [REVISION]",
		Short: "Go back to an earlier revision, with checks before and after",
		Long: `Go back to a revision of the Helm release. The default is the last good revision before the
newest one, where good means that it passed its checks, or was deployed and never checked.
Running the command again goes to the same revision, so name one to go further back.

Unlike helm rollback, this first checks that the CRDs lose nothing. The catalog and the
OpenShiftPipelineConfig also get the values of that revision.`,
		Example: `  helm osp rollback

  # See the revisions, and go back to one
  helm osp history
  helm osp rollback 3`,
		Args: cobra.MaximumNArgs(1),
	}
	connection, flags := addClusterFlags(cmd), addChangeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		revision := 0
		for _, arg := range args {
			var err error
			if revision, err = strconv.Atoi(arg); err != nil || revision < 0 {
				return usageError{fmt.Errorf("%q is not the number of a revision", arg)}
			}
		}
		installation, err := connection.installation(cmd)
		if err != nil {
			return err
		}
		plan, err := installation.PlanRollback(cmd.Context(), revision)
		if err != nil {
			return err
		}
		return flags.carryOut(cmd, plan, flags.options(cmd))
	}
	return cmd
}
