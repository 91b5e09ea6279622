package main

import (
	"encoding/json"
	"reflect"
	"testing"

	"sigs.k8s.io/yaml"
)

func TestTheSchemaOfAField(t *testing.T) {
	for _, c := range []struct {
		value any
		tag   reflect.StructTag
		want  string
	}{
		{"", `enum:"a,b"`, "{type: [string], enum: [a, b]}"},
		{0, `min:"1" max:"9"`, "{type: [integer], minimum: 1, maximum: 9}"},
		{int32(0), `min:"0"`, "{type: [integer], minimum: 0, maximum: 2147483647}"},
		{[]string{}, `pattern:"^a$"`, "{type: [array], items: {type: [string], pattern: ^a$}}"},
		{map[string]bool{}, `keys:"^k$"`,
			"{type: [object], additionalProperties: {type: [boolean]}, propertyNames: {pattern: ^k$}}"},
		{map[string]any{}, "", "{type: [object]}"},
	} {
		built := schemaBuilder{}.of(reflect.TypeOf(c.value))
		built.constrain(c.tag)
		var got, want any
		text, err := built.encode()
		if err == nil {
			err = json.Unmarshal(text, &got)
		}
		if err == nil {
			err = yaml.Unmarshal([]byte(c.want), &want)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%T %s: got %s, want %s: %v", c.value, c.tag, text, c.want, err)
		}
	}
}

func TestADefaultReadsBackAsItWas(t *testing.T) {
	for _, value := range []any{
		"word", "true", "null", "False", "Null", "no", "off", "1.23", "1e3", "", "0 8 * * *", "a: b", "<&>", "a #b",
		true, 1.5, []any{"a"}, map[string]any{"a": "b"},
	} {
		var got any
		if err := yaml.Unmarshal([]byte(flow(value)), &got); err != nil || !reflect.DeepEqual(got, value) {
			t.Errorf("%#v is written as %s, which reads as %#v: %v", value, flow(value), got, err)
		}
	}
}
