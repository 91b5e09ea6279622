package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

// newHookCommand is what the chart's hook Jobs run. It is hidden from the help.
func newHookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:       "hook pre|post|test",
		Short:     "Run the checks of a Helm hook",
		Example:   "  helm-osp hook pre --release openshift-pipelines --revision 2 -n openshift-pipelines",
		Hidden:    true,
		ValidArgs: []string{"pre", "post", "test"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
	}
	// Helm gives a hook five minutes, and the report must be in the log before that.
	connection, flags, output := addClusterFlags(cmd), addCheckFlags(cmd, 4*time.Minute), addReportFlags(cmd)
	name := cmd.Flags().String("release", "", "name of the release")
	revision := cmd.Flags().Int("revision", 0, "the revision that Helm is creating")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := connection.connect(cmd)
		if err != nil {
			return err
		}
		helm := connection.helm(cmd, c, connection.Namespace())
		helm.Name = *name
		stage := change.Hook(args[0])
		input, findings, err := stage.Prepare(cmd.Context(), c, helm, *revision, newProgress(cmd).Step)
		if errors.Is(err, change.ErrNoRecord) {
			fmt.Fprintln(cmd.OutOrStdout(), err)
			return nil
		}
		r := report.Report{Findings: findings}
		if input != nil && err == nil {
			p := newProgress(cmd)
			options := flags.options(p)
			options.Step = p.Step
			r.Checks, err = check.Run(cmd.Context(), stage.Checks(), input, options)
		}
		if stage == "post" && err == nil {
			err = change.DisownWebhooks(cmd.Context(), input)
		}
		return output.end(cmd, r, err)
	}
	return cmd
}
