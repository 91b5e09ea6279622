package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var valuesType = reflect.TypeFor[values.Values]()

// comments holds the doc comment of each field, keyed Type.Field.
type comments map[string]string

func readComments(dir string) (comments, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	docs := comments{}
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok {
				docs.add(spec)
			}
		}
	}
	return docs, nil
}

func (c comments) add(spec *ast.TypeSpec) {
	section, ok := spec.Type.(*ast.StructType)
	if !ok {
		return
	}
	for _, field := range section.Fields.List {
		for _, name := range field.Names {
			c[spec.Name.Name+"."+name.Name] = strings.TrimSpace(field.Doc.Text())
		}
	}
}

// member is one key of a struct as JSON shows it.
type member struct {
	key string
	// typ has no pointer.
	typ reflect.Type
	// optional marks a pointer: a section that is absent rather than empty when unset.
	optional bool
	tag      reflect.StructTag
	// doc keeps the comment's line breaks. It is empty for Kubernetes' types.
	doc string
}

func (m member) sentence() string { return strings.ReplaceAll(m.doc, "\n", " ") }

// members lists a struct's keys in order, with inlined structs flattened.
func (c comments) members(section reflect.Type) []member {
	var list []member
	for field := range section.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		m := member{key: key, typ: field.Type, tag: field.Tag}
		if m.typ.Kind() == reflect.Pointer {
			m.typ, m.optional = m.typ.Elem(), true
		}
		if isOurs(section) {
			m.doc = c[section.Name()+"."+field.Name]
		}
		switch {
		case field.Anonymous && key == "":
			// As in JSON, a key of the outer struct hides the same key of an inlined one.
			for _, inner := range c.members(m.typ) {
				if !slices.ContainsFunc(list, func(outer member) bool { return outer.key == inner.key }) {
					list = append(list, inner)
				}
			}
		case key != "" && key != "-":
			list = append(list, m)
		}
	}
	return list
}

func isOurs(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.PkgPath() == valuesType.PkgPath()
}

// tree is settings as Helm sees them.
type tree = map[string]any

func treeOf(settings any) (tree, error) {
	data, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	var t tree
	return t, json.Unmarshal(data, &t)
}

func subtree(t tree, key string) tree {
	sub, _ := t[key].(tree)
	return sub
}
