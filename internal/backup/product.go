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

// HoldsData reports whether an object of the product's namespace has something that an install cannot make again.
func HoldsData(object *unstructured.Unstructured) bool {
	switch object.GetKind() {
	case secret:
		data, _ := object.Object["data"].(map[string]any)
		// Knative's webhooks make their own certificates, under this key.
		return len(data) > 0 && data["server-key.pem"] == nil && !isGenerated(secret, object) &&
			!strings.HasPrefix(object.GetName(), source.JournalName)
	case configMap:
		return !release.IsProducts(object) && !isInstalled(object) && !isGenerated(configMap, object)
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
	return object.GetLabels()["owner"] == "helm" || slices.ContainsFunc([]string{
		"kubernetes.io/service-account.name", "openshift.io/internal-registry-auth-token.service-account",
		"service.beta.openshift.io/originating-service-name", "service.alpha.openshift.io/originating-service-name",
	}, func(key string) bool { return annotations[key] != "" })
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
