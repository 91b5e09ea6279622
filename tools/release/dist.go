package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/spf13/cobra"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

// pluginFiles go into every archive, beside the binaries. Without go.mod among
// them, the install hook builds nothing.
var pluginFiles = []string{"plugin.yaml", "plugin.complete", "plugin/install.sh", "plugin/install.ps1", "LICENSE"}

func distCommand() *cobra.Command {
	var (
		s                        source
		platforms, architectures []string
		agentImage               string
	)
	cmd := &cobra.Command{
		Use:   "dist FOLDER",
		Short: "Build the plugin's archives, the packaged charts and their checksums",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := s.load(); err != nil {
				return err
			}
			if agentImage != "" {
				if _, err := name.NewDigest(agentImage, name.StrictValidation); err != nil {
					return fmt.Errorf("the image %q has no registry or no digest: give what `make image` printed", agentImage)
				}
				if err := s.stamp(agentImage); err != nil {
					return err
				}
			}
			return dist(cmd.Context(), &s, platforms, architectures, args[0])
		},
	}
	s.register(cmd.Flags())
	cmd.Flags().StringSliceVar(&platforms, "platforms", nil, "the OS/ARCHITECTURE pairs to build")
	cmd.Flags().StringSliceVar(&architectures, "architectures", nil,
		"the GOARCH values of the nodes that push-agent serves")
	cmd.Flags().StringVar(&agentImage, "agent-image", "", "the default of agent.image, with its digest")
	return cmd
}

func dist(ctx context.Context, s *source, platforms, architectures []string, folder string) error {
	var files []string
	for _, each := range []*chart.Chart{s.chart, s.catalog} {
		packaged, err := chartutil.Save(each, folder)
		if err != nil {
			return err
		}
		files = append(files, packaged)
	}
	built := map[string][]byte{}
	for _, platform := range platforms {
		binaries := map[string][]byte{}
		for name, target := range binariesOf(platform, architectures) {
			if built[target] == nil {
				var err error
				if built[target], err = s.build(ctx, target); err != nil {
					return err
				}
			}
			binaries[name] = built[target]
		}
		// Helm 3 names a plugin's folder after its archive, up to the version.
		archive := filepath.Join(folder, fmt.Sprintf("helm-osp-%s-%s.tgz", s.version(), strings.ReplaceAll(platform, "/", "-")))
		if err := writePlugin(archive, binaries); err != nil {
			return err
		}
		files = append(files, archive)
	}

	var checksums bytes.Buffer
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(content), filepath.Base(file))
		fmt.Println(file)
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), checksums.Bytes(), 0o644)
}

// binariesOf returns the platform of each binary in an archive, by its name: the
// plugin, and for push-agent one for each kind of node on which that does not run.
func binariesOf(platform string, architectures []string) map[string]string {
	plugin := agentimage.Name
	if strings.HasPrefix(platform, "windows/") {
		plugin += ".exe"
	}
	binaries := map[string]string{plugin: platform}
	for _, architecture := range architectures {
		if node := "linux/" + architecture; node != platform {
			binaries[agentimage.Companion(architecture)] = node
		}
	}
	return binaries
}

// writePlugin writes a flat, gzipped tar file: the one form that both Helms
// install, also on Windows. It holds no times or owners, so it is reproducible.
func writePlugin(path string, binaries map[string][]byte) error {
	var buffer bytes.Buffer
	compressed := gzip.NewWriter(&buffer)
	archive := tar.NewWriter(compressed)
	// Helm 3 creates only the folders that have an entry.
	for _, folder := range []string{"bin/", "plugin/"} {
		if err := archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: folder, Mode: 0o755}); err != nil {
			return err
		}
	}
	for _, file := range pluginFiles {
		content, err := os.ReadFile(file)
		if err == nil {
			err = addFile(archive, file, content)
		}
		if err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(binaries)) {
		if err := addFile(archive, "bin/"+name, binaries[name]); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressed.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, buffer.Bytes(), 0o644)
}

func addFile(archive *tar.Writer, name string, content []byte) error {
	header := &tar.Header{Name: name, Mode: 0o644, Size: int64(len(content))}
	if strings.HasPrefix(name, "bin/") || bytes.HasPrefix(content, []byte("#!")) {
		header.Mode = 0o755
	}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err := archive.Write(content)
	return err
}
