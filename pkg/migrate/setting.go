package migrate

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// setting is a value of the input, or the absence of one, and where it stands.
type setting struct {
	*document.Node
	path string
	// line is that of the nearest section, for a setting that is absent.
	line int
	// object names the resource, if it is not the TektonConfig.
	object string
}

func (s setting) get(keys ...string) setting {
	for _, key := range keys {
		s = s.child(s.Get(key), strings.TrimPrefix(s.path+"."+key, "."))
	}
	return s
}

func (s setting) child(node *document.Node, path string) setting {
	s.Node, s.path = node, path
	if node != nil {
		s.line = node.Line
	}
	return s
}

// unset reports whether the operator sees no value: it treats an empty string as unset.
func (s setting) unset() bool { return s.IsNull() || s.Kind == document.String && s.Text == "" }

func (s setting) fields() iter.Seq2[string, setting] {
	return func(yield func(string, setting) bool) {
		for i := 0; s.Node != nil && i < len(s.Keys) && yield(s.Keys[i], s.get(s.Keys[i])); i++ {
		}
	}
}

func (s setting) items() []setting {
	if s.Node == nil {
		return nil
	}
	items := make([]setting, len(s.Items))
	for i, item := range s.Items {
		items[i] = s.child(item, fmt.Sprintf("%s[%d]", s.path, i))
	}
	return items
}

// The readers below take booleans and numbers quoted or bare. They return
// false for a setting that is unset, and for a wrong one, which they report.

func (c *converter) boolean(s setting) (value, ok bool) {
	if s.unset() {
		return false, false
	}
	value, err := strconv.ParseBool(strings.TrimSpace(fmt.Sprint(s.Scalar)))
	return value, err == nil || c.wrongType(s, "true or false")
}

func (c *converter) integer(s setting) (int64, bool) {
	if s.unset() {
		return 0, false
	}
	value, err := strconv.ParseInt(strings.TrimSpace(fmt.Sprint(s.Scalar)), 10, 64)
	return value, err == nil || c.wrongType(s, "a whole number")
}

func (c *converter) number(s setting) (float64, bool) {
	if s.unset() {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(fmt.Sprint(s.Scalar)), 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value) || c.wrongType(s, "a number")
}

func (c *converter) text(s setting) (string, bool) {
	if s.unset() {
		return "", false
	}
	return s.Text, s.IsScalar() || c.wrongType(s, "text")
}

// is reports whether the setting is a map or a list, as asked.
func (c *converter) is(s setting, kind document.Kind) bool {
	return !s.unset() && (s.Kind == kind || c.wrongType(s, kind.String()))
}

// wrongType always returns false.
func (c *converter) wrongType(s setting, want string) bool {
	remedy := "Write " + want + " here, or remove the setting."
	if strings.ContainsAny(s.Text, "<${%") {
		remedy = "Fill in the placeholder, or convert the file that your templates produce."
	}
	c.refuse(s, invalidSetting, fmt.Sprintf("this must be %s, but is %s", want, s.Quoted()), remedy)
	return false
}
