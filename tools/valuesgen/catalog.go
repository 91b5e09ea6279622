package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// catalogKeys are the top-level keys that the catalog's chart reads in full. Of any other section it reads at most
// `enabled`, and leaves the checking to the main chart: Helm compiles the schema at every render and stores it in
// every revision.
var catalogKeys = []string{
	"version", "images", "commonLabels", "commonAnnotations", "catalog", "overrides", "extraObjects",
}

func catalogSchema(docs comments) ([]byte, error) {
	root := rootSchema(docs)
	root.Definitions = nil
	for key, section := range root.Properties {
		if slices.Contains(catalogKeys, key) || key == "enabled" {
			continue
		}
		open := &schema{Types: []string{"object", "null"}, Description: section.Description}
		if enabled := section.Properties["enabled"]; enabled != nil {
			open.Properties = map[string]*schema{"enabled": enabled}
		}
		root.Properties[key] = open
	}
	return root.encode()
}

func catalogValuesFile(docs comments) ([]byte, error) {
	defaults, err := treeOf(values.Defaults())
	if err != nil {
		return nil, err
	}
	w := valuesWriter{docs: docs}
	w.line("", "# "+notice)
	w.line("", "# Give this chart the values file of the chart openshift-pipelines. Beside the settings below, it reads")
	w.line("", "# images.registry, overrides, and whether each component is enabled.")
	for _, m := range docs.members(valuesType) {
		if slices.Contains([]string{"version", "commonLabels", "commonAnnotations", "catalog"}, m.key) {
			w.line("", "")
			w.member(m, defaults, "")
		}
	}
	return w.out.Bytes(), nil
}

func catalogSettings(docs comments) ([]byte, error) {
	defaults, err := docs.completeTree(values.Defaults())
	if err != nil {
		return nil, err
	}
	for key := range defaults {
		if slices.Contains(catalogKeys, key) {
			continue
		}
		if enabled, found := subtree(defaults, key)["enabled"]; found {
			defaults[key] = tree{"enabled": enabled}
		} else {
			delete(defaults, key)
		}
	}
	text, err := yaml.Marshal(struct {
		Defaults       tree   `json:"defaults"`
		CatalogObjects string `json:"catalogObjects"`
	}{defaults, values.CatalogObjects})
	return append([]byte("# "+notice+"\n"), text...), err
}

// sharedHelpers copies the named templates that both charts need. Each chart must be whole in its own folder, and
// Go embeds no symbolic link.
func sharedHelpers(root string) ([]byte, error) {
	files, err := filepath.Glob(filepath.Join(root, chart, "templates", "helpers", "*.tpl"))
	if err != nil {
		return nil, err
	}
	var source []byte
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		source = append(source, text...)
	}
	out := []byte("{{/* Copied from the chart openshift-pipelines by `make generate`. Do not edit. */}}\n")
	for _, name := range []string{
		"osp.fill", "osp.patch", "osp.patchByName", "osp.allNamed", "osp.image", "osp.yaml", "osp.escape",
		"osp.mayBeUnusual", "osp.unknownKeys",
	} {
		define := regexp.MustCompile(`(?ms)^\{\{- define "` + regexp.QuoteMeta(name) + `" .*?^\{\{- end \}\}\n`).Find(source)
		if define == nil {
			return nil, fmt.Errorf("%stemplates/helpers does not define %s", chart, name)
		}
		out = append(append(out, '\n'), define...)
	}
	return out, nil
}
