package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/plugin"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
)

const (
	chartFolder   = "charts/openshift-pipelines"
	catalogFolder = chartFolder + "-catalog"
	// agentImageVariable is the default of agent.image in Go, as values.yaml holds it for Helm.
	agentImageVariable = "github.com/openshift-pipelines/helm-osp/pkg/values.agentImage"
)

// source is the checkout, as one release of it is built.
type source struct {
	tag        string
	buildFlags string

	chart      *chart.Chart
	catalog    *chart.Chart
	agentImage string
	// stamped has the chart's files that differ from the checkout's.
	stamped map[string][]byte
}

func (s *source) register(flags *pflag.FlagSet) {
	flags.StringVar(&s.tag, "tag", "", "the Git tag that is being released, which must match the version")
	flags.StringVar(&s.buildFlags, "build-flags", "", "flags for go build")
}

func (s *source) version() string { return s.chart.Metadata.Version }

// load reads the charts, and refuses a checkout whose version numbers disagree.
func (s *source) load() (err error) {
	if s.chart, err = loader.LoadDir(chartFolder); err != nil {
		return err
	}
	if s.catalog, err = loader.LoadDir(catalogFolder); err != nil {
		return err
	}
	if version := s.catalog.Metadata.Version; version != s.version() {
		return fmt.Errorf("the catalog's chart has version %s and the main one %s: make them the same", version,
			s.version())
	}
	manifest, err := plugin.LoadDir(".")
	if err != nil {
		return err
	}
	if manifest.Metadata.Version != s.version() {
		return fmt.Errorf("plugin.yaml has version %s and Chart.yaml %s: make them the same", manifest.Metadata.Version, s.version())
	}
	if s.tag != "" && s.tag != "v"+s.version() {
		return fmt.Errorf("the tag is %s, but Chart.yaml has version %s: tag v%[2]s, or change the version", s.tag, s.version())
	}
	return nil
}

// stamps are the two places where the chart has the default of agent.image. The
// templates fall back to the second where a null has removed the first.
var stamps = []struct{ file, path, before, after string }{
	{chartutil.ValuesfileName, "agent.image", "\nagent:\n", "\nagent:\n  image: %q\n"},
	{"files/settings.yaml", "defaults.agent.image", "\n  agent:\n", "\n  agent:\n    image: %q\n"},
}

// stamp makes image the default of agent.image. It edits the text, because the
// comments in values.yaml are what `helm show values` is read for.
func (s *source) stamp(image string) error {
	s.agentImage, s.stamped = image, map[string][]byte{}
	for _, stamp := range stamps {
		for _, file := range slices.Concat(s.chart.Raw, s.chart.Files) {
			if file.Name == stamp.file {
				file.Data = bytes.Replace(file.Data, []byte(stamp.before), fmt.Appendf(nil, stamp.after, image), 1)
				s.stamped[file.Name] = file.Data
			}
		}
		values, err := chartutil.ReadValues(s.stamped[stamp.file])
		if err != nil {
			return err
		}
		if stamped, _ := values.PathValue(stamp.path); stamped != image {
			return fmt.Errorf("%s has no line %q at which to stamp the image", stamp.file, strings.TrimSpace(stamp.before))
		}
	}
	return nil
}

// build returns helm-osp for a platform such as linux/arm64. The binary
// embeds the chart as stamped, while the checkout stays as it is.
func (s *source) build(ctx context.Context, platform string) ([]byte, error) {
	goos, goarch, ok := strings.Cut(platform, "/")
	if !ok {
		return nil, fmt.Errorf("the platform %q is not OS/ARCHITECTURE", platform)
	}
	scratch, err := os.MkdirTemp("", "helm-osp-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := s.writeOverlay(scratch)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(os.Stderr, "Building for", platform)
	binary := filepath.Join(scratch, agentimage.Name)
	flags := []string{"-overlay", overlay, "-ldflags", "-s -w -X " + agentImageVariable + "=" + s.agentImage}
	if err := agentimage.Compile(ctx, ".", goos, goarch, binary,
		append(flags, strings.Fields(s.buildFlags)...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func (s *source) writeOverlay(folder string) (string, error) {
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for name, data := range s.stamped {
		replacement := filepath.Join(folder, filepath.Base(name))
		overlay.Replace[filepath.Join(chartFolder, name)] = replacement
		if err := os.WriteFile(replacement, data, 0o600); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(overlay)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, text, 0o600)
}
