package openshift

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"github.com/openshift-pipelines/helm-osp/test/pki"
)

const (
	servingCertAnnotation      = "service.beta.openshift.io/serving-cert-secret-name"
	alphaServingCertAnnotation = "service.alpha.openshift.io/serving-cert-secret-name"
	injectAnnotation           = "service.beta.openshift.io/inject-cabundle"
	injectTrustedLabel         = "config.openshift.io/inject-trusted-cabundle"
)

var caWrite = metav1.UpdateOptions{FieldManager: "service-ca-operator"}

// serviceCA does what OpenShift's service CA and network operators do with certificates.
type serviceCA struct {
	client    kubernetes.Interface
	authority *pki.Authority
	// trusted stands for the cluster's bundle of public and user-added authorities.
	trusted []byte
	// published has the namespaces that have got the CA.
	published map[types.UID]bool
}

// publish gives a namespace the ConfigMap that OpenShift keeps in each.
func (ca serviceCA) publish(ctx context.Context, namespace *corev1.Namespace) {
	if ca.published[namespace.UID] {
		return
	}
	_, err := ca.client.CoreV1().ConfigMaps(namespace.Name).Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Name: "openshift-service-ca.crt", Annotations: map[string]string{injectAnnotation: "true"},
		},
		Data: map[string]string{"service-ca.crt": string(ca.authority.Cert)},
	}, metav1.CreateOptions{FieldManager: caWrite.FieldManager})
	ca.published[namespace.UID] = err == nil || apierrors.IsAlreadyExists(err)
}

func (ca serviceCA) issue(ctx context.Context, service *corev1.Service) {
	name := cmp.Or(service.Annotations[servingCertAnnotation], service.Annotations[alphaServingCertAnnotation])
	if name == "" {
		return
	}
	secrets := ca.client.CoreV1().Secrets(service.Namespace)
	if _, err := secrets.Get(ctx, name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return
	}
	host := service.Name + "." + service.Namespace + ".svc"
	pair, err := ca.authority.Server(host, host+".cluster.local")
	if err != nil {
		return
	}
	_, _ = secrets.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Name:            name,
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Service", Name: service.Name, UID: service.UID}},
		},
		Type: corev1.SecretTypeTLS,
		Data: map[string][]byte{
			corev1.TLSCertKey: slices.Concat(pair.Cert, ca.authority.Cert), corev1.TLSPrivateKeyKey: pair.Key,
		},
	}, metav1.CreateOptions{FieldManager: caWrite.FieldManager})
}

func (ca serviceCA) fillConfigMap(ctx context.Context, configMap *corev1.ConfigMap) {
	var key, bundle string
	switch {
	case configMap.Annotations[injectAnnotation] == "true":
		key, bundle = "service-ca.crt", string(ca.authority.Cert)
	case configMap.Labels[injectTrustedLabel] == "true":
		key, bundle = "ca-bundle.crt", string(ca.trusted)
	}
	if configMap.Data[key] != bundle {
		configMap.Data = map[string]string{key: bundle}
		_, _ = ca.client.CoreV1().ConfigMaps(configMap.Namespace).Update(ctx, configMap, caWrite)
	}
}

func (ca serviceCA) fillMutating(ctx context.Context, config *admissionv1.MutatingWebhookConfiguration) {
	changed := false
	for i := range config.Webhooks {
		changed = ca.fillWebhook(config, &config.Webhooks[i].ClientConfig) || changed
	}
	if changed {
		_, _ = ca.client.AdmissionregistrationV1().MutatingWebhookConfigurations().Update(ctx, config, caWrite)
	}
}

func (ca serviceCA) fillValidating(ctx context.Context, config *admissionv1.ValidatingWebhookConfiguration) {
	changed := false
	for i := range config.Webhooks {
		changed = ca.fillWebhook(config, &config.Webhooks[i].ClientConfig) || changed
	}
	if changed {
		_, _ = ca.client.AdmissionregistrationV1().ValidatingWebhookConfigurations().Update(ctx, config, caWrite)
	}
}

func (ca serviceCA) fillWebhook(config metav1.Object, webhook *admissionv1.WebhookClientConfig) (changed bool) {
	if config.GetAnnotations()[injectAnnotation] != "true" || bytes.Equal(webhook.CABundle, ca.authority.Cert) {
		return false
	}
	webhook.CABundle = ca.authority.Cert
	return true
}
