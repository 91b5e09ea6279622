package document

import (
	"fmt"
	"math"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const (
	maxDepth = 200
	// nodeCost is about what a node takes in memory beside its text, so that
	// aliases to many small values count as much as aliases to few large ones.
	nodeCost = 64
)

// resolved is a node with the size and height it has once its aliases are expanded.
type resolved struct {
	node         *Node
	cost, height int
}

func (r *resolved) include(child *resolved) {
	r.cost += child.cost
	r.height = max(r.height, child.height+1)
}

// resolver turns the parser's nodes into ours. It resolves an anchor once and
// only counts its uses, so an alias bomb is refused without being expanded.
type resolver struct {
	anchors   map[*yaml.Node]*resolved
	aliasCost int
}

func (r *resolver) resolve(source *yaml.Node, depth int) (result *resolved, problem *finding.Finding) {
	switch {
	case depth > maxDepth:
		return nil, tooDeep(source)
	case source.Kind == yaml.AliasNode:
		return r.alias(source, depth)
	case source.Kind == yaml.SequenceNode:
		result, problem = r.list(source, depth)
	case source.Kind == yaml.MappingNode:
		result, problem = r.mapping(source, depth)
	default:
		result, problem = scalar(source)
	}
	if source.Anchor != "" {
		r.anchors[source] = result
	}
	return result, problem
}

func tooDeep(source *yaml.Node) *finding.Finding {
	return refuse(InputTooLarge, source.Line, fmt.Sprintf("values are nested more than %d levels deep", maxDepth),
		"Check that this is the right file.")
}

func (r *resolver) alias(source *yaml.Node, depth int) (*resolved, *finding.Finding) {
	target := r.anchors[source.Alias]
	if target == nil {
		return nil, refuse(InvalidSyntax, source.Line, fmt.Sprintf("the alias *%s is inside its own anchor", source.Value),
			"Use an alias only after the end of the value that it names.")
	}
	if r.aliasCost += target.cost; r.aliasCost > MaxSize {
		return nil, refuse(InputTooLarge, source.Line, fmt.Sprintf("aliases expand to more than %d MiB", MaxSize>>20),
			"Remove the anchors that are built from other anchors.")
	}
	if depth+target.height > maxDepth {
		return nil, tooDeep(source)
	}
	return target, nil
}

func (r *resolver) list(source *yaml.Node, depth int) (*resolved, *finding.Finding) {
	list := &resolved{node: &Node{Kind: List, Line: source.Line}, cost: nodeCost}
	for _, content := range source.Content {
		item, problem := r.resolve(content, depth+1)
		if problem != nil {
			return nil, problem
		}
		list.include(item)
		list.node.Items = append(list.node.Items, item.node)
	}
	return list, nil
}

// mapping applies merge keys where they stand, as Helm and kubectl do: unlike
// in the YAML specification, a merge replaces the keys written above it.
func (r *resolver) mapping(source *yaml.Node, depth int) (*resolved, *finding.Finding) {
	result := &resolved{node: NewMap(source.Line), cost: nodeCost}
	written := map[string]int{}
	for i := 0; i < len(source.Content); i += 2 {
		keySource := source.Content[i]
		key, problem := r.key(keySource, depth)
		if problem != nil {
			return nil, problem
		}
		value, problem := r.resolve(source.Content[i+1], depth+1)
		if problem != nil {
			return nil, problem
		}
		result.include(value)
		result.cost += len(key)
		if keySource.ShortTag() == "!!merge" {
			if !result.node.merge(value.node) {
				return nil, refuse(InvalidSyntax, keySource.Line, "<< merges "+value.node.Kind.String(),
					"Give it a map, or a list of maps.")
			}
			continue
		}
		if first, taken := written[key]; taken {
			return nil, refuse(DuplicateKey, keySource.Line, fmt.Sprintf("the key %q is already on line %d", key, first),
				"Join the two, or remove one. Helm and kubectl would use only the last.")
		}
		written[key] = keySource.Line
		field := *value.node
		field.Line = keySource.Line
		result.node.Put(key, &field)
	}
	return result, nil
}

func (r *resolver) key(source *yaml.Node, depth int) (string, *finding.Finding) {
	key, problem := r.resolve(source, depth+1)
	if problem != nil {
		return "", problem
	}
	if !key.node.IsScalar() {
		// To YAML, {{ name }} is a map whose key is a map.
		return "", refuse(InvalidSyntax, source.Line,
			"a key is "+key.node.Kind.String()+", which is how YAML reads an unfilled {{ placeholder }}",
			"Fill in the placeholder, or quote the value if the braces belong to it.")
	}
	// With such an indentation the key would belong to another section, and its setting be lost.
	if source.Style == 0 && strings.HasPrefix(key.node.Text, "\u00a0") {
		return "", refuse(InvalidSyntax, source.Line, noBreakSpace, plainSpaces)
	}
	return fmt.Sprint(key.node.Scalar), nil
}

// merge copies the fields of a map, or of a list of maps of which the first wins.
func (n *Node) merge(from *Node) bool {
	sources := from.Items
	if from.Kind != List {
		sources = []*Node{from}
	}
	for i := len(sources) - 1; i >= 0; i-- {
		if sources[i].Kind != Map {
			return false
		}
		for _, key := range sources[i].Keys {
			n.Put(key, sources[i].Fields[key])
		}
	}
	return true
}

// booleans are those of YAML 1.1, which Helm and kubectl read, beside true and false.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

func scalar(source *yaml.Node) (*resolved, *finding.Finding) {
	node := &Node{Kind: String, Line: source.Line, Scalar: source.Value, Text: source.Value}
	result := &resolved{node: node, cost: nodeCost + len(source.Value)}
	if value, known := booleans[source.Value]; known && (source.Style == 0 || source.Tag == "!!bool") {
		node.Kind, node.Scalar = Bool, value
		return result, nil
	}
	var err error
	switch source.ShortTag() {
	case "!!null":
		*node = Node{Line: source.Line}
	case "!!bool":
		node.Kind, err = Bool, source.Decode(&node.Scalar)
	case "!!binary":
		err = source.Decode(&node.Text)
		node.Scalar = node.Text
	case "!!int", "!!float":
		node.Kind = Number
		node.Scalar, err = number(source)
	}
	if err != nil {
		// The decoder's own message would quote the value, which may be a secret.
		return nil, refuse(InvalidSyntax, source.Line, "the value is not a "+source.ShortTag()+" that JSON can hold",
			"Correct it, or quote it.")
	}
	return result, nil
}

// number gives whole numbers one type however they are written, as JSON does.
func number(source *yaml.Node) (any, error) {
	var real float64
	if err := source.Decode(&real); err != nil {
		return nil, err
	}
	if math.IsInf(real, 0) || math.IsNaN(real) {
		return nil, fmt.Errorf("%v is not finite", real)
	}
	var whole int64
	if real == math.Trunc(real) && math.Abs(real) < math.MaxInt64 && source.Decode(&whole) == nil {
		return whole, nil
	}
	return real, nil
}
