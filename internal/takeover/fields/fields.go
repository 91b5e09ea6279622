// Package fields works out what an object becomes when it moves from one installer to another. It does no I/O.
//
// Helm adopts an object by laying its manifest over it, which leaves stale fields for
// ever, owned by a manager that conflicts with the next server-side apply. Here the
// manifest is the base instead, and only what belongs to others is carried over.
package fields

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// The field managers under which an object is to be written.
const (
	Helm     = "helm"
	Operator = "manifestival"
)

// Adopt returns live as the chart's manifest has it, plus the fields of third parties.
// Helm manages the manifest's fields, and the operator none. A Secret keeps its data.
func Adopt(live, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return adopt(live, manifest, manager.isOperator)
}

// AdoptApplied is Adopt for an object that a person or a tool has applied from Tekton's own manifests.
func AdoptApplied(live, manifest *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return adopt(live, manifest, manager.appliesManifests)
}

func adopt(
	live, manifest *unstructured.Unstructured, isInstaller func(manager) bool,
) (*unstructured.Unstructured, error) {
	managers, err := managersOf(live)
	if err != nil {
		return nil, err
	}
	result := manifest.DeepCopy()
	if result.GetKind() == "Secret" {
		delete(result.Object, "data")
		delete(result.Object, "stringData")
	}

	helms := manager{fields: fieldpath.NewSet(), entry: metav1.ManagedFieldsEntry{
		Manager: Helm, Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: result.GetAPIVersion(),
		FieldsType: "FieldsV1",
	}}
	var others []manager
	for _, m := range managers {
		stated := m.filter(func(path fieldpath.Path) bool { return has(result.Object, path) && !isStatus(path) })
		helms.fields = helms.fields.Union(stated)
		if !isInstaller(m) && m.entry.Manager != Helm {
			others = append(others, manager{m.entry, m.fields.Difference(stated)})
		}
	}
	carry(result, live, others)
	return result, setManagers(result, append(others, helms))
}

// Restore returns live as it was before Adopt, except for what third parties have written since.
func Restore(live, before *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	earlier, err := managersOf(before)
	if err != nil {
		return nil, err
	}
	managers, err := managersOf(live)
	if err != nil {
		return nil, err
	}
	result := before.DeepCopy()
	for _, path := range runtimeFields(live) {
		// Not every webhook writes its own rules and selector. Where the chart has stated them, they go back.
		fromChart := within(path, webhooks) && slices.ContainsFunc(managers, func(m manager) bool {
			return m.entry.Manager == Helm && m.fields.Has(path)
		})
		if !fromChart {
			remove(result.Object, path)
		}
	}
	others := slices.DeleteFunc(managers, func(m manager) bool { return m.entry.Manager == Helm })
	carry(result, live, others)

	for _, m := range others {
		if !slices.ContainsFunc(earlier, m.same) {
			earlier = append(earlier, m)
		}
	}
	return result, setManagers(result, earlier)
}

// EditedKeys returns the keys of a ConfigMap's data that someone other than the operator wrote.
// The operator does not put a ConfigMap back, so such edits last.
func EditedKeys(configMap *unstructured.Unstructured) ([]string, error) {
	managers, err := managersOf(configMap)
	if err != nil {
		return nil, err
	}
	data, _ := configMap.Object["data"].(map[string]any)
	return slices.DeleteFunc(sortedKeys(data), func(key string) bool {
		return !slices.ContainsFunc(managers, func(m manager) bool {
			return !m.isOperator() && m.fields.Has(fieldpath.MakePathOrDie("data", key))
		})
	}), nil
}

// carry adds to result the identity of live, its run-time fields, and the fields of the managers.
func carry(result, live *unstructured.Unstructured, managers []manager) {
	paths := append(runtimeFields(live), replicas)
	for _, m := range managers {
		for path := range m.fields.Leaves().All() {
			paths = append(paths, path.Copy())
		}
	}
	for _, path := range paths {
		if !isStatus(path) && has(live.Object, path) && holderRemains(result, path) {
			graft(result.Object, live.Object, path)
		}
	}
	result.SetUID(live.GetUID())
	result.SetResourceVersion(live.GetResourceVersion())
}

var webhooks = fieldpath.MakePathOrDie("webhooks")

// holderRemains keeps a CA bundle from recreating a webhook that the manifest dropped.
func holderRemains(result *unstructured.Unstructured, path fieldpath.Path) bool {
	if within(path, webhooks) && len(path) > 2 {
		return has(result.Object, path[:2])
	}
	conversion := fieldpath.MakePathOrDie("spec", "conversion", "webhook")
	return !within(path, conversion) || has(result.Object, conversion)
}

func isStatus(path fieldpath.Path) bool { return within(path, fieldpath.MakePathOrDie("status")) }

// manager is a parsed entry of managedFields.
type manager struct {
	entry  metav1.ManagedFieldsEntry
	fields *fieldpath.Set
}

func managersOf(object *unstructured.Unstructured) ([]manager, error) {
	var managers []manager
	for _, entry := range object.GetManagedFields() {
		if entry.FieldsV1 == nil {
			continue
		}
		fields := fieldpath.NewSet()
		if err := fields.FromJSON(bytes.NewReader(entry.FieldsV1.GetRawBytes())); err != nil {
			return nil, fmt.Errorf("read the fields of manager %s: %w", entry.Manager, err)
		}
		managers = append(managers, manager{entry, fields})
	}
	return managers, nil
}

func setManagers(object *unstructured.Unstructured, managers []manager) error {
	var entries []metav1.ManagedFieldsEntry
	for _, m := range managers {
		raw, err := m.fields.ToJSON()
		if err != nil {
			return err
		}
		m.entry.FieldsV1 = metav1.NewFieldsV1(string(raw))
		entries = append(entries, m.entry)
	}
	object.SetManagedFields(entries)
	return nil
}

// isOperator knows the operator by name, or by its labels and annotations: a
// restore from a backup gives its fields to the tool that did the restoring.
func (m manager) isOperator() bool {
	switch m.entry.Manager {
	case Operator, "openshift-pipelines-operator", "tekton-operator", "operator":
		return true
	}
	return !m.filter(func(path fieldpath.Path) bool {
		name := path[len(path)-1].FieldName
		return name != nil && (*name == "operator.tekton.dev/operand-name" ||
			strings.HasSuffix(*name, "-applied-hash") && strings.HasPrefix(*name, "operator.tekton.dev/"))
	}).Empty()
}

// appliesManifests knows a GitOps tool by name, and any other by the labels that Tekton gives its objects.
func (m manager) appliesManifests() bool {
	return slices.Contains(gitOpsManagers, m.entry.Manager) || !m.filter(func(path fieldpath.Path) bool {
		name := path[len(path)-1].FieldName
		return within(path, fieldpath.MakePathOrDie("metadata", "labels")) && name != nil &&
			(*name == "app.kubernetes.io/part-of" || *name == "server/type" || strings.HasSuffix(*name, ".tekton.dev/release"))
	}).Empty()
}

var gitOpsManagers = []string{
	"argocd-controller", "argocd-application-controller", "kustomize-controller", "helm-controller",
}

func (m manager) same(other manager) bool {
	return m.entry.Manager == other.entry.Manager && m.entry.Operation == other.entry.Operation &&
		m.entry.Subresource == other.entry.Subresource
}

func (m manager) filter(keep func(fieldpath.Path) bool) *fieldpath.Set {
	kept := fieldpath.NewSet()
	for path := range m.fields.All() {
		if keep(path) {
			kept.Insert(path.Copy())
		}
	}
	return kept
}
