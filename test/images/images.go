// Package images makes the container images of the test node, without Docker
// and without pulling. The modules below this folder pin the programs.
package images

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/test/frozen"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// Shell is the busybox image, for pod sandboxes and the steps of test runs.
const Shell = registry + "busybox:test"

// registry does not exist: nothing is ever pulled from it.
const registry = "helm-osp.test/"

// Image is an archive for `ctr images import`.
type Image struct {
	// Name is the reference inside the archive.
	Name    string
	Archive string
	// Aliases are the charts' own references to the image that this one stands for.
	Aliases []string
}

// recipe says how to make one image.
type recipe struct {
	name string
	// standsFor matches the references in the charts that the image answers to.
	standsFor string
	// inputs are the files, relative to this package, whose change makes the image stale.
	inputs []string
	fill   func(context.Context, *layer) (entrypoint []string, err error)
}

var reference = regexp.MustCompile(`([\w.-]+/[\w./-]+)(:[\w.-]+)?(@sha256:\w+)?`)

// Build returns every image but the project's own, making those that the cache lacks.
// debian is the folder of unpacked packages.
func Build(ctx context.Context, debian string, progress io.Writer) ([]Image, error) {
	releases, err := releaseFiles()
	if err != nil {
		return nil, err
	}
	catalog, err := os.ReadFile(filepath.Join(testenv.Chart()+"-catalog", "files", "images.yaml"))
	if err != nil {
		return nil, err
	}
	var images []Image
	for _, r := range slices.Concat(debianRecipes(debian), tektonRecipes(debian), catalogRecipes()) {
		image, err := r.build(ctx, progress)
		if err != nil {
			return nil, fmt.Errorf("make the image %s: %w", r.name, err)
		}
		image.Aliases = aliases(releases+string(catalog), regexp.MustCompile(r.standsFor))
		images = append(images, image)
	}
	return images, nil
}

// releaseFiles returns the text of every release of the chart, and of the frozen one. One build stands for all of them.
func releaseFiles() (text string, _ error) {
	for _, path := range []string{testenv.Chart(), frozen.Last.Chart()} {
		chart, err := release.LoadChart(path)
		if err != nil {
			return "", err
		}
		for _, file := range chart.Files {
			if strings.HasPrefix(file.Name, "files/releases/") {
				text += string(file.Data)
			}
		}
	}
	return text, nil
}

// aliases returns the matching references as containerd looks them up: without the tag if there is a digest.
func aliases(releases string, standsFor *regexp.Regexp) []string {
	var found []string
	for _, match := range reference.FindAllStringSubmatch(releases, -1) {
		repository, tag, digest := match[1], match[2], match[3]
		switch {
		case !standsFor.MatchString(repository):
		case digest != "":
			found = append(found, repository+digest)
		case tag != "":
			found = append(found, repository+tag)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func (r recipe) build(ctx context.Context, progress io.Writer) (Image, error) {
	key, err := Fingerprint(append([]string{"layer.go"}, r.inputs...)...)
	if err != nil {
		return Image{}, err
	}
	image := Image{Name: registry + r.name + ":test", Archive: testenv.CacheDir("images", r.name+"-"+key+".tar")}
	if _, err := os.Stat(image.Archive); err == nil {
		return image, nil
	}
	fmt.Fprintf(progress, "Making the image %s\n", r.name)
	files := newLayer()
	entrypoint, err := r.fill(ctx, files)
	if err != nil {
		return Image{}, err
	}
	return image, files.save(image, entrypoint)
}

// Fingerprint returns a short hash of files, given relative to this package, for use as a cache key.
func Fingerprint(files ...string) (string, error) {
	hash := sha256.New()
	hash.Write([]byte(runtime.GOARCH))
	for _, file := range files {
		data, err := os.ReadFile(testenv.Path("test", "images", file))
		if err != nil {
			return "", err
		}
		hash.Write(data)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil)), nil
}

// Own writes the image of a helm-osp binary into dir, laid out as the released one.
// Its tag follows its content, so a rebuilt binary rolls the pods.
func Own(binary, dir string) (Image, error) {
	program, err := os.ReadFile(binary)
	if err != nil {
		return Image{}, err
	}
	image := Image{
		Name:    fmt.Sprintf("%shelm-osp:%.6x", registry, sha256.Sum256(program)),
		Archive: filepath.Join(dir, "helm-osp.tar"),
	}
	files := newLayer()
	files.add("/helm-osp", 0o755, program)
	return image, files.save(image, []string{"/helm-osp"})
}
