package owner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
)

// CRD is one line of `helm osp crds`.
type CRD struct {
	Name   string  `json:"name"`
	Owners []Owner `json:"owners"`
	// Version is the version of OpenShift Pipelines or, where another installer made the CRD, of its component.
	Version string   `json:"version,omitempty"`
	Served  []string `json:"served"`
	Stored  []string `json:"stored"`
	// Objects is nil where they were not counted, or cannot be.
	Objects *int `json:"objects"`

	live *apiextensionsv1.CustomResourceDefinition
}

// VersionLabel holds the version of OpenShift Pipelines, on every object of the chart.
const VersionLabel = release.VersionLabel

const componentVersionLabel = "app.kubernetes.io/version"

// ResultsCRD belongs to the operator, or to the chart if there is no operator. The console finds Results through its
// one object.
const ResultsCRD = "tektonresults." + OperatorGroup

// unmarked maps each CRD of the chart's crds/ directory, which Helm does not annotate, to a CRD that is installed
// with it and has the same owner.
var unmarked = map[string]string{
	"clusterinterceptors.triggers.tekton.dev":    "eventlisteners.triggers.tekton.dev",
	"clustertriggerbindings.triggers.tekton.dev": "eventlisteners.triggers.tekton.dev",
	ResultsCRD: "pipelineruns.tekton.dev",
}

// Survey describes every CRD of Tekton, of its operator and of this project.
func Survey(ctx context.Context, c *cluster.Client, ours release.Ref) ([]CRD, error) {
	var crds []CRD
	for object, err := range c.Each(ctx, cluster.CRDResource, "", metav1.ListOptions{}) {
		if err != nil {
			return nil, err
		}
		if strings.HasSuffix(object.Name, ".tekton.dev") || strings.HasSuffix(object.Name, ".openshift-pipelines.org") {
			crds = append(crds, CRD{Name: object.Name})
		}
	}
	err := each(ctx, crds, func(ctx context.Context, crd *CRD) (err error) {
		if crd.live, err = c.CRDs.Get(ctx, crd.Name, metav1.GetOptions{}); err != nil {
			return fmt.Errorf("reading the CRD %s: %w", crd.Name, err)
		}
		crd.Owners, crd.Stored = Of(crd.live, ours), crd.live.Status.StoredVersions
		crd.Version = cmp.Or(crd.live.Labels[VersionLabel], crd.live.Labels[componentVersionLabel])
		for _, version := range crd.live.Spec.Versions {
			if version.Served {
				crd.Served = append(crd.Served, version.Name)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i, crd := range crds {
		j := slices.IndexFunc(crds, func(other CRD) bool { return other.Name == unmarked[crd.Name] })
		if j < 0 || crd.Owners[0].Kind != None || crd.Name == ResultsCRD && crd.live.Labels[partOfLabel] == "" {
			continue
		}
		if kind := crds[j].Owners[0].Kind; kind == ThisRelease || kind == OtherRelease {
			crds[i].Owners = crds[j].Owners[:1]
		}
	}
	return crds, addCatalogs(ctx, c, crds)
}

// Count fills in the numbers of objects. It asks for the stored version, which needs no conversion.
func Count(ctx context.Context, c *cluster.Client, crds []CRD) error {
	return each(ctx, crds, func(ctx context.Context, crd *CRD) error {
		count, err := c.Count(ctx, StoredResource(crd.live))
		if err == nil {
			crd.Objects = &count
		}
		return ctx.Err()
	})
}

// StoredResource returns a CRD's resource in its storage version.
func StoredResource(crd *apiextensionsv1.CustomResourceDefinition) schema.GroupVersionResource {
	resource := schema.GroupVersionResource{Group: crd.Spec.Group, Resource: crd.Spec.Names.Plural}
	for _, version := range crd.Spec.Versions {
		if version.Storage {
			resource.Version = version.Name
		}
	}
	return resource
}

func each(ctx context.Context, crds []CRD, do func(context.Context, *CRD) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cluster.Parallel)
	for i := range crds {
		group.Go(func() error { return do(ctx, &crds[i]) })
	}
	return group.Wait()
}
