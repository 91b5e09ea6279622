package fields

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// runtimeFields lists what no manifest can supply: data, and what controllers fill in.
// They are known by name because managedFields can be missing, and because the
// operator itself writes some of them, such as a signing key that it generates.
func runtimeFields(live *unstructured.Unstructured) []fieldpath.Path {
	path := fieldpath.MakePathOrDie
	paths := []fieldpath.Path{path("metadata", "finalizers"), path("metadata", "ownerReferences")}
	switch live.GetKind() {
	case "Secret":
		paths = append(paths, path("data"), path("type"), path("immutable"))
	case "ConfigMap":
		paths = append(paths, path("data", "ca-bundle.crt"), path("data", "service-ca.crt"))
		if live.GetName() == "pipelines-as-code-info" {
			paths = append(paths, path("data", "controller-url")) // The router chose the host.
		}
	case "ServiceAccount":
		paths = append(paths, path("secrets"))
	case "Service":
		paths = append(paths, path("spec", "clusterIP"), path("spec", "clusterIPs"))
	case "Route":
		if live.GetAnnotations()["openshift.io/host.generated"] == "true" {
			paths = append(paths, path("spec", "host"), path("metadata", "annotations", "openshift.io/host.generated"))
		}
	case "ClusterRole":
		if live.Object["aggregationRule"] != nil {
			paths = append(paths, path("rules"))
		}
	case "ClusterRoleBinding":
		if live.GetName() == "openshift-pipelines-clusterinterceptors" {
			paths = append(paths, path("subjects")) // One for each tenant.
		}
	case "ClusterInterceptor":
		paths = append(paths, path("spec", "clientConfig", "caBundle"))
	case "CustomResourceDefinition":
		config := []any{"spec", "conversion", "webhook", "clientConfig"}
		paths = append(paths, below(config, "caBundle"), below(config, "service", "path"))
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		items, _ := live.Object["webhooks"].([]any)
		for _, webhook := range items {
			item := []any{"webhooks", fieldpath.KeyByFields("name", webhook.(map[string]any)["name"])}
			paths = append(paths, below(item, "clientConfig", "caBundle"), below(item, "clientConfig", "service", "path"),
				below(item, "rules"), below(item, "namespaceSelector"))
		}
	}
	return slices.DeleteFunc(paths, func(p fieldpath.Path) bool { return !has(live.Object, p) })
}

func below(parent []any, steps ...any) fieldpath.Path {
	return fieldpath.MakePathOrDie(slices.Concat(parent, steps)...)
}

// replicas stay as they are where a manifest has none, for then an autoscaler sets them.
var replicas = fieldpath.MakePathOrDie("spec", "replicas")
