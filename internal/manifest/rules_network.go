package manifest

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func (r *rules) port(path *field.Path, port intstr.IntOrString) {
	if port.Type == intstr.String {
		r.explain(path, port.StrVal, validation.IsValidPortName(port.StrVal))
	} else {
		r.explain(path, port.IntVal, validation.IsValidPortNum(int(port.IntVal)))
	}
}

func (r *rules) protocol(path *field.Path, protocol corev1.Protocol) {
	oneOf(r, path.Child("protocol"), protocol, corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP)
}

func (r *rules) service(service corev1.ServiceSpec) {
	oneOf(r, specPath.Child("type"), service.Type, corev1.ServiceTypeClusterIP, corev1.ServiceTypeNodePort,
		corev1.ServiceTypeLoadBalancer, corev1.ServiceTypeExternalName)
	oneOf(r, specPath.Child("sessionAffinity"), service.SessionAffinity,
		corev1.ServiceAffinityNone, corev1.ServiceAffinityClientIP)
	r.labels(specPath.Child("selector"), service.Selector)
	r.require(specPath.Child("ports"), len(service.Ports) > 0 ||
		service.ClusterIP == corev1.ClusterIPNone || service.Type == corev1.ServiceTypeExternalName)
	names, numbers := map[string]bool{}, map[string]bool{}
	for i, port := range service.Ports {
		path := specPath.Child("ports").Index(i)
		r.require(path.Child("name"), port.Name != "" || len(service.Ports) == 1)
		r.form(path.Child("name"), port.Name, validation.IsDNS1123Label)
		r.unique(path.Child("name"), port.Name, names)
		r.port(path.Child("port"), intstr.FromInt32(port.Port))
		r.unique(path.Child("port"), fmt.Sprint(port.Port, "/", cmp.Or(port.Protocol, corev1.ProtocolTCP)), numbers)
		r.protocol(path, port.Protocol)
		if port.TargetPort.IntVal != 0 || port.TargetPort.StrVal != "" {
			r.port(path.Child("targetPort"), port.TargetPort)
		}
		internal := cmp.Or(service.Type, corev1.ServiceTypeClusterIP) == corev1.ServiceTypeClusterIP
		r.ensure(path.Child("nodePort"), port.NodePort, port.NodePort == 0 || !internal, "needs the type NodePort")
	}
}

func (r *rules) networkPolicy(policy networkingv1.NetworkPolicySpec) {
	r.selector(specPath.Child("podSelector"), &policy.PodSelector)
	for i, kind := range policy.PolicyTypes {
		oneOf(r, specPath.Child("policyTypes").Index(i), kind, networkingv1.PolicyTypeIngress, networkingv1.PolicyTypeEgress)
	}
}

// route has the rules of OpenShift's API server that the chart's values can break.
func (r *rules) route(route *unstructured.Unstructured) {
	text := func(path ...string) string {
		value, _, _ := unstructured.NestedString(route.Object, append([]string{"spec"}, path...)...)
		return value
	}
	r.form(specPath.Child("host"), text("host"), validation.IsDNS1123Subdomain)
	if path := text("path"); path != "" {
		r.ensure(specPath.Child("path"), path, strings.HasPrefix(path, "/"), "must begin with /")
		r.ensure(specPath.Child("path"), path, text("tls", "termination") != "passthrough",
			"passthrough termination does not support paths")
	}
}
