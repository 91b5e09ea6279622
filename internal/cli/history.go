package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List the revisions, and whether each passed its checks",
		Example: `  helm osp history

  # The revision that rollback would go to
  helm osp history -o json | jq '.result[] | select(.rollbackTarget).revision'`,
		Args: cobra.NoArgs,
	}
	connection, output := addClusterFlags(cmd), addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, err := connection.installation(cmd)
		if err != nil {
			return err
		}
		revisions, err := installation.History(cmd.Context())
		if err != nil {
			return err
		}
		return output.write(cmd, report.Report{Result: revisions, Text: historyTable(revisions)})
	}
	return cmd
}

func historyTable(revisions []change.Revision) string {
	rows, target := [][]string{{"REVISION", "CREATED", "STATUS", "VERSION", "CHART", "CHECKS", "DESCRIPTION"}}, ""
	for _, r := range revisions {
		description, _, _ := strings.Cut(r.Description, "\n")
		description, _, _ = strings.Cut(description, "; checks ")
		rows = append(rows, []string{
			strconv.Itoa(r.Revision), r.Created.Format(time.RFC3339), r.Status, r.Version, r.Chart, string(r.Checks),
			description,
		})
		if r.RollbackTarget {
			target = fmt.Sprintf("`helm osp rollback` goes to revision %d.\n", r.Revision)
		}
	}
	return table(rows) + target
}
