package values

import (
	"cmp"
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// validation collects the findings about one Config.
type validation struct {
	*Config
	findings finding.List
	// faulty are the paths of the values that the schema refuses.
	faulty [][]string
}

func (v *validation) report(kind finding.Kind, path []string, cause, remedy string) {
	v.findings.Add(kind.At(v.Place(path...), cause, remedy))
}

// validate checks the merged values and completes the Config. The rules run on whatever the schema accepts, so that a
// single run reports both kinds of problem.
func (c *Config) validate() finding.List {
	v := &validation{Config: c}
	v.checkSchema()
	v.checkCredentials(c.user, nil)

	accepted := c.Map()
	for _, path := range v.faulty {
		removeAt(accepted, path)
	}
	removeNulls(accepted, nil)
	// These two are for a parent chart, and an OpenShiftPipelineConfig has no place for them.
	delete(accepted, "global")
	delete(accepted, "enabled")
	c.user = must(document.From(accepted))
	var err error
	if c.effective, err = withDefaults(accepted); err != nil {
		v.report(InvalidValue, nil, err.Error(), "Give a value that fits the field.")
	} else {
		v.checkRules()
	}
	slices.SortStableFunc(v.findings, func(a, b finding.Finding) int {
		return cmp.Or(cmp.Compare(a.Place.File, b.Place.File), cmp.Compare(a.Place.Line, b.Place.Line),
			cmp.Compare(a.Place.Path, b.Place.Path), cmp.Compare(a.Cause, b.Cause))
	})
	return v.findings
}

// removeAt removes a value, or the list that holds it.
func removeAt(section map[string]any, path []string) {
	for i, key := range path {
		inner, isMap := section[key].(map[string]any)
		if !isMap || i == len(path)-1 {
			delete(section, key)
			return
		}
		section = inner
	}
}

// removeUnset removes each key that has become null, so that `--set KEY=null` also takes away one
// that the schema does not know, such as a newer chart's. A null that replaces nothing stays, to be validated.
func removeUnset(section map[string]any, before *document.Node, path []string) {
	if keepsNulls(path) {
		return
	}
	for key, value := range section {
		if inner, isMap := value.(map[string]any); isMap {
			removeUnset(inner, before.Get(key), append(path, key))
		} else if value == nil && !before.Get(key).IsNull() {
			delete(section, key)
		}
	}
}

func keepsNulls(path []string) bool {
	return len(path) > 0 && (path[0] == "overrides" || path[0] == "extraObjects")
}

// removeNulls makes a null the same as an absent value, as the chart does. In
// an override it has a meaning of its own, and stays.
func removeNulls(section map[string]any, path []string) {
	if keepsNulls(path) {
		return
	}
	for key, value := range section {
		switch value := value.(type) {
		case nil:
			delete(section, key)
		case map[string]any:
			removeNulls(value, append(path, key))
		}
	}
}
