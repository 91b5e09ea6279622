package valueschema

import (
	"reflect"
	"testing"

	"sigs.k8s.io/yaml"
)

// pkg/values holds the subsets of the chart's own schema against the whole.
func TestSubset(t *testing.T) {
	const whole = `{description: text, additionalProperties: false, required: [a],
		definitions: {Item: {properties: {p: {type: string}, q: {minimum: 1}, r: {type: boolean}}}},
		properties: {a: {type: array, items: {$ref: "#/definitions/Item"}}, b: {additionalProperties: {type: string}}}}`
	for value, want := range map[string]string{
		"{typo: 1}":              "{}",
		"{a: []}":                "{a: {type: array, items: true}}",
		"{a: [{p: 1}, {q: 0}]}":  "{a: {type: array, items: {properties: {p: {type: string}, q: {minimum: 1}}}}}",
		"{b: {}}":                "{b: {additionalProperties: true}}",
		"{b: {key: 1}, typo: 1}": "{b: {additionalProperties: {type: string}}}",
	} {
		got := Subset(decode(t, whole), decode(t, value)).(map[string]any)
		if !reflect.DeepEqual(got["properties"], decode(t, want)) || got["required"] == nil {
			t.Errorf("the subset for %s is %v, want the properties %s", value, got, want)
		}
	}
}

func decode(t *testing.T, text string) (value map[string]any) {
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
