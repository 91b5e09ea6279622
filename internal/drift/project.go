package drift

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// mergeKeys name the fields that identify an item, for each list that Helm merges item by item, so that what others add stays.
type mergeKeys map[string][]string

var builtIn = mergeKeys{
	"containers": {"name"}, "initContainers": {"name"}, "env": {"name"}, "volumes": {"name"}, "webhooks": {"name"},
	"imagePullSecrets": {"name"}, "volumeMounts": {"mountPath"}, "ports": {"port", "containerPort", "protocol"},
}

// The server respells a quantity, 0.5 as 500m, in these maps and fields.
var (
	quantityMaps   = []string{"requests", "limits", "hard", "default", "defaultRequest", "min", "max"}
	quantityFields = []string{"sizeLimit", "averageValue"}
)

// asWritten gives a Secret its data as stringData too, which the server takes and never returns.
func asWritten(live *unstructured.Unstructured) map[string]any {
	if live.GetKind() != "Secret" {
		return live.Object
	}
	data, _ := live.Object["data"].(map[string]any)
	plain := map[string]any{}
	for key, encoded := range data {
		decoded, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded)) // The server has encoded it.
		plain[key] = string(decoded)
	}
	secret := maps.Clone(live.Object)
	secret["stringData"] = plain
	return secret
}

// project returns what Helm would look at in a live value: the fields that a
// manifest has or had. The server's defaults and others' additions fall away,
// and where the server only spells a value differently, the wanted one is returned.
func (m mergeKeys) project(field string, live, wanted, applied any) any {
	switch live := live.(type) {
	case nil:
		if isEmpty(wanted) {
			return wanted
		}
	case map[string]any:
		return m.projectMap(field, live, wanted, applied)
	case []any:
		if wanted == nil && applied == nil {
			return live
		}
		wanted, _ := wanted.([]any)
		applied, _ := applied.([]any)
		if keys := m[field]; keys != nil && len(live) > 0 && isMap(live[0]) {
			return m.projectByKey(keys, live, wanted, applied)
		}
		// Any other list is replaced whole, with the lists inside it.
		items := make([]any, len(live))
		for i, item := range live {
			if items[i] = item; i < len(wanted) {
				items[i] = mergeKeys{}.project("", item, wanted[i], at(applied, i))
			}
		}
		return items
	}
	return live
}

func (m mergeKeys) projectMap(field string, live map[string]any, wantedValue, appliedValue any) map[string]any {
	wanted, _ := wantedValue.(map[string]any)
	applied, _ := appliedValue.(map[string]any)
	result := map[string]any{}
	for _, key := range keysOf(wanted, applied) {
		want, isWanted := wanted[key]
		value := m.project(key, live[key], want, applied[key])
		// Among keys that users choose, an empty value is a value.
		if field == "data" || field == "labels" || field == "annotations" {
			if live[key] != nil {
				result[key] = live[key]
			}
			continue
		}
		if (slices.Contains(quantityMaps, field) || slices.Contains(quantityFields, key)) && sameQuantity(value, want) {
			value = want
		}
		if isWanted && (value != nil || want == nil) || !isWanted && !isEmpty(value) {
			result[key] = value
		}
	}
	return result
}

func (m mergeKeys) projectByKey(keys []string, live, wanted, applied []any) []any {
	identity := func(item any) (id string) {
		fields, _ := item.(map[string]any)
		for _, key := range keys {
			// The server writes TCP where no protocol is given.
			if key != "protocol" || fields[key] != nil && fields[key] != "TCP" {
				id += fmt.Sprint(fields[key], "/")
			}
		}
		return id
	}
	index := func(items []any) map[string]any {
		byID := make(map[string]any, len(items))
		for _, item := range items {
			byID[identity(item)] = item
		}
		return byID
	}
	liveItems, appliedItems := index(live), index(applied)
	items := []any{}
	for _, item := range wanted {
		id := identity(item)
		if found := liveItems[id]; found != nil {
			items = append(items, m.project("", found, item, appliedItems[id]))
		}
		delete(appliedItems, id)
	}
	for _, item := range applied {
		if id := identity(item); appliedItems[id] != nil && liveItems[id] != nil {
			items = append(items, m.project("", liveItems[id], nil, item))
		}
	}
	return items
}

func isMap(value any) bool {
	_, is := value.(map[string]any)
	return is
}

func at(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}

// isEmpty reports whether the server may drop a value.
func isEmpty(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return value == nil || value == "" || value == false || value == int64(0)
}

func sameQuantity(a, b any) bool {
	first, err := resource.ParseQuantity(fmt.Sprint(a))
	second, otherErr := resource.ParseQuantity(fmt.Sprint(b))
	return err == nil && otherErr == nil && first.Equal(second)
}

func keysOf(a, b map[string]any) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}
