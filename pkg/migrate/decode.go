package migrate

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// carry writes a setting as a value of the field's type.
func (c *converter) carry(s setting, field values.Field, to target) {
	if !c.knows(field) {
		c.leaveOut(s, ignoredSetting, "release "+c.release+" does not know this setting", "")
	} else if value, ok := c.decode(s, field); ok {
		c.set(s, to, value)
	}
}

// knows reports whether the version that will run has a field.
func (c *converter) knows(field values.Field) bool {
	return field.Since == "" || !c.runsBefore(field.Since)
}

// decode undoes the encoding in which a component reads the field.
func (c *converter) decode(s setting, field values.Field) (any, bool) {
	switch field.Encoding {
	case values.AsNot:
		on, ok := c.boolean(s)
		return !on, ok
	case values.AsMinutes:
		minutes, ok := c.integer(s)
		return duration(minutes, 'm'), ok
	case values.AsDays:
		text, ok := c.text(s)
		if _, err := strconv.Atoi(text); err == nil {
			text += "d"
		}
		return text, ok
	case values.AsYAML:
		return c.embedded(s)
	case values.AsPairs:
		return c.pairs(s, ",")
	case values.AsQuery:
		return c.pairs(s, "&")
	}
	switch kind := field.Type.Kind(); {
	case kind == reflect.Bool:
		return c.boolean(s)
	case kind == reflect.Int32, kind == reflect.Int64:
		return c.integer(s)
	case kind == reflect.Float64:
		return c.number(s)
	case field.Type == reflect.TypeFor[values.Duration]() && strings.HasPrefix(field.Target, "flag/"):
		// The operator stores these as Go prints them. Any other text is for the schema to refuse.
		text, ok := c.text(s)
		if parsed, err := time.ParseDuration(text); err == nil && parsed.Abs() >= time.Millisecond {
			text = parsed.String()
		}
		return text, ok
	case kind == reflect.String:
		text, ok := c.text(s)
		return spelling(text, field.Enum), ok || s.unset()
	case field.Type == reflect.TypeFor[[]string]():
		return c.words(s, field.Enum)
	default:
		node := c.shape(s, field.Type)
		if node == nil || isZero(node) {
			c.pass(s, "it is empty")
			return nil, false
		}
		return node.Plain(), true
	}
}

// duration writes a count of minutes or seconds in the largest unit that is exact.
func duration(count int64, unit byte) string {
	const larger = "smh"
	for i := strings.IndexByte(larger, unit); i < len(larger)-1 && count > 0 && count%60 == 0; i++ {
		count, unit = count/60, larger[i+1]
	}
	return fmt.Sprintf("%d%c", count, unit)
}

// spelling follows the components, which ignore case in their enums.
func spelling(text string, enum []string) string {
	if i := slices.IndexFunc(enum, func(word string) bool { return strings.EqualFold(word, text) }); i >= 0 {
		return enum[i]
	}
	return text
}

// words reads a list, or text with commas.
func (c *converter) words(s setting, enum []string) ([]any, bool) {
	items := []setting{s}
	if s.Node != nil && s.Kind == document.List {
		items = s.items()
	}
	words := []any{}
	for _, item := range items {
		text, ok := c.text(item)
		if !ok && !item.unset() {
			return nil, false
		}
		for word := range strings.SplitSeq(text, ",") {
			if word = strings.TrimSpace(word); word != "" {
				words = append(words, spelling(word, enum))
			}
		}
	}
	return words, true
}

// embedded reads a map, or text that holds one as YAML.
func (c *converter) embedded(s setting) (any, bool) {
	if s.Kind != document.String {
		return s.Plain(), c.is(s, document.Map)
	}
	documents, findings := document.Read("", []byte(s.Text))
	switch {
	case findings.HasErrors():
		c.refuse(s, invalidSetting,
			fmt.Sprintf("in line %d of this text: %s", max(1, findings[0].Place.Line), findings[0].Cause), findings[0].Remedy)
		return nil, false
	case len(documents) == 0:
		c.pass(s, "it is empty")
		return nil, false
	case len(documents) > 1 || documents[0].Kind != document.Map:
		return nil, c.wrongType(s, "a map, or one as YAML text")
	}
	return documents[0].Plain(), true
}

// pairs reads text such as a=1,b=2.
func (c *converter) pairs(s setting, separator string) (any, bool) {
	text, ok := c.text(s)
	pairs := map[string]any{}
	for pair := range strings.SplitSeq(text, separator) {
		name, value, found := strings.Cut(strings.TrimSpace(pair), "=")
		if _, repeated := pairs[name]; ok && (!found || repeated) {
			return nil, c.wrongType(s, "pairs with different names, such as a=1"+separator+"b=2")
		}
		pairs[name] = value
	}
	return pairs, ok
}

// setKey writes one key of a ConfigMap that the chart renders: to the field
// that is bound to it, or else as an override.
func (c *converter) setKey(s setting, configMap, key string) {
	field, typed := bindings()["ConfigMap/"+configMap][key]
	if typed && c.knows(field) && (!s.unset() || holdsEmptyText(field)) {
		c.remove(target{"overrides", "ConfigMap/" + configMap, "data", key})
		c.carry(s, field, field.Path)
	} else if text, ok := c.text(s); ok || s.unset() {
		c.set(s, target{"overrides", "ConfigMap/" + configMap, "data", key}, text)
	}
}

func holdsEmptyText(field values.Field) bool {
	return field.Encoding == values.AsList ||
		field.Type == reflect.TypeFor[string]() && field.Enum == nil && field.Encoding == values.AsText
}

// addByName appends variables, volumes or containers to a list. One of the same name is replaced.
func (c *converter) addByName(s setting, to target) {
	if s.Node == nil {
		return
	}
	list, _ := c.written(to).([]any)
	index := map[any]int{}
	for i, item := range list {
		index[item.(map[string]any)["name"]] = i
	}
	for _, item := range s.items() {
		i, replaces := index[item.Get("name").Plain()]
		if !replaces {
			i, list = len(list), append(list, nil)
		}
		index[item.Get("name").Plain()], list[i] = i, item.Plain()
		c.origins[fmt.Sprintf("%s[%d]", to, i)] = c.place(item)
	}
	if len(list) > 0 {
		c.set(s, to, list)
	}
}

func (c *converter) addVariables(s setting, block target) {
	c.addByName(shapeAs[[]corev1.EnvVar](c, s), block.with("env"))
}
