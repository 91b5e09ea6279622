package migrate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// target is a path in the values.
type target []string

func at(dotted string) target { return strings.Split(dotted, ".") }

// with appends keys, which may hold dots.
func (t target) with(keys ...string) target { return slices.Concat(t, keys) }

func (t target) String() string { return strings.Join(t, ".") }

// converter is the state of one conversion.
type converter struct {
	file    string
	spec    setting
	options Options
	// given is what the options set.
	given *document.Node
	// release is the version that will run, or "" for the newest. source is the operator's version, or "" if unknown.
	release, source string
	namespace       string
	// noCommunityTasks is true if the TektonConfig disables the community Tasks, so their absence needs no note.
	noCommunityTasks bool
	// kubernetesBuild says that upstream's operator for Kubernetes wrote the TektonConfig.
	kubernetesBuild bool

	defaults *document.Node
	out      map[string]any
	// origins has the setting that each value came from.
	origins  map[string]finding.Place
	steps    []step
	findings finding.List
	refused  map[finding.Place]bool
	// postponed are the options blocks, which win over the settings beside them.
	postponed []func()
}

func newConverter(file string, config *document.Node, options Options) *converter {
	defaults, err := document.From(values.Defaults())
	if err != nil {
		panic(err) // The defaults are plain data.
	}
	// Sets that do not parse are reported when the values are validated.
	given := map[string]any{}
	document.Merge(given, options.Base)
	_ = options.Sets.ApplyTo(given)
	givenNode, _ := document.From(given)
	return &converter{
		given: givenNode,
		file:  file, spec: setting{Node: config, line: config.Line}.get("spec"), options: options, defaults: defaults,
		out: map[string]any{}, origins: map[string]finding.Place{}, refused: map[finding.Place]bool{},
	}
}

func (c *converter) place(s setting) finding.Place {
	return finding.Place{File: c.file, Line: s.line, Object: s.object, Path: s.path}
}

// set writes a value, and remembers the setting that it came from.
func (c *converter) set(from setting, to target, value any) {
	parent := c.out
	for _, key := range to[:len(to)-1] {
		child, exists := parent[key].(map[string]any)
		if !exists {
			child = map[string]any{}
			parent[key] = child
		}
		parent = child
	}
	parent[to[len(to)-1]] = value
	for end := len(to); end > 0; end-- {
		// A finding about a whole section is attributed to the section's first setting.
		path := to[:end].String()
		if _, known := c.origins[path]; end == len(to) || !known {
			c.origins[path] = c.place(from)
		}
	}
	if from.Node != nil {
		c.steps = append(c.steps, step{from: c.place(from), to: to})
	}
}

// written returns what the conversion has put at a path, or nil.
func (c *converter) written(path target) any {
	var value any = c.out
	for _, key := range path {
		parent, _ := value.(map[string]any)
		value = parent[key]
	}
	return value
}

// effective returns what is written at a path, or else the chart's default.
func (c *converter) effective(path target) any {
	if value := c.written(path); value != nil {
		return value
	}
	return c.defaults.Get(path...).Plain()
}

func (c *converter) isOn(dotted string) bool { return c.effective(at(dotted)) == true }

// remove deletes a value, and the sections that it leaves empty.
func (c *converter) remove(path target) {
	for ; len(path) > 0; path = path[:len(path)-1] {
		parent, _ := c.written(path[:len(path)-1]).(map[string]any)
		if delete(parent, path[len(path)-1]); len(parent) > 0 {
			return
		}
	}
}

func (c *converter) dropDefaults() {
	extra, _ := c.written(at("pipelinesAsCode.extraControllers")).(map[string]any)
	defaults, _ := document.From(values.PACControllerDefaults())
	for _, controller := range extra {
		dropEqual(controller.(map[string]any), defaults)
	}
	dropEqual(c.out, c.defaults)
}

func dropEqual(section map[string]any, defaults *document.Node) {
	for key, value := range section {
		standard := defaults.Get(key)
		if standard == nil {
			continue
		}
		if inner, isSection := value.(map[string]any); isSection {
			if dropEqual(inner, standard); len(inner) == 0 {
				delete(section, key)
			}
		} else if reflect.DeepEqual(value, standard.Plain()) {
			delete(section, key)
		}
	}
}

func (c *converter) report(s setting, kind finding.Kind, cause, remedy string) {
	c.findings.Add(kind.At(c.place(s), cause, remedy))
}

// refuse reports an error once, however many rules read the setting.
func (c *converter) refuse(s setting, kind finding.Kind, cause, remedy string) {
	if place := c.place(s); !c.refused[place] {
		c.refused[place] = true
		c.report(s, kind, cause, remedy)
	}
}

// leaveOut reports a setting that does not reach the values.
func (c *converter) leaveOut(s setting, kind finding.Kind, cause, remedy string) {
	c.report(s, kind, cause, remedy)
	c.pass(s, cause)
}

// pass leaves out a setting that has no effect, without a finding. Only the trace mentions it.
func (c *converter) pass(s setting, reason string) {
	if s.Node != nil {
		c.steps = append(c.steps, step{from: c.place(s), reason: reason})
	}
}

func (c *converter) unknown(s setting, key string, known []string) {
	nearest, likely := document.Closest(key, known)
	remedy := fmt.Sprintf("Remove it. The nearest real key is %q.", nearest)
	if likely {
		remedy = fmt.Sprintf("Did you mean %q? It has had no effect so far, so check before you rename it.", nearest)
	}
	c.leaveOut(s, unknownSetting, fmt.Sprintf("the operator does not know %q and drops it", key), remedy)
}
