package main

import (
	"path/filepath"
	"slices"
	"testing"

	apiext "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

func TestManifest(t *testing.T) {
	for _, test := range []struct {
		name     string
		resource resource
		holds    func(crd manifest, folder string) bool
	}{
		{"a plain kind is namespaced, has a status and keeps every field", resource{}, func(crd manifest, _ string) bool {
			v := crd.Spec.Versions[0]
			return crd.Metadata.Name == "policys.a.test" && crd.Spec.Scope == apiext.NamespaceScoped &&
				v.Subresources.Status != nil && *v.Schema.OpenAPIV3Schema.XPreserveUnknownFields && crd.Spec.Conversion == nil
		}},
		{"a plain kind goes to its component's folder", resource{}, func(crd manifest, folder string) bool {
			return folder == "files/crds/part" && crd.Metadata.Annotations == nil
		}},
		{"a plural names the CRD", resource{plural: "policies"}, func(crd manifest, _ string) bool {
			return crd.Metadata.Name == "policies.a.test" && crd.Spec.Names.Plural == "policies"
		}},
		{"cluster-wide, without a status", resource{clusterScoped: true, noStatus: true}, func(crd manifest, _ string) bool {
			return crd.Spec.Scope == apiext.ClusterScoped && crd.Spec.Versions[0].Subresources == nil
		}},
		{"what the chart needs is in crds, and kept", resource{neededByChart: true}, func(crd manifest, folder string) bool {
			return folder == "crds" && crd.Metadata.Annotations["helm.sh/resource-policy"] == "keep"
		}},
		{"the webhook converts every version", resource{converted: true}, func(crd manifest, _ string) bool {
			return slices.Equal(crd.Spec.Conversion.Webhook.ConversionReviewVersions, []string{"v1", "v2"})
		}},
		{"a version's own columns win", resource{columns: []column{{Name: "Shared"}}}, func(crd manifest, _ string) bool {
			first, second := crd.Spec.Versions[0].AdditionalPrinterColumns, crd.Spec.Versions[1].AdditionalPrinterColumns
			return slices.Equal(first, []column{{Name: "Shared"}}) && slices.Equal(second, []column{{Name: "Own"}})
		}},
	} {
		r := test.resource
		r.component, r.group, r.kind = component{folder: "part"}, "a.test", "Policy"
		r.versions = []version{{name: "v1", storage: true}, {name: "v2", columns: []column{{Name: "Own"}}}}
		if crd, err := r.manifest(nil); err != nil || !test.holds(crd, filepath.ToSlash(r.folder())) {
			t.Errorf("%s: got %+v in %s, and %v", test.name, crd, r.folder(), err)
		}
	}
}

func TestEachResourceStoresOneVersion(t *testing.T) {
	for _, r := range resources {
		stored := slices.DeleteFunc(slices.Clone(r.versions), func(v version) bool { return !v.storage })
		if len(stored) != 1 {
			t.Errorf("%s stores %d versions, and the API server accepts only one", r.kind, len(stored))
		}
	}
}
