package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

//go:embed preface.md
var preface string

var (
	tuningType      = reflect.TypeFor[values.Tuning]()
	pacSettingsType = reflect.TypeFor[values.PACSettings]()
)

type referenceWriter struct {
	docs   comments
	fields map[string]values.Field
	out    bytes.Buffer
}

func reference(docs comments) ([]byte, error) {
	defaults, err := treeOf(values.Defaults())
	if err != nil {
		return nil, err
	}
	w := referenceWriter{docs: docs, fields: map[string]values.Field{}}
	for _, field := range values.Fields() {
		w.fields[field.String()] = field
	}
	fmt.Fprintf(&w.out, "<!-- %s -->\n%s", notice, preface)
	w.table("General", "")
	var sections []member
	for _, m := range docs.members(valuesType) {
		if isOurs(m.typ) {
			sections = append(sections, m)
		} else {
			w.rows(m, defaults, "")
		}
	}
	for _, m := range sections {
		w.table(m.key, m.sentence())
		w.section(m.typ, subtree(defaults, m.key), m.key+".")
	}
	w.table("Workload", "Every `workload` has these fields.")
	w.section(workloadType, nil, "")
	w.table("Tuning", "Every `tuning` has these fields.")
	w.section(tuningType, subtree(subtree(subtree(defaults, "pipelines"), "controller"), "tuning"), "")
	return w.out.Bytes(), nil
}

func (w *referenceWriter) table(title, lead string) {
	fmt.Fprintf(&w.out, "\n## %s\n\n", title)
	if lead != "" {
		w.out.WriteString(lead + "\n\n")
	}
	w.out.WriteString("| Setting | Type | Default | Meaning | Written to |\n|---|---|---|---|---|\n")
}

func (w *referenceWriter) section(t reflect.Type, defaults tree, prefix string) {
	for _, m := range w.docs.members(t) {
		w.rows(m, defaults, prefix)
	}
}

func (w *referenceWriter) rows(m member, defaults tree, prefix string) {
	path := prefix + m.key
	described := m.typ == workloadType || m.typ == tuningType ||
		m.typ == pacSettingsType && strings.Contains(prefix, values.AnyName)
	expand := isOurs(m.typ) && !described
	cells := []string{"`" + path + "`", typeName(m), "", m.sentence(), ""}
	if value, isSet := defaults[m.key]; isSet && !expand && m.typ != tuningType {
		cells[2] = "`" + flow(value) + "`"
	}
	field := w.fields[path]
	if field.Since != "" {
		cells[3] += " Since version " + field.Since + "."
	}
	if field.Deprecated != "" {
		cells[3] += " Deprecated: " + field.Deprecated + "."
	}
	if field.Target != "" {
		cells[4] = fmt.Sprintf("%s: `%s`", field.Target, field.Key)
	}
	fmt.Fprintf(&w.out, "| %s |\n", strings.Join(cells, " | "))
	switch {
	case expand:
		w.section(m.typ, subtree(defaults, m.key), path+".")
	case m.typ.Kind() == reflect.Map && isOurs(m.typ.Elem()):
		w.section(m.typ.Elem(), nil, path+"."+values.AnyName+".")
	}
}

func typeName(m member) string {
	t, prefix := m.typ, ""
	for t.Kind() == reflect.Slice || t.Kind() == reflect.Map && t.Elem().Kind() != reflect.Interface {
		prefix += map[reflect.Kind]string{reflect.Slice: "list of ", reflect.Map: "map of "}[t.Kind()]
		t = t.Elem()
	}
	switch {
	case m.tag.Get("enum") != "":
		return prefix + "`" + strings.ReplaceAll(m.tag.Get("enum"), ",", "`, `") + "`"
	case t == workloadType || t == tuningType:
		return fmt.Sprintf("[%s](#%s)", t.Name(), strings.ToLower(t.Name()))
	case isOurs(t):
		return prefix + "section"
	case t.Kind() == reflect.Map:
		return prefix + "object"
	case scalars[t].Types != nil:
		return strings.Join(scalars[t].Types, " or ")
	case t.Kind() == reflect.Struct:
		return prefix + "Kubernetes " + t.Name()
	case slices.Contains([]string{"Duration", "Seconds", "Minutes"}, t.Name()):
		return "duration"
	default:
		return prefix + scalarType(t)
	}
}
