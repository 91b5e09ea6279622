package migrate

import (
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/openshift-pipelines/helm-osp/internal/document"
)

func networkPolicyRules() []rule {
	return []rule{
		custom("disabled", "networkPolicy.enabled",
			"Inverted. Defaults to `true` from version 1.24 on.", func(c *converter, s setting) {
				if off, stated := c.boolean(s); stated || c.writtenFor(release124) {
					c.set(s, at("networkPolicy.enabled"), !off)
				}
			}),
		custom("policies", "networkPolicy.policies", "", (*converter).convertPolicies),
	}
}

func (c *converter) convertPolicies(s setting) {
	switch {
	case !c.is(s, document.Map):
	case len(s.Keys) == 0:
		c.pass(s, "it is empty")
	case c.written(at("networkPolicy.enabled")) == false:
		c.leaveOut(s, notCarried, "NetworkPolicies are switched off", "")
	default:
		for name, policy := range s.fields() {
			if spec := shapeAs[networkingv1.NetworkPolicySpec](c, policy); spec.Node != nil {
				c.set(policy, target{"networkPolicy", "policies", name}, spec.Plain())
			}
		}
	}
}

// gatePolicies converts the ManualApprovalGate's own block, which the operator keeps apart from the TektonConfig's.
func gatePolicies() rule {
	return section("networkPolicy", []rule{
		{key: "disabled", convert: func(c *converter, s setting) {
			switch off, _ := c.boolean(s); {
			case off:
				c.set(s, at("networkPolicy.exclude"), []any{approvalGate.DenyPolicy.Name, "mag-controller", "mag-webhook"})
			case c.written(at("networkPolicy.enabled")) == false:
				c.leaveOut(s, changedSetting, "the chart has one switch for all NetworkPolicies, so the gate loses its own",
					"To keep them, put them under extraObjects.")
			default:
				c.pass(s, "the gate follows networkPolicy.enabled")
			}
		}},
		{key: "policies", convert: func(c *converter, s setting) {
			if c.written(at("networkPolicy.exclude")) != nil && !s.IsBlank() {
				c.leaveOut(s, notCarried, "the gate's NetworkPolicies are switched off", "")
			} else {
				c.convertPolicies(s)
			}
		}},
	})
}
