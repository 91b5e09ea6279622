package values

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"
)

func TestASubsetOfTheSchemaFindsWhatTheWholeFinds(t *testing.T) {
	var cases []any
	for _, text := range []string{
		"{typo: 1, pipelines: {features: {typo: 1, apiFields: typo}}}",
		"workloadDefaults: {tolerations: [{key: a}, {tolerationSeconds: soon}, {typo: 1}]}",
		"chains: {controller: {workload: {sidecars: [{ports: [{containerPort: high}]}], volumes: [{emptyDir: 1}]}}}",
		"pipelinesAsCode: {extraControllers: {a: {settings: {typo: 1}}, b: {workload: {replicas: -1}}, C: {}}}",
		"overrides: {typo: {}, ConfigMap/a: 1}",
	} {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		if len(faultsOf(embeddedSchema(), value)) == 0 {
			t.Errorf("%s has no fault to find", text)
		}
		cases = append(cases, value)
	}
	// Every setting gets a list with a map in it, which reaches into lists and is of the wrong type elsewhere.
	for _, field := range fields() {
		var value any = []any{map[string]any{"name": 1.0}}
		for _, key := range slices.Backward(field.Path) {
			value = map[string]any{key: value}
		}
		cases = append(cases, value)
	}
	for _, value := range cases {
		got, want := faultsOf(Validator{}.schemaFor(value), value), faultsOf(embeddedSchema(), value)
		if !slices.Equal(got, want) {
			t.Errorf("%v has the faults %q, want %q", value, got, want)
		}
	}
}

func faultsOf(schema *jsonschema.Schema, value any) (faults []string) {
	var collect func(*jsonschema.ValidationError)
	collect = func(fault *jsonschema.ValidationError) {
		if len(fault.Causes) == 0 {
			faults = append(faults, fmt.Sprint(fault.InstanceLocation, fault.ErrorKind.KeywordPath()))
		}
		for _, cause := range fault.Causes {
			collect(cause)
		}
	}
	if fault, failed := errors.AsType[*jsonschema.ValidationError](schema.Validate(value)); failed {
		collect(fault)
	}
	slices.Sort(faults)
	return faults
}
