package values

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/openshift-pipelines/helm-osp/internal/valueschema"
)

// Validator loads values by the schema of one chart, which may be older or newer than this package.
// A key that only a newer chart has is kept in Config.Map, and is missing from Config.Effective.
// The zero Validator has the schema of the embedded chart.
type Validator struct{ compiled *jsonschema.Schema }

// NewValidator takes the content of a chart's values.schema.json.
func NewValidator(schema []byte) (Validator, error) {
	if len(schema) == 0 || bytes.Equal(schema, Schema()) {
		return Validator{}, nil
	}
	var compiled *jsonschema.Schema
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	if err == nil {
		compiled, err = compile(document)
	}
	if err != nil {
		return Validator{}, fmt.Errorf("reading the chart's values.schema.json: %w", err)
	}
	return Validator{compiled}, nil
}

func (v Validator) schema() *jsonschema.Schema {
	if v.compiled != nil {
		return v.compiled
	}
	return embeddedSchema()
}

// schemaFor returns a schema that is good for validating this one value.
func (v Validator) schemaFor(value any) *jsonschema.Schema {
	if v.compiled != nil {
		return v.compiled
	}
	return must(compile(valueschema.Subset(valueschema.Whole(), value)))
}

var embeddedSchema = sync.OnceValue(func() *jsonschema.Schema { return must(compile(valueschema.Whole())) })

func compile(document any) (*jsonschema.Schema, error) {
	const url = "file:///values.schema.json"
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(url, document); err != nil {
		return nil, err
	}
	return compiler.Compile(url)
}

// schemaAt returns the schema of the value at a path, or an empty one where the chart has no such value.
func (v Validator) schemaAt(path []string) *jsonschema.Schema {
	schema := v.schema()
	for _, key := range path {
		child, _ := schema.AdditionalProperties.(*jsonschema.Schema)
		if items, isList := schema.Items.(*jsonschema.Schema); isList {
			child = items
		} else if property := schema.Properties[key]; property != nil {
			child = property
		}
		if child == nil {
			return &jsonschema.Schema{}
		}
		for schema = child; schema.Ref != nil; schema = schema.Ref {
		}
	}
	return schema
}
