package main

import (
	"fmt"
	"io/fs"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/charts"
)

// versionOf returns the version of a checkout. It refuses one whose version numbers disagree with each other, or with
// the Git tag if there is one.
func versionOf(checkout fs.FS, tag string) (version string, err error) {
	const main = "charts/" + charts.Name + "/Chart.yaml"
	for _, file := range []string{main, "charts/" + charts.CatalogName + "/Chart.yaml", "plugin.yaml"} {
		var metadata struct{ Version string }
		text, err := fs.ReadFile(checkout, file)
		if err == nil {
			err = yaml.Unmarshal(text, &metadata)
		}
		switch {
		case err != nil:
			return "", fmt.Errorf("reading %s: %w", file, err)
		case file == main:
			version = metadata.Version
		case metadata.Version != version:
			return "", fmt.Errorf("%s has version %s and %s has %s: make them the same", file, metadata.Version, main, version)
		}
	}
	if tag != "" && tag != "v"+version {
		return "", fmt.Errorf("the tag is %s, but Chart.yaml has version %s: tag v%[2]s, or change the version", tag, version)
	}
	return version, nil
}
