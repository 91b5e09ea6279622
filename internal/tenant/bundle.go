package tenant

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// bundle is a ConfigMap that OpenShift fills because of a label or annotation. Its data is never written here.
type bundle struct {
	name                string
	labels, annotations map[string]string
}

const partOf = "app.kubernetes.io/part-of"

var bundles = []bundle{{
	name:   TrustedBundle,
	labels: map[string]string{partOf: "tekton-pipelines", "config.openshift.io/inject-trusted-cabundle": "true"},
}, {
	name:        ServiceBundle,
	labels:      map[string]string{partOf: "tekton-pipelines"},
	annotations: map[string]string{"service.beta.openshift.io/inject-cabundle": "true"},
}}

func bundleNamed(name string) bundle {
	return bundles[slices.IndexFunc(bundles, func(b bundle) bool { return b.name == name })]
}

// hasMetadata reports whether an object has the labels and annotations of the bundle. The part-of label may differ, as
// it does on the chart's own bundles if the install namespace is also a user namespace.
func (b bundle) hasMetadata(object metav1.Object) bool {
	needed := len(b.labels) + len(b.annotations)
	if object.GetLabels()[partOf] != b.labels[partOf] {
		needed--
	}
	return b.count(object) == needed
}

func (b bundle) count(object metav1.Object) int {
	return common(b.labels, object.GetLabels()) + common(b.annotations, object.GetAnnotations())
}

func common(wanted, found map[string]string) int {
	n := 0
	for key, value := range wanted {
		if found[key] == value {
			n++
		}
	}
	return n
}

func (p *Plan) bundle(b bundle, found *corev1.ConfigMap) {
	switch {
	case found == nil:
		fresh := &corev1.ConfigMap{ObjectMeta: p.meta(b.name)}
		fresh.Labels, fresh.Annotations = b.labels, b.annotations
		p.add(change(Create, kindConfigMap, fresh))
	case b.hasMetadata(found):
	case b.count(found) == 0 && len(found.Data)+len(found.BinaryData) > 0:
		p.Findings.Add(codeForeignObject.At(finding.Place{Object: describe(kindConfigMap, found)},
			"it holds data of its own, which OpenShift would overwrite once asked to fill it, so it is left alone",
			"To get the cluster's bundle instead, delete the ConfigMap."))
	default:
		metadata := patch{Metadata: patchMetadata{Labels: b.labels, Annotations: b.annotations}}
		p.add(update(kindConfigMap, &corev1.ConfigMap{ObjectMeta: found.ObjectMeta}, metadata))
	}
}
