// Command release has the steps of a release that GoReleaser lacks. make/release.mk runs it from the repository's root.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	root := &cobra.Command{Use: "release", SilenceUsage: true, SilenceErrors: true}
	root.AddCommand(stampCommand(), pushImageCommand(), addFoldersCommand(), chartSBOMsCommand(), checkImagesCommand())
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}
