package document

import (
	"maps"
	"reflect"
	"strings"
)

// FieldsOf returns the types of a Kubernetes struct's fields, by the keys that they have in a document.
func FieldsOf(section reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for member := range section.Fields() {
		switch name, _, _ := strings.Cut(member.Tag.Get("json"), ","); {
		case name == "" && member.Anonymous:
			maps.Copy(fields, FieldsOf(member.Type))
		case name != "" && name != "-":
			fields[name] = member.Type
		}
	}
	return fields
}
