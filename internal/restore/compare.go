package restore

import (
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift-pipelines/helm-osp/internal/backup"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

// Action is what becomes of one object.
type Action string

const (
	// Create is for an object that the cluster lacks.
	Create Action = "create"
	// Extend adds labels, annotations, Secrets or subjects to an object that the cluster has made by itself.
	Extend Action = "extend"
	// Replace is for an object that differs, under --overwrite.
	Replace Action = "replace"
	// Differs is for such an object without --overwrite. It stays.
	Differs Action = "differs"
	// Same is for an object that needs nothing.
	Same Action = "same"
	// Failed is for an object that the cluster has refused.
	Failed Action = "failed"
)

// Actions lists them all.
var Actions = []Action{Create, Extend, Replace, Differs, Same, Failed}

// decide returns what to do about an object that exists and, for Extend and Replace, what to write.
func decide(saved, live *unstructured.Unstructured, overwrite bool) (Action, *unstructured.Unstructured) {
	// A claim stands for the data in it, and most of its spec is the cluster's answer.
	if live.GetKind() == "PersistentVolumeClaim" || holds(live, saved) {
		return Same, nil
	}
	if isShared(live) {
		switch extended, conflicts := extend(live, saved); {
		case conflicts:
		case reflect.DeepEqual(extended, live):
			return Same, nil
		case live.GetUID() != saved.GetUID(): // Otherwise someone has removed those parts since the backup.
			return Extend, extended
		}
	}
	if !overwrite {
		return Differs, nil
	}
	return Replace, replace(live, saved)
}

// isShared is true for what OpenShift or the agent makes as soon as a namespace exists, and for what tenants share.
func isShared(object *unstructured.Unstructured) bool {
	kind := object.GetKind()
	return kind == "Namespace" || kind == "ServiceAccount" || kind == "ClusterRoleBinding" ||
		kind == "RoleBinding" && tenant.IsOwnBinding(object.GetName())
}

// holds reports whether an object has the saved content, and at least the saved labels and annotations.
func holds(live, saved *unstructured.Unstructured) bool {
	return reflect.DeepEqual(content(backup.Portable(live)), content(saved)) &&
		isSubset(saved.GetLabels(), live.GetLabels()) && isSubset(saved.GetAnnotations(), live.GetAnnotations())
}

func content(object *unstructured.Unstructured) map[string]any {
	fields := maps.Clone(object.Object)
	delete(fields, "metadata")
	delete(fields, "status")
	return fields
}

func isSubset(some, all map[string]string) bool {
	for key, value := range some {
		if other, has := all[key]; !has || other != value {
			return false
		}
	}
	return true
}

// extend returns the live object with all that the saved one has, and whether that changes a value.
func extend(live, saved *unstructured.Unstructured) (extended *unstructured.Unstructured, conflicts bool) {
	extended = withMetadata(live, saved)
	conflicts = labels.Conflicts(live.GetLabels(), saved.GetLabels()) ||
		labels.Conflicts(live.GetAnnotations(), saved.GetAnnotations())
	for field, value := range content(saved) {
		have, has := extended.Object[field]
		if items, isList := value.([]any); isList {
			list, _ := have.([]any)
			for _, item := range items {
				if !slices.ContainsFunc(list, func(other any) bool { return reflect.DeepEqual(item, other) }) {
					list = append(list, item)
					extended.Object[field] = list
				}
			}
			continue
		}
		conflicts = conflicts || has && !reflect.DeepEqual(have, value)
		extended.Object[field] = value
	}
	return extended, conflicts
}

// replace returns the live object with the saved content. What others have added to a shared one stays.
func replace(live, saved *unstructured.Unstructured) *unstructured.Unstructured {
	if isShared(live) {
		extended, _ := extend(live, saved)
		return extended
	}
	replaced := &unstructured.Unstructured{Object: content(saved)}
	replaced.Object["metadata"] = withMetadata(live, saved).Object["metadata"]
	return replaced
}

func withMetadata(live, saved *unstructured.Unstructured) *unstructured.Unstructured {
	object := live.DeepCopy()
	if len(saved.GetLabels()) > 0 {
		object.SetLabels(labels.Merge(live.GetLabels(), saved.GetLabels()))
	}
	if len(saved.GetAnnotations()) > 0 {
		object.SetAnnotations(labels.Merge(live.GetAnnotations(), saved.GetAnnotations()))
	}
	return object
}
