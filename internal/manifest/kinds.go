package manifest

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/client-go/kubernetes/scheme"
)

var (
	metadataPath = field.NewPath("metadata")
	specPath     = field.NewPath("spec")
)

// faultsOf checks the metadata of any object, and the rest of those whose kind Kubernetes itself defines.
func faultsOf(object *unstructured.Unstructured) []fault {
	fields := object.Object
	typed, err := scheme.Scheme.New(object.GroupVersionKind())
	if _, hasMetadata := typed.(metav1.Object); err != nil || !hasMetadata {
		typed, fields = &metav1.PartialObjectMetadata{}, map[string]any{"metadata": fields["metadata"]}
	}
	faults, decoded := decode(fields, typed)
	if !decoded {
		return faults
	}
	r := &rules{}
	r.metadata(typed.(metav1.Object), object)
	r.kind(typed)
	if object.GroupVersionKind().Group == "route.openshift.io" {
		r.route(object)
	}
	return append(faults, r.faults(object.Object)...)
}

func (r *rules) metadata(metadata metav1.Object, object *unstructured.Unstructured) {
	nameRule := validation.IsDNS1123Subdomain
	switch kind := object.GroupVersionKind(); {
	case kind.Group == "" && (kind.Kind == "Service" || kind.Kind == "Namespace"), kind.Kind == "StatefulSet":
		nameRule = validation.IsDNS1123Label
	case kind.Group == rbacv1.GroupName, kind.Kind == "PodDisruptionBudget", !scheme.Scheme.Recognizes(kind):
		// OpenShift's own API servers allow more in a name than a CRD does.
		nameRule = content.IsPathSegmentName
	}
	r.require(metadataPath.Child("name"), metadata.GetName() != "")
	r.form(metadataPath.Child("name"), metadata.GetName(), nameRule)
	r.form(metadataPath.Child("namespace"), metadata.GetNamespace(), validation.IsDNS1123Label)
	r.labelsAndAnnotations(metadataPath, metadata)
	r.add(apivalidation.ValidateFinalizers(metadata.GetFinalizers(), metadataPath.Child("finalizers"))...)
	r.add(apivalidation.ValidateOwnerReferences(metadata.GetOwnerReferences(), metadataPath.Child("ownerReferences"))...)
}

func (r *rules) labelsAndAnnotations(path *field.Path, metadata metav1.Object) {
	r.labels(path.Child("labels"), metadata.GetLabels())
	annotations, largest := metadata.GetAnnotations(), ""
	for _, key := range sortedKeys(annotations) {
		r.add(apivalidation.ValidateAnnotations(map[string]string{key: ""}, path.Child("annotations"))...)
		if len(annotations[key]) > len(annotations[largest]) {
			largest = key
		}
	}
	if err := apivalidation.ValidateAnnotationsSize(annotations); err != nil {
		r.add(field.Forbidden(path.Child("annotations").Key(largest), err.Error()))
	}
}

// labels checks one at a time, so that an error names its entry.
func (r *rules) labels(path *field.Path, labels map[string]string) {
	for _, key := range sortedKeys(labels) {
		r.add(metavalidation.ValidateLabels(map[string]string{key: labels[key]}, path.Key(key))...)
	}
}

func (r *rules) selector(path *field.Path, selector *metav1.LabelSelector) {
	r.add(metavalidation.ValidateLabelSelector(selector, metavalidation.LabelSelectorValidationOptions{}, path)...)
}

func (r *rules) kind(object runtime.Object) {
	switch object := object.(type) {
	case *corev1.ConfigMap:
		r.configMap(object)
	case *corev1.Secret:
		r.secret(object)
	case *corev1.Service:
		r.service(object.Spec)
	case *corev1.PersistentVolumeClaim:
		r.claim(specPath, object.Spec)
	case *corev1.Pod:
		r.pod(specPath, object.Spec)
	case *appsv1.Deployment:
		r.deployment(object.Spec)
	case *appsv1.StatefulSet:
		r.statefulSet(object.Spec)
	case *appsv1.DaemonSet:
		r.replicated(object.Spec.Selector, object.Spec.Template)
	case *batchv1.Job:
		r.job(specPath, object.Spec)
	case *batchv1.CronJob:
		r.cronJob(object.Spec)
	case *autoscalingv2.HorizontalPodAutoscaler:
		r.autoscaler(object.Spec)
	case *policyv1.PodDisruptionBudget:
		r.disruptionBudget(object.Spec)
	case *networkingv1.NetworkPolicy:
		r.networkPolicy(object.Spec)
	case *rbacv1.Role:
		r.policyRules(object.Rules)
	case *rbacv1.ClusterRole:
		r.policyRules(object.Rules)
	case *rbacv1.RoleBinding:
		r.binding(object.RoleRef, object.Subjects, true)
	case *rbacv1.ClusterRoleBinding:
		r.binding(object.RoleRef, object.Subjects, false)
	case *admissionv1.MutatingWebhookConfiguration:
		for i, w := range object.Webhooks {
			r.webhook(i, admissionv1.ValidatingWebhook{
				Name: w.Name, ClientConfig: w.ClientConfig, FailurePolicy: w.FailurePolicy, SideEffects: w.SideEffects,
				TimeoutSeconds: w.TimeoutSeconds, NamespaceSelector: w.NamespaceSelector, ObjectSelector: w.ObjectSelector,
			})
		}
	case *admissionv1.ValidatingWebhookConfiguration:
		for i, w := range object.Webhooks {
			r.webhook(i, w)
		}
	}
}
