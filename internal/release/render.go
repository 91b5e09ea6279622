package release

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

const (
	// InfoConfigMap is in the install namespace under every installer. It tells the chart that this is no new
	// install.
	InfoConfigMap = "pipelines-info"
	// pluginAPI tells the chart that its lookup of InfoConfigMap has reached a cluster.
	pluginAPI = "openshift-pipelines.org/plugin"
)

// Rendered is what the chart makes of some values.
type Rendered struct {
	// Objects are those of the release's manifest.
	Objects Objects
	// CRDs are those of crds/, which Helm creates once and never changes.
	CRDs Objects
	// Hooks are the objects of Helm hooks and tests.
	Hooks Objects
	Notes string
}

// All returns what an install leaves in the cluster: CRDs, then Objects.
func (r *Rendered) All() Objects { return append(r.CRDs[:len(r.CRDs):len(r.CRDs)], r.Objects...) }

// Render renders the chart with no cluster, as `helm template` does. The values
// are the user's own; the chart's defaults are added, and its schema is applied.
func Render(chart *Chart, namespace string, values map[string]any) (*Rendered, error) {
	return render(chart, Ref{chart.Name(), namespace}, values, chartutil.DefaultCapabilities, lookup{})
}

// Render renders the chart for this cluster. The chart's lookups see the Secrets that the caller may read, so that
// generated ones keep their content, InfoConfigMap, the database's StatefulSet and the TektonConfig. They see nothing
// else: the chart's own guards therefore pass, and the plugin's checks cover the same ground and more.
func (c *Client) Render(ctx context.Context, chart *Chart, values map[string]any) (*Rendered, error) {
	capabilities, err := c.capabilities()
	if err != nil {
		return nil, err
	}
	capabilities.APIVersions = append(capabilities.APIVersions, pluginAPI)
	return render(chart, c.Ref, values, capabilities, lookup{ctx: ctx, cluster: c.cluster})
}

// Render renders both charts with no cluster.
func (c Charts) Render(namespace string, values map[string]any) (main, catalog *Rendered, err error) {
	if main, err = Render(c.Main, namespace, values); err == nil {
		catalog, err = Render(c.Catalog, namespace, values)
	}
	return main, catalog, err
}

func render(
	chart *Chart, ref Ref, values map[string]any, capabilities *chartutil.Capabilities, source lookup,
) (*Rendered, error) {
	options := chartutil.ReleaseOptions{
		Name: ref.Name, Namespace: cmp.Or(ref.Namespace, DefaultNamespace), Revision: 1, IsInstall: true,
	}
	input, err := chartutil.ToRenderValues(chart, values, options, capabilities)
	if err != nil {
		return nil, err
	}
	files, err := engine.RenderWithClientProvider(chart, input, source)
	if err != nil {
		return nil, err
	}
	rendered := &Rendered{Notes: files[chart.Name()+"/templates/NOTES.txt"]}
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasSuffix(name, "NOTES.txt") })
	hooks, manifests, err := releaseutil.SortManifests(files, nil, releaseutil.InstallOrder)
	if err != nil {
		return nil, err
	}
	add := func(to *Objects, name, text string) {
		objects, parseErr := Parse(text)
		if parseErr != nil && err == nil {
			err = fmt.Errorf("%s: %w", name, parseErr)
		}
		*to = append(*to, objects...)
	}
	for _, manifest := range manifests {
		add(&rendered.Objects, manifest.Name, manifest.Content)
	}
	for _, hook := range hooks {
		add(&rendered.Hooks, hook.Path, hook.Manifest)
	}
	for _, crd := range chart.CRDObjects() {
		add(&rendered.CRDs, crd.Filename, string(crd.File.Data))
	}
	return rendered, err
}

var tektonConfigs = schema.GroupVersionResource{
	Group: "operator.tekton.dev", Version: "v1alpha1", Resource: "tektonconfigs",
}

// visible are the kinds that the chart's `lookup` finds.
var visible = map[string]schema.GroupVersionResource{
	"Secret":       corev1.SchemeGroupVersion.WithResource("secrets"),
	"ConfigMap":    corev1.SchemeGroupVersion.WithResource("configmaps"),
	"StatefulSet":  {Group: "apps", Version: "v1", Resource: "statefulsets"},
	"TektonConfig": tektonConfigs,
}

// lookup answers the chart's `lookup`, which only gets and lists.
type lookup struct {
	dynamic.NamespaceableResourceInterface
	ctx       context.Context
	cluster   *cluster.Client
	namespace string
	kind      string
}

func (l lookup) GetClientFor(_, kind string) (dynamic.NamespaceableResourceInterface, bool, error) {
	l.kind = kind
	return l, kind != "TektonConfig", nil
}

func (l lookup) Namespace(namespace string) dynamic.ResourceInterface {
	l.namespace = namespace
	return l
}

func (l lookup) Get(
	_ context.Context, name string, options metav1.GetOptions, _ ...string,
) (*unstructured.Unstructured, error) {
	resource, isVisible := visible[l.kind]
	if l.cluster != nil && isVisible && (l.kind != "ConfigMap" || name == InfoConfigMap) {
		object, err := l.cluster.Dynamic.Resource(resource).Namespace(l.namespace).Get(l.ctx, name, options)
		if !cluster.IsDenied(err) {
			return object, err
		}
	}
	return nil, apierrors.NewNotFound(schema.GroupResource{}, name)
}

func (l lookup) List(context.Context, metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	return nil, apierrors.NewNotFound(schema.GroupResource{}, "")
}
