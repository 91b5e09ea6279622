package check

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/internal/release"
	"github.com/openshift-pipelines/helm-osp/internal/scc"
	"github.com/openshift-pipelines/helm-osp/internal/tenant"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// reference is something that a pod cannot start without. key is set where it needs one key of a Secret.
type reference struct{ kind, name, key string }

var referable = map[string]schema.GroupVersionResource{
	"Secret":                corev1.SchemeGroupVersion.WithResource("secrets"),
	"ConfigMap":             corev1.SchemeGroupVersion.WithResource("configmaps"),
	"PersistentVolumeClaim": corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims"),
	"PriorityClass":         {Group: "scheduling.k8s.io", Version: "v1", Resource: "priorityclasses"},
	"RuntimeClass":          {Group: "node.k8s.io", Version: "v1", Resource: "runtimeclasses"},
	"StorageClass":          {Group: "storage.k8s.io", Version: "v1", Resource: "storageclasses"},
}

func referencesOf(workload *unstructured.Unstructured) (all []reference) {
	add := func(kind, name, key string, optional *bool) {
		if name != "" && !ptr.Deref(optional, false) {
			all = append(all, reference{kind, name, key})
		}
	}
	pod := release.PodOf(workload)
	add("PriorityClass", pod.PriorityClassName, "", nil)
	add("RuntimeClass", ptr.Deref(pod.RuntimeClassName, ""), "", nil)
	for _, secret := range pod.ImagePullSecrets {
		add("Secret", secret.Name, "", nil)
	}
	for _, volume := range pod.Volumes {
		switch {
		case volume.Secret != nil:
			add("Secret", volume.Secret.SecretName, "", volume.Secret.Optional)
		case volume.ConfigMap != nil:
			add("ConfigMap", volume.ConfigMap.Name, "", volume.ConfigMap.Optional)
		case volume.PersistentVolumeClaim != nil:
			add("PersistentVolumeClaim", volume.PersistentVolumeClaim.ClaimName, "", nil)
		}
	}
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		for _, variable := range container.Env {
			if from := variable.ValueFrom; from != nil && from.SecretKeyRef != nil {
				add("Secret", from.SecretKeyRef.Name, from.SecretKeyRef.Key, from.SecretKeyRef.Optional)
			}
		}
	}
	for _, claim := range cluster.Items(workload.Object, "spec", "volumeClaimTemplates") {
		class, _, _ := unstructured.NestedString(claim, "spec", "storageClassName")
		add("StorageClass", class, "", nil)
	}
	return all
}

func references(ctx context.Context, in *Input) (findings finding.List, _ error) {
	var unread []string
	seen := map[reference]bool{}
	for _, service := range in.Target.Objects.OfKind("Service") {
		seen[reference{
			kind: "Secret", name: service.GetAnnotations()["service.beta.openshift.io/serving-cert-secret-name"],
		}] = true
	}
	if in.Handover != nil {
		for _, copied := range in.Handover.Copied {
			seen[reference{kind: copied.Kind, name: copied.Name}] = true
		}
	}
	for _, object := range in.wanted("Deployment", "StatefulSet") {
		workload := object.Wanted
		needs := referencesOf(workload)
		// Each of its keys is optional, but not the Secret.
		if name := in.values().Results.Logs.S3.SecretName; name != nil && workload.GetName() == "tekton-results-api" {
			needs = append(needs, reference{kind: "Secret", name: string(*name)})
		}
		for _, ref := range needs {
			if seen[ref] || seen[reference{kind: ref.kind, name: ref.name}] ||
				in.Target.Objects.Find(ref.kind, ref.name) != nil {
				continue
			}
			seen[ref] = true
			lack, err := in.lacks(ctx, ref)
			if cluster.IsDenied(err) {
				unread = append(unread, ref.kind+" "+ref.name)
			} else if err != nil {
				return findings, err
			}
			if lack == "" {
				continue
			}
			found := referenceMissing.At(placeOf(workload), fmt.Sprintf("it needs the %s %s, which %s", ref.kind,
				ref.name, lack), "Create that first, or correct the name in the values.")
			// A takeover inherits this problem and does not make it worse.
			if in.Handover != nil && object.Live != nil && slices.Contains(referencesOf(object.Live), ref) {
				found.Severity = finding.Warning
			}
			findings.Add(found)
		}
	}
	if unread != nil {
		return findings, skipped("you may not read the " + some(unread))
	}
	return findings, nil
}

// lacks says what is wrong with a reference, or "".
func (in *Input) lacks(ctx context.Context, ref reference) (string, error) {
	resource, namespace := referable[ref.kind], ""
	if resource.Group == "" {
		namespace = in.Release.Namespace
	}
	object, err := in.Cluster.Lookup(ctx, resource, namespace, ref.name)
	switch {
	case err != nil:
		return "", err
	case object == nil && namespace != "":
		return "is not in " + namespace, nil
	case object == nil:
		return "does not exist", nil
	case ref.key != "" && child(object.Object, "data")[ref.key] == nil:
		return "has no key " + ref.key, nil
	}
	return "", nil
}

func constraints(ctx context.Context, in *Input) (findings finding.List, _ error) {
	tenants := in.values().Tenants
	if !*tenants.ServiceAccount.Enabled {
		return nil, skipped("tenants.serviceAccount is off")
	}
	list, err := in.Cluster.Dynamic.Resource(scc.Resource).List(ctx, metav1.ListOptions{})
	if cluster.IsAbsent(err) || cluster.IsUnavailable(err) {
		return nil, skipped("the cluster serves no SCCs")
	} else if err != nil {
		return nil, err
	}
	for _, own := range in.Target.Objects.OfKind("SecurityContextConstraints") {
		list.Items = append(list.Items, *own)
	}
	ranking, err := scc.Rank(list.Items)
	if err != nil {
		return nil, err
	}
	limit := string(ptr.Deref(tenants.SCC.MaxAllowed, ""))
	if err := ranking.Permit(string(*tenants.SCC.Default), limit); err != nil {
		return finding.List{sccRefused.At(in.Config.Place("tenants", "scc"), err.Error(),
			"Name SCCs that exist, with the default no more permissive than maxAllowed.")}, nil
	}
	for namespace, err := range in.Cluster.Each(ctx, corev1.SchemeGroupVersion.WithResource("namespaces"), "",
		metav1.ListOptions{}) {
		if err != nil {
			return nil, err
		}
		if asked := namespace.Annotations[scc.Annotation]; asked != "" && tenant.Is(namespace) {
			place := finding.Place{Object: "Namespace/" + namespace.Name, Path: scc.Annotation}
			if err := ranking.Permit(asked, limit); err != nil {
				findings.Add(sccRequestRefused.At(place, err.Error(), "Change the annotation, or raise tenants.scc.maxAllowed."))
			} else if err := ranking.PermitByDefault(asked, string(*tenants.SCC.Default)); limit == "" && err != nil {
				findings.Add(sccRequestRefused.At(place, err.Error()+"; a namespace that has it keeps it, and no other gets it",
					"Set tenants.scc.maxAllowed to that SCC to allow it, or to a stricter one to revoke it."))
			}
		}
	}
	return findings, nil
}
