package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/manifest"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/report"
)

func newValidateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate -f FILE",
		Short: "Check a configuration, without a cluster",
		Long: `Check values or an OpenShiftPipelineConfig against the schema and the rules between
fields. Then render the charts, and apply Kubernetes' own validation to the objects.
Every problem is reported with its line.`,
		Example: `  helm osp validate -f values.yaml

  # Annotate a pull request on GitHub, and fail on warnings
  helm osp validate -f config.yaml -o github --strict`,
		Args: cobra.NoArgs,
	}
	var config configFlags
	config.register(cmd)
	chartPath, output := addChartFlag(cmd), addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !config.given() {
			return usageError{errors.New("give the file to check with -f")}
		}
		charts, err := config.loadCharts(*chartPath)
		if err != nil {
			return err
		}
		loaded, findings, err := config.load(cmd)
		if err != nil {
			return err
		}
		if loaded != nil {
			if main, catalog, err := charts.Render("", loaded.Map()); err != nil {
				findings.Add(release.Refusal(loaded, err))
			} else {
				findings.Add(manifest.CheckBoth(loaded, charts, main, catalog)...)
			}
		}
		r := report.Report{Findings: findings}
		if !findings.Fails(output.strict) {
			r.Text = "The configuration is valid.\n"
		}
		return output.write(cmd, r)
	}
	return cmd
}
