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
		Use:   "osp",
		Short: "Install, migrate and check OpenShift Pipelines with Helm",
		Example: `  helm osp apply --agent   # install on a cluster without Tekton
  helm osp migrate         # plan the takeover of a Tekton that already runs
  helm osp status          # find out why pipelines do not run`,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "helm osp"},
		SilenceErrors: true,
		SilenceUsage:  true,
		// Helm's own completion covers the plugin, so this command is only for the binary run without Helm.
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	addGroup(root, "Install and change", newValidateCommand(), newDiffCommand(), newApplyCommand(),
		newHistoryCommand(), newRollbackCommand())
	addGroup(root, "Move from the operator", newMigrateCommand())
	addGroup(root, "Find out what is wrong", newStatusCommand(), newCheckCommand(), newCRDsCommand(), newGatherCommand())
	addGroup(root, "Back up and restore", newBackupCommand(), newRestoreCommand())
	addGroup(root, "Maintain", newTenantsCommand(), newPruneCommand(), newRotateCommand())
	addGroup(root, "Images", newImagesCommand(), newPushAgentCommand())
	addGroup(root, "About the plugin", newVersionCommand())
	addGroup(root, "Run by the chart, inside the cluster", newAgentCommand(), newHookCommand())
	root.SetHelpCommandGroupID("About the plugin")
	return root
}

// The help lists the commands of a group in the order in which people use them.
func init() { cobra.EnableCommandSorting = false }

// addGroup adds commands that the help lists under one heading.
func addGroup(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading + ":"})
	for _, cmd := range commands {
		cmd.GroupID = heading
	}
	root.AddCommand(commands...)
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
