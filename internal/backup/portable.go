package backup

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// clusterBound matches the labels and annotations that a cluster sets for itself, and that are wrong on another.
var clusterBound = regexp.MustCompile(`^(` + strings.Join([]string{
	`openshift\.io/(sa\.scc\..*|internal-registry-pull-secret-ref|host\.generated)`,
	`security\.openshift\.io/MinimallySufficientPodSecurityStandard`,
	`olm\.operatorgroup\.uid/.*`,
	`openshift-pipelines\.tekton\.dev/.*`,
	`(pv|volume|volume\.beta)\.kubernetes\.io/(bind.*|bound.*|.*provisioner|selected-node|storage-resizer)`,
	`kubernetes\.io/metadata\.name`,
}, "|") + `)$`)

// podSecuritySyncer derives a namespace's labels from its SCCs, but only those labels that nobody else has set.
const podSecuritySyncer = "pod-security-admission-label-synchronization-controller"

// Portable returns an object without what ties it to its cluster. It keeps the UID, by which a restore tells an
// object that was changed since the backup from one that was made anew.
func Portable(live *unstructured.Unstructured) *unstructured.Unstructured {
	object := cluster.AsNew(live)
	object.SetUID(live.GetUID())
	// With its owners gone, the garbage collector would delete it. Its controller adds its finalizers again.
	object.SetOwnerReferences(nil)
	object.SetFinalizers(nil)
	synced := syncedLabels(live)
	object.SetLabels(without(object.GetLabels(), func(key string) bool {
		return clusterBound.MatchString(key) || synced["f:"+key] != nil
	}))
	object.SetAnnotations(without(object.GetAnnotations(), clusterBound.MatchString))
	switch object.GetKind() {
	case "Namespace":
		delete(object.Object, "spec")
	case serviceAccount:
		dropGeneratedSecrets(object)
	case claim:
		for _, field := range []string{"volumeName", "dataSource", "dataSourceRef", "selector"} {
			unstructured.RemoveNestedField(object.Object, "spec", field)
		}
	case "Route":
		if live.GetAnnotations()["openshift.io/host.generated"] == "true" {
			unstructured.RemoveNestedField(object.Object, "spec", "host")
		}
	}
	return object
}

func without(pairs map[string]string, drop func(key string) bool) map[string]string {
	if maps.DeleteFunc(pairs, func(key, _ string) bool { return drop(key) }); len(pairs) == 0 {
		return nil
	}
	return pairs
}

func syncedLabels(live *unstructured.Unstructured) map[string]json.RawMessage {
	var fields struct {
		Metadata struct {
			Labels map[string]json.RawMessage `json:"f:labels"`
		} `json:"f:metadata"`
	}
	if live.GetKind() != "Namespace" {
		return nil
	}
	for _, entry := range live.GetManagedFields() {
		if entry.Manager == podSecuritySyncer && entry.FieldsV1 != nil {
			raw, _ := entry.FieldsV1.MarshalJSON()
			_ = json.Unmarshal(raw, &fields) // Labels that cannot be told apart are kept.
		}
	}
	return fields.Metadata.Labels
}

// OpenShift links a pull Secret, and older versions a token too, to each ServiceAccount.
var generatedSuffix = regexp.MustCompile(`^-(dockercfg|token)-[bcdfghj-np-tv-xz24-9]{5}$`)

func dropGeneratedSecrets(account *unstructured.Unstructured) {
	for _, field := range []string{"secrets", "imagePullSecrets"} {
		links, _ := account.Object[field].([]any)
		account.Object[field] = slices.DeleteFunc(links, func(link any) bool {
			fields, _ := link.(map[string]any)
			name, _ := fields["name"].(string)
			suffix, ofAccount := strings.CutPrefix(name, account.GetName())
			return ofAccount && generatedSuffix.MatchString(suffix)
		})
		if len(cluster.Items(account.Object, field)) == 0 {
			delete(account.Object, field)
		}
	}
}
