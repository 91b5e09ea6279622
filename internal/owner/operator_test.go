package owner

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWhatRunsTheOperator(t *testing.T) {
	for _, c := range []struct {
		name, image, domain, owner string
		want                       bool
	}{
		{name: "a", image: "ghcr.io/tektoncd/operator/operator-1d69a75f:v0.80.0", want: true},
		{name: "a", image: "ghcr.io/tektoncd/operator/webhook-340ad78e:v0.80.0", want: true},
		{name: "a", image: "gcr.io/tekton-releases/github.com/tektoncd/operator/cmd/openshift/operator:v0.64.0", want: true},
		{name: "a", image: "registry.redhat.io/openshift-pipelines/pipelines-rhel9-operator@sha256:be", want: true},
		{name: "a", image: "mirror.example.test/pipelines-operator-webhook-rhel9:1", want: true},
		{name: "a", image: "mirror.example.test/all@sha256:be", domain: "tekton.dev/operator", want: true},
		{name: "a", image: "mirror.example.test/all@sha256:be", owner: "okd-pipelines-operator.v1.7.0", want: true},
		{name: "tekton-operator", image: "mirror.example.test/ci/operator:1", want: true},

		{name: "tekton-operator", image: "nginx"},
		{name: "openshift-pipelines-operator", image: "operators.example.test/nginx"},
		{name: "a", image: "mirror.example.test/ci/operator:1"},
		{name: "a", image: "quay.io/opendatahub/data-science-pipelines-operator:1"},
		{name: "a", image: "ghcr.io/tektoncd/operator/proxy-webhook-f6167da7:v0.80.0"},
		{name: "a", image: "registry.redhat.io/openshift-pipelines/pipelines-operator-proxy-rhel9:1"},
		{name: "a", image: "nginx", domain: "tekton.dev/pipeline", owner: "cert-manager.v1.16.0"},
	} {
		w := Workload{
			ObjectMeta: metav1.ObjectMeta{
				Name: c.name, OwnerReferences: []metav1.OwnerReference{{Kind: "ClusterServiceVersion", Name: c.owner}},
			},
			pod: corev1.PodSpec{Containers: []corev1.Container{
				{Image: c.image, Env: []corev1.EnvVar{{Name: "METRICS_DOMAIN", Value: c.domain}}},
			}},
		}
		if got := w.runsOperator(); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
