//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/daemon"
	"github.com/openshift-pipelines/helm-osp/test/images"
	"github.com/openshift-pipelines/helm-osp/test/openshift"
	"github.com/openshift-pipelines/helm-osp/test/registry"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

const (
	// insideVariable holds the node's folder in the process that init.sh starts.
	insideVariable = "HELM_OSP_INSIDE_NODE"
	kubeconfigFile = "kubeconfig"
	doorDescriptor = 3

	// These are as in files/.
	address   = "10.244.0.1"
	nodeName  = "node"
	configDir = "/run/node"

	startTimeout = 10 * time.Minute
)

// Main runs the node and exits, if this process is the one that Start made for that.
func Main() {
	dir := os.Getenv(insideVariable)
	if dir == "" || os.Getppid() != 1 {
		return
	}
	// When this process ends, so does init.sh, and the kernel ends the rest of the namespace.
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(0)
	}()
	if err := boot(context.Background(), filepath.Base(dir)); err != nil {
		fmt.Fprintln(os.Stderr, "node:", err)
		os.Exit(1)
	}
	fmt.Println("ready")
	select {}
}

func boot(ctx context.Context, cgroup string) error {
	door, err := net.FileListener(os.NewFile(doorDescriptor, "door"))
	if err != nil {
		return err
	}
	syscall.CloseOnExec(doorDescriptor)
	if err := useDebian(); err != nil {
		return err
	}
	cluster, err := controlplane.Start(ctx, controlplane.Options{
		Address:        address,
		Controllers:    []string{"*"},
		APIServerFlags: []string{"--admission-control-config-file=" + configDir + "/admission.yaml"},
	})
	if err != nil {
		return err
	}
	if err := openshift.Run(ctx, cluster, address, "/var/lib/volumes"); err != nil {
		return err
	}
	if err := registry.Run(ctx, cluster, configDir); err != nil {
		return err
	}
	if err := startServers(ctx, cluster, cgroup); err != nil {
		return err
	}
	go serveOutages(ctx, cluster)
	apiServer := strings.TrimPrefix(cluster.Config.Host, "https://")
	if err := servePeers(apiServer); err != nil {
		return err
	}
	go forward(door, "tcp", apiServer)
	return writeKubeconfig(cluster, door.Addr())
}

// serveOutages lets a test, which is outside the node, stop the API server: it creates
// the ConfigMap kube-system/outage, with a duration under the key "for".
func serveOutages(ctx context.Context, cluster *controlplane.Cluster) {
	requests := cluster.Client.CoreV1().ConfigMaps(metav1.NamespaceSystem)
	for range time.Tick(time.Second) {
		request, err := requests.Get(ctx, "outage", metav1.GetOptions{})
		if err != nil || requests.Delete(ctx, request.Name, metav1.DeleteOptions{}) != nil {
			continue
		}
		duration, err := time.ParseDuration(request.Data["for"])
		if err == nil {
			err = cluster.Outage(ctx, duration)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "node: outage:", err)
		}
	}
}

// useDebian lets the servers find the unpacked programs and their libraries.
func useDebian() error {
	const debian = configDir + "/debian"
	libraries := images.LibraryPath(debian)
	return errors.Join(
		os.Setenv("PATH", debian+"/usr/bin:"+debian+"/usr/sbin:"+os.Getenv("PATH")),
		os.Setenv("LD_LIBRARY_PATH", libraries),
		os.Setenv("XTABLES_LIBDIR", libraries+"/xtables"),
	)
}

func startServers(ctx context.Context, cluster *controlplane.Cluster, cgroup string) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	if err := os.Symlink(cluster.Kubeconfig, configDir+"/inside.kubeconfig"); err != nil {
		return err
	}
	kubeconfig := "--kubeconfig=" + cluster.Kubeconfig
	servers := []server{
		{"containerd", []string{"--config=containerd.toml"}, listening("unix", configDir+"/containerd.sock")},
		{"kubelet", []string{
			kubeconfig, "--config=kubelet.yaml", "--cgroup-root=/" + cgroup, "--node-ip=" + address,
			"--client-ca-file=" + cluster.Dir + "/ca.crt",
		}, func() error { return nodeReady(ctx, cluster) }},
		{"kube-scheduler", []string{kubeconfig, "--leader-elect=false", "--bind-address=127.0.0.1"},
			listening("tcp", "127.0.0.1:10259")},
		{"kube-proxy", []string{"--config=kube-proxy.yaml"}, listening("tcp", "10.96.0.1:443")},
		{"coredns", nil, listening("tcp", address+":53")},
	}
	if err := startTogether(ctx, servers...); err != nil {
		return err
	}
	// The firewall writes the filter table back as it has read it, which would remove the chains that kube-proxy is
	// making.
	return startTogether(ctx,
		server{"firewall", []string{cluster.Kubeconfig, "10.96.0.0/16"}, hasChain("KUBE-ROUTER-FORWARD")})
}

type server struct {
	name  string
	args  []string
	ready func() error
}

func startTogether(ctx context.Context, servers ...server) error {
	started := make([]*daemon.Daemon, len(servers))
	for i, server := range servers {
		program, err := testenv.FindTool(server.name)
		if err != nil {
			return err
		}
		if started[i], err = daemon.Start(configDir, program, server.args...); err != nil {
			return err
		}
	}
	for i, server := range servers {
		if err := started[i].WaitUntil(ctx, server.ready); err != nil {
			return err
		}
	}
	return nil
}

func listening(network, address string) func() error {
	return func() error {
		conn, err := net.DialTimeout(network, address, time.Second)
		if err != nil {
			return err
		}
		return conn.Close()
	}
}

func hasChain(name string) func() error {
	return func() error { return exec.Command("iptables", "--list-rules", name).Run() }
}

func nodeReady(ctx context.Context, cluster *controlplane.Cluster) error {
	node, err := cluster.Client.CoreV1().Nodes().Get(ctx, nodeName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	for _, condition := range node.Status.Conditions {
		if condition.Type == corev1.NodeReady && condition.Status == corev1.ConditionTrue {
			return nil
		}
	}
	return fmt.Errorf("the node is not ready: %v", node.Status.Conditions)
}
