// Package registry stands in for OKD's internal image registry on the test node. Debian's
// docker-registry stores the images and demands tokens, which a token service grants by the cluster's RBAC.
package registry

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/google/go-containerregistry/pkg/v1/remote"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/openshift-pipelines/helm-osp/internal/agentimage"
	"github.com/openshift-pipelines/helm-osp/internal/cluster"
	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/daemon"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

var (
	//go:embed objects.yaml
	objects []byte
	//go:embed pod.yaml
	pod string
	//go:embed docker-registry.yaml
	configuration []byte
)

// These are as in the YAML files.
const (
	backend  = "127.0.0.1:5001"
	frontend = ":5000"
	patience = 3 * time.Minute
)

// Run serves the registry until ctx ends. Only the node's own process may call it, as it listens on fixed
// ports of every address. dir gets the registry's files, and certs.d for containerd. The service CA must be at work.
func Run(ctx context.Context, c *controlplane.Cluster, dir string) error {
	if err := c.Apply(ctx, objects); err != nil {
		return err
	}
	serving, ca, err := awaitCertificates(ctx, c)
	if err != nil {
		return fmt.Errorf("the registry's certificate: %w", err)
	}
	signer, err := pki.NewAuthority("token-service")
	if err != nil {
		return err
	}
	trusted := filepath.Join(dir, "certs.d", agentimage.InternalHost)
	if err := errors.Join(
		os.MkdirAll(trusted, 0o755), os.WriteFile(filepath.Join(trusted, "ca.crt"), ca, 0o600),
		serving.Write(filepath.Join(dir, "registry")), signer.Write(filepath.Join(dir, "token-service")),
		os.WriteFile(filepath.Join(dir, "docker-registry.yaml"), configuration, 0o600),
	); err != nil {
		return err
	}
	program, err := testenv.FindTool("docker-registry")
	if err != nil {
		return err
	}
	server, err := daemon.Start(dir, program, "serve", "docker-registry.yaml")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, server.Stop)
	return errors.Join(serve(ctx, serving, ca, tokenService{c.Config, signer}), grantPulls(ctx, c.Client))
}

func awaitCertificates(ctx context.Context, c *controlplane.Cluster) (serving pki.Pair, ca []byte, err error) {
	core := c.Client.CoreV1()
	err = cluster.Poll(ctx, 100*time.Millisecond, patience, func(ctx context.Context) (bool, error) {
		secret, secretErr := core.Secrets(agentimage.RegistryNamespace).Get(ctx, "image-registry-tls",
			metav1.GetOptions{})
		bundle, bundleErr := core.ConfigMaps(agentimage.RegistryNamespace).Get(ctx, "openshift-service-ca.crt",
			metav1.GetOptions{})
		serving = pki.Pair{Cert: secret.Data[corev1.TLSCertKey], Key: secret.Data[corev1.TLSPrivateKeyKey]}
		ca = []byte(bundle.Data["service-ca.crt"])
		return secretErr == nil && bundleErr == nil, nil
	})
	return serving, ca, err
}

// serve puts the token service and docker-registry on one port, as OpenShift's registry has them.
func serve(ctx context.Context, serving pki.Pair, ca []byte, tokens http.Handler) error {
	certificate, err := tls.X509KeyPair(serving.Cert, serving.Key)
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(ca)
	serverName, _, _ := net.SplitHostPort(agentimage.InternalHost)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "https", Host: backend})
	proxy.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: serverName}}
	routes := http.NewServeMux()
	routes.Handle("GET /openshift/token", tokens)
	routes.Handle("/v2/", proxy)

	listener, err := tls.Listen("tcp", frontend, &tls.Config{Certificates: []tls.Certificate{certificate}})
	if err != nil {
		return err
	}
	server := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }() // If it fails, every pull says so.
	return nil
}

// Expose gives the registry's Service an endpoint, once the node has an image that sleeps.
func Expose(ctx context.Context, kubeconfig, image string) error {
	access, err := controlplane.Connect(kubeconfig)
	if err != nil {
		return err
	}
	if err := access.Apply(ctx, fmt.Appendf(nil, pod, image)); err != nil {
		return err
	}
	c, err := cluster.Connect(ctx, access.Config)
	if err != nil {
		return err
	}
	return cluster.Poll(ctx, 200*time.Millisecond, patience, func(ctx context.Context) (bool, error) {
		return c.Serves(ctx, agentimage.RegistryNamespace, agentimage.RegistryService)
	})
}

// Push uploads an image or an index as NAMESPACE/NAME:TAG, from outside the cluster.
func Push(ctx context.Context, config *rest.Config, path string, image remote.Taggable) error {
	reference := agentimage.InternalHost + "/" + path
	tag, err := agentimage.ParseTag(reference, "latest")
	if err != nil {
		return err
	}
	c, err := cluster.Connect(ctx, config)
	if err != nil {
		return err
	}
	registry, err := agentimage.OpenInternal(ctx, c, reference)
	if err != nil {
		return err
	}
	return registry.Write(ctx, tag, image)
}
