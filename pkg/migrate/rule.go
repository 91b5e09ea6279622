package migrate

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Fate is what a rule does with its setting.
type Fate string

const (
	// IsCarried means that the setting reaches the values.
	IsCarried Fate = "carried"
	// IsObsolete means that the setting is left out, with a note.
	IsObsolete Fate = "obsolete"
	// IsUnsupported means that the setting stops the conversion when it is switched on.
	IsUnsupported Fate = "unsupported"
)

// Rule describes, for the manual, how one setting converts.
type Rule struct {
	// From is the keys that lead to the setting, below spec.
	From []string
	Fate Fate
	// To is the path in the values, where there is just one.
	To   string
	Note string
}

// Rules returns the rule of every TektonConfig setting.
func Rules() []Rule { return describe(nil, specRules()) }

func describe(path []string, rules []rule) (all []Rule) {
	for _, r := range rules {
		from := slices.Concat(path, []string{r.key})
		if r.rules == nil || r.note != "" {
			all = append(all, Rule{From: from, Fate: r.fate, To: r.to, Note: r.note})
		}
		all = append(all, describe(from, r.rules)...)
	}
	return all
}

// rule converts one key of a section.
type rule struct {
	key  string
	fate Fate
	to   string
	note string
	// convert also runs for a setting that is absent, since the operator has defaults of its own.
	convert func(*converter, setting)
	// rules are those of the keys inside. Unless convert is set, they are walked.
	rules []rule
}

// walk applies the rules to a section.
func (c *converter) walk(section setting, rules []rule) {
	if !c.is(section, document.Map) {
		section.Node = nil
	}
	keys := keysOf(rules)
	for key, s := range section.fields() {
		if !slices.Contains(keys, key) {
			c.unknown(s, key, keys)
		}
	}
	for _, r := range rules {
		if r.convert != nil {
			r.convert(c, section.get(r.key))
		} else {
			c.walk(section.get(r.key), r.rules)
		}
	}
}

func keysOf(rules []rule) []string {
	keys := make([]string, len(rules))
	for i, r := range rules {
		keys[i] = r.key
	}
	return keys
}

func section(key string, rules ...[]rule) rule {
	return rule{key: key, fate: IsCarried, rules: slices.Concat(rules...)}
}

// custom is a setting that takes more than a change of name and type.
func custom(key, to, note string, convert func(*converter, setting)) rule {
	return rule{key: key, fate: IsCarried, to: to, note: note, convert: convert}
}

// carry copies a setting to a field, in that field's type.
func carry(key, to string) rule {
	field := fieldAt(at(to))
	return custom(key, to, "", func(c *converter, s setting) {
		if !s.unset() {
			c.carry(s, field, at(to))
		}
	})
}

// orElse gives a rule the operator's default, where that is not the chart's.
func (r rule) orElse(value any) rule {
	convert := r.convert
	r.note = strings.TrimSpace(fmt.Sprintf("%s Defaults to `%v`, as under the operator.", r.note, value))
	r.convert = func(c *converter, s setting) {
		if convert(c, s); s.unset() {
			c.set(s, at(r.to), value)
		}
	}
	return r
}

// invert carries a switch that the operator states negatively.
func invert(key, to string) rule {
	return custom(key, to, "Inverted.", func(c *converter, s setting) {
		if off, ok := c.boolean(s); ok {
			c.set(s, at(to), !off)
		}
	})
}

// bound carries the settings that the operator copies, under their own names, to one target.
func bound(target string, keys ...string) (rules []rule) {
	for _, key := range keys {
		name := key
		if strings.HasPrefix(target, "env/") {
			name = strings.ToUpper(key)
		}
		field, found := bindings()[target][name]
		if !found {
			panic("no field is bound to " + name + " of " + target)
		}
		r := carry(key, field.String())
		if field.Encoding == values.AsNot {
			r.note = "Inverted."
		}
		rules = append(rules, r)
	}
	return rules
}

// obsolete leaves out a setting on which no supported version acts.
func obsolete(key, reason string) rule {
	return rule{key: key, fate: IsObsolete, note: sentence(reason), convert: func(c *converter, s setting) {
		if !s.unset() {
			c.leaveOut(s, obsoleteSetting, reason, "")
		}
	}}
}

// absent leaves out the settings of something that is not installed. The operator's own defaults get no finding.
func absent(reason string, keys ...string) (rules []rule) {
	for _, key := range keys {
		rules = append(rules,
			rule{key: key, fate: IsObsolete, note: sentence(reason), convert: func(c *converter, s setting) {
				if s.IsBlank() || s.Scalar == false {
					c.pass(s, reason)
				} else {
					c.leaveOut(s, notCarried, reason, "")
				}
			}})
	}
	return rules
}

func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }

// bindings has the fields of the values by their target and key.
var bindings = sync.OnceValue(func() map[string]map[string]values.Field {
	byTarget := map[string]map[string]values.Field{}
	for _, field := range values.Fields() {
		if field.Target == "" {
			continue
		}
		if byTarget[field.Target] == nil {
			byTarget[field.Target] = map[string]values.Field{}
		}
		byTarget[field.Target][field.Key] = field
	}
	return byTarget
})

var fieldsByPath = sync.OnceValue(func() map[string]values.Field {
	byPath := map[string]values.Field{}
	for _, field := range values.Fields() {
		byPath[field.String()] = field
	}
	return byPath
})

func fieldAt(path target) values.Field {
	field, found := fieldsByPath()[path.String()]
	if !found {
		panic("the values have no field " + path.String())
	}
	return field
}
