package values

import networkingv1 "k8s.io/api/networking/v1"

// NetworkPolicy configures the NetworkPolicies of the release's namespace.
type NetworkPolicy struct {
	// Block all traffic to the chart's pods, except on the ports that they serve. If unset, a new install of 1.24 or
	// later gets the policies, and an upgrade keeps what it has. Under Argo CD, unset means false.
	Enabled *bool `json:"enabled,omitzero"`
	// NetworkPolicy specs by name. Each one replaces the chart's whole policy of that name, or adds a policy.
	Policies map[string]networkingv1.NetworkPolicySpec `json:"policies,omitzero" default:"{}" keys:"^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$"`
	// Names of the chart's policies to leave out.
	Exclude []string `json:"exclude,omitzero" default:"[]"`
}
