// Package cli holds one file per command: its flags, output and exit status.
// The flags that several commands share are in flags_*.go.
package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"
)

// Run carries out one command line and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := markStart(root)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !*started {
		err = usageError{err}
	}
	return exitStatus(cmd, err)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "osp",
		Short:         "Install, migrate and check OpenShift Pipelines with Helm",
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "helm osp"},
		SilenceErrors: true,
		SilenceUsage:  true,
		// Helm's own completion covers the plugin, so only the program alone needs this command.
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.AddCommand(
		newMigrateCommand(), newValidateCommand(), newImagesCommand(),
		newStatusCommand(), newGatherCommand(),
		newCRDsCommand(), newCheckCommand(), newDiffCommand(), newApplyCommand(), newRollbackCommand(), newHistoryCommand(),
		newPushAgentCommand(),
		newTenantsCommand(), newPruneCommand(), newAgentCommand(), newVersionCommand(), newHookCommand(),
	)
	return root
}

// markStart reports whether a command's own code began to run. Whatever cobra
// refuses before that (flags, arguments, unknown commands) is wrong usage.
func markStart(root *cobra.Command) *bool {
	started := new(bool)
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				*started = true
				return run(cmd, args)
			}
		}
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(root)
	return started
}
