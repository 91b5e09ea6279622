package values

import (
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Config is a valid configuration that knows where each of its values was written.
type Config struct {
	validator Validator
	layers    []layer
	// user is the layers merged.
	user      *document.Node
	effective Values
}

// layer is one file, or the --set flags.
type layer struct {
	// place has the layer's file or object.
	place finding.Place
	// root is the whole document, and prefix leads from it to the values.
	root   *document.Node
	prefix []string
}

// Map returns a copy of what the user set, for Helm or for the spec of the resource.
func (c *Config) Map() map[string]any { return c.user.Plain().(map[string]any) }

// Effective returns what the user set, merged over the defaults. Callers must not change it.
func (c *Config) Effective() Values { return c.effective }

// Place says where a value was last set. For a value that was not set, the
// line is that of the nearest section that was. A list index is a key: "0".
func (c *Config) Place(path ...string) finding.Place {
	place, deepest := finding.Place{Path: c.user.PathText(path...)}, 0
	for _, layer := range c.layers {
		node, depth := layer.root.Get(layer.prefix...).Nearest(path...)
		if depth > 0 && depth >= deepest {
			place, deepest = layer.place, depth
			place.Line, place.Path = node.Line, layer.root.PathText(slices.Concat(layer.prefix, path)...)
		}
	}
	return place
}
