package backup

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift-pipelines/helm-osp/internal/archive"
	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/source"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
)

func (c *collector) saveProduct(ctx context.Context) error {
	save := func(object *unstructured.Unstructured) {
		if HoldsData(object) {
			c.writer.AddObject(archive.Product, Portable(object))
		}
	}
	for _, kind := range []string{secret, configMap, claim} {
		if err := c.list(ctx, core(kind), c.Namespace, save); err != nil {
			return err
		}
	}
	for _, namespace := range c.Others {
		if err := c.list(ctx, core(secret), namespace, save); err != nil {
			return err
		}
	}
	return nil
}

// HoldsData reports whether an object of the install namespace has something that an install cannot make again.
func HoldsData(object *unstructured.Unstructured) bool {
	switch object.GetKind() {
	case secret:
		data, _ := object.Object["data"].(map[string]any)
		// Knative's webhooks make their own certificates, under this key.
		return len(data) > 0 && data["server-key.pem"] == nil && !isGenerated(secret, object) &&
			!strings.HasPrefix(object.GetName(), source.JournalName)
	case configMap:
		return !release.IsFromOurCharts(object) && !isInstalled(object) && !isGenerated(configMap, object)
	case claim:
		return object.GetName() != check.DatabaseClaim
	}
	return false
}

// isGenerated reports whether the platform, Helm or the agent makes a Secret or a ConfigMap.
func isGenerated(kind string, object metav1.Object) bool {
	if kind == configMap {
		return slices.Contains([]string{
			"kube-root-ca.crt", "openshift-service-ca.crt", tenant.TrustedBundle, tenant.ServiceBundle,
		}, object.GetName())
	}
	annotations := object.GetAnnotations()
	// The certificate of a Service, and the token of a ServiceAccount, are worth nothing on another cluster.
	issued := slices.ContainsFunc(object.GetOwnerReferences(), func(owner metav1.OwnerReference) bool {
		return owner.APIVersion == "v1" && (owner.Kind == "Service" || owner.Kind == serviceAccount)
	})
	return issued || object.GetLabels()["owner"] == "helm" || slices.ContainsFunc([]string{
		"kubernetes.io/service-account.name", "openshift.io/internal-registry-auth-token.service-account",
		"service.beta.openshift.io/originating-service-name", "service.alpha.openshift.io/originating-service-name",
	}, func(key string) bool { return annotations[key] != "" })
}

// isFromCharts reports whether an install makes an object again. A user's copy of a catalog Task has the same
// labels, but was not written by Helm or by a GitOps tool.
func isFromCharts(object *unstructured.Unstructured) bool {
	labelled := release.IsFromOurCharts(object) ||
		strings.HasPrefix(object.GetLabels()["helm.sh/chart"], release.CatalogName+"-")
	return labelled && slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return slices.Contains([]string{release.FieldManager, "helm-controller", "argocd-controller"}, entry.Manager)
	})
}

// isInstalled reports whether the operator has made an object.
func isInstalled(object *unstructured.Unstructured) bool {
	for _, owner := range object.GetOwnerReferences() {
		if strings.HasPrefix(owner.APIVersion, "operator.tekton.dev/") {
			return true
		}
	}
	return false
}
