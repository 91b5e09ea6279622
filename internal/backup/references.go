package backup

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// The kinds that other objects name.
const (
	secret         = "Secret"
	configMap      = "ConfigMap"
	serviceAccount = "ServiceAccount"
	claim          = "PersistentVolumeClaim"
	// anyKind is for the value of a param, which a step or a resolver may use as a name.
	anyKind = "*"
)

type reference struct{ kind, namespace, name string }

// references are the objects that the saved ones name, whether or not they exist.
type references struct{ sets.Set[reference] }

func (r references) names(kind, namespace, name string) bool {
	return r.Has(reference{kind, namespace, name}) || r.Has(reference{anyKind, namespace, name})
}

// add finds names by the words in their keys. Tekton's kinds have them in some forty places, and embed each other.
func (r references) add(object *unstructured.Unstructured) {
	for key, value := range object.Object {
		if key != "metadata" && key != "status" {
			r.walk(object.GetNamespace(), key, value)
		}
	}
}

func (r references) walk(namespace, key string, value any) {
	switch value := value.(type) {
	case string:
		kind := kindInKey(key)
		if key == "value" || key == "default" {
			kind = anyKind
		} else if !strings.HasSuffix(key, "Name") {
			return
		}
		if kind != "" && len(value) <= 253 && !strings.ContainsAny(value, " \n/$") {
			r.Insert(reference{kind, namespace, value})
		}
	case []any:
		for _, item := range value {
			r.walk(namespace, key, item)
		}
	case map[string]any:
		if name, named := value["name"].(string); named && kindInKey(key) != "" {
			if other, _ := value["namespace"].(string); other != "" {
				namespace = other
			}
			r.Insert(reference{kindInKey(key), namespace, name})
		}
		for key, inner := range value {
			r.walk(namespace, key, inner)
		}
	}
}

func kindInKey(key string) string {
	switch key = strings.ToLower(key); {
	case strings.Contains(key, "secret"):
		return secret
	case strings.Contains(key, "configmap"):
		return configMap
	case strings.Contains(key, "serviceaccount"):
		return serviceAccount
	case key == "claimname":
		return claim
	}
	return ""
}
