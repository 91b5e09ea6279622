package drift

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
)

// The server respells a quantity, 0.5 as 500m, in these maps and fields.
var (
	quantityMaps   = []string{"requests", "limits", "hard", "default", "defaultRequest", "min", "max"}
	quantityFields = []string{"sizeLimit", "averageValue"}
)

// project undoes what the API server does to a value that it stores. It keeps the fields of the live value that the
// wanted or the applied one has, so defaults fall away. Where the server has only dropped an empty value or respelt a
// quantity, it returns the wanted one. Lists are compared item by item, in order.
func project(field string, live, wanted, applied any) any {
	switch live := live.(type) {
	case nil:
		if isEmpty(wanted) {
			return wanted
		}
	case map[string]any:
		return projectMap(field, live, wanted, applied)
	case []any:
		if wanted == nil && applied == nil {
			return live
		}
		wanted, _ := wanted.([]any)
		applied, _ := applied.([]any)
		items := make([]any, len(live))
		for i, item := range live {
			if items[i] = item; i < len(wanted) {
				items[i] = project("", item, wanted[i], at(applied, i))
			}
		}
		return items
	}
	return live
}

func projectMap(field string, live map[string]any, wantedValue, appliedValue any) map[string]any {
	wanted, _ := wantedValue.(map[string]any)
	applied, _ := appliedValue.(map[string]any)
	result := map[string]any{}
	for _, key := range keysOf(wanted, applied) {
		want, isWanted := wanted[key]
		value := project(key, live[key], want, applied[key])
		// In maps whose keys users choose, an empty value is significant.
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
