package cluster

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/utils/ptr"
)

const loopback = "127.0.0.1"

func (c *Client) endpointSlices(ctx context.Context, namespace, service string) ([]discoveryv1.EndpointSlice, error) {
	list, err := c.Kube.DiscoveryV1().EndpointSlices(namespace).List(ctx,
		metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + service})
	if err != nil {
		return nil, fmt.Errorf("reading the endpoints of %s/%s: %w", namespace, service, err)
	}
	return list.Items, nil
}

func isReady(endpoint discoveryv1.Endpoint) bool { return ptr.Deref(endpoint.Conditions.Ready, true) }

// Serves reports whether a Service has a ready endpoint.
func (c *Client) Serves(ctx context.Context, namespace, service string) (bool, error) {
	all, err := c.endpointSlices(ctx, namespace, service)
	return slices.ContainsFunc(all, func(slice discoveryv1.EndpointSlice) bool {
		return slices.ContainsFunc(slice.Endpoints, isReady)
	}), err
}

// Endpoint is a ready pod behind a Service.
type Endpoint struct {
	Namespace, Pod, IP string
	Port               int32
}

// Endpoint returns a ready pod of a Service, or nil. An empty name stands for any of its ports.
func (c *Client) Endpoint(ctx context.Context, namespace, service, portName string) (*Endpoint, error) {
	all, err := c.endpointSlices(ctx, namespace, service)
	for _, slice := range all {
		i := slices.IndexFunc(slice.Ports, func(port discoveryv1.EndpointPort) bool {
			return portName == "" || ptr.Deref(port.Name, "") == portName
		})
		for _, endpoint := range slice.Endpoints {
			if i >= 0 && isReady(endpoint) && endpoint.TargetRef != nil {
				return &Endpoint{namespace, endpoint.TargetRef.Name, endpoint.Addresses[0], ptr.Deref(slice.Ports[i].Port, 0)}, nil
			}
		}
	}
	return nil, err
}

// Forward connects to a pod through the API server, until ctx ends. Each connection gets a
// port-forward of its own, since a reset of one connection ends a whole port-forward.
func (c *Client) Forward(ctx context.Context, to Endpoint) (net.Conn, error) {
	dialer, err := c.forwardDialer(to)
	if err != nil {
		return nil, err
	}
	ready, ended := make(chan struct{}), make(chan error, 1)
	forwarder, err := portforward.NewOnAddressesForStreamingWithContext(ctx, dialer,
		[]string{loopback}, []string{fmt.Sprintf("0:%d", to.Port)}, ready, io.Discard, io.Discard)
	if err != nil {
		return nil, err
	}
	go func() { ended <- forwarder.ForwardPorts() }()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-ended:
		return nil, fmt.Errorf("the port-forward to the pod %s: %w", to.Pod, err)
	case <-ready:
	}
	ports, err := forwarder.GetPorts()
	if err != nil {
		return nil, err
	}
	return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(loopback, strconv.Itoa(int(ports[0].Local))))
}

// forwardDialer tries WebSockets first, as oc does: many proxies drop SPDY, which is all that Kubernetes 1.30 has.
func (c *Client) forwardDialer(to Endpoint) (httpstream.Dialer, error) {
	url := c.Kube.CoreV1().RESTClient().Post().
		Namespace(to.Namespace).Resource("pods").Name(to.Pod).SubResource("portforward").URL()
	websocket, err := portforward.NewSPDYOverWebsocketDialerForStreaming(url, c.Config)
	if err != nil {
		return nil, err
	}
	transport, upgrader, err := spdy.RoundTripperFor(c.Config)
	if err != nil {
		return nil, err
	}
	plain := spdy.NewDialerForStreaming(upgrader, &http.Client{Transport: transport}, http.MethodPost, url)
	return portforward.NewFallbackDialerForStreaming(websocket, plain, func(error) bool { return true }), nil
}
