package openshift

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"
)

const storageClass = `
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: helm-osp.test/local
---
# Its volumes are as large as their claims, so that they can fill up and grow.
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: bounded}, provisioner: helm-osp.test/local,
  allowVolumeExpansion: true}`

// provisioner gives each claim a new, empty folder. As on a real disk, only
// root may write there until the kubelet applies the pod's fsGroup.
type provisioner struct {
	client kubernetes.Interface
	root   string
}

func (p provisioner) provision(ctx context.Context, claim *corev1.PersistentVolumeClaim) {
	class, name := ptr.Deref(claim.Spec.StorageClassName, ""), "pvc-"+string(claim.UID)
	folder := filepath.Join(p.root, name)
	if class != "local" && class != "bounded" {
		return
	}
	_, absent := os.Stat(folder)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return
	}
	if options := fmt.Sprint("mode=755,size=", claim.Spec.Resources.Requests.Storage().Value()); class == "bounded" {
		if absent == nil {
			options += ",remount"
		}
		_ = exec.CommandContext(ctx, "mount", "--no-mtab", "-t", "tmpfs", "-o", options, "tmpfs", folder).Run()
	}
	if claim.Spec.VolumeName != "" {
		return
	}
	_, _ = p.client.CoreV1().PersistentVolumes().Create(ctx, &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: corev1.PersistentVolumeSpec{
			StorageClassName:       *claim.Spec.StorageClassName,
			Capacity:               claim.Spec.Resources.Requests,
			AccessModes:            claim.Spec.AccessModes,
			ClaimRef:               &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: folder}},
			NodeAffinity: &corev1.VolumeNodeAffinity{
				Required: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
					MatchExpressions: []corev1.NodeSelectorRequirement{
						{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpExists},
					},
				}}},
			},
		},
	}, metav1.CreateOptions{})
}
