package main

import (
	"archive/tar"
	"bytes"
	"io"
	"io/fs"
	"log"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/openshift-pipelines/helm-osp/charts"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func localRegistry(t *testing.T) string {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// testImage describes an image. A layer is a list of executables, of LINK>TARGET, and of files that end in .txt.
type testImage struct {
	platforms string
	config    v1.Config
	layers    []string
}

const bothPlatforms = "linux/amd64 linux/arm64"

// push makes an index only for several platforms.
func (i testImage) push(t *testing.T, reference string) {
	var index v1.ImageIndex = empty.Index
	var pushed remote.Taggable
	for n, text := range strings.Fields(i.platforms) {
		platform, err := v1.ParsePlatform(text)
		check(t, err)
		image, err := mutate.ConfigFile(empty.Image,
			&v1.ConfigFile{OS: platform.OS, Architecture: platform.Architecture, Config: i.config})
		check(t, err)
		for _, files := range i.layers {
			image, err = mutate.AppendLayers(image, layerOf(t, files))
			check(t, err)
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: platform}})
		if pushed = index; n == 0 {
			pushed = image
		}
	}
	parsed, err := name.ParseReference(reference)
	check(t, err)
	check(t, remote.Push(parsed, pushed))
}

func layerOf(t *testing.T, files string) v1.Layer {
	var content bytes.Buffer
	archive := tar.NewWriter(&content)
	for file := range strings.FieldsSeq(files) {
		header := &tar.Header{Name: file, Mode: 0o755}
		if link, target, isLink := strings.Cut(file, ">"); isLink {
			header.Typeflag, header.Name, header.Linkname = tar.TypeSymlink, link, target
		} else if path.Ext(file) == ".txt" {
			header.Mode = 0o644
		}
		check(t, archive.WriteHeader(header))
	}
	check(t, archive.Close())
	return static.NewLayer(content.Bytes(), types.DockerUncompressedLayer)
}

func TestTheFaultsOfAnImage(t *testing.T) {
	host := localRegistry(t)
	holding := func(layers ...string) testImage { return testImage{platforms: bothPlatforms, layers: layers} }
	running := func(programs ...string) need { return need{programs: programs} }
	configured := func(config v1.Config, files string) testImage {
		return testImage{bothPlatforms, config, []string{files}}
	}
	inOpt := v1.Config{Env: []string{"PATH=/opt"}, WorkingDir: "/opt"}
	for title, c := range map[string]struct {
		image testImage
		need  need
		fault string
	}{
		"a-path":             {holding("./ko-app/a"), running("/ko-app/a"), ""},
		"another-path":       {holding("ko-app/b"), running("/ko-app/a"), "for linux/arm64: it has no executable /ko-app/a"},
		"links":              {holding("bin>usr/bin usr/bin/sh>/opt/sh opt/sh>../lib/box lib/box"), running("/bin/sh"), ""},
		"written-via-a-link": {holding("bin>usr/bin", "bin/a"), running("/usr/bin/a"), ""},
		"a-dangling-link":    {holding("bin/sh>box"), running("sh"), "no executable sh"},
		"a-loop":             {holding("bin/a>b bin/b>a"), running("a"), "no executable a"},
		"not-executable":     {holding("bin/a.txt"), running("a.txt"), "no executable a.txt"},
		"deleted":            {holding("bin/a", "bin/.wh.a"), running("a"), "no executable a"},
		"folder-deleted":     {holding("bin/a", ".wh.bin"), running("a"), "no executable a"},
		"folder-replaced":    {holding("bin/a", "bin/b bin/.wh..wh..opq"), running("b", "a"), "no executable a"},
		"an-alternative":     {holding("ko-app/a"), running("a|/ko-app/a"), ""},
		"its-own-path":       {configured(inOpt, "opt/a bin/b"), running("a", "b"), "executable b"},
		"its-working-folder": {configured(inOpt, "opt/a"), running("./a"), ""},
		"an-entrypoint":      {configured(v1.Config{Entrypoint: []string{"/a"}}, "a"), need{entrypoint: true}, ""},
		"a-lost-entrypoint":  {configured(v1.Config{Cmd: []string{"/a"}}, "b"), need{entrypoint: true}, "no executable /a"},
		"no-entrypoint":      {holding("a"), need{entrypoint: true}, "it has no entrypoint"},
		"no-index":           {testImage{platforms: "linux/amd64"}, need{}, "arm64: it is built only for linux/amd64"},
		"an-index-without":   {testImage{platforms: "linux/amd64 linux/s390x"}, need{}, "for linux/arm64: no child"},
		"windows":            {testImage{platforms: "windows/amd64"}, need{windows: true}, ""},
		"not-windows":        {holding("a"), need{windows: true}, "for windows/amd64"},
		"absent":             {testImage{}, need{}, "cannot be pulled"},
	} {
		reference := host + "/test/" + title + ":1"
		if c.image.platforms != "" {
			c.image.push(t, reference)
		}
		got := strings.Join(c.need.check(t.Context(), reference, []string{"amd64", "arm64"}), "\n")
		if (got == "") != (c.fault == "") || !strings.Contains(got, c.fault) {
			t.Errorf("%s: the faults are %q, want %q", title, got, c.fault)
		}
	}
	moved := host + "/test/a-path:1@sha256:" + strings.Repeat("0", 64)
	if faults := (need{}).check(t.Context(), moved, []string{"amd64"}); len(faults) != 1 {
		t.Errorf("a digest that is gone, under a tag that exists, has the faults %q", faults)
	}
}

// localCharts copies the charts, with each image moved to host. A digest becomes a tag, since no other image has it.
func localCharts(t *testing.T, host string) string {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, charts.FS))
	files, err := fs.Glob(charts.FS, "*/files/releases/*.yaml")
	check(t, err)
	image := regexp.MustCompile(`(?m)^( *[\w-]+: )[a-z.]+\.(?:io|com|dev)/([^:@\s]+)(?::([^@\s]+))?(?:@sha256:(\w+))?$`)
	for _, file := range append(files, charts.CatalogName+"/files/images.yaml") {
		text, err := charts.FS.ReadFile(file)
		check(t, err)
		check(t, os.WriteFile(filepath.Join(folder, file), image.ReplaceAll(text, []byte("${1}"+host+"/$2:$3$4")), 0o600))
	}
	return folder
}

func TestCheckImagesAgainstALocalRegistry(t *testing.T) {
	testenv.Slow(t)
	host := localRegistry(t)
	folder := localCharts(t, host)
	byChart, err := needsOf(folder)
	check(t, err)
	// The programs that some images are known to need, by a part of their reference.
	known := map[string][]string{
		"/resolvers-": {"/ko-app/resolvers", "/sbin/tini"}, "/postgresql-": {"/bin/sh", "pg_isready"}, "/busybox:": {"sh"},
		"/git-clone:": {"/bin/sh", "git", "ssh"}, "/buildah/": {"/usr/bin/env", "bash", "buildah"}, "/kn:": {"/ko-app/kn"},
	}
	examples := map[string]string{}
	for _, images := range byChart {
		for reference, need := range images {
			if !strings.HasPrefix(reference, host+"/") {
				t.Fatalf("%s is in no file of images, so this test cannot move it to its own registry", reference)
			}
			for part, want := range known {
				if strings.Contains(reference, part) {
					if examples[part] = reference; !slices.Equal(need.programs, want) {
						t.Errorf("%s needs %q, want %q", reference, need.programs, want)
					}
				}
			}
			satisfying(need).push(t, reference)
		}
	}
	if len(examples) != len(known) {
		t.Fatalf("found only %v", examples)
	}

	run := func() (string, error) {
		var output strings.Builder
		cmd := checkImagesCommand()
		cmd.SilenceUsage, cmd.SilenceErrors = true, true
		cmd.SetOut(&output)
		cmd.SetArgs([]string{folder, "--architectures=amd64,arm64"})
		err := cmd.ExecuteContext(t.Context())
		return output.String(), err
	}
	if output, err := run(); err != nil {
		t.Fatal(output, err)
	}
	satisfying(&need{programs: []string{"/ko-app/resolvers"}}).push(t, examples["/resolvers-"])
	testImage{platforms: "linux/amd64", layers: []string{"ko-app/kn"}}.push(t, examples["/kn:"])
	want := examples["/resolvers-"] + "\n  for linux/amd64: it has no executable /sbin/tini\n" +
		"  for linux/arm64: it has no executable /sbin/tini\n" +
		examples["/kn:"] + "\n  for linux/arm64: it is built only for linux/amd64\n"
	if output, err := run(); err == nil || !strings.HasPrefix(err.Error(), "2 of ") || output != want {
		t.Errorf("got %v and\n%swant\n%s", err, output, want)
	}
}

func satisfying(n *need) testImage {
	if n.windows {
		return testImage{platforms: "windows/amd64"}
	}
	files := []string{"/start"}
	for _, program := range n.programs {
		if program, _, _ = strings.Cut(program, "|"); !path.IsAbs(program) {
			program = path.Join("/bin", program)
		}
		files = append(files, program)
	}
	return testImage{bothPlatforms, v1.Config{Entrypoint: files[:1]}, []string{strings.Join(files, " ")}}
}
