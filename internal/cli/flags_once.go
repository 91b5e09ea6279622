package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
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

func lines[T fmt.Stringer](items []T) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(item.String() + "\n")
	}
	return text.String()
}
