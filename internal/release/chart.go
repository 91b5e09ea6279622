// Package release is the plugin's use of the Helm SDK: it loads and renders the
// charts, and reads and changes their releases.
package release

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/charts"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Name and CatalogName are the names of the two charts and of their releases. DefaultNamespace is where both go by
// default.
const (
	Name             = charts.Name
	CatalogName      = charts.CatalogName
	DefaultNamespace = "openshift-pipelines"
)

// Chart is a loaded chart.
type Chart = chart.Chart

// Charts are the main chart and the catalog's chart.
type Charts struct {
	Main, Catalog *Chart
	// Validator loads values by the main chart's schema.
	Validator values.Validator
}

// LoadCharts loads the main chart as LoadChart does, and the catalog's chart from the folder or
// archive beside it. Where there is none, it takes the embedded one.
func LoadCharts(path string) (loaded Charts, err error) {
	if loaded.Main, err = LoadChart(path); err != nil {
		return loaded, err
	}
	if loaded.Validator, err = values.NewValidator(loaded.Main.Schema); err != nil {
		return loaded, err
	}
	if path != "" {
		if path, err = filepath.Abs(path); err != nil {
			return loaded, err
		}
		name := CatalogName
		if strings.HasSuffix(path, ".tgz") {
			name += "-" + loaded.Main.Metadata.Version + ".tgz"
		}
		path = filepath.Join(filepath.Dir(path), name)
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			path = ""
		}
	}
	loaded.Catalog, err = load(path, CatalogName)
	return loaded, err
}

// LoadChart loads the main chart from a folder or an archive, or with "" the embedded one.
func LoadChart(path string) (*Chart, error) { return load(path, Name) }

func load(path, name string) (*Chart, error) {
	if path == "" {
		return loadEmbedded(name)
	}
	loaded, err := loader.Load(path)
	if err != nil {
		return nil, fmt.Errorf("loading the chart %s: %w", path, err)
	}
	// An upgrade to any other chart would delete every object of the release.
	if !IsOurs(loaded, name) {
		return nil, fmt.Errorf("%s is the chart %q: --chart takes a folder or archive of this project's %q",
			path, loaded.Name(), name)
	}
	return loaded, nil
}

func loadEmbedded(name string) (*Chart, error) {
	var files []*loader.BufferedFile
	err := fs.WalkDir(charts.FS, name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := charts.FS.ReadFile(path)
		files = append(files, &loader.BufferedFile{Name: strings.TrimPrefix(path, name+"/"), Data: data})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the embedded chart: %w", err)
	}
	return loader.LoadFiles(files)
}

// IsOurs reports whether a chart is this project's chart of that name. The name alone does not tell:
// people call their own charts openshift-pipelines too, such as one that holds a TektonConfig.
func IsOurs(c *Chart, name string) bool {
	if c == nil || c.Name() != name {
		return false
	}
	if name == CatalogName {
		return slices.ContainsFunc(c.Templates, func(f *chart.File) bool { return f.Name == "templates/inventory.yaml" })
	}
	return len(Versions(c)) > 0
}

// SameVersion reports whether two versions of a chart are the same but for what follows a plus, where Flux
// adds a digest.
func SameVersion(a, b string) bool {
	a, _, _ = strings.Cut(a, "+")
	b, _, _ = strings.Cut(b, "+")
	return a == b
}

// Versions returns the versions of OpenShift Pipelines that a chart can run, oldest first.
func Versions(c *Chart) (versions []string) {
	for _, file := range c.Files {
		if name, found := strings.CutPrefix(file.Name, releasesFolder); found {
			versions = append(versions, strings.TrimSuffix(name, ".yaml"))
		}
	}
	slices.SortFunc(versions, func(a, b string) int { return semver.Compare("v"+a, "v"+b) })
	return versions
}

const releasesFolder = "files/releases/"

// Components returns the version of each component in one of the versions that a chart can run.
func Components(c *Chart, release string) (map[string]string, error) {
	var data struct{ Components map[string]string }
	for _, file := range c.Files {
		if file.Name == releasesFolder+release+".yaml" {
			if err := yaml.Unmarshal(file.Data, &data); err != nil {
				return nil, fmt.Errorf("reading %s: %w", file.Name, err)
			}
		}
	}
	return data.Components, nil
}
