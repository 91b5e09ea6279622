package release

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/kube"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// FieldManager is the name under which Helm itself writes. With any other,
// Helm 4's server-side apply would conflict with the plugin's fields.
const FieldManager = "helm"

func init() { kube.ManagedFieldsManager = FieldManager }

// Ref names a release.
type Ref struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
}

func (r Ref) String() string { return r.Namespace + "/" + r.Name }

// Client reads and changes one release.
type Client struct {
	Ref
	// Log, if set, takes Helm's debug messages.
	Log func(format string, args ...any)
	// MaxHistory is the number of revisions to keep. 0 keeps all.
	MaxHistory int

	cluster *cluster.Client
	// recognised is the newest revision that was read and found to be of our chart.
	recognised Revision
}

// NewClient returns the client for the release in a namespace.
func NewClient(c *cluster.Client, namespace string) *Client {
	return &Client{Ref: Ref{Name, namespace}, MaxHistory: 10, cluster: c}
}

// Catalog returns the client for the catalog's release, beside this one.
func (c *Client) Catalog() *Client {
	return &Client{Ref: Ref{CatalogName, c.Namespace}, Log: c.Log, MaxHistory: c.MaxHistory, cluster: c.cluster}
}

// configuration binds Helm to ctx. Helm's own handling of a context returns at
// once and goes on writing in the background; here its next request fails
// instead, and the revision is still recorded as failed.
func (c *Client) configuration(
	ctx context.Context, options DeployOptions, unfinished []string,
) (*action.Configuration, error) {
	capabilities, err := c.capabilities()
	if err != nil {
		return nil, err
	}
	config := rest.CopyConfig(c.cluster.Config)
	patience := time.Now().Add(options.Patience)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return cancelingTransport{ctx, patience, next} })
	getter := getter{config, c.cluster, c.Namespace}
	client := kube.New(getter)
	client.Namespace = c.Namespace
	if c.Log != nil {
		client.Log = c.Log
	}
	return &action.Configuration{
		RESTClientGetter: getter,
		KubeClient: &writer{
			Client: client, ctx: ctx, cluster: c.cluster, release: c.Ref, unfinished: unfinished, serverSide: options.serverSide,
		},
		Releases:     c.storage(ctx, options),
		Capabilities: capabilities,
		Log:          client.Log,
	}, nil
}

func (c *Client) capabilities() (*chartutil.Capabilities, error) {
	versions, err := action.GetVersionSet(c.cluster.Discovery)
	if err != nil {
		return nil, fmt.Errorf("listing the cluster's APIs: %w", err)
	}
	server := c.cluster.Version
	return &chartutil.Capabilities{
		APIVersions: versions,
		KubeVersion: chartutil.KubeVersion{Version: server.GitVersion, Major: server.Major, Minor: server.Minor},
		HelmVersion: chartutil.DefaultCapabilities.HelmVersion,
	}, nil
}

// getter hands Helm the connection and the discovery that the plugin already has.
type getter struct {
	config    *rest.Config
	cluster   *cluster.Client
	namespace string
}

func (g getter) ToRESTConfig() (*rest.Config, error) { return rest.CopyConfig(g.config), nil }

func (g getter) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return g.cluster.Discovery, nil
}

func (g getter) ToRESTMapper() (meta.RESTMapper, error) { return g.cluster.Mapper, nil }

func (g getter) ToRawKubeConfigLoader() clientcmd.ClientConfig {
	return clientcmd.NewDefaultClientConfig(*clientcmdapi.NewConfig(),
		&clientcmd.ConfigOverrides{Context: clientcmdapi.Context{Namespace: g.namespace}})
}
