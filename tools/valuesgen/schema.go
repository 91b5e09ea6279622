package main

import (
	"bytes"
	"encoding/json"
	"path"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// schema is the part of JSON Schema draft-07 that the values need.
type schema struct {
	Dialect              string             `json:"$schema,omitempty"`
	Comment              string             `json:"$comment,omitempty"`
	Ref                  string             `json:"$ref,omitempty"`
	Description          string             `json:"description,omitempty"`
	Types                []string           `json:"type,omitempty"`
	Enum                 []*string          `json:"enum,omitempty"`
	Pattern              string             `json:"pattern,omitempty"`
	Minimum              json.Number        `json:"minimum,omitempty"`
	Maximum              json.Number        `json:"maximum,omitempty"`
	Items                *schema            `json:"items,omitempty"`
	Required             []string           `json:"required,omitempty"`
	PropertyNames        *schema            `json:"propertyNames,omitempty"`
	Properties           map[string]*schema `json:"properties,omitempty"`
	AdditionalProperties any                `json:"additionalProperties,omitempty"` // false, or a *schema
	Definitions          map[string]*schema `json:"definitions,omitempty"`
}

var patterns = map[reflect.Type]string{
	reflect.TypeFor[values.Duration](): `^(0|([0-9]+(\.[0-9]+)?(ns|us|ms|s|m|h))+)$`,
	reflect.TypeFor[values.Seconds]():  `^([0-9]+[hms])+$`,
	reflect.TypeFor[values.Minutes]():  `^(([0-9]+[hm])+(0s)?|0s)$`,
	reflect.TypeFor[values.Name]():     `^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`,
	reflect.TypeFor[values.Image]():    `^[A-Za-z0-9][A-Za-z0-9._:/@+-]*$`,
	reflect.TypeFor[values.Match]():    `^[^']*$`,
	reflect.TypeFor[values.Cron]():     `^\s*(((CRON_)?TZ=\S+\s+)?(@[a-z]+( \S+)?|\S+(\s+\S+){4}))?\s*$`,
}

// The Kubernetes types that are structs in Go but scalars in YAML.
var scalars = map[reflect.Type]schema{
	reflect.TypeFor[intstr.IntOrString](): {Types: []string{"integer", "string"}},
	reflect.TypeFor[resource.Quantity](): {Types: []string{"number", "string"},
		Pattern: `^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$`},
	reflect.TypeFor[metav1.Time]():     {Types: []string{"string"}},
	reflect.TypeFor[metav1.FieldsV1](): {Types: []string{"object"}},
}

// The chart merges lists of these by name, and would take nameless items for one.
var named = []string{"core.EnvVar", "core.Volume", "core.VolumeMount", "core.Container"}

// Sections that many fields share are defined once, as Kubernetes' types are.
var shared = []reflect.Type{
	reflect.TypeFor[values.Workload](), reflect.TypeFor[values.Tuning](), reflect.TypeFor[values.PACSettings](),
}

type schemaBuilder struct {
	docs        comments
	definitions map[string]*schema
}

func valuesSchema(docs comments) ([]byte, error) { return rootSchema(docs).encode() }

func rootSchema(docs comments) *schema {
	b := schemaBuilder{docs, map[string]*schema{}}
	root := b.object(valuesType)
	root.Dialect, root.Comment, root.Definitions = "http://json-schema.org/draft-07/schema#", notice, b.definitions
	root.Properties["version"].Enum = nullable(append([]string{""}, values.Versions()...))
	root.Properties["global"] = &schema{
		Types: []string{"object", "null"}, Description: "Set by Helm in a subchart. The chart does not read it.",
	}
	root.Properties["enabled"] = &schema{
		Types: []string{"boolean", "null"}, Description: "For the `condition` of a parent chart. The chart does not read it.",
	}
	return root
}

func (s *schema) encode() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(s)
	return out.Bytes(), err
}

func (b schemaBuilder) of(t reflect.Type) *schema {
	if scalar, ok := scalars[t]; ok {
		return &scalar
	}
	switch t.Kind() {
	case reflect.Struct:
		if isOurs(t) && !slices.Contains(shared, t) {
			return b.object(t)
		}
		name := definitionName(t)
		if b.definitions[name] == nil {
			b.definitions[name] = b.object(t)
		}
		return &schema{Ref: "#/definitions/" + name}
	case reflect.Map:
		s := &schema{Types: []string{"object"}}
		if t.Elem().Kind() != reflect.Interface {
			s.AdditionalProperties = b.of(t.Elem())
		}
		return s
	case reflect.Slice:
		return &schema{Types: []string{"array"}, Items: b.of(t.Elem())}
	case reflect.Int32:
		return &schema{Types: []string{"integer"}, Minimum: "-2147483648", Maximum: "2147483647"}
	default:
		return &schema{Types: []string{scalarType(t)}, Pattern: patterns[t]}
	}
}

func (b schemaBuilder) object(t reflect.Type) *schema {
	s := &schema{Types: []string{"object", "null"}, Properties: map[string]*schema{}, AdditionalProperties: false}
	for _, m := range b.docs.members(t) {
		property := b.of(m.typ)
		property.Description = m.sentence()
		property.constrain(m.tag)
		switch {
		case m.tag.Get("required") != "" || m.key == "name" && slices.Contains(named, definitionName(t)):
			s.Required = append(s.Required, m.key)
		case property.Ref == "" && !slices.Contains(property.Types, "null"):
			// A key with nothing after it means the same as no key.
			property.Types = append(slices.Clone(property.Types), "null")
			if property.Enum != nil {
				property.Enum = append(property.Enum, nil)
			}
		}
		s.Properties[m.key] = property
	}
	return s
}

// constrain applies a field's tags to its value or, in a list, to each item.
func (s *schema) constrain(tag reflect.StructTag) {
	if keys := tag.Get("keys"); keys != "" {
		s.PropertyNames = &schema{Pattern: keys}
	}
	if s.Items != nil {
		s = s.Items
	}
	if enum := tag.Get("enum"); enum != "" {
		s.Enum = pointers(strings.Split(enum, ","))
	}
	if pattern := tag.Get("pattern"); pattern != "" {
		s.Pattern = pattern
	}
	if minimum := tag.Get("min"); minimum != "" {
		s.Minimum = json.Number(minimum)
	}
	if maximum := tag.Get("max"); maximum != "" {
		s.Maximum = json.Number(maximum)
	}
}

func scalarType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Float64:
		return "number"
	case reflect.Int, reflect.Int32, reflect.Int64:
		return "integer"
	default:
		panic("no schema for " + t.String())
	}
}

// definitionName gives Workload for one of ours, core.Toleration for one of Kubernetes'.
func definitionName(t reflect.Type) string {
	if isOurs(t) {
		return t.Name()
	}
	return path.Base(path.Dir(t.PkgPath())) + "." + t.Name()
}

func pointers(choices []string) []*string {
	var list []*string
	for _, choice := range choices {
		list = append(list, &choice)
	}
	return list
}

func nullable(choices []string) []*string { return append(pointers(choices), nil) }
