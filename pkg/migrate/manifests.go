package migrate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/openshift-pipelines/helm-osp/internal/component"
	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

// Manifests is a Tekton that runs without an operator, from its release manifests or from another chart.
type Manifests struct {
	// Namespace is that of the Pipelines controller. The release goes there.
	Namespace string
	// Version is the version of OpenShift Pipelines that is to run.
	Version string
	// Objects are the live objects of Pipelines, Triggers, Chains and Results. A component is
	// switched on if its first workload is among them. Secrets are not read.
	Objects []values.Object
	// Render returns the objects that the chart makes of some values.
	Render func(values.Object) ([]values.Object, error)
}

// ConvertManifests returns the values under which the chart runs what runs now. Such an install keeps its
// settings in its objects alone, so the values are how those differ from the chart's own.
// The result is nil if there is an error among the findings.
func ConvertManifests(m Manifests, options Options) (*Result, finding.List, error) {
	c := newConverter("", document.NewMap(0), options)
	c.namespace, c.release = m.Namespace, cmp.Or(c.given.TextAt("version"), m.Version)
	live, err := newInstall(m)
	if err != nil {
		return nil, nil, err
	}
	c.switchOnWhatRuns(live)
	rendered, err := m.Render(c.out)
	if err != nil {
		return nil, nil, err
	}
	for _, object := range rendered {
		chart, err := document.From(object)
		if err != nil {
			return nil, nil, err
		}
		c.convertObject(live, chart)
	}
	c.convertNamespaceLabels(live)
	c.dropDefaults()
	result := &Result{Config: c.validate(), Namespace: m.Namespace}
	if c.findings.HasErrors() {
		return nil, c.findings, nil
	}
	result.Trace = c.trace()
	return result, c.findings, nil
}

// install holds the live objects by Kind/namespace/name.
type install struct {
	namespace string
	objects   map[string]*document.Node
	// workloads has the Kind/namespace/name of each workload, by name.
	workloads map[string]string
}

const (
	resolversWorkload = "tekton-pipelines-remote-resolvers"
	chainsWorkload    = "tekton-chains-controller"
)

func newInstall(m Manifests) (*install, error) {
	live := &install{namespace: m.Namespace, objects: map[string]*document.Node{}, workloads: map[string]string{}}
	for _, object := range m.Objects {
		node, err := document.From(object)
		if err != nil {
			return nil, err
		}
		kind, name := node.TextAt("kind"), node.TextAt("metadata", "name")
		key := path.Join(kind, node.TextAt("metadata", "namespace"), name)
		if live.objects[key] = node; kind == "Deployment" || kind == "StatefulSet" {
			live.workloads[name] = key
		}
	}
	return live, nil
}

func (i *install) get(kind, namespace, name string) setting {
	key := path.Join(kind, namespace, name)
	return setting{Node: i.objects[key], object: key}
}

func (i *install) workload(name string) setting {
	return setting{Node: i.objects[i.workloads[name]], object: i.workloads[name]}
}

// namespaceOf returns where a workload runs.
func (i *install) namespaceOf(workload string) string {
	return cmp.Or(i.workload(workload).TextAt("metadata", "namespace"), i.namespace)
}

// counterpart returns the live object that one of the chart's takes the place of.
// The resolvers and Chains have namespaces of their own.
func (i *install) counterpart(chart *document.Node) setting {
	kind, name := chart.TextAt("kind"), chart.TextAt("metadata", "name")
	namespace := chart.TextAt("metadata", "namespace")
	switch {
	case namespace == "":
	case strings.Contains(name, "resolver"):
		namespace = i.namespaceOf(resolversWorkload)
	case chart.TextAt("metadata", "labels", "app.kubernetes.io/part-of") == chains.PartOf:
		namespace = i.namespaceOf(chainsWorkload)
	}
	return i.get(kind, namespace, name)
}

// switchOnWhatRuns gives the values that decide which objects the chart has.
func (c *converter) switchOnWhatRuns(live *install) {
	none := setting{}
	c.set(none, at("version"), c.release)
	c.withoutOpenShiftParts()
	c.remove(at("pipelinesAsCode"))
	for _, path := range []string{"pipelinesAsCode", "pruner", "tenants.injection", "networkPolicy"} {
		c.set(none, at(path).with("enabled"), false)
	}
	for _, of := range []*component.Component{pipelines, triggers, chains, results} {
		// A component that --set switches off stays with its installer.
		runs := live.workload(of.Workloads[0].Name).Node != nil && c.given.Get(of.Name, "enabled").Plain() != false
		if of != pipelines {
			c.set(none, target{of.Name, "enabled"}, runs)
		}
		for _, w := range of.Workloads {
			switch workload := live.workload(w.Name); {
			case !runs || w.Name == component.Postgres:
			case workload.Node == nil:
				c.set(none, blockOf(w).with("replicas"), int64(0))
			case workload.TextAt("kind") == "StatefulSet":
				c.set(workload.get("kind"), at(w.Section).with("tuning", "highAvailability"), values.StatefulSet)
			}
		}
	}
	if !c.isOn("results.enabled") {
		c.remove(at("results.api"))
		return
	}
	// Upstream's database has another version and layout than the chart's, so it stays as it is.
	c.set(none, at("results.database.type"), values.ExternalDatabase)
	c.set(none, at("results.database.host"), DatabaseHost(live.namespace))
	c.set(none, at("results.database.credentialsSecret.name"), component.Postgres)
}

// DatabaseHost returns the address at which every installer has the Results database.
func DatabaseHost(namespace string) string {
	return component.Postgres + "-service." + namespace + ".svc.cluster.local"
}

func (c *converter) convertObject(live *install, chart *document.Node) {
	s, kind, name := live.counterpart(chart), chart.TextAt("kind"), chart.TextAt("metadata", "name")
	if kind == "ConfigMap" {
		c.convertLiveConfigMap(live, s, chart)
	}
	if s.Node == nil {
		return
	}
	override := target{"overrides", kind + "/" + name}
	switch kind {
	case "Deployment", "StatefulSet":
		all := component.Workloads()
		if i := slices.IndexFunc(all, func(w component.Workload) bool { return w.Name == name }); i >= 0 {
			c.convertLiveWorkload(live, s, chart, all[i])
		}
		return
	case "Service":
		c.carryDifferent(s.get("spec"), chart.Get("spec"), override.with("spec"), "type", "loadBalancerSourceRanges")
	case "ServiceAccount":
		c.convertPullSecrets(s.get("imagePullSecrets"))
	case "Role", "ClusterRole":
		c.reportExtraRules(s.get("rules"), chart.Get("rules"))
	case "RoleBinding", "ClusterRoleBinding":
		c.convertSubjects(s.get("subjects"), chart.Get("subjects"), override.with("subjects"))
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		c.convertLiveWebhooks(s.get("webhooks"), chart.Get("webhooks"), override.with("webhooks"))
	}
	metadata := override.with("metadata")
	c.convertLiveMetadata(s.get("metadata"), chart.Get("metadata"), metadata.with("labels"), metadata.with("annotations"))
}

// convertNamespaceLabels keeps the label by which an administrator has let Prometheus into the namespace.
func (c *converter) convertNamespaceLabels(live *install) {
	const monitored = "openshift.io/cluster-monitoring"
	if label := live.get("Namespace", "", live.namespace).get("metadata", "labels", monitored); label.TextAt() == "true" {
		c.set(label, target{"namespaceMetadata", "labels", monitored}, "true")
	}
}
