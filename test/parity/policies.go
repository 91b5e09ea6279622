package parity

import (
	"fmt"
	"slices"

	networking "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// addPolicy gives what a NetworkPolicy allows, however its rules are grouped. addSelections says to which pods.
func (f facts) addPolicy(content map[string]any) error {
	var policy networking.NetworkPolicy
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(content, &policy); err != nil {
		return err
	}
	f["closes"] = fmt.Sprint(policy.Spec.PolicyTypes)
	for _, rule := range policy.Spec.Ingress {
		f.addFlows("from", rule.From, rule.Ports)
	}
	isOpen := func(rule networking.NetworkPolicyEgressRule) bool { return len(rule.To)+len(rule.Ports) == 0 }
	if slices.ContainsFunc(policy.Spec.Egress, isOpen) {
		policy.Spec.Egress = []networking.NetworkPolicyEgressRule{{}} // The other rules add nothing to this one.
	}
	for _, rule := range policy.Spec.Egress {
		f.addFlows("to", rule.To, rule.Ports)
	}
	return nil
}

func (f facts) addFlows(direction string, peers []networking.NetworkPolicyPeer, ports []networking.NetworkPolicyPort) {
	whom, which := []string{"anyone"}, []string{"any port"}
	for i, peer := range peers {
		whom = append(whom[:i], compact(peer))
	}
	for i, port := range ports {
		protocol := "TCP"
		if port.Protocol != nil {
			protocol = string(*port.Protocol)
		}
		which = append(which[:i], protocol+" "+port.Port.String())
	}
	for _, peer := range whom {
		for _, port := range which {
			f[fmt.Sprintf("allows %s %s %s", port, direction, peer)] = "true"
		}
	}
}
