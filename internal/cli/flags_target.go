package cli

import (
	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// targetFlags say what to change, and to what.
type targetFlags struct {
	cluster clusterFlags
	config  configFlags
	chart   *string
}

func addTargetFlags(cmd *cobra.Command) *targetFlags {
	f := &targetFlags{cluster: addClusterFlags(cmd), chart: addChartFlag(cmd)}
	f.config.register(cmd)
	return f
}

// resolve returns the configuration of the files or, without any, of the cluster. It is nil
// if the findings hold an error. Files are read first, so that a bad one needs no cluster.
func resolve(cmd *cobra.Command, connection clusterFlags, given *configFlags) (site *change.Site, config *values.Config, findings finding.List, err error) {
	if given.given() {
		if config, findings, err = given.load(cmd); config == nil {
			return nil, nil, findings, err
		}
	}
	if site, err = connection.site(cmd); err != nil || given.given() {
		return site, config, findings, err
	}
	config, findings, err = site.Config(cmd.Context(), site.Cluster, given.sets)
	return site, config, findings, err
}

// plan is nil if the findings hold an error.
func (f *targetFlags) plan(cmd *cobra.Command) (*change.Plan, finding.List, error) {
	chart, err := release.LoadChart(*f.chart)
	if err != nil {
		return nil, nil, err
	}
	site, config, findings, err := resolve(cmd, f.cluster, &f.config)
	if err != nil || config == nil {
		return nil, findings, err
	}
	plan, refusals, err := site.Plan(cmd.Context(), chart, config)
	return plan, append(findings, refusals...), err
}
