package owner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// A tenant can give a workload any name, label, image and owner reference. What a tenant cannot do is write in an
// administrator's namespace, or give a ServiceAccount cluster-wide permissions.

// upstreamNamespaces are those of Tekton's own manifests.
var upstreamNamespaces = []string{
	"tekton-operator", "tekton-pipelines", "tekton-pipelines-resolvers", "tekton-chains", "pipelines-as-code",
}

// IsTenantNamespace reports whether someone other than an administrator may be writing in a namespace.
func IsTenantNamespace(ctx context.Context, c *cluster.Client, name string) (bool, error) {
	// OpenShift refuses a project request for these names.
	if strings.HasPrefix(name, "openshift-") || strings.HasPrefix(name, "kube-") {
		return false, nil
	}
	if hosts, err := hostsWebhook(ctx, c, name); hosts || err != nil {
		return false, err
	}
	namespace, err := c.Kube.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
	switch {
	case err == nil && namespace.Annotations["openshift.io/requester"] != "":
		return true, nil
	case err != nil && !isUnknowable(err):
		return false, fmt.Errorf("reading the namespace %s: %w", name, err)
	case slices.Contains(upstreamNamespaces, name):
		return false, nil
	}
	// The operator and the agent give this ServiceAccount to every tenant.
	_, err = c.Kube.CoreV1().ServiceAccounts(name).Get(ctx, "pipeline", metav1.GetOptions{})
	if err != nil && !isUnknowable(err) {
		return false, fmt.Errorf("reading the ServiceAccount %s/pipeline: %w", name, err)
	}
	return !cluster.IsAbsent(err), nil
}

// hostsWebhook reports whether an administrator has installed the operator or Pipelines in a namespace.
func hostsWebhook(ctx context.Context, c *cluster.Client, namespace string) (bool, error) {
	configurations := c.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	for _, name := range []string{"validation.webhook." + OperatorGroup, "validation.webhook.pipeline.tekton.dev"} {
		configuration, err := configurations.Get(ctx, name, metav1.GetOptions{})
		if isUnknowable(err) {
			continue
		}
		if err != nil {
			return false, fmt.Errorf("reading the webhook configuration %s: %w", name, err)
		}
		if slices.ContainsFunc(configuration.Webhooks, func(webhook admissionv1.ValidatingWebhook) bool {
			return webhook.ClientConfig.Service != nil && webhook.ClientConfig.Service.Namespace == namespace
		}) {
			return true, nil
		}
	}
	return false, nil
}

// may reports whether a workload's ServiceAccount has a permission in every namespace.
// It is false if the caller may not ask.
func (w Workload) may(ctx context.Context, c *cluster.Client, permission cluster.Permission) (bool, error) {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: "system:serviceaccount:" + w.Namespace + ":" + cmp.Or(w.pod.ServiceAccountName, "default"),
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: permission.Verb, Group: permission.Group, Resource: permission.Resource,
		},
	}}
	review, err := c.Kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
	if cluster.IsDenied(err) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("asking what %s may do: %w", w, err)
	}
	return review.Status.Allowed, nil
}

// isGenuine tells a real installation from a tenant's copy, which lacks the permission that the binary needs.
func (w Workload) isGenuine(ctx context.Context, c *cluster.Client, needs cluster.Permission) (bool, error) {
	if tenant, err := IsTenantNamespace(ctx, c, w.Namespace); !tenant || err != nil {
		return err == nil, err
	}
	return w.may(ctx, c, needs)
}

func isUnknowable(err error) bool { return cluster.IsAbsent(err) || cluster.IsDenied(err) }
