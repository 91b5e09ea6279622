package drift

import (
	"encoding/base64"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// liveSide returns the wanted object with the live value in each field that an upgrade would change. It equals the
// wanted object if an upgrade would change nothing. applied is the object of the previous manifest, or nil.
func liveSide(applied, wanted map[string]any, live *unstructured.Unstructured) map[string]any {
	current := asWritten(live)
	if rules, builtIn := release.PatchRules(live.GroupVersionKind()); builtIn {
		// An object that cannot be merged, as for an item without its key, is compared like a custom resource.
		if before, err := (merger{rules, current}).liveSide(applied, wanted); err == nil {
			return before
		}
	}
	return project("", current, wanted, applied).(map[string]any)
}

// merger tries patches on a live object of a built-in kind.
type merger struct {
	rules strategicpatch.LookupPatchMeta
	live  map[string]any
}

func (m merger) liveSide(applied, wanted map[string]any) (map[string]any, error) {
	upgraded, err := m.upgrade(applied, wanted)
	if err != nil {
		return nil, err
	}
	// A live field that the upgraded object lacks is a default that the server would put back, unless the upgrade
	// removes it. Merging a manifest without removing anything shows those fields: the wanted manifest shows them in
	// merged lists and maps, and the applied one in lists that are replaced whole.
	references := []map[string]any{upgraded}
	if applied != nil && !reflect.DeepEqual(applied, wanted) {
		references = nil
		for _, manifest := range []map[string]any{wanted, applied} {
			merged, err := m.upgrade(nil, manifest)
			if err != nil {
				return nil, err
			}
			references = append(references, merged)
		}
	}
	for _, reference := range references {
		current := project("", m.live, upgraded, reference).(map[string]any)
		if reflect.DeepEqual(current, upgraded) {
			continue
		}
		back, err := strategicpatch.CreateTwoWayMergeMapPatchUsingLookupPatchMeta(upgraded, current, m.rules)
		if err != nil {
			return nil, err
		}
		return strategicpatch.StrategicMergeMapPatchUsingLookupPatchMeta(runtime.DeepCopyJSON(wanted), back, m.rules)
	}
	return wanted, nil
}

// upgrade returns the live object after Helm's three-way patch from one manifest to the next.
func (m merger) upgrade(applied, wanted map[string]any) (upgraded map[string]any, err error) {
	var texts [3][]byte
	for i, object := range []map[string]any{applied, withMetadata(wanted), m.live} {
		if texts[i], err = json.Marshal(object); err != nil {
			return nil, err
		}
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(texts[0], texts[1], texts[2], m.rules, true)
	if err != nil {
		return nil, err
	}
	patched, err := strategicpatch.StrategicMergePatchUsingLookupPatchMeta(texts[2], patch, m.rules)
	if err == nil {
		err = json.Unmarshal(patched, &upgraded)
	}
	return upgraded, err
}

// withMetadata gives an object labels and annotations, even if they are empty. Helm adds its own to both, so its
// patch removes single keys, and never a whole map with the keys of others in it.
func withMetadata(object map[string]any) map[string]any {
	metadata := map[string]any{"labels": map[string]any{}, "annotations": map[string]any{}}
	stated, _ := object["metadata"].(map[string]any)
	for key, value := range stated {
		if value != nil {
			metadata[key] = value
		}
	}
	object = maps.Clone(object)
	object["metadata"] = metadata
	return object
}

// asWritten returns the fields of a live object in the form in which a manifest may state them.
func asWritten(live *unstructured.Unstructured) map[string]any {
	fields := maps.Clone(live.Object)
	switch live.GetKind() {
	case "Secret":
		// The server takes stringData, and returns it as data.
		data, _ := fields["data"].(map[string]any)
		plain := map[string]any{}
		for key, encoded := range data {
			decoded, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded)) // The server has encoded it.
			plain[key] = string(decoded)
		}
		fields["stringData"] = plain
	case "ServiceAccount":
		// A patch replaces this list whole, and OpenShift then adds its own Secret to it again.
		if secrets, has := fields["imagePullSecrets"].([]any); has {
			fields["imagePullSecrets"] = slices.DeleteFunc(slices.Clone(secrets), func(item any) bool {
				secret, _ := item.(map[string]any)
				return strings.HasPrefix(fmt.Sprint(secret["name"]), live.GetName()+"-dockercfg-")
			})
		}
	}
	return fields
}
