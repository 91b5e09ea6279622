package owner

import (
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

var (
	subscriptions = schema.GroupVersionResource{
		Group: "operators.coreos.com", Version: "v1alpha1", Resource: "subscriptions",
	}
	packageManifests = schema.GroupVersionResource{
		Group: "packages.operators.coreos.com", Version: "v1", Resource: "packagemanifests",
	}
)

// addCatalogs splits the PACKAGE.NAMESPACE of OLM's label, and takes the catalog from the Subscription.
func addCatalogs(ctx context.Context, c *cluster.Client, crds []CRD) error {
	var list *unstructured.UnstructuredList
	for _, crd := range crds {
		for i, o := range crd.Owners {
			if o.Kind != OLM {
				continue
			}
			if list == nil {
				var err error
				list, err = c.Dynamic.Resource(subscriptions).List(ctx, metav1.ListOptions{})
				if cluster.IsAbsent(err) || cluster.IsDenied(err) {
					return nil
				} else if err != nil {
					return fmt.Errorf("listing Subscriptions: %w", err)
				}
			}
			for _, subscription := range list.Items {
				name, _, _ := unstructured.NestedString(subscription.Object, "spec", "name")
				// A label is cut off at 63 characters.
				if strings.HasPrefix(name+"."+subscription.GetNamespace(), o.Name) {
					crd.Owners[i].Name = name
					crd.Owners[i].Catalog, _, _ = unstructured.NestedString(subscription.Object, "spec", "source")
				}
			}
		}
	}
	return nil
}

// twoCatalogs finds a package that owns a CRD and is on offer twice. OLM may take its next update from either.
func twoCatalogs(ctx context.Context, c *cluster.Client, crds []CRD) (findings finding.List) {
	var packages []string
	for _, crd := range crds {
		for _, o := range crd.Owners {
			if o.Kind == OLM && !slices.Contains(packages, o.Name) {
				packages = append(packages, o.Name)
			}
		}
	}
	for _, name := range packages {
		var catalogs []string
		// The package server is an aggregated API. Where it is absent or down, there is nothing to tell.
		for manifest, err := range c.Each(ctx, packageManifests, "",
			metav1.ListOptions{FieldSelector: "metadata.name=" + name}) {
			if err == nil && !slices.Contains(catalogs, manifest.Labels["catalog"]) {
				catalogs = append(catalogs, manifest.Labels["catalog"])
			}
		}
		if slices.Sort(catalogs); len(catalogs) > 1 {
			findings.Add(packageInTwoCatalogs.At(finding.Place{Object: "PackageManifest/" + name},
				"the catalogs "+strings.Join(catalogs, " and ")+" both offer this package",
				"Remove it from all catalogs but one, or remove those catalogs."))
		}
	}
	return findings
}
