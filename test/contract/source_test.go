package contract

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// docs/findings.md is generated from the codes, and `make check-generated` keeps it current.
func TestFindingCodes(t *testing.T) {
	// A finding may become milder, which fails nobody's job, but never graver.
	promises := map[string][]string{
		"Error":   {"exists"},
		"Warning": {"exists", "is no error"},
		"Note":    {"exists", "is no error", "passes --strict"},
	}
	var facts []string
	for _, section := range strings.Split(read(t, filepath.Join(*tree, "docs", "findings.md")), "\n## ")[1:] {
		severity, _, _ := strings.Cut(section, "s\n")
		for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)`").FindAllStringSubmatch(section, -1) {
			for _, promise := range promises[severity] {
				facts = append(facts, row[1]+" "+promise)
			}
		}
	}
	mayOnlyGrow(t, "findings.txt", facts)
}

type schema struct {
	Ref                     string `json:"$ref"`
	Type                    []string
	Enum                    []*string
	Items                   *schema
	Properties, Definitions map[string]*schema
	AdditionalProperties    json.RawMessage
}

// facts gives each path with its types and choices. A shared definition is listed once, under its own name.
func (s *schema) facts(path string) (facts []string) {
	if s.Ref != "" {
		return []string{path + " is " + filepath.Base(s.Ref)}
	}
	for _, kind := range s.Type {
		if kind != "null" {
			facts = append(facts, path+" takes "+kind)
		}
	}
	for _, choice := range s.Enum {
		// A release of the product may be retired.
		if choice != nil && path != ".version" {
			facts = append(facts, fmt.Sprintf("%s takes %q", path, *choice))
		}
	}
	for key, property := range s.Properties {
		facts = append(facts, property.facts(path+"."+key)...)
	}
	if entry := new(schema); json.Unmarshal(s.AdditionalProperties, entry) == nil {
		facts = append(facts, entry.facts(path+".*")...)
	}
	if s.Items != nil {
		facts = append(facts, s.Items.facts(path+"[]")...)
	}
	return facts
}

func TestValues(t *testing.T) {
	var root schema
	err := json.Unmarshal([]byte(read(t, filepath.Join(*tree, "charts", "openshift-pipelines", "values.schema.json"))),
		&root)
	if err != nil {
		t.Fatal(err)
	}
	root.Type = nil
	facts := root.facts("")
	for name, definition := range root.Definitions {
		// Kubernetes keeps its own types compatible.
		if !strings.Contains(name, ".") {
			facts = append(facts, definition.facts(name)...)
		}
	}
	mayOnlyGrow(t, "values.txt", facts)
}

func TestTheExportedAPI(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(*tree, "pkg", "*", "*.go"))
	var facts []string
	for _, path := range files {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		for _, declaration := range file.Decls {
			for _, fact := range exported(declaration) {
				facts = append(facts, file.Name.Name+": "+fact)
			}
		}
	}
	mayOnlyGrow(t, "api.txt", facts)
}

// typesOf leaves out the names of parameters, on which no caller depends.
func typesOf(fields *ast.FieldList) string {
	var all []string
	for i := 0; fields != nil && i < len(fields.List); i++ {
		for range max(1, len(fields.List[i].Names)) {
			all = append(all, types.ExprString(fields.List[i].Type))
		}
	}
	return "(" + strings.Join(all, ", ") + ")"
}

func exported(declaration ast.Decl) (facts []string) {
	if function, is := declaration.(*ast.FuncDecl); is {
		receiver := strings.Trim(typesOf(function.Recv), "()")
		if receiver != "" && !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
			return nil
		}
		name := strings.TrimPrefix(receiver+"."+function.Name.Name, ".")
		return []string{"func " + name + typesOf(function.Type.Params) + " " + typesOf(function.Type.Results)}
	}
	general := declaration.(*ast.GenDecl)
	for _, spec := range general.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				facts = append(facts, general.Tok.String()+" "+name.Name)
			}
		case *ast.TypeSpec:
			facts = append(facts, typeFacts(spec)...)
		}
	}
	return facts
}

func typeFacts(spec *ast.TypeSpec) []string {
	structure, is := spec.Type.(*ast.StructType)
	if !is {
		return []string{"type " + spec.Name.Name + " " + types.ExprString(spec.Type)}
	}
	facts := []string{"type " + spec.Name.Name + " struct"}
	for _, field := range structure.Fields.List {
		if field.Names == nil {
			facts = append(facts, "type "+spec.Name.Name+" embeds "+types.ExprString(field.Type))
		}
		for _, name := range field.Names {
			facts = append(facts, "field "+spec.Name.Name+"."+name.Name+" "+types.ExprString(field.Type))
		}
	}
	return facts
}
