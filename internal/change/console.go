package change

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// isResultsLink tells the object by which the console finds Results.
func isResultsLink(object *unstructured.Unstructured) bool { return object.GetKind() == "TektonResult" }

// decideResultsLink leaves that object out if it is new and the account may not create it, so that an
// account which was set up for an earlier chart goes on working.
func (p *Plan) decideResultsLink(ctx context.Context, applied release.Objects) error {
	target := p.Subject.Target
	if !slices.ContainsFunc(target.Objects, isResultsLink) || slices.ContainsFunc(applied, isResultsLink) {
		return nil
	}
	missing, err := p.Cluster.Missing(ctx, []cluster.Permission{{Verb: "create", Group: owner.OperatorGroup, Resource: "tektonresults"}})
	if p.withoutResultsLink = len(missing) > 0; p.withoutResultsLink {
		target.Objects = slices.DeleteFunc(target.Objects, isResultsLink)
	}
	return err
}
