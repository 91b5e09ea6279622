// Package migrate converts the operator's TektonConfig to the chart's values.
// It follows what the operator does with a setting, not what its schema
// accepts, and reports whatever it leaves out. It does no I/O.
package migrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/internal/valueschema"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Options are values that do not come from the TektonConfig.
type Options struct {
	// Base is merged over the converted values: settings read from the cluster, such as its proxy.
	Base map[string]any
	// Sets are applied last.
	Sets values.Sets
	// Validator is that of the chart which gets the values.
	Validator values.Validator
}

// Result is a finished conversion.
type Result struct {
	// Config holds only what differs from the chart's defaults.
	Config *values.Config
	// Namespace is where the release belongs.
	Namespace string
	// Version is the version that the operator says it runs, or "" for a file without status.
	Version string
	// Trace says where each setting went, in the order of the input.
	Trace []Step
}

// Convert reads YAML or JSON that holds one TektonConfig, and at most one
// ManualApprovalGate, among any other objects. The result is nil if there is
// an error among the findings, which are in the order of the input.
func Convert(source values.Source, options Options) (*Result, finding.List) {
	// These two are the slowest steps and need no input, so other cores work on them meanwhile. Each runs only once.
	go valueschema.Whole()
	go specRules()
	documents, findings := document.Read(source.Name, source.Data)
	if findings.HasErrors() {
		return nil, findings
	}
	objects := document.Objects(documents)
	config, gate, findings := findResources(source.Name, objects)
	if findings.HasErrors() {
		return nil, findings
	}
	c := newConverter(source.Name, config, options)
	c.checkBeside(objects)
	c.checkEnvelope(config)
	result := &Result{Version: c.pinVersion(config)}
	c.kubernetesBuild = isKubernetesBuild(result.Version, c.spec)
	c.walk(c.spec, specRules())
	c.convertApprovalGate(gate)
	c.settleComponents()
	c.settleCatalog()
	c.settlePruner()
	c.settleKubernetesBuild()
	for _, convertOptions := range c.postponed {
		convertOptions()
	}
	c.settleMultiCluster()
	c.settleWorkloads()
	c.dropDefaults()

	if result.Config = c.validate(); result.Config != nil {
		c.describeOutcome(result.Config.Effective())
	}
	slices.SortStableFunc(c.findings, func(a, b finding.Finding) int { return cmp.Compare(a.Place.Line, b.Place.Line) })
	if c.findings.HasErrors() {
		return nil, c.findings
	}
	result.Namespace, result.Trace = c.namespace, c.trace()
	return result, c.findings
}

func findResources(file string, objects []*document.Node) (config, gate *document.Node, findings finding.List) {
	only := func(kind string) (first *document.Node) {
		for _, object := range objects {
			switch {
			case object.TextAt("kind") != kind:
			case first == nil:
				first = object
			default:
				findings.Add(severalResources.At(finding.Place{File: file, Line: object.Get("kind").Line},
					fmt.Sprintf("this is another %s, after the one on line %d", kind, first.Get("kind").Line),
					"Give only the one that the cluster uses. If one is a patch of the other, give the output of `kustomize build`."))
			}
		}
		return first
	}
	config, gate = only("TektonConfig"), only("ManualApprovalGate")
	if config == nil {
		findings.Add(notATektonConfig.At(finding.Place{File: file},
			"there is no TektonConfig here; the input holds "+document.Describe(objects),
			"Give the output of `oc get tektonconfig config -o yaml`, or the whole manifest from Git."))
	}
	for _, resource := range []*document.Node{config, gate} {
		findings.Add(document.CheckSize(finding.Place{File: file}, resource)...)
	}
	return config, gate, findings
}

// checkEnvelope finds sections that slipped out of spec by their indentation.
func (c *converter) checkEnvelope(resource *document.Node) {
	known := []string{"apiVersion", "kind", "metadata", "spec", "status"}
	for key, s := range (setting{Node: resource}).fields() {
		switch {
		case slices.Contains(known, key):
		case slices.Contains(keysOf(specRules()), key):
			c.leaveOut(s, unknownSetting, "this is outside spec, where the operator drops it",
				"Indent it under spec, if it should take effect.")
		default:
			c.unknown(s, key, known)
		}
	}
}

// validate loads the converted values as any others, and moves each finding
// to the setting of the input that caused it.
func (c *converter) validate() *values.Config {
	document.Merge(c.out, c.options.Base)
	c.settleCipherSuites()
	config, findings := c.options.Validator.FromMap("", c.out, c.options.Sets)
	for _, f := range findings {
		if origin, found := c.originOf(f.Place.Path); found && f.Place.File == "" {
			if f.Code == values.PossibleCredential.Code {
				f.Code, f.Severity = values.InlineCredential.Code, values.InlineCredential.Severity
			}
			if f.Code == values.UnfilledPlaceholder.Code {
				f.Severity = values.UnfilledPlaceholder.Severity
			}
			f.Cause = fmt.Sprintf("as %s: %s", f.Place.Path, f.Cause)
			f.Place = origin
		}
		c.findings.Add(f)
	}
	return config
}

func (c *converter) originOf(path string) (finding.Place, bool) {
	for path != "" {
		if origin, found := c.origins[path]; found {
			return origin, true
		}
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	return finding.Place{}, false
}
