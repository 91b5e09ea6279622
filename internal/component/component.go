// Package component reads the chart's table of the components, files/components.yaml, which explains each field.
package component

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/openshift-pipelines/helm-osp/charts"
)

// Component is one entry of the table.
type Component struct {
	Name string `json:"-"`
	// When maps the dotted path of a value to what it must be for the component to be installed. true means any
	// non-empty value.
	When               map[string]any `json:"when"`
	PartOf             string         `json:"partOf"`
	ReleaseLabel       string         `json:"releaseLabel"`
	Info               string         `json:"info"`
	Workloads          []Workload     `json:"workloads"`
	ConfigMaps         []string       `json:"configMaps"`
	MutatingWebhooks   []string       `json:"mutatingWebhooks"`
	ValidatingWebhooks []string       `json:"validatingWebhooks"`
	OwnedWebhooks      bool           `json:"ownedWebhooks"`
	DenyPolicy         DenyPolicy     `json:"denyPolicy"`
}

// Workload is one Deployment or StatefulSet.
type Workload struct {
	Name string `json:"name"`
	// Container is the name of its own container.
	Container string `json:"container"`
	// Section is the dotted path of the values that hold its `workload` block.
	Section   string    `json:"values"`
	APIGroups []string  `json:"apiGroups"`
	Finalizer Finalizer `json:"finalizer"`
}

// Finalizer says which finalizers a workload puts on users' objects.
type Finalizer struct {
	Prefix string `json:"prefix"`
	// Resources are written as RESOURCE.VERSION.GROUP.
	Resources []string `json:"resources"`
}

// On returns the resources whose objects get the finalizer.
func (f Finalizer) On() (resources []schema.GroupVersionResource) {
	for _, text := range f.Resources {
		resource, _ := schema.ParseResourceArg(text)
		resources = append(resources, *resource)
	}
	return resources
}

// DenyPolicy is the NetworkPolicy that denies all traffic to a component's pods by default.
type DenyPolicy struct {
	Name string `json:"name"`
	By   string `json:"by"`
}

// All has every component, in the order of their names.
var All = load()

func load() (all []*Component) {
	var table map[string]*Component
	text, err := charts.FS.ReadFile(charts.Name + "/files/components.yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(text, &table)
	}
	if err != nil {
		panic(fmt.Errorf("files/components.yaml: %w", err)) // The file is compiled in.
	}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		table[name].Name, all = name, append(all, table[name])
	}
	return all
}

// Named returns a component of the table.
func Named(name string) *Component {
	return All[slices.IndexFunc(All, func(c *Component) bool { return c.Name == name })]
}

// Workloads returns every workload but the extra controllers of Pipelines as Code.
func Workloads() (all []Workload) {
	for _, c := range All {
		all = append(all, c.Workloads...)
	}
	return all
}

// APIGroups returns the groups of the components' CRDs.
func APIGroups() (groups []string) {
	for _, w := range Workloads() {
		groups = append(groups, w.APIGroups...)
	}
	return groups
}

// Reconciler names the workload that reconciles the CRDs of an API group, or "".
func Reconciler(group string) string {
	for _, w := range Workloads() {
		if slices.Contains(w.APIGroups, group) {
			return w.Name
		}
	}
	return ""
}

// HasConfigMap reports whether the component ships a ConfigMap of that name.
func (c *Component) HasConfigMap(name string) bool {
	return name != "" && name == c.Info || slices.Contains(c.ConfigMaps, name)
}

// Webhooks returns the kind of each of its webhook configurations, by name.
func (c *Component) Webhooks() map[string]string {
	kinds := map[string]string{}
	for _, name := range c.MutatingWebhooks {
		kinds[name] = "MutatingWebhookConfiguration"
	}
	for _, name := range c.ValidatingWebhooks {
		kinds[name] = "ValidatingWebhookConfiguration"
	}
	return kinds
}
