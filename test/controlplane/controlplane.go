// Package controlplane starts a real etcd, kube-apiserver and
// kube-controller-manager on loopback, without root. No pod runs.
package controlplane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/daemon"
	"github.com/openshift-pipelines/helm-osp/test/pki"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	// ServiceRange holds the cluster's Service addresses.
	ServiceRange = "10.96.0.0/16"
	// apiServiceAddress is the first of them, which the Service "kubernetes" gets.
	apiServiceAddress = "10.96.0.1"
	loopback          = "127.0.0.1"
	// etcd wants HOST:PORT even for a socket, which it then makes in its working directory.
	etcdSocket   = "etcd:0"
	startTimeout = 5 * time.Minute
)

// Options are the ways in which control planes differ. The zero value has the
// OpenShift APIs and no pods.
type Options struct {
	// NoOpenShift leaves out the OpenShift CRDs and fixtures.
	NoOpenShift bool
	// Workloads runs the real Deployment and StatefulSet controllers, with a stand-in
	// that reports their pods ready, claims bound and Routes admitted.
	Workloads bool
	// Address is where the API server listens if pods must reach it. The default is loopback.
	Address string
	// Controllers are run besides the basic ones. "*" is all.
	Controllers []string
	// APIServerFlags come last, so they override.
	APIServerFlags []string
}

// Cluster is a running control plane. Its embedded Access is the administrator's.
type Cluster struct {
	*Access
	// Dir holds the servers' data and logs until Stop.
	Dir string
	// CA signs the API server's certificate and the users'.
	CA *pki.Authority

	options     Options
	url         string
	server      *daemon.Daemon
	serverFlags []string
	controllers *daemon.Daemon
	held        atomic.Pointer[func(*corev1.Pod) bool]
	cleanups    []func()
}

// Start returns a control plane that is ready for use. The caller must Stop it.
func Start(ctx context.Context, options Options) (*Cluster, error) {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	dir, err := os.MkdirTemp("", "osp-cluster-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Dir: dir, options: options}
	for _, step := range []func(context.Context) error{
		c.writeCertificates, c.startEtcd, c.startAPIServer, c.addOpenShift, c.RestartControllers, c.startStandIn,
	} {
		if err := step(ctx); err != nil {
			c.Stop()
			return nil, err
		}
	}
	return c, nil
}

// Stop ends the servers and removes their files.
func (c *Cluster) Stop() {
	if c.controllers != nil {
		c.controllers.Stop()
	}
	for _, cleanup := range slices.Backward(c.cleanups) {
		cleanup()
	}
	c.cleanups = nil
	_ = os.RemoveAll(c.Dir) // A leftover temporary folder fails no test.
}

func (c *Cluster) address() string { return cmp.Or(c.options.Address, loopback) }

func (c *Cluster) run(name string, args ...string) (*daemon.Daemon, error) {
	program, err := testenv.FindTool(name)
	if err != nil {
		return nil, err
	}
	return daemon.Start(c.Dir, program, args...)
}

func (c *Cluster) writeCertificates(context.Context) (err error) {
	if c.CA, err = pki.NewAuthority("test-cluster"); err != nil {
		return err
	}
	serving, err := c.CA.Server(c.address(), apiServiceAddress, "kubernetes.default", "kubernetes.default.svc",
		"kubernetes.default.svc.cluster.local")
	if err != nil {
		return err
	}
	kubeletClient, err := c.CA.Client("kube-apiserver", "system:masters")
	if err != nil {
		return err
	}
	return errors.Join(
		c.CA.Write(filepath.Join(c.Dir, "ca")),
		serving.Write(filepath.Join(c.Dir, "apiserver")),
		kubeletClient.Write(filepath.Join(c.Dir, "kubelet-client")),
	)
}

func (c *Cluster) startEtcd(ctx context.Context) error {
	etcd, err := c.run("etcd", "--data-dir=etcd-data", "--unsafe-no-fsync", "--logger=zap", "--log-level=warn",
		"--listen-client-urls=unix://"+etcdSocket, "--advertise-client-urls=unix://"+etcdSocket,
		"--listen-peer-urls=unix://etcd-peer:0", "--enable-grpc-gateway=false")
	if err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, etcd.Stop)
	return etcd.WaitUntil(ctx, func() error {
		_, err := os.Stat(filepath.Join(c.Dir, etcdSocket))
		return err
	})
}

// startAPIServer tries again if another process takes the port between its choice and its use.
func (c *Cluster) startAPIServer(ctx context.Context) error {
	for {
		err := c.startAPIServerOnFreePort(ctx)
		if err == nil || ctx.Err() != nil || !strings.Contains(err.Error(), "address already in use") {
			return err
		}
	}
}

func (c *Cluster) startAPIServerOnFreePort(ctx context.Context) error {
	listener, err := net.Listen("tcp", net.JoinHostPort(c.address(), "0"))
	if err != nil {
		return err
	}
	port := listener.Addr().(*net.TCPAddr).Port
	c.url = "https://" + listener.Addr().String()
	if err := listener.Close(); err != nil {
		return err
	}
	if c.Access, err = c.User("admin", "system:masters"); err != nil {
		return err
	}

	flags := []string{
		"--etcd-servers=unix://" + etcdSocket,
		"--bind-address=" + c.address(), "--advertise-address=" + c.address(), "--secure-port=" + strconv.Itoa(port),
		"--tls-cert-file=apiserver.crt", "--tls-private-key-file=apiserver.key", "--client-ca-file=ca.crt",
		"--kubelet-client-certificate=kubelet-client.crt", "--kubelet-client-key=kubelet-client.key",
		"--kubelet-preferred-address-types=InternalIP",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=apiserver.key", "--service-account-signing-key-file=apiserver.key",
		"--service-cluster-ip-range=" + ServiceRange,
		"--authorization-mode=RBAC",
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement", // As OpenShift does.
		"--enable-priority-and-fairness=false", "--profiling=false",
		// The first needs a newer etcd, and the second gains nothing on one machine.
		"--feature-gates=WatchList=false,APIResponseCompression=false",
	}
	if c.options.Address == "" {
		flags = append(flags,
			"--endpoint-reconciler-type=none", // An endpoint may not be a loopback address.
			// A call to a webhook then fails for want of endpoints. Otherwise the API
			// server would dial the Service's address, out on the host's network.
			"--enable-aggregator-routing=true",
		)
	}
	c.serverFlags = append(flags, c.options.APIServerFlags...)
	return c.runAPIServer(ctx)
}

// Outage kills the API server, and starts it again after a while.
func (c *Cluster) Outage(ctx context.Context, duration time.Duration) error {
	c.server.Stop()
	time.Sleep(duration)
	return c.runAPIServer(ctx)
}

func (c *Cluster) runAPIServer(ctx context.Context) (err error) {
	if c.server, err = c.run("kube-apiserver", c.serverFlags...); err != nil {
		return err
	}
	c.cleanups = append(c.cleanups, c.server.Stop)
	return c.server.WaitUntil(ctx, func() error {
		return c.Client.Discovery().RESTClient().Get().AbsPath("/readyz").Timeout(5 * time.Second).MaxRetries(0).
			Do(ctx).Error()
	})
}

// RestartControllers starts kube-controller-manager afresh. Its garbage collector
// then knows every CRD at once, where it would otherwise take up to 30 seconds.
func (c *Cluster) RestartControllers(ctx context.Context) (err error) {
	if c.controllers != nil {
		c.controllers.Stop()
	}
	// The account's return shows that the controllers are at work.
	accounts := c.Client.CoreV1().ServiceAccounts(metav1.NamespacePublic)
	if err := accounts.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}); err != nil {
		return fmt.Errorf("reset the accounts of %s: %w", metav1.NamespacePublic, err)
	}

	controllers := append([]string{
		"garbagecollector", "namespace", "serviceaccount", "serviceaccount-token", "clusterrole-aggregation",
		"pvc-protection",
	}, c.options.Controllers...)
	if c.options.Workloads {
		controllers = append(controllers, "deployment", "replicaset", "statefulset", "disruption")
	}
	c.controllers, err = c.run("kube-controller-manager", "--kubeconfig="+c.Kubeconfig,
		"--controllers="+strings.Join(controllers, ","), "--leader-elect=false", "--secure-port=0",
		"--service-account-private-key-file=apiserver.key", "--root-ca-file=ca.crt",
		"--flex-volume-plugin-dir=volume-plugins", "--kube-api-qps=500", "--kube-api-burst=1000")
	if err != nil {
		return err
	}
	return c.controllers.WaitUntil(ctx, func() error {
		_, err := accounts.Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}
