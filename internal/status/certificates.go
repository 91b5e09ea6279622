package status

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/check"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/health"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// knativeCertificate is the key under which Tekton's servers keep the certificates that they make themselves.
const knativeCertificate = "server-cert.pem"

func certificates(ctx context.Context, in *check.Input) (findings finding.List, _ error) {
	namespace := in.Release.Namespace
	judge := func(name, key, renew string) error {
		secret, err := in.Cluster.Kube.CoreV1().Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
		if cluster.IsAbsent(err) {
			return nil // Its pod then does not start, which is reported elsewhere.
		} else if err != nil {
			return err
		}
		remedy := fmt.Sprintf("To get a new certificate:\noc -n %s %s", namespace, renew)
		if users := usersOf(in.Target.Objects, name); users != nil {
			remedy += fmt.Sprintf("\noc -n %s rollout restart %s", namespace, strings.Join(users, " "))
		}
		findings.Add(health.Chain(finding.Place{Object: cluster.Ref("Secret", secret)}, secret.Data[key], remedy,
			time.Now())...)
		return nil
	}
	for _, object := range in.Target.Objects.OfKind("Secret", "Service") {
		var err error
		if name := object.GetAnnotations()["service.beta.openshift.io/serving-cert-secret-name"]; name != "" {
			err = judge(name, corev1.TLSCertKey, "delete secret "+name)
		} else if object.GetKind() == "Secret" && object.GetLabels()[partOfLabel] != "" {
			err = judge(object.GetName(), knativeCertificate,
				"patch secret "+object.GetName()+` --type=merge -p '{"data":null}'`)
		}
		if err != nil {
			return findings, err
		}
	}
	return findings, nil
}

// usersOf names the workloads that mount a Secret, or are told its name.
func usersOf(objects release.Objects, secret string) (users []string) {
	for _, workload := range objects.OfKind("Deployment", "StatefulSet") {
		pod := release.PodOf(workload)
		mounts := slices.ContainsFunc(pod.Volumes, func(v corev1.Volume) bool {
			return v.Secret != nil && v.Secret.SecretName == secret
		})
		if mounts || len(pod.Containers) > 0 &&
			slices.ContainsFunc(pod.Containers[0].Env, func(v corev1.EnvVar) bool { return v.Value == secret }) {
			users = append(users, strings.ToLower(workload.GetKind())+"/"+workload.GetName())
		}
	}
	return users
}
