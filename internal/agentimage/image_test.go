package agentimage

import (
	"archive/tar"
	"debug/elf"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"

	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const repository = "registry.example.test/ci/helm-osp"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// install makes a source install of a tiny program, which stands for the plugin: that takes minutes for each platform.
func install(t *testing.T, goos, goarch string) (root string, plugin *Plugin) {
	root = filepath.Join(t.TempDir(), "a plugin")
	check(t, os.MkdirAll(filepath.Join(root, MainPackage), 0o755))
	check(t, os.WriteFile(filepath.Join(root, "go.mod"), []byte("module example.test/tiny\n"), 0o600))
	check(t, os.WriteFile(filepath.Join(root, MainPackage, "main.go"), []byte("package main\nfunc main() {}\n"), 0o600))
	executable := filepath.Join(root, "bin", Name)
	check(t, Compile(t.Context(), root, goos, goarch, executable))
	plugin, err := OpenPlugin(executable, "1.23.0", t.Logf)
	check(t, err)
	return root, plugin
}

// binaries returns what each image of the index runs, by its architecture.
func binaries(t *testing.T, image *Image) map[string]string {
	manifest, err := image.index.IndexManifest()
	check(t, err)
	found := map[string]string{}
	for _, entry := range manifest.Manifests {
		one, err := image.index.Image(entry.Digest)
		check(t, err)
		files := tar.NewReader(mutate.Extract(one))
		for header := new(tar.Header); header.Name != Name; {
			header, err = files.Next()
			check(t, err)
		}
		content, err := io.ReadAll(files)
		check(t, err)
		found[entry.Platform.Architecture] = string(content)
	}
	return found
}

func TestWhereTheBinariesComeFrom(t *testing.T) {
	testenv.Slow(t)
	machines := map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64}
	for _, platform := range []string{"linux/" + runtime.GOARCH, "darwin/arm64", "windows/amd64"} {
		t.Run(platform, func(t *testing.T) {
			goos, goarch, _ := strings.Cut(platform, "/")
			root, plugin := install(t, goos, goarch)
			fromSource, err := plugin.Image(t.Context(), repository, []string{"arm64", "amd64"})
			check(t, err)
			own, err := os.ReadFile(plugin.Executable)
			check(t, err)
			built := binaries(t, fromSource)
			for architecture, machine := range machines {
				file, err := elf.NewFile(strings.NewReader(built[architecture]))
				check(t, err)
				isOwn := built[architecture] == string(own)
				if file.Machine != machine || isOwn != (platform == "linux/"+architecture) {
					t.Errorf("the image for %s has a binary for %s, which is the running one: %t", architecture,
						file.Machine, isOwn)
				}
			}

			t.Log("Without Go or without the source, only what an archive carries will do.")
			t.Setenv("PATH", "")
			refused := func(cause string) {
				_, err := plugin.Image(t.Context(), repository, []string{"amd64", "arm64"})
				if err == nil || !strings.Contains(err.Error(), cause) {
					t.Errorf("want %q, got %v", cause, err)
				}
			}
			refused("needs Go")
			check(t, os.RemoveAll(filepath.Join(root, "cmd")))
			refused("no source")
			for architecture, content := range built {
				check(t, os.WriteFile(filepath.Join(root, "bin", Companion(architecture)), []byte(content), 0o600))
			}
			fromArchive, err := plugin.Image(t.Context(), repository, []string{"amd64", "arm64"})
			check(t, err)
			if fromArchive.Reference != fromSource.Reference {
				t.Errorf("the same binaries give %s and %s", fromSource.Reference, fromArchive.Reference)
			}
		})
	}
}

func TestABinaryThatNeedsALoaderIsNotUsed(t *testing.T) {
	root, plugin := install(t, "linux", runtime.GOARCH)
	check(t, Compile(t.Context(), root, "linux", runtime.GOARCH, plugin.Executable, "-ldflags=-I /lib/ld.so",
		"-buildmode=pie"))
	if isStatic(plugin.Executable, runtime.GOARCH) {
		t.Error("it would not start in an image without a C library")
	}
}

func TestAReferenceTellsItsBuild(t *testing.T) {
	digest := v1.Hash{Algorithm: "sha256", Hex: strings.Repeat("0123abcd", 8)}
	day := time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)
	oldestFirst := []Build{
		{Version: "1.9.0", Committed: day}, {Version: "1.23.0-rc.1+own", Committed: day}, {Version: "1.23.0"},
		{Version: "1.23.0", Committed: day}, {Version: "1.23.0", Committed: day.Add(time.Second)}, {Version: "1.24.0"},
	}
	for i, build := range oldestFirst {
		pushed := Recognize(repository + ":" + build.tag(digest) + "@" + digest.String())
		if pushed == nil || pushed.Repository != repository || pushed.Build != build {
			t.Fatalf("%+v comes back as %+v", build, pushed)
		}
		if i > 0 && pushed.Build.Compare(oldestFirst[i-1]) <= 0 {
			t.Errorf("%+v is not newer than %+v", build, oldestFirst[i-1])
		}
	}
	for _, other := range []string{
		"", repository + ":1.23.0@" + digest.String(), repository + ":1.23.0-20260601120000-0123abcd0123",
		repository + ":1.23.0-20260601120000-ffffffffffff@" + digest.String(),
	} {
		if Recognize(other) != nil {
			t.Errorf("%q is taken for ours", other)
		}
	}
}

func TestRepositoriesThatAreRefused(t *testing.T) {
	for _, text := range []string{
		"", "helm-osp", "ci/helm-osp", "registry.example.test", "registry.example.test/", "https://" + repository,
		"registry.example.test/CI", repository + "@sha256:" + strings.Repeat("0", 64), "user:word@" + repository,
	} {
		if tag, err := ParseTag(text, ""); err == nil {
			t.Errorf("%q is read as %s", text, tag.Name())
		}
	}
}
