package takeover

import (
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/change"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// A pod can mount only what is in its own namespace, so a controller that moves takes copies along.

const copiedFrom = "openshift-pipelines.org/copied-from"

// mountedBy returns the Secrets and ConfigMaps that a workload's pods read, as they would be named in a namespace.
func mountedBy(workload *unstructured.Unstructured, namespace string) (refs []Ref) {
	kinds := map[string]string{
		"secret": "Secret", "secretRef": "Secret", "secretKeyRef": "Secret", "imagePullSecrets": "Secret",
		"configMap": "ConfigMap", "configMapRef": "ConfigMap", "configMapKeyRef": "ConfigMap",
	}
	spec, _ := document.From(workload.Object["spec"]) // It was read from YAML.
	spec.Walk(func(path []string, node *document.Node) {
		if len(path) == 0 || kinds[path[len(path)-1]] == "" {
			return
		}
		for _, item := range append([]*document.Node{node}, node.Items...) {
			if name := item.TextAt("secretName") + item.TextAt("name"); name != "" {
				refs = append(refs, Ref{Kind: kinds[path[len(path)-1]], Namespace: namespace, Name: name})
			}
		}
	})
	return slices.Compact(cluster.SortKeys(refs))
}

func sameData(a, b *unstructured.Unstructured) bool {
	return reflect.DeepEqual(a.Object["data"], b.Object["data"]) &&
		reflect.DeepEqual(a.Object["binaryData"], b.Object["binaryData"])
}

func hasData(object *unstructured.Unstructured) bool {
	return object.Object["data"] != nil || object.Object["binaryData"] != nil
}

// planCopies returns the originals that the release's namespace has no copy of. It never replaces data.
func planCopies(
	ctx context.Context, editor *cluster.Editor, record *manifestsRecord, input *check.Input,
) (copies []*unstructured.Unstructured, conflicts finding.List, _ error) {
	wanted := input.Target.Objects
	for _, moved := range record.moved(input) {
		refs := filter(mountedBy(wanted.Find(moved.Kind, moved.Name), moved.Namespace), func(ref Ref) bool {
			return ref.Name == change.SigningSecret || wanted.Find(ref.Kind, ref.Name) == nil
		})
		originals, err := editor.GetAll(ctx, refs)
		if err != nil {
			return nil, nil, err
		}
		for _, original := range filter(originals, hasData) {
			ref := cluster.KeyOf(original)
			ref.Namespace = input.Release.Namespace
			present, err := editor.Get(ctx, ref)
			i := slices.IndexFunc(copies, func(o *unstructured.Unstructured) bool {
				return o.GetKind() == ref.Kind && o.GetName() == ref.Name
			})
			if i >= 0 {
				present = copies[i]
			}
			switch {
			case err != nil:
				return nil, nil, err
			case present == nil || !hasData(present):
				copies = append(copies, original)
			case !sameData(present, original):
				conflicts.Add(copyConflicts.At(place(cluster.KeyOf(present)), moved.Name+" needs "+cluster.KeyOf(original).String()+
					" in "+input.Release.Namespace+", and this has the same name and other data",
					"Save it and delete it, if nothing uses it. Otherwise rename one of the two."))
			}
		}
	}
	return copies, conflicts, nil
}

func copyMounted(ctx context.Context, r *run) error {
	target, err := r.target(ctx)
	if err != nil {
		return err
	}
	originals, conflicts, err := planCopies(ctx, r.editor, r.journal.Manifests, target.Input)
	if conflicts != nil {
		return finding.Refuse(conflicts...)
	}
	for _, original := range originals {
		if err == nil {
			err = copyIntoRelease(ctx, r, original)
		}
	}
	return err
}

func copyIntoRelease(ctx context.Context, r *run, original *unstructured.Unstructured) error {
	duplicate := cluster.AsNew(original)
	delete(duplicate.Object, "metadata")
	duplicate.SetNamespace(r.installation.Namespace)
	duplicate.SetName(original.GetName())
	duplicate.SetAnnotations(map[string]string{copiedFrom: original.GetNamespace()})
	present, err := r.editor.Get(ctx, cluster.KeyOf(duplicate))
	if err != nil {
		return err
	}
	if present != nil {
		return r.editor.Rewrite(ctx, duplicate, cluster.FieldManager,
			func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
				if !hasData(live) {
					live.Object["data"], live.Object["binaryData"] = original.Object["data"], original.Object["binaryData"]
				}
				return live, nil
			})
	}
	if err := r.journal.record(ctx, page{Created: []Ref{cluster.KeyOf(duplicate)}}); err != nil {
		return err
	}
	_, err = r.editor.Ensure(ctx, duplicate, cluster.FieldManager)
	return err
}

// removeCopies deletes each copy that the takeover has made, if the original still has the same data.
func removeCopies(ctx context.Context, r *run) error {
	created, err := r.editor.GetAll(ctx,
		filter(r.journal.allCreated(), func(ref Ref) bool { return ref.IsSecret() || ref.GroupKind() == configMapKind }))
	for _, duplicate := range filter(created, func(o *unstructured.Unstructured) bool {
		return o.GetAnnotations()[copiedFrom] != ""
	}) {
		ref := cluster.KeyOf(duplicate)
		ref.Namespace = duplicate.GetAnnotations()[copiedFrom]
		original, err := r.editor.Get(ctx, ref)
		if original != nil && sameData(original, duplicate) {
			err = r.editor.DeleteUnchanged(ctx, duplicate)
		}
		if err != nil {
			return err
		}
	}
	return err
}
