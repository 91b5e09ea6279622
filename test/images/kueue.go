package images

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Kueue is the image of Kueue itself.
const Kueue = registry + "kueue:test"

// Scheduler returns the images of Kueue, tekton-kueue and the hub's proxy. They take minutes to compile,
// so Build leaves them to the tests that need them.
func Scheduler(ctx context.Context, progress io.Writer) (built []Image, _ error) {
	releases, err := releaseFiles()
	if err != nil {
		return nil, err
	}
	for _, program := range []struct{ name, standsFor, module, pkg string }{
		{"kueue", "^$", "kueue", "sigs.k8s.io/kueue/cmd/kueue"},
		{"tekton-kueue", "/kueue-rhel9$", "tekton-kueue", "github.com/konflux-ci/tekton-kueue/cmd"},
		{"proxy-aae", "/multicluster-proxy-aae-rhel9$", "tekton-kueue",
			"github.com/openshift-pipelines/multicluster-proxy-aae/cmd/proxy-server"},
	} {
		image, err := recipe{
			name: program.name, inputs: []string{"kueue.go", program.module + "/go.mod"},
			fill: func(ctx context.Context, files *layer) ([]string, error) {
				return []string{"/manager"}, compile(ctx, files, "/manager", program.module, program.pkg)
			},
		}.build(ctx, progress)
		if err != nil {
			return nil, fmt.Errorf("make the image %s: %w", program.name, err)
		}
		image.Aliases = aliases(releases, regexp.MustCompile(program.standsFor))
		built = append(built, image)
	}
	return built, nil
}

// KueueManifests returns Kueue's CRDs, ClusterRole and webhook configurations, as controller-gen derives them
// from the Go packages.
func KueueManifests(ctx context.Context) (string, error) {
	key, err := Fingerprint("kueue.go", "kueue/go.mod")
	if err != nil {
		return "", err
	}
	cached := testenv.CacheDir("images", "kueue-"+key+".yaml")
	if text, err := os.ReadFile(cached); err == nil {
		return string(text), nil
	}
	var manifests []byte
	for _, args := range [][]string{
		{"crd:maxDescLen=0,generateEmbeddedObjectMeta=true", "paths=sigs.k8s.io/kueue/apis/kueue/..."},
		{"rbac:roleName=kueue", "paths=sigs.k8s.io/kueue/pkg/controller/..."},
		{"webhook", "paths=sigs.k8s.io/kueue/pkg/webhooks"},
	} {
		run := []string{
			"run", "-gcflags=all=-l -dwarf=false", "sigs.k8s.io/controller-tools/cmd/controller-gen", "output:stdout",
		}
		generate := exec.CommandContext(ctx, "go", append(run, args...)...)
		generate.Dir, generate.Stderr = testenv.Path("test", "images", "kueue"), os.Stderr
		generate.Env = append(os.Environ(), "CGO_ENABLED=0")
		text, err := generate.Output()
		if err != nil {
			return "", fmt.Errorf("controller-gen %s: %w", args[0], err)
		}
		manifests = append(manifests, text...)
	}
	return string(manifests), os.WriteFile(cached, manifests, 0o600)
}
