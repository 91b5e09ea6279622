package images

import (
	"archive/tar"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// layer collects the files and the settings of an image. It keeps its first error for image.
type layer struct {
	config  v1.Config
	copied  map[string]bool
	data    bytes.Buffer
	archive *tar.Writer
	err     error
}

func newLayer() *layer {
	l := &layer{
		config: v1.Config{User: "65532:65532", Env: []string{"PATH=/usr/bin:/bin:/ko-app"}},
		copied: map[string]bool{},
	}
	l.archive = tar.NewWriter(&l.data)
	l.write(tar.Header{Typeflag: tar.TypeDir, Name: "/tmp/", Mode: 0o1777}, nil)
	return l
}

func (l *layer) write(header tar.Header, content []byte) {
	header.Name, header.Size = strings.TrimPrefix(header.Name, "/"), int64(len(content))
	if l.err == nil {
		l.err = l.archive.WriteHeader(&header)
	}
	if l.err == nil {
		_, l.err = l.archive.Write(content)
	}
}

func (l *layer) add(path string, mode int64, content []byte) {
	l.write(tar.Header{Name: path, Mode: mode}, content)
}

func (l *layer) link(path, target string) {
	l.write(tar.Header{Typeflag: tar.TypeSymlink, Name: path, Linkname: target}, nil)
}

// folder adds a folder that a user and the group 0 may write to.
func (l *layer) folder(path string, owner int) {
	l.write(tar.Header{Typeflag: tar.TypeDir, Name: path + "/", Mode: 0o775, Uid: owner}, nil)
}

func (l *layer) copy(path, source string) {
	if l.copied[path] {
		return
	}
	l.copied[path] = true
	content, err := os.ReadFile(source)
	l.err = errors.Join(l.err, err)
	l.add(path, 0o755, content)
}

// copyTree copies the files of a folder, and what its links point to.
func (l *layer) copyTree(path, source string) {
	l.err = errors.Join(l.err, filepath.WalkDir(source, func(file string, _ fs.DirEntry, err error) error {
		if info, missing := os.Stat(file); err == nil && missing == nil && info.Mode().IsRegular() {
			l.copy(path+strings.TrimPrefix(file, source), file)
		}
		return err
	}))
}

// image leaves the layer uncompressed: it is unpacked at every start of the node, and never leaves the machine.
func (l *layer) image(entrypoint []string) (v1.Image, error) {
	if err := errors.Join(l.err, l.archive.Close()); err != nil {
		return nil, err
	}
	l.config.Entrypoint = entrypoint
	base, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: runtime.GOARCH, RootFS: v1.RootFS{Type: "layers"}, Config: l.config,
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, static.NewLayer(l.data.Bytes(), types.DockerUncompressedLayer))
}

func (l *layer) save(image Image, entrypoint []string) error {
	whole, err := l.image(entrypoint)
	if err != nil {
		return err
	}
	tag, err := name.NewTag(image.Name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(image.Archive), 0o755); err != nil {
		return err
	}
	if err := tarball.WriteToFile(image.Archive+".part", tag, whole); err != nil {
		return err
	}
	return os.Rename(image.Archive+".part", image.Archive)
}
