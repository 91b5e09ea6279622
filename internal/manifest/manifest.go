// Package manifest finds, without a cluster, what the API server would refuse
// in rendered objects, and traces each fault to the value that caused it.
//
// Kubernetes publishes its rules for metadata and selectors, but keeps those of
// each kind in the server. The ones here are those that values can break, in
// their most lenient form, so that nothing is refused which a server accepts.
package manifest

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Problems in rendered objects.
var (
	InvalidObject = finding.Define("InvalidObject", finding.Error,
		"The values render an object that the API server refuses.")
	ReleaseTooLarge = finding.Define("ReleaseTooLarge", finding.Error,
		"The Helm release does not fit into the 1 MiB Secret in which Helm stores it.")
	UnknownField = finding.Define("UnknownField", finding.Warning,
		"The values give an object a field that Kubernetes does not have. It is dropped, or refused under Helm 4.")
)

// Check returns what would stop one chart's release half-way: the faults of its objects, and its size.
func Check(config *values.Config, chart *release.Chart, rendered *release.Rendered) finding.List {
	size := make(chan finding.List, 1)
	go func() { size <- checkSize(config, chart, rendered) }()
	objects := slices.Concat(rendered.Objects, rendered.Hooks)
	if chart.Name() == release.Name {
		objects = append(objects, namespaceOf(config))
	}
	return append(Validate(config, objects), <-size...)
}

// CheckBoth is Check for both charts. A value that breaks both is reported once.
func CheckBoth(config *values.Config, charts release.Charts, main, catalog *release.Rendered) finding.List {
	findings := Check(config, charts.Main, main)
	known := len(findings)
	for _, f := range Check(config, charts.Catalog, catalog) {
		if !slices.ContainsFunc(findings[:known], func(other finding.Finding) bool { return other.Place == f.Place }) {
			findings.Add(f)
		}
	}
	return findings
}

// namespaceOf returns the release's namespace, which the plugin writes and no chart renders.
func namespaceOf(config *values.Config) *unstructured.Unstructured {
	namespace, metadata := &unstructured.Unstructured{}, config.Effective().ReleaseNamespace()
	namespace.SetAPIVersion("v1")
	namespace.SetKind("Namespace")
	namespace.SetName(release.DefaultNamespace)
	namespace.SetLabels(metadata.Labels)
	namespace.SetAnnotations(metadata.Annotations)
	return namespace
}

// mostFindings keeps a file of thousands of faults from taking minutes to trace.
const mostFindings = 100

// Validate returns the faults of the objects. One value that breaks many of them gives one finding.
func Validate(config *values.Config, objects release.Objects) finding.List {
	type cause struct {
		place   finding.Place
		problem string
	}
	var (
		findings finding.List
		origins  *origins
		seen     = map[cause]bool{}
	)
	for _, object := range objects {
		faults := faultsOf(object)
		if len(faults) == 0 {
			continue
		}
		if origins == nil {
			origins = newOrigins(config)
		}
		key := object.GetKind() + "/" + object.GetName()
		root, _ := document.From(object.Object) // It was read from JSON.
		for _, fault := range faults[:min(len(faults), mostFindings)] {
			place := finding.Place{Object: key}
			if path := origins.find(key, root, fault.path); path != nil {
				place = config.Place(path...)
			}
			if id := (cause{place, fault.problem}); !seen[id] && len(findings) < mostFindings {
				seen[id] = true
				where := fmt.Sprintf("in %s, %s", key, root.PathText(fault.path...))
				findings.Add(fault.kind.At(place, where+": "+fault.problem, fault.remedy))
			}
		}
	}
	return findings
}
