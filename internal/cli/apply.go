package cli

import (
	"github.com/spf13/cobra"
)

func newApplyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply [-f FILE]",
		Short: "Install or upgrade OpenShift Pipelines, with checks before and after",
		Long: `Check that the change is safe, install or upgrade OpenShift Pipelines and its catalog of
Tasks, wait for the rollout, and check the result. The values are stored in the cluster as
the OpenShiftPipelineConfig. Without -f, the stored values are applied. If apply fails or
is interrupted, run it again.`,
		Example: `  # Install everything, with the agent
  helm osp apply --agent

  helm osp apply -f values.yaml

  # Change one setting of the cluster's configuration
  helm osp apply --set pipelines.features.apiFields=alpha`,
		SuggestFor: []string{"install", "upgrade"},
		Args:       cobra.NoArgs,
	}
	target, flags := addTargetFlags(cmd), addChangeFlags(cmd)
	takeOwnership := addTakeOwnershipFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plan, findings, err := target.plan(cmd)
		if err != nil {
			return flags.output.fail(cmd, findings, err)
		}
		plan.Input.TakeOwnership = *takeOwnership
		if !target.config.given() {
			plan.Findings.Add(plan.ConflictsWithPlainHelm()...)
		}
		options := flags.options(cmd)
		options.PushAgent = target.agent.push
		return flags.carryOut(cmd, plan, options)
	}
	return cmd
}
