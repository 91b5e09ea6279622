package controlplane

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Agent is the chart's agent as a process on loopback, with the settings and the account that the chart gave it.
type Agent struct {
	*exec.Cmd
	// Dir holds its certificate. Webhook, Metrics and Probes are its addresses.
	Dir, Webhook, Metrics, Probes string
	// Kill ends it at once.
	Kill func()
}

// StartAgent runs the agent of the release in a namespace with the given access, until the test ends.
func (c *Cluster) StartAgent(t testing.TB, namespace string, access *Access) *Agent {
	t.Helper()
	a := &Agent{Dir: t.TempDir(), Webhook: freeAddress(t), Metrics: freeAddress(t), Probes: freeAddress(t)}
	settings, err := c.Client.CoreV1().ConfigMaps(namespace).
		Get(t.Context(), "openshift-pipelines-agent", metav1.GetOptions{})
	check(t, err)
	check(t, os.WriteFile(filepath.Join(a.Dir, "settings.json"), []byte(settings.Data["settings.json"]), 0o600))
	pair, err := c.CA.Server(loopback)
	check(t, err)
	check(t, pair.Write(filepath.Join(a.Dir, "tls")))

	var log bytes.Buffer
	a.Cmd = access.Shell(t).Command("helm-osp", "agent", "-n", namespace, "--settings",
		filepath.Join(a.Dir, "settings.json"), "--cert-dir", a.Dir,
		"--webhook-address", a.Webhook, "--metrics-address", a.Metrics, "--probe-address", a.Probes)
	a.Env, a.Stderr = append(a.Env, "GOGC="), &log
	check(t, a.Start())
	a.Kill = sync.OnceFunc(func() { _, _ = a.Process.Kill(), a.Wait() })
	t.Cleanup(func() {
		if a.Kill(); t.Failed() {
			t.Logf("the agent's log ends:\n%s", log.Bytes()[max(0, log.Len()-4000):])
		}
	})
	return a
}

func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", loopback+":0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}
