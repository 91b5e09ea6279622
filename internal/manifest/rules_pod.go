package manifest

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

func (r *rules) pod(path *field.Path, pod corev1.PodSpec) {
	volumes, containers := map[string]bool{}, map[string]bool{}
	for i, volume := range pod.Volumes {
		r.volume(path.Child("volumes").Index(i), volume, volumes)
	}
	r.require(path.Child("containers"), len(pod.Containers) > 0)
	for i, container := range pod.Containers {
		r.container(path.Child("containers").Index(i), container, containers, volumes)
	}
	for i, container := range pod.InitContainers {
		r.container(path.Child("initContainers").Index(i), container, containers, volumes)
		if container.RestartPolicy == nil &&
			cmp.Or(container.LivenessProbe, container.ReadinessProbe, container.StartupProbe) != nil {
			r.add(field.Forbidden(path.Child("initContainers").Index(i), "a probe needs restartPolicy: Always"))
		}
	}
	r.form(path.Child("serviceAccountName"), pod.ServiceAccountName, validation.IsDNS1123Subdomain)
	r.form(path.Child("priorityClassName"), pod.PriorityClassName, validation.IsDNS1123Subdomain)
	r.form(path.Child("runtimeClassName"), ptr.Deref(pod.RuntimeClassName, ""), validation.IsDNS1123Subdomain)
	oneOf(r, path.Child("dnsPolicy"), pod.DNSPolicy,
		corev1.DNSClusterFirst, corev1.DNSClusterFirstWithHostNet, corev1.DNSDefault, corev1.DNSNone)
	if context := pod.SecurityContext; context != nil {
		r.id(path.Child("securityContext", "runAsUser"), context.RunAsUser)
		r.id(path.Child("securityContext", "runAsGroup"), context.RunAsGroup)
		r.id(path.Child("securityContext", "fsGroup"), context.FSGroup)
	}
	r.scheduling(path, pod)
}

func (r *rules) id(path *field.Path, id *int64) {
	if id != nil {
		r.explain(path, *id, validation.IsValidUserID(*id))
	}
}

// alternatives counts the pointers that are set in a struct of which only one may be.
func alternatives(choice any) (set int) {
	for _, value := range reflect.ValueOf(choice).Fields() {
		if value.Kind() == reflect.Pointer && !value.IsNil() {
			set++
		}
	}
	return set
}

func (r *rules) name(path *field.Path, name string, taken map[string]bool) {
	r.require(path.Child("name"), name != "")
	r.form(path.Child("name"), name, validation.IsDNS1123Label)
	r.unique(path.Child("name"), name, taken)
}

func (r *rules) volume(path *field.Path, volume corev1.Volume, taken map[string]bool) {
	r.name(path, volume.Name, taken)
	switch {
	case alternatives(volume.VolumeSource) > 1:
		r.add(field.Forbidden(path, "a volume has only one type"))
	case volume.ConfigMap != nil:
		r.require(path.Child("configMap", "name"), volume.ConfigMap.Name != "")
		r.files(path.Child("configMap"), volume.ConfigMap.Items, volume.ConfigMap.DefaultMode)
	case volume.Secret != nil:
		r.require(path.Child("secret", "secretName"), volume.Secret.SecretName != "")
		r.files(path.Child("secret"), volume.Secret.Items, volume.Secret.DefaultMode)
	case volume.PersistentVolumeClaim != nil:
		r.require(path.Child("persistentVolumeClaim", "claimName"), volume.PersistentVolumeClaim.ClaimName != "")
	case volume.HostPath != nil:
		r.require(path.Child("hostPath", "path"), volume.HostPath.Path != "")
	}
}

func (r *rules) files(path *field.Path, items []corev1.KeyToPath, mode *int32) {
	if mode != nil {
		r.ensure(path.Child("defaultMode"), *mode, *mode >= 0 && *mode <= 0o777, "must be from 0 to 0777, which is 511")
	}
	for i, item := range items {
		path := path.Child("items").Index(i)
		r.require(path.Child("key"), item.Key != "")
		r.require(path.Child("path"), item.Path != "")
		r.relative(path.Child("path"), item.Path)
	}
}

func (r *rules) relative(path *field.Path, file string) {
	r.ensure(path, file, !strings.HasPrefix(file, "/") && !slices.Contains(strings.Split(file, "/"), ".."),
		"must be a relative path without ..")
}
