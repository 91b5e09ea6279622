package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// onceFlags are shared by the commands that do the agent's work once.
type onceFlags struct {
	cluster clusterFlags
	config  configFlags
	output  *reportFlags
	dryRun  bool
}

func addOnceFlags(cmd *cobra.Command) *onceFlags {
	f := &onceFlags{cluster: addClusterFlags(cmd), output: addReportFlags(cmd)}
	f.config.register(cmd)
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "only list what would be done")
	return f
}

// resolve returns no configuration where the cluster's own is in doubt in the section that the command acts on.
func (f *onceFlags) resolve(cmd *cobra.Command, section string) (*change.Site, *values.Config, finding.List, error) {
	site, config, findings, err := resolve(cmd, f.cluster, &f.config)
	if err != nil || config == nil || f.config.given() {
		return site, config, findings, err
	}
	refusals, err := site.Unreliable(cmd.Context(), config, section, f.config.hasSets())
	if refusals != nil {
		config = nil
	}
	return site, config, append(findings, refusals...), err
}

func lines[T fmt.Stringer](items []T) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(item.String() + "\n")
	}
	return text.String()
}
