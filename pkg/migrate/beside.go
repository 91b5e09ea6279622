package migrate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// sectionOfKind has, for each of the operator's resources, the section of the TektonConfig that it is made from.
var sectionOfKind = map[string]string{
	"TektonPipeline": "pipeline", "TektonTrigger": "trigger", "TektonChain": "chain", "TektonResult": "result",
	"TektonAddon": "addon", "TektonPruner": "tektonpruner", "TektonDashboard": "dashboard", "TektonHub": "hub",
	"TektonScheduler": "scheduler", "OpenShiftPipelinesAsCode": "platforms.openshift.pipelinesAsCode",
}

// checkBeside reports the objects of the input that are not converted. Those that hold settings get a warning each.
func (c *converter) checkBeside(objects []*document.Node) {
	var rest []*document.Node
	for _, object := range objects {
		kind, name := object.TextAt("kind"), object.TextAt("metadata", "name")
		warn := func(cause, remedy string) {
			place := finding.Place{File: c.file, Line: object.Line}
			if kind != "" {
				place.Object = strings.TrimSuffix(kind+"/"+name, "/")
			}
			c.findings.Add(ignoredSetting.At(place, cause, remedy))
		}
		owned := object.Get("metadata", "ownerReferences", "0") != nil
		ships := func(of *component.Component) bool { return of.HasConfigMap(name) }
		switch section := sectionOfKind[kind]; {
		case kind == "TektonConfig" || kind == "ManualApprovalGate":
		case section != "" && !owned && len(c.differences(object, section)) > 0:
			warn(fmt.Sprintf("the operator overwrites this %s from spec.%s of the TektonConfig, so these are left out: %s",
				kind, section, strings.Join(c.differences(object, section), ", ")),
				"If they should take effect, copy them to spec."+section+".")
		case kind == "ConfigMap" && !owned && slices.ContainsFunc(components, ships):
			warn("only the TektonConfig is converted, so the keys of this ConfigMap are left out",
				"If they should take effect, copy them to options.configMaps of their component.")
		case kind == "Subscription" && !object.Get("spec", "config").IsBlank():
			warn("only the TektonConfig is converted, so what spec.config gives the operator is left out",
				"Set a proxy under `proxy` in the values, and images under `images` or a `workload`.")
		case kind == "" && object.Kind == document.Map:
			warn("this document has no kind, so its settings are left out",
				"If it is a part of the TektonConfig, remove the --- above it.")
		default:
			rest = append(rest, object)
		}
	}
	if len(rest) > 0 {
		c.findings.Add(values.IgnoredDocument.At(finding.Place{File: c.file, Line: rest[0].Line},
			"not converted: "+document.Describe(rest), ""))
	}
}

// differences lists the settings of a component's resource that its section of the TektonConfig does not have.
func (c *converter) differences(resource *document.Node, section string) (keys []string) {
	for key, s := range (setting{Node: resource}).get("spec").fields() {
		same := func(other setting) bool { return reflect.DeepEqual(s.Plain(), other.Plain()) }
		if key != "targetNamespace" && !s.IsBlank() && !same(c.spec.get(at(section).with(key)...)) && !same(c.spec.get(key)) {
			keys = append(keys, key)
		}
	}
	return keys
}
