// Package scc compares SecurityContextConstraints in OpenShift's order by restriction.
package scc

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Annotation on a namespace asks for another SCC than the default.
const Annotation = "operator.tekton.dev/scc"

// Resource is where the API server keeps SCCs.
var Resource = schema.GroupVersionResource{
	Group: "security.openshift.io", Version: "v1", Resource: "securitycontextconstraints",
}

// Ranking holds the looseness of every SCC in a cluster, by name.
type Ranking map[string]int

// Rank scores the SCCs of a cluster.
func Rank(objects []unstructured.Unstructured) (Ranking, error) {
	ranking := make(Ranking, len(objects))
	for _, object := range objects {
		var c constraints
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &c); err != nil {
			return nil, fmt.Errorf("reading SCC %s: %w", object.GetName(), err)
		}
		ranking[object.GetName()] = c.looseness()
	}
	return ranking, nil
}

// Has reports whether the SCC exists.
func (r Ranking) Has(name string) bool {
	_, found := r[name]
	return found
}

// Permit returns nil if the SCC exists and is no more permissive than maxAllowed, and else the reason. An empty
// maxAllowed sets no limit; one that does not exist permits nothing.
func (r Ranking) Permit(name, maxAllowed string) error {
	switch {
	case !r.Has(name):
		return fmt.Errorf("the SCC %q does not exist", name)
	case maxAllowed == "":
		return nil
	case !r.Has(maxAllowed):
		return fmt.Errorf("the SCC %q, which tenants.scc.maxAllowed names, does not exist", maxAllowed)
	case r[name] > r[maxAllowed]:
		return fmt.Errorf("the SCC %q is looser than %q, which tenants.scc.maxAllowed names", name, maxAllowed)
	}
	return nil
}

// PermitByDefault is Permit where no maxAllowed is set, and the default SCC is the limit for new grants.
func (r Ranking) PermitByDefault(name, defaultSCC string) error {
	if r.Permit(name, defaultSCC) != nil {
		return fmt.Errorf("the SCC %q is not within the default %q, and tenants.scc.maxAllowed is not set", name,
			defaultSCC)
	}
	return nil
}

// constraints is the part of an SCC that OpenShift's order looks at.
type constraints struct {
	Privileged  bool     `json:"allowPrivilegedContainer"`
	HostPorts   bool     `json:"allowHostPorts"`
	HostNetwork bool     `json:"allowHostNetwork"`
	Volumes     []string `json:"volumes"`
	RunAsUser   strategy `json:"runAsUser"`
	SELinux     strategy `json:"seLinuxContext"`
	Added       []string `json:"defaultAddCapabilities"`
	Allowed     []string `json:"allowedCapabilities"`
	Dropped     []string `json:"requiredDropCapabilities"`
}

type strategy struct {
	Type string `json:"type"`
}

// looseness uses the weights of openshift/apiserver-library-go
// (securitycontextconstraints/util/sort): each freedom outweighs all the lesser ones together.
func (c constraints) looseness() int {
	return when(c.Privileged, 1_600_000) + when(c.HostPorts, 800_000) + when(c.HostNetwork, 400_000) +
		c.volumeScore() + c.RunAsUser.score() + c.SELinux.score() + c.capabilityScore()
}

func (c constraints) volumeScore() int {
	score := 0
	for _, volume := range c.Volumes {
		switch volume {
		case "hostPath", "*":
			return 200_000
		case "configMap", "downwardAPI", "emptyDir", "none", "projected", "secret":
		default:
			score = 100_000
		}
	}
	return score
}

// score is 0 for a strategy that OpenShift does not know.
func (s strategy) score() int {
	return 10_000 * (1 + slices.Index([]string{"MustRunAs", "MustRunAsRange", "MustRunAsNonRoot", "RunAsAny"}, s.Type))
}

func (c constraints) capabilityScore() int {
	all := func(capability string) bool { return strings.EqualFold(capability, "ALL") }
	allowed, dropped := 10*len(c.Allowed), 50*len(c.Dropped)
	if slices.Contains(c.Allowed, "*") || slices.ContainsFunc(c.Allowed, all) {
		allowed = 4000
	}
	if slices.ContainsFunc(c.Dropped, all) {
		dropped = 3000
	}
	return min(max(5000+300*len(c.Added)+allowed-dropped, 0), 9999)
}

func when(allowed bool, score int) int {
	if allowed {
		return score
	}
	return 0
}
