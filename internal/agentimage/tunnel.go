package agentimage

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/utils/ptr"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

const (
	// OpenShift keeps this ConfigMap in every namespace. Its CA signs the registry's certificate.
	serviceCA    = "openshift-service-ca.crt"
	serviceCAKey = "service-ca.crt"

	answerTimeout = time.Minute
	loopback      = "127.0.0.1"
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
	if _, _, err := t.endpoint(ctx); err != nil {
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

// endpoint returns a ready pod of the registry, and its port.
func (t *tunnel) endpoint(ctx context.Context) (string, int32, error) {
	list, err := t.cluster.Kube.DiscoveryV1().EndpointSlices(RegistryNamespace).List(ctx,
		metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + RegistryService})
	if err != nil {
		return "", 0, fmt.Errorf("looking for a pod of the cluster's image registry: %w", err)
	}
	for _, slice := range list.Items {
		for _, endpoint := range slice.Endpoints {
			if ptr.Deref(endpoint.Conditions.Ready, true) && endpoint.TargetRef != nil && len(slice.Ports) > 0 {
				return endpoint.TargetRef.Name, ptr.Deref(slice.Ports[0].Port, 0), nil
			}
		}
	}
	return "", 0, fmt.Errorf("the cluster's image registry has no ready pod in %s", RegistryNamespace)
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
		// For a blob that it has, the registry may redirect to its object store, which is out of this machine's reach.
		asksForBlob := request.Method == http.MethodHead && strings.Contains(request.URL.Path, "/blobs/")
		if err == nil && asksForBlob && response.StatusCode == http.StatusTemporaryRedirect {
			response.StatusCode = http.StatusOK
		}
		return response, err
	})
}

// dial gives each connection a port-forward of its own, since a reset of one connection ends a whole port-forward.
func (t *tunnel) dial(ctx context.Context) (net.Conn, error) {
	pod, port, err := t.endpoint(ctx)
	if err != nil {
		return nil, err
	}
	dialer, err := t.dialer(pod)
	if err != nil {
		return nil, err
	}
	ready, ended := make(chan struct{}), make(chan error, 1)
	forwarder, err := portforward.NewOnAddressesForStreamingWithContext(ctx, dialer,
		[]string{loopback}, []string{fmt.Sprintf("0:%d", port)}, ready, io.Discard, io.Discard)
	if err != nil {
		return nil, err
	}
	go func() { ended <- forwarder.ForwardPorts() }()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-ended:
		return nil, fmt.Errorf("the port-forward to the pod %s: %w", pod, err)
	case <-ready:
	}
	ports, err := forwarder.GetPorts()
	if err != nil {
		return nil, err
	}
	return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(loopback, strconv.Itoa(int(ports[0].Local))))
}

// dialer tries WebSockets first, as oc does: many proxies drop SPDY, which is all that Kubernetes 1.30 has.
func (t *tunnel) dialer(pod string) (httpstream.Dialer, error) {
	url := t.cluster.Kube.CoreV1().RESTClient().Post().
		Namespace(RegistryNamespace).Resource("pods").Name(pod).SubResource("portforward").URL()
	websocket, err := portforward.NewSPDYOverWebsocketDialerForStreaming(url, t.cluster.Config)
	if err != nil {
		return nil, err
	}
	transport, upgrader, err := spdy.RoundTripperFor(t.cluster.Config)
	if err != nil {
		return nil, err
	}
	plain := spdy.NewDialerForStreaming(upgrader, &http.Client{Transport: transport}, http.MethodPost, url)
	return portforward.NewFallbackDialerForStreaming(websocket, plain, func(error) bool { return true }), nil
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }
