package change

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// leaveOutUnpermitted drops an optional object that newer charts add by default, if it is new and the user may not
// create it. A ServiceAccount that was set up for an earlier chart then keeps working.
func (p *Plan) leaveOutUnpermitted(ctx context.Context, applied release.Objects) error {
	target := p.Input.Target
	// The console finds Results by the TektonResult.
	optional := map[*unstructured.Unstructured]cluster.Permission{
		target.Objects.Find("TektonResult", "result"): {Verb: "create", Group: owner.OperatorGroup,
			Resource: "tektonresults"},
	}
	if p.Input.Config.Effective().Monitoring.Alerts == nil {
		optional[target.Objects.Find("PrometheusRule", release.Name)] = cluster.Permission{
			Verb: "create", Group: "monitoring.coreos.com", Resource: "prometheusrules", Namespace: p.Namespace,
		}
	}
	for object, permission := range optional {
		if object == nil || applied.Find(object.GetKind(), object.GetName()) != nil {
			continue
		}
		if may, err := p.Cluster.Can(ctx, permission); err != nil {
			return err
		} else if !may {
			p.leftOut = append(p.leftOut, object)
		}
	}
	target.Objects = slices.DeleteFunc(target.Objects, func(object *unstructured.Unstructured) bool {
		return slices.Contains(p.leftOut, object)
	})
	return nil
}
