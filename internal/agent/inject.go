package agent

import (
	"context"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// The chart's webhook configuration decides which objects come here.
func registerWebhooks(server webhook.Server, proxy values.Proxy) {
	server.Register("/pods", mutating(func(pod *corev1.Pod) { injectPod(&pod.Spec, proxy) }))
	server.Register("/eventlisteners", mutating(secureListener))
}

// mutating returns a webhook that responds with the patch that change makes. The object is decoded into T both before
// and after the change, so the patch never touches a field that T does not know.
func mutating[T any](change func(*T)) *admission.Webhook {
	return &admission.Webhook{
		Handler: admission.HandlerFunc(func(_ context.Context, request admission.Request) admission.Response {
			object := new(T)
			if err := json.Unmarshal(request.Object.Raw, object); err != nil {
				return admission.Errored(http.StatusBadRequest, err)
			}
			before, err := json.Marshal(object)
			if err != nil {
				return admission.Errored(http.StatusInternalServerError, err)
			}
			change(object)
			after, err := json.Marshal(object)
			if err != nil {
				return admission.Errored(http.StatusInternalServerError, err)
			}
			return admission.PatchResponseFromRaw(before, after)
		}),
	}
}

const defaultCertDirs = "/tekton-custom-certs:/etc/ssl/certs:/etc/pki/tls/certs"

// The volumes have the operator's names, so that the two webhooks agree while both run.
var bundles = []struct{ configMap, file string }{
	{tenant.TrustedBundle, "ca-bundle.crt"}, {tenant.ServiceBundle, "service-ca.crt"},
}

// injectPod adds only what the pod does not have.
func injectPod(pod *corev1.PodSpec, proxy values.Proxy) {
	for _, bundle := range bundles {
		if name := bundle.configMap + "-volume"; !slices.ContainsFunc(pod.Volumes, func(v corev1.Volume) bool {
			return v.Name == name
		}) {
			pod.Volumes = append(pod.Volumes,
				corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{
					LocalObjectReference: corev1.LocalObjectReference{Name: bundle.configMap},
					Items:                []corev1.KeyToPath{{Key: bundle.file, Path: bundle.file}}, Optional: new(true),
				}}})
		}
	}
	for i := range pod.Containers {
		injectContainer(&pod.Containers[i], proxy)
	}
	// Only native sidecars need the settings. The other init containers are Tekton's own, and make no network calls.
	for i, container := range pod.InitContainers {
		if ptr.Deref(container.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
			injectContainer(&pod.InitContainers[i], proxy)
		}
	}
}

func injectContainer(container *corev1.Container, proxy values.Proxy) {
	ensure := func(name, value string) string {
		if i := slices.IndexFunc(container.Env, func(v corev1.EnvVar) bool { return v.Name == name }); i >= 0 {
			return container.Env[i].Value
		}
		if value != "" {
			container.Env = append(container.Env, corev1.EnvVar{Name: name, Value: value})
		}
		return value
	}
	ensure("HTTP_PROXY", ptr.Deref(proxy.HTTP, ""))
	ensure("HTTPS_PROXY", ptr.Deref(proxy.HTTPS, ""))
	ensure("NO_PROXY", strings.Join(proxy.NoProxy, ","))

	folder, _, _ := strings.Cut(ensure("SSL_CERT_DIR", defaultCertDirs), ":")
	if !path.IsAbs(folder) {
		folder, _, _ = strings.Cut(defaultCertDirs, ":")
	}
	for _, bundle := range bundles {
		file := path.Join(folder, bundle.file)
		if !slices.ContainsFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool {
			return path.Clean(m.MountPath) == file
		}) {
			container.VolumeMounts = append(container.VolumeMounts,
				corev1.VolumeMount{Name: bundle.configMap + "-volume", MountPath: file, SubPath: bundle.file, ReadOnly: true})
		}
	}
}

const servingCertAnnotation = "service.beta.openshift.io/serving-cert-secret-name"

// secureListener makes OpenShift issue a certificate for an EventListener's Service, to which Triggers copies the
// listener's annotations. A listener is left unchanged if it has its own TLS settings, uses a custom resource instead
// of a Deployment, or has no name yet.
func secureListener(listener *unstructured.Unstructured) {
	containersPath := []string{"spec", "resources", "kubernetesResource", "spec", "template", "spec", "containers"}
	containers := cluster.Items(listener.Object, containersPath...)
	if len(containers) == 0 {
		containers = []map[string]any{{"name": ""}}
	}
	env, _ := containers[0]["env"].([]any)
	hasTLS := slices.ContainsFunc(cluster.Items(containers[0], "env"), func(v map[string]any) bool {
		return v["name"] == "TLS_CERT" || v["name"] == "TLS_KEY"
	})
	custom, _, _ := unstructured.NestedFieldNoCopy(listener.Object, "spec", "resources", "customResource")
	if hasTLS || custom != nil || listener.GetName() == "" {
		return
	}
	secret := listener.GetAnnotations()[servingCertAnnotation]
	if secret == "" {
		secret = "el-" + listener.GetName()
	}
	for _, variable := range [][2]string{{"TLS_CERT", corev1.TLSCertKey}, {"TLS_KEY", corev1.TLSPrivateKeyKey}} {
		env = append(env, map[string]any{"name": variable[0], "valueFrom": map[string]any{
			"secretKeyRef": map[string]any{"name": secret, "key": variable[1]},
		}})
	}
	containers[0]["env"] = env
	list := make([]any, len(containers))
	for i, container := range containers {
		list[i] = container
	}
	// A listener too malformed for this is refused by Triggers' own webhook.
	if unstructured.SetNestedSlice(listener.Object, list, containersPath...) == nil {
		_ = unstructured.SetNestedField(listener.Object, secret, "metadata", "annotations", servingCertAnnotation)
	}
}
