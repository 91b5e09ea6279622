package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

// The image is not GoReleaser's, which would need Docker or a base image, and would differ from that of push-agent.
func pushImageCommand() *cobra.Command {
	var architectures []string
	cmd := &cobra.Command{
		Use:   "push-image REPOSITORY:TAG FOLDER",
		Short: "Push the image of the Linux binaries in FOLDER, and print its reference with the digest",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			version, err := versionOf(os.DirFS("."), "")
			if err != nil {
				return err
			}
			tag, err := agentimage.ParseTag(args[0], version)
			if err != nil {
				return err
			}
			binaries := map[string][]byte{}
			for _, architecture := range architectures {
				path := filepath.Join(args[1], agentimage.Companion(architecture))
				if binaries[architecture], err = os.ReadFile(path); err != nil {
					return err
				}
			}
			index, err := agentimage.Index(version, binaries)
			if err != nil {
				return err
			}
			digest, err := index.Digest()
			if err != nil {
				return err
			}
			if err := (agentimage.External{}).Write(cmd.Context(), tag, index); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s@%s\n", tag.Name(), digest)
			return nil
		},
	}
	addArchitecturesFlag(cmd, &architectures)
	return cmd
}

func addArchitecturesFlag(cmd *cobra.Command, architectures *[]string) {
	cmd.Flags().StringSliceVar(architectures, "architectures", nil, "the GOARCH values of the nodes")
	cobra.CheckErr(cmd.MarkFlagRequired("architectures"))
}
