package agentimage

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Plugin is an installed helm-osp: an unpacked archive or a checkout, with the binary in bin/.
type Plugin struct {
	Executable string
	Build      Build
	// Step tells the user what is going on.
	Step func(format string, args ...any)
}

// OpenPlugin reads what Go has recorded in the binary of an installed plugin.
func OpenPlugin(executable, version string, step func(string, ...any)) (*Plugin, error) {
	executable, err := filepath.EvalSymlinks(executable)
	if err != nil {
		return nil, err
	}
	settings, err := buildSettings(executable)
	if err != nil {
		return nil, err
	}
	build := Build{Version: version, Modified: settings["vcs.modified"] != "false"}
	build.Committed, _ = time.Parse(time.RFC3339, settings["vcs.time"]) // A build outside Git has none.
	return &Plugin{Executable: executable, Build: build, Step: step}, nil
}

func buildSettings(path string) (map[string]string, error) {
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return nil, err
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	return settings, nil
}

// Companion names the Linux binary that an archive carries beside its own, for nodes of that architecture.
func Companion(architecture string) string { return Name + "-linux-" + architecture }

// binary returns the plugin as a static Linux binary.
func (p *Plugin) binary(ctx context.Context, architecture string) ([]byte, error) {
	bin := filepath.Dir(p.Executable)
	for _, path := range []string{p.Executable, filepath.Join(bin, Companion(architecture))} {
		if isStatic(path, architecture) {
			return os.ReadFile(path)
		}
	}
	checkout := filepath.Dir(bin)
	if _, err := os.Stat(filepath.Join(checkout, MainPackage)); err != nil {
		return nil, fmt.Errorf("the image needs a static binary for linux/%s, and %s has none beside it and no "+
			"source to build one from: install the plugin from a complete release archive, or from a checkout",
			architecture, p.Executable)
	}
	return p.crossBuild(ctx, checkout, architecture)
}

// isStatic reports whether a binary runs in an image that holds nothing else, not even a C library.
func isStatic(path, architecture string) bool {
	settings, err := buildSettings(path)
	if err != nil || settings["GOOS"] != "linux" || settings["GOARCH"] != architecture {
		return false
	}
	file, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return !slices.ContainsFunc(file.Progs, func(segment *elf.Prog) bool { return segment.Type == elf.PT_INTERP })
}

func (p *Plugin) crossBuild(ctx context.Context, checkout, architecture string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", Name)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, Name)
	p.Step("Building %s for linux/%s. The first build takes a few minutes.", Name, architecture)
	if err := Compile(ctx, checkout, "linux", architecture, built, "-trimpath", "-ldflags=-s -w"); err != nil {
		return nil, err
	}
	theirs, err := buildSettings(built)
	if err != nil {
		return nil, err
	}
	ours, err := buildSettings(p.Executable)
	if err != nil {
		return nil, err
	}
	if revision := ours["vcs.revision"]; revision != "" && revision != theirs["vcs.revision"] {
		return nil, fmt.Errorf("%s is no longer at the commit that the plugin was built from, so the agent would "+
			"differ from the plugin: run `make build` there, or `helm plugin update osp`", checkout)
	}
	return os.ReadFile(built)
}

// MainPackage is where a checkout has the binary's source.
const MainPackage = "./cmd/" + Name

// Compile builds a checkout into a static binary.
func Compile(ctx context.Context, checkout, goos, goarch, output string, flags ...string) error {
	args := slices.Concat([]string{"build", "-o", output}, flags, []string{MainPackage})
	build := exec.CommandContext(ctx, "go", args...) //nolint:gosec // No shell reads the arguments.
	if build.Err != nil {
		return fmt.Errorf("building for %s/%s needs Go, and there is no `go` on PATH: "+
			"install Go, or install the plugin from a release archive", goos, goarch)
	}
	var messages bytes.Buffer
	build.Dir, build.Stderr = checkout, &messages
	build.Env = append(build.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOOS="+goos, "GOARCH="+goarch)
	if err := build.Run(); err != nil {
		return fmt.Errorf("go build for %s/%s: %w\n%s", goos, goarch, err, strings.TrimSpace(messages.String()))
	}
	return nil
}
