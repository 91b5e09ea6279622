package openshift

import (
	"cmp"
	"context"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// BaselineLabel lets the pods of a namespace have pipelines-scc, whose root user and SETFCAP the node's default level
// of Pod Security refuses. OpenShift derives that level from the SCCs that the namespace's accounts may use.
const BaselineLabel = levelLabel + "=baseline"

const levelLabel = "pod-security.kubernetes.io/enforce"

// containerd grants these by default, and CRI-O does not.
var beyondCRIO = []corev1.Capability{"AUDIT_WRITE", "MKNOD", "NET_RAW", "SETFCAP", "SYS_CHROOT"}

// fitsPipelinesSCC tells whether OpenShift would admit the pod under pipelines-scc, which it tries first.
func (a admission) fitsPipelinesSCC(ctx context.Context, pod *corev1.PodSpec, name string) (bool, error) {
	namespace, err := a.client.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
	if err != nil || namespace.Labels[levelLabel] != "baseline" {
		return false, err
	}
	shared := cmp.Or(pod.SecurityContext, &corev1.PodSecurityContext{})
	if shared.SeccompProfile != nil || shared.FSGroup != nil && *shared.FSGroup != firstID(name) {
		return false, nil
	}
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		own := cmp.Or(container.SecurityContext, &corev1.SecurityContext{})
		added := cmp.Or(own.Capabilities, &corev1.Capabilities{}).Add
		if own.SeccompProfile != nil || *cmp.Or(own.AllowPrivilegeEscalation, new(false)) ||
			slices.ContainsFunc(added, func(c corev1.Capability) bool { return c != "SETFCAP" }) {
			return false, nil
		}
	}
	review, err := a.client.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
		Spec: authorizationv1.SubjectAccessReviewSpec{
			User: "system:serviceaccount:" + name + ":" + pod.ServiceAccountName,
			ResourceAttributes: &authorizationv1.ResourceAttributes{
				Namespace: name, Verb: "use",
				Group: "security.openshift.io", Resource: "securitycontextconstraints", Name: "pipelines-scc",
			},
		},
	}, metav1.CreateOptions{})
	return err == nil && review.Status.Allowed, err
}

// constrainForPipelines leaves each container its image's user, and CRI-O's capabilities besides those it adds.
func constrainForPipelines(pod *corev1.PodSpec, namespace string) {
	pod.SecurityContext = cmp.Or(pod.SecurityContext, &corev1.PodSecurityContext{})
	pod.SecurityContext.FSGroup = new(firstID(namespace))
	for _, containers := range [][]corev1.Container{pod.InitContainers, pod.Containers} {
		for i := range containers {
			own := cmp.Or(containers[i].SecurityContext, &corev1.SecurityContext{})
			containers[i].SecurityContext = own
			own.AllowPrivilegeEscalation = new(false)
			own.Capabilities = cmp.Or(own.Capabilities, &corev1.Capabilities{})
			for _, capability := range beyondCRIO {
				if !slices.Contains(slices.Concat(own.Capabilities.Add, own.Capabilities.Drop), capability) {
					own.Capabilities.Drop = append(own.Capabilities.Drop, capability)
				}
			}
		}
	}
}
