package parity

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
)

// addSelections records what each selector matches. Descriptive labels may then
// differ between the sides, but not so that a selector finds something else.
func addSelections(all inventory, objects []*object) error {
	for _, o := range objects {
		selectors, kinds := selectorsOf(o)
		for _, raw := range selectors {
			var spec metav1.LabelSelector
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(raw, &spec); err != nil {
				return fmt.Errorf("%s: %w", nameOf(o), err)
			}
			selector, err := metav1.LabelSelectorAsSelector(&spec)
			if err != nil {
				return fmt.Errorf("%s: %w", nameOf(o), err)
			}
			if selector.Empty() {
				continue
			}
			for _, candidate := range objects {
				local := candidate.GetNamespace() == "" || candidate.GetNamespace() == namespace
				if local && slices.Contains(kinds, candidate.GetKind()) && selector.Matches(labelsOf(candidate)) {
					all[nameOf(o)]["selects "+nameOf(candidate)] = "true"
				}
			}
		}
	}
	return nil
}

// selectorsOf returns an object's label selectors, and the kinds that they pick from.
func selectorsOf(o *object) (selectors []map[string]any, kinds []string) {
	selector, _, _ := unstructured.NestedMap(o.Object, "spec", "selector")
	switch o.GetKind() {
	case "Service":
		return []map[string]any{{"matchLabels": selector}}, []string{"Deployment", "StatefulSet"}
	case "NetworkPolicy":
		selector, _, _ = unstructured.NestedMap(o.Object, "spec", "podSelector")
		return []map[string]any{selector}, []string{"Deployment", "StatefulSet"}
	case "ServiceMonitor":
		return []map[string]any{selector}, []string{"Service"}
	case "ValidatingWebhookConfiguration":
		webhooks, _, _ := unstructured.NestedSlice(o.Object, "webhooks")
		for _, webhook := range webhooks {
			selector, _, _ := unstructured.NestedMap(webhook.(map[string]any), "objectSelector")
			selectors = append(selectors, selector)
		}
		return selectors, []string{"ConfigMap"}
	}
	return nil, nil
}

// labelsOf gives a workload's pod labels, and any other object's own.
func labelsOf(o *object) labels.Set {
	if pod, found, _ := unstructured.NestedStringMap(o.Object, "spec", "template", "metadata", "labels"); found {
		return pod
	}
	return o.GetLabels()
}
