package check

import (
	"slices"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Scope is where a permission is needed.
type Scope string

// The scopes. Only the webhook of Pipelines as Code is probed in the namespace default.
const (
	InCluster Scope = "cluster"
	InRelease Scope = "release"
	InDefault Scope = "default"
)

// Need is a permission that a check cannot do without. `make generate` turns the needs into the roles of the hooks.
// Permissions on objects that the values name, such as Secrets, are in the hooks' templates instead.
type Need struct {
	Scope     Scope
	Group     string
	Resources []string
	Verbs     []string
}

func need(scope Scope, group string, verbs []string, resources ...string) []Need {
	return []Need{{scope, group, resources, verbs}}
}

func needs(parts ...[]Need) []Need { return slices.Concat(parts...) }

var (
	get, list, getAndList = []string{"get"}, []string{"list"}, []string{"get", "list"}
	// A dry run needs the same permission as a write.
	create = []string{"create"}

	readCRDs       = need(InCluster, "apiextensions.k8s.io", getAndList, "customresourcedefinitions")
	readWorkloads  = need(InCluster, "apps", getAndList, "deployments", "statefulsets")
	readPods       = need(InRelease, "", list, "pods", "events")
	listNamespaces = need(InCluster, "", list, "namespaces")
	readQueues     = need(InCluster, "kueue.x-k8s.io", get, "clusterqueues", "workloadpriorityclasses")
	probeTasks     = need(InRelease, "tekton.dev", create, "tasks")
)

// countObjects lists the objects of every CRD that the chart has.
func countObjects() (all []Need) {
	for _, group := range append(component.APIGroups(), values.Group) {
		all = append(all, need(InCluster, group, list, "*")...)
	}
	return all
}
