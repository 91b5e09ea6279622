package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
)

func checkImagesCommand() *cobra.Command {
	var architectures []string
	cmd := &cobra.Command{
		Use:   "check-images CHARTS",
		Short: "Check that every image of the charts in that folder exists, with its commands and architectures",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			byChart, err := needsOf(args[0])
			if err != nil {
				return err
			}
			checked, failed := 0, 0
			for _, chart := range slices.Sorted(maps.Keys(byChart)) {
				faults := checkImages(cmd.Context(), byChart[chart], architectures)
				for _, image := range slices.Sorted(maps.Keys(faults)) {
					fmt.Fprintf(cmd.OutOrStdout(), "%s\n  %s\n", image, strings.Join(faults[image], "\n  "))
				}
				checked, failed = checked+len(byChart[chart]), failed+len(faults)
			}
			if failed > 0 {
				return fmt.Errorf("%d of %d images failed. Correct their references in the charts' files/releases or "+
					"files/images.yaml, or the commands in the templates", failed, checked)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "All %d images exist, with their commands and architectures.\n", checked)
			return nil
		},
	}
	addArchitecturesFlag(cmd, &architectures)
	return cmd
}

// checkImages returns the faults of those images that have any.
func checkImages(ctx context.Context, wanted needs, architectures []string) map[string][]string {
	images := slices.Sorted(maps.Keys(wanted))
	found := make([][]string, len(images))
	var group errgroup.Group
	group.SetLimit(4)
	for i, image := range images {
		group.Go(func() error {
			found[i] = wanted[image].check(ctx, image, architectures)
			return nil
		})
	}
	_ = group.Wait() // Faults are results, not errors.
	faults := map[string][]string{}
	for i, image := range images {
		if len(found[i]) > 0 {
			faults[image] = found[i]
		}
	}
	return faults
}

func (n need) check(ctx context.Context, image string, architectures []string) (faults []string) {
	reference, err := name.ParseReference(image, name.StrictValidation)
	if err != nil {
		return []string{err.Error()}
	}
	// Users have no account at these registries, so a login here would hide an image that is private.
	puller, err := remote.NewPuller(remote.WithAuth(authn.Anonymous))
	if err == nil {
		_, err = puller.Get(ctx, reference)
	}
	if err != nil {
		return []string{"cannot be pulled: " + err.Error()}
	}
	platforms := []v1.Platform{{OS: "windows", Architecture: "amd64"}}
	if !n.windows {
		platforms = nil
		for _, architecture := range architectures {
			platforms = append(platforms, v1.Platform{OS: "linux", Architecture: architecture})
		}
	}
	for _, platform := range platforms {
		built, err := remote.Image(reference, remote.WithContext(ctx), remote.WithPlatform(platform), remote.Reuse(puller))
		if err == nil {
			err = n.checkBuild(built, platform)
		}
		if err != nil {
			faults = append(faults, fmt.Sprintf("for %s: %v", platform.String(), err))
		}
	}
	return faults
}

func (n need) checkBuild(image v1.Image, platform v1.Platform) error {
	file, err := image.ConfigFile()
	if err != nil {
		return err
	}
	// A reference that is no index gives its one image, whatever platform was asked for.
	if file.OS != platform.OS || file.Architecture != platform.Architecture {
		return fmt.Errorf("it is built only for %s/%s", file.OS, file.Architecture)
	}
	if n.windows {
		return nil
	}
	programs := slices.Clone(n.programs)
	if n.entrypoint {
		command := slices.Concat(file.Config.Entrypoint, file.Config.Cmd)
		if len(command) == 0 {
			return errors.New("it has no entrypoint, and the chart gives it no command")
		}
		programs = append(programs, command[0])
	}
	files, err := readFiles(image)
	if err != nil {
		return fmt.Errorf("reading its layers: %w", err)
	}
	var searchPath string
	for _, variable := range file.Config.Env {
		if value, found := strings.CutPrefix(variable, "PATH="); found {
			searchPath = value
		}
	}
	missing := slices.DeleteFunc(programs, func(alternatives string) bool {
		return slices.ContainsFunc(strings.Split(alternatives, "|"), func(program string) bool {
			return files.canRun(program, cmp.Or(searchPath, defaultPath), file.Config.WorkingDir)
		})
	})
	if len(missing) > 0 {
		return fmt.Errorf("it has no executable %s", strings.Join(missing, ", "))
	}
	return nil
}

// defaultPath is what container runtimes give an image that sets none.
const defaultPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
