// Package valueschema reads the chart's values.schema.json, and cuts it down to what some values can reach.
// Compiling the whole schema takes as long as the binary's start, and a values file uses a small part of it.
package valueschema

import (
	"maps"
	"strings"
	"sync"

	kjson "sigs.k8s.io/json"

	"github.com/openshift-pipelines/helm-osp/charts"
)

// Whole returns the decoded schema of the embedded chart. Callers share it, and must not change it.
var Whole = sync.OnceValue(func() (schema map[string]any) {
	text, err := charts.FS.ReadFile(charts.Name + "/values.schema.json")
	if err == nil {
		err = kjson.UnmarshalCaseSensitivePreserveInts(text, &schema)
	}
	if err != nil {
		panic(err) // The file is compiled in, so this is a broken build.
	}
	return schema
})

// Subset returns a schema without references that finds the same faults in value as the whole one does.
// It follows the keywords by which tools/valuesgen nests schemas, and keeps every other keyword as it is.
func Subset(whole map[string]any, value any) any {
	definitions, _ := whole["definitions"].(map[string]any)
	return cutter{definitions}.of(whole, []any{value})
}

type cutter struct{ definitions map[string]any }

// of takes every value that the schema applies to, such as all the items of a list.
func (c cutter) of(whole any, values []any) any {
	schema, isObject := whole.(map[string]any)
	if !isObject {
		return whole
	}
	if len(values) == 0 {
		return true
	}
	// In draft-07, the keywords beside a reference do not count.
	if reference, found := schema["$ref"].(string); found {
		return c.of(c.definitions[strings.TrimPrefix(reference, "#/definitions/")], values)
	}

	properties, _ := schema["properties"].(map[string]any)
	named, additional, items := childrenOf(values, properties)
	subset := maps.Clone(schema)
	delete(subset, "definitions")
	delete(subset, "description")
	if properties != nil {
		used := make(map[string]any, len(named))
		for key, children := range named {
			used[key] = c.of(properties[key], children)
		}
		subset["properties"] = used
	}
	for keyword, children := range map[string][]any{"additionalProperties": additional, "items": items} {
		if inner, found := schema[keyword]; found {
			subset[keyword] = c.of(inner, children)
		}
	}
	return subset
}

// childrenOf sorts what the values hold by the keyword that validates it.
func childrenOf(values []any, properties map[string]any) (named map[string][]any, additional, items []any) {
	named = map[string][]any{}
	for _, value := range values {
		switch value := value.(type) {
		case []any:
			items = append(items, value...)
		case map[string]any:
			for key, child := range value {
				if _, isNamed := properties[key]; isNamed {
					named[key] = append(named[key], child)
				} else {
					additional = append(additional, child)
				}
			}
		}
	}
	return named, additional, items
}
