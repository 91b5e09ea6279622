package openshift

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// OpenShift gives each namespace a block of this many IDs, from 1000000000 up.
const idsPerNamespace = 10000

const constraintsWebhook = `
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: restricted-v2.helm-osp.test}
webhooks:
  - name: restricted-v2.helm-osp.test
    clientConfig: {url: "https://%s", caBundle: %s}
    rules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}]
    admissionReviewVersions: [v1]
    sideEffects: None
    reinvocationPolicy: IfNeeded
    timeoutSeconds: 30`

func firstID(namespace string) int64 {
	return int64(1_000_000_000 + crc32.ChecksumIEEE([]byte(namespace))%10000*idsPerNamespace)
}

// constrain fills in what the SCC restricted-v2 fills in, and refuses the IDs
// that it refuses. Pod Security, which runs afterwards, refuses the rest.
func constrain(pod *corev1.PodSpec, namespace string) error {
	first := firstID(namespace)
	checkUser := func(id *int64) error {
		if id != nil && (*id < first || *id >= first+idsPerNamespace) {
			return fmt.Errorf("runAsUser %d must be in the ranges: [%d, %d]", *id, first, first+idsPerNamespace-1)
		}
		return nil
	}

	pod.SecurityContext = cmp.Or(pod.SecurityContext, &corev1.PodSecurityContext{})
	shared := pod.SecurityContext
	shared.SeccompProfile = cmp.Or(shared.SeccompProfile,
		&corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault})
	shared.FSGroup = cmp.Or(shared.FSGroup, &first)
	if *shared.FSGroup != first {
		return fmt.Errorf("fsGroup %d is not an allowed group", *shared.FSGroup)
	}
	if err := checkUser(shared.RunAsUser); err != nil {
		return err
	}
	for _, containers := range [][]corev1.Container{pod.InitContainers, pod.Containers} {
		for i := range containers {
			own := cmp.Or(containers[i].SecurityContext, &corev1.SecurityContext{})
			containers[i].SecurityContext = own
			if err := checkUser(own.RunAsUser); err != nil {
				return fmt.Errorf("container %s: %w", containers[i].Name, err)
			}
			own.RunAsUser = cmp.Or(own.RunAsUser, shared.RunAsUser, &first)
			own.RunAsNonRoot = cmp.Or(own.RunAsNonRoot, shared.RunAsNonRoot, new(true))
			own.AllowPrivilegeEscalation = cmp.Or(own.AllowPrivilegeEscalation, new(false))
			own.Capabilities = cmp.Or(own.Capabilities, &corev1.Capabilities{})
			if !slices.Contains(own.Capabilities.Drop, "ALL") {
				own.Capabilities.Drop = append(own.Capabilities.Drop, "ALL")
			}
		}
	}
	return nil
}

func serveConstraints(ctx context.Context, cluster *controlplane.Cluster, address string) error {
	pair, err := cluster.CA.Server(address)
	if err != nil {
		return err
	}
	certificate, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return err
	}
	listener, err := tls.Listen("tcp", net.JoinHostPort(address, "0"),
		&tls.Config{Certificates: []tls.Certificate{certificate}})
	if err != nil {
		return err
	}
	server := &http.Server{Handler: admission{cluster.Client}, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }() // If it fails, no pod is admitted.
	return cluster.Apply(ctx,
		fmt.Appendf(nil, constraintsWebhook, listener.Addr(), base64.StdEncoding.EncodeToString(cluster.CA.Cert)))
}

// admission does to a pod what OpenShift's API server does.
type admission struct{ client kubernetes.Interface }

func (a admission) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var review admissionv1.AdmissionReview
	if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID}
	if patch, err := a.podPatch(r.Context(), review.Request); err != nil {
		review.Response.Result = &metav1.Status{Code: http.StatusForbidden, Message: "restricted-v2: " + err.Error()}
	} else {
		review.Response.Allowed, review.Response.Patch, review.Response.PatchType = true, patch,
			new(admissionv1.PatchTypeJSONPatch)
	}
	_ = json.NewEncoder(w).Encode(review) // The API server reports a broken answer.
}

func (a admission) podPatch(ctx context.Context, request *admissionv1.AdmissionRequest) ([]byte, error) {
	var pod corev1.Pod
	if err := json.Unmarshal(request.Object.Raw, &pod); err != nil {
		return nil, err
	}
	mountServiceCA(&pod.Spec)
	loose, err := a.fitsPipelinesSCC(ctx, &pod.Spec, request.Namespace)
	switch {
	case err != nil:
	case loose:
		constrainForPipelines(&pod.Spec, request.Namespace)
	default:
		err = constrain(&pod.Spec, request.Namespace)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal([]map[string]any{{"op": "replace", "path": "/spec", "value": pod.Spec}})
}

// mountServiceCA puts service-ca.crt beside the ServiceAccount's token.
func mountServiceCA(pod *corev1.PodSpec) {
	const name = "openshift-service-ca.crt"
	isServiceCA := func(s corev1.VolumeProjection) bool { return s.ConfigMap != nil && s.ConfigMap.Name == name }
	for _, volume := range pod.Volumes {
		token := volume.Projected
		if strings.HasPrefix(volume.Name, "kube-api-access-") && !slices.ContainsFunc(token.Sources, isServiceCA) {
			token.Sources = append(token.Sources, corev1.VolumeProjection{ConfigMap: &corev1.ConfigMapProjection{
				LocalObjectReference: corev1.LocalObjectReference{Name: name}, Optional: new(true),
			}})
		}
	}
}
