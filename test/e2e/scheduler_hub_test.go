//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/openshift-pipelines/helm-osp/test/node"
)

// TestHubAndSpoke follows docs/scheduler.md on two clusters.
func TestHubAndSpoke(t *testing.T) {
	hub := newOwner(t)
	needsTheNode(t)
	spoke := startSecondNode(t).user(t)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(spoke.Describe(name))
		}
	})
	if err := hub.node().Connect(spoke.node()); err != nil {
		t.Fatal(err)
	}
	const team, queue = "team-a", "--set=scheduler.enabled=true,scheduler.maxRuns=2,scheduler.role="
	for _, u := range []*user{spoke, hub} {
		u.Must("kubectl", "create", "namespace", team)
		u.installKueue()
	}
	spoke.Must("helm-osp", "apply", pipelinesAlone, queue+"spoke")
	hub.Must("kubectl", "create", "secret", "generic", "east", "-n", kueueNamespace,
		"--from-file=kubeconfig="+spoke.kubeconfigForHub())
	// The syncer's program cannot be built here.
	hub.Must("helm-osp", "apply", pipelinesAlone,
		queue+"hub,scheduler.spokes.east=east,scheduler.syncer.workload.replicas=0")

	hub.MustApply(t, aRun(team, "far", untilTold, "", ""))
	spoke.awaitObject(team, "pod/far-wait-pod")
	spoke.Must("kubectl", "wait", "--for=condition=Ready", "--timeout=3m", "-n", team, "pod/far-wait-pod")
	hub.statusShows(team+"/pipelines-queue 1 0 ", "CI works.")
	if parts := hub.Must("kubectl", "get", "taskruns,pods", "-n", team, "-o", "name"); parts != "" {
		t.Errorf("the hub runs it too:\n%s", parts)
	}
	spoke.Must("kubectl", "exec", "-n", team, "far-wait-pod", "-c", "step-wait", "--", "touch", "/tmp/go")
	hub.awaitRun(team, "far")
	if child := hub.get(team, "pipelinerun/far", "{.status.childReferences[0].name}"); child != "far-wait" {
		t.Errorf("the status on the hub names the TaskRun %q", child)
	}
	for _, u := range []*user{spoke, hub} {
		u.noPermissionErrors()
		u.Must("helm-osp", "diff", "--exit-code")
	}
	hub.Must("helm-osp", "check", "--run")
}

// kubeconfigForHub returns a file for an account that has only the chart's role for a hub.
func (u *user) kubeconfigForHub() string {
	u.Must("kubectl", "create", "serviceaccount", "hub", "-n", name)
	u.Must("kubectl", "create", "clusterrolebinding", "hub", "--clusterrole=openshift-pipelines-hub",
		"--serviceaccount="+name+":hub")
	config := api.Config{
		Clusters: map[string]*api.Cluster{"spoke": {
			Server:                   "https://" + node.PeerAddress,
			CertificateAuthorityData: []byte(u.get(name, "configmap/kube-root-ca.crt", `{.data.ca\.crt}`)),
		}},
		AuthInfos: map[string]*api.AuthInfo{
			"hub": {Token: strings.TrimSpace(u.Must("kubectl", "create", "token", "hub", "-n", name))},
		},
		Contexts:       map[string]*api.Context{"hub": {Cluster: "spoke", AuthInfo: "hub"}},
		CurrentContext: "hub",
	}
	path := filepath.Join(u.t.TempDir(), "kubeconfig")
	text, err := clientcmd.Write(config)
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		u.t.Fatal(err)
	}
	return path
}
