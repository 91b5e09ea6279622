package release

import (
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
)

// Patch returns the patch that Helm would send to bring a live object from one manifest to the next.
func Patch(applied, wanted, live *unstructured.Unstructured) (types.PatchType, []byte, error) {
	before, beforeErr := applied.MarshalJSON()
	after, afterErr := wanted.MarshalJSON()
	current, currentErr := live.MarshalJSON()
	if err := errors.Join(beforeErr, afterErr, currentErr); err != nil {
		return "", nil, err
	}
	if !scheme.Scheme.Recognizes(wanted.GroupVersionKind()) {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(before, after, current)
		return types.MergePatchType, patch, err
	}
	typed, err := scheme.Scheme.New(wanted.GroupVersionKind())
	if err != nil {
		return "", nil, err
	}
	fields, err := strategicpatch.NewPatchMetaFromStruct(typed)
	if err != nil {
		return "", nil, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(before, after, current, fields, true)
	return types.StrategicMergePatchType, patch, err
}
