package manifest

import (
	"slices"
	"strconv"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// origins traces a field of a rendered object back to the value that set it. Templates record no such link, but they
// copy values unchanged, and mostly under the same names. So the origin is taken to be the value that the field
// contains and whose path and siblings best match the field's.
type origins struct {
	root *document.Node
	// byKey has the paths of the values by their last key, and byText those of text by that text.
	byKey, byText map[string][][]string
}

func newOrigins(config *values.Config) *origins {
	root, _ := document.From(config.Map()) // It was read from JSON.
	o := &origins{root: root, byKey: map[string][][]string{}, byText: map[string][][]string{}}
	root.Walk(func(path []string, node *document.Node) {
		if path = slices.Clone(path); len(path) > 0 {
			key := plainKey(path[len(path)-1])
			o.byKey[key] = append(o.byKey[key], path)
		}
		if node.Kind == document.String && node.Text != "" {
			o.byText[node.Text] = append(o.byText[node.Text], path)
		}
	})
	return o
}

// plainKey gives the name that a key of the values has in an object. All
// positions in a list are alike, since the chart's own items come first.
func plainKey(key string) string {
	if _, err := strconv.Atoi(key); err == nil {
		return "[]"
	}
	switch key {
	case "commonLabels", "podLabels":
		return "labels"
	case "commonAnnotations", "podAnnotations":
		return "annotations"
	case "sidecars":
		return "containers"
	}
	return key
}

// find returns the path of the value behind a field or, if that is absent, behind
// the nearest section around it. It returns nil if the values have no part in it.
func (o *origins) find(key string, object *document.Node, field []string) []string {
	for _, section := range []string{"overrides", "extraObjects"} {
		// A null that removes the field.
		if path := slices.Concat([]string{section, key}, field); o.root.Get(path...) != nil && object.Get(field...) == nil {
			return path
		}
	}
	for end := len(field); end > 0; end-- {
		candidates := o.byKey[plainKey(field[end-1])]
		if end == len(field) {
			candidates = slices.Concat(candidates, o.byText[object.TextAt(field...)])
		}
		var best []string
		var bestRank []int
		for _, path := range candidates {
			if rank := o.rank(path, key, object, field[:end]); slices.Compare(rank, bestRank) > 0 {
				best, bestRank = path, rank
			}
		}
		if best != nil {
			return best
		}
	}
	for _, section := range []string{"overrides", "extraObjects"} {
		if o.root.Get(section, key) != nil {
			return []string{section, key}
		}
	}
	return nil
}

// rank says how likely a value is the origin of a field. It is nil if it cannot be.
func (o *origins) rank(path []string, key string, object *document.Node, field []string) []int {
	direct := 0
	if path[0] == "overrides" || path[0] == "extraObjects" {
		if len(path) < 3 || path[1] != key {
			return nil
		}
		direct = 1
	}
	if value := o.root.Get(path...); value.Kind != document.String && value.IsBlank() && len(value.Keys) == 0 ||
		!holds(object.Get(field...), value) {
		return nil
	}
	// agreeing counts the levels, from the field upwards, that have the same name and content.
	agreeing := 0
	for up := range min(len(path), len(field)) {
		own, other := path[:len(path)-up], field[:len(field)-up]
		if plainKey(own[len(own)-1]) != plainKey(other[len(other)-1]) || !holds(object.Get(other...), o.root.Get(own...)) {
			break
		}
		agreeing++
	}
	// Two workloads may have the same block, and then the object's name tells them apart.
	named := 0
	for _, section := range path[:len(path)-agreeing] {
		if strings.Contains(strings.ToLower(strings.ReplaceAll(key, "-", "")), strings.ToLower(section)) {
			named += len(section)
		}
	}
	return []int{min(agreeing, 1), direct, agreeing, named, -len(path)}
}

// holds reports whether a part of an object has all of a value in it.
func holds(part, value *document.Node) bool {
	switch {
	case value.IsNull():
		return true
	case part == nil || part.Kind != value.Kind:
		return false
	}
	for key, field := range value.Fields {
		if !holds(part.Fields[key], field) {
			return false
		}
	}
	// The chart keeps the order of the user's items, so one pass over the list finds them all.
	rest := part.Items
	for _, item := range value.Items {
		i := slices.IndexFunc(rest, func(own *document.Node) bool { return holds(own, item) })
		if i < 0 {
			return false
		}
		rest = rest[i+1:]
	}
	return part.Scalar == value.Scalar
}
