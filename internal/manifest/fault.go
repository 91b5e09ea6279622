package manifest

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// fault is one thing that is wrong with an object.
type fault struct {
	kind finding.Kind
	// path leads from the object's root to the field, which may be absent.
	path            []string
	problem, remedy string
}

// rules collects what an object breaks, in the API server's own terms.
type rules struct{ broken field.ErrorList }

func (r *rules) add(errs ...*field.Error) { r.broken = append(r.broken, errs...) }

func (r *rules) require(path *field.Path, present bool) {
	if !present {
		r.add(field.Required(path, ""))
	}
}

func (r *rules) ensure(path *field.Path, value any, holds bool, rule string) {
	if !holds {
		r.add(field.Invalid(path, value, rule))
	}
}

// form applies one of apimachinery's checks to a text. Empty text is left to require.
func (r *rules) form(path *field.Path, text string, check func(string) []string) {
	if text != "" {
		r.explain(path, text, check(text))
	}
}

func (r *rules) explain(path *field.Path, value any, messages []string) {
	r.ensure(path, value, len(messages) == 0, strings.Join(messages, "; "))
}

func (r *rules) notNegative(path *field.Path, number *int32) {
	if number != nil {
		r.ensure(path, *number, *number >= 0, "must not be negative")
	}
}

// unique reports a text that the same set has seen before.
func (r *rules) unique(path *field.Path, text string, seen map[string]bool) {
	if text != "" && seen[text] {
		r.add(field.Duplicate(path, text))
	}
	seen[text] = true
}

// oneOf passes over empty text, for which the server has a default.
func oneOf[T ~string](r *rules, path *field.Path, value T, allowed ...T) {
	if value != "" && !slices.Contains(allowed, value) {
		r.add(field.NotSupported(path, string(value), allowed))
	}
}

func sortedKeys[K ~string, V any](entries map[K]V) []K { return slices.Sorted(maps.Keys(entries)) }

// The patterns in Kubernetes' messages say nothing that the words before them do not.
var patternInMessage = regexp.MustCompile(` \((?:e\.g\. .*?, +)?regex used for validation is '.*?'\)`)

func (r *rules) faults(object map[string]any) (faults []fault) {
	const longestValue = 80
	for _, err := range r.broken {
		path := pathOf(object, "."+err.Field, err.BadValue)
		if text, isText := err.BadValue.(string); isText && len(text) > longestValue {
			err.BadValue = strings.ToValidUTF8(text[:longestValue], "") + "…"
		}
		remedy := "Correct it: the API server would refuse the object."
		if err.Type == field.ErrorTypeRequired {
			remedy = "Set it: the API server would refuse the object."
		}
		faults = append(faults, fault{InvalidObject, path, patternInMessage.ReplaceAllString(err.ErrorBody(), ""), remedy})
	}
	return faults
}

// pathOf splits a field's name, whose keys may hold dots, by following it through the object.
// An error about one entry of a map names only the map, so the bad value picks the entry.
func pathOf(value any, name string, bad any) []string {
	children := childrenOf(value)
	for _, key := range slices.Backward(sortedKeys(children)) {
		if text, isText := bad.(string); name == "" && isText && (key == text || children[key] == any(text)) {
			return []string{key}
		}
		for _, step := range []string{"." + key, "[" + key + "]"} {
			if rest, found := strings.CutPrefix(name, step); found && (rest == "" || rest[0] == '.' || rest[0] == '[') {
				return append([]string{key}, pathOf(children[key], rest, bad)...)
			}
		}
	}
	return strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(".[]", r) })
}
