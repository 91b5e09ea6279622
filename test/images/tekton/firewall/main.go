// Command firewall enforces NetworkPolicies on the test node, with kube-router's controller for them.
// The whole of kube-router would also bring its router and its service proxy.
//
//	firewall KUBECONFIG SERVICE_CIDR
package main

import (
	"context"
	"log"
	"os"
	"sync"
	"time"

	"github.com/cloudnativelabs/kube-router/v2/pkg/controllers/netpol"
	"github.com/cloudnativelabs/kube-router/v2/pkg/healthcheck"
	"github.com/cloudnativelabs/kube-router/v2/pkg/options"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: firewall KUBECONFIG SERVICE_CIDR")
	}
	access := must(clientcmd.BuildConfigFromFlags("", os.Args[1]))
	client := must(kubernetes.NewForConfig(access))
	config := options.NewKubeRouterConfig()
	config.EnableIPv4, config.ClusterIPCIDRs = true, os.Args[2:]
	iptables, ipsets, err := netpol.NewIPTablesHandlers(config)
	if err != nil {
		log.Fatal(err)
	}

	// The controller looks its node up once, and the kubelet is still starting.
	for name := must(os.Hostname()); !hasAddress(client, name); {
		time.Sleep(200 * time.Millisecond)
	}

	factory := informers.NewSharedInformerFactory(client, 0)
	pods, namespaces := factory.Core().V1().Pods().Informer(), factory.Core().V1().Namespaces().Informer()
	policies := factory.Networking().V1().NetworkPolicies().Informer()
	factory.Start(nil)
	factory.WaitForCacheSync(nil)
	controller := must(netpol.NewNetworkPolicyController(client, config, pods, policies, namespaces, &sync.Mutex{},
		iptables, ipsets))
	must(pods.AddEventHandler(controller.PodEventHandler))
	must(namespaces.AddEventHandler(controller.NamespaceEventHandler))
	must(policies.AddEventHandler(controller.NetworkPolicyEventHandler))

	heartbeats, running := make(chan *healthcheck.ControllerHeartbeat), &sync.WaitGroup{}
	running.Add(1)
	go controller.Run(heartbeats, nil, running)
	for range heartbeats {
		log.Print("synchronizing")
	}
}

func hasAddress(client kubernetes.Interface, name string) bool {
	node, err := client.CoreV1().Nodes().Get(context.Background(), name, metav1.GetOptions{})
	return err == nil && len(node.Status.Addresses) > 0
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
