package document

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/openshift-pipelines/helm-osp/internal/redact"
)

// YAML writes the node with its keys in order, such that Helm reads back the same value.
func (n *Node) YAML() []byte {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(n.encoded()); err != nil {
		panic(err) // Every node that encoded returns can be written.
	}
	return text.Bytes()
}

func (n *Node) encoded() *yaml.Node {
	result := &yaml.Node{Kind: yaml.ScalarNode}
	switch n.Kind {
	case Null:
		result.Value = "null"
	case String:
		return encodedText(n.Text)
	case List:
		result.Kind = yaml.SequenceNode
		for _, item := range n.Items {
			result.Content = append(result.Content, item.encoded())
		}
	case Map:
		result.Kind = yaml.MappingNode
		for _, key := range n.Keys {
			result.Content = append(result.Content, encodedText(key), n.Fields[key].encoded())
		}
	default:
		result.Value = fmt.Sprint(n.Scalar)
	}
	return result
}

// encodedText quotes what the encoder would not: the words that are special in
// YAML 1.1, and the text that its block style does not keep intact.
func encodedText(text string) *yaml.Node {
	result := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(text, "\uFFFD")}
	_, boolean := booleans[text]
	unprintable := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }
	// A CI system that logs the values would obey a line that starts with ::.
	command := strings.HasPrefix(text, "::") || strings.Contains(text, "\n") && commandLine.MatchString(text)
	if boolean || command || text == "<<" || text != strings.TrimLeft(text, " \n") ||
		strings.ContainsFunc(text, unprintable) {
		result.Style = yaml.DoubleQuotedStyle
	}
	return result
}

var commandLine = regexp.MustCompile(`(?m)^\s*::`)

// Quoted shows a value in a message: on one line, short, and without credentials.
func (n *Node) Quoted() string {
	const longest = 60
	switch {
	case n.IsNull():
		return Null.String()
	case n.Kind == String:
		text := []rune(redact.Text(n.Text))
		if len(text) > longest {
			text = append(text[:longest], '…')
		}
		return strconv.Quote(string(text))
	case n.IsScalar():
		return n.Text
	default:
		return n.Kind.String()
	}
}
