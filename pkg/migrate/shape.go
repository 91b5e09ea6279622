package migrate

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// shapeAs returns a setting as the operator holds it after decoding it into
// the Kubernetes type T: scalars have their types, quantities are canonical,
// and unknown fields and zero values are gone. So a file and the object that
// the operator stored for it give the same result.
func shapeAs[T any](c *converter, s setting) setting {
	s.Node = c.shape(s, reflect.TypeFor[T]())
	return s
}

// shape returns nil for a setting that is absent or wrong.
func (c *converter) shape(s setting, t reflect.Type) *document.Node {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case s.IsNull() && t.Kind() != reflect.String:
		return nil
	case t == reflect.TypeFor[resource.Quantity]():
		return c.shapeQuantity(s)
	case reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()), t == reflect.TypeFor[[]byte]():
		return s.Node
	}
	switch t.Kind() {
	case reflect.Struct:
		return c.shapeStruct(s, t)
	case reflect.Map:
		return c.shapeMap(s, t.Elem())
	case reflect.Slice:
		return c.shapeList(s, t.Elem())
	case reflect.Bool:
		value, ok := c.boolean(s)
		return scalarNode(s, document.Bool, value, ok)
	case reflect.String:
		value, ok := c.text(s)
		return scalarNode(s, document.String, value, ok || s.unset())
	default:
		value, ok := c.integer(s)
		return scalarNode(s, document.Number, value, ok)
	}
}

func scalarNode(s setting, kind document.Kind, value any, ok bool) *document.Node {
	if !ok {
		return nil
	}
	return &document.Node{Kind: kind, Line: s.line, Scalar: value, Text: fmt.Sprint(value)}
}

func (c *converter) shapeQuantity(s setting) *document.Node {
	// Parsing takes time that grows with the exponent.
	const longest = 40
	_, exponent, _ := strings.Cut(strings.ToLower(s.Text), "e")
	if len(s.Text) <= longest && len(exponent) <= 3 {
		if quantity, err := resource.ParseQuantity(strings.TrimSpace(s.Text)); err == nil {
			return scalarNode(s, document.String, quantity.String(), true)
		}
	}
	c.wrongType(s, "a quantity such as 500m or 2Gi")
	return nil
}

func (c *converter) shapeList(s setting, itemType reflect.Type) *document.Node {
	if !c.is(s, document.List) {
		return nil
	}
	list := &document.Node{Kind: document.List, Line: s.line}
	for _, item := range s.items() {
		if node := c.shape(item, itemType); node != nil {
			list.Items = append(list.Items, node)
		}
	}
	return list
}

func (c *converter) shapeMap(s setting, valueType reflect.Type) *document.Node {
	if !c.is(s, document.Map) {
		return nil
	}
	result := document.NewMap(s.line)
	for key, value := range s.fields() {
		if node := c.shape(value, valueType); node != nil {
			result.Put(key, node)
		}
	}
	return result
}

func (c *converter) shapeStruct(s setting, t reflect.Type) *document.Node {
	if !c.is(s, document.Map) {
		return nil
	}
	fields := jsonFields(t)
	result := document.NewMap(s.line)
	for key, value := range s.fields() {
		// Like every decoder built on encoding/json, the operator's ignores case.
		field, known := fields[strings.ToLower(key)]
		if !known {
			c.unknown(value, key, fieldNames(fields))
			continue
		}
		if value.IsNull() {
			continue
		}
		if node := c.shape(value, field.Type); node != nil && (field.Type.Kind() == reflect.Pointer || !isZero(node)) {
			result.Put(field.Name, node)
		}
	}
	return result
}

func isZero(node *document.Node) bool {
	return node.Scalar == false || node.Scalar == int64(0) || node.Text == "" && len(node.Items)+len(node.Keys) == 0
}

type jsonField struct {
	Name string
	Type reflect.Type
}

var jsonFieldCache sync.Map

// jsonFields returns a struct's fields by their JSON names in lower case.
func jsonFields(t reflect.Type) map[string]jsonField {
	if cached, found := jsonFieldCache.Load(t); found {
		return cached.(map[string]jsonField)
	}
	fields := map[string]jsonField{}
	for name, fieldType := range document.FieldsOf(t) {
		fields[strings.ToLower(name)] = jsonField{name, fieldType}
	}
	jsonFieldCache.Store(t, fields)
	return fields
}

func fieldNames(fields map[string]jsonField) []string {
	var names []string
	for _, field := range fields {
		names = append(names, field.Name)
	}
	slices.Sort(names)
	return names
}
