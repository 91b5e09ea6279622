package change

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"golang.org/x/mod/semver"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// schemaFrom is on a CRD whose spec is of a newer chart than its labels. It holds that chart's version.
const schemaFrom = "openshift-pipelines.org/schema-from"

// keepNewerCRDs gives each CRD of the target the spec that a newer chart has applied, in place, and returns those
// CRDs. With the older spec, the API server would erase the newer fields from every object.
func keepNewerCRDs(target, applied release.Objects, chartVersion string) (kept release.Objects) {
	newest := map[string]*unstructured.Unstructured{}
	for _, crd := range applied.OfKind("CustomResourceDefinition") {
		if known := newest[crd.GetName()]; known == nil || isNewer(schemaVersion(crd), schemaVersion(known)) {
			newest[crd.GetName()] = crd
		}
	}
	for _, crd := range target.OfKind("CustomResourceDefinition") {
		other := newest[crd.GetName()]
		if other == nil || !release.IsFromOurCharts(other) || reflect.DeepEqual(crd.Object["spec"], other.Object["spec"]) ||
			!isNewer(schemaVersion(other), cmp.Or(crd.GetAnnotations()[schemaFrom], chartVersion)) {
			continue
		}
		crd.Object["spec"] = other.Object["spec"]
		crd.SetAnnotations(labels.Merge(crd.GetAnnotations(), labels.Set{schemaFrom: schemaVersion(other)}))
		kept = append(kept, crd)
	}
	return kept
}

func schemaVersion(crd *unstructured.Unstructured) string {
	// Flux appends +DIGEST to the chart's version, and the label has an underscore in place of the plus.
	chart, _, _ := strings.Cut(crd.GetLabels()[drift.ChartLabel], "_")
	return cmp.Or(crd.GetAnnotations()[schemaFrom], strings.TrimPrefix(chart, release.Name+"-"))
}

func isNewer(a, b string) bool { return semver.Compare("v"+a, "v"+b) > 0 }

// edit returns the edit that makes Helm's manifest match the plan, or nil if none is needed.
func (p *Plan) edit() release.Edit {
	if p.newerCRDs == nil && p.leftOut == nil {
		return nil
	}
	return func(object *unstructured.Unstructured) *unstructured.Unstructured {
		if p.leftOut.Find(object.GetKind(), object.GetName()) != nil {
			return nil
		}
		return cmp.Or(p.newerCRDs.Find(object.GetKind(), object.GetName()), object)
	}
}

// Move is a change from one version of OpenShift Pipelines to another.
type Move struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Pinned is false where the values have no version, so that the version follows the chart.
	Pinned bool `json:"pinned"`
}

func (m Move) String() string {
	text := fmt.Sprintf("OpenShift Pipelines goes from %s to %s", m.From, m.To)
	if !m.Pinned {
		text += ", since the values have no version. To stay, set version to " + m.From
	}
	return text
}

// Move returns the change of version that the plan makes, or nil.
func (p *Plan) Move() *Move {
	for _, o := range p.Input.Objects {
		if o.Live == nil || o.Live.GetKind() != "ConfigMap" || o.Live.GetName() != release.InfoConfigMap {
			continue
		}
		if running := o.Live.GetLabels()[release.VersionLabel]; running != "" && running != p.Version() {
			return &Move{From: running, To: p.Version(), Pinned: *p.Input.Config.Effective().Version != ""}
		}
	}
	return nil
}
