// Package dist tests what a release publishes, as its users get it: the image,
// the plugin's archives and the packaged charts.
package dist

import (
	"archive/tar"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// The chart, its release and its namespace.
const chart = "openshift-pipelines"

var shared controlplane.Shared

func TestMain(m *testing.M) {
	defer shared.Stop()
	m.Run()
}

// release is the outcome of the release workflow's steps, for this machine's platform alone.
type release struct {
	version, image, folder, charts string
}

func (r release) archive() string {
	return fmt.Sprintf("helm-osp-%s-%s-%s.tgz", r.version, runtime.GOOS, runtime.GOARCH)
}

func (r release) chartFile() string { return chart + "-" + r.version + ".tgz" }

func TestARelease(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	r := release{version: chartVersion(t), folder: t.TempDir(), charts: "oci://" + host + "/charts"}

	testenv.Tool(t, "helm")
	sh := testenv.NewShell(t, "")
	sh.Env = append(sh.Env, "DOCKER_CONFIG="+t.TempDir())
	run := func(args ...string) string {
		return sh.Must("make", append(args, "--no-print-directory", "BUILD_FLAGS=", "TAG=v"+r.version,
			"DIST="+r.folder, "ARCHITECTURES="+runtime.GOARCH)...)
	}
	r.image = strings.TrimSpace(run("image", "IMAGE="+host+"/helm-osp"))
	run("dist", "AGENT_IMAGE="+r.image, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	run("push-chart", "CHARTS="+r.charts, "PUSH_FLAGS=--plain-http")

	t.Run("image", r.testImage)
	t.Run("checksums", r.testChecksums)
	t.Run("the catalog's chart", func(t *testing.T) {
		testenv.NewShell(t, "").Must("helm3", "template", r.charts+"/"+chart+"-catalog", "--version", r.version, "--plain-http")
	})
	t.Run("the default image", r.testDefaultImage)
	for _, helm := range testenv.Helms {
		t.Run(helm+"/archive", func(t *testing.T) { r.testArchive(t, helm) })
		t.Run(helm+"/subchart", func(t *testing.T) { r.testSubchart(t, helm) })
	}
}

func TestATagThatIsNotTheVersionIsRefused(t *testing.T) {
	result := testenv.NewShell(t, "").Run("make", "dist", "TAG=v0.0.1", "DIST="+t.TempDir())
	if result.ExitCode == 0 || !strings.Contains(result.Stderr, "tag v"+chartVersion(t)) {
		t.Error(result)
	}
}

func (r release) testImage(t *testing.T) {
	reference := must(name.NewDigest(r.image))(t)
	image := must(remote.Image(reference, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH})))(t)
	config := must(image.ConfigFile())(t).Config
	if config.User != "65532:65532" || !slices.Equal(config.Entrypoint, []string{"/helm-osp"}) {
		t.Errorf("the image runs %v as %q", config.Entrypoint, config.User)
	}
	if runtime.GOOS != "linux" {
		return
	}

	program := filepath.Join(t.TempDir(), "helm-osp")
	files := mutate.Extract(image)
	defer files.Close()
	archive := tar.NewReader(files)
	header := must(archive.Next())(t)
	for header.Name != "helm-osp" {
		header = must(archive.Next())(t)
	}
	write(t, program, string(must(io.ReadAll(archive))(t)), header.FileInfo().Mode())
	tag, _, _ := strings.Cut(r.image, "@")
	if images := testenv.NewShell(t, "").Must(program, "images"); !strings.Contains(images, tag+"\n") {
		t.Errorf("the image's program does not name %s as the agent:\n%s", tag, images)
	}
}

func (r release) testChecksums(t *testing.T) {
	var want string
	for _, file := range []string{r.chartFile(), chart + "-catalog-" + r.version + ".tgz", r.archive()} {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(filepath.Join(r.folder, file)))(t)), file)
	}
	if got := string(must(os.ReadFile(filepath.Join(r.folder, "checksums.txt")))(t)); got != want {
		t.Errorf("checksums.txt is\n%swant\n%s", got, want)
	}
}

// A key with nothing after it means the same as no key, and only empty text switches the agent off.
func (r release) testDefaultImage(t *testing.T) {
	for values, want := range map[string]bool{"agent:": true, `agent: {image: ""}`: false} {
		result := testenv.NewShell(t, "").Pipe(values, "helm3", "template", chart, filepath.Join(r.folder, r.chartFile()), "-f", "-")
		if result.ExitCode != 0 || strings.Contains(result.Stdout, r.image) != want {
			t.Errorf("with %s the agent should run: %t\n%s", values, want, result.Stderr)
		}
	}
}

func (r release) testSubchart(t *testing.T, helm string) {
	sh := shared.Get(t).Shell(t)
	sh.Dir = t.TempDir()
	write(t, filepath.Join(sh.Dir, "Chart.yaml"), fmt.Sprintf(
		"{apiVersion: v2, name: platform, version: 1.0.0, dependencies: [{name: %s, version: %s, repository: %q}]}", chart, r.version, r.charts), 0o600)
	write(t, filepath.Join(sh.Dir, "values.yaml"),
		"{global: {team: ci}, openshift-pipelines: {pipelines: {features: {coschedule: pipelineruns}}}}", 0o600)
	sh.Must(helm, "dependency", "update", "--plain-http")
	sh.Must(helm, "install", chart, ".", "-n", chart, "--create-namespace", "--no-hooks")
	defer sh.Must(helm, "uninstall", chart, "-n", chart, "--no-hooks")
	expect(t, sh, "configmap/feature-flags", "{.data.coschedule}", "pipelineruns")
}

func chartVersion(t *testing.T) string {
	return must(chartutil.LoadChartfile(filepath.Join(testenv.Chart(), "Chart.yaml")))(t).Version
}

func expect(t *testing.T, sh *testenv.Shell, object, jsonPath, want string) {
	t.Helper()
	if got := sh.Must("kubectl", "get", "-n", chart, object, "-o", "jsonpath="+jsonPath); got != want {
		t.Errorf("%s %s is %q, want %q", object, jsonPath, got, want)
	}
}

func write(t *testing.T, path, text string, mode os.FileMode) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), mode); err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
