package images

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// components are the programs built from source. Those that share a module
// share most of their dependencies, which then compile once.
var components = []struct {
	module, source string
	programs       []string
}{
	{"tekton", "github.com/tektoncd/pipeline", []string{
		"controller", "webhook", "events", "resolvers", "entrypoint", "nop", "sidecarlogresults", "workingdirinit",
	}},
	{"tekton", "github.com/tektoncd/triggers", []string{"controller", "webhook", "interceptors", "eventlistenersink"}},
	{"tekton", "github.com/tektoncd/results", []string{"api", "watcher", "retention-policy-agent"}},
	{"tekton", "github.com/openshift-pipelines/pipelines-as-code",
		[]string{"pipelines-as-code-watcher", "pipelines-as-code-webhook"}},
}

func tektonRecipes(debian string) []recipe {
	var recipes []recipe
	for _, c := range components {
		for _, program := range c.programs {
			name := path.Base(c.source) + "/" + program
			recipes = append(recipes, recipe{
				name:      name,
				standsFor: "/" + name + "(-[0-9a-f]{32})?$", // ko appends a hash of the import path.
				inputs:    []string{"tekton.go", c.module + "/go.mod"},
				fill: func(ctx context.Context, files *layer) ([]string, error) {
					if program == "resolvers" { // Its Deployment starts it through tini.
						files.copy("/sbin/tini", filepath.Join(debian, "usr/bin/tini-static"))
					}
					entrypoint := "/ko-app/" + program
					return []string{entrypoint}, compile(ctx, files, entrypoint, c.module, c.source+"/cmd/"+program)
				},
			})
		}
	}
	return recipes
}

func compile(ctx context.Context, files *layer, path, module, pkg string) error {
	dir, err := os.MkdirTemp("", "osp-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "program")
	// Inlining and debug data cost more to compile than these short runs gain from them.
	build := exec.CommandContext(ctx, "go", "build", "-gcflags=all=-l -dwarf=false", "-ldflags=-s -w", "-o", binary, pkg)
	build.Dir = testenv.Path("test", "images", module)
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOTMPDIR="+dir)
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build %s: %w\n%s", pkg, err, out)
	}
	files.copy(path, binary)
	return nil
}
