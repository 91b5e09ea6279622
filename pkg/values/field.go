package values

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Encoding is how a value is written as the one string that a component reads.
// The struct tag `as` names it where the field's type does not decide.
type Encoding string

// The encodings. The chart's osp.encode implements the same ones.
const (
	AsText    Encoding = "text"    // a string, number or boolean as it is
	AsNot     Encoding = "not"     // a boolean, inverted
	AsList    Encoding = "list"    // a,b
	AsYAML    Encoding = "yaml"    // a YAML document
	AsMinutes Encoding = "minutes" // a duration as a number of minutes
	AsDays    Encoding = "days"    // a duration, but whole days as a bare number
	AsPairs   Encoding = "pairs"   // a=1,b=2
	AsQuery   Encoding = "query"   // a=1&b=2
)

// AnyName stands in a Field's path for a name that the user chooses.
const AnyName = "*"

// Field describes one setting or section.
//
// Beside those named below, the generator reads these struct tags: `default`
// (a string as it is, anything else as YAML), `min`, `max`, `pattern`, `keys`
// (the pattern of a map's keys) and `required`.
type Field struct {
	// Path is the keys that lead to the field, such as pipelines, features, apiFields.
	Path []string
	// Type is the Go type, without its pointer.
	Type reflect.Type
	// Enum lists what the value, or each item of a list, may be. Tag `enum`.
	Enum []string
	// Target is where the chart writes the value: ConfigMap/NAME, env/WORKLOAD or flag/WORKLOAD. Tag `to`, here or on
	// a section above. Without a Key it is empty, and a template uses the value directly.
	Target string
	// Key is the name under which the component reads the value. Tag `key`.
	Key string
	// Encoding is set where Key is.
	Encoding Encoding
	// Since is the first version of OpenShift Pipelines that has the setting. Tag `since`.
	Since string
	// Deprecated says why the setting should go. Tag `deprecated`.
	Deprecated string
}

func (f Field) String() string { return strings.Join(f.Path, ".") }

// Fields returns every setting and section in the order of the types, each
// section before its content. It does not descend into Kubernetes' types.
func Fields() []Field { return slices.Clone(fields()) }

var fields = sync.OnceValue(func() []Field {
	return appendFields(nil, reflect.TypeFor[Values](), nil, "")
})

func appendFields(list []Field, section reflect.Type, path []string, target string) []Field {
	for _, member := range reflect.VisibleFields(section) {
		if member.Anonymous {
			continue
		}
		field := Field{
			Path:       slices.Clip(append(slices.Clip(path), keyOf(member))),
			Type:       member.Type,
			Key:        member.Tag.Get("key"),
			Since:      member.Tag.Get("since"),
			Deprecated: member.Tag.Get("deprecated"),
		}
		if field.Type.Kind() == reflect.Pointer {
			field.Type = field.Type.Elem()
		}
		if enum := member.Tag.Get("enum"); enum != "" {
			field.Enum = strings.Split(enum, ",")
		}
		inner := target
		if own := member.Tag.Get("to"); own != "" {
			inner = own
		}
		if field.Key != "" {
			field.Target, field.Encoding = inner, encodingOf(member)
		}
		list = append(list, field)
		switch {
		case isSection(field.Type):
			list = appendFields(list, field.Type, field.Path, inner)
		case field.Type.Kind() == reflect.Map && isSection(field.Type.Elem()):
			list = appendFields(list, field.Type.Elem(), append(field.Path, AnyName), "")
		}
	}
	return list
}

func keyOf(member reflect.StructField) string {
	key, _, _ := strings.Cut(member.Tag.Get("json"), ",")
	return key
}

func isSection(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.PkgPath() == reflect.TypeFor[Values]().PkgPath()
}

func encodingOf(member reflect.StructField) Encoding {
	switch {
	case member.Tag.Get("as") != "":
		return Encoding(member.Tag.Get("as"))
	case member.Type.Kind() == reflect.Slice:
		return AsList
	case member.Type.Kind() == reflect.Map:
		return AsYAML
	default:
		return AsText
	}
}
