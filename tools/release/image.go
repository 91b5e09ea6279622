package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/spf13/cobra"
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
	// With no default registry, a short name cannot end up on Docker Hub by accident.
	tag, err := name.NewTag(repository, name.WithDefaultTag(s.version()), name.WithDefaultRegistry(""))
	if err != nil || tag.RegistryStr() == "" {
		return "", fmt.Errorf("%q is not REGISTRY/REPOSITORY[:TAG], such as registry.example.com/ci/helm-osp", repository)
	}
	// An image cannot hold its own digest. With its tag, `apply` run from the image keeps the agent.
	if err := s.stamp(tag.Name()); err != nil {
		return "", err
	}
	index, err := buildIndex(ctx, s, architectures)
	if err != nil {
		return "", err
	}
	if err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return "", fmt.Errorf("push %s: %w", tag.Name(), err)
	}
	digest, err := index.Digest()
	return tag.Name() + "@" + digest.String(), err
}

func buildIndex(ctx context.Context, s *source, architectures []string) (v1.ImageIndex, error) {
	scratch, err := os.MkdirTemp("", "helm-osp-image")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	var index v1.ImageIndex = empty.Index
	for _, architecture := range architectures {
		program, err := s.build(ctx, "linux/"+architecture, scratch)
		if err != nil {
			return nil, err
		}
		image, err := imageOf{
			File:         program,
			Path:         "/" + filepath.Base(program),
			Architecture: architecture,
			Labels: map[string]string{
				"org.opencontainers.image.title":    "helm-osp",
				"org.opencontainers.image.version":  s.version(),
				"org.opencontainers.image.licenses": "Apache-2.0",
			},
		}.Image()
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{
			Add:        image,
			Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: architecture}},
		})
	}
	return index, nil
}
