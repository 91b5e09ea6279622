package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/status"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

func newStatusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status [-f FILE]",
		Short: "Show whether CI works and, if not, why",
		Long: `Show the components, the revision, drift and the runs by state. Anything that is broken or
stuck is listed with its cause and a remedy. The exit status is 1 if CI is broken, whether
for all teams or for one. Nothing is changed. Under Argo CD, pass the values with -f.`,
		Example: `  helm osp status

  helm osp status -o json | jq -r '.findings[].code'`,
		SuggestFor: []string{"doctor"},
		Args:       cobra.NoArgs,
	}
	target, output := addReadingFlags(cmd), addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, input, findings, err := target.running(cmd)
		if input == nil {
			return output.fail(cmd, findings, err)
		}
		r := statusReport(cmd, installation, input, findings)
		return output.end(cmd, r, cmd.Context().Err())
	}
	return cmd
}

func statusReport(
	cmd *cobra.Command, installation *change.Installation, input *check.Input, findings finding.List,
) report.Report {
	result, found := status.Read(cmd.Context(), installation.Helm, input)
	findings = slices.Concat(found, findings)
	return report.Report{Command: "status", Findings: findings, Result: result, Text: statusText(result, findings)}
}

func statusText(s status.Status, findings finding.List) string {
	var text strings.Builder
	fmt.Fprintf(&text, "OpenShift Pipelines %s in %s", s.Version, s.Namespace)
	switch {
	case s.LastGoodRevision > 0:
		fmt.Fprintf(&text, ", revision %d (last good: %d)", s.Revision, s.LastGoodRevision)
	case s.Revision > 0:
		fmt.Fprintf(&text, ", revision %d (none was good)", s.Revision)
	}
	components := [][]string{{"COMPONENT", "VERSION", "PODS READY"}}
	for _, c := range s.Components {
		components = append(components, []string{c.Name, cmp.Or(c.Version, "-"), fmt.Sprintf("%d/%d", c.Ready, c.Desired)})
	}
	runs := [][]string{{"RUNS", "PENDING", "RUNNING", "STUCK", "SUCCEEDED", "FAILED", "CANCELLED"}}
	for i, c := range []health.Counts{s.PipelineRuns, s.TaskRuns} {
		row := []string{[]string{"PipelineRuns", "TaskRuns"}[i]}
		for _, n := range []int{c.Pending, c.Running, c.Stuck, c.Succeeded, c.Failed, c.Cancelled} {
			row = append(row, strconv.Itoa(n))
		}
		runs = append(runs, row)
	}
	verdict := "CI works."
	if s.Broken {
		verdict = "CI is broken."
	}
	fmt.Fprintf(&text, "\n\n%s\n%s\nObjects that differ from the release: %d\n%s Errors: %d. Warnings: %d.\n",
		table(components), table(runs)+queuesText(s.Queues), len(s.Drift), verdict, findings.Count(finding.Error),
		findings.Count(finding.Warning))
	return text.String()
}

// queuesText shows the queues with the longest wait, and keeps the status to one screen.
func queuesText(queues []health.Queue) string {
	const most = 5
	if len(queues) == 0 {
		return ""
	}
	rows := [][]string{{"QUEUE", "RUNNING", "WAITING", "LONGEST", "REASON"}}
	for _, q := range queues[:min(len(queues), most)] {
		longest := "-"
		if q.Waiting > 0 {
			longest = duration.HumanDuration(time.Since(q.Since))
		}
		rows = append(rows, []string{
			q.Namespace + "/" + q.Name, strconv.Itoa(q.Running), strconv.Itoa(q.Waiting), longest, cmp.Or(q.Reason, "-"),
		})
	}
	if len(queues) > most {
		return fmt.Sprintf("\n%sWith -o json you see %d more queues.\n", table(rows), len(queues)-most)
	}
	return "\n" + table(rows)
}
