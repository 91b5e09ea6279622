package check

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/drift"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// storage looks for new claims that name no class on a cluster that has no default one.
func storage(ctx context.Context, in *Input) (findings finding.List, _ error) {
	for _, object := range in.wanted("StatefulSet", "PersistentVolumeClaim") {
		for _, name := range classlessClaims(object) {
			stuck, err := in.wouldStayPending(ctx, name)
			if cluster.IsDenied(err) {
				return findings, skipped("you may not read the cluster's StorageClasses, volumes or claims")
			} else if err != nil {
				return findings, err
			} else if !stuck {
				continue
			}
			place, setting := placeOf(object.Wanted), "its storageClassName"
			if object.Wanted.GetName() == "tekton-results-postgres" {
				setting = "results.database.persistence.storageClassName"
				place = in.Config.Place("results", "database", "persistence", "storageClassName")
			}
			findings.Add(storageMissing.At(place,
				"the claim "+name+" would never get a volume: it names no StorageClass, and the cluster has no default one",
				"Set "+setting+" to a class that `oc get storageclass` lists, or make one the default."))
		}
	}
	return findings, nil
}

// classlessClaims names the claims that a new object makes without a class or a volume.
func classlessClaims(o drift.Object) (names []string) {
	classless := func(claim map[string]any) bool {
		spec := child(claim, "spec")
		return spec["storageClassName"] == nil && spec["volumeName"] == nil
	}
	if o.Live != nil {
		return nil
	}
	if o.Wanted.GetKind() == "PersistentVolumeClaim" && classless(o.Wanted.Object) {
		return []string{o.Wanted.GetName()}
	}
	for _, template := range cluster.Items(o.Wanted.Object, "spec", "volumeClaimTemplates") {
		if name, _ := child(template, "metadata")["name"].(string); classless(template) {
			names = append(names, name+"-"+o.Wanted.GetName()+"-0")
		}
	}
	return names
}

func (in *Input) wouldStayPending(ctx context.Context, claim string) (bool, error) {
	classes, err := in.Cluster.Kube.StorageV1().StorageClasses().List(ctx, metav1.ListOptions{})
	if err != nil || slices.ContainsFunc(classes.Items, isDefaultClass) {
		return false, err
	}
	// An earlier install may have left the claim, and an administrator may have made a volume by hand.
	existing, err := in.Cluster.Lookup(ctx, referable["PersistentVolumeClaim"], in.Release.Namespace, claim)
	if existing != nil || err != nil {
		return false, err
	}
	volumes, err := in.Cluster.Kube.CoreV1().PersistentVolumes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return false, err
	}
	return !slices.ContainsFunc(volumes.Items, func(volume corev1.PersistentVolume) bool {
		reserved := volume.Spec.ClaimRef
		if reserved != nil {
			return reserved.Namespace == in.Release.Namespace && reserved.Name == claim
		}
		return volume.Spec.StorageClassName == ""
	}), nil
}

func isDefaultClass(class storagev1.StorageClass) bool {
	return class.Annotations["storageclass.kubernetes.io/is-default-class"] == "true" ||
		class.Annotations["storageclass.beta.kubernetes.io/is-default-class"] == "true"
}
