package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newCRDsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "crds",
		Short: "Show who owns each CRD, and where owners conflict",
		Example: `  helm osp crds

  # The names of the CRDs that the operator owns
  helm osp crds -o json | jq -r '.result[] | select(.owners[0].kind == "Tekton operator").name'`,
		Args: cobra.NoArgs,
	}
	connection, output := addClusterFlags(cmd), addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		installation, err := connection.installation(cmd)
		if err != nil {
			return err
		}
		crds, err := owner.Survey(cmd.Context(), installation.Cluster, installation.Helm.Ref)
		if err != nil {
			return err
		}
		if err := owner.Count(cmd.Context(), installation.Cluster, crds); err != nil {
			return err
		}
		findings, err := owner.Conflicts(cmd.Context(), installation.Cluster, crds)
		if err != nil {
			return err
		}
		return output.write(cmd, report.Report{
			Findings: findings, Result: append([]owner.CRD{}, crds...), Text: crdTable(crds),
		})
	}
	return cmd
}

func crdTable(crds []owner.CRD) string {
	if len(crds) == 0 {
		return "The cluster has none of Tekton's CRDs.\n"
	}
	rows := [][]string{{"NAME", "OWNER", "VERSION", "SERVED", "STORED", "OBJECTS"}}
	for _, crd := range crds {
		owners, count := make([]string, len(crd.Owners)), "?"
		for i, o := range crd.Owners {
			owners[i] = fmt.Sprint(o)
		}
		if crd.Objects != nil {
			count = strconv.Itoa(*crd.Objects)
		}
		rows = append(rows, []string{
			crd.Name, strings.Join(owners, " and "), cmp.Or(crd.Version, "-"), strings.Join(crd.Served, ","),
			strings.Join(crd.Stored, ","), count,
		})
	}
	return table(rows)
}
