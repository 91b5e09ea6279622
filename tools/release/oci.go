package main

import (
	"archive/tar"
	"bytes"
	"io"
	"os"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// imageUser is numeric, since only then can the kubelet verify runAsNonRoot. OpenShift
// replaces it with an arbitrary one, so no file depends on its owner.
const imageUser = "65532:65532"

// imageOf describes the image of one static program, which is made without Docker.
type imageOf struct {
	// File is the program on this machine.
	File string
	// Path is where it goes in the image, and the image's entrypoint.
	Path string
	// Architecture is a GOARCH.
	Architecture string
	Labels       map[string]string
}

// Image returns the Linux image. The same program always gives the same digest.
func (p imageOf) Image() (v1.Image, error) {
	files, err := p.files()
	if err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(files)), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	base, err = mutate.ConfigFile(base, &v1.ConfigFile{
		OS:           "linux",
		Architecture: p.Architecture,
		RootFS:       v1.RootFS{Type: "layers"},
		Config:       v1.Config{Entrypoint: []string{p.Path}, User: imageUser, Labels: p.Labels},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

func (p imageOf) files() ([]byte, error) {
	program, err := os.ReadFile(p.File)
	if err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	archive := tar.NewWriter(&buffer)
	if err := archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: "tmp/", Mode: 0o1777}); err != nil {
		return nil, err
	}
	if err := archive.WriteHeader(&tar.Header{Name: strings.TrimPrefix(p.Path, "/"), Mode: 0o755, Size: int64(len(program))}); err != nil {
		return nil, err
	}
	if _, err := archive.Write(program); err != nil {
		return nil, err
	}
	err = archive.Close()
	return buffer.Bytes(), err
}
