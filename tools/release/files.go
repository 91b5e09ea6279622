package main

import (
	"archive/tar"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// files are the entries of an image's file system, by absolute path.
type files map[string]*tar.Header

// readFiles lays the layers over each other as a runtime does. mutate.Extract would leave out absolute links.
func readFiles(image v1.Image) (files, error) {
	layers, err := image.Layers()
	if err != nil {
		return nil, err
	}
	found := files{}
	for _, layer := range layers {
		content, err := layer.Uncompressed()
		if err != nil {
			return nil, err
		}
		if err := errors.Join(found.addLayer(tar.NewReader(content)), content.Close()); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (f files) addLayer(layer *tar.Reader) error {
	var added []*tar.Header
	for {
		header, err := layer.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		// A whiteout deletes from the layers below: one name, or all that is in its folder.
		switch folder, file := path.Split(path.Clean("/" + header.Name)); {
		case file == ".wh..wh..opq":
			f.remove(folder)
		case strings.HasPrefix(file, ".wh."):
			gone := folder + strings.TrimPrefix(file, ".wh.")
			delete(f, gone)
			f.remove(gone + "/")
		default:
			added = append(added, header)
		}
	}
	for _, header := range added {
		folder, file := path.Split(path.Clean("/" + header.Name))
		f[path.Join(f.resolve(folder), file)] = header
	}
	return nil
}

func (f files) remove(prefix string) {
	for name := range f {
		if strings.HasPrefix(name, prefix) {
			delete(f, name)
		}
	}
}

// canRun reports whether a path, or a name in searchPath, leads to an executable file.
func (f files) canRun(program, searchPath, workingDir string) bool {
	folders := strings.Split(searchPath, ":")
	if path.IsAbs(program) {
		folders = []string{"/"}
	} else if strings.Contains(program, "/") {
		folders = []string{workingDir}
	}
	return slices.ContainsFunc(folders, func(folder string) bool {
		file := f[f.resolve(folder+"/"+program)]
		return file != nil && (file.Typeflag == tar.TypeReg || file.Typeflag == tar.TypeLink) && file.Mode&0o111 != 0
	})
}

// resolve follows the symbolic links in a path. Like Linux, it gives up after 40, and then returns "".
func (f files) resolve(name string) string {
	resolved, rest := "/", strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(resolved, rest[0])
		if rest = rest[1:]; f[next] == nil || f[next].Typeflag != tar.TypeSymlink {
			resolved = next
			continue
		}
		if links++; links > 40 {
			return ""
		}
		if path.IsAbs(f[next].Linkname) {
			resolved = "/"
		}
		rest = append(strings.Split(f[next].Linkname, "/"), rest...)
	}
	return resolved
}
