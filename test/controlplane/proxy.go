package controlplane

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Request is one call through a Proxy.
type Request struct {
	Method, Path string
	Query        url.Values
}

func (r Request) String() string { return r.Method + " " + r.Path }

// IsWrite says whether the request may change the cluster. Dry runs and reviews cannot.
func (r Request) IsWrite() bool {
	review := strings.HasPrefix(r.Path, "/apis/authorization.k8s.io/") ||
		strings.HasPrefix(r.Path, "/apis/authentication.k8s.io/")
	return r.Method != http.MethodGet && !r.Query.Has("dryRun") && !review
}

// Fault sees each request first. It returns an HTTP status to answer with, or 0
// to let the request through. It may block, and it is called concurrently.
type Fault func(Request) int

// Proxy is an Access whose requests are recorded and can be made to fail.
type Proxy struct {
	*Access

	mu       sync.Mutex
	requests []Request
	fault    Fault
}

// Proxy returns a loopback proxy that forwards with the rights of as, until the test ends.
func (c *Cluster) Proxy(t testing.TB, as *Access) *Proxy {
	t.Helper()
	transport, err := rest.TransportFor(as.Config)
	check(t, err)
	target, err := url.Parse(as.Config.Host)
	check(t, err)
	forward := &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0), // Every watch ends in an error.
	}

	p := &Proxy{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if status := p.record(Request{r.Method, r.URL.Path, r.URL.Query()}); status != 0 {
			http.Error(w, "injected fault", status)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { _ = server.Config.Close() }) // server.Close would wait for open watches.
	p.Access, err = c.connect(&clientcmdapi.Cluster{Server: server.URL}, &clientcmdapi.AuthInfo{})
	check(t, err)
	return p
}

func (p *Proxy) record(r Request) int {
	p.mu.Lock()
	p.requests = append(p.requests, r)
	fault := p.fault
	p.mu.Unlock()
	if fault == nil {
		return 0
	}
	return fault(r)
}

// SetFault sets the fault, or with nil removes it.
func (p *Proxy) SetFault(fault Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fault = fault
}

// Requests returns every request since the last Reset.
func (p *Proxy) Requests() []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// Writes returns those of the Requests that are writes.
func (p *Proxy) Writes() []Request {
	return slices.DeleteFunc(p.Requests(), func(r Request) bool { return !r.IsWrite() })
}

// Reset forgets the requests so far.
func (p *Proxy) Reset() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests = nil
}
