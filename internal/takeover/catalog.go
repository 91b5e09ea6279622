package takeover

import (
	"context"
	"path"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/takeover/fields"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// CatalogChange is what the catalog's release does to the operator's Tasks, templates and samples.
type CatalogChange struct {
	// Replaced get the catalog's content in one write each, and keep their UIDs.
	Replaced []Ref `json:"replaced"`
	Added    []Ref `json:"added"`
}

// catalogChanges returns the live objects that the catalog is to replace, and the ones that it adds.
func catalogChanges(target *change.Plan) (replaced []*unstructured.Unstructured, added []Ref) {
	added = []Ref{}
	if target.Catalog == nil {
		return nil, added
	}
	for _, object := range target.Catalog.Objects {
		switch {
		case object.Wanted == nil:
		case object.Live == nil:
			added = append(added, cluster.KeyOf(object.Wanted))
		case release.RefOf(object.Live) != target.Catalog.Release:
			replaced = append(replaced, object.Live)
		}
	}
	return replaced, added
}

func installCatalog(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	replaced, added := catalogChanges(target)
	if err := r.journal.record(ctx, page{Before: replaced, Created: added}); err != nil {
		return err
	}
	r.findings.Add(target.Findings...)
	if err := target.WriteCatalog(ctx, r.options); err != nil || target.Catalog == nil {
		return err
	}
	// An operator that has come back leaves Helm's annotations on what it rewrites, and adds fields that Helm would
	// not remove.
	rewritten := filter(target.Catalog.Objects, func(o drift.Object) bool {
		return o.Wanted != nil && o.Live != nil && r.holds(o.Live) && o.Live.GetAnnotations()[operatorHash] != ""
	})
	return withProgress(ctx, r.options.Progress, rewritten, func(ctx context.Context, o drift.Object) error {
		return r.editor.Rewrite(ctx, o.Wanted, fields.Helm,
			func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
				return fields.Adopt(live, target.Catalog.Helm.WithOwnership(o.Wanted))
			})
	})
}

// operatorHash is on whatever the operator has written.
const operatorHash = operatorGroup + "/last-applied-hash"

var catalogObject = regexp.MustCompile(values.CatalogObjects)

// adoptedSince returns, as they were, the objects of the operator that a release holds and the journal
// has no record of. `apply` adopts them when it brings the catalog to a cluster that was taken over without
// one. held are the objects of the manifests, which lack those of an apply that was killed.
func adoptedSince(ctx context.Context, r *run, held []Ref) ([]*unstructured.Unstructured, error) {
	var refs []Ref
	for ref := range r.journal.claims {
		if r.journal.before[ref] == nil &&
			(slices.Contains(held, ref) || catalogObject.MatchString(path.Join(ref.Kind, ref.Name))) {
			refs = append(refs, ref)
		}
	}
	objects, err := r.editor.GetAll(ctx, cluster.SortKeys(refs))
	if err != nil {
		return nil, err
	}
	objects = filter(objects, r.holds)
	sets := map[Ref]*unstructured.Unstructured{}
	for i, live := range objects {
		holder := r.journal.claims[cluster.KeyOf(live)].Owners[0]
		set := Ref{Group: operatorGroup, Kind: holder.Kind, Name: holder.Name}
		if _, known := sets[set]; !known {
			if sets[set], err = r.editor.Get(ctx, set); err != nil {
				return nil, err
			}
		}
		objects[i] = original(live, sets[set])
	}
	return objects, nil
}

// original returns an object as the operator's installer set has it. Where no set has it, the object only loses
// Helm's annotations: the operator rewrites whatever lacks the hash of its own last write.
func original(live, installerSet *unstructured.Unstructured) *unstructured.Unstructured {
	var manifests []map[string]any
	if installerSet != nil {
		manifests = cluster.Items(installerSet.Object, "spec", "manifests")
	}
	for _, manifest := range manifests {
		object := &unstructured.Unstructured{Object: manifest}
		// A set gives a namespace to cluster-wide objects too.
		if object.GetKind() == live.GetKind() && object.GetName() == live.GetName() &&
			(live.GetNamespace() == "" || object.GetNamespace() == live.GetNamespace()) {
			object = cluster.AsNew(object)
			object.SetNamespace(live.GetNamespace())
			// Its templates are v1beta1, and use no field that v1 lacks. This way they need no conversion webhook.
			object.SetAPIVersion(live.GetAPIVersion())
			return object
		}
	}
	object := live.DeepCopy()
	object.SetManagedFields(nil)
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", release.NameAnnotation)
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", release.NamespaceAnnotation)
	unstructured.RemoveNestedField(object.Object, "metadata", "labels", release.ManagedByLabel)
	return object
}
