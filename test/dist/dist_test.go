// Package dist tests what a release publishes, as its users get it: the image,
// the plugin's archives and the packaged charts.
package dist

import (
	"archive/tar"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io"
	"log"
	"maps"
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
	"sigs.k8s.io/yaml"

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

// release is the outcome of `make release`.
type release struct {
	version, image, folder, charts string
	// keys is the folder of the throwaway keys.
	keys string
}

func (r release) archive() string {
	return fmt.Sprintf("helm-osp-%s-%s-%s.tgz", r.version, runtime.GOOS, runtime.GOARCH)
}

func (r release) chartFile() string { return chart + "-" + r.version + ".tgz" }

// TestARelease is `make release-dry-run`. Unless ALL_PLATFORMS is set, it builds for this machine alone.
func TestARelease(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	r := release{version: chartVersion(t), folder: t.TempDir(), charts: "oci://" + host + "/charts"}

	sh := testenv.NewShell(t, "")
	sh.Must("make", "release-tools")
	r.keys = throwawayKeys(t, sh)
	sh.Env = append(sh.Env, "DOCKER_CONFIG="+t.TempDir())
	args := []string{"release", "TAG=v" + r.version, "DIST=" + r.folder, "IMAGE=" + host + "/helm-osp",
		"CHARTS=" + r.charts, "PUSH_FLAGS=--plain-http", "PGP_KEY=" + pgpKey,
		// With these flags cosign reaches no service: it uploads nothing to a transparency log.
		"COSIGN_FLAGS=--key " + filepath.Join(r.keys, "cosign.key") + " --use-signing-config=false --tlog-upload=false",
	}
	if os.Getenv("ALL_PLATFORMS") == "" {
		args = append(args, "BUILD_FLAGS=", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH, "ARCHITECTURES="+runtime.GOARCH)
	}
	t.Log(sh.Must("make", args...))
	r.image = strings.TrimSpace(string(must(os.ReadFile(filepath.Join(r.folder, "image.txt")))(t)))

	t.Run("signatures", r.testSignatures)
	t.Run("SBOMs", r.testSBOMs)
	t.Run("Helm 4 refuses what the key has not signed", r.testProvenance)
	t.Run("image", r.testImage)
	t.Run("checksums", r.testChecksums)
	t.Run("the catalog's chart", func(t *testing.T) {
		testenv.NewShell(t, "").Must("helm3", "template", r.charts+"/"+chart+"-catalog", "--version", r.version,
			"--plain-http")
	})
	t.Run("the default image", r.testDefaultImage)
	for _, helm := range testenv.Helms {
		t.Run(helm+"/archive", func(t *testing.T) { r.testArchive(t, helm) })
		t.Run(helm+"/subchart", func(t *testing.T) { r.testSubchart(t, helm) })
	}
}

// The real binary takes minutes to build for each platform, so an empty program stands in for it.
func TestEachArchiveServesEveryKindOfNode(t *testing.T) {
	sh, folder := testenv.NewShell(t, ""), t.TempDir()
	dist := []string{"dist", "DIST=" + folder, "BUILD_FLAGS=", "MAIN=./test/dist/testdata/empty"}
	if err := sh.Run("make", append(dist, "TAG=v0.0.1")...).Refused("tag v" + chartVersion(t)); err != nil {
		t.Error(err)
	}
	sh.Must("make", dist...)
	const amd64, arm64 = "linux-amd64", "linux-arm64"
	for _, platform := range []string{amd64, arm64, "darwin-amd64", "darwin-arm64", "windows-amd64", "windows-arm64"} {
		want := map[string]string{"helm-osp": platform, "helm-osp-" + amd64: amd64, "helm-osp-" + arm64: arm64}
		delete(want, "helm-osp-"+platform)
		if strings.HasPrefix(platform, "windows") {
			want["helm-osp.exe"] = platform
			delete(want, "helm-osp")
		}
		unpacked, got := t.TempDir(), map[string]string{}
		sh.Must("tar", "-xzf", filepath.Join(folder, "helm-osp-"+chartVersion(t)+"-"+platform+".tgz"), "-C", unpacked)
		for _, binary := range must(filepath.Glob(filepath.Join(unpacked, "bin", "*")))(t) {
			settings := map[string]string{}
			for _, setting := range must(buildinfo.ReadFile(binary))(t).Settings {
				settings[setting.Key] = setting.Value
			}
			got[filepath.Base(binary)] = settings["GOOS"] + "-" + settings["GOARCH"]
		}
		if !maps.Equal(got, want) {
			t.Errorf("the archive for %s holds %v, want %v", platform, got, want)
		}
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
	// Every file is listed, but for the list itself and the signatures.
	var want string
	for _, entry := range must(os.ReadDir(r.folder))(t) {
		file := entry.Name()
		if file != "checksums.txt" && !strings.HasSuffix(file, ".prov") && !strings.HasSuffix(file, ".sigstore.json") {
			want += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(filepath.Join(r.folder, file)))(t)), file)
		}
	}
	if got := string(must(os.ReadFile(filepath.Join(r.folder, "checksums.txt")))(t)); got != want {
		t.Errorf("checksums.txt is\n%swant\n%s", got, want)
	}
}

// A key with nothing after it means the same as no key, and only empty text switches the agent off.
func (r release) testDefaultImage(t *testing.T) {
	for values, want := range map[string]bool{"agent:": true, `agent: {image: ""}`: false} {
		result := testenv.NewShell(t, "").
			Pipe(values, "helm3", "template", chart, filepath.Join(r.folder, r.chartFile()), "-f", "-")
		if result.ExitCode != 0 || strings.Contains(result.Stdout, r.image) != want {
			t.Errorf("with %s the agent should run: %t\n%s", values, want, result.Stderr)
		}
	}
}

func (r release) testSubchart(t *testing.T, helm string) {
	sh := shared.Get(t).Shell(t)
	sh.Dir = t.TempDir()
	write(t, filepath.Join(sh.Dir, "Chart.yaml"), fmt.Sprintf(
		"{apiVersion: v2, name: platform, version: 1.0.0, dependencies: [{name: %s, version: %s, repository: %q}]}",
		chart, r.version, r.charts), 0o600)
	write(t, filepath.Join(sh.Dir, "values.yaml"),
		"{global: {team: ci}, openshift-pipelines: {pipelines: {features: {coschedule: pipelineruns}}}}", 0o600)
	sh.Must(helm, "dependency", "update", "--plain-http")
	sh.Must(helm, "install", chart, ".", "-n", chart, "--create-namespace", "--no-hooks")
	defer sh.Must(helm, "uninstall", chart, "-n", chart, "--no-hooks")
	expect(t, sh, "configmap/feature-flags", "{.data.coschedule}", "pipelineruns")
}

func chartVersion(t *testing.T) string {
	var metadata struct{ Version string }
	if err := yaml.Unmarshal(must(os.ReadFile(filepath.Join(testenv.Chart(), "Chart.yaml")))(t), &metadata); err != nil {
		t.Fatal(err)
	}
	return metadata.Version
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
