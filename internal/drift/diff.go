package drift

import (
	"fmt"
	"maps"

	"github.com/aymanbagabas/go-udiff"
	"go.yaml.in/yaml/v2"
)

// WithDiffs fills in the text of each change.
func WithDiffs(changes []Change) error {
	for i, change := range changes {
		before, after := change.before, change.after
		switch kind := change.Of.Known().GetKind(); {
		case change.Action == Keep, kind == "CustomResourceDefinition" && change.Action == Create:
			continue // A new schema is thousands of lines that nobody reviews.
		case kind == "Secret":
			before, after = masked(before, after, "(hidden, old)"), masked(after, before, "(hidden, new)")
		}
		var texts [2]string
		for side, object := range []map[string]any{before, after} {
			if object == nil {
				continue
			}
			text, err := yaml.Marshal(object)
			if err != nil {
				return fmt.Errorf("writing %s: %w", change.Object, err)
			}
			texts[side] = string(text)
		}
		changes[i].Diff = udiff.Unified("cluster/"+change.Object, "wanted/"+change.Object, texts[0], texts[1])
	}
	return nil
}

// masked hides a Secret's values, and still tells which of them differ from the other's.
func masked(secret, other map[string]any, differs string) map[string]any {
	secret = maps.Clone(secret)
	for _, field := range []string{"data", "stringData"} {
		data, _ := secret[field].(map[string]any)
		others, _ := other[field].(map[string]any)
		hidden := map[string]any{}
		for key, value := range data {
			if hidden[key] = differs; fmt.Sprint(value) == fmt.Sprint(others[key]) {
				hidden[key] = "(hidden)"
			}
		}
		if secret[field] != nil {
			secret[field] = hidden
		}
	}
	return secret
}
