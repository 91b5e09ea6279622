package values

import networkingv1 "k8s.io/api/networking/v1"

// NetworkPolicy configures the NetworkPolicies of the release's namespace.
type NetworkPolicy struct {
	// Close each of the product's pods but for the ports that it serves. Unset, a new install of 1.24
	// or later gets them, and an upgrade keeps what the release has. Under Argo CD, unset is off.
	Enabled *bool `json:"enabled,omitzero"`
	// Policies by name. Each replaces the chart's of that name, whole, or is added.
	Policies map[string]networkingv1.NetworkPolicySpec `json:"policies,omitzero" default:"{}" keys:"^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$"`
	// Names of the chart's policies to leave out.
	Exclude []string `json:"exclude,omitzero" default:"[]"`
}
