// Package document is the one reader of the YAML and JSON that users write. It
// gives each value the meaning it has for Helm and kubectl, and keeps its line.
package document

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	kjson "k8s.io/apimachinery/pkg/util/json"
)

// Kind is the JSON type of a node.
type Kind int

// The kinds of node.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Map
)

// String names the kind as a message to a user would.
func (k Kind) String() string {
	return [...]string{"empty", "a boolean", "a number", "text", "a list", "a map"}[k]
}

// Node is a value in a document, with anchors and merge keys resolved. Nodes
// share their children where the file uses an alias, so they are read-only.
// The methods accept a nil node, which stands for an absent value.
type Node struct {
	Kind Kind
	// Line is the line of the node's key, or else of the node itself.
	Line int
	// Scalar is a bool, an int64, a float64 or a string.
	Scalar any
	// Text is a scalar as it was written: 1.10 stays "1.10".
	Text  string
	Items []*Node
	// Keys are a map's keys, in the file's order.
	Keys   []string
	Fields map[string]*Node
}

// NewMap returns an empty map, to be filled with Put.
func NewMap(line int) *Node { return &Node{Kind: Map, Line: line, Fields: map[string]*Node{}} }

// Put sets a field of a map that is being built.
func (n *Node) Put(key string, value *Node) {
	if n.Fields[key] == nil {
		n.Keys = append(n.Keys, key)
	}
	n.Fields[key] = value
}

// Get follows map keys and list indexes, and returns nil where there is none.
func (n *Node) Get(path ...string) *Node {
	if found, depth := n.Nearest(path...); depth == len(path) {
		return found
	}
	return nil
}

// Nearest follows a path as far as it exists, and says how far that is.
func (n *Node) Nearest(path ...string) (*Node, int) {
	for depth, key := range path {
		child := n.child(key)
		if child == nil {
			return n, depth
		}
		n = child
	}
	return n, len(path)
}

func (n *Node) child(key string) *Node {
	if n == nil {
		return nil
	}
	if n.Kind != List {
		return n.Fields[key]
	}
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(n.Items) {
		return n.Items[i]
	}
	return nil
}

// TextAt returns the text of the scalar at a path, or "".
func (n *Node) TextAt(path ...string) string {
	if found := n.Get(path...); found != nil {
		return found.Text
	}
	return ""
}

// Texts returns the text of each item of a list.
func (n *Node) Texts() (texts []string) {
	for i := 0; n != nil && i < len(n.Items); i++ {
		texts = append(texts, n.Items[i].Text)
	}
	return texts
}

// Walk visits the node and then all below it, in order. The path is valid only during its visit.
func (n *Node) Walk(visit func(path []string, node *Node)) {
	n.walk(make([]string, 0, maxDepth), visit)
}

func (n *Node) walk(path []string, visit func([]string, *Node)) {
	if n == nil {
		return
	}
	visit(slices.Clip(path), n)
	for i, item := range n.Items {
		item.walk(append(path, strconv.Itoa(i)), visit)
	}
	for _, key := range n.Keys {
		n.Fields[key].walk(append(path, key), visit)
	}
}

// IsNull reports whether the value is absent or null.
func (n *Node) IsNull() bool { return n == nil || n.Kind == Null }

// IsScalar reports whether the value is a boolean, a number or text.
func (n *Node) IsScalar() bool { return n != nil && n.Scalar != nil }

// IsBlank reports whether the value holds nothing but nulls, empty text and
// empty collections.
func (n *Node) IsBlank() bool {
	if n.IsNull() {
		return true
	}
	for _, field := range n.Fields {
		if !field.IsBlank() {
			return false
		}
	}
	return n.Text == "" && len(n.Items) == 0
}

// Plain returns a copy of the value as maps, slices and scalars.
func (n *Node) Plain() any {
	switch {
	case n.IsNull():
		return nil
	case n.Kind == List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Plain()
		}
		return items
	case n.Kind == Map:
		fields := make(map[string]any, len(n.Fields))
		for key, field := range n.Fields {
			fields[key] = field.Plain()
		}
		return fields
	default:
		return n.Scalar
	}
}

// From turns a Go value into the node of its JSON form, which has no lines.
func From(value any) (*Node, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	var plain any
	if err := kjson.Unmarshal(data, &plain); err != nil {
		return nil, err
	}
	return fromPlain(plain), nil
}

func fromPlain(value any) *Node {
	switch value := value.(type) {
	case []any:
		node := &Node{Kind: List}
		for _, item := range value {
			node.Items = append(node.Items, fromPlain(item))
		}
		return node
	case map[string]any:
		node := &Node{Kind: Map, Keys: slices.Sorted(maps.Keys(value)), Fields: make(map[string]*Node, len(value))}
		for key, field := range value {
			node.Fields[key] = fromPlain(field)
		}
		return node
	case bool:
		return &Node{Kind: Bool, Scalar: value, Text: fmt.Sprint(value)}
	case int64, float64:
		return &Node{Kind: Number, Scalar: value, Text: fmt.Sprint(value)}
	case string:
		return &Node{Kind: String, Scalar: value, Text: value}
	default:
		return &Node{}
	}
}

// Merge merges one set of values into another, as Helm does with two files: maps merge, and anything else replaces.
// It shares no map with over.
func Merge(base, over map[string]any) {
	for key, value := range over {
		if section, isMap := value.(map[string]any); isMap {
			merged, exists := base[key].(map[string]any)
			if !exists {
				merged = map[string]any{}
			}
			Merge(merged, section)
			value = merged
		}
		base[key] = value
	}
}
