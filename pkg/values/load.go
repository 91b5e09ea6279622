package values

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release/setflags"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Source is the content of a file, and the name by which findings call it.
type Source struct {
	Name string
	Data []byte
}

// Sets are the arguments of Helm's --set, --set-string and --set-json.
type Sets struct {
	Values, Strings, JSON []string
}

// Load reads files that each hold the chart's values or an OpenShiftPipelineConfig, merges them and the sets as Helm
// does, and reports every problem at once. The Config is nil if any of them is an error.
func Load(sources []Source, sets Sets) (*Config, finding.List) {
	return Validator{}.Load(sources, sets)
}

// Load is like the function Load, but uses this validator's schema.
func (v Validator) Load(sources []Source, sets Sets) (*Config, finding.List) {
	var layers []layer
	var findings finding.List
	for _, source := range sources {
		next, found := readLayer(source)
		layers = append(layers, next)
		findings.Add(found...)
	}
	if findings.HasErrors() {
		return nil, findings
	}
	config, found := v.build(layers, sets)
	return config, append(findings, found...)
}

// FromMap is Load for values that are already parsed, such as those of a
// release. Findings name origin as their object.
func FromMap(origin string, values map[string]any, sets ...Sets) (*Config, finding.List) {
	return Validator{}.FromMap(origin, values, sets...)
}

// FromMap is like the function FromMap, but uses this validator's schema.
func (v Validator) FromMap(origin string, values map[string]any, sets ...Sets) (*Config, finding.List) {
	place := finding.Place{Object: origin}
	root, err := document.From(values)
	if err != nil {
		return nil, finding.List{NotAConfiguration.At(place, err.Error(), "")}
	}
	return v.build([]layer{{place: place, root: root}}, sets...)
}

// With returns the configuration with more sets applied.
func (c *Config) With(sets Sets) (*Config, finding.List) {
	return c.validator.validated(slices.Clone(c.layers), c.Map(), sets)
}

func readLayer(source Source) (layer, finding.List) {
	result := layer{place: finding.Place{File: source.Name}}
	documents, findings := document.Read(source.Name, source.Data)
	if findings.HasErrors() {
		return result, findings
	}
	report := func(kind finding.Kind, node *document.Node, cause, remedy string) {
		findings.Add(kind.At(finding.Place{File: source.Name, Line: node.Line}, cause, remedy))
	}
	objects := document.Objects(documents)
	resources := ofKind(objects, Kind)
	switch {
	case len(documents) == 0:
		report(EmptyConfiguration, &document.Node{}, "the file sets nothing",
			"Write {} in it if the defaults are what you want.")
	case len(resources) > 1:
		report(NotAConfiguration, resources[1],
			fmt.Sprintf("this is another %s, after the one on line %d", Kind, resources[0].Line),
			"Keep one: a cluster has only one.")
	case len(resources) == 1:
		result.root, result.prefix = resources[0], []string{"spec"}
		findings.Add(checkResource(source.Name, result.root)...)
		findings.Add(checkBeside(source.Name, objects)...)
	case len(ofKind(objects, "TektonConfig")) > 0:
		report(NotAConfiguration, ofKind(objects, "TektonConfig")[0],
			"this is a TektonConfig, not the chart's values or an "+Kind,
			"Convert it first, with `helm osp migrate -f`.")
	case documents[0].Kind != document.Map || documents[0].Get("kind") != nil:
		report(NotAConfiguration, documents[0], "the file holds "+document.Describe(objects),
			"Give the chart's values, or an "+Kind+".")
	case len(documents) > 1:
		report(NotAConfiguration, documents[1], "a second document of values starts here, which not every Helm version reads",
			"Join the documents, or give each as a file of its own.")
	default:
		result.root = documents[0]
	}
	return result, append(findings, document.CheckSize(result.place, result.root)...)
}

// checkBeside reports the other documents in the file of an OpenShiftPipelineConfig, because none of them is
// installed.
func checkBeside(file string, objects []*document.Node) finding.List {
	others := slices.DeleteFunc(slices.Clone(objects), func(o *document.Node) bool { return o.TextAt("kind") == Kind })
	if len(others) == 0 {
		return nil
	}
	f := IgnoredDocument.At(finding.Place{File: file, Line: others[0].Line},
		"only the "+Kind+" is read, and not "+document.Describe(others), "")
	if settings := slices.Concat(ofKind(others, ""), ofKind(others, "TektonConfig")); len(settings) > 0 {
		f.Severity, f.Place.Line = finding.Warning, settings[0].Line
		f.Remedy = "Move the settings that should take effect under its spec."
	}
	return finding.List{f}
}

func ofKind(objects []*document.Node, kind string) []*document.Node {
	return slices.DeleteFunc(slices.Clone(objects), func(object *document.Node) bool {
		return object.TextAt("kind") != kind
	})
}

// checkResource checks what surrounds the values in an OpenShiftPipelineConfig.
func checkResource(file string, resource *document.Node) (findings finding.List) {
	report := func(kind finding.Kind, cause, remedy string, path ...string) {
		nearest, _ := resource.Nearest(path...)
		findings.Add(kind.At(finding.Place{File: file, Line: nearest.Line, Path: resource.PathText(path...)}, cause, remedy))
	}
	if version := resource.Get("apiVersion"); resource.TextAt("apiVersion") != APIVersion {
		report(InvalidValue, "the API version is "+version.Quoted(), "Write "+APIVersion+".", "apiVersion")
	}
	if name := resource.Get("metadata", "name"); resource.TextAt("metadata", "name") != ResourceName {
		report(InvalidValue, "the name is "+name.Quoted(), "Name it "+ResourceName+": a cluster has only that one.",
			"metadata", "name")
	}
	if spec := resource.Get("spec"); !spec.IsNull() && spec.Kind != document.Map {
		report(InvalidValue, "this must be a map, but is "+spec.Quoted(), "Put the chart's values under it.", "spec")
	}
	for _, key := range resource.Keys {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "spec", "status"}, key) {
			report(UnknownKey, "this is outside spec", "Indent it under spec, or remove it.", key)
		}
	}
	return findings
}

func (v Validator) build(layers []layer, sets ...Sets) (*Config, finding.List) {
	merged := map[string]any{}
	for _, layer := range layers {
		section, _ := layer.root.Get(layer.prefix...).Plain().(map[string]any)
		document.Merge(merged, section)
	}
	return v.validated(layers, merged, sets...)
}

func (v Validator) validated(layers []layer, merged map[string]any, sets ...Sets) (*Config, finding.List) {
	for _, set := range sets {
		place := finding.Place{File: "--set"}
		// Apply the flags twice: to the merged values, so that an index can refer to a list from a file, and to an
		// empty map, to learn which values they set.
		alone, before := map[string]any{}, must(document.From(merged))
		for _, into := range []map[string]any{merged, alone} {
			if err := set.ApplyTo(into); err != nil {
				return nil, finding.List{
					InvalidSet.At(place, err.Error(), `Write key=value, with \ before a comma or a dot that belongs to the text.`),
				}
			}
		}
		root := must(document.From(alone))
		if findings := document.CheckSize(place, root); findings != nil {
			return nil, findings
		}
		layers = append(layers, layer{place: place, root: root})
		removeUnset(merged, before, nil)
	}
	config := &Config{validator: v, layers: layers, user: must(document.From(merged))}
	findings := config.validate()
	if findings.HasErrors() {
		return nil, findings
	}
	return config, findings
}

// ApplyTo writes the sets into values, in Helm's order of the flags.
func (s Sets) ApplyTo(values map[string]any) error {
	return setflags.Apply(values, s.JSON, s.Values, s.Strings)
}

// withDefaults decodes values that the schema accepts, over the chart's defaults.
func withDefaults(user map[string]any) (effective Values, err error) {
	merged := defaultsTree().Plain().(map[string]any)
	if extra := sectionAt(user, "pipelinesAsCode", "extraControllers"); extra != nil {
		for name := range extra {
			sectionAt(merged, "pipelinesAsCode", "extraControllers")[name] = plain(PACControllerDefaults())
		}
	}
	document.Merge(merged, user)
	err = json.Unmarshal(must(json.Marshal(merged)), &effective)
	return effective, err
}

func plain(section any) map[string]any { return must(document.From(section)).Plain().(map[string]any) }

func sectionAt(section map[string]any, path ...string) map[string]any {
	for _, key := range path {
		section, _ = section[key].(map[string]any)
	}
	return section
}
