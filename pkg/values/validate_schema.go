package values

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// mostFaults keeps the wrong file from giving thousands of findings.
const mostFaults = 200

// checkSchema applies the schema that Helm applies, and words each fault for a person.
func (v *validation) checkSchema() {
	user := v.user.Plain()
	if fault, failed := errors.AsType[*jsonschema.ValidationError](v.validator.schemaFor(user).Validate(user)); failed {
		v.reportFault(fault)
	}
}

func (v *validation) reportFault(fault *jsonschema.ValidationError) {
	path := slices.Clip(fault.InstanceLocation)
	value := v.user.Get(path...)
	invalid := func(cause, remedy string) {
		if v.faulty = append(v.faulty, path); len(v.faulty) <= mostFaults {
			v.report(InvalidValue, path, cause, remedy)
		}
	}
	switch fault := fault.ErrorKind.(type) {
	case *kind.Schema, *kind.Group, *kind.Reference:
	case *kind.AdditionalProperties:
		for _, key := range fault.Properties {
			v.reportUnknownKey(path, key)
		}
	case *kind.Required:
		for _, key := range fault.Missing {
			v.report(MissingValue, path, fmt.Sprintf("%q is missing", key), "Add it.")
		}
	case *kind.PropertyNames:
		v.reportInvalidKey(fault.Property)
		return
	case *kind.Type:
		invalid(v.wrongType(path, value, fault.Want))
	case *kind.Enum:
		invalid(value.Quoted()+" is not a value of this setting", "Write one of: "+enumText(fault.Want)+".")
	case *kind.Pattern:
		invalid(value.Quoted()+" does not have the form of this setting", "Write "+formOf(path, value, fault.Want)+".")
	case *kind.Minimum:
		invalid(value.Quoted()+" is too small", "Write "+ratText(fault.Want)+" or more.")
	case *kind.Maximum:
		invalid(value.Quoted()+" is too large", "Write "+ratText(fault.Want)+" or less.")
	default:
		invalid(fault.LocalizedString(message.NewPrinter(language.English)), "See the reference of the values.")
	}
	for _, cause := range fault.Causes {
		v.reportFault(cause)
	}
}

func (v *validation) reportUnknownKey(section []string, key string) {
	path := append(section, key)
	if v.faulty = append(v.faulty, path); len(v.faulty) > mostFaults {
		return
	}
	nearest, likely := document.Closest(key, slices.Sorted(maps.Keys(v.validator.schemaAt(section).Properties)))
	remedy := fmt.Sprintf("Remove it, or check its indentation. The nearest key here is %q.", nearest)
	if likely {
		remedy = fmt.Sprintf("Did you mean %q?", nearest)
	}
	v.report(UnknownKey, path, fmt.Sprintf("the chart has no key %q here", key), remedy)
}

// reportInvalidKey looks for the map itself: the validator does not keep the
// location of a fault in a key.
func (v *validation) reportInvalidKey(key string) {
	for _, field := range fields() {
		path := append(slices.Clone(field.Path), key)
		if field.Type.Kind() != reflect.Map || v.user.Get(path...) == nil {
			continue
		}
		if names := v.validator.schemaAt(field.Path).PropertyNames; names != nil && names.Validate(key) != nil {
			remedy := "Use lower-case letters, digits and dashes."
			if field.Type.Elem() == reflect.TypeFor[Object]() {
				remedy = "Write Kind/name, such as ConfigMap/config-logging."
			}
			v.faulty = append(v.faulty, path)
			v.report(InvalidValue, path, fmt.Sprintf("%q is not a valid key here", key), remedy)
		}
	}
}

var typeNames = map[string]string{
	"boolean": "true or false", "integer": "a whole number", "number": "a number", "string": "text", "array": "a list",
	"object": "a map",
}

func (v *validation) wrongType(path []string, value *document.Node, allowed []string) (cause, remedy string) {
	var names []string
	for _, name := range allowed {
		if typeNames[name] != "" {
			names = append(names, typeNames[name])
		}
	}
	want, got := strings.Join(names, " or "), value.Kind.String()
	switch {
	case value.IsScalar() && slices.Contains(allowed, "string"):
		return "this must be " + want + ", but is " + got, v.asText(path, value)
	case value.Kind == document.String && !slices.Contains(allowed, "object") && !slices.Contains(allowed, "array"):
		return "this must be " + want + ", but is the text " + value.Quoted(), "Write " + want + ", without quotes."
	default:
		return "this must be " + want + ", but is " + got, "Write " + want + " here."
	}
}

// asText returns the remedy for a value that must be a string. It suggests quotes only if they are enough to make the
// value valid.
func (v *validation) asText(path []string, value *document.Node) string {
	switch schema := v.validator.schemaAt(path); {
	case slices.Equal(path, []string{"version"}) && schema.Enum != nil:
		return "Write one of: " + enumText(schema.Enum.Values) + "."
	case schema.Validate(value.Text) == nil:
	case schema.Enum != nil:
		return "Write one of these, in quotes or with --set-string: " + enumText(schema.Enum.Values) + "."
	case schema.Pattern != nil:
		return "Write " + formOf(path, value, schema.Pattern.String()) + "."
	}
	return "Put it in quotes, or use --set-string."
}

func enumText(values []any) string {
	var names []string
	for _, value := range values {
		if value != nil && value != "" {
			names = append(names, fmt.Sprint(value))
		}
	}
	return strings.Join(names, ", ")
}

func ratText(number *big.Rat) string { return number.RatString() }

var forms = map[reflect.Type]string{
	reflect.TypeFor[Duration](): "a duration, such as 90s or 1h30m",
	reflect.TypeFor[Seconds]():  "a duration in whole seconds, such as 90s or 1h",
	reflect.TypeFor[Minutes]():  "a duration in whole minutes, such as 45m or 2h",
	reflect.TypeFor[Name]():     "a Kubernetes name: lower-case letters, digits, dashes and dots",
	reflect.TypeFor[Image]():    "an image reference, such as registry.example.com/tekton/controller:v1",
	reflect.TypeFor[Match]():    "a text without a single quotation mark",
	reflect.TypeFor[Cron]():     `a schedule of five fields, such as "0 8 * * *"`,
}

// units are suggested for a bare number. They are the units that the operator and the components use.
var units = map[reflect.Type]string{
	reflect.TypeFor[Duration](): "s", reflect.TypeFor[Seconds](): "s", reflect.TypeFor[Minutes](): "m",
}

func formOf(path []string, value *document.Node, pattern string) string {
	_, notNumber := strconv.ParseUint(value.Text, 10, 32)
	for _, field := range fields() {
		switch {
		case !field.matches(path):
		case notNumber == nil && units[field.Type] != "":
			return "a duration, such as " + value.Text + units[field.Type]
		case notNumber == nil && field.Encoding == AsDays:
			return "a duration, such as " + value.Text + "d"
		case field.Encoding == AsDays:
			return "a duration, such as 30d or 12h"
		case forms[field.Type] != "":
			return forms[field.Type]
		}
	}
	switch {
	case strings.Join(path, ".") == "pruner.schedule.keep":
		return "a count without quotes, such as 100, or an age in whole minutes, such as 24h"
	case strings.Join(path, ".") == "images.registry":
		return "a host with an optional port and path, and no https://"
	case strings.Contains(pattern, "[KMGTPE]i"):
		return "a quantity, such as 500m or 2Gi"
	default:
		return "text that matches " + pattern
	}
}

func (f Field) matches(path []string) bool {
	return slices.EqualFunc(f.Path, path, func(own, key string) bool { return own == key || own == AnyName })
}
