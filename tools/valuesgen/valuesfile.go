package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

var workloadType = reflect.TypeFor[values.Workload]()

// valuesFile writes values.yaml: the defaults as values, and the settings that
// have none as comments, so that nothing is rendered for them.
func valuesFile(docs comments) ([]byte, error) {
	defaults, err := treeOf(values.Defaults())
	if err != nil {
		return nil, err
	}
	w := valuesWriter{docs: docs}
	w.line("", "# "+notice)
	w.line("", "# A setting shown as a comment is unset: its example gives only its type.")
	w.line("", "# Every `workload` takes these fields:")
	w.line("", "#")
	w.section(workloadType, nil, "#   ")
	for _, m := range docs.members(valuesType) {
		w.line("", "")
		w.member(m, defaults, "")
	}
	return w.out.Bytes(), nil
}

type valuesWriter struct {
	docs comments
	out  bytes.Buffer
}

func (w *valuesWriter) line(indent, text string) { w.out.WriteString(indent + text + "\n") }

func (w *valuesWriter) section(t reflect.Type, defaults tree, indent string) {
	for _, m := range w.docs.members(t) {
		w.member(m, defaults, indent)
	}
}

func (w *valuesWriter) member(m member, defaults tree, indent string) {
	for line := range strings.SplitSeq(m.doc+choices(m), "\n") {
		w.line(indent, "# "+line)
	}
	value, isSet := defaults[m.key]
	if !isSet && !strings.Contains(indent, "#") {
		indent += "# "
	}
	switch {
	case isOurs(m.typ) && m.typ != workloadType:
		w.line(indent, m.key+":")
		w.section(m.typ, subtree(defaults, m.key), indent+"  ")
	case isSet && m.typ == workloadType:
		// It has only switches and numbers.
		w.line(indent, m.key+": "+strings.NewReplacer(`"`, "", ":", ": ", ",", ", ").Replace(flow(value)))
	case isSet:
		w.line(indent, m.key+": "+flow(value))
	default:
		w.line(indent, m.key+": "+example(m))
	}
}

func choices(m member) string {
	enum := strings.ReplaceAll(m.tag.Get("enum"), ",", ", ")
	switch {
	case enum == "":
		return ""
	case m.typ.Kind() == reflect.Slice:
		return "\nAny of: " + enum + "."
	default:
		return "\nOne of: " + enum + "."
	}
}

func example(m member) string {
	switch kind := m.typ.Kind(); {
	case m.typ == reflect.TypeFor[intstr.IntOrString]():
		return "1"
	case kind == reflect.Struct || kind == reflect.Map:
		return "{}"
	case kind == reflect.Slice:
		return "[]"
	case kind == reflect.String:
		return `""`
	default:
		return fmt.Sprint(reflect.Zero(m.typ))
	}
}

var plainWord = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9/-]{3,}$`)

// flow writes a value on one line. JSON is YAML, and an ordinary word needs no quotes.
func flow(value any) string {
	word, ok := value.(string)
	if ok && plainWord.MatchString(word) && !slices.Contains([]string{"true", "false", "null"}, strings.ToLower(word)) {
		return word
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // the value came from JSON
	}
	return strings.TrimSpace(out.String())
}
