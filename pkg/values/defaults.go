package values

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// Defaults returns the chart's defaults. A field that is unset in them is left
// to the component, or to the template that its comment describes.
func Defaults() Values {
	defaults := defaultsOf[Values]()
	if agentImage != "" {
		defaults.Agent.Image = new(agentImage)
	}
	return defaults
}

var defaultsTree = sync.OnceValue(func() *document.Node { return must(document.From(Defaults())) })

// defaultOf returns the default of a field, or nil. An extra controller has the settings of the main one.
func defaultOf(field Field) *document.Node {
	if i := slices.Index(field.Path, AnyName); i >= 0 && field.Path[0] == "pipelinesAsCode" {
		return defaultsTree().Get(field.Path[0]).Get(field.Path[i+1:]...)
	}
	return defaultsTree().Get(field.Path...)
}

// agentImage is set by the linker in a published build, whose values.yaml gets the same image.
var agentImage string

// PACControllerDefaults returns the defaults of each of pipelinesAsCode.extraControllers.
func PACControllerDefaults() PACController { return defaultsOf[PACController]() }

func defaultsOf[T any]() T {
	var section T
	setDefaults(reflect.ValueOf(&section).Elem())
	return section
}

func setDefaults(section reflect.Value) {
	for member, value := range section.Fields() {
		if isSection(member.Type) {
			setDefaults(value)
		}
		text, has := member.Tag.Lookup("default")
		switch {
		case !has:
		case member.Type.Kind() == reflect.Pointer && member.Type.Elem().Kind() == reflect.String:
			value.Set(reflect.New(member.Type.Elem()))
			value.Elem().SetString(text)
		// Nearly all defaults are among the next two cases, and a YAML parser for each would slow every command.
		case member.Type == reflect.TypeFor[*bool]() && (text == "true" || text == "false"):
			value.Set(reflect.ValueOf(new(text == "true")))
		case json.Unmarshal([]byte(text), value.Addr().Interface()) == nil:
		default:
			if err := yaml.UnmarshalStrict([]byte(text), value.Addr().Interface()); err != nil {
				panic(fmt.Sprintf("default of %s.%s: %v", section.Type(), member.Name, err))
			}
		}
	}
}
