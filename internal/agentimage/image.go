// Package agentimage makes the agent's image from the installed plugin, without Docker, and pushes it to the internal
// registry or to any other.
package agentimage

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Name is that of the binary, in the image too, and of the ImageStream.
const Name = "helm-osp"

// imageUser is numeric, since only then can the kubelet verify runAsNonRoot. OpenShift
// replaces it with an arbitrary one, so no file depends on its owner.
const imageUser = "65532:65532"

// Index returns the image of static Linux binaries, which are given by GOARCH.
// It holds no times or owners, so the same binaries always give the same digest.
func Index(version string, binaries map[string][]byte) (v1.ImageIndex, error) {
	var index v1.ImageIndex = empty.Index
	for _, architecture := range slices.Sorted(maps.Keys(binaries)) {
		image, err := imageOf(version, architecture, binaries[architecture])
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{
			Add:        image,
			Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: architecture}},
		})
	}
	return index, nil
}

func imageOf(version, architecture string, binary []byte) (v1.Image, error) {
	layer, err := layerOf(binary)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	base, err = mutate.ConfigFile(base, &v1.ConfigFile{
		OS:           "linux",
		Architecture: architecture,
		RootFS:       v1.RootFS{Type: "layers"},
		Config: v1.Config{Entrypoint: []string{"/" + Name}, User: imageUser, Labels: map[string]string{
			"org.opencontainers.image.title":    Name,
			"org.opencontainers.image.version":  version,
			"org.opencontainers.image.licenses": "Apache-2.0",
		}},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

func layerOf(binary []byte) (v1.Layer, error) {
	var files bytes.Buffer
	archive := tar.NewWriter(&files)
	if err := errors.Join(
		archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: "tmp/", Mode: 0o1777}),
		archive.WriteHeader(&tar.Header{Name: Name, Mode: 0o755, Size: int64(len(binary))}),
	); err != nil {
		return nil, err
	}
	_, err := archive.Write(binary)
	if err := errors.Join(err, archive.Close()); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(files.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
}
