// Package results asks the API of Tekton Results whether it has a record. That API reports
// itself healthy whatever the state of its database, so only a query shows that it works.
package results

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift-pipelines/helm-osp/internal/cluster"
)

// Two workloads of Results. The watcher's ServiceAccount has the same name.
const (
	APIName     = "tekton-results-api"
	WatcherName = "tekton-results-watcher"
)

const (
	service = "tekton-results-api-service"
	// A database that drops packets makes the API hang.
	answerTimeout = 8 * time.Second
)

// ErrNoPod says that the API has no ready pod.
var ErrNoPod = errors.New("the API of Results has no ready pod")

// QueryError says that the API was reached, and could not query its database.
type QueryError struct{ Cause string }

func (e QueryError) Error() string { return "the API of Results cannot query its database: " + e.Cause }

// API is a client for the Results API.
type API struct {
	cluster   *cluster.Client
	namespace string
	dial      func(context.Context, cluster.Endpoint) (net.Conn, error)
	token     func(context.Context) (string, error)
}

// Forwarded reaches the API through a port-forward, with a ten-minute token of the watcher.
// The caller may have a client certificate, which the API would not accept.
func Forwarded(c *cluster.Client, namespace string) API {
	return API{c, namespace, c.Forward, func(ctx context.Context) (string, error) {
		request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(600))}}
		issued, err := c.Kube.CoreV1().ServiceAccounts(namespace).
			CreateToken(ctx, WatcherName, request, metav1.CreateOptions{})
		if err != nil {
			return "", fmt.Errorf("asking for a token to read Results: %w", err)
		}
		return issued.Status.Token, nil
	}}
}

// InCluster reaches the API from a pod, with that pod's token.
func InCluster(c *cluster.Client, namespace string) API {
	dial := func(ctx context.Context, to cluster.Endpoint) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(to.IP, strconv.Itoa(int(to.Port))))
	}
	return API{c, namespace, dial, func(context.Context) (string, error) {
		token, err := os.ReadFile(c.Config.BearerTokenFile)
		return string(token), err
	}}
}

// Ping makes the API query its database, for a record that does not exist.
func (a API) Ping(ctx context.Context) error {
	_, err := a.Has(ctx, a.namespace, "helm-osp-ping")
	return err
}

// Has reports whether Results has stored a run that is not the child of another run.
func (a API) Has(ctx context.Context, namespace string, run types.UID) (bool, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	transport, err := a.transport(ctx)
	if err != nil {
		return false, err
	}
	token, err := a.token(ctx)
	if err != nil {
		return false, err
	}
	url := fmt.Sprintf("https://%s.%s.svc/apis/results.tekton.dev/v1alpha2/parents/%s/results/%s/records/%[4]s",
		service, a.namespace, namespace, run)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return false, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	// Only a wait that begins after the handshake says something about the database.
	transport.ResponseHeaderTimeout = answerTimeout
	began := time.Now()
	response, err := transport.RoundTrip(request)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil && time.Since(began) >= answerTimeout {
		return false, QueryError{"no answer in " + answerTimeout.String()}
	} else if err != nil {
		return false, fmt.Errorf("asking the API of Results: %w", err)
	}
	defer response.Body.Close()
	return recordExists(response)
}

// recordExists reads the API's answer to the request for one record.
func recordExists(response *http.Response) (bool, error) {
	if response.StatusCode == http.StatusOK || response.StatusCode == http.StatusNotFound {
		return response.StatusCode == http.StatusOK, nil
	}
	failure := struct{ Message string }{response.Status}
	// If this fails, the HTTP status serves as the message.
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&failure)
	if response.StatusCode >= http.StatusInternalServerError {
		return false, QueryError{failure.Message}
	}
	return false, errors.New("the API of Results refuses: " + failure.Message)
}

func (a API) transport(ctx context.Context) (*http.Transport, error) {
	endpoint, err := a.cluster.Endpoint(ctx, a.namespace, service, "server")
	if err != nil {
		return nil, err
	} else if endpoint == nil {
		return nil, ErrNoPod
	}
	bundle, err := a.cluster.Kube.CoreV1().ConfigMaps(a.namespace).Get(ctx, "config-service-cabundle", metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the service CA: %w", err)
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(bundle.Data["service-ca.crt"]))
	return &http.Transport{
		DialContext:     func(context.Context, string, string) (net.Conn, error) { return a.dial(ctx, *endpoint) },
		TLSClientConfig: &tls.Config{RootCAs: roots}, TLSHandshakeTimeout: answerTimeout, DisableKeepAlives: true,
	}, nil
}
