package main

import (
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

type binding struct {
	Path  string          `json:"path"`
	Key   string          `json:"key"`
	As    values.Encoding `json:"as"`
	Since string          `json:"since,omitempty"`
	// Default is given with Since: a release that does not know a setting accepts its default.
	Default any `json:"default,omitempty"`
}

// settingsTable writes what the templates need to know about the types. It
// repeats the defaults because a null in a user's file removes Helm's copy.
func settingsTable(docs comments) ([]byte, error) {
	defaults, err := docs.completeTree(values.Defaults())
	if err != nil {
		return nil, err
	}
	extraController, err := docs.completeTree(values.PACControllerDefaults())
	if err != nil {
		return nil, err
	}
	table := struct {
		Bindings        map[string][]binding `json:"bindings"`
		Defaults        tree                 `json:"defaults"`
		ExtraController tree                 `json:"extraControllerDefaults"`
		CatalogObjects  string               `json:"catalogObjects"`
	}{map[string][]binding{}, defaults, extraController, values.CatalogObjects}
	for _, field := range values.Fields() {
		// The workloads' templates place the images.
		if field.Target == "" || field.Type == reflect.TypeFor[values.Image]() {
			continue
		}
		bound := binding{Path: field.String(), Key: field.Key, As: field.Encoding, Since: field.Since}
		if field.Since != "" {
			bound.Default, _, _ = unstructured.NestedFieldNoCopy(defaults, field.Path...)
		}
		table.Bindings[field.Target] = append(table.Bindings[field.Target], bound)
	}
	text, err := yaml.Marshal(table)
	return append([]byte("# "+notice+"\n"), text...), err
}

// completeTree has every section, even an empty one, so that a template can
// name any field without testing for each section above it.
func (c comments) completeTree(settings any) (tree, error) {
	t, err := treeOf(settings)
	if err == nil {
		c.addSections(reflect.TypeOf(settings), t)
	}
	return t, err
}

func (c comments) addSections(section reflect.Type, t tree) {
	for _, m := range c.members(section) {
		if isOurs(m.typ) && !m.optional {
			if t[m.key] == nil {
				t[m.key] = tree{}
			}
			c.addSections(m.typ, subtree(t, m.key))
		}
	}
}
