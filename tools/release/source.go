package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/plugin"
)

const (
	chartFolder = "charts/openshift-pipelines"
	// agentImageVariable is the default of agent.image in Go, as values.yaml holds it for Helm.
	agentImageVariable = "github.com/openshift-pipelines/helm-osp/pkg/values.agentImage"
)

// source is the checkout, as one release of it is built.
type source struct {
	tag        string
	buildFlags string

	chart      *chart.Chart
	agentImage string
	// stamped has the chart's files that differ from the checkout's.
	stamped map[string][]byte
}

func (s *source) register(flags *pflag.FlagSet) {
	flags.StringVar(&s.tag, "tag", "", "the Git tag that is being released, which must match the version")
	flags.StringVar(&s.buildFlags, "build-flags", "", "flags for go build")
}

func (s *source) version() string { return s.chart.Metadata.Version }

// load reads the chart, and refuses a checkout whose version numbers disagree.
func (s *source) load() (err error) {
	if s.chart, err = loader.LoadDir(chartFolder); err != nil {
		return err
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
	{chartutil.ValuesfileName, "agent.image", "\n# agent:\n", "\nagent:\n  image: %q\n"},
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

// build compiles helm-osp for a platform such as linux/arm64, and returns its path
// in folder. The program embeds the chart as stamped, while the checkout stays as it is.
func (s *source) build(ctx context.Context, platform, folder string) (string, error) {
	goos, goarch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", fmt.Errorf("the platform %q is not OS/ARCHITECTURE", platform)
	}
	overlay, err := s.writeOverlay(folder)
	if err != nil {
		return "", err
	}
	program := filepath.Join(folder, "helm-osp")
	if goos == "windows" {
		program += ".exe"
	}
	fmt.Fprintln(os.Stderr, "Building for", platform)
	linkerFlags := "-s -w -X " + agentImageVariable + "=" + s.agentImage
	args := slices.Concat([]string{"build", "-overlay", overlay, "-ldflags", linkerFlags, "-o", program}, strings.Fields(s.buildFlags), []string{"./cmd/helm-osp"})
	build := exec.CommandContext(ctx, "go", args...)
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch)
	build.Stdout, build.Stderr = os.Stderr, os.Stderr
	if err := build.Run(); err != nil {
		return "", fmt.Errorf("go build for %s: %w", platform, err)
	}
	return program, nil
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
