package manifest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	kjson "sigs.k8s.io/json"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// endlessNumber is what Kubernetes would take minutes to parse as a quantity.
var endlessNumber = regexp.MustCompile(`"\s*[-+]?[\d.]+[eE][-+]?\d{4,}\s*"`)

func isError(f fault) bool { return f.kind.Severity == finding.Error }

// decode fills a typed object as the API server does. It returns false if that fails.
func decode(object map[string]any, into runtime.Object) ([]fault, bool) {
	data, _ := json.Marshal(object) // It was read from JSON.
	if endlessNumber.Match(data) {
		root, _ := document.From(object)
		if faults := mismatches(root, reflect.TypeOf(into), nil); slices.ContainsFunc(faults, isError) {
			return faults, false
		}
	}
	unknown, err := kjson.UnmarshalStrict(data, into)
	if err == nil && len(unknown) == 0 {
		return nil, true
	}
	// The decoder stops at the first wrong type, and does not say in which item of a list it is.
	root, _ := document.From(object)
	return mismatches(root, reflect.TypeOf(into), nil), err == nil
}

func mismatches(node *document.Node, want reflect.Type, path []string) (faults []fault) {
	if want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	path = slices.Clip(path)
	_, decodesItself := reflect.New(want).Interface().(json.Unmarshaler)
	switch {
	case !decodesItself && node.Kind == document.List && want.Kind() == reflect.Slice:
		for i, item := range node.Items {
			faults = append(faults, mismatches(item, want.Elem(), append(path, strconv.Itoa(i)))...)
		}
	case !decodesItself && node.Kind == document.Map && want.Kind() == reflect.Map:
		for _, key := range node.Keys {
			faults = append(faults, mismatches(node.Fields[key], want.Elem(), append(path, key))...)
		}
	case !decodesItself && node.Kind == document.Map && want.Kind() == reflect.Struct:
		known := document.FieldsOf(want)
		for _, key := range node.Keys {
			if known[key] == nil {
				faults = append(faults, unknownField(append(path, key), sortedKeys(known)))
			} else {
				faults = append(faults, mismatches(node.Fields[key], known[key], append(path, key))...)
			}
		}
	default:
		data, _ := json.Marshal(node.Plain())
		endless := want == reflect.TypeFor[resource.Quantity]() && endlessNumber.Match(data)
		if endless || json.Unmarshal(data, reflect.New(want).Interface()) != nil {
			faults = append(faults, wrongType(node, want, path))
		}
	}
	return faults
}

func unknownField(path, known []string) fault {
	remedy := "Remove it, or check its indentation."
	if nearest, likely := document.Closest(path[len(path)-1], known); likely {
		remedy = fmt.Sprintf("Did you mean %q?", nearest)
	}
	return fault{UnknownField, path, "Kubernetes has no such field", remedy}
}

// wrongType does not quote the value, which may be a Secret's.
func wrongType(node *document.Node, want reflect.Type, path []string) fault {
	name := "a map"
	switch kind := want.Kind(); {
	case want == reflect.TypeFor[resource.Quantity]():
		name = "a quantity, such as 500m or 2Gi"
	case want == reflect.TypeFor[intstr.IntOrString]():
		name = "a whole number or text"
	case want == reflect.TypeFor[[]byte]():
		name = "text in base64"
	case kind == reflect.String:
		name = "text"
	case kind == reflect.Bool:
		name = "true or false"
	case kind == reflect.Int32, kind == reflect.Int64:
		name = fmt.Sprintf("a whole number of up to %d bits", want.Bits())
	case kind == reflect.Slice:
		name = "a list"
	}
	remedy := "Write " + name + "."
	switch {
	case want.Kind() == reflect.String && node.IsScalar():
		remedy = "Put it in quotes, or use --set-string."
	case node.Kind == document.String && want.Kind() <= reflect.Int64:
		remedy = "Write " + name + ", without quotes."
	}
	return fault{InvalidObject, path, "this must be " + name + ", but is " + describe(node, want), remedy}
}

func describe(node *document.Node, want reflect.Type) string {
	if want == reflect.TypeFor[resource.Quantity]() {
		return node.Quoted()
	}
	return node.Kind.String()
}
