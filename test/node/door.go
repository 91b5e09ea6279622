//go:build linux

package node

import (
	"io"
	"net"
	"os"
	"path/filepath"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
)

// openDoor returns a socket that listens on the host's loopback. A socket stays in
// the network namespace where it was made, so this one is the only way into the cluster.
func openDoor() (*os.File, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	return listener.File()
}

// forward joins each connection to an API server.
func forward(door net.Listener, network, apiServer string) {
	for {
		outer, err := door.Accept()
		if err != nil {
			return
		}
		go func() {
			defer outer.Close()
			inner, err := net.Dial(network, apiServer)
			if err != nil {
				return
			}
			go func() {
				defer inner.Close()
				_, _ = io.Copy(inner, outer)
			}()
			_, _ = io.Copy(outer, inner)
		}()
	}
}

func writeKubeconfig(cluster *controlplane.Cluster, door net.Addr) error {
	config, err := clientcmd.LoadFromFile(cluster.Kubeconfig)
	if err != nil {
		return err
	}
	for _, server := range config.Clusters {
		server.Server, server.TLSServerName = "https://"+door.String(), "kubernetes.default"
	}
	return clientcmd.WriteToFile(*config, filepath.Join(configDir, kubeconfigFile))
}
