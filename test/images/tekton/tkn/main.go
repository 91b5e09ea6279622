// Command tkn is the Tekton CLI's own commands for runs. The whole CLI also needs the module of Tekton Hub, which
// not every Go proxy serves, and cosign, which takes minutes to compile.
package main

import (
	"os"

	"github.com/spf13/cobra"
	"github.com/tektoncd/cli/pkg/cli"
	"github.com/tektoncd/cli/pkg/cmd/pipelinerun"
	"github.com/tektoncd/cli/pkg/cmd/taskrun"
)

func main() {
	params := &cli.TektonParams{}
	tkn := &cobra.Command{Use: "tkn", SilenceUsage: true}
	tkn.AddCommand(pipelinerun.Command(params), taskrun.Command(params))
	if tkn.Execute() != nil {
		os.Exit(1)
	}
}
