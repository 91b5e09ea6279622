package manifest

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

func (r *rules) container(path *field.Path, container corev1.Container, taken, volumes map[string]bool) {
	r.name(path, container.Name, taken)
	r.require(path.Child("image"), container.Image != "")
	oneOf(r, path.Child("imagePullPolicy"), container.ImagePullPolicy,
		corev1.PullAlways, corev1.PullIfNotPresent, corev1.PullNever)
	portNames, mountPaths := map[string]bool{}, map[string]bool{}
	for i, port := range container.Ports {
		path := path.Child("ports").Index(i)
		r.form(path.Child("name"), port.Name, validation.IsValidPortName)
		r.unique(path.Child("name"), port.Name, portNames)
		r.port(path.Child("containerPort"), intstr.FromInt32(port.ContainerPort))
		r.protocol(path, port.Protocol)
	}
	for i, mount := range container.VolumeMounts {
		path := path.Child("volumeMounts").Index(i)
		r.ensure(path.Child("name"), mount.Name, volumes[mount.Name], "the pod has no volume of this name")
		r.require(path.Child("mountPath"), mount.MountPath != "")
		r.unique(path.Child("mountPath"), mount.MountPath, mountPaths)
		r.relative(path.Child("subPath"), mount.SubPath)
	}
	for i, variable := range container.Env {
		r.variable(path.Child("env").Index(i), variable)
	}
	for i, source := range container.EnvFrom {
		if alternatives(source) != 1 {
			r.add(field.Required(path.Child("envFrom").Index(i), "either configMapRef or secretRef"))
		}
	}
	r.resources(path.Child("resources"), container.Resources)
	r.probe(path.Child("livenessProbe"), container.LivenessProbe, true)
	r.probe(path.Child("startupProbe"), container.StartupProbe, true)
	r.probe(path.Child("readinessProbe"), container.ReadinessProbe, false)
	if context := container.SecurityContext; context != nil {
		path := path.Child("securityContext")
		r.id(path.Child("runAsUser"), context.RunAsUser)
		r.id(path.Child("runAsGroup"), context.RunAsGroup)
		r.ensure(path.Child("privileged"), true,
			!ptr.Deref(context.Privileged, false) || ptr.Deref(context.AllowPrivilegeEscalation, true),
			"does not go with allowPrivilegeEscalation: false")
	}
}

func (r *rules) variable(path *field.Path, variable corev1.EnvVar) {
	r.require(path.Child("name"), variable.Name != "")
	r.form(path.Child("name"), variable.Name, validation.IsRelaxedEnvVarName)
	from := variable.ValueFrom
	if from == nil {
		return
	}
	if variable.Value != "" {
		r.add(field.Forbidden(path.Child("value"), "does not go with valueFrom"))
	}
	path = path.Child("valueFrom")
	reference := func(path *field.Path, name, key string) {
		r.explain(path.Child("name"), name, validation.IsDNS1123Subdomain(name))
		r.explain(path.Child("key"), key, validation.IsConfigMapKey(key))
	}
	switch {
	case alternatives(*from) != 1:
		r.add(field.Required(path, "exactly one source, such as secretKeyRef"))
	case from.SecretKeyRef != nil:
		reference(path.Child("secretKeyRef"), from.SecretKeyRef.Name, from.SecretKeyRef.Key)
	case from.ConfigMapKeyRef != nil:
		reference(path.Child("configMapKeyRef"), from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Key)
	case from.FieldRef != nil && !strings.HasSuffix(from.FieldRef.FieldPath, "']"):
		oneOf(r, path.Child("fieldRef", "fieldPath"), from.FieldRef.FieldPath,
			"metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.host", "spec.serviceAccountName",
			"status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs")
	}
}

func (r *rules) resources(path *field.Path, resources corev1.ResourceRequirements) {
	list := func(path *field.Path, quantities corev1.ResourceList) {
		for _, name := range sortedKeys(quantities) {
			quantity, path := quantities[name], path.Key(string(name))
			r.ensure(path, quantity.String(), quantity.Sign() >= 0, "must not be negative")
			if !strings.Contains(string(name), "/") && !strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix) {
				oneOf(r, path, name, corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage)
			}
		}
	}
	list(path.Child("limits"), resources.Limits)
	list(path.Child("requests"), resources.Requests)
	for _, name := range sortedKeys(resources.Requests) {
		request := resources.Requests[name]
		if limit, limited := resources.Limits[name]; limited {
			r.ensure(path.Child("requests").Key(string(name)), request.String(), request.Cmp(limit) <= 0,
				"must not be more than the limit of "+limit.String())
		}
	}
}

func (r *rules) probe(path *field.Path, probe *corev1.Probe, succeedsOnce bool) {
	if probe == nil {
		return
	}
	switch {
	case alternatives(probe.ProbeHandler) != 1:
		r.add(field.Required(path, "exactly one of exec, httpGet, tcpSocket and grpc; null removes the chart's"))
	case probe.HTTPGet != nil:
		r.port(path.Child("httpGet", "port"), probe.HTTPGet.Port)
		oneOf(r, path.Child("httpGet", "scheme"), probe.HTTPGet.Scheme, corev1.URISchemeHTTP, corev1.URISchemeHTTPS)
	case probe.TCPSocket != nil:
		r.port(path.Child("tcpSocket", "port"), probe.TCPSocket.Port)
	case probe.Exec != nil:
		r.require(path.Child("exec", "command"), len(probe.Exec.Command) > 0)
	}
	r.notNegative(path.Child("initialDelaySeconds"), &probe.InitialDelaySeconds)
	r.notNegative(path.Child("timeoutSeconds"), &probe.TimeoutSeconds)
	r.notNegative(path.Child("periodSeconds"), &probe.PeriodSeconds)
	r.notNegative(path.Child("failureThreshold"), &probe.FailureThreshold)
	r.ensure(path.Child("successThreshold"), probe.SuccessThreshold, !succeedsOnce || probe.SuccessThreshold <= 1,
		"must be 1")
}
