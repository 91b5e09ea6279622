package document

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// MaxSize is the largest input, in bytes.
const MaxSize = 16 << 20

// Read returns the documents of a file, but for the empty ones. A file that
// cannot be read gives one finding, and no documents.
func Read(file string, data []byte) ([]*Node, finding.List) {
	documents, problem := read(data)
	if problem != nil {
		problem.Place.File = file
		return nil, finding.List{*problem}
	}
	return documents, nil
}

const onlyConfiguration = "Give a file that holds only the configuration."

func read(data []byte) ([]*Node, *finding.Finding) {
	if len(data) > MaxSize {
		return nil, refuse(InputTooLarge, 0, fmt.Sprintf("the input is larger than %d MiB", MaxSize>>20), onlyConfiguration)
	}
	// Without a byte-order mark the bytes pass as they are, so the parser still sees what is not UTF-8.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if problem := checkEntries(data); problem != nil {
		return nil, problem
	}
	documents, problem := parse(asYAML(data))
	if problem != nil {
		return nil, rootCause(data, problem)
	}
	return documents, nil
}

func parse(data []byte) ([]*Node, *finding.Finding) {
	var documents []*Node
	resolver := resolver{anchors: map[*yaml.Node]*resolved{}}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, syntaxProblem(data, err)
		}
		root, problem := resolver.resolve(document.Content[0], 0)
		if problem != nil {
			return nil, problem
		}
		if !root.node.IsNull() {
			documents = append(documents, root.node)
		}
	}
}

func refuse(kind finding.Kind, line int, cause, remedy string) *finding.Finding {
	return new(kind.At(finding.Place{Line: line}, cause, remedy))
}

// maxNodes is more than fits into one object of a cluster, and few enough to validate in a moment.
const maxNodes = 100_000

// CheckNodes refuses a configuration that is too large to be one, before each of its values gets a finding.
func CheckNodes(place finding.Place, configuration *Node) finding.List {
	nodes := 0
	configuration.Walk(func([]string, *Node) { nodes++ })
	if nodes <= maxNodes {
		return nil
	}
	return finding.List{InputTooLarge.At(place, fmt.Sprintf("the configuration has more than %d values", maxNodes),
		"Check that this is the right file, and create large objects outside the release.")}
}
