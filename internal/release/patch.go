package release

import (
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Patch returns the patch that Helm would send to bring a live object from one manifest to the next.
func Patch(applied, wanted, live *unstructured.Unstructured) (types.PatchType, []byte, error) {
	before, beforeErr := applied.MarshalJSON()
	after, afterErr := wanted.MarshalJSON()
	current, currentErr := live.MarshalJSON()
	if err := errors.Join(beforeErr, afterErr, currentErr); err != nil {
		return "", nil, err
	}
	fields, builtIn := PatchRules(wanted.GroupVersionKind())
	if !builtIn {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(before, after, current)
		return types.MergePatchType, patch, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(before, after, current, fields, true)
	return types.StrategicMergePatchType, patch, err
}

// PatchRules returns how the lists of a built-in kind are merged. Any other kind gets a JSON merge patch, which
// replaces each list whole. That includes CustomResourceDefinition, which Helm adds to the scheme as it connects.
func PatchRules(kind schema.GroupVersionKind) (_ strategicpatch.LookupPatchMeta, builtIn bool) {
	typed, err := scheme.Scheme.New(kind)
	if err != nil || kind.Group == cluster.CRDResource.Group {
		return nil, false
	}
	fields, err := strategicpatch.NewPatchMetaFromStruct(typed)
	return fields, err == nil
}
