package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

func imageCommand() *cobra.Command {
	var (
		s             source
		architectures []string
	)
	cmd := &cobra.Command{
		Use:   "image REPOSITORY[:TAG]",
		Short: "Build the image, push it, and print its reference with the digest",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := s.load(); err != nil {
				return err
			}
			reference, err := pushImage(cmd.Context(), &s, args[0], architectures)
			if err == nil {
				fmt.Println(reference)
			}
			return err
		},
	}
	s.register(cmd.Flags())
	cmd.Flags().StringSliceVar(&architectures, "architectures", nil, "the GOARCH values to build")
	cobra.CheckErr(cmd.MarkFlagRequired("architectures"))
	return cmd
}

func pushImage(ctx context.Context, s *source, repository string, architectures []string) (string, error) {
	tag, err := agentimage.ParseTag(repository, s.version())
	if err != nil {
		return "", err
	}
	// An image cannot hold its own digest. With its tag, `apply` run from the image keeps the agent.
	if err := s.stamp(tag.Name()); err != nil {
		return "", err
	}
	binaries := map[string][]byte{}
	for _, architecture := range architectures {
		if binaries[architecture], err = s.build(ctx, "linux/"+architecture); err != nil {
			return "", err
		}
	}
	index, err := agentimage.Index(s.version(), binaries)
	if err != nil {
		return "", err
	}
	digest, err := index.Digest()
	if err != nil {
		return "", err
	}
	return tag.Name() + "@" + digest.String(), agentimage.External{}.Write(ctx, tag, index)
}
