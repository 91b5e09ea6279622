package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/report"
	"github.com/openshift-pipelines/helm-osp/internal/status"
)

func newTenantsListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [-f FILE]",
		Short: "Show each user namespace with its SCC, its retention and its faults",
		Long: `Show each user namespace with the SCC that its runs have, what the pruner keeps there, and
its faults: objects that are missing, annotations that are invalid, and runs that are stuck.
Faults do not fail the command. With -o json, each has its cause and its remedy.`,
		Example: `  helm osp tenants list

  # Only those with a fault
  helm osp tenants list -o json | jq '.result[] | select(.faults != [])'`,
		Args: cobra.NoArgs,
	}
	flags := addTenantFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, config, findings, err := flags.resolve(cmd, "tenants")
		if err != nil || config == nil {
			return flags.output.fail(cmd, findings, err)
		}
		tenants, err := status.Tenants(cmd.Context(), installation.Cluster, installation.Namespace, config.Effective(),
			flags.namespaces)
		if err != nil {
			return flags.output.fail(cmd, findings, err)
		}
		rows := [][]string{{"NAMESPACE", "SCC", "KEEPS", "FAULTS"}}
		for _, t := range tenants {
			var codes []string
			for _, fault := range t.Faults {
				codes = append(codes, string(fault.Code))
			}
			rows = append(rows, []string{
				t.Namespace, cmp.Or(t.SCC, "-"), t.Retention, cmp.Or(strings.Join(slices.Compact(codes), ", "), "-"),
			})
		}
		return flags.output.write(cmd, report.Report{Findings: findings, Result: tenants, Text: table(rows)})
	}
	return cmd
}
