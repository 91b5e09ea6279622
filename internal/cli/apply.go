package cli

import (
	"github.com/spf13/cobra"
)

func newApplyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply [-f FILE]",
		Short: "Install or upgrade, with checks before and after",
		Long: `Check that the change is safe, install or upgrade the Helm release, wait for it, and
check the result. The configuration becomes the cluster's OpenShiftPipelineConfig.
Without -f, that is what is applied. If apply fails or is interrupted, run it again.`,
		Example: `  helm osp apply -f values.yaml

  # Change one setting of the cluster's configuration
  helm osp apply --set pipelines.features.apiFields=alpha`,
		Args: cobra.NoArgs,
	}
	target, flags := addTargetFlags(cmd), addChangeFlags(cmd)
	takeOwnership := addTakeOwnershipFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plan, findings, err := target.plan(cmd)
		if err != nil {
			return err
		}
		if plan != nil {
			plan.Subject.TakeOwnership = *takeOwnership
			if !target.config.given() {
				findings.Add(plan.Unannounced()...)
			}
		}
		return flags.carryOut(cmd, plan, findings)
	}
	return cmd
}
