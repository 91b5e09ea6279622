// Package cluster connects to a Kubernetes cluster, and holds what every
// command needs there: discovery, paging, permissions and the lock.
package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
)

// FieldManager names the plugin in managedFields, for what it writes outside Helm.
const FieldManager = "helm-osp"

// answerTimeout is how long a server gets to answer the first request.
const answerTimeout = 8 * time.Second

// Client is a connection to a cluster that has answered. It is safe for concurrent use.
type Client struct {
	Config   *rest.Config
	Kube     kubernetes.Interface
	Dynamic  dynamic.Interface
	Metadata metadata.Interface
	CRDs     apiextensions.CustomResourceDefinitionInterface
	// Discovery and Mapper keep their answers in memory until Refresh.
	Discovery discovery.CachedDiscoveryInterface
	Mapper    meta.ResettableRESTMapper
	Version   version.Info

	// lock is the lock that this client holds, if it holds it.
	lock *atomic.Pointer[lock]
}

// Connect returns a client once the server has answered and accepted the credentials. Every request of
// the client, and of those made from its Config, ends with ctx, and after RequestTimeout(config.Timeout).
func Connect(ctx context.Context, config *rest.Config) (*Client, error) {
	held, timeout := new(atomic.Pointer[lock]), RequestTimeout(config.Timeout)
	config = rest.CopyConfig(config)
	config.Timeout = 0 // A client-wide timeout would also end watches.
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return timeoutTransport{ctx, timeout, held, next} })
	c, err := newClient(config, held)
	if err != nil {
		return nil, fmt.Errorf("setting up the connection to %s: %w", config.Host, err)
	}
	probe, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	body, err := c.Kube.Discovery().RESTClient().Get().AbsPath("/version").MaxRetries(0).Do(probe).Raw()
	if err != nil {
		return nil, explainConnection(ctx, config.Host, err)
	}
	if err := json.Unmarshal(body, &c.Version); err != nil || c.Version.GitVersion == "" {
		return nil, fmt.Errorf("%s does not answer like a Kubernetes API server: check the server in the kubeconfig",
			config.Host)
	}
	return c, nil
}

func newClient(config *rest.Config, held *atomic.Pointer[lock]) (*Client, error) {
	config = rest.CopyConfig(config)
	config.UserAgent = FieldManager
	config.WarningHandler = rest.NoWarnings{}
	if config.QPS == 0 {
		config.QPS = -1 // The server's priority and fairness does the throttling.
	}
	transport, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	c := &Client{Config: config, lock: held}
	if c.Kube, err = kubernetes.NewForConfigAndClient(config, transport); err != nil {
		return nil, err
	}
	if c.Dynamic, err = dynamic.NewForConfigAndClient(config, transport); err != nil {
		return nil, err
	}
	if c.Metadata, err = metadata.NewForConfigAndClient(config, transport); err != nil {
		return nil, err
	}
	// CRDs are large, and protobuf decodes them several times faster than JSON.
	binary := rest.CopyConfig(config)
	binary.ContentType = "application/vnd.kubernetes.protobuf"
	extensions, err := apiextensions.NewForConfigAndClient(binary, transport)
	if err != nil {
		return nil, err
	}
	c.CRDs = extensions.CustomResourceDefinitions()
	c.Discovery = memory.NewMemCacheClient(c.Kube.Discovery())
	c.Mapper = restmapper.NewDeferredDiscoveryRESTMapper(c.Discovery)
	return c, nil
}

// As returns a client that impersonates the user.
func (c *Client) As(user string) (*Client, error) {
	config := rest.CopyConfig(c.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user}
	other, err := newClient(config, c.lock)
	if err != nil {
		return nil, err
	}
	other.Version = c.Version
	return other, nil
}

// Refresh forgets what discovery found. Call it after CRDs have changed.
func (c *Client) Refresh() { c.Mapper.Reset() }
