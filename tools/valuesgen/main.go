// Command valuesgen derives from the types of pkg/values everything else that
// describes them. Its one argument is the root of the repository.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

const (
	chart   = "charts/openshift-pipelines/"
	catalog = "charts/openshift-pipelines-catalog/"
	notice  = "Generated from pkg/values by `make generate`. Do not edit."
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: valuesgen ROOT")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "valuesgen:", err)
		os.Exit(1)
	}
}

func generate(root string) error {
	docs, err := readComments(filepath.Join(root, "pkg", "values"))
	if err != nil {
		return err
	}
	for name, build := range map[string]func(comments) ([]byte, error){
		chart + "values.schema.json":  valuesSchema,
		chart + "values.yaml":         valuesFile,
		chart + "files/settings.yaml": settingsTable,
		chart + "files/crds/config/" + values.Plural + "." + values.Group + ".yaml": configCRD,
		chart + "Chart.yaml": withAppVersion(root, chart),
		"docs/values.md":     reference,

		catalog + "Chart.yaml":                    withAppVersion(root, catalog),
		catalog + "values.schema.json":            catalogSchema,
		catalog + "values.yaml":                   catalogValuesFile,
		catalog + "files/settings.yaml":           catalogSettings,
		catalog + "templates/helpers/_shared.tpl": func(comments) ([]byte, error) { return sharedHelpers(root) },
	} {
		content, err := build(docs)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		file := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// withAppVersion makes the newest file of files/releases the default release of a chart.
func withAppVersion(root, folder string) func(comments) ([]byte, error) {
	return func(comments) ([]byte, error) {
		text, err := os.ReadFile(filepath.Join(root, folder, "Chart.yaml"))
		versions := values.Versions()
		return regexp.MustCompile(`(?m)^appVersion: .*`).
			ReplaceAll(text, []byte("appVersion: "+versions[len(versions)-1])), err
	}
}
