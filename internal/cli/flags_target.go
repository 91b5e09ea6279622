package cli

import (
	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// targetFlags select the cluster to change, and the chart and configuration to change it to.
type targetFlags struct {
	cluster clusterFlags
	config  configFlags
	chart   *string
	agent   *agentFlag
}

func addTargetFlags(cmd *cobra.Command) *targetFlags {
	f := addReadingFlags(cmd)
	f.agent = addAgentFlag(cmd)
	return f
}

// addReadingFlags leaves out --agent, for a command that only looks at what runs.
func addReadingFlags(cmd *cobra.Command) *targetFlags {
	f := &targetFlags{cluster: addClusterFlags(cmd), chart: addChartFlag(cmd)}
	f.config.register(cmd)
	return f
}

// resolve returns the configuration of the files or, without any, of the cluster. If that is not valid, the error is a
// finding.Refusal. Files are read first, so that a bad one needs no cluster and comes with no installation.
func resolve(
	cmd *cobra.Command, connection clusterFlags, given *configFlags,
) (installation *change.Installation, config *values.Config, findings finding.List, err error) {
	if given.given() {
		if config, findings, err = given.load(cmd); err != nil {
			return nil, nil, findings, err
		} else if config == nil {
			return nil, nil, findings, finding.Refuse(findings...)
		}
	}
	if installation, err = connection.installation(cmd); err != nil || given.given() {
		return installation, config, findings, err
	}
	config, findings, err = installation.Config(cmd.Context(), installation.Cluster, given.validator, given.sets)
	if err == nil && config == nil {
		err = finding.Refuse(findings...)
	}
	return installation, config, findings, err
}

// plan plans an apply. If it fails, it returns the findings collected so far. Otherwise they are also in the plan.
func (f *targetFlags) plan(cmd *cobra.Command) (*change.Plan, finding.List, error) {
	charts, err := f.config.loadCharts(*f.chart)
	if err != nil {
		return nil, nil, err
	}
	installation, config, findings, err := resolve(cmd, f.cluster, &f.config)
	if err != nil {
		return nil, findings, err
	}
	config, more, err := f.agent.decide(cmd, installation, config, &f.config)
	if findings.Add(more...); err != nil {
		return nil, findings, err
	}
	plan, err := installation.PlanApply(cmd.Context(), charts, config)
	if err != nil {
		return nil, findings, err
	}
	plan.Findings = append(findings, plan.Findings...)
	return plan, plan.Findings, nil
}
