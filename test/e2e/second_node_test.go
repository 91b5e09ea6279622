//go:build e2e

package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/openshift-pipelines/helm-osp/test/controlplane"
	"github.com/openshift-pipelines/helm-osp/test/testenv"
)

// secondNode is another cluster, in namespaces of its own.
type secondNode struct {
	kubeconfig string
	// destroy ends it and removes its data. The end of the test does that too.
	destroy func()
}

// startSecondNode returns once the cluster is ready for the chart, with the same images as the first.
func startSecondNode(t *testing.T) secondNode {
	if os.Getenv("E2E_TEST_NODE") == "" {
		t.Skip("needs a second cluster, which only `make e2e` can start")
	}
	// The command tells its kubeconfig, and keeps the node until it is interrupted.
	node := exec.Command(testenv.Path("bin", "testnode"), "-beside", "sh", "-c", `echo "$E2E_KUBECONFIG"; exec sleep 7200`)
	node.Stderr = os.Stderr
	output, err := node.StdoutPipe()
	if err == nil {
		err = node.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	destroy := sync.OnceFunc(func() { _, _ = node.Process.Signal(os.Interrupt), node.Wait() })
	t.Cleanup(destroy)
	kubeconfig, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("the second node did not start: %v", err)
	}
	return secondNode{strings.TrimSpace(kubeconfig), destroy}
}

// user returns that cluster's administrator.
func (n secondNode) user(t *testing.T) *user {
	access, err := controlplane.Connect(n.kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	return &user{Shell: access.Shell(t), Access: access, t: t}
}
