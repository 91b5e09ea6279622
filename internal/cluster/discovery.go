package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

// Resource is one kind of object that the cluster serves, in its preferred version.
type Resource struct {
	schema.GroupVersionResource
	Kind       string
	Namespaced bool
	Verbs      []string
}

// Supports reports whether the resource has all the verbs.
func (r Resource) Supports(verbs ...string) bool {
	return !slices.ContainsFunc(verbs, func(verb string) bool { return !slices.Contains(r.Verbs, verb) })
}

// APIs is what discovery found.
type APIs struct {
	// Resources is sorted by group and name, and holds no subresources.
	Resources []Resource
	// Broken lists the APIs that are registered but do not answer. Their
	// objects may well exist, so they must not be taken for absent.
	Broken []schema.GroupVersion
}

// APIs discovers what the cluster serves. A broken group is not an error here:
// see APIs.Broken and APIs.Complete.
func (c *Client) APIs() (APIs, error) {
	var apis APIs
	lists, err := c.Discovery.ServerPreferredResources()
	var failed *discovery.ErrGroupDiscoveryFailed
	if errors.As(err, &failed) {
		for version := range failed.Groups {
			apis.Broken = append(apis.Broken, version)
		}
	} else if err != nil {
		return apis, fmt.Errorf("listing the cluster's APIs: %w", err)
	}
	for _, list := range lists {
		apis.Resources = append(apis.Resources, resourcesOf(list)...)
	}
	slices.SortFunc(apis.Resources, func(a, b Resource) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Resource, b.Resource))
	})
	slices.SortFunc(apis.Broken, func(a, b schema.GroupVersion) int { return cmp.Compare(a.String(), b.String()) })
	return apis, nil
}

func resourcesOf(list *metav1.APIResourceList) []Resource {
	version := schema.FromAPIVersionAndKind(list.GroupVersion, "").GroupVersion()
	var resources []Resource
	for _, r := range list.APIResources {
		if !strings.Contains(r.Name, "/") {
			resources = append(resources, Resource{version.WithResource(r.Name), r.Kind, r.Namespaced, r.Verbs})
		}
	}
	return resources
}

// Find returns the resource of a kind.
func (a APIs) Find(kind schema.GroupKind) (Resource, bool) {
	i := slices.IndexFunc(a.Resources, func(r Resource) bool { return r.Group == kind.Group && r.Kind == kind.Kind })
	if i < 0 {
		return Resource{}, false
	}
	return a.Resources[i], true
}

// HasGroup reports whether the group is registered, broken or not.
func (a APIs) HasGroup(group string) bool {
	return a.IsBroken(group) || slices.ContainsFunc(a.Resources, func(r Resource) bool { return r.Group == group })
}

// IsBroken reports whether a version of the group does not answer.
func (a APIs) IsBroken(group string) bool {
	return slices.ContainsFunc(a.Broken, func(version schema.GroupVersion) bool { return version.Group == group })
}

// Complete returns an error that names the broken APIs, if there are any.
func (a APIs) Complete() error {
	if len(a.Broken) == 0 {
		return nil
	}
	var names []string
	for _, version := range a.Broken {
		names = append(names, APIService(version))
	}
	return fmt.Errorf("the aggregated API %s does not answer. `oc describe apiservice %s` says why: fix its server, "+
		"or delete the APIService if the server has been removed for good",
		strings.Join(names, ", "), strings.Join(names, " "))
}

// APIService returns the name of the APIService that registers an API.
func APIService(version schema.GroupVersion) string { return version.Version + "." + version.Group }
