package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newDiffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff [-f FILE]",
		Short: "Show what apply would change",
		Long: `Compare the configuration with the live objects, and show what apply would change.
Fields that belong to the server or to others are left out, and Secrets are masked.`,
		Example: `  helm osp diff -f values.yaml

  # Only the names, as before an upgrade that changes hundreds of objects
  helm osp diff --summary

  # Exit with 3 if the cluster has drifted from its configuration
  helm osp diff --exit-code`,
		Args: cobra.NoArgs,
	}
	target, output := addTargetFlags(cmd), addReportFlags(cmd)
	exitCode := cmd.Flags().Bool("exit-code", false, "exit with 3 if there are differences")
	summary := cmd.Flags().Bool("summary", false, "show one line for each object")
	target.agent.readOnly = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plan, findings, err := target.plan(cmd)
		if err != nil {
			return output.fail(cmd, findings, err)
		}
		changes := plan.Differences()
		text := summaryText
		if !*summary {
			if err := drift.WithDiffs(changes); err != nil {
				return err
			}
			text = diffText
		}
		result := struct {
			Move    *change.Move   `json:"move,omitempty"`
			Changes []drift.Change `json:"changes"`
		}{plan.Move(), changes}
		r := report.Report{Findings: findings, Result: result, Text: text(changes)}
		if result.Move != nil {
			r.Text = fmt.Sprintf("# %s.\n%s", result.Move, r.Text)
		}
		if err := output.write(cmd, r); err != nil {
			return err
		}
		noteRevision(cmd, plan, len(changes))
		if *exitCode && len(changes) > 0 {
			return errDifferences
		}
		return nil
	}
	return cmd
}

func diffText(changes []drift.Change) string {
	var text strings.Builder
	for _, c := range changes {
		fmt.Fprintf(&text, "# %s %s\n%s", c.Action, c.Object, c.Diff)
	}
	return text.String()
}

func summaryText(changes []drift.Change) string {
	var text strings.Builder
	for _, c := range changes {
		fmt.Fprintf(&text, "%s %s\n", c.Action, c.Object)
	}
	return text.String()
}

func noteRevision(cmd *cobra.Command, plan *change.Plan, changes int) {
	switch {
	case changes > 0:
		fmt.Fprintf(cmd.ErrOrStderr(), "Objects that differ: %d.\n", changes)
	case plan.Records():
		fmt.Fprintln(cmd.ErrOrStderr(), "No object differs. apply would only record a new revision.")
	default:
		fmt.Fprintln(cmd.ErrOrStderr(), "No differences.")
	}
}
