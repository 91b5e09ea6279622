package release

import (
	"encoding/base64"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/redact"
)

// isGenerated reports whether a manifest's object is a Secret whose data the chart made up, rather than the values.
func isGenerated(object *unstructured.Unstructured) bool {
	return object.GetKind() == "Secret" && object.GetName() == "tekton-results-postgres" &&
		object.GetAnnotations()["openshift-pipelines.org/data-from"] != "values"
}

// WithLiveData returns a generated Secret with the data that it has in the cluster, which is
// written once and is never ours to change. Any other object, and nil, is returned as it is.
func WithLiveData(stated, live *unstructured.Unstructured) *unstructured.Unstructured {
	if stated == nil || live == nil || !isGenerated(stated) {
		return stated
	}
	data, _, _ := unstructured.NestedMap(live.Object, "data")
	if len(data) == 0 {
		return stated
	}
	stated = stated.DeepCopy()
	stated.Object["data"] = data
	delete(stated.Object, "stringData")
	return stated
}

// RedactSecret keeps the passwords and keys of a Secret out of all that is printed from now on.
func RedactSecret(object *unstructured.Unstructured) {
	if object == nil || object.GetKind() != "Secret" {
		return
	}
	data, _, _ := unstructured.NestedStringMap(object.Object, "data")
	for key, encoded := range data {
		if plain, err := base64.StdEncoding.DecodeString(encoded); err == nil && redact.IsCredential(key, string(plain)) {
			redact.Register(string(plain))
		}
	}
}
