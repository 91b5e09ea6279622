package release

import (
	"bytes"
	"fmt"
	"strings"

	"helm.sh/helm/v3/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

// Edit is given an object of a manifest. It returns the same object to keep it, another to replace it,
// or nil to leave it out.
type Edit func(*unstructured.Unstructured) *unstructured.Unstructured

// Run makes an Edit a post-renderer of Helm's. The documents that it keeps stay as they were written.
func (edit Edit) Run(manifest *bytes.Buffer) (*bytes.Buffer, error) {
	// Helm starts each document like this.
	const start = "---\n# Source: "
	edited := &bytes.Buffer{}
	for text := range strings.SplitSeq("\n"+manifest.String(), "\n"+start) {
		objects, err := Parse("#" + text)
		if err != nil {
			return nil, err
		}
		if len(objects) == 0 {
			continue
		}
		object := edit(objects[0])
		if object == nil {
			continue
		}
		if object != objects[0] {
			node, err := document.From(object.Object)
			if err != nil {
				return nil, err
			}
			source, _, _ := strings.Cut(text, "\n")
			text = source + "\n" + string(node.YAML())
		}
		fmt.Fprintf(edited, "%s%s\n", start, strings.TrimSuffix(text, "\n"))
	}
	return edited, nil
}

// edited shows Helm one revision with an edited manifest, since its rollback takes no post-renderer.
// Helm copies that revision, and never writes it back.
type edited struct {
	driver.Driver
	number int
	edit   Edit
}

func (e edited) Get(key string) (*Release, error) {
	revision, err := e.Driver.Get(key)
	if err != nil || revision.Version != e.number {
		return revision, err
	}
	manifest, err := e.edit.Run(bytes.NewBufferString(revision.Manifest))
	if err != nil {
		return nil, err
	}
	revision.Manifest = manifest.String()
	return revision, nil
}
