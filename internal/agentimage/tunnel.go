package agentimage

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

const (
	// OpenShift keeps this ConfigMap in every namespace. Its CA signs the registry's certificate.
	serviceCA    = "openshift-service-ca.crt"
	serviceCAKey = "service-ca.crt"

	answerTimeout = time.Minute
)

var tunnelRights = []cluster.Permission{
	{Verb: "list", Group: discoveryv1.GroupName, Resource: "endpointslices", Namespace: RegistryNamespace},
	{Verb: "get", Resource: "configmaps", Namespace: RegistryNamespace, Name: serviceCA},
	{Verb: "create", Resource: "pods/portforward", Namespace: RegistryNamespace},
}

// tunnel reaches the registry through the API server, so it needs no Route.
type tunnel struct {
	cluster *cluster.Client
	roots   *x509.CertPool
}

func newTunnel(ctx context.Context, c *cluster.Client) (*tunnel, error) {
	t := &tunnel{cluster: c, roots: x509.NewCertPool()}
	if _, err := t.endpoint(ctx); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, registryRemedy)
	}
	bundle, err := c.Kube.CoreV1().ConfigMaps(RegistryNamespace).Get(ctx, serviceCA, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the CA of the cluster's image registry: %w", err)
	}
	if !t.roots.AppendCertsFromPEM([]byte(bundle.Data[serviceCAKey])) {
		return nil, fmt.Errorf("the ConfigMap %s in %s holds no certificate: see `oc get clusteroperator service-ca`",
			serviceCA, RegistryNamespace)
	}
	return t, nil
}

// endpoint returns a ready pod of the registry.
func (t *tunnel) endpoint(ctx context.Context) (*cluster.Endpoint, error) {
	endpoint, err := t.cluster.Endpoint(ctx, RegistryNamespace, RegistryService, "")
	if endpoint == nil && err == nil {
		err = fmt.Errorf("the cluster's image registry has no ready pod in %s", RegistryNamespace)
	}
	return endpoint, err
}

// transport sends every request to the registry and verifies it under its own name. It works until ctx ends.
func (t *tunnel) transport(ctx context.Context) http.RoundTripper {
	forwarded := &http.Transport{
		DialContext:           func(context.Context, string, string) (net.Conn, error) { return t.dial(ctx) },
		TLSClientConfig:       &tls.Config{RootCAs: t.roots},
		TLSHandshakeTimeout:   answerTimeout,
		ResponseHeaderTimeout: 5 * answerTimeout,
	}
	return roundTripper(func(request *http.Request) (*http.Response, error) {
		response, err := forwarded.RoundTrip(request)
		// For a blob that it has, the registry may redirect to its object store, which this machine cannot reach. The
		// redirect is proof enough that the blob exists.
		asksForBlob := request.Method == http.MethodHead && strings.Contains(request.URL.Path, "/blobs/")
		if err == nil && asksForBlob && response.StatusCode == http.StatusTemporaryRedirect {
			response.StatusCode = http.StatusOK
		}
		return response, err
	})
}

func (t *tunnel) dial(ctx context.Context) (net.Conn, error) {
	endpoint, err := t.endpoint(ctx)
	if err != nil {
		return nil, err
	}
	return t.cluster.Forward(ctx, *endpoint)
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }
