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

// Read returns the documents of a file, except the empty ones. A file that cannot be read gives one finding, and no
// documents.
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

// The most that a configuration can hold. More does not fit into one object of a cluster, whose limit is etcd's.
const (
	maxNodes = 100_000
	// MaxObjectSize is in bytes.
	MaxObjectSize = 1536 << 10
)

// CheckSize refuses what is too large to be a configuration, before it is validated and rendered.
func CheckSize(place finding.Place, configuration *Node) finding.List {
	nodes, size, largest := 0, 0, &Node{}
	configuration.Walk(func(path []string, node *Node) {
		if nodes, size = nodes+1, size+len(node.Text); len(path) > 0 {
			size += len(path[len(path)-1])
		}
		if len(node.Text) > len(largest.Text) {
			largest = node
		}
	})
	cause := fmt.Sprintf("the configuration has more than %d values", maxNodes)
	if size > MaxObjectSize {
		place.Line = largest.Line
		cause = fmt.Sprintf("the configuration takes %d kB, and a cluster stores no object of more than %d kB",
			size/1000, MaxObjectSize/1000)
	} else if nodes <= maxNodes {
		return nil
	}
	return finding.List{InputTooLarge.At(place, cause,
		"Check that this is the right file, and create large objects outside the release.")}
}
