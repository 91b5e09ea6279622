package check

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/owner"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

const crdKind = "CustomResourceDefinition"

// upgradedCRDs returns those that exist and that Helm writes to.
func (in *Input) upgradedCRDs() []drift.Object {
	return slices.DeleteFunc(in.wanted(crdKind), func(o drift.Object) bool {
		return o.Live == nil || in.Target.CRDs.Find(crdKind, o.Wanted.GetName()) != nil
	})
}

func versionsOf(crd *unstructured.Unstructured) map[string]map[string]any {
	versions := map[string]map[string]any{}
	for _, version := range cluster.Items(crd.Object, "spec", "versions") {
		versions[fmt.Sprint(version["name"])] = version
	}
	return versions
}

func storedVersions(_ context.Context, in *Input) (findings finding.List, _ error) {
	for _, crd := range in.upgradedCRDs() {
		stored, _, _ := unstructured.NestedStringSlice(crd.Live.Object, "status", "storedVersions")
		for _, version := range stored {
			if name := crd.Live.GetName(); versionsOf(crd.Wanted)[version] == nil {
				findings.Add(storedVersionDropped.At(placeOf(crd.Live),
					"objects may be stored as "+version+", which the new CRD lacks",
					fmt.Sprintf("Have the CRD store a version that stays, "+
						"rewrite every object (`oc get %s -A -o json | oc replace -f -`), "+
						"then remove %s from status.storedVersions (`oc edit crd %[1]s --subresource=status`).", name, version)))
			}
		}
	}
	return findings, nil
}

func schemas(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, crd := range in.upgradedCRDs() {
		if crd.Wanted.GetName() == source.Resource.GroupResource().String() {
			continue // Its only object is about to get the new values, which the same chart has accepted.
		}
		var dropped []string
		wanted, live := versionsOf(crd.Wanted), versionsOf(crd.Live)
		for _, name := range slices.Sorted(maps.Keys(live)) {
			if wanted[name] != nil {
				dropped = append(dropped, droppedFields(name, child(live[name], "schema", "openAPIV3Schema"),
					child(wanted[name], "schema", "openAPIV3Schema"))...)
			}
		}
		if dropped == nil {
			continue
		}
		typed, err := cluster.Decode[apiextensionsv1.CustomResourceDefinition](crd.Live)
		if err != nil {
			return nil, err
		}
		count, err := in.Cluster.Count(ctx, owner.StoredResource(typed))
		if err != nil {
			return nil, err
		}
		found := fieldDropped.At(placeOf(crd.Live),
			fmt.Sprintf("the new CRD lacks %s, and there are %d objects", some(dropped), count),
			"Use a chart that is as new as this CRD; `version` runs older controllers under it. "+
				"If no object uses those fields, add --skip schemas.")
		if count == 0 {
			found.Severity = finding.Warning
		}
		findings.Add(found)
	}
	return findings, nil
}

func child(node map[string]any, path ...string) map[string]any {
	for _, key := range path {
		node, _ = node[key].(map[string]any)
	}
	return node
}

// droppedFields lists what the API server keeps under one schema and prunes under the next.
func droppedFields(path string, before, after map[string]any) (dropped []string) {
	keepsAll := after["x-kubernetes-preserve-unknown-fields"] == true
	for _, name := range slices.Sorted(maps.Keys(child(before, "properties"))) {
		next := child(after, "properties", name)
		if next == nil {
			next = child(after, "additionalProperties")
		}
		// The API server keeps these at the root whatever the schema says.
		implied := !strings.Contains(path, ".") && (name == "apiVersion" || name == "kind" || name == "metadata")
		if next != nil && !implied {
			dropped = append(dropped, droppedFields(path+"."+name, child(before, "properties", name), next)...)
		} else if !keepsAll && !implied {
			dropped = append(dropped, path+"."+name)
		}
	}
	for _, inner := range []string{"items", "additionalProperties"} {
		if child(before, inner) != nil && child(after, inner) != nil {
			dropped = append(dropped, droppedFields(path+"[*]", child(before, inner), child(after, inner))...)
		}
	}
	return dropped
}

// some formats the first few items of a list.
func some(names []string) string {
	const shown = 5
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

func established(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, wanted := range in.Target.All().OfKind(crdKind) {
		crd, err := in.Cluster.CRDs.Get(ctx, wanted.GetName(), metav1.GetOptions{})
		switch {
		case cluster.IsAbsent(err):
			findings.Add(crdNotEstablished.At(placeOf(wanted), "it does not exist", runApply))
		case err != nil:
			return nil, err
		case !apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established):
			cause := "the API server does not serve it"
			if names := apihelpers.FindCRDCondition(crd, apiextensionsv1.NamesAccepted); names != nil &&
				names.Status != apiextensionsv1.ConditionTrue {
				cause += ": " + names.Message
			}
			findings.Add(crdNotEstablished.At(placeOf(wanted), cause, "Remove whatever other CRD has taken its names."))
		}
	}
	return findings, nil
}

const runApply = "Run `helm osp apply`."
